//! A view in the networks' terms, and deals that agree with it.

use std::cell::OnceCell;
use std::collections::HashSet;

use paizhuo_cards::{Seat, Seats, Seed, Stream};
use paizhuo_doudizhu::{Action, Hand, Move, Position, Rank, Side, Table, Trick, View};

use super::bidder::Bidder;
use super::evaluator::{Evaluator, Scored};
use super::features::{Memory, Sight};
use super::playout::{Playout, obvious_move};
use super::shortlist::gather;

/// Guesses that a ranking rests on are the same for every seed, so that it needs none.
pub(super) const GUESS_SEED: Seed = Seed::from_bytes([0; 32]);

/// Most decisions have no more moves than this.
const USUAL_MOVES: usize = 32;

/// A number from 0 up to, but short of, 1.
pub fn uniform(stream: &mut Stream) -> f32 {
    (stream.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// A move from the history, with what was public when it was made.
pub(crate) struct PastMove {
    pub(crate) seat: Seat,
    pub(crate) made: Move,
    pub(crate) trick: Option<Trick>,
    pub(crate) memory: Memory,
}

/// What a seat knows.
pub(crate) struct Knowledge<'a> {
    pub(crate) view: &'a View,
    pub(crate) seat: Seat,
    /// During the auction, the viewer.
    pub(crate) landlord: Seat,
    /// Worked out when it is needed, since about half of all moves are forced.
    memory: OnceCell<Memory>,
    /// What makes sense of the bids, if anything does.
    pub(super) bidder: Option<&'a Bidder>,
}

impl<'a> Knowledge<'a> {
    /// There is none for a spectator.
    pub(crate) fn of(view: &'a View) -> Option<Self> {
        let seat = view.seat()?;
        Some(Self {
            view,
            seat,
            landlord: view.landlord().unwrap_or(seat),
            memory: OnceCell::new(),
            bidder: None,
        })
    }

    pub(crate) fn side(&self) -> Side {
        if self.seat == self.landlord {
            Side::Landlord
        } else {
            Side::Peasants
        }
    }

    /// The bidder's bid or double, or its showing of the hand.
    pub(crate) fn stake_action(&self, evaluator: &mut Evaluator<'_>) -> Option<Action> {
        self.bidder?.choose(self, evaluator)
    }

    /// The stream of this decision.
    pub(crate) fn stream(&self, seed: Seed) -> Stream {
        crate::bot::decision_stream(seed, self.seat, self.view)
    }

    /// The legal moves that are worth scoring.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        (self.view).for_each_move(gather(self.view.plays(), self.view.hand(), &mut moves));
        moves
    }

    /// The legal moves that haven't been scored.
    pub(crate) fn wasteful_moves(&self, scored: &[Scored]) -> Vec<Move> {
        let mut moves = Vec::new();
        if !self.view.wild_ranks().is_empty() {
            let worthwhile: HashSet<_> = scored.iter().map(|scored| scored.candidate).collect();
            self.view.for_each_move(|legal| {
                moves.extend((!worthwhile.contains(&legal)).then_some(legal))
            });
        }
        moves
    }

    /// The move that wins at once, or the pass if there is no other.
    pub(crate) fn obvious_move(&self) -> Option<Move> {
        obvious_move(self.view.cards_to_go(self.seat), &self.moves())
    }

    pub(crate) fn past_moves(&self) -> Vec<PastMove> {
        let mut past = Vec::new();
        replay(self.view, self.landlord, |made| past.push(made));
        past
    }

    fn memory(&self) -> &Memory {
        (self.memory).get_or_init(|| replay(self.view, self.landlord, |_| {}))
    }

    pub(crate) fn sight(&self) -> Sight<'_> {
        Sight {
            rules: self.view.plays(),
            seat: self.seat,
            hand: self.view.hand(),
            unseen: self.view.unseen(),
            sizes: [0, 1, 2, 3].map(|seat| self.view.hand_size(Seat::new(seat)) as u8),
            seat_count: self.view.seat_count(),
            handicap: self.view.handicap(),
            trick: self.view.trick(),
            memory: self.memory(),
        }
    }

    /// The cards that a seat is known to hold.
    fn known(&self, seat: Seat) -> Hand {
        match self.view.open_hand(seat) {
            _ if seat == self.seat => self.view.hand(),
            Some(open) => open.hand(),
            None if seat == self.landlord => crate::holding::kitty_ranks_held(self.view, seat),
            None => Hand::EMPTY,
        }
    }

    /// Whether another seat's hand is open.
    pub(crate) fn sees_a_hand(&self) -> bool {
        let mut others = Seats::all(self.view.seat_count()).without(self.seat).iter();
        others.any(|seat| self.view.open_hand(seat).is_some())
    }

    /// Whether the other hands can lie only one way.
    pub(crate) fn knows_all(&self) -> bool {
        let (mut pool, mut hidden, mut closed) = (self.view.unseen(), 0, 0);
        for seat in Seats::all(self.view.seat_count()).without(self.seat) {
            let known = self.known(seat);
            let count = self.view.hand_size(seat).saturating_sub(known.len());
            pool = pool.saturating_sub(known);
            hidden += count;
            closed += usize::from(count > 0);
        }
        closed == 0 || closed == 1 && hidden == pool.len() || pool.ranks().len() == 1
    }

    /// The game as it is, if the other hands can lie only one way.
    pub(crate) fn known_game(&self) -> Option<Playout> {
        (self.knows_all()).then(|| self.playout(&self.guess(&mut self.stream(GUESS_SEED))))?
    }

    /// Deals the unseen cards at random.
    pub(crate) fn guess(&self, stream: &mut Stream) -> Guess {
        let seats = Seats::all(self.view.seat_count());
        let others = seats.without(self.seat).iter().map(|seat| self.known(seat));
        let mut cards: Vec<_> = others
            .fold(self.view.unseen(), Hand::saturating_sub)
            .iter()
            .collect();
        stream.shuffle(&mut cards);
        let deal = |seat| {
            let count = self
                .view
                .hand_size(seat)
                .saturating_sub(self.known(seat).len());
            cards.split_off(cards.len().saturating_sub(count))
        };
        let mut hidden: Vec<_> = seats.iter().map(deal).collect();
        hidden.push(cards);
        Guess { hidden }
    }

    /// All of a seat's cards, if the guess is right. The seat after the last has those that were left out of the deal.
    pub(crate) fn hand(&self, guess: &Guess, seat: Seat) -> Hand {
        self.known(seat)
            .saturating_add(pile(&guess.hidden[seat.index()]))
    }

    /// The game as it is if the guess is right. There is none unless the cards are being played.
    pub(crate) fn playout(&self, guess: &Guess) -> Option<Playout> {
        let (view, seats) = (self.view, Seats::all(self.view.seat_count()));
        let hands: Vec<_> = seats.iter().map(|seat| self.hand(guess, seat)).collect();
        let mut position = Position::new(view.plays(), &hands, self.landlord).ok()?;
        for (seat, bombs) in seats
            .iter()
            .filter_map(|seat| Some((seat, view.bombs_left(seat)?)))
        {
            position = position.with_bomb_quota(seat, bombs).ok()?;
        }
        let position = position.with_handicap(view.handicap()).ok()?;
        Some(Playout {
            position: position
                .with_turn(view.to_act().first()?, view.trick())
                .ok()?,
            memory: *self.memory(),
            left_out: self.hand(guess, Seat::new(view.seat_count())),
        })
    }
}

/// One way in which the unseen cards may lie.
#[derive(Clone)]
pub(crate) struct Guess {
    /// By seat, the cards that it isn't known to hold; and last, those left out of the deal.
    pub(crate) hidden: Vec<Vec<Rank>>,
}

fn pile(cards: &[Rank]) -> Hand {
    Hand::from_ranks(cards.iter().copied()).unwrap_or_default()
}

fn replay(view: &View, landlord: Seat, mut visit: impl FnMut(PastMove)) -> Memory {
    // At four players the landlord alone sees the kitty.
    let kitty = view
        .kitty()
        .filter(|_| view.plays().table() != Table::FourPlayer);
    let mut memory = Memory::new(landlord, kitty.unwrap_or_default());
    let mut last_play: Option<Trick> = None;
    for (seat, made) in view.history() {
        let trick = last_play.filter(|trick| trick.seat != seat);
        visit(PastMove {
            seat,
            made,
            trick,
            memory,
        });
        memory.note(seat, trick, made);
        last_play = made.play().map(|play| Trick { play, seat }).or(trick);
    }
    memory
}
