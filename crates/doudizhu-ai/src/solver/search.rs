//! The depth-first proof of who wins.

use paizhuo_doudizhu::{Move, PlayRules, Position, Side};

use super::Unknown;
use super::budget::Budget;
use super::dominance::Dominance;
use super::key::Key;
use super::matchup::Matchup;
use super::order;
use super::table::Table;

pub(super) struct Search {
    table: Table,
    /// The rules under which the table's verdicts hold.
    rules: PlayRules,
    /// The moves of every position on the current path, with their costs.
    moves: Vec<(i32, Move)>,
    budget: Budget,
}

impl Search {
    pub(super) const fn new(memory: usize) -> Self {
        Self {
            table: Table::new(memory),
            rules: PlayRules::competitive(),
            moves: Vec::new(),
            budget: Budget::new(),
        }
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    pub(super) fn memory(&self) -> usize {
        self.table.bytes()
    }

    /// Gets ready for one question, which may ask for many verdicts.
    pub(super) fn begin(&mut self, rules: PlayRules, budget: u64) {
        if rules != self.rules {
            self.rules = rules;
            self.table.clear();
        }
        self.moves.clear();
        self.budget.grant(budget);
    }

    /// Every legal move, the pass last.
    pub(super) fn moves(&mut self, position: &Position) -> Result<Vec<Move>, Unknown> {
        let mut moves = Vec::new();
        (self.budget).for_each_move(position, |next| moves.push(next))?;
        Ok(moves)
    }

    pub(super) fn winner(&mut self, mut position: Position) -> Result<Side, Unknown> {
        if let Some(winner) = position.winner() {
            return Ok(winner);
        }
        self.budget.spend()?;

        skip_forced_passes(&mut position);
        let side = position.side(position.turn());
        let matchup = Matchup::new(&position);
        if position.trick().is_none() && matchup.is_unstoppable() {
            return Ok(side);
        }
        let key = Key::new(&position);
        if let Some(winner) = self.table.get(&key) {
            return Ok(winner);
        }
        let nodes_before = self.nodes();
        let winner = match side {
            _ if self.has_winning_move(&position, &matchup)? => side,
            Side::Landlord => Side::Peasants,
            Side::Peasants => Side::Landlord,
        };
        self.table.insert(&key, winner, self.nodes() - nodes_before);
        Ok(winner)
    }

    fn has_winning_move(
        &mut self,
        position: &Position,
        matchup: &Matchup,
    ) -> Result<bool, Unknown> {
        let first = self.moves.len();
        let dominance = Dominance::new(position);
        self.budget.for_each_move(position, |next| {
            if !next.play().is_some_and(|play| dominance.excludes(play)) {
                self.moves.push((order::cost(matchup, next), next));
            }
        })?;
        // A stable sort, since the order of ties must be the same everywhere.
        self.moves[first..].sort_by_key(|&(cost, _)| cost);

        let side = position.side(position.turn());
        let mut wins = false;
        for index in first..self.moves.len() {
            if self.winner(after(position, self.moves[index].1))? == side {
                wins = true;
                break;
            }
        }
        self.moves.truncate(first);
        Ok(wins)
    }
}

/// The position that one of its own moves leads to.
#[inline]
pub(super) fn after(position: &Position, next: Move) -> Position {
    let mut position = *position;
    position
        .apply(next)
        .expect("a position takes the moves that it lists");
    position
}

#[inline]
fn skip_forced_passes(position: &mut Position) {
    while let Some(trick) = position.trick() {
        let hand = position.hand(position.turn());
        if position.rules().can_beat(hand, trick.play.reading()) {
            return;
        }
        *position = after(position, Move::Pass);
    }
}
