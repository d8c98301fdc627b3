//! Blackjack in a terminal: the duel, or a casino table with `--rules`.

mod args;
mod casino;
mod casino_prompt;
mod duel;
mod table;

use std::process::ExitCode;

use paizhuo_cards::GameMatch;
use paizhuo_examples::{Failure, Files, finish, parse_args, run};

use args::Args;

fn main() -> ExitCode {
    finish(play(&parse_args()))
}

fn play(args: &Args) -> Result<(), Failure> {
    let files = Files::open(&args.common)?;
    let is_casino = match &files.saved {
        Some(saved) => saved.game()? == paizhuo_blackjack::casino::Match::NAME,
        None => args.rules.is_some(),
    };
    match is_casino {
        true => run::<casino::Casino>(args, files),
        false => run::<duel::Duel>(args, files),
    }
}
