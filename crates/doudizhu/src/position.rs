//! The play of the cards with every hand known: the state that games, searches and training share.

use alloc::vec::Vec;

use paizhuo_cards::{Seat, Stream};

use crate::plays::pick_move;
use crate::{Hand, Kind, Move, MoveError, Play, PlayRules, PositionError, Reading};

pub(crate) const MAX_SEATS: usize = 4;

/// The two sides of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Side {
    /// The landlord (地主), alone.
    Landlord,
    /// All other seats (农民).
    Peasants,
}

/// The play that stands on the table, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trick {
    /// The play to beat.
    pub play: Play,
    /// The seat that made it, which leads again if all others pass.
    pub seat: Seat,
}

/// Open hands, whose turn it is and the play to beat: a small `Copy` value with no suits or history.
///
/// ```
/// use paizhuo_cards::Seat;
/// use paizhuo_doudizhu::{Move, PlayRules, Position, Side};
///
/// let hands = ["3KK".parse()?, "4QQ".parse()?];
/// let mut position = Position::new(PlayRules::default(), &hands, Seat::new(0))?;
/// position.apply(position.read("KK".parse()?)?.into())?;
/// assert_eq!(position.moves(), [Move::Pass]);
/// position.apply(Move::Pass)?;
/// position.apply(position.read("3".parse()?)?.into())?;
/// assert_eq!(position.winner(), Some(Side::Landlord));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: PlayRules,
    hands: [Hand; MAX_SEATS],
    bombs_left: [Option<u8>; MAX_SEATS],
    seat_count: u8,
    /// The peasant starts with more cards than this.
    handicap: u8,
    landlord: Seat,
    /// Stays with the seat that goes out.
    turn: Seat,
    trick: Option<Trick>,
}

impl Position {
    /// The position in which `landlord` leads, with a hand for each seat in playing order.
    ///
    /// # Errors
    ///
    /// Unless there are two to four hands, none empty, that the table's decks can supply. With two wild ranks, no hand may
    /// be larger than the landlord's first.
    pub fn new(rules: PlayRules, hands: &[Hand], landlord: Seat) -> Result<Self, PositionError> {
        if !(2..=MAX_SEATS).contains(&hands.len()) {
            return Err(PositionError::SeatCount(hands.len()));
        }
        if !rules.has_kind(Kind::Single) {
            return Err(PositionError::NoSingles);
        }
        let mut position = Self {
            rules,
            hands: [Hand::EMPTY; MAX_SEATS],
            bombs_left: [None; MAX_SEATS],
            seat_count: hands.len() as u8,
            handicap: 0,
            landlord,
            turn: landlord,
            trick: None,
        };
        position.check_seat(landlord)?;
        let mut deck = rules.table().deck();
        for (seat, &hand) in position.seats().zip(hands) {
            if hand.is_empty() {
                return Err(PositionError::EmptyHand(seat));
            }
            deck = take(deck, hand).map_err(PositionError::TooManyCards)?;
            if rules.wild_ranks().len() > 1 && rules.check_hand(hand).is_err() {
                return Err(PositionError::HandTooLarge(
                    rules.table().landlord_hand_size(),
                ));
            }
            position.hands[seat.index()] = hand;
        }
        Ok(position)
    }

    /// The position at the first lead of a deal that has been checked.
    pub(crate) const fn unchecked(
        rules: PlayRules,
        hands: [Hand; MAX_SEATS],
        bombs_left: [Option<u8>; MAX_SEATS],
        seat_count: u8,
        handicap: u8,
        landlord: Seat,
    ) -> Self {
        Self {
            rules,
            hands,
            bombs_left,
            seat_count,
            handicap,
            landlord,
            turn: landlord,
            trick: None,
        }
    }

    /// The same hands with `seat` to move, against `trick` or on a lead. The seats between the two have passed.
    ///
    /// # Errors
    ///
    /// If a seat doesn't exist or is out, or the trick can't have been played from the cards that the hands leave.
    pub fn with_turn(self, seat: Seat, trick: Option<Trick>) -> Result<Self, PositionError> {
        self.check_seat(seat)?;
        if self.winner().is_some() {
            return Err(PositionError::EmptyHand(self.turn));
        }
        if let Some(trick) = trick {
            let play = trick.play;
            self.check_seat(trick.seat)?;
            if trick.seat == seat || self.rules.read(play.cards(), play.reading()) != Some(play) {
                return Err(PositionError::BadTrick);
            }
            let played = self
                .hands
                .iter()
                .fold(self.rules.table().deck(), |deck, &hand| deck.minus(hand));
            take(played, play.cards()).map_err(PositionError::TooManyCards)?;
        }
        Ok(Self {
            turn: seat,
            trick,
            ..self
        })
    }

    /// Lets `seat` play only that many more bombs, the rocket among them.
    ///
    /// # Errors
    ///
    /// If the seat doesn't exist.
    pub fn with_bomb_quota(mut self, seat: Seat, bombs: u8) -> Result<Self, PositionError> {
        self.check_seat(seat)?;
        self.bombs_left[seat.index()] = Some(bombs);
        Ok(self)
    }

    /// Lets the one peasant win as soon as it has that many cards or fewer (让牌).
    ///
    /// ```
    /// use paizhuo_cards::Seat;
    /// use paizhuo_doudizhu::{PlayRules, Position, Side};
    ///
    /// let hands = ["56".parse()?, "78K".parse()?];
    /// let mut position = Position::new(PlayRules::two_player(), &hands, Seat::new(0))?.with_handicap(2)?;
    /// position.apply(position.read("5".parse()?)?.into())?;
    /// position.apply(position.read("K".parse()?)?.into())?;
    /// assert_eq!(position.winner(), Some(Side::Peasants));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For a handicap of one or more, unless there are two seats and the peasant has more cards than that.
    pub fn with_handicap(self, handicap: u8) -> Result<Self, PositionError> {
        if self.winner().is_some() {
            return Err(PositionError::EmptyHand(self.turn));
        }
        let peasant = self.hand(self.landlord.next(self.seat_count));
        if handicap > 0 && (self.seat_count != 2 || peasant.len() <= handicap.into()) {
            return Err(PositionError::Handicap);
        }
        Ok(Self { handicap, ..self })
    }

    /// How many cards the peasant may keep and still win.
    #[inline]
    pub const fn handicap(&self) -> u8 {
        self.handicap
    }

    /// How many more cards that seat must play to win: all that it holds, but for a handicap.
    #[inline]
    pub fn cards_to_go(&self, seat: Seat) -> usize {
        let spared = if seat == self.landlord {
            0
        } else {
            self.handicap
        };
        self.hand(seat).len().saturating_sub(spared.into())
    }

    /// Which cards are plays.
    #[inline]
    pub const fn rules(&self) -> PlayRules {
        self.rules
    }

    /// Its seats, in playing order from seat 0.
    #[inline]
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        (0..self.seat_count).map(Seat::new)
    }

    /// Every seat's cards, by seat.
    #[inline]
    pub fn hands(&self) -> &[Hand] {
        &self.hands[..usize::from(self.seat_count)]
    }

    /// That seat's cards: none, if there is no such seat.
    #[inline]
    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// How many more bombs that seat may play, if it has a quota.
    #[inline]
    pub fn bombs_left(&self, seat: Seat) -> Option<u8> {
        self.bombs_left.get(seat.index()).copied().flatten()
    }

    /// The landlord's seat.
    #[inline]
    pub const fn landlord(&self) -> Seat {
        self.landlord
    }

    /// The side that a seat plays for.
    #[inline]
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.landlord {
            Side::Landlord
        } else {
            Side::Peasants
        }
    }

    /// The seat to move or, once the game is over, the one that went out.
    #[inline]
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// The play that stands, or `None` on a lead.
    #[inline]
    pub const fn trick(&self) -> Option<Trick> {
        self.trick
    }

    /// The side that has emptied a hand, or brought it down to the handicap.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        self.is_over().then(|| self.side(self.turn))
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.hand(self.turn).is_empty() || self.handicap > 0 && self.cards_to_go(self.turn) == 0
    }

    /// Every legal move, the pass last.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|next| moves.push(next));
        moves
    }

    /// Visits what [`moves`](Self::moves) lists, and allocates nothing.
    #[inline]
    pub fn for_each_move(&self, visit: impl FnMut(Move)) {
        if self.winner().is_none() {
            let (hand, bombs_left) = (self.hand(self.turn), self.bombs_left(self.turn));
            for_each_move(self.rules, hand, self.trick, bombs_left, visit);
        }
    }

    /// The play that `cards` make now: the first legal reading, in the order of [`PlayRules::classify`].
    ///
    /// # Errors
    ///
    /// If the seat to move can't play those cards.
    pub fn read(&self, cards: Hand) -> Result<Play, MoveError> {
        self.check_held(cards)?;
        if let Some(play) = self
            .rules
            .default_reading(cards, |play| self.check_strength(play).is_ok())
        {
            return Ok(play);
        }
        // Of several refusals, that of the reading nearest to being legal says most.
        let play = (self
            .rules
            .default_reading(cards, |play| !self.is_wrong_kind(play)))
        .or_else(|| self.rules.default_reading(cards, |_| true))
        .ok_or_else(|| self.rules.refusal(cards))?;
        self.check_strength(play).map(|()| play)
    }

    /// The play that held `cards` make under `reading`, or else under the default one.
    pub(crate) fn read_as(&self, cards: Hand, reading: Option<Reading>) -> Result<Play, MoveError> {
        let Some(reading) = reading else {
            return self.read(cards);
        };
        self.check_held(cards)?;
        (self.rules.read(cards, reading)).ok_or(MoveError::WrongReading(cards))
    }

    /// Makes a move for the seat whose turn it is.
    ///
    /// # Errors
    ///
    /// If the move isn't legal. Nothing has changed then.
    #[inline]
    pub fn apply(&mut self, next: Move) -> Result<(), MoveError> {
        match next {
            _ if self.is_over() => Err(MoveError::RoundOver),
            Move::Pass => self.pass(),
            Move::Play(play) => self.play(play).map(drop),
        }
    }

    /// Passes, where the caller knows that the game isn't over.
    #[inline]
    pub(crate) fn pass(&mut self) -> Result<(), MoveError> {
        self.trick.ok_or(MoveError::MustLead)?;
        self.advance(Move::Pass);
        Ok(())
    }

    /// Plays, where the caller knows that the game isn't over, and tells whether it is now.
    #[inline(always)]
    pub(crate) fn play(&mut self, play: Play) -> Result<bool, MoveError> {
        take(self.hand(self.turn), play.cards()).map_err(MoveError::MissingCards)?;
        if !self.rules.has_play(play) {
            return Err(self.rules.refusal(play.cards()));
        }
        self.check_strength(play)?;
        Ok(self.advance(Move::Play(play)))
    }

    /// Plays random moves to the end, tells `visit` of each, and returns the winner.
    ///
    /// Each move takes a 32-bit word of the stream, and is number `word × n / 2³²` of the n [`moves`](Self::moves). The
    /// others are only counted, which is several times as fast as listing them.
    ///
    /// ```
    /// use paizhuo_cards::{Seat, Seed};
    /// use paizhuo_doudizhu::{PlayRules, Position, Side};
    ///
    /// let hands = ["2BR".parse()?, "345".parse()?];
    /// let position = Position::new(PlayRules::default(), &hands, Seat::new(0))?;
    /// let mut stream = Seed::from_u64(1).stream(0);
    /// let winner = position.play_out(&mut stream, |_| {});
    /// assert_eq!(winner, Side::Landlord);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_out(mut self, stream: &mut Stream, mut visit: impl FnMut(Move)) -> Side {
        let by_quota = [None, Some(0)].map(|left| within_quota(self.rules, left));
        loop {
            if let Some(winner) = self.winner() {
                return winner;
            }
            let rules = &by_quota[usize::from(self.bombs_left(self.turn) == Some(0))];
            let word = stream.next_u32();
            let next = pick_move(rules, self.hand(self.turn), self.to_beat(), || word);
            self.advance(next);
            visit(next);
        }
    }

    /// Makes a move that is known to be legal, and tells whether it wins.
    #[inline(always)]
    pub(crate) fn advance(&mut self, next: Move) -> bool {
        let mover = self.turn.index();
        if let Move::Play(play) = next {
            self.hands[mover] = self.hands[mover].minus(play.cards());
            self.trick = Some(Trick {
                play,
                seat: self.turn,
            });
            if play.kind().is_explosive() {
                self.bombs_left[mover] = self.bombs_left[mover].map(|left| left - 1);
            }
            if self.is_over() {
                return true;
            }
        }
        let following = mover as u8 + 1;
        self.turn = Seat::new(if following == self.seat_count {
            0
        } else {
            following
        });
        if self.trick.is_some_and(|trick| trick.seat == self.turn) {
            self.trick = None;
        }
        false
    }

    #[inline]
    fn to_beat(self) -> Option<Reading> {
        self.trick.map(|trick| trick.play.reading())
    }

    #[inline]
    fn is_wrong_kind(&self, play: Play) -> bool {
        self.to_beat().is_some_and(|standing| {
            let same_shape = (play.kind(), play.length()) == (standing.kind(), standing.length());
            !same_shape && !play.kind().is_explosive() && !standing.kind().is_explosive()
        })
    }

    fn check_seat(&self, seat: Seat) -> Result<(), PositionError> {
        if seat.index() < usize::from(self.seat_count) {
            Ok(())
        } else {
            Err(PositionError::NoSuchSeat(seat))
        }
    }

    #[inline]
    fn check_held(&self, cards: Hand) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::RoundOver);
        }
        take(self.hand(self.turn), cards)
            .map(drop)
            .map_err(MoveError::MissingCards)
    }

    #[inline(always)]
    fn check_strength(&self, play: Play) -> Result<(), MoveError> {
        match self.trick {
            Some(trick) if !play.beats(trick.play) => Err(if self.is_wrong_kind(play) {
                MoveError::WrongKind(trick.play)
            } else {
                MoveError::TooLow(trick.play)
            }),
            _ if play.kind().is_explosive() && self.bombs_left(self.turn) == Some(0) => {
                Err(MoveError::NoBombsLeft)
            }
            _ => Ok(()),
        }
    }
}

/// Visits the legal moves of the seat to move, from what that seat knows.
#[inline]
pub(crate) fn for_each_move(
    rules: PlayRules,
    hand: Hand,
    trick: Option<Trick>,
    bombs_left: Option<u8>,
    mut visit: impl FnMut(Move),
) {
    let rules = within_quota(rules, bombs_left);
    let to_beat = trick.map(|trick| trick.play.reading());
    rules.for_each_play(hand, to_beat, |play| visit(Move::Play(play)));
    if trick.is_some() {
        visit(Move::Pass);
    }
}

#[inline]
pub(crate) fn within_quota(rules: PlayRules, bombs_left: Option<u8>) -> PlayRules {
    match bombs_left {
        Some(0) => {
            (rules.without_kind(Kind::Bomb).without_kind(Kind::Rocket)).with_chained_bombs(false)
        }
        _ => rules,
    }
}

/// What `pile` has left without `cards`, or else the cards that it lacks.
#[inline]
fn take(pile: Hand, cards: Hand) -> Result<Hand, Hand> {
    pile.checked_sub(cards)
        .ok_or_else(|| cards.saturating_sub(pile))
}
