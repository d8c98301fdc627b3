//! The endgame solver beside a plain search, on one core: `cargo bench --bench endgames`.
//!
//! Both find every winning lead of the reference endings, each ending from an empty table, and both are checked against the
//! known answers. `-- --solver-only` leaves the plain search out.

mod plain;

use std::collections::BTreeSet;
use std::time::Instant;

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Move, PlayRules, Position, Side};
use paizhuo_doudizhu_ai::solver::Solver;

use plain::PlainSearch;

const ENDINGS: &str = include_str!("../../crates/doudizhu-ai/tests/all/data/endgames.tsv");
const PUZZLE: &str = "RAQQJJT999844 B22AAT886633";

fn hands(text: &str) -> impl Iterator<Item = Hand> {
    text.split_whitespace()
        .map(|hand| hand.parse().expect("a hand"))
}

fn position(text: &str) -> Position {
    let hands = Vec::from_iter(hands(text));
    Position::new(PlayRules::competitive(), &hands, Seat::new(0)).expect("an ending")
}

/// Times `solve`, which gives the winning leads and the nodes that it used, on every ending. Returns the seconds.
fn time_endings(name: &str, mut solve: impl FnMut(&Position) -> (Vec<Move>, u64)) -> f64 {
    let start = Instant::now();
    let mut nodes = 0;
    for row in ENDINGS.lines().skip(1) {
        let (ending, known) = row.split_once('\t').unwrap_or((row, ""));
        let (leads, used) = solve(&position(ending));
        let leads: BTreeSet<_> = leads.into_iter().map(Move::cards).collect();
        assert_eq!(leads, hands(known).collect(), "{name} on {ending}");
        nodes += used;
    }
    let seconds = start.elapsed().as_secs_f64();
    println!("{name:<13} every winning lead: {seconds:6.2} s, {nodes:>9} nodes");
    seconds
}

fn time_puzzle(name: &str, solve: impl FnOnce(&Position) -> Side) {
    let start = Instant::now();
    assert_eq!(solve(&position(PUZZLE)), Side::Landlord);
    println!("{name:<13} verdict on {PUZZLE}: {:.1?}", start.elapsed());
}

fn main() {
    let mut memory = 0;
    let solver = time_endings("solver", |position| {
        let mut solver = Solver::new();
        let leads = solver.winning_moves(position, Solver::DEFAULT_BUDGET);
        memory = memory.max(solver.memory());
        (leads.expect("within the budget"), solver.nodes())
    });
    println!("solver        largest table: {} MB", memory / 1_000_000);
    time_puzzle("solver", |position| {
        let winner = Solver::new().winner(position, Solver::DEFAULT_BUDGET);
        winner.expect("within the budget")
    });
    if std::env::args().any(|argument| argument == "--solver-only") {
        return;
    }

    let plain = time_endings("plain search", |position| {
        let mut search = PlainSearch::default();
        (search.winning_moves(position), search.nodes)
    });
    time_puzzle("plain search", |position| {
        PlainSearch::default().winner(position)
    });
    println!("the solver is {:.1} times as fast", plain / solver);
}
