//! The critic's features: a position with every hand open.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Position, Rank, Table, Trick};

use super::rows::Block;
use super::split::Split;
use super::wilds::OpenWilds;
use super::{
    FAMILIES, RANKS, ROLES, Rows, SHAPES, SIZES, family, handicap, higher_bodies, role, shape,
    size_bucket,
};

const HELD: Block<4> = Block::from_row(0, [ROLES, RANKS, 7, 2]);
const TURN: Block<3> = HELD.then([ROLES, ROLES, FAMILIES]);
const TRICK: Block<2> = TURN.then([SHAPES, RANKS]);
// Each seat.
const REPLY: Block<4> = TRICK.then([ROLES, ROLES, 5, 2]);
const SIZE: Block<2> = REPLY.then([ROLES, SIZES]);
const PLAYS: Block<3> = SIZE.then([ROLES, 2, 12]);
const LOSERS: Block<4> = PLAYS.then([ROLES, 2, 7, 4]);
const WEAK: Block<3> = LOSERS.then([ROLES, 6, 4]);
const CONTROL: Block<3> = WEAK.then([ROLES, 5, 5]);

/// One position, ready to describe those that follow from it.
pub struct CriticFeatures {
    splits: [Split; ROLES],
}

impl CriticFeatures {
    /// How many rows every table has.
    pub const COMMON_ROWS: usize = CONTROL.end();

    /// Sizes up a position, and puts its base into `rows`.
    pub fn new(position: &Position, rows: &mut Rows) -> Self {
        let splits =
            [0, 1, 2, 3].map(|seat| Split::new(position.rules(), position.hand(Seat::new(seat))));
        rows.clear();
        for (seat, split) in position.seats().zip(&splits) {
            let role = role_of(position, seat);
            split
                .hand
                .ranks()
                .iter()
                .for_each(|rank| rows.add(held_row(role, split, rank)));
        }
        Self { splits }
    }

    /// Puts the patch for a later position of the same game into `rows`.
    pub fn describe(&self, later: &Position, rows: &mut Rows) {
        rows.clear();
        let (turn, trick) = (role_of(later, later.turn()), later.trick());
        let owner = trick.map_or(turn, |trick| role_of(later, trick.seat));
        rows.add(TURN.at([
            turn,
            owner,
            trick.map_or(0, |trick| family(trick.play.reading())),
        ]));
        rows.add(
            trick.map(|trick| TRICK.at([shape(trick.play.reading()), trick.play.rank().index()])),
        );
        let mut splits = self.splits;
        for (seat, split) in later.seats().zip(&mut splits) {
            let (role, hand) = (role_of(later, seat), later.hand(seat));
            if hand != split.cards() {
                let before = std::mem::replace(split, Split::new(later.rules(), hand));
                for rank in before.differences(split) {
                    rows.replace(held_row(role, &before, rank), held_row(role, split, rank));
                }
            }
        }
        let has_wilds = !later.rules().wild_ranks().is_empty();
        let wilds = has_wilds.then(|| OpenWilds::new(&splits, trick, owner, rows));
        for (seat, split) in later.seats().zip(&splits) {
            let (role, to_go) = (role_of(later, seat), later.cards_to_go(seat));
            if role != 0 && later.rules().table() == Table::TwoPlayer {
                rows.add(handicap::critic_row(later.handicap().into(), to_go));
            }
            let mut enemies = [Hand::EMPTY; ROLES];
            for other in later
                .seats()
                .filter(|&other| later.side(other) != later.side(seat))
            {
                enemies[other.index()] = splits[other.index()].hand;
            }
            if let Some(trick) = trick {
                let (reply, holds) = reply(split, to_go, trick, &enemies);
                rows.add(REPLY.at([role, owner, reply, holds.into()]));
            }
            let standing = split.standing(&enemies, usize::MAX, split.len() - to_go);
            if let Some(wilds) = &wilds {
                wilds.describe_seat(role, split, &standing, rows);
            }
            let [weak_singles, weak_pairs] = standing.weak();
            let has_the_table = usize::from(role == owner);
            rows.add(SIZE.at([role, size_bucket(to_go)]));
            rows.add(PLAYS.at([role, has_the_table, standing.plays]));
            rows.add(LOSERS.at([
                role,
                has_the_table,
                standing.losers,
                standing.plays - standing.losers,
            ]));
            rows.add(WEAK.at([role, weak_singles, weak_pairs]));
            rows.add(CONTROL.at([role, standing.top_cards, standing.bombs]));
        }
    }
}

fn role_of(position: &Position, seat: Seat) -> usize {
    role(seat, position.landlord(), position.hands().len())
}

#[inline]
fn held_row(role: usize, split: &Split, rank: Rank) -> Option<u16> {
    split
        .holding(rank)
        .map(|(count, chained)| HELD.at([role, rank.index(), count, chained]))
}

/// How easily a hand beats the trick, from not at all to going out on it, and whether its best reply would hold.
fn reply(split: &Split, to_go: usize, trick: Trick, enemies: &[Hand]) -> (usize, bool) {
    let reading = trick.play.reading();
    let bodies = higher_bodies(split.hand, reading);
    let (cards, needed) = (split.len(), trick.play.cards().len());
    if bodies.is_empty() || cards < needed {
        return (0, false);
    }
    let whole_groups = split.loose.ranks_with_exactly(reading.kind().width());
    let ease = match () {
        () if to_go <= needed => 4,
        () if reading.length() == 1 && !(bodies & whole_groups).is_empty() => 3,
        () if reading.length() == 1 => 2,
        () => 1,
    };
    (
        ease,
        enemies
            .iter()
            .all(|&enemy| higher_bodies(enemy, reading).highest() <= bodies.highest()),
    )
}
