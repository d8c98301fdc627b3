//! A short cut for the ordinary rounds of a strategy that follows a chart.
//!
//! When a hand stops is too random for a processor to predict, and its wrong guesses cost more than the rest of the
//! round. So this looks ahead in the shoe, and selects where the plain round branches.

use core::hint::select_unpredictable as select;

use super::Table;
use crate::casino::Move;
use crate::simulation::Strategy;

/// The deal, three cards for the player and four for the dealer.
const WINDOW: usize = 4 + 3 + 4;

impl<S: Strategy> Table<'_, S> {
    /// The chips gained by a bet of one unit. Insurance, a split, a surrender or a long hand gives `None`, with
    /// nothing dealt.
    #[inline]
    pub(super) fn play_quickly(&mut self) -> Option<i64> {
        let (chart, cards) = (self.strategy.chart()?, self.shoe.coming::<WINDOW>()?);
        let (lookup, peeks, up) = (self.lookup, self.rules.dealer_peeks(), cards[1]);
        let opening = lookup.opening(cards[0], cards[2]);
        let choice = chart.choose(opening.score, up, opening.moves);
        let peeked_natural = peeks & lookup.opening(up, cards[3]).slot.is_natural();
        if self.rules.offers_insurance(up)
            | peeked_natural
            | matches!(choice, Move::Split | Move::Surrender)
        {
            return None;
        }

        let dealt = 3 + usize::from(peeks);
        let (mut hand, mut ahead, mut hits) = (opening.slot, opening.slot, 0);
        let mut draws = choice != Move::Stand;
        for &card in &cards[dealt..dealt + 3] {
            ahead = ahead.with(card);
            hand = select(draws, ahead, hand);
            hits += usize::from(draws);
            draws &= (choice == Move::Hit) & chart.hits_again(ahead.index(), up);
        }

        let second = cards[if peeks { 3 } else { 3 + hits }];
        let rest = cards[4 + hits..].first_chunk()?;
        let (live, two_cards) = (lookup.is_live(hand), lookup.opening(up, second).slot);
        let (dealer, drawn) = lookup.dealer_after(two_cards, rest);
        if draws | lookup.dealer_draws(dealer) {
            return None;
        }
        // A hand that isn't live fares the same whatever the dealer would have drawn.
        let drawn = select(live, drawn, 0);
        for seen in [
            &cards[..3],
            &cards[dealt..dealt + hits],
            &[second],
            &rest[..drawn],
        ] {
            seen.iter().for_each(|&card| self.strategy.see(card));
        }
        self.shoe.skip(4 + hits + drawn);
        Some(lookup.gain(hand, dealer) * (1 + i64::from(choice == Move::Double)))
    }
}
