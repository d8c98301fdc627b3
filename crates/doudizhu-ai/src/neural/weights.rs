//! The file of a table's two networks.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::Table;

use super::features::{Outlook, Overview};
use super::layout::{FIRST, FIRST_LANES, WIDTH};
use super::network::{Network, SUM_UNIT, WEIGHT_BITS};

const MAGIC: &[u8; 6] = b"PZDDZN";
const FORMAT: u8 = 1;
const TABLES: [Table; 2] = [Table::ThreePlayer, Table::FourPlayer];
const DENSE_UNIT: f32 = (1 << WEIGHT_BITS) as f32;

const HEADER_BYTES: usize = MAGIC.len() + 2;
const DENSE_BYTES: usize = FIRST * WIDTH * 2;
/// A first-layer row is a step, and then each weight as a signed number of steps.
const ROW_BYTES: usize = 1 + FIRST_LANES * WIDTH;
const PLAYER_BYTES: usize = DENSE_BYTES + Outlook::ROWS * ROW_BYTES;
const CRITIC_BYTES: usize = DENSE_BYTES + Overview::ROWS * ROW_BYTES;
const CHECKSUM_BYTES: usize = 8;
const FILE_BYTES: usize = HEADER_BYTES + PLAYER_BYTES + CRITIC_BYTES + CHECKSUM_BYTES;

/// The trained networks for one table. Clones share them.
#[derive(Clone)]
pub struct Weights {
    table: Table,
    pub(crate) networks: Arc<Networks>,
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
    /// Reads a file that `doudizhu-train` wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are anything else, or are cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (table, networks) = read(bytes)?;
        let [player, critic] = networks.map(|weights| Network::new(weights.as_chunks().0));
        Ok(Self {
            table,
            networks: Arc::new(Networks { player, critic }),
        })
    }

    /// The table that they were trained for.
    pub const fn table(&self) -> Table {
        self.table
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights")
            .field("table", &self.table)
            .finish_non_exhaustive()
    }
}

/// The table of a file, and its player's and critic's weights.
fn read(bytes: &[u8]) -> Result<(Table, [Vec<i16>; 2]), WeightsError> {
    let (format, seats, networks) =
        match bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)? {
            [format, seats, networks @ ..] => (*format, *seats, networks),
            _ => return Err(WeightsError::WrongSize(bytes.len())),
        };
    if format != FORMAT {
        return Err(WeightsError::UnknownFormat(format));
    }
    if bytes.len() != FILE_BYTES {
        return Err(WeightsError::WrongSize(bytes.len()));
    }
    let (content, stated) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    let table = TABLES.into_iter().find(|table| table.seat_count() == seats);
    let table = table
        .filter(|_| checksum(content) == stated)
        .ok_or(WeightsError::Damaged)?;
    let (player, critic) = networks[..PLAYER_BYTES + CRITIC_BYTES].split_at(PLAYER_BYTES);
    Ok((table, [player, critic].map(decode)))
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
pub fn quantise(table: Table, networks: [&[f32]; 2]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &[FORMAT, table.seat_count()]].concat();
    for weights in networks {
        let (dense, rows) = weights.split_at(weights.len().min(FIRST * WIDTH));
        bytes.extend(
            dense
                .iter()
                .flat_map(|weight| ((weight * DENSE_UNIT).round() as i16).to_le_bytes()),
        );
        for row in rows.chunks(FIRST_LANES * WIDTH) {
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

/// The weights that [`quantise`] was given, but for its rounding.
///
/// # Errors
///
/// As for [`Weights::from_bytes`].
pub fn dequantise(bytes: &[u8]) -> Result<[Vec<f32>; 2], WeightsError> {
    let unit = |index| {
        if index < FIRST * WIDTH {
            DENSE_UNIT
        } else {
            SUM_UNIT
        }
    };
    Ok(read(bytes)?.1.map(|weights| {
        let numbered = weights.into_iter().enumerate();
        numbered
            .map(|(index, weight)| f32::from(weight) / unit(index))
            .collect()
    }))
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
        let size = FILE_BYTES;
        f.write_str(&match self {
            Self::NotWeights => lang
                .pick("this is no file of network weights", "这不是网络权重文件")
                .to_owned(),
            Self::UnknownFormat(format) => lang.pick(
                format!(
                    "the weights are in format {format}, and this release reads format {FORMAT}"
                ),
                format!("权重文件的格式为 {format}，本版本只能读取格式 {FORMAT}"),
            ),
            Self::WrongSize(found) => lang.pick(
                format!("the weights have {found} bytes instead of {size}"),
                format!("权重文件应有 {size} 字节，实有 {found} 字节"),
            ),
            Self::Damaged => lang
                .pick("the weights are damaged", "权重文件已损坏")
                .to_owned(),
        })
    }
}
