//! The command line.

use clap::Parser;
use paizhuo_doudizhu_ai::{BotKind, Level};
use paizhuo_examples::{CommonArgs, RuleArgs, one_of};

/// Dou Dizhu (斗地主) against bots, for two to four players | 斗地主：二到四人，与电脑对战
#[derive(Debug, Parser)]
#[command(name = "doudizhu", version)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) common: CommonArgs,
    /// The bot in the other seats [default: the saved match's, or neural] | 其他座位上的电脑 [默认：按存档，或 neural]
    #[arg(long, value_parser = one_of(BotKind::ALL, BotKind::name))]
    pub(crate) bot: Option<BotKind>,
    /// Seat the neural bot at this strength [default: full] | neural 电脑的难度 [默认：full]
    #[arg(long, conflicts_with = "bot", value_parser = one_of(Level::ALL, Level::name))]
    pub(crate) level: Option<Level>,
    /// After each round, show which of your moves cost the most | 每局之后复盘，指出你损失最大的几手
    #[arg(long)]
    pub(crate) review: bool,
    /// Pass for you whenever you can't beat a play | 要不起时自动过牌
    #[arg(long, conflicts_with_all = ["auto", "replay"])]
    pub(crate) auto_pass: bool,
    /// Where hands may be open, show yours from each deal on, at 2 to 5 times the stake [default: 5] | 明牌开始：每局发牌时就亮出手牌，翻 2 到 5 倍 [默认：5]
    #[arg(long, value_name = "FACTOR", conflicts_with = "replay", num_args = 0..=1, default_missing_value = "5", value_parser = clap::value_parser!(u8).range(2..=5))]
    pub(crate) show: Option<u8>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

// A puzzle has no file, bot, auction or score, and nothing in it is drawn by chance.
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Puzzles | 残局")]
pub(crate) struct PuzzleArgs {
    /// Play one of two to four open hands against perfect defence, as in "KK5543 225543"; the first is the landlord's | 二到四手明牌，第一手是地主，对手不会失误，如 "KK5543 225543"
    #[arg(
        long = "puzzle",
        value_name = "HANDS",
        conflicts_with_all = ["save", "resume", "replay", "bot", "level", "review", "auto_pass", "show"],
        conflicts_with_all = RuleArgs::STAKES,
        conflicts_with_all = RuleArgs::DEAL_AND_SCORE,
    )]
    pub(crate) hands: Option<String>,
    /// Your hand, which is to move, counted from 0 | 你是第几手牌（从 0 数起），轮到你出
    #[arg(long, value_name = "N", default_value_t = 0, requires = "hands")]
    pub(crate) seat: u8,
    /// The play that stands | 要压的牌
    #[arg(long, value_name = "CARDS", requires = "hands")]
    pub(crate) beat: Option<String>,
    /// Whose play that is [default: the seat before yours] | 那手牌是谁出的 [默认：你的上家]
    #[arg(long, value_name = "N", requires = "beat")]
    pub(crate) by: Option<u8>,
}
