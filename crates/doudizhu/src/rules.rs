//! The rules of a whole game.

use core::fmt;
use core::str::FromStr;

use paizhuo_cards::UnknownName;

use crate::{Auction, BombClass, Kind, PlayRules, Reading, SetupError, Table};

/// A named set of rules, with the points auction and no further options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Preset {
    /// Three players, with [`PlayRules::competitive`].
    #[default]
    Competitive,
    /// Three players, with [`PlayRules::strict`].
    Strict,
    /// Three players, with [`PlayRules::casual`].
    Casual,
    /// Four players and two decks, with [`PlayRules::four_player`].
    FourPlayer,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[
        Self::Competitive,
        Self::Strict,
        Self::Casual,
        Self::FourPlayer,
    ];

    /// Its stable name, such as `four-player`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Competitive => "competitive",
            Self::Strict => "strict",
            Self::Casual => "casual",
            Self::FourPlayer => "four-player",
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Competitive => Rules::competitive(),
            Self::Strict => Rules::strict(),
            Self::Casual => Rules::casual(),
            Self::FourPlayer => Rules::four_player(),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL, Self::name)
    }
}

/// Everything that a table agrees on before the deal.
///
/// ```
/// use paizhuo_doudizhu::{Auction, BombClass, Rules};
///
/// let phone = Rules::casual()
///     .with_auction(Auction::CallAndRob)
///     .with_doubling(true)
///     .with_wilds(true)
///     .with_bomb_multiplier(BombClass::Hard, 4)
///     .with_cap(Some(256));
/// assert!(phone.check().is_ok());
/// assert!(Rules::four_player().with_wilds(true).check().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    plays: PlayRules,
    auction: Auction,
    doubling: bool,
    cap: Option<u32>,
    wilds: bool,
    /// By [`BombClass`].
    bomb_multipliers: [u8; 3],
    bomb_quota: bool,
}

impl Rules {
    /// The most that a class of bomb may multiply the stake by.
    pub const MAX_BOMB_MULTIPLIER: u8 = 8;

    /// Those plays, with the points auction and no further options.
    pub const fn new(plays: PlayRules) -> Self {
        Self {
            plays,
            auction: Auction::Points,
            doubling: false,
            cap: None,
            wilds: false,
            bomb_multipliers: [2; 3],
            bomb_quota: false,
        }
    }

    /// Three players, with the kickers of tournaments and of RLCard. The default.
    pub const fn competitive() -> Self {
        Self::new(PlayRules::competitive())
    }

    /// Three players, with every kicker of a different rank.
    pub const fn strict() -> Self {
        Self::new(PlayRules::strict())
    }

    /// Three players, with any kickers.
    pub const fn casual() -> Self {
        Self::new(PlayRules::casual())
    }

    /// Four players and two decks (四人斗地主).
    pub const fn four_player() -> Self {
        Self::new(PlayRules::four_player())
    }

    /// Sets which cards are plays. They name no wild rank, since each deal [draws its own](Self::with_wilds).
    #[must_use]
    pub const fn with_plays(self, plays: PlayRules) -> Self {
        Self { plays, ..self }
    }

    /// Sets how the landlord is chosen.
    #[must_use]
    pub const fn with_auction(self, auction: Auction) -> Self {
        Self { auction, ..self }
    }

    /// Sets whether each peasant may double (加倍) their own stake, and the landlord redouble (再加倍) those who did.
    #[must_use]
    pub const fn with_doubling(self, doubling: bool) -> Self {
        Self { doubling, ..self }
    }

    /// Sets a cap (封顶) of 1 or more on each peasant's whole multiplier, doubling included.
    #[must_use]
    pub const fn with_cap(self, cap: Option<u32>) -> Self {
        Self { cap, ..self }
    }

    /// Sets whether a rank is drawn as wild (癞子) once the landlord has the kitty. For three players only.
    #[must_use]
    pub const fn with_wilds(self, wilds: bool) -> Self {
        Self { wilds, ..self }
    }

    /// Sets what a class of bomb multiplies the stake by at the three-player table: 1 to [`Rules::MAX_BOMB_MULTIPLIER`].
    #[must_use]
    pub const fn with_bomb_multiplier(mut self, class: BombClass, multiplier: u8) -> Self {
        self.bomb_multipliers[class as usize] = multiplier;
        self
    }

    /// Sets whether a peasant may play only as many bombs, the rocket among them, as the points that they bid; one if
    /// they bid none.
    #[must_use]
    pub const fn with_bomb_quota(self, bomb_quota: bool) -> Self {
        Self { bomb_quota, ..self }
    }

    /// Which cards are plays, before any rank is wild.
    #[inline]
    pub const fn plays(&self) -> PlayRules {
        self.plays
    }

    /// The table.
    #[inline]
    pub const fn table(&self) -> Table {
        self.plays.table()
    }

    /// How the landlord is chosen.
    pub const fn auction(&self) -> Auction {
        self.auction
    }

    /// Whether stakes may be doubled and redoubled.
    pub const fn doubling(&self) -> bool {
        self.doubling
    }

    /// The cap on each peasant's multiplier.
    pub const fn cap(&self) -> Option<u32> {
        self.cap
    }

    /// Whether a rank is drawn as wild.
    pub const fn wilds(&self) -> bool {
        self.wilds
    }

    /// What a class of bomb multiplies the stake by at the three-player table.
    pub const fn bomb_multiplier(&self, class: BombClass) -> u8 {
        self.bomb_multipliers[class as usize]
    }

    /// Whether the peasants' bombs are limited by their bids.
    pub const fn bomb_quota(&self) -> bool {
        self.bomb_quota
    }

    /// What a play with this reading multiplies the stake by: 1 for most.
    ///
    /// ```
    /// use paizhuo_doudizhu::{Reading, Rules};
    ///
    /// assert_eq!(Rules::competitive().multiplier(Reading::ROCKET), 2);
    /// assert_eq!(Rules::four_player().multiplier(Reading::ROCKET), 3);
    /// ```
    #[inline]
    pub fn multiplier(&self, reading: Reading) -> u8 {
        match (self.table(), reading.kind()) {
            (Table::ThreePlayer, Kind::Rocket) => 2,
            (Table::FourPlayer, Kind::Rocket) => 3,
            (Table::ThreePlayer, _) => reading
                .bomb_class()
                .map_or(1, |class| self.bomb_multiplier(class)),
            (Table::FourPlayer, _) => match reading.bomb_size() {
                Some(6 | 7) => 2,
                Some(8) => 3,
                _ => 1,
            },
        }
    }

    /// Makes sure that a game can be played by these rules, as making a game or a match does.
    ///
    /// # Errors
    ///
    /// With the first option that is impossible.
    pub fn check(&self) -> Result<(), SetupError> {
        let allowed = 1..=Self::MAX_BOMB_MULTIPLIER;
        if !self.plays.has_kind(Kind::Single) {
            Err(SetupError::NoSingles)
        } else if self.plays.wild().is_some() {
            Err(SetupError::FixedWild)
        } else if self.wilds && self.table() != Table::ThreePlayer {
            Err(SetupError::Wild(crate::WildError::Table))
        } else if self.cap == Some(0) {
            Err(SetupError::ZeroCap)
        } else if !self.bomb_multipliers.iter().all(|m| allowed.contains(m)) {
            Err(SetupError::BombMultiplier)
        } else {
            Ok(())
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::competitive()
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        preset.rules()
    }
}
