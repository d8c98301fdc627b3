//! One move by its place in the generator's order. The plays are counted, and only the one that is picked is made.

use core::ops::ControlFlow;

use super::generate::{LEAD_KINDS, Source};
use super::kickers::Kickers;
use crate::{Hand, Kind, Move, Play, PlayRules, Rank, RankSet, Reading};

/// The move that a random word falls on, which is asked for only if there is a choice.
///
/// The table's decks must be able to supply `hand`.
#[inline]
pub(crate) fn pick_move(
    rules: &PlayRules,
    hand: Hand,
    to_beat: Option<Reading>,
    word: impl FnOnce() -> u32,
) -> Move {
    let place_among = |count: usize| match count {
        ..=1 => 0,
        _ => ((u64::from(word()) * count as u64) >> 32) as usize,
    };
    let is_plain = hand.only(rules.wild_ranks()).is_empty() & !may_explode(rules, hand);
    match to_beat {
        Some(reading) if is_plain && reading.kind() <= Kind::Triple => {
            let starts = (hand.ranks_with(reading.width())).chain_starts(reading.length());
            let ranks = starts & RankSet::above(reading.rank());
            if ranks.is_empty() {
                return Move::Pass;
            }
            nth_bare(reading, ranks, place_among(ranks.len() + 1)).map_or(Move::Pass, Move::Play)
        }
        None if is_plain && has_only_singles_and_pairs(rules, hand) => {
            let (singles, pairs) = (hand.ranks(), hand.ranks_with(2));
            let place = place_among(singles.len() + pairs.len());
            let is_pair = usize::from(place >= singles.len());
            let (reading, ranks) = [(SINGLE, singles), (PAIR, pairs)][is_pair];
            nth_bare(reading, ranks, place - is_pair * singles.len()).map_or(Move::Pass, Move::Play)
        }
        Some(reading) => {
            let source = Source::new(*rules, hand);
            let counts = source.count_follows(reading);
            let place = place_among(counts[0] + counts[1] + 1);
            source
                .nth_follow(reading, counts, place)
                .map_or(Move::Pass, Move::Play)
        }
        None => {
            let source = Source::new(*rules, hand);
            let counts = source.count_leads();
            let place = place_among(counts.iter().sum());
            source
                .nth_lead(&counts, place)
                .map_or(Move::Pass, Move::Play)
        }
    }
}

const SINGLE: Reading = Reading::unchecked(Kind::Single, Rank::Three, 1);
const PAIR: Reading = Reading::unchecked(Kind::Pair, Rank::Three, 1);

/// How many leads there are of each of [`LEAD_KINDS`], and then how many bombs and rockets.
type LeadCounts = [usize; LEAD_KINDS.len() + 1];

impl Source {
    #[inline(never)]
    fn count_leads(&self) -> LeadCounts {
        let mut counts = LeadCounts::default();
        counts[0] = self.count_leads_of(LEAD_KINDS[0]);
        counts[1] = self.count_leads_of(LEAD_KINDS[1]);
        if !self.ranks_within_reach(3).is_empty() {
            counts[2] = self.count_leads_of(LEAD_KINDS[2]);
            counts[3] = self.count_leads_of(LEAD_KINDS[3]);
            counts[4] = self.count_leads_of(LEAD_KINDS[4]);
        }
        if !self.ranks_within_reach(4).is_empty() {
            for place in 5..LEAD_KINDS.len() {
                counts[place] = self.count_leads_of(LEAD_KINDS[place]);
            }
        }
        counts[LEAD_KINDS.len()] = self.count_explosives(None);
        counts
    }

    #[inline(always)]
    fn count_leads_of(&self, kind: Kind) -> usize {
        let mut count = 0;
        let _ = self.try_for_each_length::<()>(kind, |length, starts| {
            count += self.count_shapes(kind, length, starts);
            ControlFlow::Continue(())
        });
        count
    }

    #[inline(never)]
    fn nth_lead(&self, counts: &LeadCounts, mut place: usize) -> Option<Play> {
        for (kind, &count) in LEAD_KINDS.into_iter().zip(counts) {
            if place < count {
                let seek = |length, starts| self.seek(kind, length, starts, &mut place);
                return self.try_for_each_length(kind, seek).break_value();
            }
            place -= count;
        }
        self.explosives(None, &mut stop_at(place)).break_value()
    }

    /// How many plays of the same kind beat `reading`, and how many bombs and rockets.
    #[inline(never)]
    fn count_follows(&self, reading: Reading) -> [usize; 2] {
        let alike = self.count_shapes(reading.kind(), reading.length(), self.starts_above(reading));
        [alike, self.count_explosives(Some(reading))]
    }

    #[inline(never)]
    fn nth_follow(
        &self,
        reading: Reading,
        [alike, explosives]: [usize; 2],
        mut place: usize,
    ) -> Option<Play> {
        match place.checked_sub(alike) {
            None => self.seek(
                reading.kind(),
                reading.length(),
                self.starts_above(reading),
                &mut place,
            ),
            Some(place) if place < explosives => {
                self.explosives(Some(reading), &mut stop_at(place))
            }
            Some(_) => return None,
        }
        .break_value()
    }

    #[inline]
    fn count_explosives(&self, to_beat: Option<Reading>) -> usize {
        let mut count = 0;
        let _ = self.explosives::<()>(to_beat, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    /// How many plays of one kind and length have bodies that begin at `starts`.
    #[inline(always)]
    fn count_shapes(&self, kind: Kind, length: u8, starts: RankSet) -> usize {
        if self.is_bare(kind) {
            return starts.len();
        }
        let mut count = 0;
        for rank in starts {
            count += self.count_plays(Reading::unchecked(kind, rank, length));
        }
        count
    }

    #[inline(always)]
    fn count_plays(&self, reading: Reading) -> usize {
        if self.wilds.is_empty() {
            Kickers::new(self.rules, reading).count(self.naturals)
        } else {
            self.count_wild_plays(reading)
        }
    }

    /// Breaks with the play at `place` among those that [`count_shapes`](Self::count_shapes) counts, or else takes their
    /// number off `place`.
    #[inline]
    fn seek(
        &self,
        kind: Kind,
        length: u8,
        starts: RankSet,
        place: &mut usize,
    ) -> ControlFlow<Play> {
        let first = Reading::unchecked(kind, Rank::Three, length);
        if self.is_bare(kind) {
            let found = nth_bare(first, starts, *place);
            *place = place.saturating_sub(starts.len());
            return found.map_or(ControlFlow::Continue(()), ControlFlow::Break);
        }
        for rank in starts {
            match place.checked_sub(self.count_plays(first.at(rank))) {
                Some(further) => *place = further,
                None => {
                    return self.shapes(kind, length, RankSet::only(rank), &mut stop_at(*place));
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether each reading of that kind has just one play.
    #[inline(always)]
    fn is_bare(&self, kind: Kind) -> bool {
        kind.kickers().0 == 0 && self.wilds.is_empty()
    }
}

/// A visitor that breaks with the play at `place`.
#[inline]
fn stop_at(mut place: usize) -> impl FnMut(Play) -> ControlFlow<Play> {
    move |play| match place.checked_sub(1) {
        None => ControlFlow::Break(play),
        Some(further) => {
            place = further;
            ControlFlow::Continue(())
        }
    }
}

/// The play like `reading`, which has no kickers, that starts at the rank at `place` among `starts`.
#[inline]
fn nth_bare(reading: Reading, starts: RankSet, place: usize) -> Option<Play> {
    let reading = reading.at(starts.nth(place)?);
    Some(Play::natural(reading.body(), reading))
}

#[inline]
fn has_only_singles_and_pairs(rules: &PlayRules, hand: Hand) -> bool {
    let chains = |kind: Kind| {
        let held = hand.ranks_with(kind.width());
        (kind.shortest_chain()).map_or(RankSet::EMPTY, |length| held.chain_starts(length))
    };
    (chains(Kind::Single) | chains(Kind::Pair) | hand.ranks_with(3)).is_empty()
        & rules.has_kind(Kind::Pair)
}

#[inline]
fn may_explode(rules: &PlayRules, hand: Hand) -> bool {
    !hand.ranks_with(4).is_empty() | hand.contains(rules.table.rocket())
}
