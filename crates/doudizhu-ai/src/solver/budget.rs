//! Counting the work of a search, in nodes.

use std::ops::ControlFlow;

use paizhuo_doudizhu::{Move, Position};

use super::Unknown;
use super::linked::has_wilds;
use crate::holding::without_explosives;

/// Listing and ordering this many plays costs about as much as a usual position, which has fewer.
const PLAYS_PER_NODE: u32 = 48;
/// The same while a seat holds a wild card, when each play takes far longer to find and to weigh.
const WILD_PLAYS_PER_NODE: u32 = 4;

pub(super) struct Budget {
    spent: u64,
    limit: u64,
}

impl Budget {
    pub(super) const fn new() -> Self {
        Self { spent: 0, limit: 0 }
    }

    pub(super) const fn spent(&self) -> u64 {
        self.spent
    }

    /// Allows that many nodes from now on.
    pub(super) const fn grant(&mut self, nodes: u64) {
        self.limit = self.spent.saturating_add(nodes);
    }

    #[inline]
    pub(super) const fn spend(&mut self) -> Result<(), Unknown> {
        if self.spent == self.limit {
            return Err(Unknown);
        }
        self.spent += 1;
        Ok(())
    }

    /// Visits what [`Position::moves`] lists, and pays for a long list as it goes: a large hand has 100,000 plays.
    #[inline]
    pub(super) fn for_each_move(
        &mut self,
        position: &Position,
        mut visit: impl FnMut(Move),
    ) -> Result<(), Unknown> {
        if position.winner().is_some() {
            return Ok(());
        }
        let rules = match position.bombs_left(position.turn()) {
            Some(0) => without_explosives(position.rules()),
            _ => position.rules(),
        };
        let per_node = if has_wilds(position) {
            WILD_PLAYS_PER_NODE
        } else {
            PLAYS_PER_NODE
        };
        let mut paid_for = per_node;
        let to_beat = position.trick().map(|trick| trick.play.reading());
        let listed = rules.try_for_each_play(position.hand(position.turn()), to_beat, |play| {
            if paid_for == 0 {
                paid_for = per_node;
                if let Err(unknown) = self.spend() {
                    return ControlFlow::Break(unknown);
                }
            }
            paid_for -= 1;
            visit(play.into());
            ControlFlow::Continue(())
        });
        listed.break_value().map_or(Ok(()), Err)?;
        if to_beat.is_some() {
            visit(Move::Pass);
        }
        Ok(())
    }
}
