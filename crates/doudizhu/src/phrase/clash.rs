//! Letters that other programs use for the jokers, and that would also pass for our suits and jacks.

use alloc::vec::Vec;

use paizhuo_cards::{ParseCardError, Rank, Suit, TypedCard, read_typed};

use super::words::Token;
use crate::{Notation, ParseError, Table};

/// Refuses text that is as likely to be another program's as ours.
pub(super) fn check(tokens: &[Token], table: Table) -> Result<(), ParseError> {
    let stretches = tokens.iter().filter_map(|token| match token {
        Token::Cards(text) => Some(text.as_str()),
        Token::Word(_) => None,
    });
    let text = &stretches.collect::<Vec<_>>().join(" ");
    let cards = match read_typed(text) {
        Ok(cards) => cards,
        Err(ParseCardError::MissingRank(Suit::Diamonds)) if text.contains('D') => {
            return Err(ParseError::Clash(Notation::DouZero));
        }
        Err(error) => return Err(error.into()),
    };
    let suited = (cards.iter()).filter(|card| matches!(card, TypedCard::Rank(_, Some(_))));
    let is_only_suit = suited.count() == 1;
    let words: Vec<&str> = text.split([' ', '-', '+']).collect();
    let has = |wanted: &str| words.iter().any(|word| word.eq_ignore_ascii_case(wanted));
    let is_onestraws = (has("BJ") || has("CJ"))
        && text.contains('-')
        && !text.contains(' ')
        && Notation::Onestraw.read(text, table).is_ok();
    let has_jack_of_clubs = cards.contains(&TypedCard::Rank(Rank::Jack, Some(Suit::Clubs)));
    if is_only_suit && text.contains('D') {
        Err(ParseError::Clash(Notation::DouZero))
    } else if is_onestraws || is_only_suit && has_jack_of_clubs && text.contains("CJ") {
        Err(ParseError::Clash(Notation::Onestraw))
    } else if (has("BJ") || has("RJ")) && words.iter().any(|word| starts_with_suit(word)) {
        Err(ParseError::JokerOrJack)
    } else {
        Ok(())
    }
}

fn starts_with_suit(word: &str) -> bool {
    // A suit's name has two characters.
    let starts = word.char_indices().skip(1).take(2);
    (starts.map(|(end, _)| read_typed(&word[..end])))
        .any(|start| matches!(start, Err(ParseCardError::MissingRank(_))))
}
