//! Putting dead units back to work.
//!
//! A rectified unit that is never active gets no gradient, and stays dead. Left alone, over a quarter of the first layer ends
//! so. Here each becomes the twin of a busy unit, which leaves the network's outputs nearly as they were.

use paizhuo_cards::Stream;
use paizhuo_doudizhu_ai::training::{
    FIRST_VECTORS, HEADS, SECOND, THIRD, THIRD_BIAS, TOWER, WIDTH, uniform,
};

use crate::network::Network;
use crate::optimiser::Optimiser;
use crate::vector::Vector;

/// A unit is dead if the slopes of its outgoing weights are this small, squared, against the busiest unit's.
const DEAD: f32 = 1e-5;
/// How far apart the twins' incoming weights start.
const SPREAD: f32 = 0.03;

/// A weight's vector, and its place in that.
type Place = (usize, usize);

struct Unit {
    incoming: Vec<Place>,
    outgoing: Vec<Place>,
}

pub(crate) fn replace_dead_units(
    network: &mut Network,
    optimiser: &mut Optimiser,
    stream: &mut Stream,
) {
    let shape = network.shape;
    let towers = || (0..shape.first()).step_by(TOWER);
    let first = (0..SECOND.len()).map(|unit| Unit {
        incoming: (0..shape.rows)
            .map(|row| {
                (
                    shape.first() + row * FIRST_VECTORS + unit / WIDTH,
                    unit % WIDTH,
                )
            })
            .collect(),
        outgoing: towers()
            .flat_map(|tower| (0..WIDTH).map(move |output| (tower + SECOND.start + unit, output)))
            .collect(),
    });
    let in_each_tower = |vector: usize, unit| towers().map(move |tower| (tower + vector, unit));
    let third = (0..WIDTH).map(|unit| Unit {
        incoming: THIRD
            .chain([THIRD_BIAS])
            .flat_map(|vector| in_each_tower(vector, unit))
            .collect(),
        outgoing: HEADS
            .flat_map(|vector| in_each_tower(vector, unit))
            .collect(),
    });
    replace_in_layer(first.collect(), network, optimiser, stream);
    replace_in_layer(third.collect(), network, optimiser, stream);
    network.transpose();
}

fn replace_in_layer(
    units: Vec<Unit>,
    network: &mut Network,
    optimiser: &mut Optimiser,
    stream: &mut Stream,
) {
    let work = |unit: &Unit| {
        unit.outgoing
            .iter()
            .map(|&(vector, place)| optimiser.squares[vector].0[place])
            .sum::<f32>()
    };
    let mut units: Vec<_> = units.into_iter().map(|unit| (work(&unit), unit)).collect();
    units.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (idle, busy) = units.split_at(units.len() / 2);
    let least = DEAD * busy[busy.len() - 1].0;
    for ((_, dead), (_, twin)) in idle
        .iter()
        .take_while(|(work, _)| *work < least)
        .zip(busy.iter().rev())
    {
        let mut copy = |from: Place, to: Place, scale: f32, spread: f32| {
            let set = |vectors: &mut [Vector], scale: f32, spread: f32| {
                let value = scale * vectors[from.0].0[from.1];
                (vectors[from.0].0[from.1], vectors[to.0].0[to.1]) =
                    (value - spread, value + spread);
            };
            set(&mut network.vectors, scale, spread);
            set(&mut optimiser.means, 1.0, 0.0);
            set(&mut optimiser.squares, 1.0, 0.0);
        };
        for (&from, &to) in twin.incoming.iter().zip(&dead.incoming) {
            copy(from, to, 1.0, SPREAD * (2.0 * uniform(stream) - 1.0));
        }
        twin.outgoing
            .iter()
            .zip(&dead.outgoing)
            .for_each(|(&from, &to)| copy(from, to, 0.5, 0.0));
    }
}
