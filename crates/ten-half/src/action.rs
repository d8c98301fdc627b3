//! What seats do, and what comes of it.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Card, Chips, Lang, Localize, Seat, Viewer};

use crate::Settlement;

/// A seat's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Action {
    /// Stake these chips (下注).
    Bet(Chips),
    /// Take a card (要牌).
    Hit,
    /// Take no more cards (停牌).
    Stand,
    /// Make no bet, and get no cards this round (轮空).
    SitOut,
    /// Bid this factor for the bank (抢庄).
    Bid(u8),
    /// Make no bid for the bank (不抢).
    Pass,
}

impl Localize for Action {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Action::Bet(stake) => write!(f, "{} {stake}", lang.pick("bet", "下注")),
            Action::Hit => f.write_str(lang.pick("hit", "要牌")),
            Action::Stand => f.write_str(lang.pick("stand", "停牌")),
            Action::SitOut => f.write_str(lang.pick("sit out", "轮空")),
            Action::Bid(factor) => write!(f, "{} ×{factor}", lang.pick("bid", "抢庄")),
            Action::Pass => f.write_str(lang.pick("pass", "不抢")),
        }
    }
}

/// Something that happened in a round. Every viewer gets the same events, but for the card in [`Event::Dealt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Event {
    /// The whole deck was shuffled before the round.
    Shuffled,
    /// A player bet.
    Bet {
        /// Who.
        seat: Seat,
        /// The chips at stake: the bet, times any factor that was bid for the bank.
        stake: Chips,
    },
    /// A seat got its face-down card (底牌).
    Dealt {
        /// Who.
        seat: Seat,
        /// The card, told to that seat alone.
        card: Option<Card>,
    },
    /// A seat hit.
    Drew {
        /// Who.
        seat: Seat,
        /// The face-up card that it got.
        card: Card,
    },
    /// A seat stood.
    Stood {
        /// Who.
        seat: Seat,
    },
    /// A hand stopped by itself, at 10.5 or at the most cards that the rules allow.
    Stopped {
        /// Whose.
        seat: Seat,
    },
    /// A hand went bust, and its face-down card was turned over.
    Bust {
        /// Whose.
        seat: Seat,
        /// The card that was face down.
        card: Card,
    },
    /// The deck was empty, so the discards were shuffled to make a new one.
    Refilled,
    /// No card is left anywhere, so everyone stands.
    OutOfCards,
    /// A face-down card was turned over, at the showdown, for a hand that is paid at once, or on a forfeit or a void.
    Revealed {
        /// Whose.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// A player's stake was settled.
    Settled(Settlement),
    /// The round ended.
    Ended,
    /// A player made no bet, by choice or for want of chips.
    SatOut {
        /// Who.
        seat: Seat,
    },
    /// A seat gave the round up.
    Forfeited {
        /// Who.
        seat: Seat,
    },
    /// The host called the round off, and stakes that were already lost went back.
    Voided,
    /// A seat bid for the bank, or passed.
    Bid {
        /// Who.
        seat: Seat,
        /// The factor, or `None` for a pass.
        factor: Option<u8>,
    },
    /// The bidding ended.
    Banks {
        /// The round's banker.
        seat: Seat,
        /// Their bid, or `None` if nobody bid and the bank stayed.
        factor: Option<u8>,
        /// Whether they were drawn from several who bid as much.
        drawn: bool,
    },
}

/// Numbered [`Event`]s in order, used as a slice or iterated over.
pub type Events = paizhuo_cards::Events<Event>;

impl Event {
    pub(crate) fn told_to(self, viewer: Viewer) -> Event {
        match self {
            Event::Dealt { seat, .. } if viewer != Viewer::Seat(seat) => {
                Event::Dealt { seat, card: None }
            }
            _ => self,
        }
    }
}
