//! A game with every hand known, moved on from one real decision to the next.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Move, Play, Position};

use super::features::{Memory, Sight};

/// A position, with what the table remembers of how it came about.
#[derive(Clone, Copy, Debug)]
pub struct Playout {
    /// Every hand, and whose turn it is.
    pub position: Position,
    /// What has been played.
    pub memory: Memory,
}

impl Playout {
    /// What the seat to move knows.
    pub fn sight(&self) -> Sight<'_> {
        let seat = self.position.turn();
        let others = self.position.seats().filter(|&other| other != seat);
        Sight {
            rules: self.position.rules(),
            seat,
            hand: self.position.hand(seat),
            unseen: others.fold(Hand::EMPTY, |cards, other| {
                cards.saturating_add(self.position.hand(other))
            }),
            sizes: [0, 1, 2, 3].map(|seat| self.position.hand(Seat::new(seat)).len() as u8),
            seat_count: self.position.hands().len() as u8,
            trick: self.position.trick(),
            memory: &self.memory,
        }
    }

    /// Makes a move. One that isn't legal changes nothing.
    pub fn play(&mut self, next: Move) {
        let (seat, trick) = (self.position.turn(), self.position.trick());
        if self.position.apply(next).is_ok() {
            self.memory.note(seat, trick, next);
        }
    }

    /// Makes the moves that need no thought: a pass when nothing else is legal, and a play that ends the game, which it
    /// returns. Leaves the choices of the next decision in `moves`, or none if the game is over.
    pub fn skip_to_decision(&mut self, moves: &mut Vec<Move>) -> Option<Play> {
        loop {
            moves.clear();
            self.position.for_each_move(|legal| moves.push(legal));
            let obvious = obvious_move(self.position.hand(self.position.turn()), moves)?;
            self.play(obvious);
            if let Move::Play(last) = obvious {
                moves.clear();
                return Some(last);
            }
        }
    }
}

/// The move among `moves` that empties `hand`, or the pass if there is no other.
pub(crate) fn obvious_move(hand: Hand, moves: &[Move]) -> Option<Move> {
    match moves {
        [Move::Pass] => Some(Move::Pass),
        _ => moves.iter().copied().rfind(|legal| legal.cards() == hand),
    }
}
