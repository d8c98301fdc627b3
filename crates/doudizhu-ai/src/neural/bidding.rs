//! A seat's chance of winning, and the bids and doubles that follow from it.

use paizhuo_cards::Stream;
use paizhuo_doudizhu::{Action, Bid, Phase, View};

use super::evaluator::{Evaluator, best_of};
use super::knowledge::Knowledge;
use super::value::sigmoid;

/// How many deals an estimate averages over, when the cards that it depends on are unseen.
const GUESSES: u8 = 24;

// The networks know games without an auction. These are what its news add to the logit of winning.
const PER_PASS: f32 = 0.25;
const PER_RIVAL_POINT: f32 = -0.2;
const PER_DOUBLE: f32 = -0.4;

/// The least chance that is worth a bid. A hand that would win half of its games as landlord wins more as a peasant.
fn chance_needed(bid: Bid) -> f32 {
    match bid {
        Bid::One => 0.46,
        Bid::Two | Bid::Call => 0.51,
        Bid::Three => 0.56,
        _ => 0.6,
    }
}
const CHANCE_TO_DOUBLE: f32 = 0.55;

/// The chance that the viewer's side wins; during the auction, as the landlord.
pub(super) fn win_chance(
    evaluator: &mut Evaluator<'_>,
    knowledge: &Knowledge<'_>,
    stream: &mut Stream,
) -> Option<f32> {
    let mut moves = knowledge.moves();
    let guesses = if moves.is_empty() { GUESSES } else { 1 };
    let mut sum = 0.0;
    for _ in 0..guesses {
        let mut game = knowledge.playout(&knowledge.guess(stream))?;
        // The estimate comes with a move, so play on to the viewer's next decision.
        sum += loop {
            game.skip_to_decision(&mut moves);
            if let Some(winner) = game.position.winner() {
                break f32::from(u8::from(winner == game.position.side(knowledge.seat)));
            }
            let best = best_of(evaluator.score(game.sight(), &moves))?;
            if game.position.turn() == knowledge.seat {
                break best.win_chance();
            }
            game.play(best.candidate);
        };
    }
    let chance = sum / f32::from(guesses);
    Some(match knowledge.view.phase() {
        Phase::Playing => chance,
        _ => sigmoid(libm::logf(chance / (1.0 - chance)) + news(knowledge)),
    })
}

/// What the others' bids and doubles say about the viewer's chance.
fn news(
    &Knowledge {
        view,
        seat,
        landlord,
        ..
    }: &Knowledge<'_>,
) -> f32 {
    let mut logit = if seat == landlord {
        PER_DOUBLE * view.doubled().len() as f32
    } else {
        0.0
    };
    for &(bidder, bid) in view.bids().iter().filter(|(bidder, _)| *bidder != seat) {
        let for_rival = match bid {
            Bid::Pass => PER_PASS,
            Bid::Call | Bid::Rob => 2.0 * PER_RIVAL_POINT,
            _ => f32::from(bid.points()) * PER_RIVAL_POINT,
        };
        logit += match () {
            () if seat == landlord => for_rival,
            // A peasant has one rival, who chose to be.
            () if bidder == landlord => 2.0 * for_rival,
            () => -for_rival,
        };
    }
    logit
}

/// The highest bid, or the double, that the chance is worth.
pub(super) fn decide(view: &View, chance: f32) -> Option<Action> {
    let is_worth = |action: &Action| match *action {
        Action::Bid(bid) => bid != Bid::Pass && chance >= chance_needed(bid),
        Action::Double(doubles) => doubles && chance >= CHANCE_TO_DOUBLE,
        _ => false,
    };
    view.legal_actions()
        .into_iter()
        .rfind(is_worth)
        .or_else(|| view.default_action())
}
