//! Working out index plays.
//!
//! Cards taken out at random change no value, so all that a count tells is which way the rest of the shoe leans. The
//! full shoe is therefore tilted along the tags, in fractions of a card, and analysed at each step. The measure of a
//! tilt is its *surplus*: how far the tags of 52 unseen cards fall short of their usual sum. For a balanced count at
//! whole decks, that is the true count before it is rounded.

use alloc::vec::Vec;

use super::count::{covariance, mean};
use super::{Count, Deviation};
use crate::analysis::{Analysis, Margin, Margins, QUESTIONS, Row, Stock};
use crate::casino::{Move, Rules};
use crate::{SetupError, Value};

/// The steps to either side, each a standard deviation of the tags. For Hi-Lo they reach true counts of ±12.
const STEPS: i8 = 14;
/// The points of a shoe over which an index is averaged.
const DEPTHS: u8 = 64;

impl Count {
    /// Insurance, and every play that changes with this count under these rules, in a chart's order.
    ///
    /// Each index is the whole count from which the play gains most in the mean. The search covers Hi-Lo true counts of
    /// about ±12, and the like for other counts. A running count's indices depend on the cut card.
    ///
    /// # Errors
    ///
    /// As [`Analysis::new`].
    pub fn indices(&self, rules: &Rules) -> Result<Vec<Deviation>, SetupError> {
        rules.check_for_one_seat()?;
        let Some(tilt) = Tilt::new(self, rules) else {
            return Ok(Vec::new());
        };
        let analyse = |step| {
            let shoe = tilt.shoe(f64::from(step) * libm::sqrt(tilt.variance));
            (shoe, Margins::new(&Analysis::of(rules, shoe)))
        };
        let shoes: Vec<(Stock, Margins)> = (-STEPS..=STEPS).map(analyse).collect();
        let mut plays = Vec::from_iter(tilt.insurance());
        for (row, up) in Row::all().flat_map(|row| Value::ACE_LAST.map(|up| (row, up))) {
            for question in QUESTIONS {
                let point = |(shoe, margins): &(Stock, Margins)| {
                    let margin = margins.of(row, up, question)?;
                    Some((tilt.surplus(shoe, &margin.held, up), margin))
                };
                let mut crossings =
                    (shoes.windows(2)).filter_map(|two| crossing(point(&two[0])?, point(&two[1])?));
                // An answer that wavers is nearly a tie, so only its first turn is kept, and its last if that undoes it.
                let first = crossings.next();
                let last = crossings.next_back().filter(|last| {
                    first
                        .as_ref()
                        .is_some_and(|first| first.to_yes != last.to_yes)
                });
                plays.extend(
                    first
                        .iter()
                        .chain(&last)
                        .filter_map(|crossing| crossing.play(row, up, question, &tilt)),
                );
            }
        }
        Ok(plays)
    }

    /// Insurance alone, which takes no analysis.
    pub(crate) fn insurance(&self, rules: &Rules) -> Option<Deviation> {
        Tilt::new(self, rules)?.insurance()
    }
}

/// Where the answer to a question turns.
struct Crossing {
    surplus: f64,
    to_yes: bool,
    rival: Move,
}

fn crossing((from, low): (f64, Margin), (to, high): (f64, Margin)) -> Option<Crossing> {
    let to_yes = high.gain > 0.0;
    (to_yes != (low.gain > 0.0)).then(|| Crossing {
        surplus: zero_between((from, low.gain), (to, high.gain)),
        to_yes,
        rival: if to_yes { low.rival } else { high.rival },
    })
}

/// Where the line through two points is 0.
fn zero_between((from, low): (f64, f64), (to, high): (f64, f64)) -> f64 {
    from + (to - from) * low / (low - high)
}

impl Crossing {
    fn play(&self, row: Row, up: Value, question: Move, tilt: &Tilt) -> Option<Deviation> {
        // A pair that isn't split goes by its total's plays.
        if row != row.unsplit() && ![question, self.rival].contains(&Move::Split) {
            return None;
        }
        let (action, below) = if self.to_yes {
            (question, self.rival)
        } else {
            (self.rival, question)
        };
        Deviation::new(row, up, action, tilt.index(self.surplus)?)?.instead_of(below)
    }
}

/// A count's tags over the rules' shoe.
struct Tilt<'a> {
    count: &'a Count,
    rules: &'a Rules,
    tags: [f64; Value::COUNT],
    mean: f64,
    variance: f64,
}

impl<'a> Tilt<'a> {
    /// `None` if the count can't tell the shoe's cards apart.
    fn new(count: &'a Count, rules: &'a Rules) -> Option<Tilt<'a>> {
        let (shoe, tags) = (rules.composition(), count.tags());
        let (mean, variance) = (
            mean(&shoe, |value| tags[value]),
            covariance(&shoe, &tags, &tags),
        );
        (variance > 1e-12).then_some(Tilt {
            count,
            rules,
            tags,
            mean,
            variance,
        })
    }

    fn shoe(&self, surplus: f64) -> Stock {
        let (full, slope) = (
            self.rules.composition().stock(),
            surplus / (Count::DECK * self.variance),
        );
        core::array::from_fn(|value| {
            full[value] * (1.0 - slope * (self.tags[value] - self.mean)).max(0.0)
        })
    }

    /// The surplus of a shoe once a hand and the up card have been seen.
    fn surplus(&self, shoe: &Stock, held: &Stock, up: Value) -> f64 {
        let (mut cards, mut tags) = (-1.0, -self.tags[up.index()]);
        for ((stock, held), tag) in shoe.iter().zip(held).zip(self.tags) {
            (cards, tags) = (cards + stock - held, tags + (stock - held) * tag);
        }
        Count::DECK * (self.mean - tags / cards)
    }

    /// Insurance breaks even when a third of the unseen cards are tens, and their share is linear in the surplus.
    fn insurance(&self) -> Option<Deviation> {
        let point = |surplus| {
            let shoe = self.shoe(surplus * self.variance);
            let tens = shoe[Value::Ten.index()] / (shoe.iter().sum::<f64>() - 1.0);
            (
                self.surplus(&shoe, &Stock::default(), Value::Ace),
                3.0 * tens - 1.0,
            )
        };
        let (low, high) = (point(0.0), point(0.01));
        let pays_more = self.rules.insurance() && high.1 > low.1 + 1e-12;
        Deviation::insurance(self.index(zero_between(low, high)).filter(|_| pays_more)?)
    }

    /// The count that stands for a surplus. Where that changes as the shoe is dealt, each depth is weighed by what a
    /// wrong index would lose there: how often the surplus comes, and the square of what one count adds to it.
    fn index(&self, surplus: f64) -> Option<i16> {
        let size = self.rules.composition().cards();
        let (cards, is_true) = (f64::from(size), self.count.is_balanced());
        let dealt = cards * f64::from(self.rules.cut_card().max(25)) / 100.0;
        let (mut sum, mut weights) = (0.0, 0.0);
        for depth in 0..DEPTHS {
            let seen = dealt * (f64::from(depth) + 0.5) / f64::from(DEPTHS);
            let decks = (cards - seen) / Count::DECK;
            let running = self.count.start(size) + seen * self.mean + surplus * decks;
            let (count, step) = if is_true {
                (running / decks, 1.0)
            } else {
                (running, 1.0 / decks)
            };
            let variance = self.variance * Count::DECK * seen / (decks * (cards - 1.0));
            // The bound keeps a surplus that never comes from leaving no weight at all.
            let rarity = (surplus * surplus / (2.0 * variance)).min(500.0);
            let weight = libm::exp(-rarity) / libm::sqrt(variance) * step * step;
            (sum, weights) = (sum + weight * count, weights + weight);
        }
        // A count that is rounded down stands for half a step more. A running count of whole tags isn't rounded.
        let is_exact = !is_true && self.count.0.iter().all(|tag| tag % Count::PARTS == 0);
        let index = libm::ceil(sum / weights - if is_exact { 0.0 } else { 0.5 });
        index.is_finite().then_some(index as i16)
    }
}
