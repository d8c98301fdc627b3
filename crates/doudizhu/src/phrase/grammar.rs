//! From words to cards and claims.
//!
//! ```text
//! phrase = part ["(" part ")"]             the second part describes the first
//! part   = group ["with" group]            the name of a kind may stand anywhere in it
//! group  = items | item "to" item
//! item   = [count] cards | rocket
//! ```

use alloc::vec::Vec;
use core::iter;

use paizhuo_cards::{Suit, TypedCard, read_typed};

use super::claim::Claim;
use super::clash;
use super::words::{Name, Token, Word, tokenize};
use crate::notation::{gather, rank_of};
use crate::{Hand, Kind, ParseError, Rank, RankSet, Table};

/// What the text is for. Only in a play is `3-7` a range, since a hand may well be those two cards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Hand,
    Play,
}

/// What some text says, before any rules have been asked.
#[derive(Default)]
pub(crate) struct Said {
    /// Every card.
    pub(crate) cards: Hand,
    /// The cards that were given one by one, some perhaps with suits.
    pub(super) typed: Vec<TypedCard>,
    pub(super) claims: Vec<Claim>,
}

pub(super) fn parse(text: &str, table: Table, purpose: Purpose) -> Result<Said, ParseError> {
    let tokens = tokenize(text)?;
    clash::check(&tokens, table)?;
    let (played, described) = split_description(&tokens);
    let mut parser = Parser {
        table,
        said: Said::default(),
    };
    let (body, kickers) = parser.part(played, purpose)?;
    let mut said = parser.said;
    said.cards = sum(body, kickers.unwrap_or_default())?;
    if kickers.is_some_and(Hand::is_empty) || body.is_empty() && !played.is_empty() {
        return Err(ParseError::Unfinished);
    }

    let mut parser = Parser {
        table,
        said: Said::default(),
    };
    let (body, _) = parser.part(described, Purpose::Play)?;
    said.claims.extend(parser.said.claims);
    if let Some(rank) = body.ranks().lowest() {
        said.claims.push(Claim::Ranks(body.ranks()));
        // A bomb's name leaves its size open.
        if !described.iter().any(|token| name_in(token).is_some()) {
            said.claims.push(Claim::Width(body.count(rank)));
        }
    }
    Ok(said)
}

/// Parts the cards from what follows them in brackets, or as in `34567 straight 3-7`.
fn split_description(mut tokens: &[Token]) -> (&[Token], &[Token]) {
    while let [Token::Word(Word::Aside), rest @ ..] = tokens {
        tokens = rest;
    }
    match tokens {
        [Token::Cards(_), name, Token::Cards(_), ..] if name_in(name).is_some() => {
            tokens.split_at(1)
        }
        _ => split_at(tokens, Word::Aside).unwrap_or((tokens, &[])),
    }
}

fn split_at(tokens: &[Token], word: Word) -> Option<(&[Token], &[Token])> {
    let place = tokens
        .iter()
        .position(|token| *token == Token::Word(word))?;
    Some((&tokens[..place], &tokens[place + 1..]))
}

fn name_in(token: &Token) -> Option<Name> {
    match token {
        Token::Word(Word::Name(name)) => Some(*name),
        _ => None,
    }
}

struct Parser {
    table: Table,
    said: Said,
}

impl Parser {
    /// The body, and the kickers if they are spoken of.
    fn part(
        &mut self,
        tokens: &[Token],
        purpose: Purpose,
    ) -> Result<(Hand, Option<Hand>), ParseError> {
        let (tokens, width) = self.take_names(tokens);
        let (body, kickers) = split_at(&tokens, Word::With)
            .map_or((&tokens[..], None), |(body, kickers)| (body, Some(kickers)));
        let purpose = if width.is_some() {
            Purpose::Play
        } else {
            purpose
        };
        let body = self.body(body, width, purpose)?;
        let kickers = kickers.map(|tokens| self.kickers(tokens)).transpose()?;
        if let Some(kickers) = kickers.filter(|kickers| !kickers.is_empty()) {
            self.said.claims.push(Claim::Parts(body, kickers));
        }
        Ok((body, kickers))
    }

    /// The tokens without the names of kinds, and the width of the body that is named.
    fn take_names(&mut self, tokens: &[Token]) -> (Vec<Token>, Option<u8>) {
        let (mut others, mut width) = (Vec::new(), None);
        for token in tokens {
            let Some(name) = name_in(token) else {
                others.push(token.clone());
                continue;
            };
            self.said.claims.push(Claim::Name(name));
            width = Some(name.kinds[0].width());
            // The 5 of `5-card bomb` is its size, and the 1 of `一个炸弹` says nothing.
            if let Some(&Token::Word(Word::Count(size))) = others.last() {
                others.pop();
                self.said
                    .claims
                    .extend((size > 1).then_some(Claim::Size(size)));
                width = width.map(|width| {
                    if name.kinds[0] == Kind::Bomb {
                        size.max(width)
                    } else {
                        width
                    }
                });
            }
        }
        (others, width)
    }

    /// After the name of a kind each rank of the body need only be given once: `炸弹 8`, `连对 J-K`.
    fn body(
        &mut self,
        tokens: &[Token],
        width: Option<u8>,
        purpose: Purpose,
    ) -> Result<Hand, ParseError> {
        let cards = match tokens {
            [Token::Cards(text)] => match (bare_ends(text), plural(text)) {
                (Some((from, to)), _) if purpose == Purpose::Play => self.range(from, to)?,
                (_, Some(card)) if width.is_some() => hand(&[card])?,
                _ => self.items(tokens, false)?,
            },
            [Token::Word(Word::Plural(rank))] if width.is_some() => Hand::of(*rank, 1),
            [Token::Word(Word::Set(size))] => {
                self.said.claims.push(Claim::Set(*size));
                Hand::EMPTY
            }
            // `3对`, and `33 pair`.
            [Token::Cards(text), Token::Word(Word::Set(size))] => {
                self.counted(*size, true, text, false)?
            }
            [Token::Cards(text), Token::Word(Word::Rocket)]
            | [Token::Word(Word::Rocket), Token::Cards(text)]
                if hand(&read_typed(text)?)? == self.table.rocket() =>
            {
                self.table.rocket()
            }
            _ => match split_at(tokens, Word::To) {
                Some((from, to)) => {
                    let (from, to) = (self.items(from, false)?, self.items(to, false)?);
                    self.range(from, to)?
                }
                None => self.items(tokens, false)?,
            },
        };
        let ranks = cards.ranks();
        let is_run = ranks
            .lowest()
            .is_some_and(|low| ranks == RankSet::run(low, cards.len() as u8));
        Ok(match width {
            Some(width) if is_run && cards.len() == ranks.len() && ranks != RankSet::JOKERS => {
                Hand::of_each(ranks, width)
            }
            _ => cards,
        })
    }

    /// From one rank to another, with as many of each as the ends have.
    fn range(&mut self, from: Hand, to: Hand) -> Result<Hand, ParseError> {
        let ends = from.ranks().lowest().zip(to.ranks().lowest());
        let (first, last) = ends.ok_or(ParseError::Unfinished)?;
        let ranks =
            RankSet::ALL - RankSet::below(first.min(last)) - RankSet::above(first.max(last));
        let width = from.count(first);
        // `A-5` could run up from a low ace, as it does in other games.
        let is_low_ace = first >= Rank::Ace && first > last && ranks.len() > 2;
        if from != Hand::of(first, width)
            || to != Hand::of(last, width)
            || first == last
            || is_low_ace
        {
            return Err(ParseError::BadRange);
        }
        self.said.claims.push(Claim::Ranks(ranks));
        Ok(Hand::of_each(ranks, width))
    }

    fn kickers(&mut self, tokens: &[Token]) -> Result<Hand, ParseError> {
        match tokens {
            [Token::Word(Word::Set(width) | Word::Sets(width))] => {
                self.said.claims.push(Claim::KickerWidth(*width));
                Ok(Hand::EMPTY)
            }
            [Token::Word(Word::Sets(width)), rest @ ..] => {
                self.said.claims.push(Claim::KickerWidth(*width));
                let cards = self.items(rest, true)?;
                let is_each_once = cards.len() == cards.ranks().len();
                Ok(if is_each_once {
                    Hand::of_each(cards.ranks(), *width)
                } else {
                    cards
                })
            }
            _ => self.items(tokens, true),
        }
    }

    fn items(&mut self, mut tokens: &[Token], are_kickers: bool) -> Result<Hand, ParseError> {
        let rocket = self.table.rocket();
        let mut cards = Hand::EMPTY;
        while !tokens.is_empty() {
            let (item, taken) = match tokens {
                [Token::Cards(text), ..] => (self.keep(read_typed(text)?)?, 1),
                [Token::Word(Word::Rocket), ..] => (rocket, 1),
                [
                    Token::Word(word @ (Word::Count(count) | Word::Set(count))),
                    counted,
                    ..,
                ] => {
                    let item = match counted {
                        Token::Cards(text) => {
                            self.counted(*count, matches!(word, Word::Set(_)), text, are_kickers)?
                        }
                        Token::Word(Word::Plural(rank)) => {
                            gather(iter::repeat_n(Ok(*rank), usize::from(*count)))?
                        }
                        Token::Word(Word::Joker) if usize::from(*count) == rocket.len() => rocket,
                        Token::Word(Word::Joker) => return Err(ParseError::WhichJoker),
                        Token::Word(_) => return Err(ParseError::Unfinished),
                    };
                    (item, 2)
                }
                [Token::Word(Word::Joker), ..] => return Err(ParseError::WhichJoker),
                _ => return Err(ParseError::Unfinished),
            };
            (cards, tokens) = (sum(cards, item)?, &tokens[taken..]);
        }
        Ok(cards)
    }

    /// The cards after a count, which either multiplies the first of them (`对3`) or counts them all (`对33`).
    fn counted(
        &mut self,
        count: u8,
        is_set: bool,
        text: &str,
        are_kickers: bool,
    ) -> Result<Hand, ParseError> {
        let all = read_typed(text)?;
        let (first, others) = text.split_once([' ', '+']).unwrap_or((text, ""));
        if all.len() == usize::from(count) && count > 1 {
            let is_one_rank = hand(&all)?.ranks().len() == 1;
            if is_one_rank || is_set || are_kickers {
                // Only wild cards make a set of two ranks.
                let claim = if are_kickers {
                    Claim::KickerWidth(count)
                } else {
                    Claim::Set(count)
                };
                self.said
                    .claims
                    .extend((is_set && !is_one_rank).then_some(claim));
                return self.keep(all);
            }
        }
        // `三个34` could be 3334 or 333444.
        let (card, others) = match (
            plural(first).filter(|_| count > 1),
            read_typed(first).as_deref(),
        ) {
            (None, _) if all.len() == 1 => (all[0], Vec::new()),
            (Some(card), _) | (None, Ok(&[card])) => (card, read_typed(others)?),
            _ => return Err(ParseError::Contradiction),
        };
        if others.iter().any(|&other| rank_of(other) == rank_of(card)) {
            return Err(ParseError::Contradiction);
        }
        self.keep(iter::repeat_n(card, count.into()).chain(others).collect())
    }

    fn keep(&mut self, cards: Vec<TypedCard>) -> Result<Hand, ParseError> {
        self.said.typed.extend(&cards);
        hand(&cards)
    }
}

/// The ends of `3-7`: just two different ranks, without suits, and a hyphen.
fn bare_ends(text: &str) -> Option<(Hand, Hand)> {
    let bare = |text| match read_typed(text).ok()?[..] {
        [card @ (TypedCard::Rank(_, None) | TypedCard::Joker(_))] => hand(&[card]).ok(),
        _ => None,
    };
    let (from, to) = text.split_once('-')?;
    bare(from).zip(bare(to)).filter(|(from, to)| from != to)
}

/// The rank of `3s`, where it is counted, and so is threes and not the three of spades.
fn plural(text: &str) -> Option<TypedCard> {
    match read_typed(text).ok()?[..] {
        [TypedCard::Rank(rank, Some(Suit::Spades))] if text.ends_with(['s', 'S']) => {
            Some(TypedCard::Rank(rank, None))
        }
        _ => None,
    }
}

fn hand(cards: &[TypedCard]) -> Result<Hand, ParseError> {
    gather(cards.iter().map(|&card| Ok(rank_of(card))))
}

fn sum(some: Hand, others: Hand) -> Result<Hand, ParseError> {
    gather(some.iter().chain(others.iter()).map(Ok))
}
