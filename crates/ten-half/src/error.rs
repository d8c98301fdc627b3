//! Refusals.

use core::fmt::{self, Formatter};

use paizhuo_cards::Lang::{Chinese, English};
use paizhuo_cards::coded;
use paizhuo_cards::host::{HostError, Refusal};
use paizhuo_cards::{Card, Chips, Lang, Localize, MAX_NAME_CHARS, Seat};

use crate::Phase;
use crate::pay_table::{MAX_MULTIPLIER, MAX_ROWS};
use crate::rules::{MAX_BET, MAX_BID};

/// Why a [`Record`](crate::Record) doesn't replay.
pub type RecordError = paizhuo_cards::RecordError<SetupError, ActionError>;

/// Why a game, a match or a round can't start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(English))]
#[non_exhaustive]
pub enum SetupError {
    /// The bet limits are out of order, under 1 or over 10⁶.
    BetLimits,
    /// The pay table has over 32 rows.
    PayTableTooLong,
    /// A row of the pay table has a bad name, multiplier or number of cards.
    BadSpecial {
        /// Which row, counted from 1.
        row: usize,
    },
    /// There are this many seats, and not 2 to 8.
    SeatCount(usize),
    /// The bank was given to a seat that the table lacks.
    NoSuchBanker(Seat),
    /// A name is blank, too long, or has control characters.
    BadName(Seat),
    /// A seat's chips are below zero.
    InDebt(Seat),
    /// No player can make the smallest bet, and this is the first who can't.
    CannotBet(Seat),
    /// The table holds over 10¹⁴ chips.
    TooManyChips,
    /// A stacked deck repeats this card, or has it though the rules have no jokers.
    ExtraCard(Card),
    /// A stacked deck hasn't a card for each seat.
    DeckTooShort,
    /// The last round isn't over.
    RoundInProgress,
    /// The match has ended, for the reason that [`ending`](paizhuo_cards::host::Ledger::ending) gives.
    MatchOver,
    /// The banker holds less than the smallest bet, and may not go into debt.
    BankEmpty(Seat),
    /// The host's choices are refused.
    Host(HostError),
    /// The most cards in a hand isn't 2 to 9.
    MaxCards,
    /// A row of the pay table needs more cards than a hand may hold.
    SpecialTooLong {
        /// Which row, counted from 1.
        row: usize,
    },
    /// Special hands are paid at once, though only the best hand at the table is to win.
    PaidAtOnceWithHighest,
    /// The highest bid for the bank isn't 1 to 10.
    HighestBid,
    /// The bank is both bid for and passed round.
    BiddingWithRotation,
    /// The bank is bid for, though the banker may go into debt.
    BiddingWithDebt,
}

coded!(SetupError, ActionError);

paizhuo_cards::shared_refusals!(SetupError, ActionError: NothingAtStake);

impl SetupError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BetLimits => "bad-bet-limits",
            Self::PayTableTooLong => "pay-table-too-long",
            Self::BadSpecial { .. } => "bad-special",
            Self::SeatCount(_) => "seat-count",
            Self::NoSuchBanker(_) => "no-such-banker",
            Self::BadName(_) => "bad-name",
            Self::InDebt(_) => "in-debt",
            Self::CannotBet(_) => "cannot-bet",
            Self::TooManyChips => "too-many-chips",
            Self::ExtraCard(_) => "extra-card",
            Self::DeckTooShort => "deck-too-short",
            Self::RoundInProgress => HostError::RoundInProgress.code(),
            Self::MatchOver => HostError::MatchOver.code(),
            Self::BankEmpty(_) => "bank-empty",
            Self::Host(error) => error.code(),
            Self::MaxCards => "bad-max-cards",
            Self::SpecialTooLong { .. } => "special-too-long",
            Self::PaidAtOnceWithHighest => "paid-at-once-with-highest",
            Self::HighestBid => "bad-highest-bid",
            Self::BiddingWithRotation => "bidding-with-rotation",
            Self::BiddingWithDebt => "bidding-with-debt",
        }
    }
}

impl Localize for SetupError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (fewest, most) = crate::Seating::SEATS.into_inner();
        match (*self, lang) {
            (Self::BetLimits, English) => {
                write!(f, "the bet limits must be in order, from 1 to {MAX_BET}")
            }
            (Self::BetLimits, Chinese) => {
                write!(f, "下注限额须从小到大，且在 1 到 {MAX_BET} 之间")
            }
            (Self::PayTableTooLong, English) => {
                write!(f, "a pay table has at most {MAX_ROWS} rows")
            }
            (Self::PayTableTooLong, Chinese) => write!(f, "赔率表最多 {MAX_ROWS} 行"),
            (Self::BadSpecial { row }, English) => write!(
                f,
                "row {row} of the pay table needs printable names, a multiplier of 1 to {MAX_MULTIPLIER}, \
                 and 1 to 9 cards with no more face cards than that"
            ),
            (Self::BadSpecial { row }, Chinese) => write!(
                f,
                "赔率表第 {row} 行须有可显示的名称、1 到 {MAX_MULTIPLIER} 的倍数、1 到 9 张牌，且人牌不多于总张数"
            ),
            (Self::SeatCount(count), English) => {
                write!(f, "a table has {fewest} to {most} seats, not {count}")
            }
            (Self::SeatCount(count), Chinese) => {
                write!(f, "一桌应有 {fewest} 到 {most} 个座位，而不是 {count} 个")
            }
            (Self::NoSuchBanker(seat), English) => {
                write!(f, "there is no seat {seat} to hold the bank")
            }
            (Self::NoSuchBanker(seat), Chinese) => write!(f, "没有 {seat} 号座位，无法坐庄"),
            (Self::BadName(seat), English) => write!(
                f,
                "seat {seat} needs a name of 1 to {MAX_NAME_CHARS} printable characters"
            ),
            (Self::BadName(seat), Chinese) => write!(
                f,
                "{seat} 号座位的名字须为 1 到 {MAX_NAME_CHARS} 个可显示的字符"
            ),
            (Self::InDebt(seat), English) => write!(f, "the chips of seat {seat} are below zero"),
            (Self::InDebt(seat), Chinese) => write!(f, "{seat} 号座位的筹码为负"),
            (Self::CannotBet(seat), English) => write!(f, "seat {seat} has too few chips to bet"),
            (Self::CannotBet(seat), Chinese) => write!(f, "{seat} 号座位的筹码不够下注"),
            (Self::TooManyChips, _) => {
                f.write_str(lang.pick("a table holds at most 10^14 chips", "一桌的筹码最多 10^14"))
            }
            (Self::ExtraCard(card), English) => {
                write!(f, "the deck has one {} too many", card.in_lang(lang))
            }
            (Self::ExtraCard(card), Chinese) => write!(f, "牌堆里多了一张{}", card.in_lang(lang)),
            (Self::DeckTooShort, _) => {
                f.write_str(lang.pick("the deck needs a card for each seat", "牌不够每人一张"))
            }
            (Self::BankEmpty(seat), English) => {
                write!(
                    f,
                    "the banker, seat {seat}, has too few chips to cover a bet"
                )
            }
            (Self::BankEmpty(seat), Chinese) => {
                write!(f, "庄家（{seat} 号座位）的筹码不够赔最低注")
            }
            (Self::MaxCards, _) => f.write_str(lang.pick("the most cards in a hand must be from 2 to 9", "一手牌的张数上限须在 2 到 9 之间")),
            (Self::SpecialTooLong { row }, English) => write!(f, "row {row} of the pay table needs more cards than a hand may hold"),
            (Self::SpecialTooLong { row }, Chinese) => write!(f, "赔率表第 {row} 行所需的张数超过了一手牌的上限"),
            (Self::PaidAtOnceWithHighest, _) => f.write_str(lang.pick(
                "special hands can't be paid at once where only the highest hand at the table wins",
                "“特殊牌型立即赔付”不能和“全桌最大者赢”同用",
            )),
            (Self::HighestBid, English) => write!(f, "the highest bid for the bank must be from 1 to {MAX_BID}"),
            (Self::HighestBid, Chinese) => write!(f, "抢庄的最高倍数须在 1 到 {MAX_BID} 之间"),
            (Self::BiddingWithRotation, _) => f.write_str(lang.pick(
                "bidding for the bank doesn't go with a rotation of the bank: choose one",
                "抢庄和轮庄只能选一种",
            )),
            (Self::BiddingWithDebt, _) => f.write_str(lang.pick(
                "bidding for the bank needs covered rules, or a bidder could stake chips that they lack",
                "抢庄时庄家不能欠账",
            )),
            (Self::MatchOver, _) => HostError::MatchOver.fmt_in(lang, f),
            (Self::RoundInProgress, _) => HostError::RoundInProgress.fmt_in(lang, f),
            (Self::Host(error), _) => error.fmt_in(lang, f),
        }
    }
}

/// Why an action is refused. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(English))]
#[non_exhaustive]
pub enum ActionError {
    /// The match hasn't started a round.
    NoRound,
    /// The round is over.
    RoundOver,
    /// The table has no such seat.
    NoSuchSeat(Seat),
    /// The seat has nothing to decide now.
    NotYourTurn,
    /// The round is in this phase, which has no such action.
    WrongPhase(Phase),
    /// The bet is outside the table's limits, or more than the seat holds, or than a covered banker does.
    BetOutOfRange {
        /// The smallest bet that the seat may make.
        min: Chips,
        /// The largest.
        max: Chips,
    },
    /// The seat can't forfeit, since it sits the round out or has already lost its stake.
    NothingAtStake,
    /// The bid is under 1, over the table's highest, or more than the seat's chips cover.
    BidOutOfRange {
        /// The highest bid that the seat may make.
        max: u8,
    },
    /// The seat bid or passed where the bank isn't being bid for.
    NoBidding,
}

impl ActionError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BetOutOfRange { .. } => "bet-out-of-range",
            Self::BidOutOfRange { .. } => "bid-out-of-range",
            _ => self.shared().map_or("wrong-phase", |it| it.code()),
        }
    }

    fn shared(self) -> Option<Refusal> {
        Some(match self {
            Self::NoRound => Refusal::NoRound,
            Self::RoundOver => Refusal::RoundOver,
            Self::NoSuchSeat(seat) => Refusal::NoSuchSeat(seat),
            Self::NotYourTurn => Refusal::NotYourTurn,
            Self::NothingAtStake => Refusal::NothingAtStake,
            _ => return None,
        })
    }
}

impl Localize for ActionError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.shared(), self) {
            (Some(refusal), _) => refusal.fmt_in(lang, f),
            (_, Self::BetOutOfRange { min, max }) => f.write_fmt(lang.pick(
                format_args!("the bet must be from {min} to {max}: within the table's limits, your chips and what the bank can cover"),
                format_args!("下注须在 {min} 到 {max} 之间：不能超出本桌限额、你的筹码和庄家赔得起的数"),
            )),
            (_, Self::BidOutOfRange { max }) => f.write_fmt(lang.pick(
                format_args!("the bid must be from 1 to {max}: within the table's limit and what your chips cover"),
                format_args!("抢庄的倍数须在 1 到 {max} 之间：不能超出本桌上限和你赔得起的数"),
            )),
            (_, Self::NoBidding) => f.write_str(lang.pick("the bank is not up for bids now", "现在不能抢庄")),
            (_, Self::WrongPhase(Phase::Bidding)) => f.write_str(lang.pick("bid for the bank or pass first", "请先决定抢不抢庄")),
            (_, Self::WrongPhase(Phase::Betting)) => {
                f.write_str(lang.pick("you have to bet first", "请先下注"))
            }
            _ => f.write_str(lang.pick("the bets are closed: hit or stand", "下注已经结束，请要牌或停牌")),
        }
    }
}
