//! The ops that search with every hand known.

use paizhuo_doudizhu::{Hand, Move, Position, Trick};
use paizhuo_doudizhu_ai::solver::Solver;

use super::known::LANDLORD;
use super::question::Question;
use crate::error::{Error, InField, Text, text};
use crate::fields::{Fields, missing};
use crate::reply::Reply;

/// Ten million sequences, with room for the moves on the way to them.
const PERFT_BUDGET: u64 = 50_000_000;

pub(crate) fn perft(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let position = first_lead(&question)?;
    for &hand in position.hands() {
        question.check_cost(hand).in_field("hands")?;
    }
    let budget = request.optional("budget")?.unwrap_or(PERFT_BUDGET);
    let nodes = position.perft(request.required("depth")?, budget);
    let nodes = nodes.ok_or_else(|| {
        let message = text!(
            "that takes more than the budget of {budget} nodes",
            "所需的节点数超过了预算 {budget}"
        );
        Error::new("over-budget", message)
    })?;
    Ok(Reply::of("nodes", nodes))
}

pub(crate) fn solve(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let position = first_lead(&question)?;
    let seat = request.optional("seat")?.unwrap_or(LANDLORD);
    let mut position = position.with_turn(seat, None).in_field("seat")?;
    if let Some(play) = question.beat()? {
        let before = (position.seats().take(seat.index()).last()).or(position.seats().last());
        let by = request.optional("by")?.or(before).unwrap_or(LANDLORD);
        let at_fault = if by == seat || position.hand(by).is_empty() {
            "by"
        } else {
            "beat"
        };
        position = (position.with_turn(seat, Some(Trick { play, seat: by }))).in_field(at_fault)?;
    } else {
        request.forbid("by", || {
            text!("it needs a play in `beat`", "须与 `beat` 中的牌一起给出")
        })?;
    }
    let budget = request.optional("budget")?;
    let budget = budget.unwrap_or(Solver::DEFAULT_BUDGET);
    let winning = Solver::new().winning_moves(&position, budget);
    let winning = winning.map_err(|unknown| Error::new(unknown.code(), Text::of(&unknown)))?;
    let winning = question.write_each_once(winning.into_iter().map(Move::cards));
    Ok(Reply::of("winning", winning))
}

fn first_lead(question: &Question<'_>) -> Result<Position, Error> {
    let hands: Vec<String> = question.fields.required("hands")?;
    let hands = hands.iter().map(|hand| question.read_cards(hand));
    let hands: Vec<Hand> = hands.collect::<Result<_, _>>().in_field("hands")?;
    let mut position = Position::new(question.plays, &hands, LANDLORD)?;
    if let Some(handicap) = question.fields.optional("handicap")? {
        position = position.with_handicap(handicap).in_field("handicap")?;
    }
    let quotas = match question
        .fields
        .by_seat::<Option<u8>>("bombs_left", hands.len())?
    {
        None if question.rules.bomb_quota() => return Err(missing("bombs_left")),
        quotas => quotas.unwrap_or_default(),
    };
    for (seat, quota) in quotas {
        position = quota.map_or(Ok(position), |bombs| position.with_bomb_quota(seat, bombs))?;
    }
    Ok(position)
}
