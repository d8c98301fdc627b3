//! One move beside another, by the chance of winning and by the points that the table pays.

use paizhuo_cards::Stream;
use paizhuo_doudizhu::{Move, View};

use super::runner::Runner;
use super::search::run;
use super::trial::Scoring;
use crate::neural::evaluator::Evaluator;
use crate::neural::knowledge::Knowledge;
use crate::neural::proof::Proof;
use crate::neural::value::{StakeWeight, Value};

/// A gain is clear if it is this share of the stake, as 5% of the chance of winning is, and that many standard errors.
const LEAST_GAIN: f32 = 0.1;
const STANDARD_ERRORS: f32 = 2.0;

/// A move beside the one that [`Expert`](crate::Expert) would have made, both judged from what the seat could see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    best: Move,
    best_chance: f32,
    chance: f32,
    pub(crate) gain: f32,
    /// Whether the gain is worth telling, and more than the luck of the samples.
    pub(crate) is_clear: bool,
    /// Whether the best move is proved to win by force, and the other not to.
    pub(crate) loses_forced_win: bool,
}

impl Review {
    /// The expert's move, which may be the one reviewed.
    pub const fn best(self) -> Move {
        self.best
    }

    /// The chance of winning after the expert's move.
    pub const fn best_chance(self) -> f32 {
        self.best_chance
    }

    /// The chance of winning after the move reviewed.
    pub const fn chance(self) -> f32 {
        self.chance
    }

    /// How much of the chance of winning the move gave away, from 0 to 1.
    pub fn cost(self) -> f32 {
        (self.best_chance - self.chance).max(0.0)
    }

    /// How many points more the seat can expect from the expert's move, with bombs and springs counted.
    pub const fn gain(self) -> f32 {
        self.gain
    }

    pub(super) fn of(
        knowledge: &Knowledge<'_>,
        evaluator: &mut Evaluator<'_>,
        moves: [Move; 2],
        budget: u64,
        stream: &mut Stream,
    ) -> Self {
        let (view, mut proof) = (knowledge.view, Proof::of(knowledge));
        let is_sure = proof.as_ref().is_some_and(|proof| proof.is_sure);
        let mut scoring = Scoring::as_paid(view);
        if knowledge.knows_all() {
            // One deal has one rollout, whose luck nothing averages out. It shows a proved game's stake, but not who wins.
            scoring.lambda = is_sure.into();
        }
        let mut runners = Vec::from(moves.map(|made| Runner::new(made, 0.0)));
        run(
            knowledge,
            evaluator,
            &scoring,
            &mut runners,
            budget,
            stream,
            |_| true,
        );

        let verdicts = moves.map(|made| proof.as_mut()?.wins_after(made));
        let [best, made] = [0, 1].map(|index| {
            let verdict = verdicts[index].filter(|_| is_sure);
            let value = runners[index].mean();
            verdict.map_or(value, |wins| settled(view, moves[index], value, wins))
        });
        let (stake, most_rise) = stake(knowledge);
        let paid = |value: Value| value.staked.clamp(-most_rise, most_rise);
        let (lead, (_, error)) = (paid(best) - paid(made), runners[0].lead_over(&runners[1]));
        let chance = |value: Value| ((1.0 + value.result) / 2.0).clamp(0.0, 1.0);
        Self {
            best: moves[0],
            best_chance: chance(best),
            chance: chance(made),
            gain: stake * lead.max(0.0),
            is_clear: lead >= LEAST_GAIN.max(STANDARD_ERRORS * error),
            loses_forced_win: verdicts == [Some(true), Some(false)],
        }
    }
}

/// The value of a move whose result is proved, given that of its rollout.
fn settled(view: &View, made: Move, rollout: Value, wins: bool) -> Value {
    let result = if wins { 1.0 } else { -1.0 };
    let least_rise = StakeWeight(1.0).of(view.rules(), made.play());
    Value {
        result,
        staked: result * (result * rollout.staked).max(least_rise),
    }
}

/// The points that the viewer now stands to win or lose, and the most that a cap lets them be multiplied by.
fn stake(knowledge: &Knowledge<'_>) -> (f32, f32) {
    let view = knowledge.view;
    let most_rise = view.rules().cap().map_or(f32::MAX, |cap| {
        (cap as f32 / view.multiplier() as f32).max(1.0)
    });
    (
        f32::from(view.base()) * view.multiplier_of(knowledge.seat) as f32,
        most_rise,
    )
}
