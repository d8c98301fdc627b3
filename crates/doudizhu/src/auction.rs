//! Choosing the landlord.

use alloc::vec::Vec;

use paizhuo_cards::named_enum;
use paizhuo_cards::{Seat, Seats};

use crate::{ActionError, Rules};

named_enum! {
    /// How the landlord is chosen.
    #[derive(Default)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    pub enum Auction {
        /// Each seat has one turn to bid (叫分) higher than the last, and a 3 ends it. The bid is the base stake.
        #[default]
        Points = "points",
        /// Like [`Auction::Points`], but the turns go on until all others have passed in a row.
        OpenPoints = "open-points",
        /// The first to call (叫地主) takes it at a base of 1. Each later seat may rob (抢地主), and the caller may then rob
        /// back. Each rob doubles the stake.
        ///
        /// Two players rob in turn after the first seat's call, until one declines or there have been four robs.
        CallAndRob = "call-and-rob",
        /// The first seat is the landlord, at a base of 1.
        None = "none",
    }
}

/// What a seat says in an auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Bid {
    /// Decline to bid, to call or to rob.
    Pass,
    /// One point.
    One,
    /// Two points.
    Two,
    /// Three points.
    Three,
    /// Call (叫地主).
    Call,
    /// Rob (抢地主).
    Rob,
}

impl Bid {
    const POINTS: [Self; 4] = [Self::Pass, Self::One, Self::Two, Self::Three];

    /// The bid of 1, 2 or 3 points, or a pass for 0.
    pub fn from_points(points: u8) -> Option<Self> {
        Self::POINTS.get(usize::from(points)).copied()
    }

    /// The base stake that it offers: 0 for a pass, and 1 for a call or a rob.
    pub const fn points(self) -> u8 {
        match self {
            Self::Pass => 0,
            Self::One | Self::Call | Self::Rob => 1,
            Self::Two => 2,
            Self::Three => 3,
        }
    }
}

/// The most robs at two players.
const MAX_ROBS: usize = 4;

/// An auction, under way or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bidding {
    auction: Auction,
    seat_count: u8,
    pub(crate) first: Seat,
    /// The landlord if all pass.
    fallback: Option<Seat>,
    pub(crate) bids: Vec<(Seat, Bid)>,
}

impl Bidding {
    /// `shown` are the seats with open hands, of which the first to bid is the landlord if all pass.
    pub(crate) fn new(rules: &Rules, seat_count: u8, first: Seat, shown: Seats) -> Self {
        let fallback = match rules.auction() {
            Auction::None => Some(first),
            _ => (shown.iter().find(|&seat| seat >= first))
                .or(shown.first())
                .or(rules.default_landlord().then_some(Seat::new(0))),
        };
        Self {
            auction: rules.auction(),
            seat_count,
            first,
            fallback,
            bids: Vec::new(),
        }
    }

    /// The seat to bid, until the auction is over.
    pub(crate) fn turn(&self) -> Option<Seat> {
        let (made, seats) = (self.bids.len(), usize::from(self.seat_count));
        let next = (self.bids.last()).map_or(self.first, |(seat, _)| seat.next(self.seat_count));
        match self.auction {
            Auction::None => None,
            _ if self.standing() == 3 => None,
            _ if made < seats => Some(next),
            Auction::Points => None,
            Auction::OpenPoints => self
                .highest()
                .filter(|&leader| leader != next)
                .map(|_| next),
            Auction::CallAndRob if seats == 2 => {
                let goes_on = self.bids.last().is_some_and(|&(_, bid)| bid == Bid::Rob);
                (goes_on && self.robs().count() < MAX_ROBS).then_some(next)
            }
            Auction::CallAndRob if made == seats && self.robs().next().is_some() => {
                self.offers().next().map(|(caller, _)| caller)
            }
            Auction::CallAndRob => None,
        }
    }

    /// What the seat to bid may say, the pass first. One whose hand `is_forced` may only bid the most.
    pub(crate) fn legal(&self, is_forced: bool) -> impl Iterator<Item = Bid> + use<> {
        let all: &[Bid] = match (self.auction, self.standing()) {
            (Auction::CallAndRob, 0) => &[Bid::Pass, Bid::Call],
            (Auction::CallAndRob, _) => &[Bid::Pass, Bid::Rob],
            (_, 0) => &Bid::POINTS,
            (_, 1) => &[Bid::Pass, Bid::Two, Bid::Three],
            (_, 2) => &[Bid::Pass, Bid::Three],
            _ => &[Bid::Pass],
        };
        let barred = if is_forced { all.len() - 1 } else { 0 };
        all[barred..].iter().copied()
    }

    pub(crate) fn check(&self, bid: Bid, is_forced: bool) -> Result<(), ActionError> {
        if self.legal(is_forced).any(|legal| legal == bid) {
            Ok(())
        } else if let Some(due) = self.legal(true).next().filter(|_| is_forced) {
            Err(ActionError::MustBid(due))
        } else if self.auction != Auction::CallAndRob && Bid::POINTS.contains(&bid) {
            Err(ActionError::BidTooLow(self.standing()))
        } else {
            Err(ActionError::BidNotAllowed(bid))
        }
    }

    /// The landlord, once the auction is over, unless there is no game.
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.highest().or(self.fallback)
    }

    /// The base stake so far: 0 until a seat bids, or is the landlord without.
    pub(crate) fn base(&self) -> u8 {
        match self.standing() {
            0 => u8::from(self.turn().is_none() && self.winner().is_some()),
            points => points,
        }
    }

    fn highest(&self) -> Option<Seat> {
        self.offers().next_back().map(|(seat, _)| seat)
    }

    fn standing(&self) -> u8 {
        self.offers().next_back().map_or(0, |(_, bid)| bid.points())
    }

    pub(crate) fn robs(&self) -> impl Iterator<Item = Seat> {
        (self.offers()).filter_map(|(seat, bid)| (bid == Bid::Rob).then_some(seat))
    }

    /// How many bombs a peasant in that seat may play, where there is a quota.
    pub(crate) fn bomb_quota(&self, peasant: Seat) -> u8 {
        (self.offers().rfind(|&(seat, _)| seat == peasant)).map_or(1, |(_, bid)| bid.points())
    }

    fn offers(&self) -> impl DoubleEndedIterator<Item = (Seat, Bid)> {
        (self.bids.iter().copied()).filter(|&(_, bid)| bid != Bid::Pass)
    }
}
