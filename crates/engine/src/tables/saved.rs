//! The ops that name a game: opening a table, new or saved, and checking a deal.

use paizhuo_blackjack::{casino, duel};
use paizhuo_cards::commitment::{self, Commitment};
use paizhuo_cards::host::{Opening, RoundEvent};
use paizhuo_cards::{GameRound, journal};
use serde::Deserialize;

use super::Shared;
use super::games::Hosted;
use super::table::{AnyTable, Table};
use crate::error::{Error, InField, text};
use crate::fields::{Fields, missing, named};
use crate::reply::Reply;

/// The fields that set a new match up.
const SETTINGS: &[&str] = &[
    "rules",
    "without",
    "consecutive_pairs",
    "bomb_quota",
    "seed",
    "chips",
    "stake",
    "limit",
];

type Opened = Result<(Box<dyn AnyTable>, Reply), Error>;

#[derive(Clone, Copy)]
struct Game {
    name: &'static str,
    open: fn(&Fields<'_>, &mut Shared) -> Opened,
    verify: fn(&Fields<'_>) -> Result<Reply, Error>,
}

const fn game<M: Hosted>() -> Game {
    Game {
        name: M::NAME,
        open: open_as::<M>,
        verify: verify_as::<M>,
    }
}

const GAMES: &[Game] = &[
    game::<paizhuo_doudizhu::Match>(),
    game::<paizhuo_ten_half::Match>(),
    game::<duel::Match>(),
    game::<casino::Match>(),
];

pub(super) fn open(request: &Fields<'_>, shared: &mut Shared) -> Opened {
    let game = match request.choice("game", GAMES, |game| game.name)? {
        Some(game) => game,
        None => named(&saved_game_name(request)?, GAMES, |game| game.name).in_field("game")?,
    };
    (game.open)(request, shared)
}

pub(crate) fn verify(request: &Fields<'_>) -> Result<Reply, Error> {
    let game = request.choice("game", GAMES, |game| game.name)?;
    (game.ok_or_else(|| missing("game"))?.verify)(request)
}

/// The game that the request's record or journal says it is of.
fn saved_game_name(request: &Fields<'_>) -> Result<String, Error> {
    #[derive(Deserialize)]
    struct Record {
        game: String,
    }
    if let Some(record) = request.parse::<Record>("record")? {
        return Ok(record.game);
    }
    let journal = request.optional::<String>("journal")?;
    let journal = journal.ok_or_else(|| missing("game"))?;
    let first = Record::deserialize(&mut serde_json::Deserializer::from_str(&journal));
    let name = first.map(|record| record.game);
    name.map_err(|error| Error::untranslated("journal-unreadable", error).in_field("journal"))
}

fn open_as<M: Hosted>(request: &Fields<'_>, shared: &mut Shared) -> Opened {
    let forbid_beside = |saved: &str, names: &[&str]| {
        let why = || text!("`{saved}` says that already", "`{saved}` 里已经有了");
        names.iter().try_for_each(|name| request.forbid(name, why))
    };
    let mut is_torn = None;
    let game = if let Some(record) = request.parse("record")? {
        forbid_beside("record", &[SETTINGS, &["journal"]].concat())?;
        M::from_record(&record).in_field("record")?
    } else if let Some(lines) = request.optional::<String>("journal")? {
        forbid_beside("journal", SETTINGS)?;
        let recovered = journal::read(lines.as_bytes())?;
        is_torn = Some(recovered.is_torn);
        recovered.table
    } else {
        let mut opening = Opening::new();
        opening.chips = request.optional("chips")?;
        opening.stake = request.optional("stake")?;
        opening.limit = request.optional("limit")?;
        M::open(M::read_rules(request)?, &opening, shared.seed(request)?)?
    };
    let table = Table::new(game);
    let mut reply = (table.status().with("game", M::NAME)).with("rules", table.game.rules());
    if let Some(is_torn) = is_torn {
        reply = reply.with("torn", is_torn);
    }
    Ok((Box::new(table), reply))
}

fn verify_as<M: Hosted>(request: &Fields<'_>) -> Result<Reply, Error> {
    let commitment = request.required::<String>("commitment")?;
    let commitment = commitment.parse::<Commitment>().in_field("commitment")?;
    let reveal = request.parse("reveal")?.ok_or_else(|| missing("reveal"))?;
    let events = request.parse::<Vec<RoundEvent<M::Event>>>("events")?;
    let events = events.ok_or_else(|| missing("events"))?;
    let is_whole = |(place, it): (usize, &RoundEvent<_>)| it.number == place;
    if !events.iter().enumerate().all(is_whole) {
        return Err(Error::bad_request(text!(
            "expected one round's events, in order from its first",
            "应为同一局从头开始、按顺序排列的事件"
        )))
        .in_field("events");
    }
    // A client draws the lists of cards, so they are checked too.
    let is_listed = |it: &RoundEvent<_>| it.cards == M::Round::cards_in(&it.event);
    if !events.iter().all(is_listed) {
        return Err(commitment::VerifyError::WrongCards.into());
    }
    let events = events.into_iter().map(|it| it.event);
    commitment::verify::<M>(&M::read_rules(request)?, commitment, &reveal, events)?;
    Ok(Reply::of("verified", true))
}
