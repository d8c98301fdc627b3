//! Plays the pinned games of the tables whose weights it has. WebAssembly can't print, so the exit code is all that it says.

use std::process::ExitCode;

use paizhuo_doudizhu_ai::Neural;

#[path = "../../crates/doudizhu-ai/tests/all/pinned.rs"]
mod pinned;

fn main() -> ExitCode {
    let games: Vec<_> = pinned::games()
        .filter(|game| Neural::new().has_network(&game.rules))
        .collect();
    match !games.is_empty() && games.iter().all(|game| game.played() == game.line) {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    }
}
