//! What the example games and tools share: flags, prompts, pictures of cards, saved files, and the games' one loop.
//!
//! A game implements [`TerminalGame`], opens its [`Files`], and calls [`run`].

mod args;
mod claim;
mod console;
mod failure;
mod files;
mod help;
mod load;
mod picture;
mod progress;
mod prompt;
mod rule_args;
mod save;
mod session;
pub mod style;
pub mod text;

pub use args::{CommonArgs, ConsoleArgs, LangArg, check_seed};
pub use console::{Console, WIDTH, print_line};
pub use failure::{Failure, finish};
pub use files::Files;
pub use help::{one_of, parse_args};
pub use load::{MAX_RECORD_BYTES, Saved, read_saved};
pub use picture::{Picture, draw_cards, inline_cards};
pub use progress::progress_bar;
pub use prompt::{Answer, HAND_OVER, Line, Reply, is_word, read_line};
pub use rule_args::{RuleArgs, preset_of};
pub use save::SaveFile;
pub use session::{TerminalGame, bot_name, bot_seed, run};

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

#[cfg(doctest)]
#[doc = include_str!("../../docs/fair-deals.md")]
struct FairDeals;

#[cfg(doctest)]
#[doc = include_str!("../../docs/typing.md")]
struct Typing;
