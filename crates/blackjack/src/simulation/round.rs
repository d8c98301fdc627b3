//! One seat's round, with no cards to show and no history to keep. The rules themselves are the table's.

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
    hole: Option<Value>,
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
        let gain = self.play_quickly().map_or_else(|| self.play(), Ok)?;
        Ok((units, i64::from(units) * gain))
    }

    /// The chips gained by a bet of one unit.
    #[inline(never)]
    fn play(&mut self) -> Result<i64, SimulationError> {
        let (first, up, second) = (self.draw(), self.draw(), self.draw());
        let dealt = Dealt {
            up,
            hole: self.rules.dealer_peeks().then(|| self.draw_hidden()),
        };
        self.hole_down = dealt.hole.is_some();
        let opening = self.lookup.opening(first, second);
        let mut turn = Turn {
            score: opening.score,
            up,
            moves: self.rules.moves(Holding::dealt(first, second), 1, up),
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
        if dealt
            .hole
            .is_some_and(|hole| self.lookup.opening(up, hole).slot.is_natural())
        {
            turn.moves = Moves::STAND;
        }
        match self.play_hand(turn, opening.slot)? {
            Stop::Stood(hand, bets) => Ok(self.settle(dealt, &[(hand, bets)], insurance)),
            Stop::Surrendered => Ok(self.surrender(dealt, insurance)),
            Stop::Split => self.play_split(dealt, first, insurance),
        }
    }

    #[inline(always)]
    fn play_hand(&mut self, mut turn: Turn, mut slot: Slot) -> Result<Stop, SimulationError> {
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
            if choice == Move::Double {
                return Ok(Stop::Stood(slot, 2));
            }
        }
        Ok(Stop::Stood(slot, 1))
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
                moves: self.rules.moves(hand, hands, dealt.up),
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
        let second = dealt.hole.unwrap_or_else(|| self.draw_hidden());
        self.hole_down = false;
        self.strategy.see(second);

        let mut dealer = self.lookup.opening(dealt.up, second).slot;
        while live && self.lookup.dealer_draws(dealer) {
            dealer = dealer.with(self.draw());
        }
        dealer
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

mod quick;
#[cfg(test)]
mod tests;
