#![doc = include_str!("../README.md")]
//!
//! # Where to go next
//!
//! - [`main`] is the whole program, and [`Options`] the part of it that yours can build on.
//! - [`Console`] prompts and prints, and [`read_match`] opens a saved match, for a tool that is no game.
//! - `docs/add-a-game.md` in the repository builds a game and plays it here.

mod console;
mod failure;
mod flags;
mod load;
mod lock;
pub mod numbers;
mod options;
mod picture;
mod prompt;
mod rules;
mod save;
mod scene;
mod seats;
mod session;
pub mod style;
pub mod text;
mod turn;

use std::process::ExitCode;

use clap::Parser;
use paizhuo_table::Hosted;

pub use console::{Console, WIDTH, print_line};
pub use failure::{Failure, finish};
pub use flags::{ConsoleArgs, LangArg, one_of, parse_args};
pub use load::{MAX_RECORD_BYTES, Saved, check_seed, read_match};
pub use options::Options;
pub use prompt::{Command, Line, is_word, read_line};
pub use rules::RuleFlags;
pub use save::SaveFile;

/// Plays the game `M` as the command line says.
pub fn main<M: Hosted>() -> ExitCode {
    #[derive(Parser)]
    #[command(name = M::NAME, about = flags::both(M::title))]
    struct Args<M: Hosted> {
        #[command(flatten)]
        options: Options<M>,
        #[command(flatten)]
        rules: RuleFlags<M>,
    }

    let Args::<M> { options, rules } = parse_args();
    finish(options.play::<M>(|base| rules.applied_to::<M>(base)))
}
