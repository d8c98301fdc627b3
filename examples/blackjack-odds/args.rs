//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread::available_parallelism;

use clap::builder::BoolishValueParser;
use clap::{ArgGroup, Parser};
use paizhuo_blackjack::Composition;
use paizhuo_blackjack::casino::{
    Double, HoleCard, Preset, Ratio, Rules, SideBet, Soft17, Surrender,
};
use paizhuo_blackjack::counting::{Count, System};
use paizhuo_cards::{Seed, UnknownName};
use paizhuo_examples::{LangArg, one_of};

/// Exact odds, basic strategy and card counting for casino blackjack (21点) | 赌场21点的精确赔率、基本策略与算牌
#[derive(Parser)]
#[command(name = "blackjack-odds")]
#[command(group(ArgGroup::new("table").args(["chart", "indices"]).multiple(true)))]
#[command(group(ArgGroup::new("dealt").args(["simulate", "indices"]).multiple(true)))]
#[command(group(ArgGroup::new("counted").args(["simulate", "indices", "removal"]).multiple(true)))]
#[command(group(ArgGroup::new("counter").args(["count", "tags", "deviations"]).multiple(true)))]
pub(crate) struct Args {
    /// Print one JSON object | 输出一个 JSON 对象
    #[arg(long)]
    pub(crate) json: bool,
    /// Print the chart or the indices as CSV | 以 CSV 输出策略表或指数
    #[arg(long, requires = "table", conflicts_with_all = ["json", "hand", "simulate", "removal", "side_bet"])]
    pub(crate) csv: bool,
    #[command(flatten)]
    pub(crate) lang: LangArg,
    /// Give the basic-strategy chart | 给出基本策略表
    #[arg(long)]
    pub(crate) chart: bool,
    /// Value the moves of these cards, such as "T 6" | 计算这手牌各种打法的期望，如 "T 6"
    #[arg(
        long,
        value_name = "CARDS",
        requires = "up",
        conflicts_with = "simulate"
    )]
    pub(crate) hand: Option<String>,
    /// The dealer's up card, for --hand | 庄家的明牌，与 --hand 同用
    #[arg(long, value_name = "CARD", requires = "hand")]
    pub(crate) up: Option<String>,
    /// Value a side bet | 计算边注的期望
    #[arg(long, value_name = "BET", conflicts_with = "shoe", value_parser = one_of(SideBet::ALL, SideBet::name))]
    pub(crate) side_bet: Option<SideBet>,
    /// Its pays, best hand first [default: 25,12,6 or 9,9,9,9,9] | 边注的赔率，从最大的牌型起 [默认：25,12,6 或 9,9,9,9,9]
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        requires = "side_bet"
    )]
    pub(crate) pays: Vec<u16>,
    #[command(flatten)]
    rules: RuleArgs,

    /// Give the effect of taking out each card | 给出拿走每种牌对期望的影响
    #[arg(long, help_heading = COUNTING)]
    pub(crate) removal: bool,
    /// Work out the count's index plays | 计算该算牌法的变招指数
    #[arg(long, help_heading = COUNTING)]
    pub(crate) indices: bool,
    /// The count: hi-lo, ko, hi-opt-ii, omega-ii or zen | 算牌法：hi-lo、ko、hi-opt-ii、omega-ii 或 zen
    #[arg(long, help_heading = COUNTING, value_name = "SYSTEM", requires = "counted", value_parser = system)]
    count: Option<System>,
    /// A count of your own, aces first: -1,1,1,1,1,1,0,0,0,-1 | 自定义的计数值，从 A 起：-1,1,1,1,1,1,0,0,0,-1
    #[arg(long, help_heading = COUNTING, allow_hyphen_values = true, requires = "counted", conflicts_with = "count")]
    tags: Option<Count>,
    /// How much of the shoe is dealt before a shuffle, 0 to 100 | 发出牌靴的百分之几后洗牌，0 到 100
    #[arg(long, help_heading = COUNTING, value_name = "PERCENT", requires = "dealt")]
    cut_card: Option<u8>,

    /// Play this many rounds, dealt to the cut card | 模拟这么多局，发到切牌为止
    #[arg(long, help_heading = SIMULATION, value_name = "ROUNDS")]
    pub(crate) simulate: Option<u64>,
    /// The seed of the shuffles | 洗牌的种子
    #[arg(long, help_heading = SIMULATION, value_name = "N", default_value = "0")]
    pub(crate) seed: Seed,
    /// How many threads; the result is the same [default: one for each core] | 线程数，不影响结果 [默认：每核一个]
    #[arg(long, help_heading = SIMULATION, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The seats in play, 1 to 7; yours is the last | 在玩的座位数，1 到 7；你坐最后一个
    #[arg(long, help_heading = SIMULATION, value_name = "N", default_value = "1", requires = "simulate")]
    pub(crate) seats: u8,
    /// Index plays: illustrious-18, generated, or a CSV file | 变招：illustrious-18、generated 或一个 CSV 文件
    #[arg(long, help_heading = SIMULATION, value_name = "SOURCE", requires = "simulate")]
    pub(crate) deviations: Option<PathBuf>,
    /// The bets at counts of 0 or less, +1, +2 and so on [default: 1,1,2,4,6,8] | 计数为 0 及以下、+1、+2 等时的注额 [默认：1,1,2,4,6,8]
    #[arg(long, help_heading = SIMULATION, value_name = "UNITS", value_delimiter = ',', requires_all = ["counter", "simulate"])]
    pub(crate) ramp: Vec<u16>,
    /// The count that the ramp starts at | 注额表从哪个计数起
    #[arg(long, help_heading = SIMULATION, value_name = "COUNT", default_value = "0", allow_negative_numbers = true, requires_all = ["counter", "simulate"])]
    pub(crate) ramp_from: i16,
    /// Give the risk of losing this many units | 给出输光这么多注的概率
    #[arg(long, help_heading = SIMULATION, value_name = "UNITS", requires = "simulate", value_parser = bankroll)]
    pub(crate) bankroll: Option<f64>,
}

const COUNTING: &str = "Counting | 算牌";
const SIMULATION: &str = "Simulation | 模拟";
const RULES: &str = "Rules | 规则";

#[derive(clap::Args)]
struct RuleArgs {
    /// The rules that the flags below change | 基础规则，下面的选项在其上修改
    #[arg(long, help_heading = RULES, value_name = "PRESET", default_value = "standard", value_parser = one_of(Preset::ALL, Preset::name))]
    rules: Preset,
    /// The number of decks, 1 to 8 | 几副牌，1 到 8
    #[arg(long, help_heading = RULES, value_name = "N")]
    decks: Option<u8>,
    /// The aces, 2s to 9s and ten-values left; one deck is 4,4,4,4,4,4,4,4,4,16 | A、2 到 9 和十点牌各剩几张；一副牌是 4,4,4,4,4,4,4,4,4,16
    #[arg(long, help_heading = RULES, value_name = "COUNTS", conflicts_with = "decks")]
    shoe: Option<Composition>,
    /// What the dealer does on a soft 17 | 庄家软 17 时怎么做
    #[arg(long, help_heading = RULES, value_parser = one_of(Soft17::ALL, Soft17::name))]
    soft17: Option<Soft17>,
    /// Which two cards may double | 哪些两张牌可以加倍
    #[arg(long, help_heading = RULES, value_parser = one_of(Double::ALL, Double::name))]
    double: Option<Double>,
    /// Whether a split hand may double | 分牌后能否加倍
    #[arg(long, help_heading = RULES, value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    das: Option<bool>,
    /// The most hands after splitting, 1 to 4 | 最多分成几手，1 到 4
    #[arg(long, help_heading = RULES, value_name = "N")]
    max_hands: Option<u8>,
    /// Whether split aces may be split again | 分开的 A 能否再分
    #[arg(long, help_heading = RULES, value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    resplit_aces: Option<bool>,
    /// Whether split aces may draw | 分开的 A 能否要牌
    #[arg(long, help_heading = RULES, value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    hit_split_aces: Option<bool>,
    /// When a hand may surrender | 何时可以投降
    #[arg(long, help_heading = RULES, value_parser = one_of(Surrender::ALL, Surrender::name))]
    surrender: Option<Surrender>,
    /// Whether the dealer takes a hole card and peeks | 庄家是否拿暗牌并先看
    #[arg(long, help_heading = RULES, value_parser = one_of(HoleCard::ALL, HoleCard::name))]
    hole_card: Option<HoleCard>,
    /// With no hole card, a natural takes only the first bet | 没有暗牌时，庄家黑杰克只赢原注
    #[arg(long, help_heading = RULES)]
    original_bets_only: bool,
    /// What a natural pays, such as 3:2 | 黑杰克的赔率，如 3:2
    #[arg(long, help_heading = RULES, value_name = "RATIO")]
    blackjack_pays: Option<Ratio>,
    /// This many cards without a bust win | 这么多张牌不爆即赢
    #[arg(long, help_heading = RULES, value_name = "N")]
    charlie: Option<u8>,
}

fn system(name: &str) -> Result<System, UnknownName> {
    name.replace('2', "ii").parse()
}

fn bankroll(text: &str) -> Result<f64, &'static str> {
    let units = text
        .parse()
        .ok()
        .filter(|units: &f64| units.is_finite() && *units > 0.0);
    units.ok_or("expected a number of units above 0")
}

impl Args {
    pub(crate) fn rules(&self) -> Rules {
        fn set<T>(rules: &mut Rules, flag: Option<T>, with: fn(Rules, T) -> Rules) {
            *rules = flag.into_iter().fold(*rules, with);
        }
        let flags = &self.rules;
        let mut rules = flags.rules.rules();
        set(&mut rules, flags.decks, Rules::with_decks);
        set(&mut rules, flags.shoe, Rules::with_composition);
        set(&mut rules, flags.soft17, Rules::with_soft17);
        set(&mut rules, flags.double, Rules::with_double);
        set(&mut rules, flags.das, Rules::with_double_after_split);
        set(&mut rules, flags.max_hands, Rules::with_max_hands);
        set(&mut rules, flags.resplit_aces, Rules::with_resplit_aces);
        set(&mut rules, flags.hit_split_aces, Rules::with_hit_split_aces);
        set(&mut rules, flags.surrender, Rules::with_surrender);
        set(&mut rules, flags.hole_card, Rules::with_hole_card);
        set(&mut rules, flags.blackjack_pays, Rules::with_natural_pays);
        set(&mut rules, self.cut_card, Rules::with_cut_card);
        rules
            .with_charlie(flags.charlie)
            .with_original_bets_only(flags.original_bets_only)
    }

    /// The count that was named, or Hi-Lo if another flag needs one.
    pub(crate) fn count(&self) -> Option<Count> {
        let implied = (self.indices || self.deviations.is_some()).then_some(System::HiLo);
        self.tags.or(self.count.or(implied).map(System::count))
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
            .or_else(|| available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
    }
}
