//! A round as the page draws it, in one form for every game, so that the page needs to know no rule.

use paizhuo_cards::{Card, Chips, Localize};
use serde::Serialize;
use serde_json::Value;

use crate::text::Text;

/// A card, or `None` for one that lies face down.
pub(crate) type Face = Option<Card>;

pub(crate) fn face_up(cards: impl IntoIterator<Item = Card>) -> Vec<Face> {
    cards.into_iter().map(Some).collect()
}

#[derive(Default, Serialize)]
pub(crate) struct Scene {
    /// By seat.
    pub(crate) places: Vec<Place>,
    pub(crate) dealer: Option<Pile>,
    pub(crate) kitty: Vec<Face>,
    /// The letters of the wild ranks.
    pub(crate) wilds: Vec<String>,
    pub(crate) facts: Vec<Line>,
    /// The card counter (记牌器).
    pub(crate) counter: Vec<Count>,
    /// The viewer's cards, in a game where they are held up and picked from.
    pub(crate) hand: Vec<Card>,
    /// Whether some of them can be played now.
    pub(crate) picks: bool,
    /// The smallest and the largest bet, if one is due.
    pub(crate) bets: Option<[Chips; 2]>,
    /// Whatever else the viewer may do.
    pub(crate) choices: Vec<Choice>,
    pub(crate) prompt: Option<Text>,
    pub(crate) score: Option<Score>,
}

/// What lies at a seat.
#[derive(Default, Serialize)]
pub(crate) struct Place {
    /// Whether it is the landlord or the banker.
    pub(crate) crown: bool,
    pub(crate) badges: Vec<Text>,
    /// How many cards it holds.
    pub(crate) held: Option<usize>,
    /// Those of them that the viewer can see, unless they are the viewer's own.
    pub(crate) open: Vec<Card>,
    pub(crate) piles: Vec<Pile>,
    pub(crate) says: Option<Text>,
}

/// Cards on the felt.
#[derive(Default, Serialize)]
pub(crate) struct Pile {
    pub(crate) cards: Vec<Face>,
    pub(crate) caption: Option<Text>,
    pub(crate) stake: Option<Chips>,
    pub(crate) tone: Option<Tone>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    /// It is being played.
    Active,
    Good,
    Bad,
    /// A bomb.
    Loud,
    /// It no longer stands.
    Spent,
}

impl Tone {
    pub(crate) fn of_gain(net: Chips) -> Option<Tone> {
        (net != Chips::ZERO).then_some(if net > Chips::ZERO {
            Tone::Good
        } else {
            Tone::Bad
        })
    }
}

#[derive(Serialize)]
pub(crate) struct Line {
    /// Whose line it is, if not the whole table's.
    pub(crate) seat: Option<usize>,
    pub(crate) label: Text,
    pub(crate) value: Text,
}

impl Line {
    pub(crate) fn new(label: Text, value: impl std::fmt::Display) -> Line {
        Line {
            seat: None,
            label,
            value: Text::plain(value),
        }
    }

    pub(crate) fn at(self, seat: usize) -> Line {
        let seat = Some(seat);
        Line { seat, ..self }
    }
}

#[derive(Serialize)]
pub(crate) struct Count {
    pub(crate) label: Text,
    pub(crate) count: usize,
}

/// An action for the client to send back, with what to show for it.
#[derive(Serialize)]
pub(crate) struct Choice {
    pub(crate) action: Value,
    pub(crate) label: Text,
    pub(crate) cards: Vec<Card>,
    pub(crate) reason: Option<Text>,
    /// Whether it is a pass of some kind.
    pub(crate) declines: bool,
}

impl Choice {
    pub(crate) fn new(action: impl Serialize + Localize) -> Choice {
        Choice {
            action: serde_json::to_value(&action).expect("actions are JSON"),
            label: Text::of(action),
            cards: Vec::new(),
            reason: None,
            declines: false,
        }
    }

    pub(crate) fn declining(self, declines: bool) -> Choice {
        Choice { declines, ..self }
    }

    pub(crate) fn because(self, reason: Text) -> Choice {
        let reason = Some(reason);
        Choice { reason, ..self }
    }
}

/// How a round ended, item by item.
#[derive(Serialize)]
pub(crate) struct Score {
    pub(crate) headline: Text,
    pub(crate) lines: Vec<Line>,
}

/// A move that cost something.
#[derive(Serialize)]
pub(crate) struct Slip {
    /// Which of the seat's moves, from 1.
    pub(crate) turn: usize,
    pub(crate) held: Vec<Face>,
    /// The cards that it was up against.
    pub(crate) against: Vec<Face>,
    pub(crate) made: Choice,
    pub(crate) better: Choice,
}
