//! One move by its place in the generator's order. The common plays are counted, and only the one that is picked is made.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::ops::ControlFlow;

use super::generate::Source;
use super::kickers::Kickers;
use crate::{Hand, Kind, Move, Play, PlayRules, Rank, RankSet, Reading};

/// Plays that differ in one rank: that of their only kicker, or else the one that their body starts from.
#[derive(Clone, Copy)]
struct Run {
    reading: Reading,
    ranks: RankSet,
}

impl Run {
    #[inline]
    fn bare(kind: Kind, length: u8, ranks: RankSet) -> Self {
        let reading = Reading::unchecked(kind, Rank::Three, length);
        Self { reading, ranks }
    }

    #[inline]
    fn nth_bare(self, place: usize) -> Option<Move> {
        let reading = self.reading.at(self.ranks.nth(place)?);
        Some(Play::natural(reading.body(), reading).into())
    }

    #[inline]
    fn nth(self, place: usize) -> Option<Move> {
        let (_, width @ 1..) = self.reading.kind().kickers() else {
            return self.nth_bare(place);
        };
        let kicker = Hand::of(self.ranks.nth(place)?, width);
        Some(Play::natural(self.reading.body().plus(kicker), self.reading).into())
    }
}

/// Room to work in, kept from move to move.
pub(crate) struct Picker {
    runs: Vec<Run>,
    /// The plays that come after the runs.
    listed: Vec<Play>,
}

impl Picker {
    pub(crate) fn new() -> Self {
        Self {
            runs: Vec::with_capacity(32),
            listed: Vec::with_capacity(64),
        }
    }

    /// The move that a random word falls on. The table's decks must be able to supply `hand`.
    #[inline]
    pub(crate) fn pick(
        &mut self,
        rules: &PlayRules,
        hand: Hand,
        to_beat: Option<Reading>,
        word: u32,
    ) -> Move {
        let is_natural = hand.only(rules.wild_ranks()).is_empty();
        self.listed.clear();
        match to_beat {
            Some(reading) if is_natural && reading.kind() <= Kind::Triple => {
                let starts = hand
                    .ranks_with(reading.width())
                    .chain_starts(reading.length());
                let ranks = starts & RankSet::above(reading.rank());
                if may_explode(rules, hand) {
                    self.list(rules, hand, &[]);
                } else if ranks.is_empty() {
                    return Move::Pass;
                }
                let place = place_of(word, ranks.len() + self.listed.len() + 1);
                (Run { reading, ranks }.nth_bare(place))
                    .unwrap_or_else(|| self.listed_or_pass(place - ranks.len()))
            }
            None if is_natural => self.lead(rules, hand, word),
            _ => {
                self.list_all(rules, hand, to_beat);
                let count = self.listed.len() + usize::from(to_beat.is_some());
                self.listed_or_pass(place_of(word, count))
            }
        }
    }

    #[inline]
    fn lead(&mut self, rules: &PlayRules, hand: Hand, word: u32) -> Move {
        let (singles, pairs, triples) = (hand.ranks(), hand.ranks_with(2), hand.ranks_with(3));
        let rare = chains(singles, Kind::Single) | chains(pairs, Kind::Pair) | triples;
        if rare.is_empty() & !may_explode(rules, hand) & rules.has_kind(Kind::Pair) {
            let count = singles.len() + pairs.len();
            let place = place_of(word, count);
            let is_pair = place >= singles.len();
            let runs = [
                Run::bare(Kind::Single, 1, singles),
                Run::bare(Kind::Pair, 1, pairs),
            ];
            let place = place - usize::from(is_pair) * singles.len();
            return runs[usize::from(is_pair)]
                .nth_bare(place)
                .unwrap_or(Move::Pass);
        }
        let count = self.gather_leads(rules, hand);
        let mut place = place_of(word, count);
        for run in &self.runs {
            match place.checked_sub(run.ranks.len()) {
                Some(further) => place = further,
                None => return run.nth(place).unwrap_or(Move::Pass),
            }
        }
        self.listed_or_pass(place)
    }

    /// Sorts the leads into runs and listed plays, and returns how many there are.
    #[inline(never)]
    fn gather_leads(&mut self, rules: &PlayRules, hand: Hand) -> usize {
        self.runs.clear();
        let mut count = self.add_bare_runs(rules, hand, Kind::Single)
            + self.add_bare_runs(rules, hand, Kind::Pair);
        let triples = hand.ranks_with(3);
        if !chains(triples, Kind::Triple).is_empty() {
            self.list(rules, hand, &Kind::ALL[Kind::Triple as usize..]);
            return count + self.listed.len();
        }
        if !triples.is_empty() {
            count += self.add_bare_runs(rules, hand, Kind::Triple)
                + self.add_kicker_runs(rules, hand, Kind::TripleSingle)
                + self.add_kicker_runs(rules, hand, Kind::TriplePair);
        }
        if may_explode(rules, hand) {
            self.list(rules, hand, &Kind::ALL[Kind::FourSingles as usize..]);
        }
        count + self.listed.len()
    }

    #[inline(always)]
    fn add_bare_runs(&mut self, rules: &PlayRules, hand: Hand, kind: Kind) -> usize {
        if !rules.has_kind(kind) {
            return 0;
        }
        let held = hand.ranks_with(kind.width());
        self.runs.push(Run::bare(kind, 1, held));
        let mut count = held.len();
        let (mut starts, mut length) = (chains(held, kind), kind.shortest_chain().unwrap_or(1));
        while !starts.is_empty() && rules.has_shape(kind, length) {
            self.runs.push(Run::bare(kind, length, starts));
            count += starts.len();
            (starts, length) = (starts.chain_starts(2), length + 1);
        }
        count
    }

    #[inline(always)]
    fn add_kicker_runs(&mut self, rules: &PlayRules, hand: Hand, kind: Kind) -> usize {
        let mut count = 0;
        for rank in hand
            .ranks_with(kind.width())
            .iter()
            .filter(|_| rules.has_kind(kind))
        {
            let reading = Reading::unchecked(kind, rank, 1);
            let ranks = Kickers::new(*rules, reading).ranks_in(hand);
            self.runs.push(Run { reading, ranks });
            count += ranks.len();
        }
        count
    }

    /// Lists the leads of those kinds, and then the bombs and the rocket.
    #[inline(always)]
    fn list(&mut self, rules: &PlayRules, hand: Hand, kinds: &[Kind]) {
        let source = Source::new(*rules, hand);
        let mut add = |play| {
            self.listed.push(play);
            ControlFlow::<Infallible>::Continue(())
        };
        for &kind in kinds.iter().filter(|kind| !kind.is_explosive()) {
            let ControlFlow::Continue(()) = source.leads_of(kind, &mut add);
        }
        let ControlFlow::Continue(()) = source.explosives(None, &mut add);
    }

    #[inline(never)]
    fn list_all(&mut self, rules: &PlayRules, hand: Hand, to_beat: Option<Reading>) {
        rules.for_each_play(hand, to_beat, |play| self.listed.push(play));
    }

    #[inline]
    fn listed_or_pass(&self, place: usize) -> Move {
        self.listed
            .get(place)
            .map_or(Move::Pass, |&play| play.into())
    }
}

/// Where the shortest chains of that kind start.
#[inline(always)]
fn chains(held: RankSet, kind: Kind) -> RankSet {
    (kind.shortest_chain()).map_or(RankSet::EMPTY, |length| held.chain_starts(length))
}

#[inline]
fn may_explode(rules: &PlayRules, hand: Hand) -> bool {
    !hand.ranks_with(4).is_empty() | hand.contains(rules.table.rocket())
}

#[inline]
fn place_of(word: u32, count: usize) -> usize {
    ((u64::from(word) * count as u64) >> 32) as usize
}
