//! What the networks are told about wild cards (癞子). The other features see the natural cards alone.

use paizhuo_doudizhu::{BombClass, Hand, Play, PlayRules, Rank, RankSet, Reading, Trick};

use super::rows::Block;
use super::split::{Split, Standing};
use super::{CriticFeatures, FAMILIES, Memory, PlayerFeatures, RANKS, ROLES, Rows, family};

// The player's: the table,
const RANK: Block<2> = Block::from_row(PlayerFeatures::COMMON_ROWS, [13, 5]);
const UNSEEN: Block<2> = RANK.then([ROLES, 8]);
const SPENT: Block<2> = UNSEEN.then([ROLES, 4]);
const IN_KITTY: Block<1> = SPENT.then([2]);
const BOMB_TO_BEAT: Block<2> = IN_KITTY.then([3, 5]);
// the move,
const USED: Block<2> = BOMB_TO_BEAT.then([FAMILIES, 4]);
const BOMB: Block<3> = USED.then([3, 4, 6]);
const BEATERS: Block<3> = BOMB.then([FAMILIES - 1, 3, 4]);
// and what it leaves.
const HELD: Block<2> = BEATERS.then([7, 3]);
const HIGHEST: Block<1> = HELD.then([RANKS - 2]);
const GROUPS: Block<3> = HIGHEST.then([4, 3, 3]);
const PLAYS: Block<3> = GROUPS.then([3, 6, 4]);
const LONGEST_BOMB: Block<2> = PLAYS.then([5, 6]);
const ENDING: Block<3> = LONGEST_BOMB.then([3, 4, 6]);
pub(super) const PLAYER_ROWS: usize = ENDING.end();

// The critic's: the trick, and each seat.
const OPEN_BOMB_TO_BEAT: Block<2> = Block::from_row(CriticFeatures::COMMON_ROWS, [3, 5]);
const SEAT_HELD: Block<3> = OPEN_BOMB_TO_BEAT.then([ROLES, 6, 2]);
const SEAT_GROUPS: Block<4> = SEAT_HELD.then([ROLES, 3, 3, 3]);
const SEAT_PLAYS: Block<4> = SEAT_GROUPS.then([ROLES, 2, 3, 5]);
const SEAT_BOMB: Block<3> = SEAT_PLAYS.then([ROLES, 4, 2]);
const SEAT_REPLY: Block<3> = SEAT_BOMB.then([ROLES, ROLES, 4]);
pub(super) const CRITIC_ROWS: usize = SEAT_REPLY.end();

/// A bomb's size, class and rank, which order bombs as the rules do.
type Strength = (u8, BombClass, Rank);

fn strength(reading: Reading) -> Option<Strength> {
    Some((reading.bomb_size()?, reading.bomb_class()?, reading.rank()))
}

fn class_and_size(reading: Reading) -> Option<[usize; 2]> {
    strength(reading).map(|(size, class, _)| [class as usize, usize::from(size - 4)])
}

/// The strongest bomb in a hand, were bombs of any length allowed.
fn best_bomb(split: &Split) -> Option<Strength> {
    let (naturals, wilds) = (split.hand.except(RankSet::JOKERS), split.wilds.len() as u8);
    let largest = (1..=4)
        .rev()
        .find_map(|count| Some((count, naturals.ranks_with(count).highest()?)));
    let best = match largest {
        None => (wilds, BombClass::Wild, Rank::Two),
        Some((count, rank)) if wilds == 0 => (count, BombClass::Hard, rank),
        Some((count, rank)) => (count + wilds, BombClass::Soft, rank),
    };
    (best.0 >= 4).then_some(best)
}

/// How many higher bodies of the same kind `naturals` make with the help of that many wilds.
fn bodies_within_reach(naturals: Hand, wilds: usize, reading: Reading) -> usize {
    let (width, length) = (reading.kind().width(), reading.length());
    let starts = match length {
        1 => naturals.ranks() - RankSet::JOKERS,
        _ => RankSet::CHAIN.chain_starts(length),
    };
    let gaps = |start| Hand::of_each(RankSet::run(start, length), width).saturating_sub(naturals);
    let higher = (starts & RankSet::above(reading.rank())).iter();
    higher.filter(|&start| gaps(start).len() <= wilds).count()
}

/// The wilds as one seat sees them.
#[derive(Clone, Copy)]
pub(super) struct Wilds {
    ranks: RankSet,
    unseen: Hand,
}

impl Wilds {
    /// There are none under rules without wild cards.
    pub(super) fn new(rules: PlayRules, unseen: Hand) -> Option<Self> {
        let ranks = rules.wild_ranks();
        (!ranks.is_empty()).then_some(Self { ranks, unseen })
    }

    fn unseen_count(self) -> usize {
        self.unseen.only(self.ranks).len()
    }

    pub(super) fn describe_table(
        self,
        role: usize,
        trick: Option<Trick>,
        memory: &Memory,
        rows: &mut Rows,
    ) {
        for rank in self.ranks {
            rows.add(RANK.at([rank.index(), self.unseen.count(rank).into()]));
        }
        rows.add(UNSEEN.at([role, self.unseen_count()]));
        let in_kitty = memory.kitty.only(self.ranks).len().checked_sub(1);
        rows.add(
            in_kitty
                .filter(|_| role != 0)
                .map(|more| IN_KITTY.at([more])),
        );
        let bomb = trick.and_then(|trick| class_and_size(trick.play.reading()));
        rows.add(bomb.map(|bomb| BOMB_TO_BEAT.at(bomb)));
    }

    pub(super) fn describe_seat(self, role: usize, played: Hand, rows: &mut Rows) {
        let spent = played.only(self.ranks).len().checked_sub(1);
        rows.add(spent.map(|more| SPENT.at([role, more])));
    }

    pub(super) fn describe_play(self, play: Play, rows: &mut Rows) {
        let (reading, unseen) = (play.reading(), self.unseen_count());
        let used = play.cards().only(self.ranks).len().checked_sub(1);
        rows.add(used.map(|more| USED.at([family(reading), more])));
        if let Some([class, size]) = class_and_size(reading) {
            rows.add(BOMB.at([class, size, unseen]));
        } else if unseen > 0 && !play.kind().is_explosive() {
            let beaters = bodies_within_reach(self.unseen.except(self.ranks), 1, reading);
            rows.add(BEATERS.at([family(reading), unseen - 1, beaters.div_ceil(2)]));
        }
    }

    pub(super) fn describe_left(self, left: &Split, standing: &Standing, rows: &mut Rows) {
        let (held, spare) = (left.wilds.len(), usize::from(left.rest.spare_wilds));
        rows.add(HELD.at([spare, held - spare]));
        let bomb = best_bomb(left).map(|(size, ..)| usize::from(size - 4));
        rows.add(bomb.map(|size| LONGEST_BOMB.at([size, self.unseen_count()])));
        let Some(more) = spare.checked_sub(1) else {
            return;
        };
        let [triples, pairs] = left.triples_and_pairs();
        rows.add((left.wilds.ranks().highest()).map(|rank| HIGHEST.at([rank.index()])));
        rows.add(GROUPS.at([more, triples, pairs]));
        rows.add(PLAYS.at([more, standing.plays, standing.losers]));
        if left.hand.len() < 6 {
            rows.add(ENDING.at([more, left.hand.ranks().len(), left.hand.len()]));
        }
    }
}

/// The wilds with every hand open.
pub(super) struct OpenWilds {
    trick: Option<Trick>,
    /// The role whose play stands, or which leads.
    owner: usize,
    /// The strongest of any seat's.
    top_bomb: Option<Strength>,
}

impl OpenWilds {
    pub(super) fn new(
        splits: &[Split],
        trick: Option<Trick>,
        owner: usize,
        rows: &mut Rows,
    ) -> Self {
        let bomb = trick.and_then(|trick| class_and_size(trick.play.reading()));
        rows.add(bomb.map(|bomb| OPEN_BOMB_TO_BEAT.at(bomb)));
        Self {
            trick,
            owner,
            top_bomb: splits.iter().filter_map(best_bomb).max(),
        }
    }

    pub(super) fn describe_seat(
        &self,
        role: usize,
        split: &Split,
        standing: &Standing,
        rows: &mut Rows,
    ) {
        let (held, spare) = (split.wilds.len(), usize::from(split.rest.spare_wilds));
        let bomb = best_bomb(split);
        let is_top = usize::from(bomb == self.top_bomb);
        rows.add(bomb.map(|(size, ..)| SEAT_BOMB.at([role, usize::from(size - 4), is_top])));
        if held == 0 {
            return;
        }
        rows.add(SEAT_HELD.at([role, spare, held - spare]));
        if let Some(more) = spare.checked_sub(1) {
            let [triples, pairs] = split.triples_and_pairs();
            rows.add(SEAT_GROUPS.at([role, more, triples, pairs]));
            rows.add(SEAT_PLAYS.at([role, (role == self.owner).into(), more, standing.plays]));
        }
        let Some(Trick { play, .. }) = self.trick.filter(|_| role != self.owner) else {
            return;
        };
        let (cards, needed) = (split.hand.len() + held, play.cards().len());
        let in_kind = !play.kind().is_explosive()
            && cards >= needed
            && bodies_within_reach(split.hand, held, play.reading()) > 0;
        let reply = match () {
            () if in_kind => 2 + usize::from(cards == needed),
            () => usize::from(bomb > strength(play.reading())),
        };
        rows.add(SEAT_REPLY.at([role, self.owner, reply]));
    }
}
