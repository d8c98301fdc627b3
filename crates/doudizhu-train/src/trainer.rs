//! Batches of self-play, on any number of threads.

use paizhuo_cards::Seed;
use paizhuo_doudizhu::Table;
use paizhuo_doudizhu_ai::unstable::{Outlook, Overview, quantise};
use rayon::prelude::*;

use crate::game::rules_of;
use crate::network::{Gradient, Network, Pair};
use crate::optimiser::Optimiser;
use crate::revival::revive;
use crate::selfplay::{Tally, Worker};

/// Games for each step.
pub(crate) const BATCH: u64 = 256;
/// A batch is cut into shards of this many games, whose gradients are added in order. So the threads change no result.
const SHARD: u64 = 32;
const WARM_UP_STEPS: f32 = 30.0;
/// The last part of a run, over which the rate falls to nothing.
const COOLING: f32 = 0.8;
/// What is left of the reward for entropy at the end.
const LAST_ENTROPY: f32 = 0.3;

/// Dead units are revived every so many steps, while the rate is high enough for them to find work.
const REVIVAL_STEPS: u64 = 200;
const REVIVAL_HEAT: f32 = 0.3;

// What a run's seed is used for.
const WEIGHTS: u64 = 0;
const GAMES: u64 = 1;
pub(crate) const DUELS: u64 = 2;
const REVIVALS: u64 = 3;

/// How long and how hard to train.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    pub(crate) games: u64,
    pub(crate) rate: f32,
    pub(crate) entropy: f32,
}

/// All that a checkpoint holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) table: Table,
    pub(crate) seed: Seed,
    pub(crate) steps: u64,
    pub(crate) networks: Pair<Network>,
    pub(crate) optimisers: Pair<Optimiser>,
}

impl State {
    pub(crate) const ROWS: Pair<usize> = Pair {
        player: Outlook::ROWS,
        critic: Overview::ROWS,
    };

    pub(crate) fn new(table: Table, seed: Seed) -> Self {
        let mut stream = seed.derive(WEIGHTS).stream(0);
        Self::starting_from(
            Self::ROWS.map(|&rows| Network::random(rows, &mut stream)),
            table,
            seed,
        )
    }

    pub(crate) fn starting_from(networks: Pair<Network>, table: Table, seed: Seed) -> Self {
        Self {
            table,
            seed,
            steps: 0,
            optimisers: networks.map(Optimiser::new),
            networks,
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.steps.saturating_mul(BATCH)
    }

    /// The file that the player loads.
    pub(crate) fn quantised(&self) -> Vec<u8> {
        let Pair { player, critic } = self.networks.map(Network::weights);
        quantise(self.table, [&player, &critic])
    }
}

pub(crate) struct Trainer {
    pub(crate) state: State,
    pub(crate) tally: Tally,
    gradients: Pair<Gradient>,
    workers: Vec<Worker>,
}

impl Trainer {
    /// Works on as many threads as the current pool has.
    pub(crate) fn new(state: State) -> Self {
        let threads = rayon::current_num_threads().min((BATCH / SHARD) as usize);
        Self {
            tally: Tally::default(),
            gradients: state.networks.map(Gradient::new),
            workers: (0..threads).map(|_| Worker::new(&state.networks)).collect(),
            state,
        }
    }

    /// Plays a batch of games and learns from it.
    pub(crate) fn step(&mut self, schedule: Schedule) {
        let state = &mut self.state;
        let heat = ((1.0 - state.games() as f32 / schedule.games as f32) / COOLING).clamp(0.0, 1.0);
        let entropy = schedule.entropy * (LAST_ENTROPY + (1.0 - LAST_ENTROPY) * heat);
        let (rules, seed) = (rules_of(state.table), state.seed.derive(GAMES));
        let shards: Vec<u64> = (state.games()..state.games() + BATCH)
            .step_by(SHARD as usize)
            .collect();
        for wave in shards.chunks(self.workers.len()) {
            self.workers
                .par_iter_mut()
                .zip(wave)
                .for_each(|(worker, &first)| {
                    (first..first + SHARD).for_each(|game| {
                        worker.play(&state.networks, &rules, entropy, &mut seed.stream(game))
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
        let rate = schedule.rate * heat * ((state.steps + 1) as f32 / WARM_UP_STEPS).min(1.0);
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
                    state.steps,
                    rate,
                )
            },
            || {
                optimisers.critic.step(
                    &mut networks.critic,
                    &mut gradients.critic,
                    state.steps,
                    rate,
                )
            },
        );
        state.steps += 1;
        if state.steps.is_multiple_of(REVIVAL_STEPS) && heat > REVIVAL_HEAT {
            let mut stream = state.seed.derive(REVIVALS).stream(state.steps);
            revive(&mut networks.player, &mut optimisers.player, &mut stream);
            revive(&mut networks.critic, &mut optimisers.critic, &mut stream);
        }
    }
}
