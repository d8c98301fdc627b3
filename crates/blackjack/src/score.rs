//! What cards count for.

use core::cmp::Ordering;
use core::fmt::{self, Formatter};
use core::str::FromStr;

use paizhuo_cards::{Card, Lang, Localize};

use crate::ParseError;
use crate::text::{Expected, plain};

/// A card as blackjack sees it: no suit, and tens and faces alike. It displays as `A`, `2` to `9`, or `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Value {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    /// A ten, jack, queen or king.
    Ten,
}

impl Value {
    pub(crate) const COUNT: usize = 10;

    /// The ten values, from the ace up.
    pub const ALL: [Value; 10] = {
        use Value::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten]
    };

    /// The order of a chart's columns.
    pub(crate) const ACE_LAST: [Value; 10] = {
        use Value::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Ace]
    };

    /// A card's value. A joker has none.
    pub fn of(card: Card) -> Option<Value> {
        Value::from_points(card.rank()?.number().min(10))
    }

    /// The value that counts this many points, an ace being 1.
    #[inline]
    pub fn from_points(points: u8) -> Option<Value> {
        Value::ALL.get(usize::from(points.checked_sub(1)?)).copied()
    }

    /// What it counts, an ace being 1.
    #[inline]
    pub const fn points(self) -> u8 {
        self as u8 + 1
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The value that makes a natural with this one.
    #[inline]
    pub(crate) const fn natural_partner(self) -> Option<Value> {
        match self {
            Value::Ace => Some(Value::Ten),
            Value::Ten => Some(Value::Ace),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&"A23456789T"[self.index()..=self.index()])
    }
}

/// Reads what it displays as, and `10`, `J`, `Q` and `K`; and `1`, `11` and `ace`.
impl FromStr for Value {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Value, ParseError> {
        match plain(text).as_str() {
            "a" | "ace" | "11" => Ok(Value::Ace),
            "t" | "ten" | "j" | "q" | "k" => Ok(Value::Ten),
            number => (number.parse().ok().and_then(Value::from_points))
                .ok_or(ParseError(Expected::Value)),
        }
    }
}

/// What a hand counts (点数).
///
/// Aces count 1, and one of them 11 where that doesn't bust the hand.
///
/// ```
/// use paizhuo_blackjack::Score;
/// use paizhuo_cards::read_cards;
///
/// let score = Score::of(&read_cards("As Ah 9d")?).unwrap();
/// assert_eq!((score.total(), score.is_soft(), score.is_natural()), (21, true, false));
/// # Ok::<(), paizhuo_cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    hard: u8,
    cards: u8,
    has_ace: bool,
}

impl Score {
    /// The highest total that isn't a bust.
    pub const BEST: u8 = 21;

    /// The bound on [`Score::class`].
    pub(crate) const CLASSES: usize = 64;

    pub(crate) const EMPTY: Score = Score {
        hard: 0,
        cards: 0,
        has_ace: false,
    };

    /// The score of these cards, unless one is a joker.
    pub fn of(cards: &[Card]) -> Option<Score> {
        cards.iter().copied().map(Value::of).collect()
    }

    /// The score with one more card.
    #[inline]
    #[must_use]
    pub const fn with(self, value: Value) -> Score {
        Score {
            hard: self.hard.saturating_add(value.points()),
            cards: self.cards.saturating_add(1),
            has_ace: self.has_ace | matches!(value, Value::Ace),
        }
    }

    /// The total, which stops at 255.
    #[inline]
    pub const fn total(self) -> u8 {
        self.hard + 10 * self.is_soft() as u8
    }

    /// The number of cards, which stops at 255.
    #[inline]
    pub const fn cards(self) -> u8 {
        self.cards
    }

    /// Whether an ace counts 11 (软牌).
    #[inline]
    pub const fn is_soft(self) -> bool {
        self.has_ace & (self.hard <= Score::BEST - 10)
    }

    /// Whether the total is over 21 (爆牌).
    #[inline]
    pub const fn is_bust(self) -> bool {
        self.hard > Score::BEST
    }

    /// Whether it is 21 in two cards: a natural (黑杰克), unless the hand came from a split.
    #[inline]
    pub const fn is_natural(self) -> bool {
        (self.cards == 2) & self.has_ace & (self.hard == Score::BEST - 10)
    }

    /// Whether the hand may take a card. Nobody draws at 21.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        self.total() < Score::BEST
    }

    /// A small number for tables. Hands of a game that share it count the same whatever they draw.
    #[inline]
    pub(crate) const fn class(self) -> usize {
        Score::class_of(self.hard, self.has_ace)
    }

    /// The class of a hand that counts `hard` with its aces as 1.
    #[inline]
    pub(crate) const fn class_of(hard: u8, has_ace: bool) -> usize {
        (hard as usize | (has_ace as usize) << 5) % Score::CLASSES
    }
}

impl FromIterator<Value> for Score {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Score {
        values.into_iter().fold(Score::EMPTY, Score::with)
    }
}

/// The total, as in "soft 17" or "22, bust".
impl Localize for Score {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (before, after) = if self.is_bust() {
            ("", lang.pick(", bust", " 点，爆牌"))
        } else if self.is_soft() && self.is_open() {
            lang.pick(("soft ", ""), ("软 ", " 点"))
        } else {
            ("", lang.pick("", " 点"))
        };
        write!(f, "{before}{}{after}", self.total())
    }
}

/// How a hand fared, from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Verdict {
    /// The dealer wins.
    Loss,
    /// Nobody wins.
    Tie,
    /// The player wins.
    Win,
}

impl Verdict {
    #[inline]
    pub(crate) fn of_totals(player: u8, dealer: u8) -> Verdict {
        match player.cmp(&dealer) {
            Ordering::Less => Verdict::Loss,
            Ordering::Equal => Verdict::Tie,
            Ordering::Greater => Verdict::Win,
        }
    }

    /// 1 for a win, 0 for a tie and -1 for a loss.
    #[inline]
    pub const fn sign(self) -> i8 {
        self as i8 - 1
    }
}
