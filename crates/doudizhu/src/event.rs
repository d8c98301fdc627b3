//! What happens in a round, as each viewer may know it.

use alloc::vec::Vec;

use paizhuo_cards::{Seat, Seats, Viewer};

use crate::{Bid, Cards, Outcome, Play, Rank};

/// Something that happened. Every viewer gets the same events under the same numbers, with `None` for what it may not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Event {
    /// A seat was dealt its hand.
    Dealt {
        /// Which seat.
        seat: Seat,
        /// Known to that seat alone.
        cards: Option<Cards>,
    },
    /// A rank was drawn as wild. Of two, the first comes with the deal.
    Wild {
        /// Which rank.
        rank: Rank,
    },
    /// A seat turned its hand face up (明牌), for the rest of the round.
    Shown {
        /// Which seat.
        seat: Seat,
        /// What it multiplies the stake by, unless another's is larger.
        factor: u8,
        /// All that it holds.
        cards: Cards,
    },
    /// A seat spoke in the auction.
    Bid {
        /// Which seat.
        seat: Seat,
        /// What it said.
        bid: Bid,
    },
    /// The landlord is settled.
    Landlord {
        /// The landlord's seat.
        seat: Seat,
        /// The base stake (底分).
        base: u8,
    },
    /// A peasant chose whether to double.
    DoubleChosen {
        /// Which seat.
        seat: Seat,
        /// Known to that seat alone, until [`Event::DoublesShown`].
        doubled: Option<bool>,
    },
    /// Every peasant has chosen.
    DoublesShown {
        /// Those who doubled.
        doubled: Seats,
    },
    /// The landlord answered the doubles.
    RedoubleChosen {
        /// The landlord's seat.
        seat: Seat,
        /// Whether it redoubled.
        redoubled: bool,
    },
    /// The landlord took the kitty.
    Kitty {
        /// The landlord's seat.
        seat: Seat,
        /// Known to all, but at four players to the landlord alone unless its hand is open.
        cards: Option<Cards>,
    },
    /// A seat chose what to multiply its own stake by, where all double at once.
    FactorChosen {
        /// Which seat.
        seat: Seat,
        /// 1, 2 or 4. Known to that seat alone, until [`Event::FactorsShown`].
        factor: Option<u8>,
    },
    /// Every seat has chosen its factor.
    FactorsShown {
        /// By seat.
        factors: Vec<u8>,
    },
    /// A seat played cards.
    Played {
        /// Which seat.
        seat: Seat,
        /// The play, as it was read.
        play: Play,
        /// The very cards.
        cards: Cards,
    },
    /// A seat passed.
    Passed {
        /// Which seat.
        seat: Seat,
    },
    /// A seat gave the round up (逃跑), which ends it.
    Forfeited {
        /// Which seat.
        seat: Seat,
    },
    /// The round is over.
    Ended {
        /// How it ended.
        outcome: Outcome,
    },
}

impl Event {
    pub(crate) fn seen_by(mut self, viewer: Viewer, sees_kitty: bool) -> Self {
        match &mut self {
            Self::Dealt { seat, cards } if viewer != Viewer::Seat(*seat) => *cards = None,
            Self::DoubleChosen { seat, doubled } if viewer != Viewer::Seat(*seat) => {
                *doubled = None;
            }
            Self::FactorChosen { seat, factor } if viewer != Viewer::Seat(*seat) => *factor = None,
            Self::Kitty { cards, .. } if !sees_kitty => *cards = None,
            _ => {}
        }
        self
    }
}

/// Numbered [`Event`]s in order, used as a slice or iterated over.
pub type Events = paizhuo_cards::Events<Event>;
