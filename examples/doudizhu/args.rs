//! The command line.

use clap::Parser;
use paizhuo_cards::Lang;
use paizhuo_doudizhu::{Auction, BombClass, Kind, Preset, Rules};
use paizhuo_doudizhu_ai::BotKind;
use paizhuo_examples::{CommonArgs, Failure, one_of};

use crate::players::Level;

/// A puzzle has no file, bot, auction or score, and nothing in it is drawn by chance.
const NOT_FOR_PUZZLES: [&str; 14] = [
    "save",
    "resume",
    "replay",
    "bot",
    "level",
    "review",
    "auction",
    "doubling",
    "cap",
    "wilds",
    "hard_bomb",
    "soft_bomb",
    "wild_bomb",
    "bomb_quota",
];

/// Dou Dizhu (斗地主) against bots, for three players or four | 斗地主：与电脑对战
#[derive(Debug, Parser)]
#[command(name = "doudizhu", version)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) common: CommonArgs,
    /// The bot in the other seats [default: the saved match's, or neural] | 其他座位上的电脑 [默认：按存档，或 neural]
    #[arg(long, value_parser = one_of(BotKind::ALL, BotKind::name))]
    pub(crate) bot: Option<BotKind>,
    /// Seat the neural bot at this strength [default: full] | neural 电脑的难度 [默认：full]
    #[arg(long, conflicts_with = "bot")]
    pub(crate) level: Option<Level>,
    /// After each round, show which of your moves cost the most | 每局之后复盘，指出你损失最大的几手
    #[arg(long)]
    pub(crate) review: bool,
    /// Play the first of two to four open hands against perfect defence, as in "KK5543 225543" | 残局：二到四手明牌，对手不会失误，如 "KK5543 225543"
    #[arg(long, value_name = "HANDS", conflicts_with_all = NOT_FOR_PUZZLES)]
    pub(crate) puzzle: Option<String>,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Rules | 规则")]
pub(crate) struct RuleArgs {
    /// The table and its kickers [default: competitive] | 人数与带牌的规则 [默认：competitive]
    #[arg(long, value_name = "PRESET", value_parser = one_of(Preset::ALL, Preset::name))]
    rules: Option<Preset>,
    /// How the landlord is chosen [default: points] | 如何决定地主 [默认：points]
    #[arg(long, value_parser = one_of(Auction::ALL, Auction::name))]
    auction: Option<Auction>,
    /// Let peasants double (加倍) and the landlord redouble | 农民可以加倍，地主可以再加倍
    #[arg(long)]
    doubling: bool,
    /// Cap (封顶) each peasant's multiplier | 每个农民的倍数封顶
    #[arg(long, value_name = "N")]
    cap: Option<u32>,
    /// Draw a wild rank (癞子) for each round; three players only | 每局抽一个癞子，仅限三人
    #[arg(long, alias = "wild")]
    wilds: bool,
    /// What a bomb of natural cards multiplies by at three players [default: 2] | 三人时硬炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    hard_bomb: Option<u8>,
    /// What a bomb of natural and wild cards multiplies by [default: 2] | 软炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    soft_bomb: Option<u8>,
    /// What a bomb of four wild cards multiplies by [default: 2] | 纯癞子炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    wild_bomb: Option<u8>,
    /// Switch kinds of play off | 禁用这些牌型
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(Kind::ALL, Kind::name))]
    without: Vec<Kind>,
    /// A plane's pairs must run in a row | 飞机带的对子必须相连
    #[arg(long)]
    consecutive_pairs: bool,
    /// A peasant may play only as many bombs as they bid, one if they passed | 农民叫了几分就只能出几个炸弹，没叫的只能出一个
    #[arg(long)]
    bomb_quota: bool,
}

impl RuleArgs {
    pub(crate) fn get(&self) -> Rules {
        self.applied_to(self.rules.unwrap_or_default().rules())
    }

    /// Refuses flags that contradict the rules of a loaded match.
    pub(crate) fn check(&self, saved: Rules, lang: Lang) -> Result<(), Failure> {
        let preset_agrees = |preset: Preset| preset_of(saved) == Some(preset);
        if self.applied_to(saved) == saved && self.rules.is_none_or(preset_agrees) {
            return Ok(());
        }
        Err(Failure::new(lang.pick(
            "the saved match has other rules than those given; leave the rule flags out",
            "存档的规则与所给的不同；请去掉规则选项",
        )))
    }

    fn applied_to(&self, rules: Rules) -> Rules {
        let plays =
            (self.without.iter()).fold(rules.plays(), |plays, &kind| plays.without_kind(kind));
        let bombs = [
            (BombClass::Hard, self.hard_bomb),
            (BombClass::Soft, self.soft_bomb),
            (BombClass::Wild, self.wild_bomb),
        ];
        let with_bomb = |rules: Rules, (class, multiplier): (BombClass, Option<u8>)| {
            multiplier.map_or(rules, |multiplier| {
                rules.with_bomb_multiplier(class, multiplier)
            })
        };
        (bombs.into_iter().fold(rules, with_bomb))
            .with_plays(
                plays.with_consecutive_pairs(self.consecutive_pairs || plays.consecutive_pairs()),
            )
            .with_auction(self.auction.unwrap_or(rules.auction()))
            .with_doubling(self.doubling || rules.doubling())
            .with_cap(self.cap.or(rules.cap()))
            .with_wilds(self.wilds || rules.wilds())
            .with_bomb_quota(self.bomb_quota || rules.bomb_quota())
    }
}

/// The preset that these rules were made from, with the flags above.
pub(crate) fn preset_of(rules: Rules) -> Option<Preset> {
    let plays = rules.plays();
    let switched_off = Kind::ALL.iter().filter(|&&kind| !plays.has_kind(kind));
    Preset::ALL.iter().copied().find(|preset| {
        let flagged = (switched_off.clone()).fold(preset.rules().plays(), |plays, &kind| {
            plays.without_kind(kind)
        });
        flagged.with_consecutive_pairs(plays.consecutive_pairs()) == plays
    })
}
