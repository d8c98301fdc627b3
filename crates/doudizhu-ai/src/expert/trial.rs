//! What a move is worth in one deal of the hidden cards.

use paizhuo_cards::Seats;
use paizhuo_doudizhu::{Move, Position, Rules, Side, View};

use crate::neural::evaluator::Evaluator;
use crate::neural::playout::Playout;
use crate::neural::value::{StakeWeight, Value};

/// Each of the critic's values in a rollout counts this much of the one before. Near 1 the result counts most: its noise
/// averages out over many deals, and the critic's errors don't.
const LAMBDA: f32 = 0.92;
/// The critic knows nothing of springs, so what the table pays rests more on the result.
const PAID_LAMBDA: f32 = 0.97;
/// A rollout stops once the critic is this sure of the result.
const SURE: f32 = 0.97;
const SPRING_FACTOR: f32 = 2.0;

/// How a rollout is valued.
pub(super) struct Scoring<'a> {
    rules: &'a Rules,
    stake_weight: StakeWeight,
    pub(super) lambda: f32,
    /// The view that the rollouts start from, if springs count.
    springs: Option<&'a View>,
}

impl<'a> Scoring<'a> {
    /// By what the networks play for.
    pub(super) fn as_trained(rules: &'a Rules, evaluator: &Evaluator<'_>) -> Self {
        Self {
            rules,
            stake_weight: evaluator.stake_weight(),
            lambda: LAMBDA,
            springs: None,
        }
    }

    /// By what the table pays: all of each bomb's rise, and springs.
    pub(super) fn as_paid(view: &'a View) -> Self {
        Self {
            rules: view.rules(),
            stake_weight: StakeWeight(1.0),
            lambda: PAID_LAMBDA,
            springs: Some(view),
        }
    }

    /// Makes the move, lets the network play on in every seat, each from its own view, and blends the critic's values along
    /// the way.
    pub(super) fn trial(
        &self,
        evaluator: &mut Evaluator<'_>,
        mut game: Playout,
        candidate: Move,
        moves: &mut Vec<Move>,
    ) -> Value {
        let mut raised = game.advance(self.rules, self.stake_weight, candidate, moves);
        let (mut blend, mut weight_left) = (Value::default(), 1.0);
        loop {
            let value = evaluator.value(&game.position).raised(raised);
            let favourite = if value.result > 0.0 {
                Side::Landlord
            } else {
                Side::Peasants
            };
            let may_spring = (self.springs)
                .is_some_and(|view| may_spring(view, candidate, &game.position, favourite));
            if moves.is_empty() && may_spring {
                return blend.plus(value.raised(SPRING_FACTOR), weight_left);
            }
            let is_open = !moves.is_empty() && (value.result.abs() < SURE || may_spring);
            let next = is_open.then(|| evaluator.best(game.sight(), moves));
            let Some(Some(next)) = next else {
                return blend.plus(value, weight_left);
            };
            blend = blend.plus(value, weight_left * (1.0 - self.lambda));
            weight_left *= self.lambda;
            raised *= game.advance(self.rules, self.stake_weight, next, moves);
        }
    }
}

/// Whether a side would win by a spring if the other made no further play, in a position that `made` led to from the view.
fn may_spring(view: &View, made: Move, position: &Position, side: Side) -> bool {
    let others = Seats::all(view.seat_count())
        .iter()
        .filter(|&seat| position.side(seat) != side);
    let played = |seat| view.played(seat).len() + view.hand_size(seat) - position.hand(seat).len();
    let first_lead = view.history().next().map_or(made, |(_, lead)| lead);
    others.map(played).sum::<usize>()
        == if side == Side::Landlord {
            0
        } else {
            first_lead.cards().len()
        }
}
