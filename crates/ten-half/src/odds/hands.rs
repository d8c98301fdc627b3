//! Every live hand as a set of card values, linked by "draw this value". The table is built at compile time.

use alloc::vec::Vec;

use paizhuo_cards::Card;

use crate::{Points, Rules, Score};

/// A card as the odds see it: 0 for a face card, else its pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value(u8);

impl Value {
    pub(super) const COUNT: usize = 11;

    /// Every value, from the lowest.
    pub(super) fn all() -> impl DoubleEndedIterator<Item = Value> + Clone {
        (0..Value::COUNT as u8).map(Value)
    }

    pub(super) fn of(card: Card) -> Value {
        Value((Points::of(card).halves() / 2) as u8)
    }

    pub(super) const fn points(self) -> Points {
        Points::from_halves(if self.0 == 0 { 1 } else { 2 * self.0 as u16 })
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    const fn shift(self) -> u32 {
        4 * self.0 as u32
    }
}

/// Cards of one pack counted by value: four bits for each value, and their number in the top byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counts(u64);

impl Counts {
    const LEN_SHIFT: u32 = 56;

    pub(super) fn of(cards: impl IntoIterator<Item = Card>) -> Counts {
        cards
            .into_iter()
            .map(Value::of)
            .fold(Counts(0), Counts::with)
    }

    pub(super) const fn get(self, value: Value) -> u8 {
        (self.0 >> value.shift()) as u8 & 15
    }

    pub(super) const fn len(self) -> u8 {
        (self.0 >> Counts::LEN_SHIFT) as u8
    }

    /// How many cards have this value or a lower one.
    pub(super) fn up_to(self, value: Value) -> u8 {
        const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f;
        let kept = self.0 & ((16 << value.shift()) - 1);
        let byte_sums = (kept & LOW_NIBBLES) + (kept >> 4 & LOW_NIBBLES);
        (byte_sums.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
    }

    pub(super) const fn with(self, value: Value) -> Counts {
        Counts(self.0 + (1 << value.shift()) + (1 << Counts::LEN_SHIFT))
    }

    pub(super) const fn without(self, value: Value) -> Counts {
        self.minus(Counts(0).with(value))
    }

    /// Takes away cards that are all here.
    pub(super) const fn minus(self, other: Counts) -> Counts {
        Counts(self.0 - other.0)
    }

    /// Orders sets by their values alone, so that a set comes before all that contain it.
    const fn key(self) -> u64 {
        self.0 & ((1 << Counts::LEN_SHIFT) - 1)
    }
}

/// A live hand, or the empty one. Drawing a card always leads to a later hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hand(u16);

impl Hand {
    pub(super) const EMPTY: Hand = Hand(0);
    pub(super) const COUNT: usize = 1 + 578;

    /// This hand and every later one.
    pub(super) fn onwards(self) -> impl DoubleEndedIterator<Item = Hand> {
        (self.0..Hand::COUNT as u16).map(Hand)
    }

    pub(super) fn of(cards: impl IntoIterator<Item = Card>) -> Option<Hand> {
        cards
            .into_iter()
            .map(Value::of)
            .try_fold(Hand::EMPTY, Hand::with)
    }

    /// The hand after drawing `value`, unless that is a bust or can't happen.
    pub(super) fn with(self, value: Value) -> Option<Hand> {
        NODES[self.index()].next[value.index()]
    }

    /// Each value that keeps the hand alive, and the hand that it makes.
    pub(super) fn draws(self) -> impl Iterator<Item = (Value, Hand)> {
        let node = &NODES[self.index()];
        Value::all()
            .zip(&node.next)
            .take(node.live_values)
            .filter_map(|(value, next)| Some((value, (*next)?)))
    }

    /// This hand, and every live one that it may become under these rules.
    pub(super) fn futures(self, rules: &Rules) -> impl Iterator<Item = Hand> {
        let mut is_reached = [false; Hand::COUNT];
        is_reached[self.index()] = true;
        self.onwards().filter(move |hand| {
            if is_reached[hand.index()] && !rules.must_stop(hand.score()) {
                hand.draws()
                    .for_each(|(_, next)| is_reached[next.index()] = true);
            }
            is_reached[hand.index()]
        })
    }

    pub(super) fn counts(self) -> Counts {
        NODES[self.index()].counts
    }

    pub(super) fn score(self) -> Score {
        NODES[self.index()].score
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
struct Node {
    counts: Counts,
    score: Score,
    next: [Option<Hand>; Value::COUNT],
    /// Entries of `next` from here on are `None`.
    live_values: usize,
}

const EMPTY_NODE: Node = Node {
    counts: Counts(0),
    score: Score::EMPTY,
    next: [None; Value::COUNT],
    live_values: 0,
};

static NODES: [Node; Hand::COUNT] = {
    let mut nodes = [EMPTY_NODE; Hand::COUNT];
    let count = list(&mut nodes, 0, EMPTY_NODE, Value::COUNT as u8);
    assert!(count == Hand::COUNT);
    link(&mut nodes);
    nodes
};

const fn extend(node: &Node, value: Value) -> Option<Node> {
    let score = node.score.with(value.points());
    let is_in_pack = value.0 == 0 || node.counts.get(value) < 4;
    if node.score.is_full(Score::MAX_CARDS) || score.is_bust() || !is_in_pack {
        return None;
    }
    Some(Node {
        counts: node.counts.with(value),
        score,
        ..EMPTY_NODE
    })
}

/// Writes `node` at `place`, then all that it becomes with values under `limit`, in the order of their keys.
const fn list(nodes: &mut [Node], mut place: usize, node: Node, limit: u8) -> usize {
    nodes[place] = node;
    place += 1;
    let mut value = 0;
    while value < limit {
        if let Some(longer) = extend(&node, Value(value)) {
            place = list(nodes, place, longer, value + 1);
        }
        value += 1;
    }
    place
}

const fn link(nodes: &mut [Node]) {
    let mut value = 0;
    while value < Value::COUNT {
        // Adding one value keeps the order of hands, so a single sweep finds them all.
        let (mut from, mut to) = (0, 0);
        while from < nodes.len() {
            if let Some(longer) = extend(&nodes[from], Value(value as u8)) {
                while nodes[to].counts.key() != longer.counts.key() {
                    to += 1;
                }
                nodes[from].next[value] = Some(Hand(to as u16));
                nodes[from].live_values = value + 1;
            }
            from += 1;
        }
        value += 1;
    }
}

/// The cards of a hand that takes this row of the pay table, if any does.
pub(crate) fn example_of(row: usize, rules: &Rules) -> Option<Vec<Card>> {
    let hands = Hand::EMPTY.futures(rules).skip(1);
    let mut fitting: Vec<Hand> = hands
        .filter(|hand| rules.pay_table().place(hand.score()) == Some(row))
        .collect();
    let fewest = fitting.iter().map(|hand| hand.score().cards()).min()?;
    fitting.retain(|hand| hand.score().cards() == fewest);
    let counts = fitting[fitting.len() / 2].counts();
    let cards_of = |value| {
        let alike = Card::ALL
            .into_iter()
            .filter(move |&card| !card.is_joker() && Value::of(card) == value);
        // Steps of five reach each of 4 cards or of 12 once, and mix the suits.
        alike
            .cycle()
            .skip(value.index())
            .step_by(5)
            .take(counts.get(value).into())
    };
    Some(Value::all().rev().flat_map(cards_of).collect())
}
