//! The file of a table's two networks.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Rules, Table};

use super::Variant;
use super::bidder::Bidder;
use super::features::{StakeSight, row_counts};
use super::layout::{FIRST, FIRST_VECTORS, SUM_UNIT, WEIGHT_BITS, WIDTH};
use super::network::Network;

const MAGIC: &[u8; 6] = b"PZDDZN";
const BIDDER_MAGIC: &[u8; 6] = b"PZDDZB";
const LATEST_FORMAT: u8 = 2;
const DENSE_UNIT: f32 = (1 << WEIGHT_BITS) as f32;

const HEADER_BYTES: usize = MAGIC.len() + 2;
const DENSE_BYTES: usize = FIRST * WIDTH * 2;
/// A first-layer row is a step, and then each weight as a signed number of steps.
const ROW_BYTES: usize = 1 + FIRST_VECTORS * WIDTH;
const CHECKSUM_BYTES: usize = 8;

const fn network_bytes(rows: usize) -> usize {
    DENSE_BYTES + rows * ROW_BYTES
}

/// The lowest format that holds a variant's networks.
const fn format_of(variant: Variant) -> u8 {
    match variant {
        Variant::ThreePlayer | Variant::FourPlayer => 1,
        _ => 2,
    }
}

/// The trained networks for one table, with its wild cards if it has any. Clones share them.
#[derive(Clone)]
pub struct Weights {
    pub(super) variant: Variant,
    pub(crate) networks: Arc<Networks>,
    pub(super) bidder: Option<Arc<Bidder>>,
}

pub(crate) struct Networks {
    /// Scores a move from one seat's view: its logit, and the logit of that seat's side winning.
    pub(crate) player: Network,
    /// Values open hands for the landlord: the logit of winning, and what bombs to come add.
    pub(crate) critic: Network,
}

/// Why bytes aren't [`Weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    NotWeights,
    /// They are in a format that this release doesn't know.
    UnknownFormat(u8),
    /// There are that many bytes, which is too few or too many.
    WrongSize(usize),
    /// They have been changed since they were written.
    Damaged,
}

impl Weights {
    /// No file of weights is longer than this, so a reader may stop there.
    pub const MAX_BYTES: usize = 2 << 20;

    /// Reads a file that `doudizhu-train` wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are anything else, or are cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (variant, networks) = read(bytes)?;
        let [player, critic] = networks.map(|weights| Network::new(weights.as_chunks().0));
        Ok(Self {
            variant,
            networks: Arc::new(Networks { player, critic }),
            bidder: None,
        })
    }

    /// Adds the network that bids, doubles and shows, from a file that `doudizhu-train bidder` wrote. Without one, the bot takes
    /// the embedded one of that table.
    ///
    /// # Errors
    ///
    /// If the bytes are anything else, such as another table's bidder, or are cut short or damaged.
    pub fn with_bidder(self, bytes: &[u8]) -> Result<Self, WeightsError> {
        let weights = read_bidder(bytes, &[self.variant])?;
        let bidder = Some(Arc::new(Bidder(Network::new(weights.as_chunks().0))));
        Ok(Self { bidder, ..self })
    }

    /// The table that they were trained for.
    pub const fn table(&self) -> Table {
        self.variant.rules().table()
    }

    /// Whether they were trained for those rules' table and wild cards, and so are used there.
    pub fn suits(&self, rules: &Rules) -> bool {
        Variant::of(rules) == Some(self.variant)
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights")
            .field("table", &self.variant)
            .finish_non_exhaustive()
    }
}

/// The variant of a file, and its player's and critic's weights.
fn read(bytes: &[u8]) -> Result<(Variant, [Vec<i16>; 2]), WeightsError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    let &[format, code, ..] = rest else {
        return Err(WeightsError::WrongSize(bytes.len()));
    };
    if !(1..=LATEST_FORMAT).contains(&format) {
        return Err(WeightsError::UnknownFormat(format));
    }
    let variant = Variant::from_code(code).filter(|&variant| format_of(variant) == format);
    let variant = variant.ok_or(WeightsError::Damaged)?;
    let [player, critic] = row_counts(variant).map(network_bytes);
    let (player, critic) = content(bytes, player + critic)?.split_at(player);
    Ok((variant, [player, critic].map(decode)))
}

/// The weights in the file of a bidder for one of `variants`.
fn read_bidder(bytes: &[u8], variants: &[Variant]) -> Result<Vec<i16>, WeightsError> {
    if !(variants.iter()).any(|&variant| bytes.starts_with(&bidder_header(variant))) {
        return Err(WeightsError::NotWeights);
    }
    content(bytes, network_bytes(StakeSight::ROWS)).map(decode)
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

fn decode(bytes: &[u8]) -> Vec<i16> {
    let (dense, rows) = bytes.split_at(DENSE_BYTES);
    let mut weights: Vec<i16> = dense
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(i16::from_le_bytes)
        .collect();
    for [step, row @ ..] in rows.as_chunks::<ROW_BYTES>().0 {
        weights.extend(
            row.iter()
                .map(|steps| i16::from(steps.cast_signed()) * i16::from(*step)),
        );
    }
    weights
}

/// The file for a player's and a critic's weights, each in the order of the `layout` module.
pub fn quantise(variant: Variant, networks: [&[f32]; 2]) -> Vec<u8> {
    encode(
        [&MAGIC[..], &[format_of(variant), variant.code()]].concat(),
        &networks,
    )
}

/// The file for a bidder's weights.
pub fn quantise_bidder(variant: Variant, weights: &[f32]) -> Vec<u8> {
    encode(bidder_header(variant), &[weights])
}

fn bidder_header(variant: Variant) -> Vec<u8> {
    [&BIDDER_MAGIC[..], &[1, variant.code()]].concat()
}

/// Follows a header with the networks and a checksum.
fn encode(mut bytes: Vec<u8>, networks: &[&[f32]]) -> Vec<u8> {
    for weights in networks {
        let (dense, rows) = weights.split_at(weights.len().min(FIRST * WIDTH));
        bytes.extend(
            dense
                .iter()
                .flat_map(|weight| ((weight * DENSE_UNIT).round() as i16).to_le_bytes()),
        );
        for row in rows.chunks(FIRST_VECTORS * WIDTH) {
            let largest = row
                .iter()
                .fold(0.0, |largest, weight| weight.abs().max(largest));
            let step = ((largest * SUM_UNIT / f32::from(i8::MAX)).ceil() as u8).max(1);
            bytes.push(step);
            bytes.extend(row.iter().map(|weight| {
                ((weight * SUM_UNIT / f32::from(step)).round() as i8).cast_unsigned()
            }));
        }
    }
    bytes.extend(checksum(&bytes));
    bytes
}

/// What [`quantise`] was given, but for its rounding.
///
/// # Errors
///
/// As for [`Weights::from_bytes`].
pub fn dequantise(bytes: &[u8]) -> Result<(Variant, [Vec<f32>; 2]), WeightsError> {
    let (variant, networks) = read(bytes)?;
    Ok((variant, networks.map(in_floats)))
}

/// What [`quantise_bidder`] was given for any table, but for its rounding.
///
/// # Errors
///
/// As for [`Weights::with_bidder`].
pub fn dequantise_bidder(bytes: &[u8]) -> Result<Vec<f32>, WeightsError> {
    read_bidder(bytes, &Variant::ALL).map(in_floats)
}

fn in_floats(weights: Vec<i16>) -> Vec<f32> {
    let unit = |index| {
        if index < FIRST * WIDTH {
            DENSE_UNIT
        } else {
            SUM_UNIT
        }
    };
    let numbered = weights.into_iter().enumerate();
    numbered
        .map(|(index, weight)| f32::from(weight) / unit(index))
        .collect()
}

/// 64-bit FNV-1a.
pub fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}

impl WeightsError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotWeights => "not-weights",
            Self::UnknownFormat(_) => "unknown-format",
            Self::WrongSize(_) => "wrong-size",
            Self::Damaged => "damaged",
        }
    }
}

impl Localize for WeightsError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotWeights => lang
                .pick("this is no file of network weights", "这不是网络权重文件")
                .to_owned(),
            Self::UnknownFormat(format) => lang.pick(
                format!(
                    "the weights are in format {format}, and this release reads formats 1 to {LATEST_FORMAT}"
                ),
                format!("权重文件的格式为 {format}，本版本只能读取格式 1 至 {LATEST_FORMAT}"),
            ),
            Self::WrongSize(found) => lang.pick(
                format!("the weights have {found} bytes, which is too few or too many"),
                format!("权重文件有 {found} 字节，大小不对"),
            ),
            Self::Damaged => lang
                .pick("the weights are damaged", "权重文件已损坏")
                .to_owned(),
        })
    }
}
