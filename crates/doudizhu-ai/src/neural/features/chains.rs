//! The search for the chains that leave a hand with the fewest plays. It runs for every move considered, so it trades the last
//! bit of quality for speed.

use paizhuo_doudizhu::{Hand, Rank, RankSet};

const MAX_CHAINS: usize = 4;
const PLAY_COST: i32 = 4;
/// What a chain must save to be worth a wild card. It takes one at most.
const WILD_COST: i32 = 7;
/// How much worse a chain may make a split, in the hope that a second one pays for it.
const SLACK: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) start: Rank,
    pub(super) length: u8,
    pub(super) width: u8,
}

pub(super) type Chains = [Option<Chain>; MAX_CHAINS];

/// What some chains leave of a hand.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    /// The natural cards that are in no chain, nor in the rocket.
    pub(super) loose: Hand,
    pub(super) spare_wilds: u8,
    pub(super) chain_count: u8,
    pub(super) plane_triples: u8,
}

/// Loose cards, by how many there are of the rank.
pub(super) struct Groups {
    pub(super) singles: RankSet,
    pub(super) pairs: RankSet,
    pub(super) triples: RankSet,
    pub(super) bombs: RankSet,
}

impl Rest {
    #[inline]
    pub(super) fn groups(self) -> Groups {
        let [one, two, three, four] = [1, 2, 3, 4].map(|count| self.loose.ranks_with(count));
        Groups {
            singles: one - two,
            pairs: two - three,
            triples: three - four,
            bombs: four,
        }
    }

    /// `single_kickers` are the ranks whose singles a triple may take along.
    #[inline]
    fn cost(self, single_kickers: RankSet) -> i32 {
        let Groups {
            singles,
            pairs,
            triples,
            bombs,
        } = self.groups();
        let kickers = (singles & single_kickers) | (pairs & RankSet::CHAIN);
        let attached = kickers
            .len()
            .min(triples.len() + usize::from(self.plane_triples));
        let plays = usize::from(self.chain_count) + (singles | pairs | triples).len() - attached;
        let low_singles = (singles & RankSet::below(Rank::King)).len();
        PLAY_COST * plays as i32 + low_singles as i32
            - PLAY_COST / 2 * bombs.len() as i32
            - WILD_COST * i32::from(self.spare_wilds)
    }
}

/// The best chains in a hand, and what they leave.
#[inline]
pub(super) fn best_chains(loose: Hand, spare_wilds: u8, single_kickers: RankSet) -> (Chains, Rest) {
    let rest = Rest {
        loose,
        spare_wilds,
        chain_count: 0,
        plane_triples: 0,
    };
    let mut search = Search {
        single_kickers,
        chains: [None; MAX_CHAINS],
        least_cost: rest.cost(single_kickers),
        best: ([None; MAX_CHAINS], rest),
    };
    search.extend(rest, search.least_cost, RankSet::ALL);
    search.best
}

struct Search {
    single_kickers: RankSet,
    /// The chains being tried.
    chains: Chains,
    least_cost: i32,
    best: (Chains, Rest),
}

impl Search {
    /// Tries each further straight, chain of pairs and plane that begins at one of `starts`.
    fn extend(&mut self, rest: Rest, cost: i32, starts: RankSet) {
        let place = usize::from(rest.chain_count);
        if place < MAX_CHAINS {
            self.try_shape::<1, 5>(rest, cost, starts);
            self.try_shape::<2, 3>(rest, cost, starts);
            self.try_shape::<3, 2>(rest, cost, starts);
            self.chains[place] = None;
        }
    }

    #[inline(always)]
    fn try_shape<const WIDTH: u8, const SHORTEST: u8>(
        &mut self,
        rest: Rest,
        cost: i32,
        starts: RankSet,
    ) {
        let links = rest.loose.ranks_with(WIDTH) & RankSet::CHAIN;
        let within_reach = match rest.spare_wilds {
            0 => links,
            _ => rest.loose.ranks_with(WIDTH - 1) & RankSet::CHAIN,
        };
        for start in within_reach.chain_starts(SHORTEST) & starts {
            for length in SHORTEST.. {
                let run = RankSet::run(start, length);
                let gaps = run - links;
                if !gaps.is_empty() && (run & within_reach != run || gaps.len() > 1) {
                    break;
                }
                let Some(loose) = rest.loose.checked_sub(Hand::of_each(run & links, WIDTH)) else {
                    break;
                };
                let next = Rest {
                    loose: loose.except(gaps),
                    spare_wilds: rest.spare_wilds - u8::from(!gaps.is_empty()),
                    chain_count: rest.chain_count + 1,
                    plane_triples: rest.plane_triples + if WIDTH == 3 { length } else { 0 },
                };
                let next_cost = next.cost(self.single_kickers);
                if next_cost > cost + SLACK {
                    continue;
                }
                self.chains[usize::from(rest.chain_count)] = Some(Chain {
                    start,
                    length,
                    width: WIDTH,
                });
                if next_cost < self.least_cost {
                    (self.least_cost, self.best) = (next_cost, (self.chains, next));
                }
                self.extend(next, next_cost, RankSet::ALL - RankSet::below(start));
            }
        }
    }
}
