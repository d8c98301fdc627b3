//! Batches of self-play, on any number of threads.

use paizhuo_cards::Seed;
use paizhuo_doudizhu_ai::training::{
    Calibration, CriticFeatures, PlayerFeatures, Shape, StakeWeight, Variant, quantise, shapes,
};
use rayon::prelude::*;

use crate::dead_units::replace_dead_units;
use crate::network::{Gradient, Network, Pair};
use crate::optimiser::Optimiser;
use crate::recipe::Recipe;
use crate::selfplay::{Tally, Worker};

/// Games for each step, unless the recipe takes a multiple.
pub(crate) const BATCH: u64 = 256;
/// A batch is cut into shards of this many games, whose gradients are added in order. So the threads change no result.
const SHARD: u64 = 32;
const WARM_UP_STEPS: f32 = 30.0;
/// The last part of a run, over which the rate falls to nothing.
const COOLING: f32 = 0.8;
/// What is left of the reward for entropy at the end.
const LAST_ENTROPY: f32 = 0.3;

/// Dead units are replaced every so many steps, while the rate is high enough for them to find work.
const REPLACEMENT_STEPS: u64 = 200;
const REPLACEMENT_HEAT: f32 = 0.3;

// What a run's seed is used for.
const WEIGHTS: u64 = 0;
const GAMES: u64 = 1;
pub(crate) const DUELS: u64 = 2;
const REPLACEMENTS: u64 = 3;
pub(crate) const CALIBRATION: u64 = 4;

/// How long and how hard to train.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    pub(crate) games: u64,
    pub(crate) rate: f32,
    pub(crate) entropy: f32,
}

impl Schedule {
    /// From 1 down to 0, as the run cools.
    fn heat(self, games: u64) -> f32 {
        ((1.0 - games as f32 / self.games as f32) / COOLING).clamp(0.0, 1.0)
    }

    /// The learning rate and the reward for entropy at that step, of `batch` games.
    pub(crate) fn at(self, step: u64, batch: u64) -> (f32, f32) {
        let (heat, warmth) = (
            self.heat(step.saturating_mul(batch)),
            ((step + 1) as f32 / WARM_UP_STEPS).min(1.0),
        );
        (
            self.rate * heat * warmth,
            self.entropy * (LAST_ENTROPY + (1.0 - LAST_ENTROPY) * heat),
        )
    }
}

/// All that a checkpoint holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) variant: Variant,
    pub(crate) seed: Seed,
    /// How many times [`BATCH`] games have been played.
    pub(crate) batches: u64,
    pub(crate) networks: Pair<Network>,
    pub(crate) optimisers: Pair<Optimiser>,
}

impl State {
    /// A run that starts from the mean of some networks, or without any from random ones. Those of another variant lose the
    /// rows of its own.
    pub(crate) fn new(variant: Variant, seed: Seed, parents: Vec<Pair<Network>>) -> Self {
        let [player, critic] = shapes(variant);
        let adapt = |networks: Pair<Network>| {
            let reshape = |network: &Network, common, shape: Shape| {
                let has_same_rows = network.shape.rows == shape.rows;
                network.reshaped(if has_same_rows { shape.rows } else { common }, shape)
            };
            (
                reshape(&networks.player, PlayerFeatures::COMMON_ROWS, player),
                reshape(&networks.critic, CriticFeatures::COMMON_ROWS, critic),
            )
        };
        let (players, critics): (Vec<_>, Vec<_>) = parents.into_iter().map(adapt).unzip();
        let mut stream = seed.derive(WEIGHTS).stream(0);
        let start = |(networks, shape): (Vec<_>, _)| {
            Network::mean(&networks).unwrap_or_else(|| Network::random(shape, &mut stream))
        };
        let networks = [(players, player), (critics, critic)].map(start);
        Self::starting_from(networks.into(), variant, seed)
    }

    pub(crate) fn starting_from(networks: Pair<Network>, variant: Variant, seed: Seed) -> Self {
        Self {
            variant,
            seed,
            batches: 0,
            optimisers: networks.map(Optimiser::new),
            networks,
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.batches.saturating_mul(BATCH)
    }

    /// The file that the player loads.
    pub(crate) fn quantised(&self, stake: f32, calibration: Calibration) -> Vec<u8> {
        let Pair { player, critic } = self.networks.map(Network::weights);
        quantise(
            self.variant,
            [&player, &critic],
            calibration,
            StakeWeight(stake),
        )
    }
}

pub(crate) struct Trainer {
    pub(crate) state: State,
    pub(crate) tally: Tally,
    recipe: Recipe,
    gradients: Pair<Gradient>,
    workers: Vec<Worker>,
}

impl Trainer {
    /// Works on as many threads as the current pool has.
    pub(crate) fn new(state: State, recipe: Recipe) -> Self {
        let threads = rayon::current_num_threads().min((recipe.batch / SHARD) as usize);
        Self {
            tally: Tally::default(),
            gradients: state.networks.map(Gradient::new),
            workers: (0..threads)
                .map(|_| Worker::new(&state.networks, recipe))
                .collect(),
            recipe,
            state,
        }
    }

    /// Plays a batch of games and learns from it.
    pub(crate) fn step(&mut self, schedule: Schedule) {
        let (state, Recipe { batch, decay, .. }) = (&mut self.state, self.recipe);
        let step = state.games() / batch;
        let (heat, (rate, entropy)) = (schedule.heat(state.games()), schedule.at(step, batch));
        let (rules, seed) = (state.variant.rules(), state.seed.derive(GAMES));
        let shards: Vec<u64> = (state.games()..state.games() + batch)
            .step_by(SHARD as usize)
            .collect();
        for wave in shards.chunks(self.workers.len()) {
            self.workers
                .par_iter_mut()
                .zip(wave)
                .for_each(|(worker, &first)| {
                    (first..first + SHARD).for_each(|game| {
                        worker.play(&state.networks, &rules, entropy, seed.derive(game))
                    });
                });
            let (sums, mut parts) = (
                &mut self.gradients,
                Pair {
                    player: Vec::new(),
                    critic: Vec::new(),
                },
            );
            for worker in &mut self.workers {
                parts.player.push(&mut worker.gradients.player);
                parts.critic.push(&mut worker.gradients.critic);
                self.tally.absorb(&mut worker.tally);
            }
            rayon::join(
                || {
                    parts
                        .player
                        .into_iter()
                        .for_each(|part| sums.player.absorb(part))
                },
                || {
                    parts
                        .critic
                        .into_iter()
                        .for_each(|part| sums.critic.absorb(part))
                },
            );
        }
        let (networks, optimisers, gradients) = (
            &mut state.networks,
            &mut state.optimisers,
            &mut self.gradients,
        );
        rayon::join(
            || {
                optimisers.player.step(
                    &mut networks.player,
                    &mut gradients.player,
                    step,
                    rate,
                    decay,
                )
            },
            || {
                optimisers.critic.step(
                    &mut networks.critic,
                    &mut gradients.critic,
                    step,
                    rate,
                    decay,
                )
            },
        );
        state.batches += batch / BATCH;
        if (step + 1).is_multiple_of(REPLACEMENT_STEPS) && heat > REPLACEMENT_HEAT {
            let mut stream = state.seed.derive(REPLACEMENTS).stream(step + 1);
            replace_dead_units(&mut networks.player, &mut optimisers.player, &mut stream);
            replace_dead_units(&mut networks.critic, &mut optimisers.critic, &mut stream);
        }
    }
}
