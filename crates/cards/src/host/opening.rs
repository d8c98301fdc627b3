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

    /// Refuses whatever isn't among the choices that a game has a use for.
    #[doc(hidden)]
    pub fn check(&self, used: &[Choice]) -> Result<(), HostError> {
        let made = [
            (Choice::Chips, self.chips.is_some()),
            (Choice::Stake, self.stake.is_some()),
            (Choice::Limit, self.limit.is_some()),
        ];
        HostError::refuse_unused(&made, used)?;
        for (choice, amount) in [(Choice::Stake, self.stake), (Choice::Limit, self.limit)] {
            match amount {
                Some(_) if self.chips.is_none() => {
                    return Err(HostError::Needs(choice, Choice::Chips));
                }
                Some(amount) if amount <= Chips::ZERO => {
                    return Err(HostError::OutOfRange(
                        choice,
                        Chips::MAX.get().unsigned_abs(),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
