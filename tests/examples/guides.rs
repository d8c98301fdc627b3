//! The commands that the guides show, run as they stand but on fewer rounds and deals.

use crate::harness::{command, run_command};

const RUN: &str = "cargo run --release --example ";

/// A line that runs an example, as its words and its input.
fn example_in(line: &str) -> Option<(Vec<String>, String)> {
    let (echo, line) = line.split_once(" | cargo").map_or(("", line), |(echo, _)| {
        (echo, &line[echo.len() + " | ".len()..])
    });
    let installed = (line.strip_prefix("    ")).filter(|line| line.starts_with("blackjack-odds "));
    let mut words = shlex::split(line.trim_start().strip_prefix(RUN).or(installed)?)?;
    words.retain(|word| word != "--");
    for place in 1..words.len() {
        match words[place - 1].as_str() {
            "--simulate" => words[place] = "1e5".into(),
            "--deals" => words[place] = "4".into(),
            _ => {}
        }
    }
    Some((words, shlex::split(echo)?.pop().unwrap_or_default()))
}

#[track_caller]
fn assert_runs(guide: &str, commands: usize) {
    let examples: Vec<_> = guide.lines().filter_map(example_in).collect();
    assert_eq!(examples.len(), commands);
    for (words, input) in examples {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), command(&words[0]));
        let run = run_command(command.args(&words[1..]).current_dir(&folder), input);
        assert!(!run.success().is_empty(), "{words:?}");
    }
}

#[test]
fn play() {
    assert_runs(include_str!("../../README.md"), 1);
    assert_runs(include_str!("../../docs/terminal.md"), 5);
}

#[test]
fn referee_a_game_and_measure_a_bot() {
    assert_runs(include_str!("../../docs/servers.md"), 1);
    assert_runs(include_str!("../../docs/arena.md"), 1);
}

#[test]
fn study_blackjack() {
    assert_runs(include_str!("../../docs/blackjack-odds.md"), 1);
    assert_runs(include_str!("../../docs/blackjack-counting.md"), 4);
}
