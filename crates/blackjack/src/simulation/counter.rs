//! A player who bets and plays by a count.

use alloc::sync::Arc;
use core::fmt::{self, Formatter};

use super::{Strategy, Turn};
use crate::Value;
use crate::analysis::Chart;
use crate::casino::{Move, Rules};
use crate::counting::{Count, Deviation, MAX_COUNT, PLACES, Playbook, System, count_at};

/// A player who keeps any [`Count`], bets by a ramp, and follows a chart but for its [`Deviation`]s.
///
/// It is a [`Strategy`], but [`Simulation::run_counter`](super::Simulation::run_counter) plays it faster, and tells more.
/// The [`counting`](crate::counting) module has an example.
#[derive(Clone)]
pub struct Counter<'a> {
    rules: Rules,
    chart: &'a Chart,
    count: Count,
    pub(super) playbook: Arc<Playbook>,
    /// Past every count, if it never insures.
    insures_from: i16,
    bets: [u16; PLACES],
    /// What a card of each value adds to the tally's `running`, and what any card takes off its `unseen`.
    pub(super) tags: [i64; Value::COUNT],
    pub(super) card: i64,
    pub(super) tally: Tally,
}

/// The count, as the fraction `running / unseen`.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) running: i64,
    pub(super) unseen: i64,
}

impl Tally {
    #[inline]
    pub(super) fn place(self) -> usize {
        let unseen = self.unseen.max(Count::PARTS.into());
        let above_lowest = (self.running + i64::from(MAX_COUNT) * unseen).max(0);
        (above_lowest as u64 / unseen as u64).min(PLACES as u64 - 1) as usize
    }

    /// Whether the count is under `index`, while any card is unseen.
    #[inline]
    pub(super) fn is_below(self, index: i32) -> bool {
        self.running < i64::from(index) * self.unseen
    }
}

impl<'a> Counter<'a> {
    /// The units bet at counts of 0 or less, +1, +2 and so on, until [`with_ramp`](Self::with_ramp) says otherwise.
    pub const RAMP: &'static [u16] = &[1, 1, 2, 4, 6, 8];

    /// Follows the chart, and insures by the count: Hi-Lo from +3, and any other from its index under these rules.
    pub fn new(rules: &Rules, chart: &'a Chart, count: Count) -> Counter<'a> {
        let insures_from = match count == System::HiLo.count() {
            true => 3,
            false => count.insurance(rules).map_or(i16::MAX, |play| play.index()),
        };
        let mut counter = Counter {
            rules: *rules,
            chart,
            count,
            playbook: Arc::new(Playbook::new(rules, chart, &[])),
            insures_from,
            bets: [1; PLACES],
            tags: count.0.map(|tag| i64::from(tag) * Count::DECK as i64),
            card: if count.is_balanced() {
                Count::PARTS.into()
            } else {
                0
            },
            tally: Tally {
                running: 0,
                unseen: 0,
            },
        };
        counter.shuffled(rules.composition().cards());
        counter.with_ramp(0, Counter::RAMP)
    }

    /// Sets the units bet at a count of `from` or less, at one more, and so on. The last holds from there up; with none
    /// it bets 1.
    #[must_use]
    pub fn with_ramp(self, from: i16, ramp: &[u16]) -> Counter<'a> {
        let bet = |place| {
            let step = usize::try_from(i32::from(count_at(place)) - i32::from(from)).unwrap_or(0);
            ramp.get(step).or(ramp.last()).copied().unwrap_or(1)
        };
        Counter {
            bets: core::array::from_fn(bet),
            ..self
        }
    }

    /// Plays these deviations, in place of any given before. Insurance stays as it is unless they name it.
    ///
    /// Under a Charlie they leave alone a hand that has drawn to within two cards of it.
    #[must_use]
    pub fn with_deviations(self, deviations: &[Deviation]) -> Counter<'a> {
        let insurance = deviations.iter().rfind(|play| play.row().is_none());
        Counter {
            playbook: Arc::new(Playbook::new(&self.rules, self.chart, deviations)),
            insures_from: insurance.map_or(self.insures_from, Deviation::index),
            ..self
        }
    }

    #[inline]
    pub(super) fn insures_at(&self, place: usize) -> bool {
        count_at(place) >= self.insures_from
    }

    pub(super) fn bet_at(&self, place: usize) -> u16 {
        self.bets[place]
    }
}

impl Strategy for Counter<'_> {
    #[inline]
    fn play(&mut self, turn: Turn) -> Move {
        self.playbook
            .at(self.tally.place())
            .choose(turn.score, turn.up, turn.moves)
    }

    fn bet(&mut self) -> u16 {
        self.bet_at(self.tally.place())
    }

    fn insure(&mut self, _turn: Turn) -> bool {
        self.insures_at(self.tally.place())
    }

    #[inline]
    fn see(&mut self, card: Value) {
        self.tally.running += self.tags[card.index()];
        self.tally.unseen -= self.card;
    }

    fn shuffled(&mut self, unseen: u32) {
        // A running count is a true count with one deck always left.
        let deck = Count::DECK as i64;
        let cards = if self.count.is_balanced() {
            unseen.into()
        } else {
            deck
        };
        self.tally = Tally {
            running: self.count.parts_at_start(unseen) as i64 * deck,
            unseen: cards * i64::from(Count::PARTS),
        };
    }
}

impl fmt::Debug for Counter<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}
