//! The player that searches.

mod sampler;
mod search;
#[cfg(test)]
mod tests;
mod trial;

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Move, Phase, View};

use crate::neural::playout::obvious_move;
use crate::{Bot, Neural};

/// [`Neural`] with a search: it guesses the hidden hands from the moves seen, and tries its likeliest moves in each guess.
///
/// It sees only its view. It bids and doubles as [`Neural`] does, and like it leaves wild cards to
/// [`Heuristic`](crate::Heuristic). At four players, it starts to search once no more than 48 cards are unseen.
///
/// ```
/// use paizhuo_cards::{Seat, Seed};
/// use paizhuo_doudizhu::{Game, Move, Rules};
/// use paizhuo_doudizhu_ai::Expert;
///
/// let hands = ["3KK".parse()?, "5".parse()?, "6".parse()?];
/// let view = Game::from_hands(Rules::default(), Seat::new(0), &hands)?.view(Seat::new(0));
///
/// let three = Move::Play(view.readings("3".parse()?)[0]);
/// let review = Expert::new().review(&view, three, Seed::from_u64(1)).unwrap();
/// assert_ne!(review.best(), three);
/// assert!(review.cost() > 0.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expert {
    neural: Neural,
    budget: u32,
}

/// A move beside the one that [`Expert`] would have made, both judged from what the seat could see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    best: Move,
    best_chance: f32,
    chance: f32,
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
}

impl Expert {
    /// The budget unless another is set.
    const DEFAULT_BUDGET: u32 = 600_000;

    /// The bot with the embedded networks and the default budget.
    pub const fn new() -> Self {
        Self {
            neural: Neural::new(),
            budget: Self::DEFAULT_BUDGET,
        }
    }

    /// Sets how much it may think about a move, in runs of a network. It stops within one sampled deal of that, or sooner
    /// if one move stands out. With 0 it makes [`Neural`]'s best move.
    #[must_use]
    pub const fn with_budget(mut self, budget: u32) -> Self {
        self.budget = budget;
        self
    }

    /// Compares `made` with the best move that it finds in the viewer's place.
    ///
    /// Returns `None` unless the move is legal for the viewer now, or if there are wild cards.
    pub fn review(&self, view: &View, made: Move, seed: Seed) -> Option<Review> {
        let (knowledge, mut evaluator) = self.neural.prepare(view)?;
        if !knowledge.moves().contains(&made) {
            return None;
        }
        let runners = search::race(
            &knowledge,
            &mut evaluator,
            Some(made),
            self.budget.into(),
            &mut knowledge.stream(seed),
        );
        let (best, made) = (
            runners.first()?,
            runners.iter().find(|runner| runner.candidate == made)?,
        );
        Some(Review {
            best: best.candidate,
            best_chance: best.win_chance(),
            chance: made.win_chance(),
        })
    }
}

/// Searches with that bot's weights. Its temperature isn't used.
impl From<Neural> for Expert {
    fn from(neural: Neural) -> Self {
        Self {
            neural,
            ..Self::new()
        }
    }
}

impl Default for Expert {
    fn default() -> Self {
        Self::new()
    }
}

impl Bot for Expert {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        let is_to_play = view.phase() == Phase::Playing && view.may_act();
        let Some((knowledge, mut evaluator)) = self.neural.prepare(view).filter(|_| is_to_play)
        else {
            return self.neural.act(view, seed);
        };
        let searched = || {
            let runners = search::race(
                &knowledge,
                &mut evaluator,
                None,
                self.budget.into(),
                &mut knowledge.stream(seed),
            );
            runners.first().map(|winner| winner.candidate)
        };
        obvious_move(view.hand(), &knowledge.moves())
            .or_else(searched)
            .map(Action::from)
    }
}
