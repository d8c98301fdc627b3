//! The baseline: a plain search with a transposition table, which tries first the moves that leave the fewest plays.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use paizhuo_doudizhu::{Hand, Move, PlayRules, Position, Side};

/// A multiplying hash, since the standard one would slow the baseline down.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Map<K, V> = HashMap<K, V, BuildHasherDefault<QuickHasher>>;

#[derive(Clone, Copy)]
struct HandFacts {
    /// Hands are numbered as they are met, so that a position fits in one word.
    number: u16,
    plays_left: u8,
}

/// For two or three seats, one deck and no wild cards, as in the benchmark's endings.
#[derive(Default)]
pub(crate) struct PlainSearch {
    winners: Map<u64, Side>,
    hands: Map<Hand, HandFacts>,
    moves: Vec<(u8, Move)>,
    pub(crate) nodes: u64,
}

impl PlainSearch {
    pub(crate) fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        let side = position.side(position.turn());
        let mut moves = position.moves();
        moves.retain(|&next| self.winner(&after(position, next)) == side);
        moves
    }

    pub(crate) fn winner(&mut self, position: &Position) -> Side {
        if let Some(winner) = position.winner() {
            return winner;
        }
        self.nodes += 1;
        let key = self.key(position);
        if let Some(&winner) = self.winners.get(&key) {
            return winner;
        }

        let first = self.moves.len();
        let hand = position.hand(position.turn());
        position.for_each_move(|next| {
            let rest = self.facts(position.rules(), hand.saturating_sub(next.cards()));
            self.moves.push((rest.plays_left, next));
        });
        self.moves[first..].sort_by_key(|&(plays_left, _)| plays_left);

        let side = position.side(position.turn());
        let mut winner = side;
        for index in first..self.moves.len() {
            winner = self.winner(&after(position, self.moves[index].1));
            if winner == side {
                break;
            }
        }
        self.moves.truncate(first);
        self.winners.insert(key, winner);
        winner
    }

    fn key(&mut self, position: &Position) -> u64 {
        let trick = position.trick().map_or(0, |trick| {
            let play = trick.play;
            u64::from(play.length()) << 10
                | (play.kind() as u64) << 6
                | (play.rank() as u64) << 2
                | u64::from(trick.seat.number())
        });
        let start = trick << 2 | u64::from(position.turn().number());
        position.hands().iter().fold(start, |key, &hand| {
            key << 16 | u64::from(self.facts(position.rules(), hand).number)
        })
    }

    fn facts(&mut self, rules: PlayRules, hand: Hand) -> HandFacts {
        if let Some(&facts) = self.hands.get(&hand) {
            return facts;
        }
        let plays = rules.plays(hand, None).into_iter();
        let plays_left = plays
            .map(|play| {
                self.facts(rules, hand.saturating_sub(play.cards()))
                    .plays_left
                    + 1
            })
            .min()
            .unwrap_or(0);
        let number = u16::try_from(self.hands.len()).expect("an ending has few hands");
        let facts = HandFacts { number, plays_left };
        self.hands.insert(hand, facts);
        facts
    }
}

fn after(position: &Position, next: Move) -> Position {
    let mut position = *position;
    position.apply(next).expect("the move was listed");
    position
}
