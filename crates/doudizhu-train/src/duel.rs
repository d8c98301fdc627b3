//! Two networks against each other, on duplicate deals.

use std::fmt::{self, Formatter};
use std::path::Path;

use anyhow::{Result, ensure};
use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Move, Side};
use paizhuo_doudizhu_ai::Weights;
use paizhuo_doudizhu_ai::unstable::{Evaluator, PlayerFeatures, Playout, Rows, Variant};
use rayon::prelude::*;

use crate::files;
use crate::game::deal;
use crate::network::{Network, Pass};
use crate::trainer::State;

/// A player's network, before or after quantising.
pub(crate) enum Contestant {
    Exact(Variant, Network),
    Quantised(Weights),
}

impl Contestant {
    /// Reads a checkpoint or a file of weights.
    pub(crate) fn load(path: &Path) -> Result<Self> {
        files::load(path, |bytes| {
            if State::is_checkpoint(bytes) {
                State::from_bytes(bytes)
                    .map(|state| Self::Exact(state.variant, state.networks.player))
            } else {
                Ok(Self::Quantised(Weights::from_bytes(bytes)?))
            }
        })
    }

    fn variant(&self) -> Variant {
        match self {
            Self::Exact(variant, _) => *variant,
            Self::Quantised(weights) => Variant::of_weights(weights),
        }
    }

    fn choose(&self, game: &Playout, moves: &[Move]) -> Option<Move> {
        let network = match self {
            Self::Exact(_, network) => network,
            Self::Quantised(weights) => return Evaluator::new(weights).best(game.sight(), moves),
        };
        let (mut rows, mut pass) = (Rows::default(), Pass::default());
        let features = PlayerFeatures::new(game.sight(), &mut rows);
        let base = network.base(&rows);
        let scored = moves.iter().map(|&candidate| {
            features.describe(candidate, &mut rows);
            network.forward(&base, &rows, &mut pass);
            (pass.outputs[0], candidate)
        });
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, best)| best)
    }
}

/// A win rate, with its 95% margin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    pub(crate) margin: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:.4} ±{:.4}", self.mean, self.margin)
    }
}

/// How often `first` wins, each deal being played twice with the sides swapped.
pub(crate) fn duel(
    first: &Contestant,
    second: &Contestant,
    deals: u32,
    seed: Seed,
) -> Result<Estimate> {
    ensure!(
        first.variant() == second.variant(),
        "the two networks are for different tables"
    );
    let rules = first.variant().rules();
    let wins = |mut game: Playout, side: Side| {
        let mut moves = Vec::new();
        while game.skip_to_decision(&mut moves).is_none() {
            let mover = if game.position.side(game.position.turn()) == side {
                first
            } else {
                second
            };
            game.play(mover.choose(&game, &moves).expect("a decision has moves"));
        }
        u64::from(game.position.winner() == Some(side))
    };
    let (sum, squares) = (0..deals)
        .into_par_iter()
        .map(|number| deal(&rules, seed.derive(number.into())))
        .map(|game| wins(game, Side::Landlord) + wins(game, Side::Peasants))
        .map(|won| (won, won * won))
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let deals = f64::from(deals);
    let mean = sum as f64 / 2.0 / deals;
    let variance = squares as f64 / 4.0 / deals - mean * mean;
    Ok(Estimate {
        mean,
        margin: 1.96 * (variance / deals).sqrt(),
    })
}
