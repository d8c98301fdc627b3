//! The rules' answers, asked once for every hand and then looked up.

use alloc::boxed::Box;

use crate::casino::{Holding, Move, Moves, Rules};
use crate::{Score, Value};

const SLOTS: usize = Score::CLASSES;

/// Hands of two cards or more that are judged alike: the naturals, the Charlies, or one class of scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(u8);

impl Slot {
    // No two cards count as little as these classes.
    const NATURAL: Slot = Slot(0);
    const CHARLIE: Slot = Slot(1);

    #[inline]
    pub(super) fn of(hand: Holding) -> Slot {
        core::hint::select_unpredictable(hand.is_natural(), Slot::NATURAL, Slot::plain(hand.score))
    }

    #[inline]
    fn plain(score: Score) -> Slot {
        Slot(score.class() as u8)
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
    /// Against a ten, which allows the most.
    moves: Moves,
}

pub(super) struct Lookup {
    /// The chips in a unit.
    pub(super) unit: i64,
    openings: [[Opening; Value::COUNT]; Value::COUNT],
    /// The moves that each up card doesn't rule out.
    against: [Moves; Value::COUNT],
    /// The cards in a Charlie, or more than any hand holds.
    pub(super) charlie: u8,
    with: [[Slot; Value::COUNT.next_power_of_two()]; SLOTS],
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
        // A Charlie has a slot of its own, so the hand that stands for a class must not be taken for one.
        let by_totals = rules.with_charlie(None);
        let rules_of = |slot: usize| {
            if slot == Slot::CHARLIE.index() {
                rules
            } else {
                &by_totals
            }
        };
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
        let charlie = core::iter::repeat_n(Value::Ace, Score::BEST.into()).collect();
        hands[Slot::CHARLIE.index()] = unsplit(charlie);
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
            against: Value::ALL.map(|up| {
                Move::ALL
                    .into_iter()
                    .filter(|&choice| choice != Move::Surrender || rules.may_surrender_against(up))
                    .collect()
            }),
            charlie: rules.charlie().unwrap_or(u8::MAX),
            after_hit: hands.map(|hand| by_totals.moves(hand, 1, Value::Ten)),
            with: hands.map(|hand| {
                let with = |card| Slot::plain(hand.score.with(card));
                core::array::from_fn(|card| with(Value::ALL[card % Value::COUNT]))
            }),
            hands,
            live: core::array::from_fn(|slot| rules_of(slot).is_live(hands[slot])),
            dealer_draws: (0..SLOTS).map(draws).sum(),
            dealer_after: hands.map(|hand| {
                Value::ALL.map(|first| Value::ALL.map(|second| after(hand, first, second)))
            }),
            gains: core::array::from_fn(|slot| {
                let fate = |dealer: Holding| rules_of(slot).judge(hands[slot], dealer.score);
                hands.map(|dealer| rules.gain(fate(dealer), unit) as i16)
            }),
        })
    }

    #[inline]
    pub(super) fn opening(&self, first: Value, second: Value) -> Opening {
        self.openings[first.index()][second.index()]
    }

    #[inline]
    pub(super) fn moves(&self, opening: Opening, up: Value) -> Moves {
        Moves::from_index(opening.moves.index() & self.against[up.index()].index())
    }

    /// The slot with one more card, Charlies aside. It means nothing for a hand that can't draw.
    #[inline]
    pub(super) fn with(&self, slot: Slot, card: Value) -> Slot {
        self.with[slot.index()][card.index()]
    }

    /// The slot and the moves of a hand that has taken a card. They are the same after a split.
    #[inline]
    pub(super) fn after_hit(&self, score: Score) -> (Slot, Moves) {
        let is_charlie = (score.cards() >= self.charlie) & !score.is_bust();
        let slot = if is_charlie {
            Slot::CHARLIE
        } else {
            Slot::plain(score)
        };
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
