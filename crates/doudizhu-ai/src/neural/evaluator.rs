//! Runs a table's networks on decisions and positions.

use paizhuo_doudizhu::{Move, PlayRules, Position};

use super::Weights;
use super::calibration::Calibration;
use super::features::{CriticFeatures, PlayerFeatures, Rows, Sight};
use super::kernel::Kernel;
use super::playout::obvious_move;
use super::value::{StakeWeight, Value, sigmoid};
use super::weights::Networks;

/// Summing a base takes about as long as this many runs with a patch.
const BASE_WORK: u64 = 2;

/// The logit of a play that ends the game, which the network is never taught.
const CERTAIN: f32 = 1_000.0;

/// What the player's network makes of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scored {
    pub(crate) candidate: Move,
    /// The policy picks a move in proportion to e to this power.
    pub(crate) logit: f32,
    /// The logit of the mover's side winning after it.
    pub(super) win_logit: f32,
}

impl Scored {
    /// The chance that the mover's side wins after it.
    pub(crate) fn win_chance(self) -> f32 {
        sigmoid(self.win_logit)
    }
}

/// A table's networks, with room to work in.
pub struct Evaluator<'a> {
    networks: &'a Networks,
    kernel: Kernel,
    rows: Rows,
    scored: Vec<Scored>,
    work: u64,
}

impl<'a> Evaluator<'a> {
    /// Runs on the fastest instructions that this processor has.
    pub fn new(weights: &'a Weights) -> Self {
        Self::on(Kernel::detect(), weights)
    }

    pub(super) fn on(kernel: Kernel, weights: &'a Weights) -> Self {
        Self {
            networks: &weights.networks,
            kernel,
            rows: Rows::default(),
            scored: Vec::new(),
            work: 0,
        }
    }

    /// Scores each of `moves`, in their order.
    pub(crate) fn score(&mut self, sight: Sight<'_>, moves: &[Move]) -> &[Scored] {
        self.charge_runs(sight.rules, BASE_WORK + moves.len() as u64);
        let player = &self.networks.player;
        let features = PlayerFeatures::new(sight, &mut self.rows);
        let base = player.base(self.kernel, &self.rows);
        self.scored.clear();
        self.scored.reserve(moves.len());
        let obvious =
            obvious_move(sight.cards_to_go(), moves).filter(|&obvious| obvious != Move::Pass);
        for &candidate in moves {
            if Some(candidate) == obvious {
                self.scored.push(Scored {
                    candidate,
                    logit: CERTAIN,
                    win_logit: CERTAIN,
                });
                continue;
            }
            features.describe(candidate, &mut self.rows);
            let [logit, win_logit] = player.outputs(self.kernel, &base, &self.rows);
            self.scored.push(Scored {
                candidate,
                logit,
                win_logit,
            });
        }
        &self.scored
    }

    /// The first of the best of `moves`.
    pub fn best(&mut self, sight: Sight<'_>, moves: &[Move]) -> Option<Move> {
        best_of(self.score(sight, moves)).map(|scored| scored.candidate)
    }

    /// The critic's value of a position that is over, or in which the seat to move has a real decision.
    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(winner) = position.winner() {
            return Value::of_winner(winner);
        }
        self.charge_runs(position.rules(), BASE_WORK + 1);
        let critic = &self.networks.critic;
        let features = CriticFeatures::new(position, &mut self.rows);
        let base = critic.base(self.kernel, &self.rows);
        features.describe(position, &mut self.rows);
        Value::of_outputs(critic.outputs(self.kernel, &base, &self.rows))
    }

    /// How much the networks count the stake.
    pub(crate) fn stake_weight(&self) -> StakeWeight {
        self.networks.stake_weight
    }

    pub(super) fn calibration(&self) -> &Calibration {
        &self.networks.calibration
    }

    /// How much has been done so far, in runs of a network.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Each wild rank adds about as much again to the time for listing and describing moves.
    fn charge_runs(&mut self, rules: PlayRules, runs: u64) {
        self.charge(runs * (1 + rules.wild_ranks().len() as u64));
    }

    /// Counts other work that took as long as that many runs.
    pub(crate) fn charge(&mut self, runs: u64) {
        self.work += runs;
    }
}

pub(crate) fn best_of(scored: &[Scored]) -> Option<Scored> {
    scored
        .iter()
        .copied()
        .reduce(|best, next| if next.logit > best.logit { next } else { best })
}
