//! Cards from which the straights have been taken, sorted into bombs, planes, triples, pairs and singles.

use paizhuo_doudizhu::{BombClass, Hand, Kind, PlayRules, Rank, RankSet, Reading};

use super::price::Prices;

/// What a wild card is worth beyond the rank that it is given, for as long as it could still take another.
const SPARE_WILD_PRICE: i32 = -30;

/// A hand with its wild cards counted apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cards {
    pub(super) naturals: Hand,
    pub(super) wilds: u8,
}

impl Cards {
    pub(super) fn new(rules: PlayRules, hand: Hand) -> Self {
        let wild = hand.only(rules.wild_ranks());
        Self {
            naturals: hand.saturating_sub(wild),
            wilds: wild.len() as u8,
        }
    }

    /// What is left without `wanted`, wilds filling its gaps.
    pub(super) fn without(self, wanted: Hand) -> Option<Self> {
        let held = self.naturals.intersection(wanted);
        Some(Self {
            naturals: self.naturals.checked_sub(held)?,
            wilds: self.wilds.checked_sub((wanted.len() - held.len()) as u8)?,
        })
    }

    /// The cards with a rank for each wild: first to complete bombs, then to join the highest group.
    fn with_wilds_spent(self, rules: PlayRules) -> Hand {
        let (mut hand, mut wilds) = (self.naturals, self.wilds);
        let Some(wild) = rules.wild_ranks().lowest().filter(|_| wilds > 0) else {
            return hand;
        };
        for gap in (1..=3).filter(|_| rules.has_kind(Kind::Bomb)) {
            for rank in hand.ranks_with_exactly(4 - gap) - RankSet::JOKERS {
                if let Some(left) = wilds.checked_sub(gap) {
                    (hand, wilds) = (hand.saturating_add(Hand::of(rank, gap)), left);
                }
            }
        }
        if let (Some(other), 5..) = (rules.wild_ranks().highest(), wilds) {
            (hand, wilds) = (hand.saturating_add(Hand::of(other, 4)), wilds - 4);
        }
        let open = hand.ranks() - hand.ranks_with(4 - wilds.min(3)) - RankSet::JOKERS;
        hand.saturating_add(Hand::of(open.highest().unwrap_or(wild), wilds))
    }
}

/// Visits the plays that `cards` sort into, each as the ranks that it stands for, and returns their cost. Up to
/// `spare` weak cards cost nothing, since they may stay in the hand.
pub(super) fn sort_into_groups(
    rules: PlayRules,
    prices: &Prices,
    spare: u8,
    cards: Cards,
    mut visit: impl FnMut(Hand, Reading),
) -> i32 {
    let mut cost = SPARE_WILD_PRICE * i32::from(cards.wilds);
    let mut hand = cards.with_wilds_spent(rules);
    let rules = rules.without_wild();
    let mut take = |hand: &mut Hand, cards: Hand, reading: Option<Reading>| {
        *hand = hand.saturating_sub(cards);
        if let Some(reading) = reading {
            cost += prices.of(reading);
            visit(cards, reading);
        }
    };

    let rocket = rules.table().rocket();
    if rules.has_kind(Kind::Rocket) && hand.contains(rocket) {
        take(&mut hand, rocket, Some(Reading::ROCKET));
    }
    if rules.has_kind(Kind::Bomb) {
        for rank in hand.ranks_with(4) {
            let size = hand.count(rank);
            let bomb = Reading::bomb(rank, size, BombClass::Hard);
            take(&mut hand, Hand::of(rank, size), bomb);
        }
    }
    if rules.has_kind(Kind::Triple) {
        while let Some(start) = hand.ranks_with(3).lowest() {
            let (cards, reading) = triples_from(rules, prices, hand, start);
            take(&mut hand, cards, reading);
        }
    }
    if spare > 0 {
        cost -= spared_cost(prices, hand, spare);
    }
    for kind in [Kind::Pair, Kind::Single] {
        let width = kind.width();
        while let (true, ranks) = (rules.has_kind(kind), hand.ranks_with(width))
            && !ranks.is_empty()
        {
            hand = hand.saturating_sub(Hand::of_each(ranks, width));
            for reading in ranks.iter().filter_map(|rank| Reading::new(kind, rank, 1)) {
                cost += prices.of_group(reading.rank(), width);
                visit(Hand::of(reading.rank(), width), reading);
            }
        }
    }
    cost
}

/// The price of the weakest singles, and then pairs, that make up no more than `spare` cards.
fn spared_cost(prices: &Prices, hand: Hand, mut spare: u8) -> i32 {
    let mut cost = 0;
    for width in [1, 2] {
        for rank in hand.ranks_with_exactly(width) {
            if spare < width || prices.of_group(rank, width) <= 0 {
                break;
            }
            spare -= width;
            cost += prices.of_group(rank, width);
        }
    }
    cost
}

/// The longest run of triples from `start`, with the kickers that it is best rid of.
fn triples_from(
    rules: PlayRules,
    prices: &Prices,
    hand: Hand,
    start: Rank,
) -> (Hand, Option<Reading>) {
    let triples = hand.ranks_with(3);
    let length = (2..)
        .take_while(|&length| triples.chain_starts(length).contains(start))
        .last()
        .unwrap_or(1);
    let body = Hand::of_each(RankSet::run(start, length), 3);
    let (singles, pairs) = (hand.ranks_with_exactly(1), hand.ranks_with_exactly(2));
    let choices = [
        (Kind::TripleSingle, singles, length),
        (Kind::TriplePair, pairs, 2 * length),
        (Kind::TripleSingle, singles | pairs, length),
    ];

    let mut best = (body, Reading::new(Kind::Triple, start, length));
    let mut best_saving = 0;
    for (kind, pool, size) in choices {
        let (mut cards, mut missing, mut saving) = (body, size, 0);
        for rank in pool {
            let width = hand.count(rank);
            if width <= missing {
                cards = cards.saturating_add(Hand::of(rank, width));
                missing -= width;
                saving += prices.of_group(rank, width);
            }
            if missing == 0 {
                break;
            }
        }
        if missing > 0 || saving <= best_saving {
            continue;
        }
        let reading = Reading::new(kind, start, length);
        if reading.is_some_and(|it| rules.read(cards, it).is_some()) {
            (best, best_saving) = ((cards, reading), saving);
        }
    }
    best
}
