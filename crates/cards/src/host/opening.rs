//! The chips that a match opens with.

use alloc::vec::Vec;

use super::{Choice, HostError};
use crate::Chips;

/// The chips that a match opens with. A game refuses what it has no use for.
///
/// | Game | `chips` | Without them | `stake`, `limit` |
/// | --- | --- | --- | --- |
/// | Dou Dizhu | each seat's coins | plays for points | with `chips` |
/// | Ten and a Half | a seat for each | four seats with 100 | |
/// | the casino table | a seat for each | one seat with 1,000 | |
/// | the duel | | plays for points | |
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Each seat's chips.
    pub chips: Option<Vec<Chips>>,
    /// The coins that a point is worth (底分), by default 1.
    pub stake: Option<Chips>,
    /// The most coins that the landlord wins or loses in a round (封顶).
    pub limit: Option<Chips>,
}

impl Opening {
    /// Whatever is usual in the game.
    pub fn new() -> Opening {
        Opening::default()
    }

    /// Sets each seat's chips.
    #[must_use]
    pub fn with_chips(mut self, chips: impl Into<Vec<Chips>>) -> Opening {
        self.chips = Some(chips.into());
        self
    }

    /// Sets the coins that a point is worth.
    #[must_use]
    pub fn with_stake(mut self, stake: Chips) -> Opening {
        self.stake = Some(stake);
        self
    }

    /// Sets the most coins that the landlord wins or loses in a round.
    #[must_use]
    pub fn with_limit(mut self, limit: Chips) -> Opening {
        self.limit = Some(limit);
        self
    }

    /// The coins that it asks for, unless it has a choice that the game has no use for.
    pub(super) fn coins(&self, used: &[Choice]) -> Result<Option<Coins>, HostError> {
        let made = [
            (Choice::Chips, self.chips.is_some()),
            (Choice::Stake, self.stake.is_some()),
            (Choice::Limit, self.limit.is_some()),
        ];
        HostError::refuse_unused(&made, used)?;
        if self.chips.is_none() {
            let needy = made.iter().find(|(_, is_made)| *is_made);
            return needy.map_or(Ok(None), |&(choice, _)| {
                Err(HostError::Needs(choice, Choice::Chips))
            });
        }
        let coins = Coins {
            stake: self.stake.unwrap_or(Chips::new(1)),
            limit: self.limit,
        };
        used.contains(&Choice::Stake)
            .then(|| coins.check())
            .transpose()
    }
}

/// What points are worth, in a match that scores in points and settles in coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Coins {
    /// The coins that a point is worth.
    pub stake: Chips,
    /// The most coins that change hands in a round.
    pub limit: Option<Chips>,
}

impl Coins {
    /// Refuses an amount that isn't positive.
    pub(super) fn check(self) -> Result<Coins, HostError> {
        let most = Chips::MAX.get().unsigned_abs();
        for (choice, amount) in [
            (Choice::Stake, Some(self.stake)),
            (Choice::Limit, self.limit),
        ] {
            if amount.is_some_and(|amount| amount <= Chips::ZERO) {
                return Err(HostError::OutOfRange(choice, most));
            }
        }
        Ok(self)
    }
}
