//! Reading cards the way people type them.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::str::FromStr;

use crate::{Card, Joker, Lang, Localize, Rank, Suit};

/// The longest text that the readers take, in bytes. Eight packs fit in any notation.
pub const MAX_TEXT_LEN: usize = 4096;

/// A card as a person typed it: the suit may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypedCard {
    /// A rank, with its suit if one was given.
    Rank(Rank, Option<Suit>),
    /// A joker.
    Joker(Joker),
}

impl TypedCard {
    /// The one card that this names, unless the suit was left out.
    pub fn card(self) -> Option<Card> {
        Card::try_from(self).ok()
    }

    /// Whether `card` could be the one that was meant.
    pub fn matches(self, card: Card) -> bool {
        match self {
            TypedCard::Rank(rank, None) => card.rank() == Some(rank),
            _ => self.card() == Some(card),
        }
    }
}

impl TryFrom<TypedCard> for Card {
    type Error = ParseCardError;

    fn try_from(typed: TypedCard) -> Result<Card, ParseCardError> {
        match typed {
            TypedCard::Rank(rank, Some(suit)) => Ok(Card::new(rank, suit)),
            TypedCard::Rank(rank, None) => Err(ParseCardError::MissingSuit(rank)),
            TypedCard::Joker(joker) => Ok(Card::joker(joker)),
        }
    }
}

/// Why some text isn't cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ParseCardError {
    /// The text is over [`MAX_TEXT_LEN`] bytes.
    TooLong,
    /// This character is no part of a card.
    Unknown(char),
    /// `X` is a different card in each program that uses it.
    AmbiguousX,
    /// A suit has no rank beside it.
    MissingRank(Suit),
    /// A rank has no suit, where the very card is needed.
    MissingSuit(Rank),
    /// One card was wanted, and the text has this many.
    NotOneCard(usize),
}

impl ParseCardError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLong => "text-too-long",
            Self::Unknown(_) => "unknown-card",
            Self::AmbiguousX => "ambiguous-card",
            Self::MissingRank(_) => "missing-rank",
            Self::MissingSuit(_) => "missing-suit",
            Self::NotOneCard(_) => "not-one-card",
        }
    }
}

impl Localize for ParseCardError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        use Lang::{Chinese, English};
        match (*self, lang) {
            (Self::TooLong, English) => write!(f, "the text is over {MAX_TEXT_LEN} bytes long"),
            (Self::TooLong, Chinese) => write!(f, "文字超过了 {MAX_TEXT_LEN} 字节"),
            (Self::Unknown(c), English) => write!(f, "{c:?} is not a card"),
            (Self::Unknown(c), Chinese) => write!(f, "{c:?} 不是一张牌"),
            (Self::AmbiguousX, English) => f.write_str(
                "X means different cards in different programs: write T for a ten, B for the small joker, R for the big one",
            ),
            (Self::AmbiguousX, Chinese) => f.write_str("X 在各个程序里含义不同：10 请写 T，小王写 B，大王写 R"),
            (Self::MissingRank(suit), English) => write!(f, "the suit {} has no rank beside it", suit.in_lang(lang)),
            (Self::MissingRank(suit), Chinese) => write!(f, "{}缺少点数", suit.in_lang(lang)),
            (Self::MissingSuit(rank), English) => write!(f, "the {} needs a suit", rank.label()),
            (Self::MissingSuit(rank), Chinese) => write!(f, "{} 缺少花色", rank.label()),
            (Self::NotOneCard(count), English) => write!(f, "expected one card, found {count}"),
            (Self::NotOneCard(count), Chinese) => write!(f, "应为一张牌，实为 {count} 张"),
        }
    }
}

/// Reads cards whose suits may be left out, in the order typed.
///
/// | Meant | Typed |
/// | --- | --- |
/// | ranks | `A`, `2` to `9`, `J`, `Q`, `K`; ten is `T`, `10` or `0` |
/// | jokers | `B` `R`, `小王` `大王`, `小鬼` `大鬼` |
/// | suits | `s h c d`, `♠ ♥ ♣ ♦`, `黑桃`, `红桃` `红心`, `梅花` `草花`, `方块` `方片` |
/// | separators, all optional | white space, `,`, `-`, `+`, `、` |
///
/// Letter case, full-width forms and emoji variation selectors make no difference. A suit goes before or after its
/// rank. Where it could go either way it joins the rank that it touches; failing that a Chinese name joins the next
/// rank, and a letter or symbol does as the last suit did, at first joining the rank before it.
///
/// ```
/// use paizhuo_cards::{Joker, Rank, Suit, TypedCard, read_typed};
///
/// assert_eq!(
///     read_typed("10红心Q，大王")?,
///     [
///         TypedCard::Rank(Rank::Ten, None),
///         TypedCard::Rank(Rank::Queen, Some(Suit::Hearts)),
///         TypedCard::Joker(Joker::Big),
///     ]
/// );
/// # Ok::<(), paizhuo_cards::ParseCardError>(())
/// ```
pub fn read_typed(text: &str) -> Result<Vec<TypedCard>, ParseCardError> {
    let tokens = tokenize(text)?;
    let mut cards = Vec::with_capacity(tokens.len());
    let mut leading_suit = None;
    let mut suits_lead = false;
    for (place, token) in tokens.iter().enumerate() {
        match token.symbol {
            Symbol::Rank(rank) => cards.push(TypedCard::Rank(rank, leading_suit.take())),
            Symbol::Joker(joker) => cards.push(TypedCard::Joker(joker)),
            Symbol::Suit(suit) | Symbol::SuitName(suit) => {
                let next = tokens
                    .get(place + 1)
                    .filter(|next| matches!(next.symbol, Symbol::Rank(_)));
                let previous = match cards.last_mut() {
                    Some(TypedCard::Rank(_, slot @ None)) => Some(slot),
                    _ => None,
                };
                suits_lead = match (&previous, next) {
                    (None, None) => return Err(ParseCardError::MissingRank(suit)),
                    (None, Some(_)) => true,
                    (Some(_), None) => false,
                    (Some(_), Some(next)) if token.follows_gap != next.follows_gap => {
                        token.follows_gap
                    }
                    (Some(_), Some(_)) => suits_lead || matches!(token.symbol, Symbol::SuitName(_)),
                };
                match previous {
                    Some(slot) if !suits_lead => *slot = Some(suit),
                    _ => leading_suit = Some(suit),
                }
            }
        }
    }
    Ok(cards)
}

/// Reads cards as [`read_typed`] does, but every rank needs its suit.
///
/// ```
/// use paizhuo_cards::read_cards;
///
/// assert_eq!(read_cards("♠A 10h 小王")?, read_cards("AsThB")?);
/// assert_eq!(read_cards("A").unwrap_err().code(), "missing-suit");
/// # Ok::<(), paizhuo_cards::ParseCardError>(())
/// ```
pub fn read_cards(text: &str) -> Result<Vec<Card>, ParseCardError> {
    read_typed(text)?.into_iter().map(Card::try_from).collect()
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        match read_cards(text)?[..] {
            [card] => Ok(card),
            ref cards => Err(ParseCardError::NotOneCard(cards.len())),
        }
    }
}

#[derive(Clone, Copy)]
enum Symbol {
    Rank(Rank),
    Joker(Joker),
    Suit(Suit),
    SuitName(Suit),
}

struct Token {
    symbol: Symbol,
    follows_gap: bool,
}

fn tokenize(text: &str) -> Result<Vec<Token>, ParseCardError> {
    if text.len() > MAX_TEXT_LEN {
        return Err(ParseCardError::TooLong);
    }
    let mut chars = text.chars().filter(|&c| !is_invisible(c)).peekable();
    let mut tokens = Vec::new();
    let mut follows_gap = false;
    while let Some(typed) = chars.next() {
        let first = fold(typed);
        if first.is_whitespace() || matches!(first, ',' | '-' | '+' | '、' | '､') {
            follows_gap = true;
            continue;
        }
        let symbol = match chars
            .peek()
            .and_then(|&second| two_char_symbol(first, fold(second)))
        {
            Some(symbol) => {
                chars.next();
                symbol
            }
            None if first == 'X' => return Err(ParseCardError::AmbiguousX),
            None => one_char_symbol(first).ok_or(ParseCardError::Unknown(typed))?,
        };
        tokens.push(Token {
            symbol,
            follows_gap,
        });
        follows_gap = false;
    }
    Ok(tokens)
}

/// Variation selectors, and the zero-width space and byte-order mark that pasted text brings along.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{200b}' | '\u{feff}')
}

/// Turns full-width forms into ASCII, and ASCII into upper case.
fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    }
    .to_ascii_uppercase()
}

fn two_char_symbol(first: char, second: char) -> Option<Symbol> {
    Some(match (first, second) {
        ('1', '0') => Symbol::Rank(Rank::Ten),
        ('小', '王' | '鬼') => Symbol::Joker(Joker::Small),
        ('大', '王' | '鬼') => Symbol::Joker(Joker::Big),
        ('黑', '桃') => Symbol::SuitName(Suit::Spades),
        ('红' | '紅', '桃' | '心') => Symbol::SuitName(Suit::Hearts),
        ('梅' | '草', '花') => Symbol::SuitName(Suit::Clubs),
        ('方', '块' | '塊' | '片') => Symbol::SuitName(Suit::Diamonds),
        _ => return None,
    })
}

fn one_char_symbol(c: char) -> Option<Symbol> {
    Some(match c {
        '0' => Symbol::Rank(Rank::Ten),
        'B' => Symbol::Joker(Joker::Small),
        'R' => Symbol::Joker(Joker::Big),
        'S' | '♠' | '♤' => Symbol::Suit(Suit::Spades),
        'H' | '♥' | '♡' | '❤' => Symbol::Suit(Suit::Hearts),
        'C' | '♣' | '♧' => Symbol::Suit(Suit::Clubs),
        'D' | '♦' | '♢' => Symbol::Suit(Suit::Diamonds),
        _ => Symbol::Rank(Rank::ALL.into_iter().find(|rank| rank.letter() == c)?),
    })
}
