//! The ops that ask about the rules.

use std::collections::HashSet;

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, MoveError, PlayRules, Position, Reading};
use serde_json::{Value, json};

use super::error::Error;
use super::request::{Request, read_cards, read_move, required, write_reading};

/// Ten million sequences, with room for the moves on the way to them.
const PERFT_BUDGET: u64 = 50_000_000;

pub(super) fn classify(request: &Request) -> Result<Value, Error> {
    let rules = request.plays()?;
    let cards = read_cards("cards", required("cards", &request.cards)?, rules)?;
    let plays = rules.classify(cards).into_iter();
    Ok(json!({ "readings": plays.map(|play| write_reading(play, rules)).collect::<Value>() }))
}

pub(super) fn moves(request: &Request) -> Result<Value, Error> {
    let rules = request.plays()?;
    let hand = read_cards("hand", required("hand", &request.hand)?, rules)?;
    let (mut listed, mut moves) = (HashSet::new(), Vec::new());
    rules.for_each_play(hand, to_beat(request, rules)?, |play| {
        if listed.insert(play.cards()) {
            moves.push(Value::from(play.to_string()));
        }
    });
    Ok(json!({ "moves": moves }))
}

pub(super) fn perft(request: &Request) -> Result<Value, Error> {
    let rules = request.plays()?;
    let position = Position::new(rules, &request.open_hands(rules)?, Seat::new(0))?;
    let budget = request.budget.unwrap_or(PERFT_BUDGET);
    match position.perft(*required("depth", &request.depth)?, budget) {
        Some(nodes) => Ok(json!({ "nodes": nodes })),
        None => Err(Error::new(
            "over-budget",
            format_args!("that takes more than the budget of {budget} nodes"),
        )),
    }
}

/// The `beat` field, under its default reading unless it names one.
fn to_beat(request: &Request, rules: PlayRules) -> Result<Option<Reading>, Error> {
    let Some(beat) = &request.beat else {
        return Ok(None);
    };
    match read_move("beat", beat, rules)? {
        (Hand::EMPTY, _) => Ok(None),
        (cards, named) => match named.or_else(|| rules.classify(cards).first().copied()) {
            Some(play) => Ok(Some(play.reading())),
            None => Err(Error::from(MoveError::NotAPlay(cards)).in_field("beat")),
        },
    }
}
