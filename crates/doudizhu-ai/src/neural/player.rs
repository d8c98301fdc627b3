//! The bot.

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Auction, Move, Phase, Rules, View};

use super::evaluator::{Evaluator, Scored, best_of};
use super::judgement::judge;
use super::knowledge::{Knowledge, uniform};
use super::playout::obvious_move;
use super::{Variant, Weights, chance, embedded};
use crate::{Bot, Level, NoNetwork};

/// Plays, bids and doubles by small networks that learned from self-play.
///
/// Each table's networks are embedded behind a feature, and `neural` turns them all on. It plays under every preset and option.
/// Seat it with [`for_rules`](Self::for_rules), which refuses a table whose networks it lacks: there it would take no action.
///
/// ```
/// use paizhuo_cards::{Seat, Seed};
/// use paizhuo_doudizhu::{Auction, Game, Rules};
/// use paizhuo_doudizhu_ai::{Bot, Neural};
///
/// let rules = Rules::default().with_auction(Auction::None);
/// let game = Game::new(rules, Seat::new(0), Seed::from_u64(1))?;
/// let (view, seed) = (game.view(Seat::new(0)), Seed::from_u64(2));
///
/// let neural = Neural::new().for_rules(&rules)?;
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
            .retain(|own| own.variant != weights.variant);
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

    /// Sets the temperature to that of a level.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        self.with_temperature(level.temperature())
    }

    /// The bot, to be seated under those rules.
    ///
    /// # Errors
    ///
    /// If it has no weights for their table, or no bidder where they have bids, doubles or open hands.
    pub fn for_rules(self, rules: &Rules) -> Result<Self, NoNetwork> {
        self.check(rules).map(|()| self)
    }

    /// Whether it [can be seated](Self::for_rules) under those rules.
    pub fn has_network(&self, rules: &Rules) -> bool {
        self.check(rules).is_ok()
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), NoNetwork> {
        let variant = Variant::of(rules);
        let own = self.own_weights.iter().find(|own| own.variant == variant);
        let needs_bidder = rules.auction() != Auction::None
            || rules.doubling()
            || rules.independent_doubling()
            || rules.open_hands();
        match embedded::has(variant) || own.is_some_and(|own| own.bidder.is_some() || !needs_bidder)
        {
            true => Ok(()),
            false => Err(NoNetwork {
                feature: variant.name(),
                is_bidder: own.is_some(),
            }),
        }
    }

    /// The viewer's legal moves, best first. There are none unless it is to play.
    ///
    /// Plays that spend wild cards to no purpose come last, with a share of 0.
    pub fn ranked_moves(&self, view: &View) -> Vec<RankedMove> {
        let Some((knowledge, mut evaluator)) = self.prepare(view) else {
            return Vec::new();
        };
        let moves = knowledge.moves();
        if moves.is_empty() {
            return Vec::new();
        }
        let mut scored = judge(&knowledge, &mut evaluator, &moves);
        scored.sort_by(|a, b| b.logit.total_cmp(&a.logit));
        let unscored = |candidate| RankedMove {
            candidate,
            share: 0.0,
        };
        let wasteful = knowledge.wasteful_moves(&scored).into_iter().map(unscored);
        shares(&scored, 1.0).chain(wasteful).collect()
    }

    /// The chance that the viewer's side wins among players like this bot; during the auction, the chance as landlord.
    ///
    /// While another seat is to play, it is an average over deals that `seed` decides. There
    /// is none for a spectator, or once the round is over.
    pub fn win_chance(&self, view: &View, seed: Seed) -> Option<f32> {
        let (knowledge, mut evaluator) = self.prepare(view)?;
        match view.phase() {
            Phase::Playing => {
                chance::win_chance(&knowledge, &mut evaluator, &mut knowledge.stream(seed))
            }
            _ => knowledge.bidder?.win_chance(&knowledge, &mut evaluator),
        }
    }

    /// What it takes to think about a view, if the networks can.
    pub(crate) fn prepare<'a>(&'a self, view: &'a View) -> Option<(Knowledge<'a>, Evaluator<'a>)> {
        view.to_act().first()?;
        let variant = Variant::of(view.rules());
        let own = self.own_weights.iter().find(|own| own.variant == variant);
        let weights = own.or_else(|| embedded::weights(variant))?;
        let mut knowledge = Knowledge::of(view)?;
        knowledge.bidder =
            (weights.bidder.as_deref()).or_else(|| embedded::weights(variant)?.bidder.as_deref());
        Some((knowledge, Evaluator::new(weights)))
    }

    fn choose(
        &self,
        knowledge: &Knowledge<'_>,
        evaluator: &mut Evaluator<'_>,
        seed: Seed,
    ) -> Option<Move> {
        let moves = knowledge.moves();
        moves.first()?;
        if let Some(obvious) = obvious_move(knowledge.view.cards_to_go(knowledge.seat), &moves) {
            return Some(obvious);
        }
        let scored = &judge(knowledge, evaluator, &moves);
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

impl Bot<View> for Neural {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        let (knowledge, mut evaluator) = self.prepare(view).filter(|_| view.may_act())?;
        (knowledge.stake_action(&mut evaluator)).or_else(|| {
            self.choose(&knowledge, &mut evaluator, seed)
                .map(Action::from)
        })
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
