//! Counting sequences of moves, to check move generation against other engines.

use crate::Position;

impl Position {
    /// How many sequences of exactly `depth` moves there are from here. A pass is a move, and so is each reading of a set
    /// of cards.
    ///
    /// Returns `None` if that takes looking at more than `budget` moves, those on the way included.
    ///
    /// ```
    /// use paizhuo_cards::Seat;
    /// use paizhuo_doudizhu::{PlayRules, Position};
    ///
    /// let hands = ["33445B".parse()?, "5566R".parse()?, "778".parse()?];
    /// let position = Position::new(PlayRules::competitive(), &hands, Seat::new(0))?;
    /// assert_eq!(position.perft(4, 1_000), Some(84));
    /// assert_eq!(position.perft(4, 50), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perft(&self, depth: u32, budget: u64) -> Option<u64> {
        let mut budget = Some(budget);
        let sequences = self.count_sequences(depth, &mut budget);
        budget.map(|_| sequences)
    }

    fn count_sequences(&self, depth: u32, budget: &mut Option<u64>) -> u64 {
        let Some(deeper) = depth.checked_sub(1) else {
            return 1;
        };
        let mut sequences = 0;
        if deeper == 0 {
            self.for_each_move(|_| sequences += 1);
            *budget = budget.and_then(|left| left.checked_sub(sequences));
            return sequences;
        }
        self.for_each_move(|next| {
            *budget = budget.and_then(|left| left.checked_sub(1));
            if budget.is_some() {
                let mut after = *self;
                after.advance(next);
                sequences += after.count_sequences(deeper, budget);
            }
        });
        sequences
    }
}
