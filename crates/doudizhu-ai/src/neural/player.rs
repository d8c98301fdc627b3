//! The bot.

use std::sync::LazyLock;

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Move, Phase, Table, View};

use super::evaluator::{Evaluator, Scored, best_of};
use super::knowledge::{Knowledge, uniform};
use super::playout::obvious_move;
use super::{Weights, bidding};
use crate::{Bot, Heuristic};

/// A table's own networks, which are unpacked when first used.
pub(super) fn embedded(table: Table) -> &'static Weights {
    static THREE_PLAYER: LazyLock<Weights> =
        LazyLock::new(|| unpack(include_bytes!("../../weights/three-player.weights")));
    static FOUR_PLAYER: LazyLock<Weights> =
        LazyLock::new(|| unpack(include_bytes!("../../weights/four-player.weights")));
    fn unpack(bytes: &[u8]) -> Weights {
        Weights::from_bytes(bytes).expect("the embedded weights are whole")
    }
    if table == Table::FourPlayer {
        &FOUR_PLAYER
    } else {
        &THREE_PLAYER
    }
}

/// Plays by a small network that learned from self-play, and bids from its chance of winning.
///
/// The networks for both tables are embedded. It plays under every preset and option, and leaves games with wild cards to
/// [`Heuristic`].
///
/// ```
/// use paizhuo_cards::{Seat, Seed};
/// use paizhuo_doudizhu::{Auction, Game, Rules};
/// use paizhuo_doudizhu_ai::{Bot, Neural};
///
/// let game = Game::new(Rules::default().with_auction(Auction::None), Seat::new(0), Seed::from_u64(1))?;
/// let (view, seed) = (game.view(Seat::new(0)), Seed::from_u64(2));
///
/// let neural = Neural::new();
/// let best = neural.ranked_moves(&view)[0];
/// assert_eq!(neural.act(&view, seed), Some(best.candidate().into()));
/// println!("{:.0}% to win", 100.0 * neural.win_chance(&view, seed).unwrap());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Neural {
    own_weights: Vec<Weights>,
    temperature: f32,
}

/// A legal move, and how much [`Neural`] likes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedMove {
    candidate: Move,
    share: f32,
}

impl RankedMove {
    /// The move.
    pub const fn candidate(self) -> Move {
        self.candidate
    }

    /// How often the bot makes it at temperature 1. The shares of a decision's moves add up to 1.
    pub const fn share(self) -> f32 {
        self.share
    }
}

impl Neural {
    /// The bot at full strength, with the embedded networks.
    pub const fn new() -> Self {
        Self {
            own_weights: Vec::new(),
            temperature: 0.0,
        }
    }

    /// Uses these weights at their table, instead of the embedded ones.
    #[must_use]
    pub fn with_weights(mut self, weights: Weights) -> Self {
        self.own_weights
            .retain(|own| own.table() != weights.table());
        self.own_weights.push(weights);
        self
    }

    /// Makes it weaker, by drawing its moves at random with a leaning to the better ones.
    ///
    /// At 0 it always makes its best move; at 4 it suits a casual player, and at 10 a beginner. Anything that isn't over 0
    /// counts as 0.
    #[must_use]
    pub const fn with_temperature(mut self, temperature: f32) -> Self {
        self.temperature = temperature;
        self
    }

    /// The viewer's legal moves, best first. There are none unless it is to play, or if there are wild cards.
    pub fn ranked_moves(&self, view: &View) -> Vec<RankedMove> {
        let Some((knowledge, mut evaluator)) = self.prepare(view) else {
            return Vec::new();
        };
        let moves = knowledge.moves();
        if moves.is_empty() {
            return Vec::new();
        }
        let mut ranked: Vec<_> = shares(evaluator.score(knowledge.sight(), &moves), 1.0).collect();
        ranked.sort_by(|a, b| b.share.total_cmp(&a.share));
        ranked
    }

    /// The chance that the viewer's side wins among players like this bot; during the auction, the chance as landlord.
    ///
    /// Unless the viewer is to play, it is an average over deals that `seed` decides. There is none for a spectator, with
    /// wild cards, or once the round is over.
    pub fn win_chance(&self, view: &View, seed: Seed) -> Option<f32> {
        let (knowledge, mut evaluator) = self.prepare(view)?;
        bidding::win_chance(&mut evaluator, &knowledge, &mut knowledge.stream(seed))
    }

    /// What it takes to think about a view, if the networks can.
    pub(crate) fn prepare<'a>(&'a self, view: &'a View) -> Option<(Knowledge<'a>, Evaluator<'a>)> {
        if view.rules().wilds() || view.wild().is_some() || view.to_act().is_empty() {
            return None;
        }
        let table = view.plays().table();
        let weights = self
            .own_weights
            .iter()
            .find(|own| own.table() == table)
            .unwrap_or_else(|| embedded(table));
        Some((Knowledge::of(view)?, Evaluator::new(weights)))
    }

    fn choose(
        &self,
        knowledge: &Knowledge<'_>,
        evaluator: &mut Evaluator<'_>,
        seed: Seed,
    ) -> Option<Move> {
        let moves = knowledge.moves();
        if let Some(obvious) = obvious_move(knowledge.view.hand(), &moves) {
            return Some(obvious);
        }
        let scored = evaluator.score(knowledge.sight(), &moves);
        if self.temperature > 0.0 {
            let mut dart = uniform(&mut knowledge.stream(seed));
            for RankedMove { candidate, share } in shares(scored, self.temperature) {
                dart -= share;
                if dart < 0.0 {
                    return Some(candidate);
                }
            }
        }
        best_of(scored).map(|best| best.candidate)
    }
}

impl Bot for Neural {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        let Some((knowledge, mut evaluator)) = self.prepare(view).filter(|_| view.may_act()) else {
            return Heuristic.act(view, seed);
        };
        match view.phase() {
            Phase::Playing => self
                .choose(&knowledge, &mut evaluator, seed)
                .map(Action::from),
            _ => bidding::decide(view, self.win_chance(view, seed)?),
        }
    }
}

/// The policy at a temperature, in the order of `scored`.
pub(crate) fn shares(scored: &[Scored], temperature: f32) -> impl Iterator<Item = RankedMove> {
    let best = best_of(scored).map_or(0.0, |best| best.logit);
    let odds = move |scored: &Scored| libm::expf((scored.logit - best) / temperature);
    let total: f32 = scored.iter().map(odds).sum();
    scored.iter().map(move |scored| RankedMove {
        candidate: scored.candidate,
        share: odds(scored) / total,
    })
}
