//! Why something is refused.

use core::fmt::{self, Formatter};

use paizhuo_cards::coded;
use paizhuo_cards::host::{HostError, Refusal};
use paizhuo_cards::{Chips, Lang, Localize, Seat};

use crate::casino::Phase;

/// Why a record of either game doesn't replay.
pub type RecordError = paizhuo_cards::RecordError<SetupError, ActionError>;

coded!(SetupError, ActionError, AdviceError);

/// Where an error's code and words come from.
enum Text {
    /// A code, English and Chinese.
    Own(&'static str, &'static str, &'static str),
    Bets(Chips, Chips),
    Totals(u8, u8),
    Hands(u8),
    Shared(Refusal),
    Host(HostError),
}

impl Text {
    fn code(&self) -> &'static str {
        match self {
            Text::Own(code, ..) => code,
            Text::Bets(..) => "bet-out-of-range",
            Text::Totals(..) => "cannot-double",
            Text::Hands(_) => "cannot-split",
            Text::Shared(refusal) => refusal.code(),
            Text::Host(error) => error.code(),
        }
    }
}

impl Localize for Text {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Text::Own(_, english, chinese) => f.write_str(lang.pick(english, chinese)),
            Text::Bets(min, max) => f.write_fmt(lang.pick(
                format_args!(
                    "the bet must be {min} to {max}: within the table's limits and your chips"
                ),
                format_args!("下注须在 {min} 到 {max} 之间：不能超出本桌限额和你的筹码"),
            )),
            Text::Totals(lowest, highest) => f.write_fmt(lang.pick(
                format_args!("only a hand of {lowest} to {highest} may double here"),
                format_args!("本桌只有 {lowest} 到 {highest} 点才能加倍"),
            )),
            Text::Hands(most) => f.write_fmt(lang.pick(
                format_args!("a seat may split to at most {most} hands here"),
                format_args!("本桌最多分成 {most} 手"),
            )),
            Text::Shared(refusal) => refusal.fmt_in(lang, f),
            Text::Host(error) => error.fmt_in(lang, f),
        }
    }
}

/// Why a game, a round or an analysis can't start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum SetupError {
    /// The number of decks isn't 1 to 8.
    Decks,
    /// The duel's dealer stands on a total that isn't 2 to 21.
    DealerTotal,
    /// The most hands after splitting isn't 1 to 4.
    MaxHands,
    /// The cut card is past the end of the shoe.
    CutCard,
    /// The table's limits are out of order or out of range.
    BetLimits,
    /// There are this many seats, and not 1 to 7.
    SeatCount(usize),
    /// A seat's chips are negative or past the limit.
    Chips,
    /// No seat can afford the minimum bet.
    NobodyCanBet,
    /// The cards might not last a round.
    ShoeTooSmall,
    /// A stacked deck, or a new match's shoe, has over 416 cards.
    ShoeTooLarge,
    /// A stacked deck holds a joker.
    Joker,
    /// The last round isn't over.
    RoundInProgress,
    /// The match has ended.
    MatchOver,
    /// A Charlie isn't of 3 to 21 cards.
    Charlie,
    /// The host's choices are refused.
    Host(HostError),
}

paizhuo_cards::shared_refusals!(SetupError, ActionError: NothingAtStake);

impl SetupError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        self.text().code()
    }

    fn text(&self) -> Text {
        let (code, english, chinese) = match *self {
            Self::Decks => (
                "bad-decks",
                "a shoe has 1 to 8 decks",
                "牌靴应有 1 到 8 副牌",
            ),
            Self::DealerTotal => (
                "bad-dealer-total",
                "the dealer stands on a total from 2 to 21",
                "庄家停牌的点数应在 2 到 21 之间",
            ),
            Self::MaxHands => (
                "bad-max-hands",
                "splitting makes at most 1 to 4 hands",
                "分牌后的手数上限应在 1 到 4 之间",
            ),
            Self::CutCard => (
                "bad-cut-card",
                "the cut card lies at 0 to 100% of the shoe",
                "切牌位置应在牌靴的 0 到 100% 之间",
            ),
            Self::BetLimits => (
                "bad-bet-limits",
                "the bet limits run upwards, within 1 to 10^9",
                "下注限额应从小到大，且在 1 到 10^9 之间",
            ),
            Self::SeatCount(_) => (
                "seat-count",
                "a table has 1 to 7 seats",
                "一桌应有 1 到 7 个座位",
            ),
            Self::Chips => (
                "bad-chips",
                "a seat holds 0 to 10^14 chips",
                "每个座位的筹码应在 0 到 10^14 之间",
            ),
            Self::NobodyCanBet => (
                "nobody-can-bet",
                "nobody can afford the minimum bet",
                "没有人付得起最低注",
            ),
            Self::ShoeTooSmall => (
                "shoe-too-small",
                "there are too few cards to be sure of finishing a round",
                "牌太少，不一定够打完一局",
            ),
            Self::ShoeTooLarge => (
                "shoe-too-large",
                "a shoe has at most 416 cards",
                "牌靴最多 416 张牌",
            ),
            Self::Charlie => (
                "bad-charlie",
                "a Charlie has 3 to 21 cards",
                "查理的张数应在 3 到 21 之间",
            ),
            Self::Joker => ("joker", "blackjack has no jokers", "21点不用大小王"),
            Self::RoundInProgress => return Text::Host(HostError::RoundInProgress),
            Self::Host(error) => return Text::Host(error),
            Self::MatchOver => return Text::Host(HostError::MatchOver),
        };
        Text::Own(code, english, chinese)
    }
}

impl Localize for SetupError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        self.text().fmt_in(lang, f)
    }
}

/// Why an action is refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ActionError {
    /// The match has no round yet.
    NoRound,
    /// The round has ended.
    RoundOver,
    /// The table has no such seat.
    NoSuchSeat(Seat),
    /// The seat has nothing to decide now.
    NotYourTurn,
    /// The round is in this phase, which has no such action.
    WrongPhase(Phase),
    /// The bet is outside what the table and the seat's chips allow.
    BetOutOfRange {
        /// The smallest bet.
        min: Chips,
        /// The largest bet.
        max: Chips,
    },
    /// The seat can't afford to double, split, insure or make a side bet.
    NotEnoughChips,
    /// Split aces take one card each.
    CannotHit,
    /// The table has no doubling.
    CannotDouble,
    /// The hand has drawn, and so can't double.
    DoubleAfterHit,
    /// The table lets no split hand double.
    DoubleAfterSplit,
    /// A split ace that may not hit may not double.
    DoubleOnSplitAce,
    /// The table lets only some totals double.
    DoubleOnTotal {
        /// The lowest of them.
        lowest: u8,
        /// The highest.
        highest: u8,
    },
    /// The hand is no pair.
    CannotSplit,
    /// The seat already has this many hands, the most that the table allows.
    TooManyHands(u8),
    /// Split aces may not be split again.
    AcesSplitOnce,
    /// The table has no surrender.
    CannotSurrender,
    /// The hand has drawn or split, or is already 21.
    SurrenderTooLate,
    /// The table's surrender is a late one, and the dealer has yet to peek.
    SurrenderBeforePeek,
    /// The table has no surrender against an ace.
    SurrenderAgainstAce,
    /// The table has no insurance, or the dealer shows no ace.
    CannotInsure,
    /// Half the bet is less than a chip.
    TooSmallToInsure,
    /// The time to take an offer or decline it is past.
    NoOffer,
    /// The table doesn't offer that side bet.
    CannotSideBet,
    /// The seat has already made that side bet.
    SideBetMade,
    /// The seat can't forfeit, since it sits the round out or its hand is already decided.
    NothingAtStake,
}

impl ActionError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        self.text().code()
    }

    fn text(&self) -> Text {
        let (code, english, chinese) = match *self {
            Self::NoRound => return Text::Shared(Refusal::NoRound),
            Self::RoundOver => return Text::Shared(Refusal::RoundOver),
            Self::NoSuchSeat(seat) => return Text::Shared(Refusal::NoSuchSeat(seat)),
            Self::NothingAtStake => return Text::Shared(Refusal::NothingAtStake),
            Self::NotYourTurn => return Text::Shared(Refusal::NotYourTurn),
            Self::WrongPhase(Phase::Betting) => ("wrong-phase", "it is time to bet", "请先下注"),
            Self::WrongPhase(Phase::Offer) => (
                "wrong-phase",
                "first take the offer of insurance or surrender, or decline it",
                "请先决定是否买保险或投降",
            ),
            Self::WrongPhase(Phase::Playing | Phase::Over) => (
                "wrong-phase",
                "the bets are closed once the cards are dealt",
                "发牌之后不能再下注或轮空",
            ),
            Self::BetOutOfRange { min, max } => return Text::Bets(min, max),
            Self::NotEnoughChips => (
                "not-enough-chips",
                "there aren't enough chips: a double or a split costs the bet again, insurance half of it, and a side bet must leave the smallest bet",
                "筹码不够：加倍和分牌要再下一份注，保险要半份，下边注后还须够下最低注",
            ),
            Self::CannotHit => (
                "cannot-hit",
                "split aces take one card each",
                "分开的 A 每手只发一张牌",
            ),
            Self::CannotDouble => (
                "cannot-double",
                "this table has no doubling",
                "本桌不能加倍",
            ),
            Self::DoubleAfterHit => (
                "cannot-double",
                "only a hand of two cards may double",
                "只有两张牌时才能加倍",
            ),
            Self::DoubleAfterSplit => (
                "cannot-double",
                "a split hand may not double here",
                "本桌分牌后不能加倍",
            ),
            Self::DoubleOnSplitAce => (
                "cannot-double",
                "split aces take one card each, and may not double",
                "分开的 A 每手只发一张牌，不能加倍",
            ),
            Self::DoubleOnTotal { lowest, highest } => return Text::Totals(lowest, highest),
            Self::CannotSplit => (
                "cannot-split",
                "only two cards of equal value may be split",
                "只有点数相同的两张牌才能分",
            ),
            Self::TooManyHands(..=1) => (
                "cannot-split",
                "this table has no splitting",
                "本桌不能分牌",
            ),
            Self::TooManyHands(most) => return Text::Hands(most),
            Self::AcesSplitOnce => (
                "cannot-split",
                "aces may be split only once here",
                "本桌的 A 只能分一次",
            ),
            Self::CannotSurrender => (
                "cannot-surrender",
                "this table has no surrender",
                "本桌不能投降",
            ),
            Self::SurrenderTooLate => (
                "cannot-surrender",
                "only the first two cards, unsplit, may be surrendered",
                "只有起手的两张牌才能投降",
            ),
            Self::SurrenderBeforePeek => (
                "cannot-surrender",
                "surrender comes after the dealer has looked for blackjack",
                "要等庄家看过暗牌才能投降",
            ),
            Self::SurrenderAgainstAce => (
                "cannot-surrender",
                "this table has no surrender against an ace",
                "本桌在庄家的明牌是 A 时不能投降",
            ),
            Self::CannotInsure => (
                "cannot-insure",
                "insurance is offered only against an ace, at a table that has it",
                "只有本桌设有保险且庄家的明牌是 A 时才能买",
            ),
            Self::TooSmallToInsure => (
                "cannot-insure",
                "insurance costs half the bet, so a bet of 1 can't be insured",
                "保险费是注的一半，1 个筹码的注不能买保险",
            ),
            Self::NoOffer => (
                "wrong-phase",
                "insurance is offered only right after the deal, against an ace",
                "只有刚发完牌且庄家的明牌是 A 时才能买保险",
            ),
            Self::CannotSideBet => (
                "cannot-side-bet",
                "this table doesn't offer that side bet",
                "本桌没有这种边注",
            ),
            Self::SideBetMade => (
                "cannot-side-bet",
                "each side bet is made only once in a round",
                "每种边注一局只能下一次",
            ),
        };
        Text::Own(code, english, chinese)
    }
}

impl Localize for ActionError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        self.text().fmt_in(lang, f)
    }
}

/// Why there is no exact advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum AdviceError {
    /// The viewer has no hand to play now.
    NothingToDecide,
    /// The unseen cards might run out before the round ends.
    ShoeTooSmall,
    /// The duel's dealer is the caller's own, so the advice must be told its policy.
    UnknownDealer,
}

impl AdviceError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NothingToDecide => "nothing-to-decide",
            Self::ShoeTooSmall => SetupError::ShoeTooSmall.code(),
            Self::UnknownDealer => "unknown-dealer",
        }
    }
}

impl Localize for AdviceError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToDecide => {
                f.write_str(lang.pick("there is no hand to play now", "现在没有要打的牌"))
            }
            Self::ShoeTooSmall => SetupError::ShoeTooSmall.fmt_in(lang, f),
            Self::UnknownDealer => {
                f.write_str(lang.pick("the dealer's policy is unknown", "不知道庄家的策略"))
            }
        }
    }
}
