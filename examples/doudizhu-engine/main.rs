//! Dou Dizhu's rules and bots for programs in other languages: a JSON request a line in, a JSON reply a line out.

mod protocol;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use paizhuo_examples::{Failure, finish, parse_args};

/// Answers questions about Dou Dizhu: one JSON request a line on standard input, and one JSON
/// reply a line on standard output.
#[derive(Parser)]
#[command(name = "doudizhu-engine", max_term_width = 80, after_help = EXAMPLES)]
struct Args {}

const EXAMPLES: &str = r#"Requests (docs/engine.md has them all):
  {"op":"classify","cards":"334455"}
  {"op":"moves","hand":"3335KK","beat":"QQ"}
  {"op":"perft","hands":["33445B","5566R","778"],"depth":4}
  {"op":"bid","hand":"3456789TJQKAA22BR","bids":[0],"bot":"heuristic"}"#;

fn main() -> ExitCode {
    let Args {} = parse_args();
    finish(match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(error)),
        _ => Ok(()),
    })
}

fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    // Enough to tell that a line is too long, whatever its ending and byte-order mark.
    let most = protocol::MAX_LINE_BYTES as u64 + 8;
    let mut line = Vec::new();
    while input.by_ref().take(most).read_until(b'\n', &mut line)? > 0 {
        if let Some(reply) = protocol::reply(&line) {
            output.write_all((reply + "\n").as_bytes())?;
            output.flush()?;
        }
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
