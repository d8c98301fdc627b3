//! The engine on standard input and output.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use paizhuo_engine::Engine;

/// Referees and plays Dou Dizhu, blackjack and Ten and a Half: one JSON request a line on
/// standard input, and one JSON reply a line on standard output.
#[derive(Parser)]
#[command(name = env!("CARGO_BIN_NAME"), version, max_term_width = 80, after_help = EXAMPLES)]
struct Args {}

const EXAMPLES: &str = r#"Requests (docs/engine.md has them all):
  {"op":"classify","cards":"334455"}
  {"op":"moves","hand":"3335KK","beat":"QQ"}
  {"op":"solve","hands":["3455KK","345522"]}
  {"op":"bid","hand":"3456789TJQKAA22BR","bids":[0],"bot":"heuristic"}
  {"op":"open","table":"lobby","game":"ten-half"}"#;

pub(crate) fn main() -> ExitCode {
    let Args {} = Args::parse();
    match engine().and_then(|mut engine| engine.serve(io::stdin().lock(), io::stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(not(target_os = "unknown"))]
fn engine() -> io::Result<Engine> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(Engine::with_secret(
        paizhuo_engine::cards::Seed::from_bytes(secret),
    ))
}

/// Bare WebAssembly has no entropy to draw seeds from.
#[cfg(target_os = "unknown")]
fn engine() -> io::Result<Engine> {
    Ok(Engine::new())
}
