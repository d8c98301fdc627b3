//! Reading cards as people type them, and as other programs write them.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, Write};
use core::str::FromStr;

use paizhuo_cards::{
    Card, MAX_TEXT_LEN, ParseCardError, TypedCard, UnknownName, read_cards, read_typed,
};

use crate::{Cards, Hand, ParseError, Rank, Table};

const ROCKET_WORDS: [&str; 4] = ["王炸", "火箭", "双王", "雙王"];
const DOUZERO_LETTERS: &[u8; 15] = b"3456789TJQKA2XD";
const DOUZERO_NUMBERS: [u8; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];

/// A way to write ranks. Programs disagree on what `X` and `D` mean, so the caller says which is meant.
///
/// ```
/// use paizhuo_doudizhu::{Notation, Table};
///
/// let hand = Notation::Standard.read("红桃10, 2 王炸", Table::ThreePlayer)?;
/// assert_eq!(hand.to_string(), "T2BR");
/// assert_eq!(Notation::DouZero.write(hand).to_string(), "T2XD");
/// assert_eq!(Notation::DouZeroNumbers.write(hand).to_string(), "10,17,20,30");
/// # Ok::<(), paizhuo_doudizhu::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Writes `3456789TJQKA2BR`. Reads all that [`read_typed`] does, and `王炸`, `火箭` or `双王` for the table's rocket.
    #[default]
    Standard,
    /// RLCard's letters, which are the standard ones, and nothing else.
    Rlcard,
    /// DouZero's letters, with `X` for the small joker and `D` for the big one.
    DouZero,
    /// DouZero's integers: 3 to 14 for 3 to A, 17 for the 2, and 20 and 30 for the jokers. Brackets may surround them.
    DouZeroNumbers,
}

impl Notation {
    /// Every notation.
    pub const ALL: &'static [Self] = &[
        Self::Standard,
        Self::Rlcard,
        Self::DouZero,
        Self::DouZeroNumbers,
    ];

    /// Its stable name, such as `douzero`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Rlcard => "rlcard",
            Self::DouZero => "douzero",
            Self::DouZeroNumbers => "douzero-numbers",
        }
    }

    /// Reads cards, in any order.
    ///
    /// # Errors
    ///
    /// If the text isn't cards, or names more of them than the table's decks hold.
    pub fn read(self, text: &str, table: Table) -> Result<Hand, ParseError> {
        check_length(text)?;
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let hand = match self {
            Self::Standard => return Ok(Typed::read(text, table)?.ranks),
            Self::Rlcard | Self::DouZero => {
                let letters = text.chars().filter(|&c| !is_gap(c));
                gather(letters.map(|c| self.rank_of_letter(c)))?
            }
            Self::DouZeroNumbers => {
                let text = text.trim();
                let list = text
                    .strip_prefix('[')
                    .and_then(|rest| rest.strip_suffix(']'));
                let numbers = list.unwrap_or(text).split(is_gap);
                gather(numbers.filter(|word| !word.is_empty()).map(rank_of_number))?
            }
        };
        check_supply(hand, table)
    }

    /// Writes cards in ascending order.
    pub fn write(self, hand: Hand) -> impl Display {
        Written(self, hand)
    }

    fn letter(self, rank: Rank) -> char {
        match self {
            Self::DouZero => DOUZERO_LETTERS[rank.index()].into(),
            _ => rank.letter(),
        }
    }

    fn rank_of_letter(self, letter: char) -> Result<Rank, ParseError> {
        (Rank::ALL.into_iter())
            .find(|&rank| self.letter(rank) == letter.to_ascii_uppercase())
            .ok_or(ParseCardError::Unknown(letter).into())
    }
}

impl FromStr for Notation {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL, Self::name)
    }
}

struct Written(Notation, Hand);

impl Display for Written {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(notation, hand) = *self;
        hand.iter().enumerate().try_for_each(|(place, rank)| {
            if notation != Notation::DouZeroNumbers {
                return f.write_char(notation.letter(rank));
            }
            let comma = if place == 0 { "" } else { "," };
            write!(f, "{comma}{}", DOUZERO_NUMBERS[rank.index()])
        })
    }
}

/// What a person typed.
pub(crate) struct Typed {
    /// Every card.
    pub(crate) ranks: Hand,
    /// Those that came with a suit.
    pub(crate) suited: Cards,
}

impl Typed {
    pub(crate) fn read(text: &str, table: Table) -> Result<Self, ParseError> {
        let typed = tokens(text, table)?;
        let ranks = check_supply(gather(typed.iter().map(|&card| Ok(rank_of(card))))?, table)?;
        let suited = typed.iter().filter_map(|card| card.card());
        let suited = gather_cards(suited.filter(|card| !card.is_joker()), table)?;
        Ok(Self { ranks, suited })
    }
}

/// Reads as [`Notation::Standard`] does, but for no table: any rank may come eight times, and the rocket is `BR`.
impl FromStr for Hand {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let typed = tokens(text, Table::ThreePlayer)?;
        gather(typed.into_iter().map(|card| Ok(rank_of(card))))
    }
}

/// Reads one card, with or without its suit.
impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read_typed(text)?[..] {
            [card] => Ok(rank_of(card)),
            ref cards => Err(ParseCardError::NotOneCard(cards.len()).into()),
        }
    }
}

/// Reads as [`read_cards`] does, so every card needs its suit.
impl FromStr for Cards {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        gather_cards(read_cards(text)?.into_iter(), Table::FourPlayer)
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), ParseCardError> {
    if text.len() > MAX_TEXT_LEN {
        Err(ParseCardError::TooLong)
    } else {
        Ok(())
    }
}

fn tokens(text: &str, table: Table) -> Result<Vec<TypedCard>, ParseCardError> {
    if text.is_ascii() {
        return read_typed(text);
    }
    check_length(text)?;
    let rocket = "BR".repeat(table.decks().into());
    let spelled =
        (ROCKET_WORDS.iter()).fold(String::from(text), |text, word| text.replace(word, &rocket));
    read_typed(&spelled)
}

fn rank_of(typed: TypedCard) -> Rank {
    Rank::of(match typed {
        TypedCard::Rank(face, _) => Card::new(face, paizhuo_cards::Suit::Spades),
        TypedCard::Joker(joker) => joker.into(),
    })
}

fn rank_of_number(word: &str) -> Result<Rank, ParseError> {
    if let Some(other) = word.chars().find(|c| !c.is_ascii_digit()) {
        return Err(ParseCardError::Unknown(other).into());
    }
    (Rank::ALL.into_iter())
        .find(|rank| word.parse() == Ok(DOUZERO_NUMBERS[rank.index()]))
        .ok_or(ParseError::UnknownNumber)
}

fn gather(mut ranks: impl Iterator<Item = Result<Rank, ParseError>>) -> Result<Hand, ParseError> {
    ranks.try_fold(Hand::EMPTY, |hand, rank| {
        let rank = rank?;
        (hand.checked_add(Hand::of(rank, 1))).ok_or(ParseError::TooMany(rank))
    })
}

fn gather_cards(mut cards: impl Iterator<Item = Card>, table: Table) -> Result<Cards, ParseError> {
    cards.try_fold(Cards::EMPTY, |all, card| match Cards::new([card]) {
        Some(one) if all.count(card) < table.decks() => Ok(all.plus(one)),
        _ => Err(ParseError::Repeated(card)),
    })
}

fn check_supply(hand: Hand, table: Table) -> Result<Hand, ParseError> {
    let surplus = hand.saturating_sub(table.deck()).ranks().lowest();
    surplus.map_or(Ok(hand), |rank| Err(ParseError::TooMany(rank)))
}
