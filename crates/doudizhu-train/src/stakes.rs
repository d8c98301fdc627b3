//! Self-play of all that comes before the first lead: bids, robs, doubles and showing.
//!
//! At each decision every choice is followed to the first lead, and an [`Appraiser`] says what the game is worth from there.
//! So one decision gives a policy gradient, in points, for all of its choices.

use indicatif::ProgressBar;
use paizhuo_cards::{Seat, Seed, Stream};
use paizhuo_doudizhu::{Action, Auction, Game, Phase, Position, Rules, Side, View};
use paizhuo_doudizhu_ai::training::{
    Calibration, Rows, StakeSight, Variant, quantise_bidder, sigmoid, stake_choices, uniform,
};
use paizhuo_doudizhu_ai::{Neural, Weights, WeightsError};

use crate::appraiser::Appraiser;
use crate::calibrate;
use crate::game::with_any_handicap;
use crate::habit::Habit;
use crate::network::{Gradient, NO_SUMS, Network, Pass};
use crate::optimiser::Optimiser;
use crate::recipe::DECAY;
use crate::trainer::{BATCH, Schedule};

/// One game in this many is played to its end, for the appraiser to learn from.
const PLAYED_INTERVAL: u64 = 32;
/// The weight of the estimate of winning, beside the choice.
const ESTIMATE_WEIGHT: f32 = 2.0;
/// Keeps logits near zero, where nothing else would hold them.
const LOGIT_PENALTY: f32 = 1e-3;

/// Trains a bidder for the table that `weights` play at, and gives its file.
pub(crate) fn train(
    weights: &Weights,
    from: Option<Network>,
    schedule: Schedule,
    seed: Seed,
    bar: &ProgressBar,
) -> Result<Vec<u8>, WeightsError> {
    let variant = Variant::of_weights(weights);
    let network = from.unwrap_or_else(|| Network::random(StakeSight::SHAPE, &mut seed.stream(0)));
    let mut optimiser = Optimiser::new(&network);
    let mut learner = Learner {
        gradient: Gradient::new(&network),
        network,
        appraiser: Appraiser::new(weights),
        stream: seed.stream(1),
        habits: [None; 4],
    };
    for step in 0..schedule.games.div_ceil(BATCH) {
        let (rate, entropy) = schedule.at(step, BATCH);
        for number in step * BATCH..(step + 1) * BATCH {
            let (rules, seed) = (any_rules(variant, &mut learner.stream), seed.derive(number));
            learner.habits = [(); 4].map(|()| Habit::draw(&mut learner.stream));
            let game = learner.play(start(rules, seed), entropy);
            learner.learn_without_news(&start(rules.without_stakes(), seed));
            if number.is_multiple_of(PLAYED_INTERVAL) {
                learner.appraiser.learn_from(game);
            }
        }
        optimiser.step(
            &mut learner.network,
            &mut learner.gradient,
            step,
            rate,
            DECAY,
        );
        bar.inc(BATCH);
    }
    let file = |calibration| quantise_bidder(variant, &learner.network.weights(), calibration);
    let bot = Neural::new().with_weights(weights.clone().with_bidder(&file(Calibration::NONE))?);
    let rules = |seed: Seed| usual_rules(variant, &mut seed.stream(0));
    let mut samples = calibrate::samples(&bot, schedule.games, seed.derive(u64::MAX), rules);
    samples.retain(|(evidence, _)| evidence.news.is_some());
    Ok(file(calibrate::fit(&samples)))
}

fn start(rules: Rules, seed: Seed) -> Game {
    Game::new(rules, Seat::new(0), seed).expect("the rules have been checked")
}

/// A variant's rules as people mostly play them: plain, or with the stakes of the preset `phone`.
fn usual_rules(variant: Variant, stream: &mut Stream) -> Rules {
    let with_stakes = (variant.rules().with_auction(Auction::CallAndRob))
        .with_independent_doubling(true)
        .with_super_doubles(true)
        .with_open_hands(true)
        .with_kitty_bonuses(variant == Variant::ThreePlayer);
    Some(with_stakes)
        .filter(|rules| stream.below(2) == 0 && rules.check().is_ok())
        .unwrap_or(variant.rules())
}

/// A variant's rules, with random options for the stake.
fn any_rules(variant: Variant, stream: &mut Stream) -> Rules {
    use Auction::{CallAndRob, OpenPoints, Points};
    const AUCTIONS: [Auction; 8] = [
        Points,
        Points,
        Points,
        CallAndRob,
        CallAndRob,
        CallAndRob,
        OpenPoints,
        Auction::None,
    ];
    let auction = AUCTIONS[stream.below(AUCTIONS.len() as u32) as usize];
    let options: [(u32, &dyn Fn(Rules) -> Rules); 9] = [
        (1, &|rules| rules.with_auction(auction)),
        (4, &|rules| rules.with_independent_doubling(true)),
        (2, &|rules| {
            rules.with_super_doubles(rules.independent_doubling())
        }),
        (4, &|rules| {
            rules.with_doubling(!rules.independent_doubling())
        }),
        (4, &|rules| rules.with_open_hands(true)),
        (5, &|rules| rules.with_kitty_bonuses(true)),
        (4, &|rules| rules.with_adding_robs(true)),
        (3, &|rules| rules.with_extra_handicap(true)),
        (16, &|rules| rules.with_no_shuffle(Some(Rules::USUAL_SWAPS))),
    ];
    options
        .into_iter()
        .fold(variant.rules(), |rules, (one_in, with_option)| {
            let changed = Some(with_option(rules)).filter(|_| stream.below(one_in) == 0);
            changed
                .filter(|rules| rules.check().is_ok())
                .unwrap_or(rules)
        })
}

/// A game before its first lead.
#[derive(Clone)]
struct Opening {
    game: Game,
    /// Whether the landlord has chosen not to show its hand, which the game takes no note of.
    stays_closed: bool,
}

impl Opening {
    /// The view of the seat that has the next say in the stake.
    fn next_view(&self) -> Option<View> {
        let view = self.game.view(self.game.to_act().first()?);
        (view.phase() != Phase::Playing || view.may_show() && !self.stays_closed).then_some(view)
    }

    fn after(mut self, seat: Seat, choice: Option<Action>) -> Self {
        match choice {
            Some(action) => drop(self.game.apply(seat, action).expect("the choice is legal")),
            None => self.stays_closed = true,
        }
        self
    }
}

/// A choice, as the network saw it.
#[derive(Default)]
struct Scored {
    choice: Option<Action>,
    patch: Rows,
    pass: Pass,
    log_chance: f32,
}

impl Scored {
    fn chance(&self) -> f32 {
        libm::expf(self.log_chance)
    }
}

struct Learner<'a> {
    network: Network,
    gradient: Gradient,
    appraiser: Appraiser<'a>,
    stream: Stream,
    /// By seat, in the present game.
    habits: [Option<Habit>; 4],
}

impl Learner<'_> {
    /// Plays up to the first lead, and learns from each decision on the way.
    fn play(&mut self, game: Game, entropy: f32) -> Game {
        let mut opening = Opening {
            game,
            stays_closed: false,
        };
        while let Some(view) = opening.next_view() {
            let sight = StakeSight::of(&view).expect("a seat has the view");
            if let Some(bid) = self.habitual_bid(&view, &sight) {
                opening = opening.after(sight.seat, Some(bid));
                continue;
            }
            let (base, scored) = self.score(&sight, &stake_choices(&view));
            let games: Vec<_> = (scored.iter())
                .map(|scored| self.finish(opening.clone().after(sight.seat, scored.choice)))
                .collect();
            // In units of the stake so far, so that no decision outweighs the others.
            let unit = f32::from(view.base().max(1)) * view.multiplier() as f32;
            let worth = |(scored, game): (&Scored, &Game)| {
                self.appraiser.points(game, sight.seat) / unit - entropy * scored.log_chance
            };
            let worths: Vec<_> = scored.iter().zip(&games).map(worth).collect();
            self.learn_choice(&base, &scored, &worths);

            // In the auction, the estimate is of the games in which the highest bid makes the seat the landlord.
            let sequel = match sight.landlord {
                Some(_) => games.first(),
                None => games
                    .last()
                    .filter(|game| game.landlord() == Some(sight.seat)),
            };
            if let Some(position) = sequel.and_then(Game::position) {
                self.learn_estimate(&sight, position);
            }
            opening = opening.after(sight.seat, self.draw(&scored));
        }
        if let Some(position) = opening.game.position() {
            let view = self.any_view(&opening.game);
            self.learn_estimate(
                &StakeSight::of(&view).expect("a seat has the view"),
                position,
            );
        }
        opening.game
    }

    /// Learns the chance in a game that had no auction, against which the player measures what one has given away.
    fn learn_without_news(&mut self, game: &Game) {
        let position = *game.position().expect("it starts at the first lead");
        let position = with_any_handicap(position, &mut self.stream);
        let view = self.any_view(game);
        let sight = StakeSight {
            handicap: position.handicap(),
            ..StakeSight::of(&view).expect("a seat has the view")
        };
        self.learn_estimate(&sight, &position);
    }

    fn any_view(&mut self, game: &Game) -> View {
        let seats = game.rules().table().seat_count();
        game.view(Seat::new(self.stream.below(seats.into()) as u8))
    }

    /// Plays up to the first lead.
    fn finish(&mut self, mut opening: Opening) -> Game {
        while let Some(view) = opening.next_view() {
            let sight = StakeSight::of(&view).expect("a seat has the view");
            let choice = self.habitual_bid(&view, &sight).or_else(|| {
                let (_, scored) = self.score(&sight, &stake_choices(&view));
                self.draw(&scored)
            });
            opening = opening.after(sight.seat, choice);
        }
        opening.game
    }

    /// The bid of a seat that has a habit.
    fn habitual_bid(&self, view: &View, sight: &StakeSight<'_>) -> Option<Action> {
        let habit = self.habits[sight.seat.index()].filter(|_| view.phase() == Phase::Auction)?;
        let (_, scored) = self.score(sight, &[None]);
        habit.bid(view, sigmoid(scored[0].pass.outputs[1]))
    }

    /// A decision's base, and its choices.
    fn score(&self, sight: &StakeSight<'_>, choices: &[Option<Action>]) -> (Rows, Vec<Scored>) {
        let mut base = Rows::default();
        sight.describe(&mut base);
        let sums = self.network.base(&base);
        let score = |&choice| {
            let mut scored = Scored {
                choice,
                ..Scored::default()
            };
            StakeSight::describe_choice(choice, &mut scored.patch);
            self.network.forward(&sums, &scored.patch, &mut scored.pass);
            scored
        };
        let mut scored: Vec<_> = choices.iter().map(score).collect();
        let logits = || scored.iter().map(|scored| scored.pass.outputs[0]);
        let best = logits().fold(f32::MIN, f32::max);
        let log_total = best + libm::logf(logits().map(|logit| libm::expf(logit - best)).sum());
        for scored in &mut scored {
            scored.log_chance = scored.pass.outputs[0] - log_total;
        }
        (base, scored)
    }

    fn draw(&mut self, scored: &[Scored]) -> Option<Action> {
        let mut dart = uniform(&mut self.stream);
        let hit = scored.iter().find(|scored| {
            dart -= scored.chance();
            dart < 0.0
        });
        hit.unwrap_or(&scored[0]).choice
    }

    fn learn_choice(&mut self, base: &Rows, scored: &[Scored], worths: &[f32]) {
        let choices = || scored.iter().zip(worths);
        let mean: f32 = choices()
            .map(|(scored, worth)| scored.chance() * worth)
            .sum();
        let slopes = choices().map(|(scored, worth)| {
            let slope = scored.chance() * (mean - worth) + LOGIT_PENALTY * scored.pass.outputs[0];
            (scored, [slope, 0.0])
        });
        self.backward(base, slopes);
    }

    /// Learns the chance of winning from a position that the sight led to.
    fn learn_estimate(&mut self, sight: &StakeSight<'_>, position: &Position) {
        let landlords = self.appraiser.landlords_chance(position, sight.shown);
        let won = match position.side(sight.seat) {
            Side::Landlord => landlords,
            Side::Peasants => 1.0 - landlords,
        };
        let (base, scored) = self.score(sight, &[None]);
        let slope = ESTIMATE_WEIGHT * (sigmoid(scored[0].pass.outputs[1]) - won);
        self.backward(&base, [(&scored[0], [0.0, slope])]);
    }

    fn backward<'a>(
        &mut self,
        base: &Rows,
        slopes: impl IntoIterator<Item = (&'a Scored, [f32; 2])>,
    ) {
        let mut sums = NO_SUMS;
        for (Scored { patch, pass, .. }, slopes) in slopes {
            (self.network).backward(patch, pass, slopes, 0.0, &mut self.gradient, &mut sums);
        }
        self.gradient.add_rows(base, &sums);
    }
}
