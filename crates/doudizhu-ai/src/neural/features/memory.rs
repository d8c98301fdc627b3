//! What everyone at the table has seen of the play so far.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Kind, Move, Rank, Reading, Trick};

use super::{ROLES, shape};

/// The public history of a game, boiled down to what hints at the hidden cards.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub(super) landlord: Seat,
    /// The cards of a shown kitty that the landlord hasn't played.
    pub(super) kitty: Hand,
    pub(super) seats: [Traces; ROLES],
}

/// What one seat has given away. The arrays are for singles, then pairs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traces {
    pub(super) played: Hand,
    pub(super) last_lead: Option<Reading>,
    pub(super) last_follow: [Option<Rank>; 2],
    /// The lowest rank of the other side's that it let pass.
    pub(super) passed: [Option<Rank>; 2],
    /// The last single that it led or attached, which was probably its worst.
    pub(super) shed: Option<Rank>,
}

impl Memory {
    /// Before the first lead. `kitty` is empty unless the peasants have seen it.
    pub fn new(landlord: Seat, kitty: Hand) -> Self {
        Self {
            landlord,
            kitty,
            seats: Default::default(),
        }
    }

    /// Notes a move that `seat` made against `trick`.
    pub fn note(&mut self, seat: Seat, trick: Option<Trick>, made: Move) {
        let Some(traces) = self.seats.get_mut(seat.index()) else {
            return;
        };
        let Move::Play(play) = made else {
            if let Some(trick) =
                trick.filter(|trick| self.landlord == seat || self.landlord == trick.seat)
                && let Some(passed) = traces.passed.get_mut(shape(trick.play.reading()))
            {
                *passed =
                    Some(passed.map_or(trick.play.rank(), |rank| rank.min(trick.play.rank())));
            }
            return;
        };
        traces.played = traces.played.saturating_add(play.cards());
        if seat == self.landlord {
            self.kitty = self.kitty.saturating_sub(play.cards());
        }
        if trick.is_none() {
            traces.last_lead = Some(play.reading());
        } else if let Some(follow) = traces.last_follow.get_mut(shape(play.reading())) {
            *follow = Some(play.rank());
        }
        if play.kind() == Kind::TripleSingle {
            traces.shed = play.kickers().ranks().highest();
        } else if trick.is_none() && play.cards().len() == 1 {
            traces.shed = Some(play.rank());
        }
    }
}
