//! One seat's round, with no cards to show and no history to keep. The rules themselves are the table's.

use core::hint::select_unpredictable;

use super::lookup::{Lookup, Slot};
use super::shoe::Shoe;
use super::{SimulationError, Strategy, Turn};
use crate::Value;
use crate::casino::{Fate, Holding, Move, Moves, Rules};

pub(super) struct Table<'a, S> {
    rules: Rules,
    lookup: &'a Lookup,
    shoe: Shoe,
    strategy: S,
    /// Whether the dealer holds a card that the strategy hasn't seen.
    hole_down: bool,
}

/// The dealer's cards before the seat plays.
#[derive(Clone, Copy)]
struct Dealt {
    up: Value,
    /// The hole card, and the hand that it makes.
    hole: Option<(Value, Slot)>,
}

/// How a hand stopped taking cards.
enum Stop {
    /// With this many times the bet on it.
    Stood(Slot, u8),
    Split,
    Surrendered,
}

impl<'a, S: Strategy> Table<'a, S> {
    pub(super) fn new(rules: Rules, lookup: &'a Lookup, shoe: Shoe, strategy: S) -> Self {
        Table {
            rules,
            lookup,
            shoe,
            strategy,
            hole_down: false,
        }
    }

    /// Plays a round. Returns the units bet and the chips gained.
    #[inline]
    pub(super) fn round(&mut self) -> Result<(u16, i64), SimulationError> {
        if self.shoe.prepare() {
            self.strategy.shuffled(self.shoe.left());
        }
        let units = self.strategy.bet();
        Ok((units, i64::from(units) * self.play()?))
    }

    /// The chips gained by a bet of one unit.
    #[inline]
    fn play(&mut self) -> Result<i64, SimulationError> {
        let (first, second, dealt) = self.deal();
        let up = dealt.up;
        self.hole_down = dealt.hole.is_some();
        let opening = self.lookup.opening(first, second);
        let mut turn = Turn {
            score: opening.score,
            up,
            moves: opening.moves,
        };

        if self.rules.offers_surrender(up)
            && turn.moves.contains(Move::Surrender)
            && self.strategy.play(turn) == Move::Surrender
        {
            return Ok(self.surrender(dealt, 0));
        }
        let mut insurance = 0;
        if self.rules.offers_insurance(up) && self.strategy.insure(turn) {
            if opening.slot.is_natural() {
                self.dealer(dealt, false);
                return Ok(self.rules.gain(Fate::EvenMoney, self.lookup.unit));
            }
            insurance = Rules::insurance_cost(self.lookup.unit);
        }
        if let Some((_, dealer)) = dealt.hole {
            turn.moves = select_unpredictable(dealer.is_natural(), Moves::STAND, turn.moves);
        }
        match self.play_hand(turn, opening.slot)? {
            Stop::Stood(hand, bets) => Ok(self.settle(dealt, &[(hand, bets)], insurance)),
            Stop::Surrendered => Ok(self.surrender(dealt, insurance)),
            Stop::Split => self.play_split(dealt, first, insurance),
        }
    }

    #[inline(always)]
    fn play_hand(&mut self, mut turn: Turn, mut slot: Slot) -> Result<Stop, SimulationError> {
        let mut doubled = false;
        while turn.moves != Moves::STAND {
            let choice = self.strategy.play(turn);
            match choice {
                Move::Stand => break,
                _ if !turn.moves.contains(choice) => return Err(SimulationError::IllegalMove),
                Move::Split => return Ok(Stop::Split),
                Move::Surrender => return Ok(Stop::Surrendered),
                Move::Hit | Move::Double => turn.score = turn.score.with(self.draw()),
            }
            (slot, turn.moves) = self.lookup.after_hit(turn.score);
            doubled = choice == Move::Double;
            turn.moves = select_unpredictable(doubled, Moves::STAND, turn.moves);
        }
        Ok(Stop::Stood(slot, 1 + u8::from(doubled)))
    }

    #[cold]
    fn play_split(
        &mut self,
        dealt: Dealt,
        pair: Value,
        insurance: i64,
    ) -> Result<i64, SimulationError> {
        let split = |second| Holding {
            split_from: Some(pair),
            ..Holding::dealt(pair, second)
        };
        let mut played = [(Slot::of(split(pair)), 1); Rules::MAX_HANDS as usize];
        let (mut done, mut hands) = (0, 2);
        while done < usize::from(hands) {
            let hand = split(self.draw());
            let turn = Turn {
                score: hand.score,
                up: dealt.up,
                moves: self.rules.moves(hand, hands),
            };
            match self.play_hand(turn, Slot::of(hand))? {
                Stop::Stood(hand, bets) => (played[done], done) = ((hand, bets), done + 1),
                Stop::Split => hands += 1,
                Stop::Surrendered => return Err(SimulationError::IllegalMove),
            }
        }
        Ok(self.settle(dealt, &played[..done], insurance))
    }

    #[inline(always)]
    fn settle(&mut self, dealt: Dealt, hands: &[(Slot, u8)], insurance: i64) -> i64 {
        let dealer = self.dealer(
            dealt,
            hands.iter().any(|&(hand, _)| self.lookup.is_live(hand)),
        );
        let gain = |&(hand, bets)| i64::from(bets) * self.lookup.gain(hand, dealer);
        hands.iter().map(gain).sum::<i64>()
            + Rules::insurance_gain(insurance, self.lookup.score(dealer))
    }

    fn surrender(&mut self, dealt: Dealt, insurance: i64) -> i64 {
        let dealer = self.lookup.score(self.dealer(dealt, false));
        self.rules
            .gain(self.rules.judge_surrender(dealer), self.lookup.unit)
            + Rules::insurance_gain(insurance, dealer)
    }

    /// Shows the dealer's second card, and draws on if a hand is `live`.
    #[inline(always)]
    fn dealer(&mut self, dealt: Dealt, live: bool) -> Slot {
        let (second, mut dealer) = dealt.hole.unwrap_or_else(|| self.second_card(dealt.up));
        self.hole_down = false;
        self.strategy.see(second);

        // When the dealer stops is too random for a processor to predict, so the first draws take no branch.
        if let Some(coming) = self.shoe.coming::<4>() {
            let (mut path, mut drawn, mut draws) = ([dealer; 5], 0, live);
            for (place, &card) in coming.iter().enumerate() {
                draws &= self.lookup.dealer_draws(path[place]);
                drawn += usize::from(draws);
                path[place + 1] = path[place].with(card);
            }
            dealer = path[drawn];
            coming
                .iter()
                .take(drawn)
                .for_each(|&card| self.strategy.see(card));
            self.shoe.skip(drawn);
        }
        while select_unpredictable(live, self.lookup.dealer_draws(dealer), false) {
            dealer = dealer.with(self.draw());
        }
        dealer
    }

    #[inline(always)]
    fn deal(&mut self) -> (Value, Value, Dealt) {
        let peeks = self.rules.dealer_peeks();
        if let Some(&[first, up, second, hole]) = self.shoe.coming() {
            self.shoe.skip(3 + usize::from(peeks));
            [first, up, second]
                .into_iter()
                .for_each(|card| self.strategy.see(card));
            return (
                first,
                second,
                Dealt {
                    up,
                    hole: peeks.then_some((hole, self.lookup.opening(up, hole).slot)),
                },
            );
        }
        let (first, up, second) = (self.draw(), self.draw(), self.draw());
        (
            first,
            second,
            Dealt {
                up,
                hole: peeks.then(|| self.second_card(up)),
            },
        )
    }

    #[inline(always)]
    fn second_card(&mut self, up: Value) -> (Value, Slot) {
        let card = self.draw_hidden();
        (card, self.lookup.opening(up, card).slot)
    }

    #[inline(always)]
    fn draw(&mut self) -> Value {
        let card = self.draw_hidden();
        self.strategy.see(card);
        card
    }

    #[inline(always)]
    fn draw_hidden(&mut self) -> Value {
        self.shoe
            .draw(|cards| self.strategy.shuffled(cards + u32::from(self.hole_down)))
    }
}

#[cfg(test)]
mod tests;
