//! What every game's record keeps of a round.

use crate::host::Start;
use crate::{Events, GameMatch, GameRound, Seat, Step};

/// One step within a round. It serializes as `{"seat":1,"action":…}`, `{"forfeit":1}` or `{"void":true}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Turn<A> {
    Act(Seat, A),
    Forfeit(Seat),
    Void,
}

impl<A> Turn<A> {
    /// Takes the step.
    ///
    /// # Errors
    ///
    /// If the round refuses it.
    pub fn take_in<R: GameRound<Action = A>>(
        self,
        round: &mut R,
    ) -> Result<Events<R::Event>, R::Error> {
        match self {
            Turn::Act(seat, action) => round.apply(seat, action),
            Turn::Forfeit(seat) => round.forfeit(seat),
            Turn::Void => round.void(),
        }
    }

    /// Whether format 1 can hold it, given whether it can hold an action.
    pub fn is_in_format_1(&self, holds: fn(&A) -> bool) -> bool {
        matches!(self, Turn::Act(_, action) if holds(action))
    }

    pub(crate) fn step(self) -> Step<A> {
        match self {
            Turn::Act(seat, action) => Step::Acted(seat, action),
            Turn::Forfeit(seat) => Step::Forfeited(seat),
            Turn::Void => Step::Voided,
        }
    }
}

/// One round of a record.
pub struct Page<'a, M: GameMatch> {
    /// What the host decided, if anything.
    pub start: Option<&'a Start<M::Deal>>,
    /// What happened.
    pub turns: &'a [Turn<M::Action>],
}

#[cfg(feature = "serde")]
mod serial {
    use serde::de::Error;
    use serde::ser::SerializeStruct;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Seat, Turn};

    impl<A: Serialize> Serialize for Turn<A> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let len = if matches!(self, Turn::Act(..)) { 2 } else { 1 };
            let mut fields = serializer.serialize_struct("Turn", len)?;
            match self {
                Turn::Act(seat, action) => {
                    fields.serialize_field("seat", seat)?;
                    fields.serialize_field("action", action)?;
                }
                Turn::Forfeit(seat) => fields.serialize_field("forfeit", seat)?,
                Turn::Void => fields.serialize_field("void", &true)?,
            }
            fields.end()
        }
    }

    #[derive(Deserialize)]
    #[serde(rename = "Turn", deny_unknown_fields)]
    struct Fields<A> {
        seat: Option<Seat>,
        action: Option<A>,
        #[serde(default)]
        forfeit: Option<Seat>,
        #[serde(default)]
        void: bool,
    }

    impl<'de, A: Deserialize<'de>> Deserialize<'de> for Turn<A> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let fields = Fields::deserialize(deserializer)?;
            match (fields.seat, fields.action, fields.forfeit, fields.void) {
                (Some(seat), Some(action), None, false) => Ok(Turn::Act(seat, action)),
                (None, None, Some(seat), false) => Ok(Turn::Forfeit(seat)),
                (None, None, None, true) => Ok(Turn::Void),
                (None, _, None, false) => Err(D::Error::missing_field("seat")),
                (_, None, None, false) => Err(D::Error::missing_field("action")),
                _ => Err(D::Error::custom(
                    "a step is just one of an action, a forfeit and a void",
                )),
            }
        }
    }
}
