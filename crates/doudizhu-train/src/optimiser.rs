//! From gradients to steps: Adam, with the dense layers' steps made nearly orthogonal, as the Muon optimiser does.

use ndarray::Array2;
use paizhuo_doudizhu_ai::training::{SECOND, THIRD, TOWER, WIDTH};

use crate::network::{Gradient, Network};
use crate::vector::{Vector, mean, vectorised};

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
/// The first layer's rate against the others'. Some eighty of its rows move each sum at once.
const FIRST_RATE: f32 = 0.5;
/// The usual size of a step of Adam's in noise, which an orthogonal step is scaled to.
const STEP_SIZE: f32 = 0.25;
/// How much of a tower's step is its own, and how much is common to all towers, since each sees only some of the decisions.
const OWN_STEP: f32 = 0.8;
const COMMON_STEP: f32 = 0.6;
/// Keeps the averages of a unit that is never active out of the slow, subnormal numbers.
const TINY: f32 = 1e-12;

/// Running averages of each weight's slope and of its square.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Optimiser {
    pub(crate) means: Vec<Vector>,
    pub(crate) squares: Vec<Vector>,
}

impl Optimiser {
    pub(crate) fn new(network: &Network) -> Self {
        let zeros = vec![Vector::ZERO; network.vectors.len()];
        Self {
            means: zeros.clone(),
            squares: zeros,
        }
    }

    /// Takes step number `step`, counting from 0, and clears `gradient`. Rows that it doesn't touch stay as they are.
    pub(crate) fn step(
        &mut self,
        network: &mut Network,
        gradient: &mut Gradient,
        step: u64,
        rate: f32,
        decay: f32,
    ) {
        let remembered = |memory: f32| 1.0 - libm::powf(memory, step as f32 + 1.0);
        let start_up = remembered(SQUARE_MEMORY).sqrt() / remembered(MEAN_MEMORY);
        let live = gradient.live_vectors();
        let steps = &mut gradient.vectors;
        vectorised(
            #[inline(always)]
            || {
                for &vector in &live {
                    let (means, squares, steps) = (
                        &mut self.means[vector].0,
                        &mut self.squares[vector].0,
                        &mut steps[vector].0,
                    );
                    for unit in 0..WIDTH {
                        let slope = steps[unit] + TINY;
                        means[unit] += (1.0 - MEAN_MEMORY) * (slope - means[unit]);
                        squares[unit] += (1.0 - SQUARE_MEMORY) * (slope * slope - squares[unit]);
                        steps[unit] = start_up * means[unit] / (squares[unit].sqrt() + 1e-4);
                    }
                }
            },
        );
        let first = network.shape.first();
        shape_steps(&mut steps[..first]);
        for &vector in &live {
            let step_rate = if vector < first {
                rate
            } else {
                rate * FIRST_RATE
            };
            for (weight, step) in network.vectors[vector].0.iter_mut().zip(steps[vector].0) {
                *weight -= rate * decay * *weight + step_rate * step;
            }
        }
        network.transpose();
        gradient.clear();
    }
}

/// Makes each tower's step orthogonal and, if there are several, mixes their mean into it.
fn shape_steps(towers: &mut [Vector]) {
    let even_out = |tower: &mut [Vector]| {
        orthogonalise(&mut tower[SECOND]);
        orthogonalise(&mut tower[THIRD]);
    };
    if towers.len() == TOWER {
        return even_out(towers);
    }
    let mut common = mean(towers.chunks(TOWER));
    even_out(&mut common);
    for tower in towers.chunks_mut(TOWER) {
        even_out(tower);
        for (own, common) in tower.iter_mut().zip(&common) {
            own.0 = own.0.map(|step| OWN_STEP * step);
            own.add_scaled(common, COMMON_STEP);
        }
    }
}

/// Evens out a matrix's singular values by a Newton-Schulz iteration, so that a few directions can't take the whole step.
fn orthogonalise(vectors: &mut [Vector]) {
    let size =
        |matrix: &Array2<f32>| matrix.iter().map(|value| value * value).sum::<f32>().sqrt() + TINY;
    let mut matrix = Array2::from_shape_fn((vectors.len(), WIDTH), |(vector, unit)| {
        vectors[vector].0[unit]
    });
    matrix /= size(&matrix);
    for _ in 0..5 {
        let gram = matrix.t().dot(&matrix);
        matrix = &matrix * 3.4445 + matrix.dot(&(gram.dot(&gram) * 2.0315 - &gram * 4.775));
    }
    let scale = STEP_SIZE * (matrix.len() as f32).sqrt() / size(&matrix);
    for ((vector, unit), value) in matrix.indexed_iter() {
        vectors[vector].0[unit] = value * scale;
    }
}
