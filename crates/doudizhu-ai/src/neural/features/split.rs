//! A hand split into chains and loose groups, and how that stands against other cards.

use paizhuo_doudizhu::{Hand, Kind, PlayRules, Rank, RankSet};

use super::chains::{Chains, Groups, Rest, best_chains};

#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The natural cards.
    pub(super) hand: Hand,
    /// Those that are in no chain.
    pub(super) loose: Hand,
    pub(super) wilds: Hand,
    pub(super) rest: Rest,
    chains: Chains,
    has_rocket: bool,
    /// The ranks whose singles a triple may take along.
    single_kickers: RankSet,
}

/// How a split stands against the cards that may oppose it.
pub(super) struct Standing {
    /// Plays needed to empty the hand, bombs aside.
    pub(super) plays: usize,
    /// Those of them that can be beaten without a bomb.
    pub(super) losers: usize,
    /// The singles and pairs that no triple takes along.
    pub(super) singles: RankSet,
    pub(super) pairs: RankSet,
    /// Cards that no single beats.
    pub(super) top_cards: usize,
    pub(super) bombs: usize,
}

impl Split {
    /// How many cards it has, wilds too.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.hand.len() + self.wilds.len()
    }

    /// All of its cards.
    #[inline]
    pub(super) fn cards(&self) -> Hand {
        self.hand.saturating_add(self.wilds)
    }

    pub(super) fn new(rules: PlayRules, hand: Hand) -> Self {
        let (wilds, hand) = (
            hand.only(rules.wild_ranks()),
            hand.except(rules.wild_ranks()),
        );
        let has_rocket = hand.contains(rules.table().rocket());
        let rocket = if has_rocket {
            RankSet::JOKERS
        } else {
            RankSet::EMPTY
        };
        let single_kickers = match rules.has_kind(Kind::TripleSingle) {
            true => RankSet::CHAIN,
            false => RankSet::EMPTY,
        };
        let (chains, rest) = best_chains(hand.except(rocket), wilds.len() as u8, single_kickers);
        Self {
            hand,
            loose: rest.loose.saturating_add(hand.only(rocket)),
            wilds,
            rest,
            chains,
            has_rocket,
            single_kickers,
        }
    }

    /// How many of each are in no chain, which is what spare wilds turn into bombs.
    pub(super) fn triples_and_pairs(&self) -> [usize; 2] {
        let Groups { triples, pairs, .. } = self.rest.groups();
        [triples.len(), pairs.len()]
    }

    fn soft_bombs(&self) -> usize {
        let spare = usize::from(self.rest.spare_wilds);
        let of_triples = spare.min(self.loose.ranks_with_exactly(3).len());
        of_triples + (spare - of_triples) / 2
    }

    /// The ranks whose counts, in or out of chains, differ between two splits.
    #[inline]
    pub(super) fn differences(&self, smaller: &Self) -> RankSet {
        let gone = self.hand.saturating_sub(smaller.hand).ranks();
        if self.rest.chain_count == 0 && smaller.rest.chain_count == 0 {
            return gone;
        }
        (1..=Hand::MAX_COUNT).fold(gone, |ranks, count| {
            let (before, after) = (
                self.loose.ranks_with(count),
                smaller.loose.ranks_with(count),
            );
            ranks | (before - after) | (after - before)
        })
    }

    /// How many cards of that rank it has, less one, and how many of them are in chains.
    #[inline]
    pub(super) fn holding(&self, rank: Rank) -> Option<(usize, usize)> {
        let count = self.hand.count(rank);
        Some((
            count.checked_sub(1)?.into(),
            (count - self.loose.count(rank)).into(),
        ))
    }

    /// `rivals` are the hands that may oppose it, none of which can play more than `longest` cards. It need not play
    /// `spared` of its own.
    pub(super) fn standing(&self, rivals: &[Hand], longest: usize, mut spared: usize) -> Standing {
        let Groups {
            mut singles,
            mut pairs,
            triples,
            bombs,
        } = self.rest.groups();
        let beatable = |width: u8, length: u8| {
            let bodies = rivals
                .iter()
                .map(|hand| hand.ranks_with(width).chain_starts(length));
            let top = bodies
                .fold(RankSet::EMPTY, |all, starts| all | starts)
                .highest();
            top.filter(|_| usize::from(width * length) <= longest)
                .map_or(RankSet::EMPTY, RankSet::below)
        };
        let (low_singles, low_pairs) = (beatable(1, 1), beatable(2, 1));
        for _ in 0..triples.len() + usize::from(self.rest.plane_triples) {
            let choices = [
                singles & low_singles & self.single_kickers,
                pairs & low_pairs & RankSet::CHAIN,
            ];
            let Some(kicker) = choices.into_iter().find_map(RankSet::lowest) else {
                break;
            };
            singles = singles - RankSet::only(kicker);
            pairs = pairs - RankSet::only(kicker);
        }
        for (groups, low, cards) in [(&mut singles, low_singles, 1), (&mut pairs, low_pairs, 2)] {
            for rank in (*groups & low).iter().take(spared / cards) {
                *groups = *groups - RankSet::only(rank);
                spared -= cards;
            }
        }
        let chains = self.chains.iter().flatten();
        let low_chains = chains
            .filter(|chain| beatable(chain.width, chain.length).contains(chain.start))
            .count();
        Standing {
            plays: usize::from(self.rest.chain_count) + (singles | pairs | triples).len(),
            losers: low_chains
                + ((singles & low_singles) | (pairs & low_pairs) | (triples & beatable(3, 1)))
                    .len(),
            singles,
            pairs,
            top_cards: self.hand.except(low_singles).len(),
            bombs: bombs.len() + usize::from(self.has_rocket) + self.soft_bombs(),
        }
    }
}

impl Standing {
    /// The singles and the pairs that will seldom win a trick.
    pub(super) fn weak(&self) -> [usize; 2] {
        [
            (self.singles & RankSet::below(Rank::Ace)).len(),
            (self.pairs & RankSet::below(Rank::Queen)).len(),
        ]
    }

    /// The place in the order of ranks of its `nth` lowest single, or one past the top.
    pub(super) fn low_single(&self, nth: usize) -> usize {
        self.singles
            .iter()
            .nth(nth)
            .map_or(Rank::ALL.len(), Rank::index)
    }
}
