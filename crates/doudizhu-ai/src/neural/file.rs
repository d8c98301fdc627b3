//! Reading the files of weights and of bidders, in every format. `docs/neural.md` describes them.

use super::calibration::Calibration;
use super::features::{StakeSight, shapes};
use super::layout::{FIRST_VECTORS, Shape, TOWER, WIDTH};
use super::value::StakeWeight;
use super::{Variant, WeightsError};

/// How a file of weights begins.
pub const WEIGHTS_MAGIC: &[u8; 6] = b"PZDDZN";
pub(super) const BIDDER_MAGIC: &[u8; 6] = b"PZDDZB";
pub(super) const WEIGHTS_FORMAT: u8 = 3;
pub(super) const BIDDER_FORMAT: u8 = 2;
/// What all weights in formats 1 and 2 were trained with.
const EARLY_STAKE_WEIGHT: StakeWeight = StakeWeight(0.15);

const HEADER_BYTES: usize = 8;
/// The first tower has two bytes for each weight.
const TOWER_BYTES: usize = TOWER * WIDTH * 2;
// A further tower's vector, or a first-layer row, is a step and then each weight as a signed number of steps.
const VECTOR_BYTES: usize = 1 + WIDTH;
const ROW_BYTES: usize = 1 + FIRST_VECTORS * WIDTH;
const CALIBRATION_BYTES: usize = size_of::<Calibration>();
const CHECKSUM_BYTES: usize = 8;

const fn network_bytes(shape: Shape) -> usize {
    TOWER_BYTES + (shape.first() - TOWER) * VECTOR_BYTES + shape.rows * ROW_BYTES
}

pub(super) struct WeightsFile {
    pub(super) variant: Variant,
    /// The player's and the critic's.
    pub(super) networks: [(Shape, Vec<i16>); 2],
    pub(super) calibration: Calibration,
    pub(super) stake_weight: StakeWeight,
}

pub(super) struct BidderFile {
    pub(super) variant: Variant,
    pub(super) network: Vec<i16>,
    pub(super) calibration: Calibration,
}

impl WeightsFile {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (format, variant) = header(bytes, WEIGHTS_MAGIC, WEIGHTS_FORMAT)?;
        let ([player, critic], extra) = match format {
            WEIGHTS_FORMAT => (shapes(variant), CALIBRATION_BYTES + size_of::<f32>()),
            _ => (shapes(variant).map(|shape| Shape::plain(shape.rows)), 0),
        };
        let length = network_bytes(player) + network_bytes(critic);
        let (networks, extra) = content(bytes, length + extra)?.split_at(length);
        let (players, critics) = networks.split_at(network_bytes(player));
        let (calibration, stake_weight) = match extra.split_last_chunk() {
            Some((lines, &weight)) => {
                (calibration(lines)?, StakeWeight(f32::from_le_bytes(weight)))
            }
            None => (Calibration::NONE, EARLY_STAKE_WEIGHT),
        };
        if !(0.0..=1.0).contains(&stake_weight.0) {
            return Err(WeightsError::Damaged);
        }
        Ok(Self {
            variant,
            networks: [(player, players), (critic, critics)]
                .map(|(shape, bytes)| (shape, decode(shape, bytes))),
            calibration,
            stake_weight,
        })
    }
}

impl BidderFile {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (format, variant) = header(bytes, BIDDER_MAGIC, BIDDER_FORMAT)?;
        let length = network_bytes(StakeSight::SHAPE);
        let extra = match format {
            BIDDER_FORMAT => CALIBRATION_BYTES,
            _ => 0,
        };
        let (network, lines) = content(bytes, length + extra)?.split_at(length);
        Ok(Self {
            variant,
            network: decode(StakeSight::SHAPE, network),
            calibration: calibration(lines)?,
        })
    }
}

/// A file's format and table.
fn header(bytes: &[u8], magic: &[u8; 6], latest: u8) -> Result<(u8, Variant), WeightsError> {
    match *bytes.strip_prefix(magic).ok_or(WeightsError::NotWeights)? {
        [format, _, ..] if !(1..=latest).contains(&format) => {
            Err(WeightsError::UnknownFormat(format))
        }
        [format, code, ..] => Ok((
            format,
            Variant::from_code(code).ok_or(WeightsError::Damaged)?,
        )),
        _ => Err(WeightsError::WrongSize(bytes.len())),
    }
}

/// What lies between a file's header and its checksum, which must be that many bytes.
fn content(bytes: &[u8], length: usize) -> Result<&[u8], WeightsError> {
    if bytes.len() != HEADER_BYTES + length + CHECKSUM_BYTES {
        return Err(WeightsError::WrongSize(bytes.len()));
    }
    let (covered, stated) = bytes.split_at(HEADER_BYTES + length);
    if checksum(covered) != stated {
        return Err(WeightsError::Damaged);
    }
    Ok(&covered[HEADER_BYTES..])
}

/// No bytes give [`Calibration::NONE`].
fn calibration(bytes: &[u8]) -> Result<Calibration, WeightsError> {
    let Calibration(mut lines) = Calibration::NONE;
    for (number, &bytes) in lines.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
        *number = f32::from_le_bytes(bytes);
    }
    let is_sound = (lines.as_flattened().iter()).all(|number| number.abs() <= Calibration::LIMIT);
    is_sound
        .then_some(Calibration(lines))
        .ok_or(WeightsError::Damaged)
}

fn decode(shape: Shape, bytes: &[u8]) -> Vec<i16> {
    let (tower, rest) = bytes.split_at(TOWER_BYTES);
    let (towers, rows) = rest.split_at(rest.len() - shape.rows * ROW_BYTES);
    let tower = tower.as_chunks().0.iter().copied();
    let mut weights: Vec<_> = tower.map(i16::from_le_bytes).collect();
    for run in towers.chunks(VECTOR_BYTES).chain(rows.chunks(ROW_BYTES)) {
        let (step, counts) = (i16::from(run[0]), run[1..].iter());
        weights.extend(counts.map(|steps| i16::from(steps.cast_signed()) * step));
    }
    weights
}

/// 64-bit FNV-1a.
pub fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
