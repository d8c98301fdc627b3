//! A table's networks.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use paizhuo_cards::{Lang, Localize, tr};
use paizhuo_doudizhu::{Rules, Table};

use super::Variant;
use super::bidder::Bidder;
use super::calibration::Calibration;
use super::features::StakeSight;
use super::file::{BidderFile, WeightsFile};
use super::network::Network;
use super::value::StakeWeight;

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
    pub(super) stake_weight: StakeWeight,
    pub(super) calibration: Calibration,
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
    /// They are another table's bidder.
    OtherTable,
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
        let file = WeightsFile::read(bytes)?;
        let [player, critic] =
            (file.networks).map(|(shape, weights)| Network::new(shape, &weights));
        Ok(Self {
            variant: file.variant,
            networks: Arc::new(Networks {
                player,
                critic,
                stake_weight: file.stake_weight,
                calibration: file.calibration,
            }),
            bidder: None,
        })
    }

    /// Adds the network that bids, doubles and shows, from a file that `doudizhu-train bidder` wrote. Without one, the bot takes
    /// the embedded one of that table, if the build has it.
    ///
    /// # Errors
    ///
    /// If the bytes are anything else, such as another table's bidder, or are cut short or damaged.
    pub fn with_bidder(self, bytes: &[u8]) -> Result<Self, WeightsError> {
        let file = BidderFile::read(bytes)?;
        if file.variant != self.variant {
            return Err(WeightsError::OtherTable);
        }
        let bidder = Some(Arc::new(Bidder {
            network: Network::new(StakeSight::SHAPE, &file.network),
            calibration: file.calibration,
        }));
        Ok(Self { bidder, ..self })
    }

    /// The table that they were trained for.
    pub const fn table(&self) -> Table {
        self.variant.rules().table()
    }

    /// Whether they were trained for those rules' table and wild cards, and so are used there.
    pub fn suits(&self, rules: &Rules) -> bool {
        Variant::of(rules) == self.variant
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights")
            .field("table", &self.variant)
            .finish_non_exhaustive()
    }
}

impl WeightsError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotWeights => "not-weights",
            Self::UnknownFormat(_) => "unknown-format",
            Self::WrongSize(_) => "wrong-size",
            Self::Damaged => "damaged",
            Self::OtherTable => "other-table",
        }
    }
}

impl Localize for WeightsError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotWeights => tr!(lang, "this is no file of network weights, or one of the other kind: weights and a bidder are two files", "这不是网络权重文件，或者种类不对：出牌权重和叫牌网络是两个文件"),
            Self::UnknownFormat(format) => tr!(lang, "the weights are in format {format}, which this release doesn't know", "权重文件的格式为 {format}，本版本无法读取"),
            Self::WrongSize(found) => tr!(lang, "the weights have {found} bytes, which is too few or too many", "权重文件有 {found} 字节，大小不对"),
            Self::Damaged => tr!(lang, "the weights are damaged", "权重文件已损坏"),
            Self::OtherTable => tr!(lang, "the bidder is for another table than the weights", "叫牌网络与权重适用的玩法不同"),
        })
    }
}
