//! What a hint says.

use std::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Rank, Reading};

/// A fact of the position that bears on an action: what it keeps, whom it blocks or feeds, or what can't beat it.
///
/// It follows from the view, so it holds however the hidden cards lie, and whichever bot chose the action. [`Localize`]
/// tells it to a player, as a clause with no capital and no full stop. [`Display`](fmt::Display) is the English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub(super) Fact);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    /// Before the play: the twos and jokers held, and the bombs and all plays of the plan.
    Strength {
        top_cards: usize,
        bombs: usize,
        plays: usize,
    },

    // Of a pass.
    CannotBeat,
    QuotaSpent,
    PartnersPlay,
    KeepsBomb(Reading),
    WouldBreak {
        answer: Reading,
        broken: Reading,
    },
    Keeps(Reading),

    // Of a play.
    Wins,
    /// No opponent can follow it in kind; `bombs` if one may have a bomb for it, and `last` if one play is left to make.
    Holds {
        bombs: bool,
        last: bool,
    },
    /// A partner with that many cards may go out on it.
    Feeds(usize),
    /// It beats the play of an opponent who has that many cards to go.
    Stops(usize),
    /// An opponent has that many cards to go, and none can go out on it.
    Starves(usize),
    LeavesOnly(Reading),
    /// The landlord is next, and is kept from shedding this rank and those below.
    Blocks(Rank),
    /// The hand keeps a higher play of the kind, which no opponent can follow.
    Returns(Reading),
    /// It is a bomb, and the hand has no other answer than bombs.
    NeedsBomb,
    LowestAnswer,
    /// It is the lowest of the ranks held exactly that many times.
    LowestGroup(u8),
    Breaks {
        broken: Reading,
        plays: usize,
    },
    /// It has that many cards, and the rest makes that many plays.
    Sheds {
        cards: usize,
        plays: usize,
    },
}

impl Localize for Reason {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match lang {
            Lang::English => self.0.in_english(),
            Lang::Chinese => self.0.in_chinese(),
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt_in(Lang::English, f)
    }
}

impl Fact {
    fn in_english(self) -> String {
        let name = |reading: Reading| reading.in_lang(Lang::English).to_string();
        match self {
            Self::Strength {
                top_cards,
                bombs,
                plays,
            } => format!(
                "your hand makes {}, with {} and {} of the 2s and jokers",
                counted(plays, "play"),
                counted(bombs, "bomb"),
                if top_cards == 0 {
                    "none".into()
                } else {
                    top_cards.to_string()
                },
            ),
            Self::CannotBeat => "nothing in your hand beats it".into(),
            Self::QuotaSpent => "only a bomb would beat it, and you may play no more".into(),
            Self::PartnersPlay => "it lets your partner's play stand".into(),
            Self::KeepsBomb(bomb) => {
                format!(
                    "you have only bombs to beat it, and a pass keeps your {}",
                    name(bomb)
                )
            }
            Self::WouldBreak { answer, broken } => format!(
                "beating it with the {} would break up your {}",
                name(answer),
                name(broken)
            ),
            Self::Keeps(answer) => format!("a pass keeps your {} for later", name(answer)),
            Self::Wins => "it wins the round".into(),
            Self::Holds { bombs, last } => format!(
                "no opponent can beat it{}{}",
                if bombs { " without a bomb" } else { "" },
                if last {
                    ", and you then need one more play"
                } else {
                    ""
                },
            ),
            Self::Feeds(cards) => {
                format!(
                    "your partner has {} left, and may go out on it",
                    counted(cards, "card")
                )
            }
            Self::Stops(cards) => format!(
                "it beats the play of an opponent who is {} from winning",
                counted(cards, "card")
            ),
            Self::Starves(cards) => format!(
                "an opponent is {} from winning, and can't go out on it",
                counted(cards, "card")
            ),
            Self::LeavesOnly(rest) => format!("it leaves you one play, the {}", name(rest)),
            Self::Blocks(rank) => format!(
                "the landlord is next, and can't follow it with {} or lower",
                rank.in_lang(Lang::English)
            ),
            Self::Returns(kept) => format!(
                "you keep the {}, which no opponent can beat without a bomb",
                name(kept)
            ),
            Self::NeedsBomb => "you have only bombs to beat it".into(),
            Self::LowestAnswer => "it is the lowest play with which you can beat it".into(),
            Self::LowestGroup(1) => "it is your lowest lone card".into(),
            Self::LowestGroup(2) => "it is your lowest lone pair".into(),
            Self::LowestGroup(_) => "it is your lowest triple".into(),
            Self::Breaks { broken, plays } => format!(
                "it breaks up your {}, and the rest makes {}",
                name(broken),
                counted(plays, "play")
            ),
            Self::Sheds { cards, plays } => format!(
                "it gets rid of {}, and the rest makes {}",
                counted(cards, "card"),
                counted(plays, "play")
            ),
        }
    }

    fn in_chinese(self) -> String {
        let name = |reading: Reading| format!("“{}”", reading.in_lang(Lang::Chinese));
        match self {
            Self::Strength {
                top_cards,
                bombs,
                plays,
            } => {
                format!("手牌可分 {plays} 手出完，有 {bombs} 个炸弹，2 和王共 {top_cards} 张")
            }
            Self::CannotBeat => "要不起".into(),
            Self::QuotaSpent => "只有炸弹压得住，但炸弹次数已用完".into(),
            Self::PartnersPlay => "让队友的牌过".into(),
            Self::KeepsBomb(bomb) => format!("手里只有炸弹压得住，不出可留下{}", name(bomb)),
            Self::WouldBreak { answer, broken } => {
                format!("用{}去压会拆掉{}", name(answer), name(broken))
            }
            Self::Keeps(answer) => format!("不出，把{}留到后面", name(answer)),
            Self::Wins => "出了就赢".into(),
            Self::Holds { bombs, last } => format!(
                "对手{}{}",
                if bombs {
                    "不用炸弹就压不住"
                } else {
                    "压不住"
                },
                if last {
                    "，之后再出一手就赢"
                } else {
                    ""
                },
            ),
            Self::Feeds(cards) => format!("队友只剩 {cards} 张，可能顺着走完"),
            Self::Stops(cards) => format!("压住只差 {cards} 张就赢的对手"),
            Self::Starves(cards) => format!("对手只差 {cards} 张就赢，这手牌不会放走对手"),
            Self::LeavesOnly(rest) => format!("出完只剩一手{}", name(rest)),
            Self::Blocks(rank) => {
                format!(
                    "扛牌，下家地主过不了 {} 及以下的牌",
                    rank.in_lang(Lang::Chinese)
                )
            }
            Self::Returns(kept) => format!("留有{}回手，对手不用炸弹就压不住", name(kept)),
            Self::NeedsBomb => "手里只有炸弹压得住".into(),
            Self::LowestAnswer => "压得住的牌里，这手最小".into(),
            Self::LowestGroup(1) => "这是手里最小的单张".into(),
            Self::LowestGroup(2) => "这是手里最小的对子".into(),
            Self::LowestGroup(_) => "这是手里最小的三张".into(),
            Self::Breaks { broken, plays } => {
                format!("会拆掉{}，剩下的牌可分 {plays} 手出完", name(broken))
            }
            Self::Sheds { cards, plays } => {
                format!("走掉 {cards} 张，剩下的牌可分 {plays} 手出完")
            }
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
