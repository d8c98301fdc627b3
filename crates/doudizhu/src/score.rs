//! How a round ends, and what it is worth.

use alloc::boxed::Box;
use alloc::vec::Vec;

use paizhuo_cards::Seat;

use crate::{Reading, Rules, Side};

/// The cards allow no more, whatever the options: thirteen bombs at the most that one is worth, and seven doublings.
pub(crate) const MAX_MULTIPLIER: u64 = (Rules::MAX_BOMB_MULTIPLIER as u64).pow(13) << 7;

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Outcome {
    /// Nobody bid, so there was no landlord and nothing is scored.
    AllPassed,
    /// A hand was emptied.
    Played(Box<Score>),
}

impl Outcome {
    /// The score, unless all passed.
    pub fn score(&self) -> Option<&Score> {
        match self {
            Self::AllPassed => None,
            Self::Played(score) => Some(score),
        }
    }

    /// The side that won, unless all passed.
    pub fn winner(&self) -> Option<Side> {
        self.score().map(Score::winner)
    }

    /// What a seat won, or lost if negative.
    pub fn points(&self, seat: Seat) -> i64 {
        self.score().map_or(0, |score| score.points(seat))
    }
}

/// Why the stake was multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Cause {
    /// A seat robbed (抢地主).
    Rob,
    /// A bomb or the rocket was played.
    Play(Reading),
    /// The landlord won and no peasant played (春天).
    Spring,
    /// The peasants won and the landlord played only once (反春).
    AntiSpring,
    /// This peasant doubled.
    Double,
    /// The landlord redoubled this peasant.
    Redouble,
}

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Multiplier {
    cause: Cause,
    factor: u8,
}

impl Multiplier {
    pub(crate) const fn new(cause: Cause, factor: u8) -> Self {
        Self { cause, factor }
    }

    /// Why it applies.
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// What it multiplies by.
    pub const fn factor(self) -> u8 {
        self.factor
    }
}

pub(crate) fn product(multipliers: impl IntoIterator<Item = Multiplier>) -> u64 {
    (multipliers.into_iter()).fold(1, |all, item| all.saturating_mul(item.factor.into()))
}

/// What passes between one peasant and the landlord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    seat: Seat,
    doubles: Vec<Multiplier>,
    multiplier: u64,
    capped: bool,
    points: i64,
}

impl Settlement {
    /// The peasant.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The multipliers of this peasant alone: a double, and a redouble.
    pub fn doubles(&self) -> &[Multiplier] {
        &self.doubles
    }

    /// The product of the table's multipliers and this peasant's own, or the cap if that is less.
    pub const fn multiplier(&self) -> u64 {
        self.multiplier
    }

    /// Whether the cap cut the multiplier down.
    pub const fn is_capped(&self) -> bool {
        self.capped
    }

    /// What the peasant won, or lost if negative: the base times the multiplier.
    pub const fn points(&self) -> i64 {
        self.points
    }
}

/// A round's score, item by item. The seats' points sum to zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    winner: Side,
    landlord: Seat,
    base: u8,
    multipliers: Vec<Multiplier>,
    settlements: Vec<Settlement>,
}

impl Score {
    /// Settles with each of `peasants`, which come with their own multipliers.
    pub(crate) fn new(
        winner: Side,
        landlord: Seat,
        base: u8,
        multipliers: Vec<Multiplier>,
        peasants: impl Iterator<Item = (Seat, Vec<Multiplier>)>,
        cap: Option<u32>,
    ) -> Self {
        let sign = if winner == Side::Peasants { 1 } else { -1 };
        let settle = |(seat, doubles): (Seat, Vec<Multiplier>)| {
            let whole = product(multipliers.iter().chain(&doubles).copied());
            let multiplier = cap.map_or(whole, |cap| whole.min(cap.into()));
            Settlement {
                seat,
                doubles,
                multiplier,
                capped: multiplier < whole,
                points: sign * i64::from(base) * multiplier.min(MAX_MULTIPLIER) as i64,
            }
        };
        Self {
            winner,
            landlord,
            base,
            settlements: peasants.map(settle).collect(),
            multipliers,
        }
    }

    /// The side that emptied a hand.
    pub const fn winner(&self) -> Side {
        self.winner
    }

    /// The landlord's seat.
    pub const fn landlord(&self) -> Seat {
        self.landlord
    }

    /// The base stake (底分).
    pub const fn base(&self) -> u8 {
        self.base
    }

    /// The multipliers that apply to every peasant, in the order in which they came about.
    pub fn multipliers(&self) -> &[Multiplier] {
        &self.multipliers
    }

    /// Each peasant's settlement, by seat.
    pub fn settlements(&self) -> &[Settlement] {
        &self.settlements
    }

    /// What a seat won, or lost if negative.
    pub fn points(&self, seat: Seat) -> i64 {
        let mut settlements = self.settlements.iter();
        if seat == self.landlord {
            -settlements.map(Settlement::points).sum::<i64>()
        } else {
            (settlements.find(|settled| settled.seat == seat)).map_or(0, Settlement::points)
        }
    }
}
