//! How a round ends, and what it is worth.

use alloc::boxed::Box;
use alloc::vec::Vec;

use paizhuo_cards::Seat;

use crate::{KittyKind, Reading, Side};

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Outcome {
    /// A side won, or a seat [forfeited](Score::forfeited).
    Played(Box<Score>),
    /// Nobody bid, so there was no landlord and nothing is scored.
    AllPassed,
    /// The host called the round off, or a seat forfeited before there was a landlord. Nothing is scored.
    Void,
}

impl Outcome {
    /// The score, unless all passed or the round is void.
    pub fn score(&self) -> Option<&Score> {
        match self {
            Self::AllPassed | Self::Void => None,
            Self::Played(score) => Some(score),
        }
    }

    /// The side that won, if there is a score.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Cause {
    /// The host set a multiplier for the round.
    Host,
    /// A hand was open (明牌). Of several, this is the largest factor.
    OpenHand,
    /// A seat robbed (抢地主). [Robs that add](crate::Rules::adding_robs) make one line together.
    Rob,
    /// The kitty was of this kind (底牌翻倍).
    Kitty(KittyKind),
    /// A bomb or the rocket was played.
    Play(Reading),
    /// The landlord won and no peasant played (春天).
    Spring,
    /// The peasants won and the landlord played only once (反春).
    AntiSpring,
    /// This peasant doubled.
    Double,
    /// This peasant chose a factor of four (超级加倍).
    SuperDouble,
    /// The landlord redoubled this peasant.
    Redouble,
    /// The landlord doubled, where all choose at once.
    LandlordDouble,
    /// The landlord chose a factor of four.
    LandlordSuperDouble,
}

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// The most that a peasant's multiplier may be.
pub(crate) fn limit(cap: Option<u32>) -> u64 {
    cap.map_or(Score::MAX_MULTIPLIER, u64::from)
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

    /// The multipliers of this peasant alone: their own double, and the landlord's.
    pub fn doubles(&self) -> &[Multiplier] {
        &self.doubles
    }

    /// The product of the table's multipliers and this peasant's own, or the cap or [`Score::MAX_MULTIPLIER`] if less.
    pub const fn multiplier(&self) -> u64 {
        self.multiplier
    }

    /// Whether the cap or the limit cut the multiplier down.
    pub const fn is_capped(&self) -> bool {
        self.capped
    }

    /// What the peasant won, or lost if negative: the base times the multiplier.
    ///
    /// If a peasant [forfeited](Score::forfeited), it is that one who pays this.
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
    forfeited: Option<Seat>,
}

impl Score {
    /// Where a peasant's multiplier stops, as it would at a cap: 2⁴⁶, or about 7 × 10¹³.
    ///
    /// So every figure of a score is exact in JavaScript, and no seat wins or loses half of
    /// [`Chips::MAX`](paizhuo_cards::Chips::MAX) in a round.
    // Three peasants would pay more than that, but with two decks all factors together come to under 2⁴¹.
    pub const MAX_MULTIPLIER: u64 = 1 << 46;

    /// Settles with each of `peasants`, which come with their own multipliers.
    pub(crate) fn new(
        winner: Side,
        landlord: Seat,
        base: u8,
        multipliers: Vec<Multiplier>,
        peasants: impl Iterator<Item = (Seat, Vec<Multiplier>)>,
        limit: u64,
        forfeited: Option<Seat>,
    ) -> Self {
        let sign = if winner == Side::Peasants { 1 } else { -1 };
        let settle = |(seat, doubles): (Seat, Vec<Multiplier>)| {
            let whole = product(multipliers.iter().chain(&doubles).copied());
            let multiplier = whole.min(limit).min(Self::MAX_MULTIPLIER);
            Settlement {
                seat,
                doubles,
                multiplier,
                capped: multiplier < whole,
                points: sign * i64::from(base) * multiplier as i64,
            }
        };
        Self {
            winner,
            landlord,
            base,
            settlements: peasants.map(settle).collect(),
            multipliers,
            forfeited,
        }
    }

    /// The side that won.
    pub const fn winner(&self) -> Side {
        self.winner
    }

    /// The seat that gave the round up (逃跑), if one did.
    ///
    /// The settlements are those of a loss for its side at the stake as it stood. It pays its partners' too, and they nothing.
    pub const fn forfeited(&self) -> Option<Seat> {
        self.forfeited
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
        let payer = self.forfeited.filter(|&gone| gone != self.landlord);
        let concerns =
            |settled: &&Settlement| seat == self.landlord || seat == payer.unwrap_or(settled.seat);
        let points: i64 = (self.settlements.iter().filter(concerns))
            .map(Settlement::points)
            .sum();
        if seat == self.landlord {
            -points
        } else {
            points
        }
    }
}
