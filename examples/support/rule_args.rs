//! The flags that set Dou Dizhu's rules.

use clap::Args;
use paizhuo_cards::Lang;
use paizhuo_doudizhu::{Auction, BombClass, Kind, PlayRules, Preset, Rules};

use crate::{Failure, one_of};

#[cfg_attr(
    doc,
    doc = "The flags of Dou Dizhu's rules, for `#[command(flatten)]`."
)]
#[allow(missing_docs)]
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Rules | 规则")]
pub struct RuleArgs {
    /// The table, its plays and its options [default: competitive] | 人数、牌型与玩法 [默认：competitive]
    #[arg(long, value_name = "PRESET", value_parser = one_of(Preset::ALL, Preset::name))]
    rules: Option<Preset>,
    /// How the landlord is chosen; with no kind, as the preset has it | 如何决定地主；不写则按所选规则
    #[arg(long, value_name = "KIND", value_parser = one_of(Auction::ALL, Auction::name))]
    auction: Option<Option<Auction>>,
    /// Each rob adds one to the robs' factor, instead of doubling it | 每抢一次倍数加一，而不是翻倍
    #[arg(long)]
    adding_robs: bool,
    /// At two players, the peasant may keep one card more than the robs | 二人时，让牌张数比抢地主的次数多一
    #[arg(long)]
    extra_handicap: bool,
    /// Let peasants double (加倍) and the landlord redouble | 农民可以加倍，地主可以再加倍
    #[arg(long)]
    doubling: bool,
    /// Let all seats double at once, after the kitty is taken | 地主拿底牌后，各家同时选择是否加倍
    #[arg(long)]
    independent_doubling: bool,
    /// As --independent-doubling, with super doubles (超级加倍) | 同 --independent-doubling，并且可以超级加倍
    #[arg(long)]
    super_doubles: bool,
    /// Let hands be played face up (明牌) | 可以明牌
    #[arg(long)]
    open_hands: bool,
    /// Let jokers, triples, flushes and straights in the kitty multiply | 底牌是王、三条、同花或顺子时翻倍
    #[arg(long)]
    kitty_bonuses: bool,
    /// Cap (封顶) each peasant's multiplier | 每个农民的倍数封顶
    #[arg(long, value_name = "N")]
    cap: Option<u32>,
    /// Deal more bombs (不洗牌); more swaps give fewer [default: 14] | 不洗牌，炸弹更多；换牌次数越多炸弹越少 [默认：14]
    #[arg(long, value_name = "SWAPS")]
    no_shuffle: Option<Option<u8>>,
    /// Draw a wild rank (癞子) for each round; three players only | 每局抽一个癞子，仅限三人
    #[arg(long, alias = "wild")]
    wilds: bool,
    /// Draw two wild ranks (天地癞子) | 天地癞子：每局抽两个癞子
    #[arg(long)]
    two_wilds: bool,
    /// Let wild cards make bombs of more than four | 癞子可以凑出四张以上的长炸弹
    #[arg(long)]
    long_bombs: bool,
    /// What a bomb of natural cards multiplies by with one deck [default: 2] | 一副牌时硬炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    hard_bomb: Option<u8>,
    /// What a bomb of natural and wild cards multiplies by [default: 2] | 软炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    soft_bomb: Option<u8>,
    /// What a bomb of wild cards alone multiplies by [default: 2] | 纯癞子炸的倍数 [默认：2]
    #[arg(long, value_name = "N")]
    wild_bomb: Option<u8>,
    /// The three at once | 一次给出这三个倍数
    #[arg(long, value_name = "SOFT,HARD,WILD", value_parser = three_multipliers, conflicts_with_all = ["hard_bomb", "soft_bomb", "wild_bomb"])]
    bomb_multipliers: Option<[u8; 3]>,
    /// Let fours form chains (航天飞机) | 可以出航天飞机
    #[arg(long)]
    four_chains: bool,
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

/// Turns an option on or off.
type Switch<T> = fn(T, bool) -> T;

impl RuleArgs {
    /// The flags that mean nothing where nobody bids, by their ids.
    pub const STAKES: [&str; 7] = [
        "adding_robs",
        "extra_handicap",
        "doubling",
        "independent_doubling",
        "super_doubles",
        "open_hands",
        "cap",
    ];

    /// The other flags that mean nothing where the hands are given and nothing is scored.
    pub const DEAL_AND_SCORE: [&str; 11] = [
        "auction",
        "kitty_bonuses",
        "no_shuffle",
        "wilds",
        "two_wilds",
        "long_bombs",
        "hard_bomb",
        "soft_bomb",
        "wild_bomb",
        "bomb_multipliers",
        "bomb_quota",
    ];

    /// The rules that the flags ask for. A game refuses those that are impossible.
    pub fn get(&self) -> Rules {
        self.applied_to(self.preset().rules())
    }

    /// The preset that they start from.
    pub fn preset(&self) -> Preset {
        self.rules.unwrap_or_default()
    }

    /// Whether `--auction` was given, with a kind or without.
    pub fn has_auction(&self) -> bool {
        self.auction.is_some()
    }

    /// Refuses flags that contradict the rules of a loaded match.
    pub fn check(&self, saved: Rules, lang: Lang) -> Result<(), Failure> {
        let preset_agrees = self.rules.is_none() || self.rules == preset_of(saved);
        if self.get() == saved || preset_agrees && self.applied_to(saved) == saved {
            return Ok(());
        }
        Err(Failure::new(lang.pick(
            "the saved match has other rules than those given; leave the rule flags out",
            "存档的规则与所给的不同；请去掉规则选项",
        )))
    }

    fn applied_to(&self, rules: Rules) -> Rules {
        let plays = switched_on(
            rules.plays(),
            [
                (self.four_chains, PlayRules::with_four_chains),
                (self.long_bombs, PlayRules::with_long_bombs),
                (self.consecutive_pairs, PlayRules::with_consecutive_pairs),
            ],
        );
        let mut rules = switched_on(
            rules,
            [
                (self.adding_robs, Rules::with_adding_robs),
                (self.extra_handicap, Rules::with_extra_handicap),
                (self.doubling, Rules::with_doubling),
                (
                    self.independent_doubling || self.super_doubles,
                    Rules::with_independent_doubling,
                ),
                (self.super_doubles, Rules::with_super_doubles),
                (self.open_hands, Rules::with_open_hands),
                (self.kitty_bonuses, Rules::with_kitty_bonuses),
                (self.wilds, Rules::with_wilds),
                (self.two_wilds, Rules::with_two_wilds),
                (self.bomb_quota, Rules::with_bomb_quota),
            ],
        );
        let one_by_one = [self.soft_bomb, self.hard_bomb, self.wild_bomb];
        let multipliers = self
            .bomb_multipliers
            .map_or(one_by_one, |all| all.map(Some));
        for (&class, multiplier) in BombClass::ALL.iter().zip(multipliers) {
            rules = rules
                .with_bomb_multiplier(class, multiplier.unwrap_or(rules.bomb_multiplier(class)));
        }
        let swaps = self
            .no_shuffle
            .map(|swaps| swaps.unwrap_or(Rules::USUAL_SWAPS));
        rules
            .with_plays(
                self.without
                    .iter()
                    .copied()
                    .fold(plays, PlayRules::without_kind),
            )
            .with_auction(self.auction.flatten().unwrap_or(rules.auction()))
            .with_cap(self.cap.or(rules.cap()))
            .with_no_shuffle(swaps.or(rules.no_shuffle()))
    }
}

fn switched_on<T, const N: usize>(rules: T, flags: [(bool, Switch<T>); N]) -> T {
    let given = flags.into_iter().filter(|&(is_given, _)| is_given);
    given.fold(rules, |rules, (_, switch)| switch(rules, true))
}

/// The preset that these rules were made from with the flags of [`RuleArgs`]; of several, the one that needs fewest.
pub fn preset_of(rules: Rules) -> Option<Preset> {
    let plays = rules.plays();
    let switched_off = Kind::ALL
        .iter()
        .copied()
        .filter(|&kind| !plays.has_kind(kind));
    // The later presets add to the earlier ones.
    Preset::ALL.iter().copied().rfind(|preset| {
        let base = preset.rules();
        let flagged = switched_on(
            base.plays(),
            [
                (plays.four_chains(), PlayRules::with_four_chains),
                (plays.long_bombs(), PlayRules::with_long_bombs),
                (plays.consecutive_pairs(), PlayRules::with_consecutive_pairs),
            ],
        );
        let options = [
            Rules::two_wilds,
            Rules::open_hands,
            Rules::kitty_bonuses,
            Rules::super_doubles,
        ];
        switched_off.clone().fold(flagged, PlayRules::without_kind) == plays
            && options.iter().all(|is_on| is_on(&rules) || !is_on(&base))
    })
}

fn three_multipliers(text: &str) -> Result<[u8; 3], &'static str> {
    let numbers: Option<Vec<u8>> = text
        .split(',')
        .map(|part| part.trim().parse().ok())
        .collect();
    (numbers.and_then(|numbers| numbers.try_into().ok())).ok_or("give three numbers, such as 2,4,4")
}
