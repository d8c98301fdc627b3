//! Trains the networks of the neural Dou Dizhu player by self-play. `docs/neural.md` explains the method.

mod checkpoint;
mod curve;
mod duel;
mod game;
mod lane;
mod network;
mod optimiser;
mod revival;
mod run;
mod selfplay;
#[cfg(test)]
mod tests;
mod trainer;

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use paizhuo_cards::Seed;
use paizhuo_doudizhu::Table;

use crate::duel::Contestant;
use crate::run::Run;
use crate::trainer::{Schedule, State};

/// Trains the networks of the neural Dou Dizhu player by self-play.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Decides the first weights and every deal
    #[arg(long, global = true, default_value = "1")]
    seed: Seed,
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
    /// How many duplicate deals two networks play against each other
    #[arg(long, global = true, default_value = "2000")]
    deals: NonZeroU32,
}

#[derive(Subcommand)]
enum Command {
    /// Trains, or goes on from the folder's checkpoint
    Train(Training),
    /// Plays two checkpoints or files of weights against each other, and prints the first one's win rate
    Duel { first: PathBuf, second: PathBuf },
    /// Draws the learning curve of the run in a folder, as an SVG picture
    Curve { folder: PathBuf, picture: PathBuf },
}

#[derive(Args)]
struct Training {
    /// Where the checkpoint and the quantised weights go
    folder: PathBuf,
    /// Which table to train for
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(3..=4))]
    players: u8,
    /// How many games the whole run has
    #[arg(long, default_value = "8000000")]
    games: NonZeroU64,
    /// How many games lie between checkpoints
    #[arg(long, default_value = "250000")]
    checkpoint_every: NonZeroU64,
    /// Starts from this checkpoint or file of weights, of either table, instead of random networks
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006, value_parser = fraction)]
    rate: f32,
    /// The reward for entropy at the start
    #[arg(long, default_value_t = 0.02, value_parser = fraction)]
    entropy: f32,
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=0.5).contains(number))
        .ok_or("give a number from 0 to 0.5")
}

/// Prints a line. A closed pipe is no reason to lose a run.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

fn execute(
    Arguments {
        command,
        seed,
        threads,
        deals,
    }: Arguments,
) -> Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, NonZeroUsize::get))
        .build_global()?;
    match command {
        Command::Train(training) => {
            let table = if training.players == 4 {
                Table::FourPlayer
            } else {
                Table::ThreePlayer
            };
            let start = match training.from {
                Some(path) => State::starting_from(checkpoint::load_networks(&path)?, table, seed),
                None => State::new(table, seed),
            };
            let run = Run {
                folder: training.folder,
                schedule: Schedule {
                    games: training.games.get(),
                    rate: training.rate,
                    entropy: training.entropy,
                },
                checkpoint_every: training.checkpoint_every.get(),
                duel_deals: deals.get(),
            };
            // Inside the pool, so that a single thread hands no work over.
            rayon::scope(|_| run.train(start))
        }
        Command::Duel { first, second } => {
            let score = duel::duel(
                &Contestant::load(&first)?,
                &Contestant::load(&second)?,
                deals.get(),
                seed,
            )?;
            say(&score.to_string());
            Ok(())
        }
        Command::Curve { folder, picture } => checkpoint::write_atomically(
            &picture,
            curve::draw(&folder, deals.get(), seed)?.as_bytes(),
        ),
    }
}

fn main() -> ExitCode {
    let Err(error) = execute(Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
