//! Effects of removal.

use super::Analysis;
use crate::casino::Rules;
use crate::{Composition, SetupError, Value};

/// The effects of removal: how the value of a round changes when one card is taken out of the shoe, and the player
/// knows it.
///
/// ```
/// use paizhuo_blackjack::analysis::Removal;
/// use paizhuo_blackjack::{Value, casino::Rules, counting::System};
///
/// let removal = Removal::new(&Rules::default().with_decks(1))?;
/// assert!(removal.of(Value::Five) > Some(0.007));
/// assert!(System::HiLo.count().betting_correlation(&removal) > Some(0.96));
/// # Ok::<(), paizhuo_blackjack::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Removal {
    pub(crate) shoe: Composition,
    effects: [Option<f64>; Value::COUNT],
}

impl Removal {
    /// Analyses the rules' shoe, and that shoe without a card of each value.
    ///
    /// # Errors
    ///
    /// As [`Analysis::new`], for any of those shoes.
    pub fn new(rules: &Rules) -> Result<Removal, SetupError> {
        let (shoe, full) = (rules.composition(), Analysis::new(rules)?.ev());
        let mut effects = [None; Value::COUNT];
        for value in Value::ALL {
            if let Some(rest) = shoe.without(value) {
                effects[value.index()] =
                    Some(Analysis::new(&rules.with_composition(rest))?.ev() - full);
            }
        }
        Ok(Removal { shoe, effects })
    }

    /// The effect of one card, if the shoe has such a card.
    pub const fn of(&self, value: Value) -> Option<f64> {
        self.effects[value.index()]
    }
}
