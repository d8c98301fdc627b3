//! One round, as a server holds it.

mod answer;
mod board;
mod builder;
mod opening;
mod view;

use alloc::sync::Arc;
use alloc::vec::Vec;

use paizhuo_cards::{Deck, Numbered, Seat, Seats, Seed, Viewer};

pub use board::Phase;
use board::{Board, Turn};
pub use builder::ViewBuilder;
pub use view::View;

use crate::auction::Bidding;
use crate::position::MAX_SEATS;
use crate::{
    Action, ActionError, Auction, Cards, Deal, Event, Events, Hand, Move, Outcome, Position, Rules,
    SetupError,
};

/// One round: the deal, the auction, any doubling, the play and the score.
///
/// It knows every card, so a client or a bot gets a [`View`] of it instead.
///
/// ```
/// use paizhuo_cards::{Seat, Seed};
/// use paizhuo_doudizhu::{Action, Bid, Game, Rules, Side};
///
/// let mut game = Game::new(Rules::default(), Seat::new(0), Seed::from_u64(1))?;
/// game.apply(Seat::new(0), Action::Bid(Bid::Three))?;
/// assert_eq!(game.apply(Seat::new(0), Action::Pass).unwrap_err().code(), "must-lead");
///
/// // When time runs out, a seat passes if it can, and otherwise leads its lowest card.
/// while let Some(seat) = game.to_act().first() {
///     game.apply(seat, game.default_action(seat).unwrap())?;
/// }
/// assert_eq!(game.outcome().unwrap().winner(), Some(Side::Landlord));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Copied on writing, which happens only if a view from before the action is still held.
    board: Arc<Board>,
    deal: Deal,
    held: [Cards; MAX_SEATS],
    /// The peasants who have doubled, shown or not.
    doubled: Seats,
    /// From the first lead on.
    position: Option<Position>,
    /// The events before the first lead, secrets and all. The later ones follow from the board.
    opening: Vec<Event>,
}

impl Game {
    /// Shuffles and deals. `first` bids first or, where there is no auction, is the landlord.
    ///
    /// # Errors
    ///
    /// If the rules are impossible, or the table has no such seat.
    pub fn new(rules: Rules, first: Seat, seed: Seed) -> Result<Self, SetupError> {
        Self::from_deal(rules, first, Deal::shuffled(&rules, seed)?)
    }

    /// Deals from the top of a stacked deck: seat 0's whole hand, each other seat's in turn, and the kitty. With wild
    /// cards, one further card shows the wild rank.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and unless the deck has exactly the table's cards.
    pub fn from_deck(rules: Rules, first: Seat, deck: Deck) -> Result<Self, SetupError> {
        Self::from_deal(rules, first, Deal::stacked(&rules, &deck)?)
    }

    /// Starts at the landlord's first lead, with two or more hands of any size and no kitty.
    ///
    /// # Errors
    ///
    /// As [`Game::from_deal`], which is also the way to name a wild rank.
    pub fn from_hands(rules: Rules, landlord: Seat, hands: &[Hand]) -> Result<Self, SetupError> {
        let deal = Deal::from_hands(rules.table(), hands, Hand::EMPTY)?;
        Self::from_deal(rules, landlord, deal)
    }

    /// Starts from a given deal.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and if the table's decks can't make the deal, or it has a wild rank unless the rules do.
    pub fn from_deal(mut rules: Rules, first: Seat, deal: Deal) -> Result<Self, SetupError> {
        rules.check()?;
        let unplayed = deal.check(&rules)?;
        let seat_count = deal.hands().len() as u8;
        if first.number() >= seat_count {
            return Err(SetupError::NoSuchSeat(first));
        }
        if deal.is_endgame() {
            rules = rules.with_auction(Auction::None).with_doubling(false);
        }
        let mut held = [Cards::EMPTY; MAX_SEATS];
        let mut opening = Vec::with_capacity(2 * MAX_SEATS + 2);
        for (seat, &cards) in Seats::all(seat_count).iter().zip(deal.hands()) {
            held[seat.index()] = cards;
            let cards = Some(cards);
            opening.push(Event::Dealt { seat, cards });
        }
        let board = Board {
            rules,
            plays: rules.plays(),
            seat_count,
            phase: Phase::Auction,
            to_act: Seats::EMPTY,
            bidding: Bidding::new(rules.auction(), seat_count, first),
            landlord: None,
            doubled: Seats::EMPTY,
            redoubled: false,
            kitty_size: deal.kitty().len() as u8,
            unplayed,
            hand_sizes: held.map(|cards| cards.len() as u8),
            played: [Hand::EMPTY; MAX_SEATS],
            bombs_left: [None; MAX_SEATS],
            trick: None,
            history: Vec::new(),
        };
        let mut game = Self {
            board: Arc::new(board),
            deal,
            held,
            doubled: Seats::EMPTY,
            position: None,
            opening,
        };
        game.go_on_with_auction();
        Ok(game)
    }

    /// Its rules. An endgame's have no auction and no doubling.
    pub fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// How far it has come.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.board.phase
    }

    /// The landlord's seat, once the auction has found one.
    pub fn landlord(&self) -> Option<Seat> {
        self.board.landlord
    }

    /// Every card as it was dealt. Not for clients.
    pub const fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The play with every hand open, from the first lead on. Not for clients.
    pub const fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The seats that may act: several while the peasants double, and none at the end.
    #[inline]
    pub fn to_act(&self) -> Seats {
        self.board.to_act
    }

    /// All that a seat may do now, with one [`Action::Play`] for each reading of each set of ranks.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        self.view(seat).legal_actions()
    }

    /// What a seat does when its time runs out: it declines or passes, or else leads its lowest card.
    pub fn default_action(&self, seat: Seat) -> Option<Action> {
        self.view(seat).default_action()
    }

    /// Takes a seat's action, and returns what happened as that seat may know it.
    ///
    /// # Errors
    ///
    /// If the action isn't legal. Nothing has changed then.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        if !self.to_act().contains(seat) {
            return Err(match self.phase() {
                _ if seat.number() >= self.board.seat_count => ActionError::NoSuchSeat(seat),
                Phase::Over => ActionError::RoundOver,
                _ => ActionError::NotYourTurn,
            });
        }
        let number = self.opening.len() + self.board.history.len();
        if self.phase() == Phase::Playing {
            let turn = self.play(seat, action)?;
            if !self.is_over() {
                return Ok(Numbered::new(number, turn.event()).into());
            }
        } else {
            self.open(seat, action)?;
        }
        Ok(self.events(seat, number))
    }

    /// What a seat or a spectator may know now. A seat that the table lacks sees what a spectator does.
    ///
    /// It costs no allocation. While it is held, the next action has to copy the history, so a hot loop drops it first.
    #[inline]
    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        let seat = (viewer.seat()).filter(|seat| seat.number() < self.board.seat_count);
        let table = self.board.rules.table();
        let sees_kitty = (self.position.as_ref())
            .is_some_and(|position| table.shows_kitty(position.landlord(), viewer));
        View {
            board: Arc::clone(&self.board),
            seat,
            cards: seat.map_or(Cards::EMPTY, |seat| self.held[seat.index()]),
            kitty: if sees_kitty {
                self.deal.kitty()
            } else {
                Cards::EMPTY
            },
            doubled: seat.is_some_and(|seat| self.doubled.contains(seat)),
            next_event: self.event_count() as u16,
        }
    }

    /// The events from number `since` on, as that viewer may know them.
    pub fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Events {
        let (viewer, table) = (viewer.into(), self.board.rules.table());
        let (opening, history) = (&self.opening, &self.board.history);
        let event = |number: usize| match number.checked_sub(opening.len()) {
            None => Some(opening[number].clone().seen_by(viewer, table)),
            Some(turn) if turn < history.len() => Some(history[turn].event()),
            Some(_) => self.outcome().map(|outcome| Event::Ended { outcome }),
        };
        let numbered = |number| Some(Numbered::new(number, event(number)?));
        (since..self.event_count()).filter_map(numbered).collect()
    }

    /// Whether a hand is empty, or all passed.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    #[inline]
    fn event_count(&self) -> usize {
        self.opening.len() + self.board.history.len() + usize::from(self.is_over())
    }

    #[inline]
    fn play(&mut self, seat: Seat, action: Action) -> Result<Turn, ActionError> {
        let wrong_phase = ActionError::WrongPhase(self.board.phase);
        let position = self.position.as_mut().ok_or(wrong_phase)?;
        let held = &mut self.held[seat.index()];
        let (made, picked) = match action {
            Action::Pass => (Move::Pass, None),
            Action::Play(play) => (Move::Play(play), None),
            Action::PlayRanks(ranks, reading) => (position.read_as(ranks, reading)?.into(), None),
            Action::PlayCards(cards, _) if !held.contains(cards) => {
                return Err(ActionError::CardsNotHeld(cards.saturating_sub(*held)));
            }
            Action::PlayCards(cards, reading) => {
                (position.read_as(cards.hand(), reading)?.into(), Some(cards))
            }
            Action::Bid(_) | Action::Double(_) => return Err(wrong_phase),
        };
        position.apply(made)?;

        let board = Arc::make_mut(&mut self.board);
        let mut cards = Cards::EMPTY;
        board.trick = position.trick();
        board.to_act = position.turn().into();
        if let Move::Play(play) = made {
            let (mover, ranks) = (seat.index(), play.cards());
            cards = picked.unwrap_or_else(|| held.pick(ranks));
            *held = held.saturating_sub(cards);
            board.unplayed = board.unplayed.minus(ranks);
            board.played[mover] = board.played[mover].plus(ranks);
            board.hand_sizes[mover] -= ranks.len() as u8;
            board.bombs_left[mover] = position.bombs_left(seat);
            if held.is_empty() {
                (board.phase, board.to_act) = (Phase::Over, Seats::EMPTY);
            }
        }
        let turn = Turn { seat, made, cards };
        board.history.push(turn);
        Ok(turn)
    }
}
