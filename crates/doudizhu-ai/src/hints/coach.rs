//! One judge for the hints during a round and the review (复盘) after it.

use paizhuo_cards::{Seat, Seats, Seed};
use paizhuo_doudizhu::{
    Action, Cause, Game, Match, Move, Multiplier, Phase, Position, Rules, Settlement, View,
};

use super::{Advice, NoReview, RoundReview, Slip, hints_from};
use crate::solver::Solver;
use crate::{Bot, Expert, Neural, NoNetwork, Review};

/// A quarter of the expert's own, so that a hint comes while a person waits for it.
const BUDGET: u32 = Expert::DEFAULT_BUDGET / 4;
/// A review of more choices than this shares out the work of so many, so that a long round takes no longer.
const FULLY_JUDGED: usize = 8;
const SEED: Seed = Seed::from_bytes([0; 32]);
/// A hand that never had this chance of winning was hopeless, and so was one that this many nodes prove lost.
const LEAST_HOPE: f32 = 0.1;
const PROOF_NODES: u64 = 300_000;

/// Gives hints, and reviews a round by the same judgement, which is [`Expert`]'s.
///
/// So a review never faults a move that was the first hint, and the better move that it names is the first hint of that
/// turn. It needs no seed: the same view always gets the same advice.
///
/// ```
/// use paizhuo_cards::Seat;
/// use paizhuo_doudizhu::{Game, Move, Rules};
/// use paizhuo_doudizhu_ai::Coach;
///
/// let hands = ["3KK".parse()?, "5".parse()?, "6".parse()?];
/// let view = Game::from_hands(Rules::default(), Seat::new(0), &hands)?.view(Seat::new(0));
///
/// let three = Move::Play(view.readings("3".parse()?)[0]);
/// let slip = Coach::new().judge(&view, three).expect("the 3 lets a peasant out");
/// assert_eq!(Coach::new().hints(&view)[0].action(), slip.better().into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    expert: Expert,
}

impl Coach {
    /// The coach with the embedded networks.
    pub const fn new() -> Self {
        Self {
            expert: Expert::new().with_budget(BUDGET),
        }
    }

    /// The coach, to advise under those rules. Where it lacks a network it would give no hints.
    ///
    /// # Errors
    ///
    /// As for [`Neural::for_rules`].
    pub fn for_rules(self, rules: &Rules) -> Result<Self, NoNetwork> {
        self.expert.for_rules(rules).map(Self::from)
    }

    /// [`hints`](super::hints) that start with the expert's choice. They take as long as that choice does.
    pub fn hints(&self, view: &View) -> Vec<Advice> {
        let Some(choice) = self.expert.act(view, SEED) else {
            return Vec::new();
        };
        // Showing takes no turn, so a move is advised beside it.
        let beside = (choice == Action::Show).then(|| self.expert.best_move(view, SEED));
        hints_from(
            view,
            [choice]
                .into_iter()
                .chain(beside.flatten().map(Action::from)),
        )
    }

    /// What is wrong with a move, if the first hint clearly gains a tenth of the stake over it, as 5% more of a chance of
    /// winning does.
    ///
    /// There is nothing, too, wherever [`Expert::review`] can't judge.
    pub fn judge(&self, view: &View, made: Move) -> Option<Slip> {
        let review = self.compare(view, made, 1.0)?;
        review.is_clear.then(|| Slip::new(view, made, review))?
    }

    /// A move beside the first hint, unless it is that hint.
    fn compare(&self, view: &View, made: Move, share_of_work: f32) -> Option<Review> {
        let best = (self.expert.best_move(view, SEED)).filter(|&best| best != made)?;
        self.expert.compare(view, [best, made], share_of_work, SEED)
    }

    /// Reviews a seat's moves in the match's latest round. It takes a search for each.
    ///
    /// # Errors
    ///
    /// If it has no network for the table, or the seat had no choice to judge.
    pub fn review(&self, series: &Match, seat: Seat) -> Result<RoundReview, NoReview> {
        self.review_while(series, seat, || true)
    }

    /// A [`review`](Self::review) that asks before each move whether it is still wanted.
    ///
    /// # Errors
    ///
    /// Also as soon as `is_wanted` says no.
    pub fn review_while(
        &self,
        series: &Match,
        seat: Seat,
        mut is_wanted: impl FnMut() -> bool,
    ) -> Result<RoundReview, NoReview> {
        let neural = &self.expert.neural;
        (neural.check(&series.rules().without_stakes())).map_err(NoReview::NoNetwork)?;
        let game = series.round().ok_or(NoReview::NothingToJudge)?;
        let choices = choices(series, game, seat);
        if choices.is_empty() {
            return Err(NoReview::NothingToJudge);
        }
        let share_of_work = (FULLY_JUDGED as f32 / choices.len() as f32).min(1.0);
        let (mut compared, mut hope) = (Vec::new(), 0.0_f32);
        for (view, made) in &choices {
            if !is_wanted() {
                return Err(NoReview::Stopped);
            }
            let review = self.compare(view, *made, share_of_work);
            compared.extend(review.map(|review| (view, *made, review)));
            hope = hope.max(neural.win_chance(view, SEED).unwrap_or(1.0));
        }
        // By itself each pass may look harmless, since a later play would still have stopped the spring. So the last one pays.
        let last_pass = compared
            .iter_mut()
            .rfind(|(_, made, _)| *made == Move::Pass);
        if let Some(((.., review), cost)) = last_pass.zip(cost_of_spring(game, seat)) {
            (review.gain, review.is_clear) = (review.gain.max(cost), true);
        }
        let mut slips: Vec<_> = (compared.into_iter())
            .filter(|(.., review)| review.is_clear)
            .filter_map(|(view, made, review)| Slip::new(view, made, review))
            .collect();
        slips.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let has_lost = winner.is_some() && winner != game.view(seat).side(seat);
        let wins_by_force = |start| Solver::new().winner(&start, PROOF_NODES).ok() == winner;
        Ok(RoundReview {
            slips,
            judged: choices.len(),
            is_hopeless: has_lost
                && (hope < LEAST_HOPE || first_lead(game, seat).is_some_and(wins_by_force)),
        })
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

/// Judges by that bot's weights.
impl From<Neural> for Coach {
    fn from(neural: Neural) -> Self {
        Expert::from(neural).with_budget(BUDGET).into()
    }
}

/// Judges by that bot's weights and budget.
impl From<Expert> for Coach {
    fn from(expert: Expert) -> Self {
        Self { expert }
    }
}

/// What a seat saw before each move that it had a choice about in the latest round, and the move.
fn choices(series: &Match, game: &Game, seat: Seat) -> Vec<(View, Move)> {
    let made: Vec<_> = game.view(seat).history().collect();
    let choice = |(view, action): (View, Action)| {
        let &(_, made) = made.get(view.history().len())?;
        let mut moves = 0;
        view.for_each_move(|_| moves += 1);
        (view.phase() == Phase::Playing && action != Action::Show && moves > 1)
            .then_some((view, made))
    };
    series
        .decisions(seat)
        .into_iter()
        .filter_map(choice)
        .collect()
}

/// The points that a spring added to a seat's loss, unless a cap may have taken them off again.
fn cost_of_spring(game: &Game, seat: Seat) -> Option<f32> {
    let outcome = game.outcome()?;
    let score = outcome.score().filter(|score| score.points(seat) < 0)?;
    let is_spring = |it: &Multiplier| matches!(it.cause(), Cause::Spring | Cause::AntiSpring);
    let is_capped = score.settlements().iter().any(Settlement::is_capped);
    (score.multipliers().iter().any(is_spring) && !is_capped)
        .then(|| -score.points(seat) as f32 / 2.0)
}

/// The position in which a game's play began, unless it had a bomb quota.
fn first_lead(game: &Game, viewer: Seat) -> Option<Position> {
    let view = Some(game.view(viewer)).filter(|view| !view.rules().bomb_quota())?;
    let dealt = |seat| game.view(seat).hand().saturating_add(view.played(seat));
    let hands: Vec<_> = Seats::all(view.seat_count()).iter().map(dealt).collect();
    let position = Position::new(view.plays(), &hands, view.landlord()?).ok()?;
    position.with_handicap(view.handicap()).ok()
}
