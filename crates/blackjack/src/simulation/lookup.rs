//! The rules' answers, asked once for every hand and then looked up.

use alloc::boxed::Box;

use crate::casino::{Holding, Moves, Rules};
use crate::{Score, Value};

const SLOTS: usize = Score::CLASSES;

/// Hands of two cards or more that are judged alike: the naturals, or one class of scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(u8);

impl Slot {
    const NATURAL: Slot = Slot(0);

    #[inline]
    pub(super) fn of(hand: Holding) -> Slot {
        core::hint::select_unpredictable(hand.is_natural(), Slot::NATURAL, Slot::plain(hand.score))
    }

    #[inline]
    fn plain(score: Score) -> Slot {
        Slot(score.class() as u8)
    }

    /// The slot with one more card. It means nothing for a hand that can't draw.
    #[inline]
    pub(super) fn with(self, card: Value) -> Slot {
        Slot(Score::class_with(self.0, card))
    }

    #[inline]
    pub(super) fn is_natural(self) -> bool {
        self == Slot::NATURAL
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

/// Two cards, not yet split.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Opening {
    pub(super) score: Score,
    pub(super) slot: Slot,
    pub(super) moves: Moves,
}

pub(super) struct Lookup {
    /// The chips in a unit.
    pub(super) unit: i64,
    openings: [[Opening; Value::COUNT]; Value::COUNT],
    after_hit: [Moves; SLOTS],
    hands: [Holding; SLOTS],
    live: [bool; SLOTS],
    /// A bit for each slot on which the dealer draws.
    dealer_draws: u64,
    /// Where two more cards take the dealer, and how many of them are drawn.
    dealer_after: [[[(Slot, u8); Value::COUNT]; Value::COUNT]; SLOTS],
    /// What a hand with one unit on it gains against each of the dealer's.
    gains: [[i16; SLOTS]; SLOTS],
}

impl Lookup {
    /// A unit is worth `unit` chips, which is 2,000 at most.
    pub(super) fn new(rules: &Rules, unit: i64) -> Box<Lookup> {
        let unsplit = |score| Holding {
            score,
            pair: false,
            split_from: None,
        };
        // A hand for each slot: of three cards or more wherever there is one.
        let mut hands = [unsplit(Score::EMPTY); SLOTS];
        let mut scores = alloc::vec![Score::EMPTY];
        for _ in 0..4 {
            scores = scores
                .iter()
                .filter(|score| !score.is_bust())
                .flat_map(|score| Value::ALL.map(|value| score.with(value)))
                .collect();
            scores.sort_unstable_by_key(|score| (score.class(), score.cards()));
            scores.dedup();
            for &score in scores.iter().filter(|score| score.cards() >= 2) {
                hands[Slot::of(unsplit(score)).index()] = unsplit(score);
            }
        }
        let opening = |first, second| {
            let hand = Holding::dealt(first, second);
            Opening {
                score: hand.score,
                slot: Slot::of(hand),
                moves: rules.moves(hand, 1, Value::Ten),
            }
        };
        let draws = |slot: usize| u64::from(rules.dealer_draws(hands[slot].score)) << slot;
        let draw = |(score, drawn): (Score, u8), card| match rules.dealer_draws(score) {
            true => (score.with(card), drawn + 1),
            false => (score, drawn),
        };
        let after = |hand: Holding, first, second| {
            let (score, drawn) = draw(draw((hand.score, 0), first), second);
            (Slot::of(unsplit(score)), drawn)
        };
        Box::new(Lookup {
            unit,
            openings: Value::ALL.map(|first| Value::ALL.map(|second| opening(first, second))),
            after_hit: hands.map(|hand| rules.moves(hand, 1, Value::Ten)),
            hands,
            live: hands.map(|hand| rules.is_live(hand)),
            dealer_draws: (0..SLOTS).map(draws).sum(),
            dealer_after: hands.map(|hand| {
                Value::ALL.map(|first| Value::ALL.map(|second| after(hand, first, second)))
            }),
            gains: hands.map(|hand| {
                hands.map(|dealer| rules.gain(rules.judge(hand, dealer.score), unit) as i16)
            }),
        })
    }

    #[inline]
    pub(super) fn opening(&self, first: Value, second: Value) -> Opening {
        self.openings[first.index()][second.index()]
    }

    /// The slot and the moves of a hand that has taken a card. They are the same after a split.
    #[inline]
    pub(super) fn after_hit(&self, score: Score) -> (Slot, Moves) {
        let slot = Slot::plain(score);
        (slot, self.after_hit[slot.index()])
    }

    #[inline]
    pub(super) fn score(&self, slot: Slot) -> Score {
        self.hands[slot.index()].score
    }

    #[inline]
    pub(super) fn is_live(&self, slot: Slot) -> bool {
        self.live[slot.index()]
    }

    #[inline]
    pub(super) fn dealer_draws(&self, dealer: Slot) -> bool {
        self.dealer_draws >> dealer.index() & 1 == 1
    }

    /// Where these cards take the dealer, and how many of them are drawn.
    #[inline]
    pub(super) fn dealer_after(&self, dealer: Slot, cards: &[Value; 4]) -> (Slot, usize) {
        let (halfway, some) = self.dealer_after[dealer.index()][cards[0].index()][cards[1].index()];
        let (end, more) = self.dealer_after[halfway.index()][cards[2].index()][cards[3].index()];
        (end, usize::from(some + more))
    }

    #[inline]
    pub(super) fn gain(&self, hand: Slot, dealer: Slot) -> i64 {
        self.gains[hand.index()][dealer.index()].into()
    }
}
