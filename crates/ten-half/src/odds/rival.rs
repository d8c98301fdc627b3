//! Live players whose first card is hidden from the viewer.

use alloc::vec::Vec;
use core::array;

use paizhuo_cards::Seat;

use super::hands::{Counts, Value};
use crate::outcome::{Strength, Wager};
use crate::{Points, Rules, Score, SeatView, Showdown, Status, Verdict, View};

/// How often a player is taken to do the opposite of their policy. Without it, one odd decision would be impossible.
const STRAY: f64 = 0.05;

/// Whether a seat hits with a hand, where that is known.
pub(super) type Habits<'a> = dyn Fn(Seat, Score) -> Option<bool> + 'a;

/// A player's hand, supposing one value of their face-down card.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) strength: Strength,
    /// The chance that they would have played as they did.
    pub(super) likelihood: f64,
}

pub(super) struct Rival {
    pub(super) wager: Wager,
    /// By value, with `None` where the rules would have given the hand another status.
    pub(super) guesses: [Option<Guess>; Value::COUNT],
}

impl Rival {
    /// A player who drew those cards. Where `hits` can't tell what they do with a hand, their choice says nothing.
    pub(super) fn new(
        wager: Wager,
        face_up: &[Points],
        status: Status,
        rules: &Rules,
        hits: &dyn Fn(Score) -> Option<bool>,
    ) -> Rival {
        let mut guesses = Value::all().map(|value| guess(value, face_up, status, rules, hits));
        Rival {
            wager,
            guesses: array::from_fn(|_| guesses.next().flatten()),
        }
    }

    /// Every live player but the viewer.
    pub(super) fn all(view: &View, hits: &Habits<'_>) -> Vec<Rival> {
        let rival = |(seat, hand): (Seat, &SeatView)| {
            let wager = view.wager(seat).filter(|_| hand.has_hidden_card())?;
            let face_up: Vec<_> = hand.face_up().iter().copied().map(Points::of).collect();
            let hits = |score| hits(seat, score);
            Some(Rival::new(
                wager,
                &face_up,
                hand.status(),
                view.rules(),
                &hits,
            ))
        };
        let seats = view.seating().seats().iter();
        seats.zip(view.seats()).filter_map(rival).collect()
    }

    /// Each hand that they may hold, with its chance, as if they were alone against the banker.
    pub(super) fn contenders(&self, unseen: Counts, rules: &Rules) -> Vec<(f64, Contender)> {
        let all: f64 = self.weighed(unseen).map(|(weight, _)| weight).sum();
        let alone = |strength| Contender::new(self.wager, strength, [], unseen, rules);
        (self.weighed(unseen).filter(|&(weight, _)| weight > 0.0))
            .map(|(weight, strength)| (weight / all, alone(strength)))
            .collect()
    }

    /// The values that the face-down card may have, from the lowest.
    pub(super) fn possible(&self) -> impl DoubleEndedIterator<Item = (Value, Guess)> {
        Value::all().filter_map(|value| Some((value, self.guesses[value.index()]?)))
    }

    /// How likely each guess is beside the others, and the hand that it makes.
    fn weighed(&self, unseen: Counts) -> impl Iterator<Item = (f64, Strength)> {
        self.possible().map(move |(value, guess)| {
            (
                f64::from(unseen.get(value)) * guess.likelihood,
                guess.strength,
            )
        })
    }

    fn chance_not_above(&self, strength: Strength, unseen: Counts) -> f64 {
        let (mut below, mut all) = (0.0, 0.0);
        for (weight, own) in self.weighed(unseen) {
            all += weight;
            below += if own.beats(strength) { 0.0 } else { weight };
        }
        if all > 0.0 { below / all } else { 1.0 }
    }
}

fn guess(
    face_down: Value,
    face_up: &[Points],
    status: Status,
    rules: &Rules,
    hits: &dyn Fn(Score) -> Option<bool>,
) -> Option<Guess> {
    let chance_of = |hit: bool, score: Score| match hits(score) {
        Some(usual) if usual == hit => 1.0 - STRAY,
        Some(_) => STRAY,
        None => 1.0,
    };
    let mut score = Score::EMPTY.with(face_down.points());
    let final_score = face_up.iter().copied().fold(score, Score::with);
    let strength = Strength::of(final_score, rules)?;
    let would_be_paid = status != Status::Drawing && strength.is_paid_at_once(rules);
    if would_be_paid || !status.allows(final_score, rules) {
        return None;
    }
    let mut likelihood = if status == Status::Stood {
        chance_of(false, final_score)
    } else {
        1.0
    };
    for &card in face_up {
        likelihood *= chance_of(true, score);
        score = score.with(card);
    }
    Some(Guess {
        strength,
        likelihood,
    })
}

/// A player's hand at the showdown, with all that settles it but the banker's hand.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    wager: Wager,
    strength: Strength,
    /// The chance that no other player takes the win away.
    unbeaten: f64,
}

impl Contender {
    pub(super) fn new<'a>(
        wager: Wager,
        strength: Strength,
        others: impl IntoIterator<Item = &'a Rival>,
        unseen: Counts,
        rules: &Rules,
    ) -> Contender {
        let unbeaten = match rules.showdown() {
            Showdown::AgainstBanker => 1.0,
            Showdown::Highest => others
                .into_iter()
                .map(|other| other.chance_not_above(strength, unseen))
                .product(),
        };
        Contender {
            wager,
            strength,
            unbeaten,
        }
    }

    /// The chips that the player expects from a banker with this hand.
    #[inline]
    pub(super) fn expects(&self, banker: Option<Strength>, rules: &Rules) -> f64 {
        let net = |verdict| self.wager.net(verdict, self.strength, banker, rules).get() as f64;
        let alone = net(self.strength.against(banker, rules));
        if self.unbeaten < 1.0 {
            self.unbeaten * alone + (1.0 - self.unbeaten) * net(Verdict::Loss)
        } else {
            alone
        }
    }
}
