//! A position in two parts, so that one proof settles many positions.
//!
//! Its [`Shape`] is what each side holds, with the ranks that the side lacks closed up. Its [`Standing`] is how the
//! landlord's ranks fall among the peasants'. Together they fix the whole game. Within one shape, higher cards only give
//! the landlord more moves and the peasants fewer. So the landlord's win holds at every better standing, and a loss at
//! every worse one.

use std::num::NonZeroU32;

use paizhuo_doudizhu::{Hand, Position, Rank, RankSet, Trick};

use super::linked::{LinkedRanks, has_wilds, holds_both_jokers};

/// What must be equal for two positions to be compared. The table checks all of it, and uses the hash only to find it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    /// Four bits for each count, by seat from the landlord's. The peasants' counts of one rank line up.
    counts: [u64; 4],
    /// For the landlord and for the peasants, a bit for each count from which a chain can go on to the next.
    links: [u16; 2],
    /// Eight bits for each seat: one more than the bombs that it has left, or zero without a quota. A handicap goes with
    /// two seats, and takes the third's place.
    quotas: u32,
    /// The seats, whose turn it is, who holds both jokers, and the play to beat.
    details: u32,
}

/// How well the landlord's cards compare.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    /// For each of the landlord's ranks, two points for each lower rank of the peasants and one for an equal rank. Last,
    /// how many of the peasants' ranks are too low for the landlord's play on the table.
    points: [u8; 16],
    /// A bit for each of the landlord's ranks that is high enough for the peasants' play on the table.
    answers: u16,
}

impl Standing {
    #[inline]
    pub(super) fn is_at_least(&self, other: &Self) -> bool {
        let points = self.points.iter().zip(&other.points);
        points.fold(true, |all, (own, other)| all & (own >= other))
            && other.answers & !self.answers == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) shape: Shape,
    pub(super) standing: Standing,
}

impl Key {
    #[inline]
    pub(super) fn new(position: &Position) -> Self {
        let seats = position.hands().len();
        let place = |seat: usize| match seat.checked_sub(position.landlord().index()) {
            Some(place) => place,
            None => seat + seats - position.landlord().index(),
        };
        let mut hands = [Hand::EMPTY; 4];
        let mut quotas = u32::from(position.handicap()) << 16;
        for seat in position.seats() {
            let place = place(seat.index());
            hands[place] = position.hand(seat);
            // No hand makes 254 bombs, so the two largest quotas can share a code.
            let quota = position.bombs_left(seat).map(|left| left.saturating_add(1));
            quotas |= u32::from(quota.unwrap_or(0)) << (8 * place);
        }
        let turn = place(position.turn().index());
        let trick = position.trick();
        let owner = trick.map_or(turn, |trick| place(trick.seat.index()));
        let wilds = has_wilds(position);
        let details = trick.map_or(0, describe) << 16
            | u32::from(hands[1..].iter().copied().any(holds_both_jokers)) << 8
            | u32::from(holds_both_jokers(hands[0])) << 7
            | u32::from(wilds) << 6
            | (owner << 4 | turn << 2 | (seats - 1)) as u32;
        let mut key = Self {
            shape: Shape {
                counts: [0; 4],
                links: [0; 2],
                quotas,
                details,
            },
            standing: Standing::default(),
        };
        if wilds {
            key.add_every_rank(&hands, trick);
            return key;
        }

        // The ranks with which the landlord, and the peasants, might still outrank the play on the table.
        let mut answers = [RankSet::EMPTY; 2];
        if let Some(Trick { play, .. }) = trick {
            for follower in (turn..seats)
                .chain(0..turn)
                .take_while(|&place| place != owner)
            {
                let held = hands[follower].ranks_with(play.kind().width());
                let side = usize::from(follower > 0);
                answers[side] = answers[side] | (held & RankSet::above(play.rank()));
            }
        }
        let linked = |hands: &[Hand]| LinkedRanks::of(position.rules(), hands);
        let peasants = hands[1].ranks() | hands[2].ranks() | hands[3].ranks();
        key.add_peasants(&hands, peasants, linked(&hands[1..seats]));
        key.add_landlord(hands[0], peasants, linked(&hands[..1]), answers[0]);

        let too_low = answers[1].lowest().map_or(RankSet::ALL, RankSet::below);
        let too_low = (peasants & too_low).len();
        if owner == 0 {
            key.standing.points[15] = too_low as u8;
        } else {
            // Between partners, neither higher nor lower is sure to be better.
            key.shape.details |= (too_low as u32) << 12;
        }
        key
    }

    /// Keeps every rank where it is, so that only the very same position compares.
    fn add_every_rank(&mut self, hands: &[Hand; 4], trick: Option<Trick>) {
        for rank in Rank::ALL {
            for (counts, hand) in self.shape.counts.iter_mut().zip(hands) {
                *counts = *counts << 4 | u64::from(hand.count(rank));
            }
        }
        self.shape.details |= trick.map_or(0, |trick| trick.play.rank() as u32) << 12;
    }

    #[inline]
    fn add_peasants(&mut self, hands: &[Hand; 4], ranks: RankSet, linked: LinkedRanks) {
        for rank in ranks {
            for (counts, hand) in self.shape.counts.iter_mut().zip(hands).skip(1) {
                *counts = *counts << 4 | u64::from(hand.count(rank));
            }
            self.shape.links[1] =
                self.shape.links[1] << 1 | u16::from(linked.upward.contains(rank));
        }
    }

    /// A seat never has to beat itself, so the landlord's unlinked ranks can go in order of their counts. The linked ones
    /// come last, which leaves both jokers at the end.
    #[inline]
    fn add_landlord(
        &mut self,
        hand: Hand,
        peasants: RankSet,
        linked: LinkedRanks,
        answers: RankSet,
    ) {
        let unlinked = hand.except(linked.ranks);
        let groups = [
            unlinked.ranks_with_exactly(1),
            unlinked.ranks_with_exactly(2),
            unlinked.ranks_with(3),
            linked.ranks,
        ];
        let mut index = 0;
        for group in groups {
            for rank in group {
                let lower = (peasants & RankSet::below(rank)).len() as u8;
                self.standing.points[index] = 2 * lower + u8::from(peasants.contains(rank));
                self.standing.answers |= u16::from(answers.contains(rank)) << index;
                self.shape.counts[0] |= u64::from(hand.count(rank)) << (4 * index);
                self.shape.links[0] |= u16::from(linked.upward.contains(rank)) << index;
                index += 1;
            }
        }
    }
}

impl Shape {
    #[inline]
    pub(super) fn hash(&self) -> NonZeroU32 {
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let links = u64::from(self.links[0]) << 16 | u64::from(self.links[1]);
        let start = mix(
            u64::from(self.quotas),
            u64::from(self.details) << 32 | links,
        );
        NonZeroU32::new(self.counts.into_iter().fold(start, mix) as u32).unwrap_or(NonZeroU32::MAX)
    }
}

/// All of the play to beat but its rank, in 16 bits.
#[inline]
fn describe(trick: Trick) -> u32 {
    let reading = trick.play.reading();
    (reading.kind() as u32) << 12
        | u32::from(reading.length()) << 8
        | u32::from(reading.bomb_size().unwrap_or(0)) << 4
        | reading.bomb_class().map_or(0, |class| class as u32)
}
