//! The kicker rules, which classifying and generating share.

use core::ops::ControlFlow;

use super::subsets;
use crate::{Hand, Kind, PlayRules, Rank, RankSet, Ranks, Reading};

/// What may be attached to one body.
#[derive(Clone, Copy)]
pub(super) struct Kickers {
    /// How many cards, in all.
    pub(super) cards: u8,
    /// How many cards each kicker has.
    pub(super) width: u8,
    /// The most cards of each rank.
    pub(super) limit: Hand,
    /// Whether the kickers must form a chain.
    pub(super) consecutive: bool,
    both_jokers: bool,
}

impl Kickers {
    #[inline(always)]
    pub(super) fn new(rules: PlayRules, reading: Reading) -> Self {
        let (per_link, width) = reading.kind().kickers();
        let body = reading.ranks();
        let consecutive =
            rules.consecutive_pairs && reading.kind() == Kind::TriplePair && reading.length() > 1;
        let most = match width {
            1 => rules.same_rank_kickers,
            _ if rules.same_rank_pairs && !consecutive => Hand::MAX_COUNT,
            _ => 2,
        };
        let mut limit = Hand::of_each(RankSet::ALL - body, most);
        if width == 1 && most > 2 && !rules.extending_kickers {
            let neighbours = (RankSet(body.0 << 4 | body.0 >> 4) & RankSet::CHAIN) - body;
            limit = limit.minus(Hand::of_each(neighbours, most - 2));
        }
        Self {
            cards: per_link * width * reading.length(),
            width,
            limit,
            consecutive,
            both_jokers: rules.both_jokers_as_kickers,
        }
    }

    /// Whether exactly these cards may be attached.
    #[inline]
    pub(super) fn allow(&self, kickers: Hand) -> bool {
        kickers.len() == usize::from(self.cards)
            && self.limit.contains(kickers)
            && (self.width != 2 || kickers.odd_ranks().is_empty())
            && self.allow_together(kickers)
    }

    /// The rules that concern several ranks at once.
    #[inline]
    pub(super) fn allow_together(&self, kickers: Hand) -> bool {
        let ranks = kickers.ranks();
        (self.both_jokers || ranks & RankSet::JOKERS != RankSet::JOKERS)
            && (!self.consecutive || !ranks.chain_starts(self.cards / 2).is_empty())
    }

    /// The ranks from which `hand` can take a kicker.
    #[inline]
    fn ranks_in(&self, hand: Hand) -> RankSet {
        hand.ranks_with(self.width) & self.limit.ranks()
    }

    /// How many sets of kickers there are in `hand`.
    #[inline(always)]
    pub(super) fn count(&self, hand: Hand) -> usize {
        if self.cards == self.width {
            return self.ranks_in(hand).len();
        }
        let pool = hand.intersection(self.limit);
        match self.width {
            1 => self.count_choices(pool, self.cards),
            _ if self.consecutive => pool.ranks_with(2).chain_starts(self.cards / 2).len(),
            _ => self.count_choices(pool.halved(), self.cards / 2),
        }
    }

    /// How many ways there are to choose that many from a `pool` that has a card for each kicker within the limit.
    #[inline]
    pub(super) fn count_choices(&self, pool: Hand, kickers: u8) -> usize {
        let all = subsets::count(pool, kickers);
        match kickers.checked_sub(2) {
            Some(others) if !self.both_jokers && pool.only(RankSet::JOKERS).len() == 2 => {
                all - subsets::count(pool.except(RankSet::JOKERS), others)
            }
            _ => all,
        }
    }

    /// Visits every set of kickers in `hand`, lowest first.
    #[inline(always)]
    pub(super) fn try_for_each<B>(
        &self,
        hand: Hand,
        visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let ranks = self.ranks_in(hand);
        if self.cards == self.width {
            return ranks
                .iter()
                .try_for_each(|rank| visit(Hand::of(rank, self.width)));
        }
        self.extend(hand, ranks.iter(), Hand::EMPTY, self.cards, visit)
    }

    /// The last two kickers, the first of which has the rank `first`. Most plays with several have just two.
    #[inline]
    fn finish<B>(
        &self,
        hand: Hand,
        first: Rank,
        later: Ranks,
        chosen: Hand,
        visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let chosen = chosen.plus(Hand::of(first, self.width));
        let twice = hand.count(first).min(self.limit.count(first)) >= 2 * self.width;
        let mut offer = |second| match chosen.plus(Hand::of(second, self.width)) {
            kickers if self.allow_together(kickers) => visit(kickers),
            _ => ControlFlow::Continue(()),
        };
        for second in later {
            offer(second)?;
        }
        if twice {
            offer(first)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn extend<B>(
        &self,
        hand: Hand,
        mut ranks: Ranks,
        chosen: Hand,
        missing: u8,
        visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while let Some(rank) = ranks.next() {
            if missing == 2 * self.width {
                self.finish(hand, rank, ranks.clone(), chosen, visit)?;
                continue;
            }
            let most = hand.count(rank).min(self.limit.count(rank)).min(missing);
            let mut count = self.width;
            while count <= most {
                let kickers = chosen.plus(Hand::of(rank, count));
                if count < missing {
                    self.extend(hand, ranks.clone(), kickers, missing - count, visit)?;
                } else if self.allow_together(kickers) {
                    visit(kickers)?;
                }
                count += self.width;
            }
        }
        ControlFlow::Continue(())
    }
}
