//! The bot that chooses at random.

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Move, Phase, Position, Side, View};

use crate::bot::{Bot, decision_stream};

/// All moves of a round draw on this stream, a word each, since starting a stream costs more than making a move.
const MOVE_STREAM: u64 = 0;

/// Takes any legal action, each as likely as the next. A pass is an action, and so is each reading of a set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Random;

impl Random {
    /// Plays a position to its end with this bot in every seat, tells `visit` of each move, and returns the winner.
    ///
    /// From the first lead of a round, these are the very moves that [`act`](Bot::act) makes with that seed, without the
    /// cost of suits, views and events.
    ///
    /// ```
    /// use paizhuo_cards::{Seat, Seed};
    /// use paizhuo_doudizhu::{PlayRules, Position, Side};
    /// use paizhuo_doudizhu_ai::Random;
    ///
    /// let hands = ["2BR".parse()?, "345".parse()?];
    /// let position = Position::new(PlayRules::default(), &hands, Seat::new(0))?;
    /// assert_eq!(Random.play_out(position, Seed::from_u64(1), |_| {}), Side::Landlord);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_out(self, position: Position, seed: Seed, visit: impl FnMut(Move)) -> Side {
        position.play_out(&mut seed.stream(MOVE_STREAM), visit)
    }
}

impl Bot for Random {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        let seat = view.seat().filter(|_| view.may_act())?;
        if view.phase() != Phase::Playing {
            let mut stream = decision_stream(seed, seat, view);
            return pick(&view.legal_actions(), stream.next_u32());
        }
        let mut moves = Vec::new();
        view.for_each_move(|next| moves.push(next));
        // Starting a stream costs more than the rest of a move.
        if let [only] = moves[..] {
            return Some(only.into());
        }
        let mut stream = seed.stream(MOVE_STREAM);
        let word = (0..=view.history().len()).fold(0, |_, _| stream.next_u32());
        pick(&moves, word).map(Action::from)
    }
}

/// The item that a random word falls on, as [`Position::play_out`] has it.
fn pick<T: Copy>(items: &[T], word: u32) -> Option<T> {
    let place = (u64::from(word) * items.len() as u64) >> 32;
    items.get(place as usize).copied()
}
