//! The errors of positions, games, views and typed text.

use paizhuo_cards::host::HostError;
use paizhuo_cards::{Card, Lang, Localize, ParseCardError, Seat};

use crate::{Bid, Cards, Flaw, Hand, Notation, Phase, Play, Rank, WildError};

/// Why hands don't make a [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum PositionError {
    /// Single cards are switched off, so a seat could be left with nothing to lead.
    NoSingles,
    /// There are too few or too many hands.
    SeatCount(usize),
    /// A seat was named that has no hand.
    NoSuchSeat(Seat),
    /// A hand has no cards.
    EmptyHand(Seat),
    /// With two wild ranks, a hand has more cards than this many, the most that a seat can hold.
    HandTooLarge(usize),
    /// These cards are more than the table's decks hold.
    TooManyCards(Hand),
    /// The play to beat is no play under these rules, or belongs to the seat whose turn it is.
    BadTrick,
    /// There is a handicap without exactly one peasant, or the peasant has no more cards than that.
    Handicap,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum MoveError {
    /// A side has already won.
    RoundOver,
    /// A pass on a lead.
    MustLead,
    /// The hand lacks these cards.
    MissingCards(Hand),
    /// These cards are no play, since they break this rule.
    NotAPlay(Hand, Flaw),
    /// These cards can't be read as was asked.
    WrongReading(Hand),
    /// The play isn't of the kind and length of this one, which stands.
    WrongKind(Play),
    /// The play is no higher than this one, which stands.
    TooLow(Play),
    /// The seat has used up its quota of bombs.
    NoBombsLeft,
}

/// Why a game or a match can't be set up, or a round can't start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum SetupError {
    /// Single cards are switched off, so a seat could be left with nothing to lead.
    NoSingles,
    /// The rules name a wild rank, which is each deal's to draw.
    FixedWild,
    /// Long bombs are switched on without wild cards.
    LongBombs,
    /// Chained bombs are switched on with wild cards, chains of fours or two decks.
    ChainedBombs,
    /// Forced bids are switched on without an auction.
    ForcedBids,
    /// The extra handicap is switched on at another table than the two-player one.
    Handicap,
    /// Both the tournament's doubling and the independent one are switched on.
    TwoDoublings,
    /// Super doubles are switched on without independent doubling.
    SuperDoubles,
    /// A kitty bonus is zero or over [`Rules::MAX_KITTY_BONUS`](crate::Rules::MAX_KITTY_BONUS).
    KittyBonus,
    /// There are kitty bonuses at a table whose kitty isn't shown.
    SecretKitty,
    /// A bomb's multiplier is zero or over [`Rules::MAX_BOMB_MULTIPLIER`](crate::Rules::MAX_BOMB_MULTIPLIER).
    BombMultiplier,
    /// The cap is zero.
    ZeroCap,
    /// The table can't seat this many hands.
    SeatCount(usize),
    /// The table has no such seat.
    NoSuchSeat(Seat),
    /// A hand or the kitty has the wrong number of cards.
    HandSize,
    /// A hand has more cards than this many, the most that a seat can hold.
    HandTooLarge(usize),
    /// These cards are more than the table's decks hold.
    TooManyCards(Hand),
    /// A stacked deck isn't exactly the table's cards.
    NotTheDeck,
    /// That rank can't be wild, or that table has no wild cards.
    Wild(WildError),
    /// The rules have wild cards, and no rank is named.
    MissingWild,
    /// A stacked deck lacks a further card for each wild rank.
    MissingWildCard,
    /// A wild rank is named, and the rules have no wild cards.
    UnwantedWild,
    /// The rules have two wild ranks and one is named, or one and two are named.
    WildCount,
    /// A seat has shown its hand, and the rules have no open hands.
    NoOpenHands,
    /// A hand was shown twice, or at a factor outside 2 to 5.
    ShownFactor,
    /// A seat's coins are below zero, or the table's are over 10¹⁴.
    Coins,
    /// What the host decided is refused.
    Host(HostError),
    /// The last round isn't over.
    RoundInProgress,
    /// A seat is out of coins, or the match has reached its limit of rounds or of points.
    MatchOver,
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ActionError {
    /// The match has started no round.
    NoRound,
    /// The round is over.
    RoundOver,
    /// The table has no such seat.
    NoSuchSeat(Seat),
    /// This seat may not act now.
    NotYourTurn,
    /// The round is in this phase, which has no such action.
    WrongPhase(Phase),
    /// The bid is no higher than this many points, which stand.
    BidTooLow(u8),
    /// The auction has no such bid, or not at this point.
    BidNotAllowed(Bid),
    /// The seat holds the rocket or every 2, and [must](crate::Rules::forced_bids) make this bid.
    MustBid(Bid),
    /// The rules have no super doubles.
    NoSuperDoubles,
    /// Only a landlord whose hand isn't open yet may show it, just before the first lead, where the rules have open hands.
    CannotShow,
    /// The hand lacks these very cards.
    CardsNotHeld(Cards),
    /// The move isn't legal.
    Move(MoveError),
}

paizhuo_cards::shared_refusals!(SetupError, ActionError);

impl From<MoveError> for ActionError {
    #[inline]
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

/// Why no round could have come to what a [`ViewBuilder`](crate::ViewBuilder) was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ViewError {
    /// The rules, a seat or the cards are impossible.
    Setup(SetupError),
    /// The viewer's cards don't add up.
    HandSize {
        /// How many it holds.
        held: usize,
        /// How many it has played.
        played: usize,
        /// How many it has had.
        dealt: usize,
    },
    /// This seat's open hand is missing, or doesn't add up.
    OpenHand(Seat),
    /// A kitty can't have this many cards.
    KittySize(usize),
    /// The landlord can't have had this kitty.
    KittyNotHeld(Hand),
    /// This bid, counted from 1, is refused.
    Bid(usize, ActionError),
    /// Those seats can't have doubled or redoubled.
    Doubles,
    /// There is a history, and the auction has found no landlord.
    NotPlaying,
    /// A seat has played more cards than it had.
    PlayedTooMany,
    /// This move, counted from 1, is refused.
    Move(usize, ActionError),
}

impl From<SetupError> for ViewError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

/// Why some text isn't cards, or isn't an answer to the question at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ParseError {
    /// The text isn't cards.
    Card(ParseCardError),
    /// A number is none of DouZero's.
    UnknownNumber,
    /// An English word is none that the grammar has.
    UnknownWord,
    /// A joker is named, but not which.
    WhichJoker,
    /// `BJ` or `RJ` is among cards whose suit comes first, where it could be one card or two.
    JokerOrJack,
    /// Some letters are a suit or a jack in our notation, and a joker in this one.
    Clash(Notation),
    /// This rank comes more often than the decks hold it.
    TooMany(Rank),
    /// This card comes more often than the decks hold it.
    Repeated(Card),
    /// A play was wanted, and the text is empty.
    NoCards,
    /// The words stop short of the cards, as `三个K带一对` does.
    Unfinished,
    /// A range's ends don't go together, or it could start from a low ace.
    BadRange,
    /// The cards are not the play that the words name.
    Contradiction,
    /// The text is no bid.
    NotABid,
    /// The text doesn't say whether to double.
    NotADouble,
}

impl From<ParseCardError> for ParseError {
    fn from(error: ParseCardError) -> Self {
        Self::Card(error)
    }
}
