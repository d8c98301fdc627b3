//! The exact value of a side bet.

use paizhuo_cards::Card;

use crate::casino::PayTable;

impl PayTable {
    /// The mean gain for each chip staked, when the deal comes from these cards. `None` for fewer than three, or a joker.
    ///
    /// ```
    /// use paizhuo_blackjack::casino::SideBet;
    /// use paizhuo_cards::Deck;
    ///
    /// let ev = SideBet::TwentyOnePlusThree.usual_pays().ev(Deck::standard(6).cards()).unwrap();
    /// assert_eq!(format!("{:.2}%", 100.0 * ev), "-3.24%");
    /// ```
    pub fn ev(&self, shoe: &[Card]) -> Option<f64> {
        if shoe.len() < 3 || shoe.iter().any(|card| card.is_joker()) {
            return None;
        }
        let mut copies = [0.0; Card::ALL.len()];
        shoe.iter().for_each(|card| copies[card.index()] += 1.0);
        let left = |card: Card, gone: &[Card]| {
            copies[card.index()] - gone.iter().filter(|&&other| other == card).count() as f64
        };
        let (mut gain, mut deals) = (0.0, 0.0);
        for first in Card::ALL {
            for second in Card::ALL {
                let pairs = left(first, &[]) * left(second, &[first]);
                for up in Card::ALL {
                    let ways = pairs * left(up, &[first, second]);
                    gain += ways * self.gain(self.side_bet().hand([first, second], up)) as f64;
                    deals += ways;
                }
            }
        }
        Some(gain / deals)
    }
}
