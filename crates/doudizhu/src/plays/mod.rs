//! Which sets of cards are plays.

mod classify;
mod generate;
mod kickers;
mod pick;
mod table;
mod wild;

pub(crate) use pick::Picker;
pub use table::Table;

use paizhuo_cards::{Lang, Localize};

use crate::{Kind, Rank};

/// The part of the rules that says which cards are plays: the table, the kickers allowed, and the wild rank.
///
/// It [classifies](Self::classify) cards and [generates](Self::for_each_play) plays.
///
/// ```
/// use paizhuo_doudizhu::{Kind, PlayRules};
///
/// let cards = "33344455".parse()?;
/// assert_eq!(PlayRules::competitive().classify(cards)[0].kind(), Kind::TripleSingle);
/// assert!(PlayRules::strict().classify(cards).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayRules {
    table: Table,
    /// One bit for each kind that is played.
    kinds: u16,
    same_rank_kickers: u8,
    extending_kickers: bool,
    both_jokers_as_kickers: bool,
    same_rank_pairs: bool,
    consecutive_pairs: bool,
    wild: Option<Rank>,
}

/// Why a rank can't be made wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum WildError {
    /// The rank is a joker.
    Joker,
    /// The table isn't the three-player one.
    Table,
}

impl PlayRules {
    /// Three players, with up to three single kickers of a rank. The default.
    pub const fn competitive() -> Self {
        Self {
            table: Table::ThreePlayer,
            kinds: (1 << Kind::ALL.len()) - 1,
            same_rank_kickers: 3,
            extending_kickers: false,
            both_jokers_as_kickers: false,
            same_rank_pairs: false,
            consecutive_pairs: false,
            wild: None,
        }
    }

    /// Three players, with every kicker of a different rank.
    pub const fn strict() -> Self {
        Self::competitive().with_same_rank_kickers(1)
    }

    /// Three players, with any kickers that don't share a rank with the body.
    pub const fn casual() -> Self {
        Self::competitive()
            .with_same_rank_kickers(4)
            .with_extending_kickers(true)
            .with_both_jokers_as_kickers(true)
            .with_same_rank_pairs(true)
    }

    /// Four players and two decks, where only pairs are kickers, and only to triples.
    pub const fn four_player() -> Self {
        Self {
            table: Table::FourPlayer,
            ..Self::competitive()
        }
        .without_kind(Kind::TripleSingle)
        .without_kind(Kind::FourSingles)
        .without_kind(Kind::FourPairs)
    }

    /// Switches a kind off, with its chains. A game needs [`Kind::Single`], or a lead could be impossible.
    #[must_use]
    pub const fn without_kind(self, kind: Kind) -> Self {
        Self {
            kinds: self.kinds & !(1 << kind as u8),
            ..self
        }
    }

    /// Sets how many single kickers may share a rank. A number outside 1 to 4 counts as the nearer of the two.
    #[must_use]
    pub const fn with_same_rank_kickers(self, most: u8) -> Self {
        let same_rank_kickers = match most {
            0 => 1,
            1..=4 => most,
            _ => 4,
        };
        Self {
            same_rank_kickers,
            ..self
        }
    }

    /// Sets whether three single kickers may have a rank that would extend the chain, as `666` does for `333444555`.
    #[must_use]
    pub const fn with_extending_kickers(self, extending_kickers: bool) -> Self {
        Self {
            extending_kickers,
            ..self
        }
    }

    /// Sets whether both jokers may be among a play's kickers.
    #[must_use]
    pub const fn with_both_jokers_as_kickers(self, both_jokers_as_kickers: bool) -> Self {
        Self {
            both_jokers_as_kickers,
            ..self
        }
    }

    /// Sets whether attached pairs may share a rank.
    #[must_use]
    pub const fn with_same_rank_pairs(self, same_rank_pairs: bool) -> Self {
        Self {
            same_rank_pairs,
            ..self
        }
    }

    /// Sets whether the pairs on a plane must run in a row, within 3 to A.
    #[must_use]
    pub const fn with_consecutive_pairs(self, consecutive_pairs: bool) -> Self {
        Self {
            consecutive_pairs,
            ..self
        }
    }

    /// Makes a rank wild (癞子).
    ///
    /// # Errors
    ///
    /// If the rank is a joker, or the table is the four-player one.
    pub const fn with_wild(self, rank: Rank) -> Result<Self, WildError> {
        match self.table {
            _ if rank.is_joker() => Err(WildError::Joker),
            Table::ThreePlayer => Ok(Self {
                wild: Some(rank),
                ..self
            }),
            Table::FourPlayer => Err(WildError::Table),
        }
    }

    /// The same rules with no rank wild.
    #[must_use]
    pub const fn without_wild(self) -> Self {
        Self { wild: None, ..self }
    }

    /// The table.
    #[inline]
    pub const fn table(self) -> Table {
        self.table
    }

    /// Whether that kind is played.
    #[inline]
    pub const fn has_kind(self, kind: Kind) -> bool {
        self.kinds & (1 << kind as u8) != 0
    }

    /// How many single kickers may share a rank.
    pub const fn same_rank_kickers(self) -> u8 {
        self.same_rank_kickers
    }

    /// Whether three single kickers may have a rank that would extend the chain.
    pub const fn extending_kickers(self) -> bool {
        self.extending_kickers
    }

    /// Whether both jokers may be among a play's kickers.
    pub const fn both_jokers_as_kickers(self) -> bool {
        self.both_jokers_as_kickers
    }

    /// Whether attached pairs may share a rank.
    pub const fn same_rank_pairs(self) -> bool {
        self.same_rank_pairs
    }

    /// Whether the pairs on a plane must run in a row.
    pub const fn consecutive_pairs(self) -> bool {
        self.consecutive_pairs
    }

    /// The wild rank, if there is one.
    #[inline]
    pub const fn wild(self) -> Option<Rank> {
        self.wild
    }

    /// Whether plays of that kind and length exist: none is larger than the landlord's hand.
    #[inline]
    fn has_shape(self, kind: Kind, length: u8) -> bool {
        let cards = usize::from(length) * usize::from(kind.cards_per_link());
        self.has_kind(kind) && cards <= self.table.landlord_hand_size()
    }
}

impl Default for PlayRules {
    fn default() -> Self {
        Self::competitive()
    }
}
