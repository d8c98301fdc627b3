//! Every op, and the fields that it takes.

use paizhuo_cards::Lang;

use crate::doudizhu::{bidding, open_hands, playing, plays};
use crate::error::Error;
use crate::fields::{Fields, missing};
use crate::reply::Reply;
use crate::tables::{self, TableOp, Tables};

use Run::{AtTable, InWords, OnTables, Stateless};

type Names = &'static [&'static str];

const EVERY_OP: Names = &["op", "id", "lang"];
const RULES: Names = &["rules", "without", "consecutive_pairs"];
const CARDS: Names = &["wild", "notation"];
const POSITION: Names = &["hands", "handicap", "bombs_left", "budget"];
const DECISION: Names = &["hand", "seat", "bot", "seed", "bids", "shown", "bomb_quota"];
const AFTER_AUCTION: Names = &["first", "auction", "kitty"];
const TURN: Names = &["history", "doubles", "temperature", "budget"];
const TABLE: Names = &["table"];
const OPENING: Names = &["game", "seed", "chips", "stake", "limit", "bomb_quota"];
const START: Names = &["first", "seed", "player_seeds", "multiplier", "shown"];
const TABLE_BOT: Names = &["seat", "bot", "seed", "temperature", "budget"];

#[derive(Clone, Copy)]
struct Op {
    name: &'static str,
    fields: &'static [Names],
    run: Run,
}

#[derive(Clone, Copy)]
enum Run {
    Stateless(fn(&Fields<'_>) -> Result<Reply, Error>),
    InWords(fn(&Fields<'_>, Lang) -> Result<Reply, Error>),
    OnTables(fn(&mut Tables, &Fields<'_>) -> Result<Reply, Error>),
    AtTable(TableOp),
}

macro_rules! ops {
    ($($name:literal: $run:expr, [$($fields:expr),*];)*) => {
        &[$(Op { name: $name, fields: &[$($fields,)* EVERY_OP], run: $run }),*]
    };
}

const OPS: &[Op] = ops! {
    "classify": Stateless(plays::classify), [&["cards"], RULES, CARDS];
    "moves": Stateless(plays::moves), [&["hand", "beat"], RULES, CARDS];
    "perft": Stateless(open_hands::perft), [POSITION, &["depth"], RULES, CARDS];
    "solve": Stateless(open_hands::solve), [POSITION, &["seat", "beat", "by"], RULES, CARDS];
    "act": Stateless(playing::act), [DECISION, AFTER_AUCTION, TURN, RULES, CARDS];
    "rank": Stateless(playing::rank), [DECISION, AFTER_AUCTION, TURN, RULES, CARDS];
    "hints": InWords(playing::hints), [DECISION, AFTER_AUCTION, TURN, RULES, CARDS];
    "bid": Stateless(bidding::bid), [DECISION, &["auction"], RULES, CARDS];
    "call": Stateless(bidding::call), [DECISION, RULES, CARDS];
    "rob": Stateless(bidding::rob), [DECISION, RULES, CARDS];
    "double": Stateless(bidding::double), [DECISION, AFTER_AUCTION, &["doubled"], RULES, CARDS];

    "open": OnTables(Tables::open), [TABLE, OPENING, RULES, &["record", "journal"]];
    "close": OnTables(Tables::close), [TABLE];
    "start": AtTable(TableOp::Start), [TABLE, START, &["deal", "deck"]];
    "apply": AtTable(TableOp::Apply), [TABLE, TABLE_BOT, &["action", "text", "timeout"]];
    "forfeit": AtTable(TableOp::Forfeit), [TABLE, &["seat"]];
    "void": AtTable(TableOp::Void), [TABLE];
    "chips": AtTable(TableOp::Chips), [TABLE, &["chips"]];
    "view": AtTable(TableOp::View), [TABLE, &["seat", "round", "since"]];
    "suggest": AtTable(TableOp::Suggest), [TABLE, TABLE_BOT];
    "record": AtTable(TableOp::Record), [TABLE];
    "journal": AtTable(TableOp::Journal), [TABLE];
    "commit": AtTable(TableOp::Commit), [TABLE, &["seed"]];
    "reveal": AtTable(TableOp::Reveal), [TABLE];
    "verify": Stateless(tables::verify), [&["game", "commitment", "reveal", "events"], RULES];
};

pub(crate) fn answer(
    request: &Fields<'_>,
    lang: Lang,
    tables: &mut Tables,
) -> Result<Reply, Error> {
    let op = request.choice("op", OPS, |op| op.name)?;
    let op = op.ok_or_else(|| missing("op"))?;
    request.allow_only(op.name, op.fields)?;
    let reply = match op.run {
        Stateless(run) => run(request),
        InWords(run) => run(request, lang),
        OnTables(run) => run(tables, request),
        AtTable(op) => tables.answer(op, request, lang),
    }?;
    debug_assert_eq!(request.unread().next(), None, "{} ignored it", op.name);
    Ok(reply)
}
