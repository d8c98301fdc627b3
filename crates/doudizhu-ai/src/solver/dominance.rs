//! Plays that need no search, because the same play with lower cards is at least as good.
//!
//! Two ranks of a hand are *twins* if it holds as many of each, and neither is linked into a chain or to the other joker.
//! Swapping twins turns any play into another legal one. Every rule here prefers the lower twin, so some play survives.

use paizhuo_doudizhu::{Hand, Play, Position, Rank, RankSet};

use super::linked::{LinkedRanks, has_wilds};

pub(super) struct Dominance {
    hand: Hand,
    /// The ranks of the hand that can be twins.
    unlinked: RankSet,
    /// The ranks of which another seat holds at least one, two, three and four cards.
    others: [RankSet; 4],
    /// The ranks that a body may have.
    high_enough: RankSet,
    /// The ranks that its partners hold. A card that they can outrank may be worth more than a higher one.
    partners: RankSet,
}

impl Dominance {
    #[inline]
    pub(super) fn new(position: &Position) -> Self {
        let turn = position.turn();
        let hand = position.hand(turn);
        let unlinked = if has_wilds(position) {
            RankSet::EMPTY
        } else {
            hand.ranks() - LinkedRanks::of(position.rules(), &[hand]).ranks
        };
        let mut others = [RankSet::EMPTY; 4];
        let mut partners = RankSet::EMPTY;
        for seat in position.seats().filter(|&seat| seat != turn) {
            if position.side(seat) == position.side(turn) {
                partners = partners | position.hand(seat).ranks();
            }
            for (count, ranks) in (1..).zip(&mut others) {
                *ranks = *ranks | position.hand(seat).ranks_with(count);
            }
        }
        Self {
            hand,
            unlinked,
            others,
            high_enough: (position.trick())
                .map_or(RankSet::ALL, |trick| RankSet::above(trick.play.rank())),
            partners,
        }
    }

    /// Whether `play` can be left out.
    #[inline]
    pub(super) fn excludes(&self, play: Play) -> bool {
        (play.cards().ranks() & self.unlinked).iter().any(|high| {
            let twins = self.hand.ranks_with_exactly(self.hand.count(high)) & self.unlinked;
            (twins & RankSet::below(high))
                .highest()
                .is_some_and(|low| self.prefers_swap(play, low, high))
        })
    }

    #[inline]
    fn prefers_swap(&self, play: Play, low: Rank, high: Rank) -> bool {
        let spent = play.cards().count(high);
        let in_body = high == play.rank();
        if play.cards().count(low) >= spent || in_body && !self.high_enough.contains(low) {
            return false;
        }
        let between = RankSet::above(low) - RankSet::above(high);
        let span = between | RankSet::only(low);
        if spent == self.hand.count(high) && (self.partners & span).is_empty() {
            // The swap keeps higher cards. It costs nothing if the same answers beat both plays.
            let answers = self.others[usize::from(play.kind().width()) - 1];
            !in_body || (answers & between).is_empty()
        } else {
            // No other seat can tell the twins apart.
            (self.others[0] & span).is_empty()
        }
    }
}
