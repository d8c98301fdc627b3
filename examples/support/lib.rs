//! What the example games and tools share: flags, prompts, pictures of cards and saved files.
//!
//! ```no_run
//! use clap::Parser;
//! use paizhuo_examples::{CommonArgs, Console, Failure, Reply, finish, parse_args, say, tr};
//!
//! #[derive(Parser)]
//! struct Args {
//!     #[command(flatten)]
//!     common: CommonArgs,
//! }
//!
//! fn play(args: &Args) -> Result<(), Failure> {
//!     let console = Console::new(args.common.lang());
//!     console.say_seed(args.common.seed());
//!     let bet = console.ask(&tr!(console.lang(), "Your bet?", "下注多少？"), |reply| match reply {
//!         Reply::Text(text) => text.parse::<u32>().map_err(|_| console.not_understood(text)),
//!         Reply::Help | Reply::Hint => Err(tr!(console.lang(), "Type a number.", "请输入数字。")),
//!     });
//!     if let Some(bet) = bet {
//!         say!(console, "You bet {bet}.", "你下注 {bet}。");
//!     }
//!     Ok(())
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     finish(play(&parse_args()))
//! }
//! ```

mod args;
mod console;
mod failure;
mod help;
mod load;
mod picture;
mod progress;
mod prompt;
mod rule_args;
mod save;
pub mod style;
pub mod text;

pub use args::{CommonArgs, ConsoleArgs, LangArg};
pub use console::{Console, WIDTH, print_line};
pub use failure::{Failure, finish};
pub use help::{one_of, parse_args};
pub use load::{MAX_RECORD_BYTES, load, read_saved};
pub use picture::{Picture, draw_cards, inline_cards};
pub use progress::progress_bar;
pub use prompt::{Reply, is_word};
pub use rule_args::{RuleArgs, preset_of};
pub use save::SaveFile;

/// `format!` with an English and a Chinese template: `tr!(lang, "Round {n}", "第 {n} 局")`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $chinese:literal $(, $($argument:tt)*)?) => {
        match $lang {
            ::paizhuo_cards::Lang::English => format!($english $(, $($argument)*)?),
            ::paizhuo_cards::Lang::Chinese => format!($chinese $(, $($argument)*)?),
        }
    };
}

/// [`Console::say`] with an English and a Chinese template: `say!(console, "Round {n}", "第 {n} 局")`.
#[macro_export]
macro_rules! say {
    ($console:expr, $($templates:tt)*) => {
        $console.say($crate::tr!($console.lang(), $($templates)*))
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../README.zh.md")]
struct ChineseReadme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/saved-games.md")]
struct SavedGames;

#[cfg(doctest)]
#[doc = include_str!("../../docs/servers.md")]
struct Servers;
