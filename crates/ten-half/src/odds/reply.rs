//! How a banker who goes by the odds answers the cards that the players show.
//!
//! It is [`ExactBot`](crate::ExactBot)'s reasoning, made quick enough to ask of every hand that a player may end on: each
//! face-down card is guessed apart from the others and from the banker's own draws.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use paizhuo_cards::Seat;

use super::hands::{Counts, Hand, Value};
use super::rival::{Contender, Rival};
use super::{Policy, StandOn};
use crate::outcome::{Strength, Wager};
use crate::{Points, Rules, Status, View};

pub(super) struct Reply<'a> {
    rules: &'a Rules,
    wager: Wager,
    /// The asking player's hand so far, and the part of it that lies face up.
    held: Hand,
    face_up: Vec<Points>,
    /// Each hand that another player may hold, with its chance.
    others: Vec<(f64, Contender)>,
    /// The cards that the banker hasn't seen, if its own is among them.
    unseen: Counts,
}

impl<'a> Reply<'a> {
    pub(super) fn to(view: &'a View, seat: Seat, unseen: Counts) -> Option<Reply<'a>> {
        let own = &view.seats()[seat.index()];
        let unseen = unseen.with(Value::of(own.face_down()?));
        let others = Rival::all(view, &|_, score| Some(StandOn::default().hits(score)));
        Some(Reply {
            rules: view.rules(),
            wager: view.wager(seat)?,
            held: Hand::of(own.cards().flatten())?,
            face_up: own.face_up().iter().copied().map(Points::of).collect(),
            others: (others.iter())
                .flat_map(|rival| rival.contenders(unseen, view.rules()))
                .collect(),
            unseen,
        })
    }

    /// By the banker's hand: whether it hits, once the asking player has finished on `hand`.
    pub(super) fn hits(&self, hand: Hand, strengths: &[Option<Strength>]) -> Vec<bool> {
        let asker = self.as_shown(hand).contenders(self.unseen, self.rules);
        let worth = |banker| -> f64 {
            let paid = self.others.iter().chain(&asker);
            paid.map(|(chance, player)| -chance * player.expects(banker, self.rules))
                .sum()
        };
        let bust = worth(None);
        let (mut gains, mut hits) = (vec![0.0; Hand::COUNT], vec![false; Hand::COUNT]);
        for own in Hand::EMPTY.onwards().rev() {
            let left = |value| (self.unseen.get(value)).saturating_sub(own.counts().get(value));
            let cards = self.unseen.len().saturating_sub(own.counts().len()).max(1);
            let draws = own.draws();
            let hit = draws.map(|(value, next)| f64::from(left(value)) * gains[next.index()]);
            let hit = hit.sum::<f64>() / f64::from(cards);
            let stand = worth(strengths[own.index()]) - bust;
            let takes = own == Hand::EMPTY || (!self.rules.must_stop(own.score()) && hit > stand);
            (gains[own.index()], hits[own.index()]) = (if takes { hit } else { stand }, takes);
        }
        hits
    }

    /// The asking player as the banker would see them. Cards yet to be drawn are taken to come from the lowest up.
    fn as_shown(&self, hand: Hand) -> Rival {
        let drawn = hand.counts().minus(self.held.counts());
        let drawn =
            Value::all().flat_map(|value| iter::repeat_n(value.points(), drawn.get(value).into()));
        let face_up: Vec<_> = self.face_up.iter().copied().chain(drawn).collect();
        let status = match self.rules.must_stop(hand.score()) {
            true => Status::Stopped,
            false => Status::Stood,
        };
        let habit = |score| Some(StandOn::default().hits(score));
        Rival::new(self.wager, &face_up, status, self.rules, &habit)
    }
}
