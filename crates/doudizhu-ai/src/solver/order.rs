//! Which moves to try first. A poor order costs time, and never changes who wins.

use paizhuo_doudizhu::{Hand, Move, Play, Rank, RankSet};

use super::matchup::{Matchup, body, count, longest_chains};

/// What counts against a move. They were tuned to take the fewest nodes on random endings.
struct Weights {
    // In the hand that is left: for each play, and for each of these.
    play: i32,
    exposed: i32,
    weak_single: i32,
    weak_pair: i32,
    // For each rank that is left: the opposing ranks above and below it, and its cards if none can match them.
    rank_above: i32,
    rank_below: i32,
    top_card: i32,
    // In the play that is made: its rank, its cards, the opposing ranks that can beat it, and being a bomb.
    rank: i32,
    card: i32,
    answer: i32,
    bomb: i32,
}

const LEADING: Weights = Weights {
    play: 24,
    exposed: 6,
    weak_single: 0,
    weak_pair: 12,
    rank_above: 2,
    rank_below: -2,
    top_card: -12,
    rank: 1,
    card: -20,
    answer: 0,
    bomb: 24,
};

const FOLLOWING_WITH_PARTNERS: Weights = Weights {
    play: 15,
    exposed: 23,
    weak_single: 20,
    weak_pair: 0,
    rank_above: 8,
    rank_below: -12,
    top_card: 0,
    rank: -3,
    card: -8,
    answer: -5,
    bomb: 48,
};

const FOLLOWING_ALONE: Weights = Weights {
    exposed: 11,
    rank_above: 4,
    rank_below: -4,
    top_card: -12,
    ..FOLLOWING_WITH_PARTNERS
};

const CHAIN: i32 = 24;
const UNBEATABLE: i32 = -16;
/// An unbeatable play, after which the hand has one weakness at most.
const FINISHING: i32 = -76;
const PASS_TO_OPPONENT: i32 = 46;
const PASS_TO_PARTNER: i32 = -44;
/// The same, when the landlord has passed already.
const PASS_THE_LEAD_TO_PARTNER: i32 = -68;

/// How unpromising a move looks for the seat to move.
#[inline]
pub(super) fn cost(matchup: &Matchup, next: Move) -> i32 {
    let position = matchup.position;
    let (turn, seats) = (position.turn(), position.hands().len() as u8);
    let owner = position.trick().map(|trick| trick.seat);
    let weights = match owner {
        None => &LEADING,
        Some(_) if seats == 2 || turn == position.landlord() => &FOLLOWING_ALONE,
        Some(_) => &FOLLOWING_WITH_PARTNERS,
    };
    let rest = matchup.hand.saturating_sub(next.cards());
    if next.cards().len() >= position.cards_to_go(turn) {
        return i32::MIN;
    }
    let own_cost = match (next, owner) {
        (Move::Play(play), _) => weights.of_play(matchup, play, rest),
        (_, Some(owner)) if position.side(owner) != position.side(turn) => PASS_TO_OPPONENT,
        _ if owner == Some(turn.next(seats)) => PASS_THE_LEAD_TO_PARTNER,
        _ => PASS_TO_PARTNER,
    };
    own_cost + weights.of_hand(matchup, rest, 3)
}

impl Weights {
    /// The cheapest split of a hand into chains no wider than `widest`, and then rank by rank.
    fn of_hand(&self, matchup: &Matchup, hand: Hand, widest: u8) -> i32 {
        let tally = matchup.tally(hand);
        let [singles, pairs] = matchup.losers(hand);
        let without_chains = self.play * tally.plays
            + self.exposed * tally.weaknesses()
            + self.weak_single * count(singles)
            + self.weak_pair * count(pairs);
        longest_chains(hand)
            .filter(|chain| chain.kind().width() <= widest)
            .map(|chain| {
                let rest = hand.saturating_sub(body(chain));
                CHAIN + self.of_hand(matchup, rest, chain.kind().width())
            })
            .fold(without_chains, i32::min)
    }

    #[inline]
    fn of_play(&self, matchup: &Matchup, play: Play, rest: Hand) -> i32 {
        let answers = if matchup.can_be_beaten(play.reading()) {
            self.answer * count(rivals(matchup, play.kind().width()) & RankSet::above(play.rank()))
        } else if matchup.tally(rest).weaknesses() <= 1 {
            FINISHING
        } else {
            UNBEATABLE
        };
        let spent = play.cards().ranks().iter().map(|rank| {
            self.of_rank(matchup, rank, rest.count(rank))
                - self.of_rank(matchup, rank, matchup.hand.count(rank))
        });
        self.rank * play.rank().index() as i32
            + self.card * play.cards().len() as i32
            + self.bomb * i32::from(play.kind().is_explosive())
            + answers
            + spent.sum::<i32>()
    }

    #[inline]
    fn of_rank(&self, matchup: &Matchup, rank: Rank, cards: u8) -> i32 {
        if cards == 0 {
            return 0;
        }
        let rivals = rivals(matchup, cards);
        self.rank_above * count(rivals & RankSet::above(rank))
            + self.rank_below * count(rivals & RankSet::below(rank))
            + self.top_card * i32::from(cards) * i32::from(matchup.commanding[0].contains(rank))
    }
}

/// The opposing ranks that compete with that many cards of a rank.
#[inline]
fn rivals(matchup: &Matchup, cards: u8) -> RankSet {
    matchup.opposing[usize::from(cards.clamp(1, 3)) - 1]
}
