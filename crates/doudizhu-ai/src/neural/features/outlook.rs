//! The player's features: only what its seat can see.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Move, Play, PlayRules, Rank, RankSet, Trick};

use super::rows::Block;
use super::split::Split;
use super::{
    FAMILIES, Memory, RANKS, ROLES, Rows, SHAPES, SIZES, family, higher_bodies, role, shape,
    size_bucket,
};

// The hand, patched to what each move leaves.
const HELD: Block<3> = Block::first([RANKS, 8, 3]);
const NEAR_TOP: Block<2> = HELD.then([3, 6]);
// The table.
const TRICK_OWNER: Block<2> = NEAR_TOP.then([ROLES, ROLES]);
const TRICK: Block<2> = TRICK_OWNER.then([SHAPES, RANKS]);
const UNSEEN: Block<2> = TRICK.then([RANKS, 8]);
const UNSEEN_BOMBS: Block<2> = UNSEEN.then([6, 2]);
const KITTY: Block<2> = UNSEEN_BOMBS.then([RANKS, 2]);
// Each other seat.
const SIZE: Block<3> = KITTY.then([ROLES, ROLES, SIZES]);
const PLAYED: Block<3> = SIZE.then([ROLES, RANKS, 4]);
const LAST_LEAD: Block<3> = PLAYED.then([ROLES, 4, RANKS]);
const LAST_FOLLOW: Block<3> = LAST_LEAD.then([ROLES, 2, RANKS]);
const PASSED: Block<3> = LAST_FOLLOW.then([ROLES, 2, RANKS]);
const SHED: Block<2> = PASSED.then([ROLES, RANKS]);
// The move.
const STANCE: Block<3> = SHED.then([ROLES, ROLES, FAMILIES + 1]);
const PLAY: Block<2> = STANCE.then([SHAPES, RANKS]);
const BEATERS: Block<3> = PLAY.then([FAMILIES, 8, 3]);
const THREAT: Block<5> = BEATERS.then([ROLES, ROLES, 3, 2, 5]);
// What the move leaves.
const CARDS_LEFT: Block<1> = THREAT.then([SIZES]);
const PLAYS_LEFT: Block<2> = CARDS_LEFT.then([2, 13]);
const LOSERS: Block<3> = PLAYS_LEFT.then([7, 4, 3]);
const WEAK: Block<2> = LOSERS.then([7, 5]);
const CONTROL: Block<2> = WEAK.then([6, 5]);
const SECOND_SINGLE: Block<2> = CONTROL.then([3, RANKS + 1]);

/// All that one seat knows when it is to move.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    /// Which cards are plays.
    pub rules: PlayRules,
    /// The seat to move.
    pub seat: Seat,
    /// Its cards.
    pub hand: Hand,
    /// All other seats' cards together.
    pub unseen: Hand,
    /// How many cards each seat holds.
    pub sizes: [u8; ROLES],
    /// How many seats there are.
    pub seat_count: u8,
    /// The play that stands.
    pub trick: Option<Trick>,
    /// What has been played.
    pub memory: &'a Memory,
}

/// Another seat, as it bears on a play.
#[derive(Clone, Copy, Default)]
struct Other {
    role: usize,
    cards: usize,
    passed: [Option<Rank>; 2],
}

/// One decision, ready to describe each of its moves.
pub struct Outlook {
    rules: PlayRules,
    role: usize,
    /// The role whose play stands; one's own on a lead.
    owner: usize,
    split: Split,
    unseen: Hand,
    others: [Other; ROLES - 1],
    other_count: usize,
    shortest_enemy: usize,
    longest_enemy: usize,
}

impl Outlook {
    /// How many rows there are.
    pub const ROWS: usize = SECOND_SINGLE.end();

    /// Sizes up a decision, and puts its base into `rows`.
    pub fn new(sight: Sight<'_>, rows: &mut Rows) -> Self {
        let Sight {
            rules,
            seat,
            hand,
            unseen,
            trick,
            memory,
            ..
        } = sight;
        let seat_count = usize::from(sight.seat_count);
        let role_of = |seat| role(seat, memory.landlord, seat_count);
        let own = role_of(seat);
        let mut outlook = Self {
            rules,
            role: own,
            owner: trick.map_or(own, |trick| role_of(trick.seat)),
            split: Split::new(rules, hand),
            unseen,
            others: Default::default(),
            other_count: seat_count - 1,
            shortest_enemy: usize::MAX,
            longest_enemy: 0,
        };
        rows.clear();
        let other_seats = (0..sight.seat_count)
            .map(Seat::new)
            .filter(|&other| other != seat);
        for (slot, other) in outlook.others.iter_mut().zip(other_seats) {
            let (role, traces) = (role_of(other), &memory.seats[other.index()]);
            let cards = usize::from(sight.sizes[other.index()]);
            *slot = Other {
                role,
                cards,
                passed: traces.passed,
            };
            if own == 0 || role == 0 {
                outlook.shortest_enemy = outlook.shortest_enemy.min(cards);
                outlook.longest_enemy = outlook.longest_enemy.max(cards);
            }
            rows.add(SIZE.at([own, role, size_bucket(cards)]));
            for rank in traces.played.ranks() {
                rows.add(PLAYED.at([
                    role,
                    rank.index(),
                    usize::from(traces.played.count(rank) - 1),
                ]));
            }
            rows.add(
                traces
                    .last_lead
                    .map(|lead| LAST_LEAD.at([role, family(lead), lead.rank().index()])),
            );
            for width in 0..2 {
                rows.add(
                    traces.last_follow[width]
                        .map(|rank| LAST_FOLLOW.at([role, width, rank.index()])),
                );
                rows.add(traces.passed[width].map(|rank| PASSED.at([role, width, rank.index()])));
            }
            rows.add(traces.shed.map(|rank| SHED.at([role, rank.index()])));
        }
        outlook.describe_table(sight, rows);
        outlook
    }

    fn describe_table(&self, Sight { trick, memory, .. }: Sight<'_>, rows: &mut Rows) {
        rows.add(TRICK_OWNER.at([self.role, self.owner]));
        rows.add(
            trick.map(|trick| TRICK.at([shape(trick.play.reading()), trick.play.rank().index()])),
        );
        for rank in self.split.hand.ranks() {
            self.held_rows(&self.split, rank)
                .into_iter()
                .for_each(|row| rows.add(row));
        }
        for rank in self.unseen.ranks() {
            rows.add(UNSEEN.at([rank.index(), usize::from(self.unseen.count(rank) - 1)]));
        }
        let rocket_out = self.unseen.contains(self.rules.table().rocket());
        rows.add(UNSEEN_BOMBS.at([self.unseen.ranks_with(4).len(), rocket_out.into()]));
        if self.role != 0 {
            for rank in memory.kitty.ranks() {
                rows.add(KITTY.at([rank.index(), usize::from(memory.kitty.count(rank) - 1)]));
            }
        }
    }

    /// One rank of a hand: by its name, and by how few unseen groups are over it.
    #[inline]
    fn held_rows(&self, split: &Split, rank: Rank) -> [Option<u16>; 2] {
        let loose = split.loose.count(rank);
        let over = self.unseen.only(RankSet::above(rank));
        let near_top = match loose {
            1 => Some(over.len()).filter(|&cards| cards < 6),
            2 | 3 => Some(over.ranks_with(loose).len()).filter(|&groups| groups < 3),
            _ => None,
        };
        [
            split
                .holding(rank)
                .map(|(count, chained)| HELD.at([rank.index(), count, chained])),
            near_top.map(|over| NEAR_TOP.at([usize::from(loose - 1), over])),
        ]
    }

    /// Puts the patch for one legal move into `rows`.
    pub fn describe(&self, candidate: Move, rows: &mut Rows) {
        rows.clear();
        let Move::Play(play) = candidate else {
            rows.add(STANCE.at([self.role, self.owner, FAMILIES]));
            return self.describe_left(&self.split, rows);
        };
        let left = Split::new(self.rules, self.split.hand.saturating_sub(play.cards()));
        for rank in self.split.differences(&left) {
            let (before, after) = (
                self.held_rows(&self.split, rank),
                self.held_rows(&left, rank),
            );
            rows.replace(before[0], after[0]);
            rows.replace(before[1], after[1]);
        }
        self.describe_play(play, left.hand, rows);
        self.describe_left(&left, rows);
    }

    fn describe_play(&self, play: Play, left: Hand, rows: &mut Rows) {
        let (reading, cards) = (play.reading(), play.cards().len());
        let theirs = higher_bodies(self.unseen, reading);
        let beaters = match if cards == 1 {
            self.unseen.only(theirs).len()
        } else {
            theirs.len()
        } {
            few @ 0..=4 => few,
            many => 3 + many.ilog2() as usize,
        };
        let retake = higher_bodies(left, reading)
            .highest()
            .map_or(0, |top| 1 + usize::from(Some(top) >= theirs.highest()));
        rows.add(STANCE.at([self.role, self.owner, family(reading)]));
        rows.add(PLAY.at([shape(reading), play.rank().index()]));
        rows.add(BEATERS.at([family(reading), beaters, retake]));
        for other in &self.others[..self.other_count] {
            let reach = (other.cards + 1).saturating_sub(cards);
            let passed = other
                .passed
                .get(shape(reading))
                .copied()
                .flatten()
                .is_some_and(|rank| rank <= play.rank());
            // Most plays say nothing special about most seats, and every row costs time.
            if reach < 3 || passed {
                rows.add(THREAT.at([
                    self.role,
                    other.role,
                    reach,
                    passed.into(),
                    beaters.div_ceil(2),
                ]));
            }
        }
    }

    fn describe_left(&self, left: &Split, rows: &mut Rows) {
        let standing = left.standing(&[self.unseen], self.longest_enemy);
        let danger = self.shortest_enemy.saturating_sub(1);
        rows.add(CARDS_LEFT.at([size_bucket(left.hand.len())]));
        rows.add(PLAYS_LEFT.at([self.role, standing.plays]));
        rows.add(LOSERS.at([
            standing.losers,
            standing.plays - standing.losers,
            standing.bombs,
        ]));
        rows.add(WEAK.at(standing.weak()));
        rows.add(CONTROL.at([standing.top_cards, standing.bombs]));
        rows.add(SECOND_SINGLE.at([danger, standing.low_single(1)]));
    }
}
