//! What everyone at the table knows. A game and its views share it, so a view is cheap and can hold no secret.

use alloc::boxed::Box;
use alloc::vec::Vec;

use paizhuo_cards::{Seat, Seats};

use crate::auction::Bidding;
use crate::position::MAX_SEATS;
use crate::{
    Cards, Cause, Event, Hand, Move, Multiplier, Outcome, PlayRules, Rules, Score, Side, Trick,
};

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Phase {
    /// The landlord is being chosen.
    Auction,
    /// The peasants choose whether to double, in any order.
    Doubling,
    /// The landlord chooses whether to redouble.
    Redoubling,
    /// The cards are being played.
    Playing,
    /// A hand is empty, or all passed.
    Over,
}

/// One move of the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) made: Move,
    pub(crate) cards: Cards,
}

impl Turn {
    #[inline]
    pub(crate) const fn event(self) -> Event {
        let Self { seat, cards, .. } = self;
        match self.made {
            Move::Pass => Event::Passed { seat },
            Move::Play(play) => Event::Played { seat, play, cards },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) rules: Rules,
    /// With the wild rank, once it is drawn.
    pub(crate) plays: PlayRules,
    pub(crate) seat_count: u8,
    pub(crate) phase: Phase,
    pub(crate) to_act: Seats,
    pub(crate) bidding: Bidding,
    pub(crate) landlord: Option<Seat>,
    /// Empty until the doubles are shown.
    pub(crate) doubled: Seats,
    pub(crate) redoubled: bool,
    pub(crate) kitty_size: u8,
    /// The cards of the deal that haven't been played.
    pub(crate) unplayed: Hand,
    pub(crate) hand_sizes: [u8; MAX_SEATS],
    pub(crate) played: [Hand; MAX_SEATS],
    pub(crate) bombs_left: [Option<u8>; MAX_SEATS],
    pub(crate) trick: Option<Trick>,
    pub(crate) history: Vec<Turn>,
}

impl Board {
    pub(crate) fn peasants(&self, landlord: Seat) -> Seats {
        Seats::all(self.seat_count).without(landlord)
    }

    /// The multipliers so far that apply to every peasant.
    pub(crate) fn multipliers(&self) -> impl Iterator<Item = Multiplier> {
        let robs = self.bidding.robs().map(|_| Multiplier::new(Cause::Rob, 2));
        let plays = self.history.iter().filter_map(|turn| turn.made.play());
        let bombs = plays.filter(|play| play.kind().is_explosive()).map(|play| {
            let reading = play.reading();
            Multiplier::new(Cause::Play(reading), self.rules.multiplier(reading))
        });
        robs.chain(bombs.filter(|bomb| bomb.factor() > 1))
            .chain(self.spring().map(|cause| Multiplier::new(cause, 2)))
    }

    pub(crate) fn doubles(&self, peasant: Seat) -> impl Iterator<Item = Multiplier> + use<> {
        let count = usize::from(self.doubled.contains(peasant)) * (1 + usize::from(self.redoubled));
        ([Cause::Double, Cause::Redouble].into_iter().take(count))
            .map(|cause| Multiplier::new(cause, 2))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.phase != Phase::Over {
            return None;
        }
        let Some((landlord, winner)) = self.landlord.zip(self.winner()) else {
            return Some(Outcome::AllPassed);
        };
        let peasants = self.peasants(landlord).iter();
        Some(Outcome::Played(Box::new(Score::new(
            winner,
            landlord,
            self.bidding.base(),
            self.multipliers().collect(),
            peasants.map(|seat| (seat, self.doubles(seat).collect())),
            self.rules.cap(),
        ))))
    }

    #[inline]
    pub(crate) fn side(&self, seat: Seat) -> Option<Side> {
        let landlord = self.landlord.filter(|_| seat.number() < self.seat_count)?;
        Some(if seat == landlord {
            Side::Landlord
        } else {
            Side::Peasants
        })
    }

    fn winner(&self) -> Option<Side> {
        let last = self.history.last().filter(|_| self.phase == Phase::Over)?;
        self.side(last.seat)
    }

    fn spring(&self) -> Option<Cause> {
        let plays_by = |side| {
            (self.history.iter())
                .filter(move |turn| turn.made != Move::Pass && self.side(turn.seat) == Some(side))
        };
        match self.winner()? {
            Side::Landlord => (plays_by(Side::Peasants).next().is_none()).then_some(Cause::Spring),
            Side::Peasants => {
                (plays_by(Side::Landlord).nth(1).is_none()).then_some(Cause::AntiSpring)
            }
        }
    }
}
