//! A seat's chance of winning a game that is being played.

use paizhuo_cards::Stream;
use paizhuo_doudizhu::{Move, Rules};

use super::Variant;
use super::evaluator::{Evaluator, best_of};
use super::features::StakeSight;
use super::knowledge::Knowledge;
use super::sampler::Sampler;
use super::value::{logit, sigmoid};

/// How many deals an estimate averages over when another seat is to move, and the runs of a network that go into finding each.
const GUESSES: u8 = 24;
const MIXING: u64 = 400;
/// How much the news from before the first lead counts at first, and at the end, when the play has told much of it again.
const FRESH_NEWS: f32 = 1.1;
const STALE_NEWS: f32 = 0.7;
/// Fitted: at four players the bidder reads twice too much into the bids, perhaps because no seat saves a deal in its training.
const FOUR_PLAYER_TRUST: f32 = 0.5;

/// The scale and the shift that make a logit of winning true. They are fitted to the embedded networks, which learned among
/// seats that explore, and never from a forced pass.
fn correction(rules: &Rules, is_forced: bool) -> (f32, f32) {
    let [chosen, forced] = match Variant::of(rules) {
        Some(Variant::TwoPlayer) => [(1.0, -0.23), (1.02, -0.69)],
        Some(Variant::FourPlayer) => [(0.98, 0.06), (0.9, 0.01)],
        Some(Variant::Wild) => [(0.97, 0.04), (1.07, 0.07)],
        Some(Variant::DoubleWild) => [(1.03, 0.0), (1.0, 0.17)],
        // These doubles tell much that the play tells again.
        _ if rules.independent_doubling() => [(0.8, 0.17), (0.75, -0.12)],
        _ => [(0.93, 0.06), (0.95, -0.03)],
    };
    if is_forced { forced } else { chosen }
}

pub(super) fn win_chance(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    stream: &mut Stream,
) -> Option<f32> {
    // The estimate comes with a move. A forced pass is one too.
    let moves = knowledge.moves();
    let unaware = match moves.is_empty() {
        true => logit(at_next_turn(knowledge, evaluator, stream)?),
        false => best_of(evaluator.score(knowledge.sight(), &moves))?.win_logit,
    };
    let (scale, shift) = correction(knowledge.view.rules(), moves == [Move::Pass]);
    Some(sigmoid(scale * (unaware + news(knowledge)) + shift))
}

/// The mean of the estimates at the viewer's next decision, in deals that explain the moves so far.
fn at_next_turn(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    stream: &mut Stream,
) -> Option<f32> {
    let mut sampler = Sampler::new(knowledge, evaluator, stream);
    let mut moves = Vec::new();
    // Half a win and half a loss beside the guesses, since so few prove nothing.
    let mut sum = 0.5;
    for _ in 0..GUESSES {
        sampler.advance(evaluator, stream, MIXING);
        let mut game = knowledge.playout(&sampler.guess)?;
        sum += loop {
            game.skip_to_decision(&mut moves);
            if let Some(winner) = game.position.winner() {
                break f32::from(u8::from(winner == knowledge.side()));
            }
            let best = best_of(evaluator.score(game.sight(), &moves))?;
            if game.position.turn() == knowledge.seat {
                break best.win_chance();
            }
            game.play(best.candidate);
        };
    }
    Some(sum / f32::from(GUESSES + 1))
}

/// What the bids, the doubles and an open hand add to the logit of winning. The player's network has seen none of them.
fn news(knowledge: &Knowledge<'_>) -> f32 {
    let view = knowledge.view;
    let Some((bidder, sight)) = knowledge.bidder.zip(StakeSight::of(view)) else {
        return 0.0;
    };
    let unseen_at_first = view.plays().table().deck().saturating_sub(sight.hand).len();
    let still_unseen = view.unseen().len() as f32 / unseen_at_first.max(1) as f32;
    let weight = STALE_NEWS + (FRESH_NEWS - STALE_NEWS) * still_unseen;
    let trust = match Variant::of(view.rules()) {
        Some(Variant::FourPlayer) => FOUR_PLAYER_TRUST,
        _ => 1.0,
    };
    trust * weight * (bidder.win_logit(&sight) - bidder.win_logit(&sight.without_news()))
}
