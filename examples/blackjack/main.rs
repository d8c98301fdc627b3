//! Blackjack in a terminal: the duel, or a casino table with `--rules`.

mod args;
mod casino;
mod casino_screen;
mod duel;
mod duel_screen;
mod table;

use std::process::ExitCode;

use paizhuo_examples::{Failure, finish, load, parse_args};
use serde::Deserialize;

use args::Args;

#[derive(Clone, Copy, Deserialize)]
enum Kind {
    #[serde(rename = "blackjack-duel")]
    Duel,
    #[serde(rename = "blackjack-casino")]
    Casino,
}

/// The part of a record that says which of the two games it holds.
#[derive(Deserialize)]
struct Saved {
    game: Kind,
}

fn run(args: &Args) -> Result<(), Failure> {
    let kind = match args.saved_match() {
        Some(path) => load::<Saved>(path, args.common.lang())?.game,
        None if args.rules.is_some() => Kind::Casino,
        None => Kind::Duel,
    };
    match kind {
        Kind::Duel => duel::run(args),
        Kind::Casino => casino::run(args),
    }
}

fn main() -> ExitCode {
    finish(run(&parse_args()))
}
