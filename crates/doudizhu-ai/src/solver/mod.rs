//! Exact answers for open hands (残局): who wins, with which moves, and how the play then goes.
//!
//! A [`Solver`] takes any [`Position`]: two to four seats, any rules, on a lead or against a play. Every seat sees every
//! card, and the peasants play as one side. Each question comes with a budget of nodes, which are the positions looked at;
//! a position with very many plays counts as several. The answer is either proved or [`Unknown`], never a guess.
//!
//! The search recurses once for each move. In an optimised build, 512 KiB of stack hold the longest game, of four
//! hands of 27 cards.
//!
//! ```
//! use paizhuo_cards::Seat;
//! use paizhuo_doudizhu::{PlayRules, Position, Side};
//! use paizhuo_doudizhu_ai::solver::Solver;
//!
//! let hands = ["3455KK".parse()?, "345522".parse()?];
//! let position = Position::new(PlayRules::default(), &hands, Seat::new(0))?;
//!
//! let mut solver = Solver::new();
//! assert!(solver.winner(&position, 3).is_err());
//! assert_eq!(solver.winner(&position, 10_000)?, Side::Landlord);
//!
//! let leads = solver.winning_moves(&position, 10_000)?;
//! assert_eq!(leads.iter().map(|lead| lead.cards().to_string()).collect::<Vec<_>>(), ["4", "5"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position::with_turn`] starts in the middle of a trick, or with a peasant to move.
//!
//! ```
//! # use paizhuo_cards::Seat;
//! # use paizhuo_doudizhu::{Move, PlayRules, Position, Trick};
//! # use paizhuo_doudizhu_ai::solver::Solver;
//! let (rules, hands) = (PlayRules::default(), ["4A".parse()?, "3K".parse()?, "6".parse()?]);
//! let nine = Trick { play: rules.classify("9".parse()?)[0], seat: Seat::new(2) };
//! let position = Position::new(rules, &hands, Seat::new(0))?.with_turn(Seat::new(1), Some(nine))?;
//! assert_eq!(Solver::new().winning_moves(&position, 1_000)?, [Move::Pass]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod dominance;
mod key;
mod linked;
mod matchup;
mod order;
mod search;
mod table;

use std::fmt;

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Move, Position, Side};

use matchup::Matchup;
use search::{Search, after};

/// The budget of nodes ran out before the answer was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub struct Unknown;

impl Unknown {
    /// Its stable code, `over-budget`.
    pub const fn code(&self) -> &'static str {
        "over-budget"
    }
}

impl Localize for Unknown {
    fn fmt_in(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick(
            "the answer is unknown: the search ran out of its budget of nodes",
            "结果未知：搜索的节点预算已用完",
        ))
    }
}

/// Solves positions, and remembers what it has proved.
///
/// Making one allocates nothing. Keep it for related positions: its table serves them all, and is emptied only when the
/// rules change. What it remembers changes how many nodes an answer takes, and never the answer. The same questions in the
/// same order take the same nodes on every platform.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// The budget of the tools that are given none. It covers hands of 15 cards against 14.
    pub const DEFAULT_BUDGET: u64 = 20_000_000;
    /// The bytes that the table of [`Solver::new`] may take.
    pub const DEFAULT_MEMORY: usize = 256_000_000;

    /// A solver whose table may grow to [`Solver::DEFAULT_MEMORY`].
    pub const fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY)
    }

    /// A solver whose table never takes more than `bytes`, even while it grows. A full table forgets its cheapest proofs.
    pub const fn with_memory(bytes: usize) -> Self {
        Self {
            search: Search::new(bytes),
        }
    }

    /// The nodes used by all questions so far, those without an answer too.
    pub const fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// The bytes that its table takes now.
    pub fn memory(&self) -> usize {
        self.search.memory()
    }

    /// The side that wins when both play perfectly.
    ///
    /// # Errors
    ///
    /// If the proof takes more than `budget` nodes. What was proved on the way is kept for the next try.
    pub fn winner(&mut self, position: &Position, budget: u64) -> Result<Side, Unknown> {
        self.search.begin(position.rules(), budget);
        self.search.winner(*position)
    }

    /// Every move with which the seat to move wins by force for its side, in the order of [`Position::moves`].
    ///
    /// # Errors
    ///
    /// If that takes more than `budget` nodes in all.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        budget: u64,
    ) -> Result<Vec<Move>, Unknown> {
        self.search.begin(position.rules(), budget);
        self.moves_won_by(position.side(position.turn()), position)
    }

    /// The move of a perfect player, or `None` once the game is over.
    ///
    /// That is a winning move if there is one, though not always the quickest. In a lost position it is the move that the
    /// smallest share of the next seat's replies refutes, which is the best chance against a person.
    ///
    /// # Errors
    ///
    /// If that takes more than `budget` nodes in all.
    pub fn best_move(&mut self, position: &Position, budget: u64) -> Result<Option<Move>, Unknown> {
        self.search.begin(position.rules(), budget);
        self.choose(position)
    }

    /// Each [`best_move`](Self::best_move) in turn, passes too, until a hand is empty.
    ///
    /// ```
    /// # use paizhuo_cards::Seat;
    /// # use paizhuo_doudizhu::{PlayRules, Position};
    /// # use paizhuo_doudizhu_ai::solver::Solver;
    /// let position = Position::new(PlayRules::default(), &["5TTJJQQ".parse()?, "22".parse()?], Seat::new(0))?;
    /// let line = Solver::new().best_line(&position, 1_000)?;
    /// assert_eq!(line.iter().map(|next| next.cards().to_string()).collect::<Vec<_>>(), ["TTJJQQ", "", "5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that takes more than `budget` nodes in all.
    pub fn best_line(&mut self, position: &Position, budget: u64) -> Result<Vec<Move>, Unknown> {
        self.search.begin(position.rules(), budget);
        let mut position = *position;
        let mut line = Vec::new();
        while let Some(next) = self.choose(&position)? {
            line.push(next);
            position = after(&position, next);
        }
        Ok(line)
    }

    fn moves_won_by(&mut self, side: Side, position: &Position) -> Result<Vec<Move>, Unknown> {
        let mut won = Vec::new();
        for next in self.search.moves(position)? {
            if self.search.winner(after(position, next))? == side {
                won.push(next);
            }
        }
        Ok(won)
    }

    fn choose(&mut self, position: &Position) -> Result<Option<Move>, Unknown> {
        let side = position.side(position.turn());
        let matchup = Matchup::new(position);
        let mut moves = self.search.moves(position)?;
        moves.sort_by_cached_key(|&next| order::cost(&matchup, next));
        for &next in &moves {
            if self.search.winner(after(position, next))? == side {
                return Ok(Some(next));
            }
        }
        self.most_stubborn(position, moves)
    }

    /// Of moves that all lose, the first after which most of the replies, as a share, would turn the game round.
    fn most_stubborn(
        &mut self,
        position: &Position,
        moves: Vec<Move>,
    ) -> Result<Option<Move>, Unknown> {
        let side = position.side(position.turn());
        let mut best = moves.first().copied();
        if moves.len() > 1 {
            let (mut best_slips, mut best_replies) = (0, 1);
            for next in moves {
                let reached = after(position, next);
                let slips = self.moves_won_by(side, &reached)?.len() as u64;
                let replies = self.search.moves(&reached)?.len() as u64;
                if slips * best_replies > best_slips * replies {
                    (best, best_slips, best_replies) = (Some(next), slips, replies);
                }
            }
        }
        Ok(best)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("nodes", &self.nodes())
            .field("memory", &self.memory())
            .finish()
    }
}
