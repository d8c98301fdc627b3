//! What the bot makes of its moves: the network's logits, amended where it knows more than the network was taught.

use paizhuo_doudizhu::Move;

use super::evaluator::{Evaluator, Scored};
use super::knowledge::{GUESS_SEED, Knowledge};
use super::lost::{make_the_best_of, raises_stake};
use super::proof::Proof;
use super::value::{Value, logit, sign};

/// What one logit is worth beside a position's value.
pub(crate) const LOGIT_VALUE: f32 = 0.005;

/// With an open hand to see, the critic values this many of the network's best moves.
const MOST_VALUED: usize = 8;
/// It averages over this many deals, unless it can place every card.
const GUESSES: u8 = 8;
/// The least by which a move that keeps a forced win leads all that don't.
const PROVEN_LEAD: f32 = 20.0;

/// Scores each of `moves`, in their order, and then a wasteful move if nothing else keeps a forced win.
pub(crate) fn judge(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    moves: &[Move],
) -> Vec<Scored> {
    let mut scored = evaluator.score(knowledge.sight(), moves).to_vec();
    if moves.len() < 2 {
        return scored;
    }
    let knows_all = knowledge.knows_all();
    if knows_all || knowledge.sees_a_hand() {
        let guesses = if knows_all { 1 } else { GUESSES };
        consult_critic(knowledge, evaluator, guesses, &mut scored);
    }
    match knows_all.then(|| Proof::of(knowledge)).flatten() {
        Some(proof) if proof.is_won => keep_the_win(knowledge, proof, &mut scored),
        mut proof => make_the_best_of(knowledge, evaluator, proof.as_mut(), &mut scored),
    }
    scored
}

/// The places of the moves, from the best down.
fn best_first(scored: &[Scored]) -> Vec<usize> {
    let mut order: Vec<_> = (0..scored.len()).collect();
    order.sort_by(|&a, &b| scored[b].logit.total_cmp(&scored[a].logit));
    order
}

/// The player's network has never seen another hand, but the critic sees them all. The two have an equal say in the move,
/// and the chances are the critic's.
fn consult_critic(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    guesses: u8,
    scored: &mut [Scored],
) {
    let mut order = best_first(scored);
    order.truncate(MOST_VALUED);
    let (mut stream, mut scratch) = (knowledge.stream(GUESS_SEED), Vec::new());
    let (rules, weight) = (
        knowledge.view.rules(),
        sign(knowledge.side()) / f32::from(guesses),
    );
    let mut values = vec![Value::default(); order.len()];
    for game in (0..guesses).filter_map(|_| knowledge.playout(&knowledge.guess(&mut stream))) {
        for (value, &index) in values.iter_mut().zip(&order) {
            let (mut after, made) = (game, scored[index].candidate);
            let raised = after.advance(rules, evaluator.stake_weight(), made, &mut scratch);
            *value = value.plus(evaluator.value(&after.position).raised(raised), weight);
        }
    }
    let least = |part: fn(&Value) -> f32| values.iter().map(part).fold(f32::MAX, f32::min);
    let (worst, least_chance) = (least(|value| value.staked), least(|value| value.chance()));
    scored
        .iter_mut()
        .for_each(|scored| scored.win_logit = logit(least_chance));
    for (value, &index) in values.iter().zip(&order) {
        scored[index].logit += (value.staked - worst) / LOGIT_VALUE;
        scored[index].win_logit = logit(value.chance());
    }
    scored.iter_mut().for_each(|scored| scored.logit /= 2.0);
}

/// Puts the moves that win by force before the others and, if the win is sure, those that raise the stake first of all.
fn keep_the_win(knowledge: &Knowledge<'_>, mut proof: Proof, scored: &mut Vec<Scored>) {
    let order = best_first(scored);
    let (favourite, mut is_kept) = (scored[order[0]], false);
    let lead = favourite.logit - scored[order[order.len() - 1]].logit + PROVEN_LEAD;
    for index in order {
        let made = scored[index].candidate;
        if proof.wins_after(made) == Some(true) {
            let gains = proof.is_sure && raises_stake(knowledge.view, made);
            scored[index].logit += if gains { 2.0 * lead } else { lead };
            is_kept = true;
        }
    }
    if !is_kept {
        let mut wasteful = knowledge.wasteful_moves(scored).into_iter();
        let winner = wasteful.find(|&made| proof.wins_after(made) == Some(true));
        scored.extend(winner.map(|candidate| Scored {
            candidate,
            logit: favourite.logit + lead,
            ..favourite
        }));
    }
}
