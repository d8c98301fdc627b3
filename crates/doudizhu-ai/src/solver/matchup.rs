//! A quick look at how the hand to move splits into plays: how weak it is, and whether it can be stopped at all.

use paizhuo_doudizhu::{Hand, Kind, Position, RankSet, Reading};

use super::linked::has_wilds;

/// A hand, beside the best that its opponents hold.
pub(super) struct Matchup<'a> {
    pub(super) position: &'a Position,
    pub(super) hand: Hand,
    /// The ranks of which an opponent holds a single, a pair and a triple.
    pub(super) opposing: [RankSet; 3],
    /// The ranks at which an opponent can outrank a single, a pair and a triple.
    beatable: [RankSet; 3],
    /// The ranks that outrank every single and every pair of the opponents.
    pub(super) commanding: [RankSet; 2],
    /// Whether those ranks don't tell all: an opponent may have a bomb, or someone holds a wild card.
    has_surprises: bool,
}

/// A hand played rank by rank, without chains.
pub(super) struct Tally {
    pub(super) plays: i32,
    /// The singles and pairs that can be beaten, that no triple carries, and that no top card wins the lead back for.
    /// Below zero, there are top cards to spare.
    exposed: i32,
    weak_triples: i32,
}

impl Tally {
    /// The plays that would lose the lead for good.
    #[inline]
    pub(super) const fn weaknesses(&self) -> i32 {
        self.exposed + self.weak_triples
    }
}

impl<'a> Matchup<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position) -> Self {
        let mut held = [RankSet::EMPTY; 3];
        let mut has_surprises = has_wilds(position);
        for hand in opponents(position) {
            has_surprises |=
                !hand.ranks_with(4).is_empty() || hand.contains(position.rules().table().rocket());
            for (count, ranks) in (1..).zip(&mut held) {
                *ranks = *ranks | hand.ranks_with(count);
            }
        }
        let tops = held.map(RankSet::highest);
        Self {
            position,
            opposing: held,
            has_surprises,
            hand: position.hand(position.turn()),
            beatable: tops.map(|top| top.map_or(RankSet::EMPTY, RankSet::below)),
            commanding: [tops[0], tops[1]].map(|top| top.map_or(RankSet::ALL, RankSet::above)),
        }
    }

    /// Whether the seat, which is to lead, goes out whatever its opponents do. `false` proves nothing.
    #[inline]
    pub(super) fn is_unstoppable(&self) -> bool {
        let rules = self.position.rules();
        let needs = |kind, count| rules.has_kind(kind) || self.hand.ranks_with(count).is_empty();
        let has_quota = self.position.bombs_left(self.position.turn()).is_some();
        !self.has_surprises
            && needs(Kind::Pair, 2)
            && needs(Kind::Triple, 3)
            && needs(Kind::Bomb, 4)
            && (!has_quota || self.hand.ranks_with(4).is_empty())
            && self.runs_out(self.hand, 1)
    }

    /// Whether `hand` can be played without losing the lead for good. The last play may be weak: `spare` is 1 until one
    /// has been set aside for that. Partners only ever pass.
    fn runs_out(&self, hand: Hand, spare: i32) -> bool {
        let rules = self.position.rules();
        self.runs_out_without_chains(hand, spare)
            || longest_chains(hand).any(|chain| {
                let spare = spare - i32::from(self.can_be_beaten(chain));
                spare >= 0
                    && rules.read(body(chain), chain).is_some()
                    && self.runs_out(hand.saturating_sub(body(chain)), spare)
            })
    }

    #[inline]
    fn runs_out_without_chains(&self, hand: Hand, spare: i32) -> bool {
        let tally = self.tally(hand);
        let spare = spare - tally.weak_triples;
        if spare < 0 || tally.exposed > spare {
            return false;
        }
        // An opponent sheds cards on the weak plays that are led, and must not go out by that.
        let [singles, pairs] = self.losers(hand);
        let led = (count(singles | pairs) - self.carriers(hand) - spare).max(0);
        let shed = led + led.min(count(pairs));
        let sheddable = (singles | pairs)
            .lowest()
            .map_or(RankSet::EMPTY, RankSet::above);
        let spared = match self.position.turn() == self.position.landlord() {
            true => usize::from(self.position.handicap()),
            false => 0,
        };
        opponents(self.position).all(|hand| {
            (hand.len() - spared) as i32 > shed || hand.except(sheddable).len() > spared
        })
    }

    #[inline]
    pub(super) fn can_be_beaten(&self, reading: Reading) -> bool {
        let is_simple =
            matches!(reading.kind(), Kind::Single | Kind::Pair) && reading.length() == 1;
        let beatable = self.beatable[usize::from(reading.kind() == Kind::Pair)];
        if is_simple && !self.has_surprises {
            return beatable.contains(reading.rank());
        }
        opponents(self.position).any(|hand| self.position.rules().can_beat(hand, reading))
    }

    /// The singles and the pairs that can be beaten.
    #[inline]
    pub(super) fn losers(&self, hand: Hand) -> [RankSet; 2] {
        [
            hand.ranks_with_exactly(1) & self.beatable[0],
            hand.ranks_with_exactly(2) & self.beatable[1],
        ]
    }

    /// How many triples can carry a single or a pair, whichever is wanted.
    #[inline]
    fn carriers(&self, hand: Hand) -> i32 {
        let rules = self.position.rules();
        let either = rules.has_kind(Kind::TripleSingle) && rules.has_kind(Kind::TriplePair);
        i32::from(either) * count(hand.ranks_with_exactly(3))
    }

    #[inline]
    pub(super) fn tally(&self, hand: Hand) -> Tally {
        let [singles, pairs] = [1, 2].map(|width| hand.ranks_with_exactly(width));
        let [weak_singles, weak_pairs] = self.losers(hand);
        // A pair above every opposing card wins the lead back once as a pair, or twice as singles.
        let top_pairs = pairs & self.commanding[0];
        let open_singles = (count(weak_singles) - count(singles & self.commanding[0])).max(0);
        let open_pairs =
            (count(weak_pairs) - count((pairs & self.commanding[1]) - top_pairs)).max(0);
        let covered = count(top_pairs) + count(top_pairs).min(open_singles / 2);
        let carriers = self.carriers(hand);
        Tally {
            plays: count(hand.ranks()) - carriers.min(count(singles | pairs)),
            exposed: open_singles + open_pairs - covered - carriers - count(hand.ranks_with(4)),
            weak_triples: count(hand.ranks_with_exactly(3) & self.beatable[2]),
        }
    }
}

#[inline]
fn opponents(position: &Position) -> impl Iterator<Item = Hand> {
    let side = position.side(position.turn());
    (position.seats())
        .filter(move |&seat| position.side(seat) != side)
        .map(|seat| position.hand(seat))
}

/// For singles, pairs and triples, the lowest chain of the hand, at its full length.
#[inline]
pub(super) fn longest_chains(hand: Hand) -> impl Iterator<Item = Reading> {
    [Kind::Single, Kind::Pair, Kind::Triple]
        .into_iter()
        .filter_map(move |kind| {
            let ranks = hand.ranks_with(kind.width()) & RankSet::CHAIN;
            let start = ranks.chain_starts(kind.shortest_chain()?).lowest()?;
            let end = (RankSet::above(start) - ranks).lowest()?;
            Reading::new(kind, start, (end.index() - start.index()) as u8)
        })
}

#[inline]
pub(super) fn body(chain: Reading) -> Hand {
    Hand::of_each(chain.ranks(), chain.kind().width())
}

#[inline]
pub(super) fn count(ranks: RankSet) -> i32 {
    ranks.len() as i32
}
