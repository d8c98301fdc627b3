//! The loop of a game server, with standard input and output for its network. The other games' loops are the same.

use std::error::Error;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use paizhuo_doudizhu::cards::{Lang, Seat, Seats, Seed};
use paizhuo_doudizhu::{Action, Bid, Match, Rules, View};
use paizhuo_doudizhu_ai::{Bot, Heuristic};
use paizhuo_examples::{Failure, SaveFile, finish, load, parse_args, print_line};
use serde::Deserialize;
use serde_json::json;

const MAX_LINE_BYTES: u64 = 4096;

/// Referees Dou Dizhu over JSON lines: each client is sent its events, and its view when it must act.
#[derive(Parser)]
#[command(name = "doudizhu-server", max_term_width = 80, after_help = REQUESTS)]
struct Args {
    /// Where the match is kept; a restarted server goes on from it
    file: PathBuf,
    /// How many seats, from seat 0, are clients; bots fill the rest
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    clients: u8,
    /// The seed of a new match [default: a secret one]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

const REQUESTS: &str = r#"Requests:
  {"seat":0,"action":{"bid":"three"}}
  {"seat":0,"action":{"play-ranks":{"ranks":"33"}}}
  {"seat":0,"action":"pass"}
  {"seat":0,"action":null}    that seat's time has run out"#;

/// A real server knows the seat from the connection, and never takes a client's word for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    seat: Seat,
    action: Option<Action>,
}

/// A bot of our own: it never lets a deal go unplayed, and leaves the rest to a stock bot.
struct Eager;

impl Bot for Eager {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        let opening = Action::Bid(Bid::One);
        match Heuristic.act(view, seed)? {
            Action::Bid(Bid::Pass) if view.legal_actions().contains(&opening) => Some(opening),
            action => Some(action),
        }
    }
}

fn main() -> ExitCode {
    finish(serve(&parse_args()).map_err(Failure::new))
}

fn serve(args: &Args) -> Result<(), Box<dyn Error>> {
    let mut table = open(&args.file, args.seed)?;
    let (file, clients) = (
        SaveFile::new(&args.file, Lang::English),
        Seats::all(args.clients),
    );
    // A restarted server tells the round again from its start.
    let mut since = 0;
    loop {
        file.write(&table.record())?;
        if let Some(game) = table.round() {
            for seat in clients {
                let events = game.events(seat, since);
                if !events.is_empty() {
                    print_line(json!({"to": seat, "events": events}));
                }
            }
            since = game.view(Seat::new(0)).next_event();
        }
        let Some((game, seat)) = table.round().zip(table.to_act().first()) else {
            table.start_round()?;
            since = 0;
            continue;
        };
        let view = game.view(seat);
        if !clients.contains(seat) {
            let action = Eager.act(&view, Seed::from_u64(table.deals() as u64));
            table.apply(seat, action.ok_or("the bot has no answer")?)?;
            continue;
        }
        print_line(json!({"to": seat, "view": view}));
        let Some(line) = read_line()? else {
            return Ok(());
        };
        if let Err((code, message)) = take_request(&mut table, &line) {
            print_line(json!({"error": {"code": code, "message": message}}));
        }
    }
}

fn open(file: &Path, seed: Option<Seed>) -> Result<Match, Box<dyn Error>> {
    if file.exists() {
        return Ok(Match::from_record(&load(file, Lang::English)?)?);
    }
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(Failure::new)?;
    Ok(Match::new(
        Rules::default(),
        seed.unwrap_or(Seed::from_bytes(secret)),
    )?)
}

/// The library checks the turn, the phase and the cards, and a refusal changes nothing.
fn take_request(table: &mut Match, line: &[u8]) -> Result<(), (&'static str, String)> {
    let Request { seat, action } =
        serde_json::from_slice(line).map_err(|error| ("bad-request", error.to_string()))?;
    let action = action.or_else(|| table.round()?.default_action(seat));
    // A seat with no default action may not act at all, which `apply` will say.
    let applied = table.apply(seat, action.unwrap_or(Action::Pass));
    applied
        .map(drop)
        .map_err(|error| (error.code(), error.to_string()))
}

/// The start of the next line, or `None` at the end of input.
fn read_line() -> io::Result<Option<Vec<u8>>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input)
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}
