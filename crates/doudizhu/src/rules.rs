//! The rules of a whole game.

use crate::{
    Auction, BombClass, Hand, Kind, KittyKind, PlayRules, Rank, Reading, SetupError, Table,
    WildError,
};

/// Everything that a table agrees on before the deal.
///
/// ```
/// use paizhuo_doudizhu::{Auction, BombClass, Rules};
///
/// let rules = Rules::casual()
///     .with_auction(Auction::CallAndRob)
///     .with_doubling(true)
///     .with_wilds(true)
///     .with_bomb_multiplier(BombClass::Hard, 4)
///     .with_cap(Some(256));
/// assert!(rules.check().is_ok());
/// assert!(Rules::four_player().with_wilds(true).check().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    plays: PlayRules,
    /// How many ranks are drawn as wild.
    wild_ranks: u8,
    no_shuffle: Option<u8>,
    auction: Auction,
    default_landlord: bool,
    forced_bids: bool,
    adding_robs: bool,
    extra_handicap: bool,
    bomb_quota: bool,
    open_hands: bool,
    doubling: bool,
    independent_doubling: bool,
    super_doubles: bool,
    /// By [`KittyKind`].
    kitty_bonuses: [u8; 6],
    /// By [`BombClass`].
    bomb_multipliers: [u8; 3],
    cap: Option<u32>,
}

const NO_KITTY_BONUSES: [u8; 6] = [1; 6];
const USUAL_KITTY_BONUSES: [u8; 6] = [4, 2, 4, 3, 3, 3];

impl Rules {
    /// The most that a class of bomb may multiply the stake by.
    pub const MAX_BOMB_MULTIPLIER: u8 = 8;
    /// The most that a kitty may multiply the stake by.
    pub const MAX_KITTY_BONUS: u8 = 8;
    /// The swaps of a [no-shuffle deal](Self::with_no_shuffle) that leave two or three bombs in three hands, on average.
    pub const USUAL_SWAPS: u8 = 14;

    /// Those plays, with the points auction and no further options.
    pub const fn new(plays: PlayRules) -> Self {
        Self {
            plays,
            wild_ranks: 0,
            no_shuffle: None,
            auction: Auction::Points,
            default_landlord: false,
            forced_bids: false,
            adding_robs: false,
            extra_handicap: false,
            bomb_quota: false,
            open_hands: false,
            doubling: false,
            independent_doubling: false,
            super_doubles: false,
            kitty_bonuses: NO_KITTY_BONUSES,
            bomb_multipliers: [2; 3],
            cap: None,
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

    /// What phone clients commonly play: call and rob, open hands, kitty bonuses, and independent and super doubles.
    pub const fn phone() -> Self {
        Self::competitive()
            .with_auction(Auction::CallAndRob)
            .with_open_hands(true)
            .with_kitty_bonuses(true)
            .with_independent_doubling(true)
            .with_super_doubles(true)
    }

    /// Two players (二人斗地主), who call and rob. The peasant may keep a card for each rob (让牌).
    pub const fn two_player() -> Self {
        Self::new(PlayRules::two_player()).with_auction(Auction::CallAndRob)
    }

    /// Two wild ranks (天地癞子) with long bombs, and call and rob.
    pub const fn double_wild() -> Self {
        Self::new(PlayRules::competitive().with_long_bombs(true))
            .with_auction(Auction::CallAndRob)
            .with_two_wilds(true)
    }

    /// The plays of the Botzone ladder, and one round of points, after which seat 0 is the landlord if all have passed.
    pub const fn botzone() -> Self {
        Self::new(PlayRules::botzone()).with_default_landlord(true)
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

    paizhuo_cards::options! {
        &Self;
        /// whether seat 0 is the landlord, at a base of 1, when all pass. Otherwise the deal is thrown in.
        default_landlord, with_default_landlord: bool;
        /// whether a seat that is dealt the rocket or every 2 may not pass, and must bid the most that it can (必叫).
        forced_bids, with_forced_bids: bool;
        /// whether each peasant may double (加倍) their own stake before the kitty is taken, and the landlord redouble (再加倍)
        /// those who did, as in tournaments.
        doubling, with_doubling: bool;
        /// whether all seats choose at once and in secret whether to double, after the kitty is taken. A peasant's stake is then
        /// the table's times their own factor times the landlord's. It doesn't go with [`doubling`](Self::doubling).
        independent_doubling, with_independent_doubling: bool;
        /// whether a seat may choose a factor of four (超级加倍) in [independent doubling](Self::independent_doubling).
        super_doubles, with_super_doubles: bool;
        /// whether hands may be turned face up (明牌): [with the deal](crate::Game::start), or
        /// [by the landlord](crate::Action::Show). Only the largest factor counts.
        open_hands, with_open_hands: bool;
        /// whether a peasant may play only as many bombs, the rocket among them, as the points that they bid; one if they bid none.
        bomb_quota, with_bomb_quota: bool;
        /// whether each rob adds one to the robs' factor, instead of doubling it.
        adding_robs, with_adding_robs: bool;
        /// whether the handicap (让牌) at two players is one card more than the number of robs.
        extra_handicap, with_extra_handicap: bool;
    }

    /// Sets a cap (封顶) of 1 or more on each peasant's whole multiplier, doubling included.
    #[must_use]
    pub const fn with_cap(self, cap: Option<u32>) -> Self {
        Self { cap, ..self }
    }

    /// Sets whether a rank is drawn as wild (癞子) once the landlord has the kitty. For three players only.
    #[must_use]
    pub const fn with_wilds(self, wilds: bool) -> Self {
        let wild_ranks = wilds as u8 + (wilds && self.two_wilds()) as u8;
        Self { wild_ranks, ..self }
    }

    /// Sets whether another rank is wild too (天地癞子), which is shown with the deal. It turns wild cards on.
    #[must_use]
    pub const fn with_two_wilds(self, two_wilds: bool) -> Self {
        let wild_ranks = if two_wilds { 2 } else { self.wilds() as u8 };
        Self { wild_ranks, ..self }
    }

    /// Sets what a class of bomb multiplies the stake by where one deck is played: 1 to [`Rules::MAX_BOMB_MULTIPLIER`].
    #[must_use]
    pub const fn with_bomb_multiplier(mut self, class: BombClass, multiplier: u8) -> Self {
        self.bomb_multipliers[class as usize] = multiplier;
        self
    }

    /// Sets whether the kitty multiplies the stake (底牌翻倍), by the usual factor of each [`KittyKind`].
    #[must_use]
    pub const fn with_kitty_bonuses(mut self, bonuses: bool) -> Self {
        self.kitty_bonuses = if bonuses {
            USUAL_KITTY_BONUSES
        } else {
            NO_KITTY_BONUSES
        };
        self
    }

    /// Sets what one kind of kitty multiplies the stake by: 1 to [`Rules::MAX_KITTY_BONUS`].
    #[must_use]
    pub const fn with_kitty_bonus(mut self, kind: KittyKind, factor: u8) -> Self {
        self.kitty_bonuses[kind as usize] = factor;
        self
    }

    /// Deals with no shuffle (不洗牌), for more bombs: each rank's cards lie together, but for that many random swaps.
    ///
    /// [`Rules::USUAL_SWAPS`] is a good number, and `None` shuffles.
    #[must_use]
    pub const fn with_no_shuffle(mut self, swaps: Option<u8>) -> Self {
        self.no_shuffle = swaps;
        self
    }

    /// The same rules for the play of the cards alone: nobody bids, doubles or shows, and there is no handicap.
    #[must_use]
    pub const fn without_stakes(self) -> Self {
        self.with_auction(Auction::None)
            .with_default_landlord(false)
            .with_forced_bids(false)
            .with_doubling(false)
            .with_independent_doubling(false)
            .with_super_doubles(false)
            .with_open_hands(false)
            .with_extra_handicap(false)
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

    /// Whether a seat that is dealt these cards [must bid](Self::forced_bids).
    ///
    /// ```
    /// use paizhuo_doudizhu::Rules;
    ///
    /// let rules = Rules::default().with_forced_bids(true);
    /// assert!(rules.forces_bid("345BR".parse()?));
    /// assert!(!rules.forces_bid("222R".parse()?));
    /// # Ok::<(), paizhuo_doudizhu::ParseError>(())
    /// ```
    #[inline]
    pub fn forces_bid(&self, hand: Hand) -> bool {
        let table = self.table();
        self.forced_bids
            && (hand.contains(table.rocket()) || hand.contains(table.deck().only(Rank::Two.into())))
    }

    /// The cap on each peasant's multiplier.
    pub const fn cap(&self) -> Option<u32> {
        self.cap
    }

    /// Whether a rank is drawn as wild.
    pub const fn wilds(&self) -> bool {
        self.wild_ranks > 0
    }

    /// Whether two are.
    pub const fn two_wilds(&self) -> bool {
        self.wild_ranks > 1
    }

    /// Whether any kitty multiplies the stake.
    pub const fn kitty_bonuses(&self) -> bool {
        !matches!(self.kitty_bonuses, NO_KITTY_BONUSES)
    }

    /// What a kind of kitty multiplies the stake by.
    pub const fn kitty_bonus(&self, kind: KittyKind) -> u8 {
        self.kitty_bonuses[kind as usize]
    }

    /// How many swaps disturb the deck, if it isn't shuffled.
    pub const fn no_shuffle(&self) -> Option<u8> {
        self.no_shuffle
    }

    /// What a class of bomb multiplies the stake by where one deck is played.
    pub const fn bomb_multiplier(&self, class: BombClass) -> u8 {
        self.bomb_multipliers[class as usize]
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
            (_, Kind::ChainedBomb) => 1 << reading.length(),
            (Table::ThreePlayer | Table::TwoPlayer, Kind::Rocket) => 2,
            (Table::FourPlayer, Kind::Rocket) => 3,
            (Table::ThreePlayer | Table::TwoPlayer, _) => reading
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
        let within =
            |factors: &[u8], most| factors.iter().all(|factor| (1..=most).contains(factor));
        let table = self.table();
        Err(if !self.plays.has_kind(Kind::Single) {
            SetupError::NoSingles
        } else if !self.plays.wild_ranks().is_empty() {
            SetupError::FixedWild
        } else if self.wilds() && table != Table::ThreePlayer {
            SetupError::Wild(WildError::Table)
        } else if self.plays.long_bombs() && !self.wilds() {
            SetupError::LongBombs
        } else if self.plays.chained_bombs()
            && (self.wilds() || self.plays.four_chains() || table == Table::FourPlayer)
        {
            SetupError::ChainedBombs
        } else if self.forced_bids && self.auction == Auction::None {
            SetupError::ForcedBids
        } else if self.cap == Some(0) {
            SetupError::ZeroCap
        } else if !within(&self.bomb_multipliers, Self::MAX_BOMB_MULTIPLIER) {
            SetupError::BombMultiplier
        } else if self.doubling && self.independent_doubling {
            SetupError::TwoDoublings
        } else if self.super_doubles && !self.independent_doubling {
            SetupError::SuperDoubles
        } else if !within(&self.kitty_bonuses, Self::MAX_KITTY_BONUS) {
            SetupError::KittyBonus
        } else if self.kitty_bonuses() && !table.shows_kitty() {
            SetupError::SecretKitty
        } else if self.extra_handicap && table != Table::TwoPlayer {
            SetupError::Handicap
        } else {
            return Ok(());
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::competitive()
    }
}
