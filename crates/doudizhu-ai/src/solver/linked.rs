//! Where a rank matters for more than its place in the order: in chains, as a joker, or as the wild rank.

use paizhuo_doudizhu::{Hand, Kind, PlayRules, Position, RankSet};

/// The ranks of some hands that are linked to their neighbours. All others could move, if their order were kept.
#[derive(Clone, Copy, Default)]
pub(super) struct LinkedRanks {
    /// The ranks that are linked to the next one up.
    pub(super) upward: RankSet,
    /// The ranks that are linked to either neighbour.
    pub(super) ranks: RankSet,
}

impl LinkedRanks {
    /// For hands without wild cards: each hand's chains, and both jokers in a hand, which have rules of their own.
    #[inline]
    pub(super) fn of(rules: PlayRules, hands: &[Hand]) -> Self {
        (hands.iter()).fold(Self::default(), |linked, &hand| linked.with(rules, hand))
    }

    #[inline]
    fn with(mut self, rules: PlayRules, hand: Hand) -> Self {
        for kind in [Kind::Single, Kind::Pair, Kind::Triple] {
            let length = kind.shortest_chain().unwrap_or(u8::MAX);
            self.link_runs(hand.ranks_with(kind.width()), length);
        }
        if rules.consecutive_pairs() && !hand.ranks_with(3).chain_starts(2).is_empty() {
            self.link_runs(hand.ranks_with(2), 2);
        }
        if holds_both_jokers(hand) {
            self.ranks = self.ranks | RankSet::JOKERS;
        }
        self
    }

    #[inline]
    fn link_runs(&mut self, ranks: RankSet, length: u8) {
        for start in ranks.chain_starts(length) {
            self.upward = self.upward | RankSet::run(start, length - 1);
            self.ranks = self.ranks | RankSet::run(start, length);
        }
    }
}

#[inline]
pub(super) fn holds_both_jokers(hand: Hand) -> bool {
    hand.ranks() & RankSet::JOKERS == RankSet::JOKERS
}

/// Whether any seat holds a wild card. One can fill any gap, so no shortcut that reasons about ranks is sound then.
#[inline]
pub(super) fn has_wilds(position: &Position) -> bool {
    let wild = position.rules().wild_ranks();
    !wild.is_empty() && (position.hands().iter()).any(|hand| !hand.only(wild).is_empty())
}
