//! Every op, and the fields that it takes.

use paizhuo_cards::Lang;

use crate::doudizhu::{bidding, open_hands, playing, plays};
use crate::error::Error;
use crate::fields::{Fields, missing};
use crate::reply::Reply;

const EVERY_OP: &[&str] = &["op", "id", "lang"];
const RULES: &[&str] = &["rules", "wild", "without", "consecutive_pairs", "notation"];
const DECISION: &[&str] = &["hand", "seat", "bot", "seed"];
const TURN: &[&str] = &["history", "kitty", "temperature", "budget"];

#[derive(Clone, Copy)]
struct Op {
    name: &'static str,
    fields: &'static [&'static [&'static str]],
    run: fn(&Fields<'_>) -> Result<Reply, Error>,
}

macro_rules! ops {
    ($($name:literal: $run:expr, [$($fields:expr),*];)*) => {
        &[$(Op { name: $name, fields: &[$($fields,)* EVERY_OP], run: $run }),*]
    };
}

const OPS: &[Op] = ops! {
    "classify": plays::classify, [&["cards"], RULES];
    "moves": plays::moves, [&["hand", "beat"], RULES];
    "perft": open_hands::perft, [&["hands", "depth", "budget"], RULES];
    "solve": open_hands::solve, [&["hands", "seat", "beat", "by", "budget"], RULES];
    "act": playing::act, [DECISION, TURN, RULES];
    "bid": bidding::bid, [DECISION, &["bids", "auction"], RULES];
    "call": bidding::call, [DECISION, &["bids"], RULES];
    "rob": bidding::rob, [DECISION, &["bids"], RULES];
    "double": bidding::double, [DECISION, &["doubled"], RULES];
};

pub(crate) fn answer(request: &Fields<'_>, _lang: Lang) -> Result<Reply, Error> {
    let op = request.choice("op", OPS, |op| op.name)?;
    let op = op.ok_or_else(|| missing("op"))?;
    request.allow_only(op.name, op.fields)?;
    let reply = (op.run)(request)?;
    debug_assert_eq!(request.unread().next(), None, "{} ignored it", op.name);
    Ok(reply)
}
