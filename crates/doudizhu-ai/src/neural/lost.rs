//! The rule for a lost game: don't double the loss, and leave the others the most room to go wrong.
//!
//! The network has little to say there, since against its own kind every move loses alike, and it knows nothing of springs.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Move, Side, View};

use super::evaluator::{Evaluator, Scored, best_of};
use super::knowledge::{GUESS_SEED, Knowledge};
use super::playout::Playout;
use super::proof::Proof;
use crate::holding::Holding;

/// The rule begins under this chance of winning, where no doubling can pay, even beside a sure loss.
const LOST: f32 = 0.25;
/// With no more cards unseen than this, the chance after a bomb is checked in that many deals.
const ENDING_CARDS: usize = 12;
const TRIES: u8 = 16;

// In logits, for a game without hope.
/// What doubling the loss costs a move.
const DOUBLING: f32 = 60.0;
/// What it costs to lead something on which an opponent is likely to go out.
const HASTE: f32 = 40.0;
/// What each card of a lead gains while an opponent needs only one, since a long play is the likeliest to keep the lead.
const LENGTH: f32 = 1.0;
/// What a logit of the chance of winning adds.
const HOPE: f32 = 2.0;
/// What a move gains if every reply to it would throw the game away.
const TRAP: f32 = 40.0;

/// Amends the logits, the more the less hope there is.
pub(super) fn make_the_best_of(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    mut proof: Option<&mut Proof>,
    scored: &mut [Scored],
) {
    let Some(favourite) = best_of(scored) else {
        return;
    };
    let despair = match proof {
        Some(_) => 1.0,
        None => 1.0 - chance(knowledge, evaluator, favourite) / LOST,
    };
    if despair <= 0.0 {
        return;
    }
    // Until nearly all hope has gone, a spring is unlikely, and the logits tell the moves apart better than the chances do.
    let resignation = libm::powf(despair, 8.0);
    let view = knowledge.view;
    let leads = view.trick().is_none();
    let is_urgent = leads && opponents(view).any(|other| view.cards_to_go(other) == 1);
    for scored in scored {
        let made = scored.candidate;
        let doubling = match made {
            Move::Pass if risks_spring(view) => resignation / 2.0,
            _ if raises_stake(view, made) => despair,
            _ => 0.0,
        };
        // A few unknown cards seldom make one play, so they are no reason to break up a chain.
        let is_likely = |exit: Holding| exit.to_go == 1 || exit.is_known();
        let haste = f32::from(leads && exits(view, made).any(is_likely));
        let length = f32::from(is_urgent) * made.cards().len() as f32;
        let trap = proof.as_mut().and_then(|proof| proof.slips_after(made));
        let hope = (scored.win_logit - favourite.win_logit).min(HASTE / HOPE);
        let room = TRAP * trap.unwrap_or(0.0)
            + HOPE * hope * resignation
            + (LENGTH * length - HASTE * haste) * despair;
        // No room makes up for a doubled loss.
        scored.logit += if doubling > 0.0 { room.min(0.0) } else { room } - DOUBLING * doubling;
    }
}

/// The chance of winning after a move. The network trusts a bomb even where counting the cards shows that it can't help.
fn chance(knowledge: &Knowledge<'_>, evaluator: &mut Evaluator<'_>, scored: Scored) -> f32 {
    let (view, mut moves) = (knowledge.view, Vec::new());
    if !raises_stake(view, scored.candidate) || view.unseen().len() > ENDING_CARDS {
        return scored.win_chance();
    }
    let wins = |mut game: Playout| {
        game.play(scored.candidate);
        while game.skip_to_decision(&mut moves).is_none()
            && let Some(next) = evaluator.best(game.sight(), &moves)
        {
            game.play(next);
        }
        game.position.winner() == Some(knowledge.side())
    };
    let mut stream = knowledge.stream(GUESS_SEED);
    let mut guesses = (0..TRIES).filter_map(|_| knowledge.playout(&knowledge.guess(&mut stream)));
    if guesses.any(wins) {
        scored.win_chance()
    } else {
        0.0
    }
}

pub(crate) fn raises_stake(view: &View, made: Move) -> bool {
    (made.play()).is_some_and(|play| view.rules().multiplier(play.reading()) > 1)
}

/// Whether the viewer's side would lose by a spring (春天) if it made no further play.
pub(crate) fn risks_spring(view: &View) -> bool {
    let side = view.seat().and_then(|seat| view.side(seat));
    let is_own_play = |&(seat, made): &_| made != Move::Pass && view.side(seat) == side;
    // The landlord's first lead doesn't save it.
    view.history().filter(is_own_play).count() <= usize::from(side == Some(Side::Landlord))
}

/// Whether an opponent may win at once by beating the move.
pub(crate) fn lets_out(view: &View, made: Move) -> bool {
    exits(view, made).next().is_some()
}

/// What each opponent holds who may.
fn exits(view: &View, made: Move) -> impl Iterator<Item = Holding> {
    opponents(view)
        .filter(move |&other| view.cards_to_go(other) <= made.cards().len())
        .map(|other| Holding::of(view, other))
        .filter(move |holding| made.play().is_some_and(|play| holding.may_follow(play)))
}

fn opponents(view: &View) -> impl Iterator<Item = Seat> {
    let side = view.seat().and_then(|seat| view.side(seat));
    (Seats::all(view.seat_count()).iter()).filter(move |&other| view.side(other) != side)
}
