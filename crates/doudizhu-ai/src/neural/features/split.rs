//! A hand split into chains and loose groups. It is done for every move considered, so it trades the last bit of quality
//! for speed.

use paizhuo_doudizhu::{Hand, Kind, PlayRules, Rank, RankSet};

/// The width and shortest length of straights, chains of pairs and planes.
const CHAIN_SHAPES: [(u8, u8); 3] = [(1, 5), (2, 3), (3, 2)];
const MAX_CHAINS: usize = 4;
const PLAY_COST: i32 = 4;
/// What a chain must save to be worth a wild card. It takes one at most.
const WILD_COST: i32 = 7;
/// How much worse a chain may make a split, in the hope that a second one pays for it.
const SLACK: i32 = 2;

#[derive(Clone, Copy)]
struct Chain {
    start: Rank,
    length: u8,
    width: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The natural cards.
    pub(super) hand: Hand,
    /// Those that are in no chain.
    pub(super) loose: Hand,
    pub(super) wilds: Hand,
    /// How many of the wilds are in no chain.
    pub(super) spare_wilds: u8,
    chains: [Option<Chain>; MAX_CHAINS],
    chain_count: u8,
    plane_triples: u8,
    has_rocket: bool,
    single_kickers: bool,
}

/// The loose cards of a split, by how many there are of the rank.
struct Groups {
    singles: RankSet,
    pairs: RankSet,
    triples: RankSet,
    bombs: RankSet,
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
        let unchained = Self {
            hand,
            loose: hand,
            wilds,
            spare_wilds: wilds.len() as u8,
            chains: [None; MAX_CHAINS],
            chain_count: 0,
            plane_triples: 0,
            has_rocket: hand.contains(rules.table().rocket()),
            single_kickers: rules.has_kind(Kind::TripleSingle),
        };
        let cost = unchained.cost();
        let mut best = (cost, unchained);
        unchained.search(cost, RankSet::ALL, &mut best);
        best.1
    }

    /// Tries each further chain that begins at one of `starts`.
    fn search(&self, cost: i32, starts: RankSet, best: &mut (i32, Self)) {
        if usize::from(self.chain_count) == MAX_CHAINS {
            return;
        }
        for (width, shortest) in CHAIN_SHAPES {
            let links = self.loose.ranks_with(width) & RankSet::CHAIN;
            let within_reach = match self.spare_wilds {
                0 => links,
                _ => self.loose.ranks_with(width - 1) & RankSet::CHAIN,
            };
            for start in within_reach.chain_starts(shortest) & starts {
                for length in shortest.. {
                    let run = RankSet::run(start, length);
                    let gaps = run - links;
                    if run & within_reach != run || gaps.len() > 1 {
                        break;
                    }
                    let mut next = Self {
                        loose: self
                            .loose
                            .saturating_sub(Hand::of_each(run - gaps, width))
                            .except(gaps),
                        spare_wilds: self.spare_wilds - u8::from(!gaps.is_empty()),
                        chain_count: self.chain_count + 1,
                        ..*self
                    };
                    next.chains[usize::from(self.chain_count)] = Some(Chain {
                        start,
                        length,
                        width,
                    });
                    next.plane_triples += if width == 3 { length } else { 0 };
                    let next_cost = next.cost();
                    if next_cost < best.0 {
                        *best = (next_cost, next);
                    }
                    if next_cost <= cost + SLACK {
                        next.search(next_cost, RankSet::ALL - RankSet::below(start), best);
                    }
                }
            }
        }
    }

    #[inline]
    fn groups(&self) -> Groups {
        let loose = if self.has_rocket {
            self.loose.except(RankSet::JOKERS)
        } else {
            self.loose
        };
        let [one, two, three, four] = [1, 2, 3, 4].map(|count| loose.ranks_with(count));
        Groups {
            singles: one - two,
            pairs: two - three,
            triples: three - four,
            bombs: four,
        }
    }

    #[inline]
    fn cost(&self) -> i32 {
        let Groups {
            singles,
            pairs,
            triples,
            bombs,
        } = self.groups();
        let kickers = if self.single_kickers {
            singles | pairs
        } else {
            pairs
        } & RankSet::CHAIN;
        let attached = kickers
            .len()
            .min(triples.len() + usize::from(self.plane_triples));
        let plays = usize::from(self.chain_count) + (singles | pairs | triples).len() - attached;
        let low_singles = (singles & RankSet::below(Rank::King)).len();
        PLAY_COST * plays as i32 + low_singles as i32
            - PLAY_COST / 2 * bombs.len() as i32
            - WILD_COST * i32::from(self.spare_wilds)
    }

    /// How many of each are in no chain, which is what spare wilds turn into bombs.
    pub(super) fn triples_and_pairs(&self) -> [usize; 2] {
        let Groups { triples, pairs, .. } = self.groups();
        [triples.len(), pairs.len()]
    }

    fn soft_bombs(&self) -> usize {
        let spare = usize::from(self.spare_wilds);
        let of_triples = spare.min(self.loose.ranks_with_exactly(3).len());
        of_triples + (spare - of_triples) / 2
    }

    /// The ranks whose counts, in or out of chains, differ between two splits.
    #[inline]
    pub(super) fn differences(&self, smaller: &Self) -> RankSet {
        let gone = self.hand.saturating_sub(smaller.hand).ranks();
        if self.chain_count == 0 && smaller.chain_count == 0 {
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
        } = self.groups();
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
        for _ in 0..triples.len() + usize::from(self.plane_triples) {
            let spare_singles = if self.single_kickers {
                singles
            } else {
                RankSet::EMPTY
            };
            let choices = [
                spare_singles & low_singles & RankSet::CHAIN,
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
            plays: usize::from(self.chain_count) + (singles | pairs | triples).len(),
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
