//! What a round is worth, as far as everyone knows.

use alloc::boxed::Box;
use alloc::vec::Vec;

use paizhuo_cards::Seat;

use super::board::{Board, Phase};
use crate::{Cause, Move, Multiplier, Outcome, Score, Side, score};

impl Board {
    /// Visits the multipliers so far that apply to every peasant, in the order in which they came about.
    pub(super) fn for_each_multiplier(&self, mut visit: impl FnMut(Multiplier)) {
        let mut add = |cause, factor| {
            if factor > 1 {
                visit(Multiplier::new(cause, factor));
            }
        };
        let open_factor = |after_kitty| {
            let open = (self.open_hands.iter()).filter(|open| open.after_kitty == after_kitty);
            open.map(|open| open.factor).max()
        };
        add(Cause::Host, self.host_multiplier);
        add(Cause::OpenHand, open_factor(false).unwrap_or(1));
        if self.rules.adding_robs() {
            add(Cause::Rob, 1 + self.bidding.robs().count() as u8);
        } else {
            self.bidding.robs().for_each(|_| add(Cause::Rob, 2));
        }
        if let Some(kind) = self.kitty_kind {
            add(Cause::Kitty(kind), self.rules.kitty_bonus(kind));
        }
        // No hand is shown with the deal at less than the landlord's is later.
        if let (None, Some(factor)) = (open_factor(false), open_factor(true)) {
            add(Cause::OpenHand, factor);
        }
        for &reading in &self.explosions {
            add(Cause::Play(reading), self.rules.multiplier(reading));
        }
        if let Some(cause) = self.spring() {
            add(cause, 2);
        }
    }

    pub(super) fn multipliers(&self) -> Vec<Multiplier> {
        let mut multipliers = Vec::new();
        self.for_each_multiplier(|multiplier| multipliers.push(multiplier));
        multipliers
    }

    /// Their product, as far as the limit.
    pub(super) fn multiplier(&self) -> u64 {
        let mut product = 1;
        self.for_each_multiplier(|multiplier| {
            product = Score::MAX_MULTIPLIER.min(product * u64::from(multiplier.factor()));
        });
        product
    }

    /// A peasant's whole multiplier so far.
    pub(super) fn multiplier_of(&self, peasant: Seat) -> u64 {
        let whole = self.multiplier() * score::product(self.doubles(peasant).into_iter().flatten());
        whole.min(score::limit(self.rules.cap()))
    }

    /// The multipliers of one peasant alone: their own, and the landlord's.
    fn doubles(&self, peasant: Seat) -> [Option<Multiplier>; 2] {
        let line = |seat: Option<Seat>, double, super_double| match seat
            .and_then(|seat| self.factors.get(seat.index()))
        {
            Some(2) => Some(Multiplier::new(double, 2)),
            Some(4) => Some(Multiplier::new(super_double, 4)),
            _ => None,
        };
        let own = line(Some(peasant), Cause::Double, Cause::SuperDouble);
        let landlords = if self.redoubled {
            own.and(Some(Multiplier::new(Cause::Redouble, 2)))
        } else {
            line(
                self.landlord,
                Cause::LandlordDouble,
                Cause::LandlordSuperDouble,
            )
        };
        [own, landlords]
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.phase != Phase::Over {
            return None;
        }
        let forfeited = self.stop.and_then(|stop| stop.forfeited);
        let winner = match forfeited.and_then(|seat| self.side(seat)) {
            Some(Side::Landlord) => Some(Side::Peasants),
            Some(Side::Peasants) => Some(Side::Landlord),
            None => self.side_out(),
        };
        let Some((landlord, winner)) = self.landlord.zip(winner) else {
            return Some(self.stop.map_or(Outcome::AllPassed, |_| Outcome::Void));
        };
        let peasants = self.peasants(landlord).iter();
        Some(Outcome::Played(Box::new(Score::new(
            winner,
            landlord,
            self.bidding.base(),
            self.multipliers(),
            peasants.map(|seat| (seat, self.doubles(seat).into_iter().flatten().collect())),
            score::limit(self.rules.cap()),
            forfeited,
        ))))
    }

    /// The side that has won by playing its cards.
    fn side_out(&self) -> Option<Side> {
        let is_played_out = self.phase == Phase::Over && self.stop.is_none();
        self.side(self.history.last().filter(|_| is_played_out)?.seat)
    }

    fn spring(&self) -> Option<Cause> {
        let plays_by = |side| {
            (self.history.iter())
                .filter(move |turn| turn.made != Move::Pass && self.side(turn.seat) == Some(side))
        };
        match self.side_out()? {
            Side::Landlord => (plays_by(Side::Peasants).next().is_none()).then_some(Cause::Spring),
            Side::Peasants => {
                (plays_by(Side::Landlord).nth(1).is_none()).then_some(Cause::AntiSpring)
            }
        }
    }
}
