//! One move by its place in the generator's order. The plays are counted, and only the one that is picked is made.

use core::ops::ControlFlow;

use super::generate::{LEAD_KINDS, Source};
use super::kickers::Kickers;
use crate::{Hand, Kind, Move, Play, PlayRules, Rank, RankSet, Reading};

/// The move that a random word falls on, which is asked for only if there is a choice.
///
/// The table's decks must be able to supply `hand`.
#[inline(always)]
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
    let is_natural = !rules.has_wilds_among(hand);
    let source = || Source::of_dealt(*rules, hand);
    let play = match to_beat {
        Some(reading) if is_natural && reading.is_lone_group() => {
            let ranks = hand.ranks_with(reading.width()) & RankSet::above(reading.rank());
            let explosives = match rules.may_explode(hand) {
                true => source().count_explosives(None),
                false if ranks.is_empty() => return Move::Pass,
                false => 0,
            };
            let place = place_among(ranks.len() + explosives + 1);
            match place.checked_sub(ranks.len()) {
                None => nth_lone_group(reading, ranks, place),
                Some(place) if place < explosives => source().nth_explosive(None, place),
                Some(_) => None,
            }
        }
        None if is_natural && has_only_singles_and_pairs(rules, hand) => {
            let (singles, pairs) = (hand.ranks(), hand.ranks_with(2));
            let place = place_among(singles.len() + pairs.len());
            let is_pair = usize::from(place >= singles.len());
            let (reading, ranks) = [(SINGLE, singles), (PAIR, pairs)][is_pair];
            nth_lone_group(reading, ranks, place - is_pair * singles.len())
        }
        Some(reading) => {
            let source = source();
            let (starts, [alike, explosives]) = source.count_follows(reading);
            let mut place = place_among(alike + explosives + 1);
            match place.checked_sub(alike) {
                None => (source.seek(reading.kind(), reading.length(), starts, &mut place))
                    .break_value(),
                Some(place) if place < explosives => source.nth_explosive(to_beat, place),
                Some(_) => None,
            }
        }
        None => {
            let source = source();
            let counts = source.count_leads();
            source.nth_lead(&counts, place_among(counts.iter().sum()))
        }
    };
    play.map_or(Move::Pass, Move::Play)
}

const SINGLE: Reading = Reading::unchecked(Kind::Single, Rank::Three, 1);
const PAIR: Reading = Reading::unchecked(Kind::Pair, Rank::Three, 1);

/// How many leads there are of each of [`LEAD_KINDS`], and then how many bombs and rockets.
type LeadCounts = [usize; LEAD_KINDS.len() + 1];

impl Source {
    /// Compiled twice, so that the loops for natural cards are spared every question about wilds.
    #[inline(never)]
    fn count_leads(&self) -> LeadCounts {
        match self.wilds {
            Hand::EMPTY => self.natural().count_each_kind(),
            _ => self.count_each_kind(),
        }
    }

    #[inline(always)]
    fn natural(&self) -> Self {
        let wilds = Hand::EMPTY;
        Self { wilds, ..*self }
    }

    #[inline(always)]
    fn count_each_kind(&self) -> LeadCounts {
        let mut counts = LeadCounts::default();
        counts[0] = self.count_leads_of(LEAD_KINDS[0]);
        counts[1] = self.count_leads_of(LEAD_KINDS[1]);
        if !self.ranks_within_reach(3).is_empty() {
            counts[2] = self.count_leads_of(LEAD_KINDS[2]);
            counts[3] = self.count_leads_of(LEAD_KINDS[3]);
            counts[4] = self.count_leads_of(LEAD_KINDS[4]);
        }
        if !self.ranks_within_reach(4).is_empty() {
            counts[5] = self.count_leads_of(LEAD_KINDS[5]);
            counts[6] = self.count_leads_of(LEAD_KINDS[6]);
            counts[7] = self.count_leads_of(LEAD_KINDS[7]);
        }
        if self.may_explode() {
            counts[LEAD_KINDS.len()] = self.count_explosives(None);
        }
        counts
    }

    #[inline(always)]
    fn count_leads_of(&self, kind: Kind) -> usize {
        let mut count = 0;
        let _ = self.try_for_each_length::<()>(
            kind,
            #[inline(always)]
            |length, starts| {
                count += self.count_shapes(kind, length, starts);
                ControlFlow::Continue(())
            },
        );
        count
    }

    #[inline(never)]
    fn nth_lead(&self, counts: &LeadCounts, mut place: usize) -> Option<Play> {
        for (&kind, &count) in LEAD_KINDS.iter().zip(counts) {
            if place < count {
                let lone = self.naturals.ranks_with(kind.width());
                if self.is_bare(kind) && kind != Kind::Four && place < lone.len() {
                    return nth_lone_group(Reading::unchecked(kind, Rank::Three, 1), lone, place);
                }
                let seek = |length, starts| self.seek(kind, length, starts, &mut place);
                return self.try_for_each_length(kind, seek).break_value();
            }
            place -= count;
        }
        self.nth_explosive(None, place)
    }

    /// Where the plays of its own kind start that beat `reading`, how many they are, and how many bombs and rockets do.
    #[inline(never)]
    fn count_follows(&self, reading: Reading) -> (RankSet, [usize; 2]) {
        let starts = self.starts_above(reading);
        let alike = self.count_shapes(reading.kind(), reading.length(), starts);
        let explosives = if self.may_explode() {
            self.count_explosives(Some(reading))
        } else {
            0
        };
        (starts, [alike, explosives])
    }

    #[inline(never)]
    fn count_explosives(&self, to_beat: Option<Reading>) -> usize {
        let mut count = 0;
        let _ = self.explosives::<()>(to_beat, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    #[inline(never)]
    fn nth_explosive(&self, to_beat: Option<Reading>, place: usize) -> Option<Play> {
        self.explosives(to_beat, &mut stop_at(place)).break_value()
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
    #[inline(never)]
    fn seek(
        &self,
        kind: Kind,
        length: u8,
        starts: RankSet,
        place: &mut usize,
    ) -> ControlFlow<Play> {
        let first = Reading::unchecked(kind, Rank::Three, length);
        if self.is_bare(kind) {
            let found = starts
                .nth(*place)
                .map(|rank| Play::natural(first.at(rank).body(), first.at(rank)));
            *place = place.saturating_sub(starts.len());
            return found.map_or(ControlFlow::Continue(()), ControlFlow::Break);
        }
        for rank in starts {
            // A triple's one kicker may be of any other rank.
            if let (Hand::EMPTY, (1, width), 1) = (self.wilds, kind.kickers(), length) {
                let ranks = self.naturals.ranks_with(width) - RankSet::only(rank);
                if let Some(kicker) = ranks.nth(*place) {
                    let cards = Hand::of(rank, kind.width()).plus(Hand::of(kicker, width));
                    return ControlFlow::Break(Play::natural(cards, first.at(rank)));
                }
                *place -= ranks.len();
                continue;
            }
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

/// The single, pair or triple like `reading` of the rank at `place` among `ranks`.
#[inline(always)]
fn nth_lone_group(reading: Reading, ranks: RankSet, place: usize) -> Option<Play> {
    let rank = ranks.nth(place)?;
    Some(Play::natural(
        Hand::of(rank, reading.width()),
        reading.at(rank),
    ))
}

#[inline]
fn has_only_singles_and_pairs(rules: &PlayRules, hand: Hand) -> bool {
    let chains = |kind: Kind| {
        let held = hand.ranks_with(kind.width());
        (kind.shortest_chain()).map_or(RankSet::EMPTY, |length| held.chain_starts(length))
    };
    (chains(Kind::Single) | chains(Kind::Pair) | hand.ranks_with(3)).is_empty()
        & rules.has_kind(Kind::Pair)
        & !hand.contains(rules.table.rocket())
}
