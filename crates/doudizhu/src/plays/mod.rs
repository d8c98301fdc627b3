//! Which sets of cards are plays.

mod classify;
mod flaw;
mod generate;
mod kickers;
mod pick;
mod subsets;
mod table;
mod wild;

pub use flaw::Flaw;
pub(crate) use pick::pick_move;
pub use table::Table;

use paizhuo_cards::{Lang, Localize};

use crate::{Hand, Kind, Rank, RankSet, SetupError};

/// The part of the rules that says which cards are plays: the table, the kickers allowed, and the wild ranks.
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
    four_chains: bool,
    long_bombs: bool,
    wild: Option<Rank>,
    /// Higher than `wild`.
    other_wild: Option<Rank>,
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
    /// More than two ranks would be wild.
    TooMany,
    /// The second wild rank is the first again.
    Repeated,
}

impl PlayRules {
    /// Three players, with up to three single kickers of a rank. The default.
    pub const fn competitive() -> Self {
        Self {
            table: Table::ThreePlayer,
            kinds: bit(Kind::Single)
                | bit(Kind::Pair)
                | bit(Kind::Triple)
                | bit(Kind::TripleSingle)
                | bit(Kind::TriplePair)
                | bit(Kind::FourSingles)
                | bit(Kind::FourPairs)
                | bit(Kind::Bomb)
                | bit(Kind::Rocket),
            same_rank_kickers: 3,
            extending_kickers: false,
            both_jokers_as_kickers: false,
            same_rank_pairs: false,
            consecutive_pairs: false,
            four_chains: false,
            long_bombs: false,
            wild: None,
            other_wild: None,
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

    /// Two players and no 3s or 4s, with the kickers of [`PlayRules::competitive`].
    pub const fn two_player() -> Self {
        Self {
            table: Table::TwoPlayer,
            ..Self::competitive()
        }
    }

    /// The plays of the Botzone ladder: as [`PlayRules::strict`], with both jokers as kickers and chains of fours.
    pub const fn botzone() -> Self {
        Self::strict()
            .with_both_jokers_as_kickers(true)
            .with_four_chains(true)
    }

    /// Switches a kind off, with its chains. A game needs [`Kind::Single`], or a lead could be impossible.
    #[must_use]
    pub const fn without_kind(self, kind: Kind) -> Self {
        Self {
            kinds: self.kinds & !bit(kind),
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

    paizhuo_cards::options! {
        Self;
        /// whether three single kickers may have a rank that would extend the chain, as `666` does for `333444555`.
        extending_kickers, with_extending_kickers: bool;
        /// whether both jokers may be among a play's kickers.
        both_jokers_as_kickers, with_both_jokers_as_kickers: bool;
        /// whether attached pairs may share a rank.
        same_rank_pairs, with_same_rank_pairs: bool;
        /// whether the pairs on a plane must run in a row, within 3 to A.
        consecutive_pairs, with_consecutive_pairs: bool;
        /// whether wild cards make bombs of more than four cards: up to eight with one wild rank, and twelve with two.
        long_bombs, with_long_bombs: bool;
    }

    /// Sets whether fours form chains (航天飞机): bare as [`Kind::Four`], and with the kickers that a lone four may have.
    #[must_use]
    pub const fn with_four_chains(self, four_chains: bool) -> Self {
        let bare = if four_chains { bit(Kind::Four) } else { 0 };
        Self {
            kinds: self.without_kind(Kind::Four).kinds | bare,
            four_chains,
            ..self
        }
    }

    /// Sets whether two or more fours in a row, within 3 to A, are a chained bomb (连炸).
    ///
    /// ```
    /// use paizhuo_doudizhu::{PlayRules, Reading};
    ///
    /// let plays = PlayRules::competitive().with_chained_bombs(true).classify("33334444".parse()?);
    /// assert!(plays[0].reading().beats(Reading::ROCKET));
    /// # Ok::<(), paizhuo_doudizhu::ParseError>(())
    /// ```
    #[must_use]
    pub const fn with_chained_bombs(self, chained_bombs: bool) -> Self {
        let chained = if chained_bombs {
            bit(Kind::ChainedBomb)
        } else {
            0
        };
        Self {
            kinds: self.without_kind(Kind::ChainedBomb).kinds | chained,
            ..self
        }
    }

    /// Makes just these ranks wild (癞子): none, one, or two (天地癞子).
    ///
    /// ```
    /// use paizhuo_doudizhu::{Hand, PlayRules};
    ///
    /// let wilds = "59".parse::<Hand>()?.ranks();
    /// let rules = PlayRules::competitive().with_long_bombs(true).with_wild_ranks(wilds)?;
    /// assert_eq!(rules.classify("333559".parse()?)[0].reading().bomb_size(), Some(6));
    /// assert!(rules.classify("59".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If one is a joker, there are more than two, or the table isn't the three-player one.
    pub fn with_wild_ranks(self, ranks: impl Into<RankSet>) -> Result<Self, WildError> {
        let ranks = ranks.into();
        if !(ranks & RankSet::JOKERS).is_empty() {
            Err(WildError::Joker)
        } else if !ranks.is_empty() && self.table != Table::ThreePlayer {
            Err(WildError::Table)
        } else if ranks.len() > 2 {
            Err(WildError::TooMany)
        } else {
            Ok(Self {
                wild: ranks.lowest(),
                other_wild: ranks.nth(1),
                ..self
            })
        }
    }

    /// The same rules with no rank wild.
    #[must_use]
    pub const fn without_wild(self) -> Self {
        Self {
            wild: None,
            other_wild: None,
            ..self
        }
    }

    /// The table.
    #[inline]
    pub const fn table(self) -> Table {
        self.table
    }

    /// Whether that kind is played.
    #[inline]
    pub const fn has_kind(self, kind: Kind) -> bool {
        self.kinds & bit(kind) != 0
    }

    /// How many single kickers may share a rank.
    pub const fn same_rank_kickers(self) -> u8 {
        self.same_rank_kickers
    }

    /// Whether fours form chains.
    pub const fn four_chains(self) -> bool {
        self.four_chains
    }

    /// Whether fours in a row are a chained bomb.
    #[inline]
    pub const fn chained_bombs(self) -> bool {
        self.has_kind(Kind::ChainedBomb)
    }

    /// Every wild rank.
    #[inline]
    pub const fn wild_ranks(self) -> RankSet {
        match (self.wild, self.other_wild) {
            (None, _) => RankSet::EMPTY,
            (Some(wild), None) => RankSet::only(wild),
            (Some(wild), Some(other)) => RankSet(RankSet::only(wild).0 | RankSet::only(other).0),
        }
    }

    /// Makes sure that one seat could hold these cards.
    ///
    /// With wild cards, the plays of a larger pile run into millions, so check what comes from outside before listing them.
    ///
    /// # Errors
    ///
    /// If they are more than the table's decks hold, or than the landlord starts with.
    pub fn check_hand(self, hand: Hand) -> Result<(), SetupError> {
        let most = self.table.landlord_hand_size();
        match hand.saturating_sub(self.table.deck()) {
            Hand::EMPTY if hand.len() > most => Err(SetupError::HandTooLarge(most)),
            Hand::EMPTY => Ok(()),
            surplus => Err(SetupError::TooManyCards(surplus)),
        }
    }

    /// Whether these natural cards hold four of a rank, or the rocket.
    #[inline]
    fn may_explode(&self, naturals: Hand) -> bool {
        !naturals.ranks_with(4).is_empty() | naturals.contains(self.table.rocket())
    }

    #[inline]
    fn has_wilds_among(&self, cards: Hand) -> bool {
        self.wild.is_some() && !cards.only(self.wild_ranks()).is_empty()
    }

    /// Whether plays of that kind and length exist: none is larger than the landlord's hand.
    #[inline]
    fn has_shape(self, kind: Kind, length: u8) -> bool {
        let cards = usize::from(length) * usize::from(kind.cards_per_link());
        self.has_kind(kind)
            && cards <= self.table.landlord_hand_size()
            && (kind.width() < 4 || length == 1 || self.four_chains || kind == Kind::ChainedBomb)
    }
}

const fn bit(kind: Kind) -> u16 {
    1 << kind as u8
}

impl Default for PlayRules {
    fn default() -> Self {
        Self::competitive()
    }
}
