//! The player's features: only what its seat can see.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Move, Play, PlayRules, Rank, RankSet, Table, Trick};

use super::rows::Block;
use super::split::Split;
use super::wilds::Wilds;
use super::{
    FAMILIES, Memory, RANKS, ROLES, Rows, SHAPES, SIZES, family, handicap, higher_bodies, role,
    shape, size_bucket,
};

// The hand, patched to what each move leaves.
const HELD: Block<3> = Block::from_row(0, [RANKS, 8, 3]);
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

/// The towers at three players, numbered as rows are: by the mover's role, whose play stands, and whether it is an ending.
pub(super) const TOWERS: Block<3> = Block::from_row(0, [3, 3, 2]);
/// In an ending, some seat holds no more cards than this.
const ENDING: u8 = 5;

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
    /// How many cards the peasant may keep and still win.
    pub handicap: u8,
    /// The play that stands.
    pub trick: Option<Trick>,
    /// What has been played.
    pub memory: &'a Memory,
}

impl Sight<'_> {
    /// How many cards the seat to move must play to win.
    pub(crate) fn cards_to_go(&self) -> usize {
        self.hand.len().saturating_sub(self.spared(self.seat))
    }

    fn spared(&self, seat: Seat) -> usize {
        if seat == self.memory.landlord {
            0
        } else {
            self.handicap.into()
        }
    }
}

/// Another seat, as it bears on a play.
#[derive(Clone, Copy, Default)]
struct Other {
    role: usize,
    cards: usize,
    to_go: usize,
    passed: [Option<Rank>; 2],
}

/// One decision, ready to describe each of its moves.
pub struct PlayerFeatures {
    rules: PlayRules,
    role: usize,
    /// The role whose play stands; one's own on a lead.
    owner: usize,
    is_ending: bool,
    split: Split,
    /// How many of its cards it need not play.
    spared: usize,
    handicap: usize,
    /// The natural cards among them.
    unseen: Hand,
    wilds: Option<Wilds>,
    others: [Other; ROLES - 1],
    other_count: usize,
    shortest_enemy: usize,
    longest_enemy: usize,
}

impl PlayerFeatures {
    /// How many rows every table has.
    pub const COMMON_ROWS: usize = SECOND_SINGLE.end();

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
        let mut features = Self {
            rules,
            role: own,
            owner: trick.map_or(own, |trick| role_of(trick.seat)),
            is_ending: (sight.sizes.iter().take(seat_count)).any(|&cards| cards <= ENDING),
            split: Split::new(rules, hand),
            spared: sight.spared(seat),
            handicap: sight.handicap.into(),
            unseen: unseen.except(rules.wild_ranks()),
            wilds: Wilds::new(rules, unseen),
            others: Default::default(),
            other_count: seat_count - 1,
            shortest_enemy: usize::MAX,
            longest_enemy: 0,
        };
        rows.clear();
        let other_seats = (0..sight.seat_count)
            .map(Seat::new)
            .filter(|&other| other != seat);
        for (slot, other) in features.others.iter_mut().zip(other_seats) {
            let (role, traces) = (role_of(other), &memory.seats[other.index()]);
            let cards = usize::from(sight.sizes[other.index()]);
            let to_go = cards.saturating_sub(sight.spared(other));
            *slot = Other {
                to_go,
                role,
                cards,
                passed: traces.passed,
            };
            if own == 0 || role == 0 {
                features.shortest_enemy = features.shortest_enemy.min(to_go);
                features.longest_enemy = features.longest_enemy.max(cards);
            }
            rows.add(SIZE.at([own, role, size_bucket(to_go)]));
            if let Some(wilds) = features.wilds {
                wilds.describe_seat(role, traces.played, rows);
            }
            for rank in traces.played.ranks() - rules.wild_ranks() {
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
        features.describe_table(sight, rows);
        features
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
            for rank in memory.kitty.ranks() - self.rules.wild_ranks() {
                rows.add(KITTY.at([rank.index(), usize::from(memory.kitty.count(rank) - 1)]));
            }
        }
        if let Some(wilds) = self.wilds {
            wilds.describe_table(self.role, trick, memory, rows);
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
        rows.tower = (TOWERS.at([self.role, self.owner, self.is_ending.into()])).into();
        let Move::Play(play) = candidate else {
            rows.add(STANCE.at([self.role, self.owner, FAMILIES]));
            return self.describe_left(&self.split, rows);
        };
        let left = Split::new(self.rules, self.split.cards().saturating_sub(play.cards()));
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
        if let Some(wilds) = self.wilds {
            wilds.describe_play(play, rows);
        }
        for other in &self.others[..self.other_count] {
            // 0 if it has too few cards to follow, and 1 if following would win.
            let reach = if other.cards < cards {
                0
            } else {
                1 + other.to_go.saturating_sub(cards)
            };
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
        let standing = left.standing(&[self.unseen], self.longest_enemy, self.spared);
        let to_go = left.len().saturating_sub(self.spared);
        let danger = self.shortest_enemy.saturating_sub(1);
        rows.add(CARDS_LEFT.at([size_bucket(to_go)]));
        rows.add(PLAYS_LEFT.at([self.role, standing.plays]));
        rows.add(LOSERS.at([
            standing.losers,
            standing.plays - standing.losers,
            standing.bombs,
        ]));
        rows.add(WEAK.at(standing.weak()));
        rows.add(CONTROL.at([standing.top_cards, standing.bombs]));
        rows.add(SECOND_SINGLE.at([danger, standing.low_single(1)]));
        if let Some(wilds) = self.wilds {
            wilds.describe_left(left, &standing, rows);
        } else if self.rules.table() == Table::TwoPlayer {
            let peasants = if self.role == 0 {
                self.shortest_enemy
            } else {
                to_go
            };
            rows.add(handicap::player_row(self.role, self.handicap, peasants));
        }
    }
}
