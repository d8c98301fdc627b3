//! The search for the straights and chains of pairs that leave a hand cheapest.

use paizhuo_doudizhu::{Hand, Kind, Play, PlayRules, Rank, RankSet, Reading, Table};

use super::groups::{Cards, sort_into_groups};
use super::price::Prices;

/// No hand that is dealt has room for more chains.
const MAX_CHAINS: usize = 6;
/// How many sets of chains are tried in a hand that is too large, or too wild, to try them all.
const BUDGET: u32 = 250;
/// The same with more than four wilds, when a turn has hundreds of readings to weigh.
const MANY_WILDS_BUDGET: u32 = 60;
/// More would do better in bombs.
const MOST_WILDS_IN_A_CHAIN: u8 = 2;

/// A way to split a hand: its chains, which decide the rest, and the cost of the whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    chains: [Option<Reading>; MAX_CHAINS],
    pub(super) cost: i32,
}

/// Splits hands under one set of rules and prices.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splitter {
    pub(super) rules: PlayRules,
    pub(super) prices: Prices,
    /// How many cards needn't be played.
    pub(super) spare: u8,
}

impl Splitter {
    /// The cheapest split that the search finds.
    pub(super) fn best(&self, hand: Hand) -> Split {
        let cards = Cards::new(self.rules, hand);
        let chainless = Split {
            chains: [None; MAX_CHAINS],
            cost: self.group_cost(cards),
        };
        let is_small = hand.len() <= Table::ThreePlayer.landlord_hand_size() && cards.wilds == 0;
        let mut search = Search {
            splitter: self,
            best: chainless,
            budget: (!is_small).then_some(match cards.wilds {
                ..=4 => BUDGET,
                _ => MANY_WILDS_BUDGET,
            }),
        };
        search.extend(chainless, 0, cards, 0);
        search.best
    }

    /// A quick upper bound on the cost of `hand`, from those chains of a larger hand's `split` that it still holds.
    pub(super) fn estimate(&self, hand: Hand, split: &Split) -> i32 {
        let (mut cards, mut cost) = (Cards::new(self.rules, hand), 0);
        for &chain in split.chains.iter().flatten() {
            if let Some(rest) = cards.without(body(chain)) {
                (cards, cost) = (rest, cost + self.prices.of(chain));
            }
        }
        cost + self.group_cost(cards)
    }

    /// The plays of a split of `hand`, with their real cards.
    pub(super) fn plays(&self, hand: Hand, split: &Split) -> Vec<Play> {
        let mut plays = Vec::new();
        let mut left = Cards::new(self.rules, hand);
        let mut wilds = hand.only(self.rules.wild_ranks());
        let mut take = |left: &mut Cards, meant: Hand, reading: Reading| {
            let Some(rest) = left.without(meant) else {
                return;
            };
            let used = Hand::from_ranks(wilds.iter().take((left.wilds - rest.wilds).into()));
            let cards =
                (left.naturals.intersection(meant)).saturating_add(used.unwrap_or_default());
            (*left, wilds) = (rest, wilds.saturating_sub(cards));
            self.add_play(cards, reading, &mut plays);
        };
        for &chain in split.chains.iter().flatten() {
            take(&mut left, body(chain), chain);
        }
        sort_into_groups(
            self.rules,
            &self.prices,
            self.spare,
            left,
            |meant, reading| {
                take(&mut left, meant, reading);
            },
        );
        plays
            .sort_unstable_by_key(|play| (play.kind().is_explosive(), play.rank(), play.reading()));
        plays
    }

    fn add_play(&self, cards: Hand, meant: Reading, plays: &mut Vec<Play>) {
        // Wilds change a bomb's class, and now and then can't stand for what was meant at all.
        let read = self.rules.read(cards, meant);
        match read.or_else(|| self.rules.classify(cards).first().copied()) {
            Some(play) => plays.push(play),
            None => plays.extend(
                cards
                    .iter()
                    .flat_map(|rank| self.rules.classify(Hand::of(rank, 1))),
            ),
        }
    }

    fn group_cost(&self, cards: Cards) -> i32 {
        sort_into_groups(self.rules, &self.prices, self.spare, cards, |_, _| {})
    }
}

struct Search<'a> {
    splitter: &'a Splitter,
    best: Split,
    /// `None` where every set of chains is tried.
    budget: Option<u32>,
}

impl Search<'_> {
    /// Tries each further chain in `cards`, which is what the `depth` chains of `split`, costing `spent`, have left.
    fn extend(&mut self, split: Split, depth: usize, cards: Cards, spent: i32) {
        if depth == MAX_CHAINS {
            return;
        }
        let splitter = self.splitter;
        // Taking chains in one order only meets each set of them once.
        let order = |chain: Reading| (chain.rank(), chain);
        let previous = split.chains[..depth].last().copied().flatten();
        let lowest = previous.map_or(Rank::Three, Reading::rank);
        for kind in [Kind::Single, Kind::Pair] {
            if !splitter.rules.has_kind(kind) {
                continue;
            }
            let width = kind.width();
            let usable = (cards.naturals).intersection(Hand::of_each(RankSet::CHAIN, width));
            let most_gaps = cards.wilds.min(MOST_WILDS_IN_A_CHAIN);
            let links = usable.ranks_with(width.saturating_sub(most_gaps));
            let shortest = kind.shortest_chain().unwrap_or(u8::MAX);
            for start in links.chain_starts(shortest) - RankSet::below(lowest) {
                for chain in (shortest..).map_while(|length| Reading::new(kind, start, length)) {
                    let held = usable.only(chain.ranks());
                    let gaps = chain.length() * width - held.len() as u8;
                    if self.budget == Some(0) || gaps > most_gaps {
                        break;
                    }
                    let rest = Cards {
                        naturals: cards.naturals.saturating_sub(held),
                        wilds: cards.wilds - gaps,
                    };
                    if Some(order(chain)) < previous.map(order) {
                        continue;
                    }
                    self.budget = self.budget.map(|left| left - 1);
                    let spent = spent + splitter.prices.of(chain);
                    let mut longer = split;
                    longer.chains[depth] = Some(chain);
                    longer.cost = spent + splitter.group_cost(rest);
                    if longer.cost < self.best.cost {
                        self.best = longer;
                    }
                    if self.budget.is_none() || longer.cost < split.cost {
                        self.extend(longer, depth + 1, rest, spent);
                    }
                }
            }
        }
    }
}

fn body(chain: Reading) -> Hand {
    Hand::of_each(chain.ranks(), chain.kind().width())
}
