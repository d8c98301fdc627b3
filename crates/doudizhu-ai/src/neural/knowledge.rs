//! A view in the networks' terms, and deals that agree with it.

use paizhuo_cards::{Seat, Seed, Stream};
use paizhuo_doudizhu::{Hand, Move, Position, Rank, Table, Trick, View};

use super::features::{Memory, Sight};
use super::playout::Playout;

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
    memory: Memory,
}

impl<'a> Knowledge<'a> {
    /// There is none for a spectator.
    pub(crate) fn of(view: &'a View) -> Option<Self> {
        let seat = view.seat()?;
        let landlord = view.landlord().unwrap_or(seat);
        Some(Self {
            view,
            seat,
            landlord,
            memory: replay(view, landlord, |_| {}),
        })
    }

    /// The stream of this decision.
    pub(crate) fn stream(&self, seed: Seed) -> Stream {
        crate::bot::decision_stream(seed, self.seat, self.view)
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.view.for_each_move(|legal| moves.push(legal));
        moves
    }

    pub(crate) fn past_moves(&self) -> Vec<PastMove> {
        let mut past = Vec::new();
        replay(self.view, self.landlord, |made| past.push(made));
        past
    }

    pub(crate) fn sight(&self) -> Sight<'_> {
        Sight {
            rules: self.view.plays(),
            seat: self.seat,
            hand: self.view.hand(),
            unseen: self.view.unseen(),
            sizes: [0, 1, 2, 3].map(|seat| self.view.hand_size(Seat::new(seat)) as u8),
            seat_count: self.view.seat_count(),
            trick: self.view.trick(),
            memory: &self.memory,
        }
    }

    /// The cards that a seat is known to hold.
    pub(crate) fn known(&self, seat: Seat) -> Hand {
        match seat {
            _ if seat == self.seat => self.view.hand(),
            _ if seat == self.landlord => self.view.kitty_held(),
            _ => Hand::EMPTY,
        }
    }

    /// Deals the unseen cards at random.
    pub(crate) fn guess(&self, stream: &mut Stream) -> Guess {
        let placed = if self.seat == self.landlord {
            Hand::EMPTY
        } else {
            self.known(self.landlord)
        };
        let mut cards: Vec<_> = self.view.unseen().saturating_sub(placed).iter().collect();
        stream.shuffle(&mut cards);
        let hidden = (0..self.view.seat_count()).map(Seat::new).map(|seat| {
            let count = self
                .view
                .hand_size(seat)
                .saturating_sub(self.known(seat).len());
            cards.split_off(cards.len().saturating_sub(count))
        });
        Guess {
            hidden: hidden.collect(),
            kitty: pile(&cards),
        }
    }

    /// All of a seat's cards, if the guess is right.
    pub(crate) fn hand(&self, guess: &Guess, seat: Seat) -> Hand {
        let kitty = if seat == self.landlord {
            guess.kitty
        } else {
            Hand::EMPTY
        };
        self.known(seat)
            .saturating_add(pile(&guess.hidden[seat.index()]))
            .saturating_add(kitty)
    }

    /// The game as it is if the guess is right; before the play, as it will be at the first lead. `None` once it is over.
    pub(crate) fn playout(&self, guess: &Guess) -> Option<Playout> {
        let seats = (0..self.view.seat_count()).map(Seat::new);
        let hands: Vec<_> = seats.clone().map(|seat| self.hand(guess, seat)).collect();
        let mut position = Position::new(self.view.plays(), &hands, self.landlord).ok()?;
        for (seat, bombs) in seats.filter_map(|seat| Some((seat, self.view.bombs_left(seat)?))) {
            position = position.with_bomb_quota(seat, bombs).ok()?;
        }
        let Some((last, _)) = self.view.history().next_back() else {
            let kitty = shown(self.view, self.view.kitty().unwrap_or(guess.kitty));
            return Some(Playout {
                position,
                memory: Memory::new(self.landlord, kitty),
            });
        };
        let position = position
            .with_turn(last.next(self.view.seat_count()), self.view.trick())
            .ok()?;
        Some(Playout {
            position,
            memory: self.memory,
        })
    }
}

/// One way in which the unseen cards may lie.
#[derive(Clone)]
pub(crate) struct Guess {
    /// By seat, the cards that it isn't known to hold.
    pub(crate) hidden: Vec<Vec<Rank>>,
    /// The kitty, until it is taken.
    kitty: Hand,
}

fn pile(cards: &[Rank]) -> Hand {
    Hand::from_ranks(cards.iter().copied()).unwrap_or_default()
}

/// As much of the kitty as the peasants see.
fn shown(view: &View, kitty: Hand) -> Hand {
    if view.plays().table() == Table::ThreePlayer {
        kitty
    } else {
        Hand::EMPTY
    }
}

fn replay(view: &View, landlord: Seat, mut visit: impl FnMut(PastMove)) -> Memory {
    let mut memory = Memory::new(landlord, shown(view, view.kitty().unwrap_or_default()));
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
