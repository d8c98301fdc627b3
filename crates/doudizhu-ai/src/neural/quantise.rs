//! From a trainer's numbers to a file, and back.

use super::calibration::Calibration;
use super::features::{StakeSight, shapes};
use super::file::{
    BIDDER_FORMAT, BIDDER_MAGIC, BidderFile, WEIGHTS_FORMAT, WEIGHTS_MAGIC, WeightsFile, checksum,
};
use super::layout::{FIRST_VECTORS, SUM_UNIT, Shape, TOWER, WEIGHT_BITS, WIDTH};
use super::value::StakeWeight;
use super::{Variant, WeightsError};

/// A network's shape and weights, as a file gives them back.
type Rounded = (Shape, Vec<f32>);

const DENSE_UNIT: f32 = (1 << WEIGHT_BITS) as f32;

/// The file for a player's and a critic's weights, which have the variant's [`shapes`].
pub fn quantise(
    variant: Variant,
    networks: [&[f32]; 2],
    calibration: Calibration,
    stake_weight: StakeWeight,
) -> Vec<u8> {
    let header = [&WEIGHTS_MAGIC[..], &[WEIGHTS_FORMAT, variant.code()]].concat();
    let numbers = [calibration.0.as_flattened(), &[stake_weight.0]].concat();
    encode(header, shapes(variant).into_iter().zip(networks), &numbers)
}

/// The file for a bidder's weights.
pub fn quantise_bidder(variant: Variant, weights: &[f32], calibration: Calibration) -> Vec<u8> {
    let header = [&BIDDER_MAGIC[..], &[BIDDER_FORMAT, variant.code()]].concat();
    encode(
        header,
        [(StakeSight::SHAPE, weights)],
        calibration.0.as_flattened(),
    )
}

/// Follows a header with the networks, some plain numbers and a checksum.
fn encode<'a>(
    mut bytes: Vec<u8>,
    networks: impl IntoIterator<Item = (Shape, &'a [f32])>,
    numbers: &[f32],
) -> Vec<u8> {
    for (shape, weights) in networks {
        let (towers, rows) = weights.split_at(weights.len().min(shape.first() * WIDTH));
        let (tower, towers) = towers.split_at(towers.len().min(TOWER * WIDTH));
        let exact = |weight: &f32| ((weight * DENSE_UNIT).round() as i16).to_le_bytes();
        bytes.extend(tower.iter().flat_map(exact));
        for vector in towers.chunks(WIDTH) {
            bytes.extend(in_steps(vector, DENSE_UNIT));
        }
        for row in rows.chunks(FIRST_VECTORS * WIDTH) {
            bytes.extend(in_steps(row, SUM_UNIT));
        }
    }
    bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    bytes.extend(checksum(&bytes));
    bytes
}

/// The least step with which a signed byte reaches every weight, and then each weight in steps. `unit` is what 1.0 becomes.
fn in_steps(weights: &[f32], unit: f32) -> impl Iterator<Item = u8> {
    let largest = (weights.iter()).fold(0.0, |largest, weight| weight.abs().max(largest));
    let step = ((largest * unit / f32::from(i8::MAX)).ceil() as u8).max(1);
    let steps =
        move |weight: &f32| ((weight * unit / f32::from(step)).round() as i8).cast_unsigned();
    [step].into_iter().chain(weights.iter().map(steps))
}

/// The networks that [`quantise`] was given, rounded. Those of an earlier format have one tower.
///
/// # Errors
///
/// As for [`Weights::from_bytes`](super::Weights::from_bytes).
pub fn dequantise(bytes: &[u8]) -> Result<(Variant, [Rounded; 2]), WeightsError> {
    WeightsFile::read(bytes).map(|file| (file.variant, file.networks.map(in_floats)))
}

/// The networks that [`quantise_bidder`] was given, rounded.
///
/// # Errors
///
/// As for [`Weights::with_bidder`](super::Weights::with_bidder).
pub fn dequantise_bidder(bytes: &[u8]) -> Result<(Variant, Rounded), WeightsError> {
    BidderFile::read(bytes).map(|file| (file.variant, in_floats((StakeSight::SHAPE, file.network))))
}

fn in_floats((shape, weights): (Shape, Vec<i16>)) -> Rounded {
    let unit = |index| {
        if index < shape.first() * WIDTH {
            DENSE_UNIT
        } else {
            SUM_UNIT
        }
    };
    let numbered = weights.into_iter().enumerate();
    let floats = numbered.map(|(index, weight)| f32::from(weight) / unit(index));
    (shape, floats.collect())
}
