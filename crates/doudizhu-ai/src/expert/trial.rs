//! What a move is worth in one deal of the hidden cards.

use paizhuo_doudizhu::{Move, Rules};

use crate::neural::evaluator::Evaluator;
use crate::neural::playout::Playout;
use crate::neural::value::{Value, stake};
use crate::solver::Solver;

/// Each of the critic's values in a playout counts this much of the one before. Near 1 the result counts most: its noise
/// averages out over many deals, and the critic's errors don't.
const LAMBDA: f32 = 0.97;

/// An ending with up to this many cards in all is solved.
const SOLVER_CARDS: usize = 14;
/// How much the verdict counts. More would favour lines that work only with open hands.
const SOLVER_WEIGHT: f32 = 0.15;
const SOLVER_MEMORY: usize = 4 << 20;
const SOLVER_NODES: u64 = 2_000;
/// How many of the solver's nodes take as long as a run of a network.
const NODES_PER_EVALUATION: u64 = 4;

pub(super) struct Trials {
    rules: Rules,
    solver: Solver,
    moves: Vec<Move>,
}

impl Trials {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            solver: Solver::with_memory(SOLVER_MEMORY),
            moves: Vec::new(),
        }
    }

    pub(super) fn value(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        mut game: Playout,
        candidate: Move,
    ) -> Value {
        let raised = self.advance(&mut game, candidate);
        let played = self.play_out(evaluator, game);
        let verdict = self.solve(evaluator, &game).unwrap_or(played);
        // The verdict is about winning alone, so it shifts both parts by what it says about that.
        let shift = verdict.result - played.result;
        played
            .plus(
                Value {
                    result: shift,
                    staked: shift,
                },
                SOLVER_WEIGHT,
            )
            .raised(raised)
    }

    /// Makes a move and those that it forces, and gives the factor by which they raise the stake.
    fn advance(&mut self, game: &mut Playout, made: Move) -> f32 {
        game.play(made);
        stake(&self.rules, made.play()) * stake(&self.rules, game.skip_to_decision(&mut self.moves))
    }

    /// Lets the network play on in every seat, each from its own view, and blends the critic's values along the way.
    fn play_out(&mut self, evaluator: &mut Evaluator<'_>, mut game: Playout) -> Value {
        let (mut blend, mut weight_left, mut raised) = (Value::default(), 1.0, 1.0);
        loop {
            let value = evaluator.value(&game.position).raised(raised);
            let next = (!self.moves.is_empty()).then(|| evaluator.best(game.sight(), &self.moves));
            let Some(Some(next)) = next else {
                return blend.plus(value, weight_left);
            };
            blend = blend.plus(value, weight_left * (1.0 - LAMBDA));
            weight_left *= LAMBDA;
            raised *= self.advance(&mut game, next);
        }
    }

    fn solve(&mut self, evaluator: &mut Evaluator<'_>, game: &Playout) -> Option<Value> {
        if game
            .position
            .hands()
            .iter()
            .map(|hand| hand.len())
            .sum::<usize>()
            > SOLVER_CARDS
        {
            return None;
        }
        let before = self.solver.nodes();
        let winner = self.solver.winner(&game.position, SOLVER_NODES);
        evaluator.charge((self.solver.nodes() - before) / NODES_PER_EVALUATION);
        winner.ok().map(Value::of_winner)
    }
}
