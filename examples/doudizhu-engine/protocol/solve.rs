//! The op that solves open hands.

use std::collections::HashSet;

use paizhuo_cards::Seat;
use paizhuo_doudizhu::Position;
use paizhuo_doudizhu_ai::solver::Solver;
use serde_json::{Value, json};

use super::error::Error;
use super::request::Request;

pub(super) fn solve(request: &Request) -> Result<Value, Error> {
    let rules = request.plays()?;
    let position = Position::new(rules, &request.open_hands(rules)?, Seat::new(0))?;
    let budget = request.budget.unwrap_or(Solver::DEFAULT_BUDGET);
    let leads = Solver::new().winning_moves(&position, budget);
    let leads = leads.map_err(|unknown| Error::new(unknown.code(), unknown))?;
    // Cards that win under several readings are listed once, as `moves` lists them.
    let mut listed = HashSet::new();
    let cards = leads.into_iter().map(|lead| lead.cards());
    let winning = cards.filter(|&cards| listed.insert(cards));
    Ok(json!({ "winning": winning.map(|cards| cards.to_string()).collect::<Value>() }))
}
