//! Exact advice in the duel.

use alloc::{vec, vec::Vec};

use super::dealer::Dealer;
use super::draws::Draws;
use super::hands::Hands;
use crate::duel::{self, Action, PLAYER, RESERVE, View};
use crate::{AdviceError, Score};

/// The exact worth of the player's two choices in a duel: the chance of winning the round, less that of losing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    stand: f64,
    hit: f64,
    bust: f64,
}

impl Advice {
    /// The better choice.
    pub fn action(&self) -> Action {
        if self.hit > self.stand {
            Action::Hit
        } else {
            Action::Stand
        }
    }

    /// The worth of standing.
    pub const fn stand(&self) -> f64 {
        self.stand
    }

    /// The worth of taking a card and then playing for the best.
    pub const fn hit(&self) -> f64 {
        self.hit
    }

    /// The chance that the next card busts the hand.
    pub const fn bust_chance(&self) -> f64 {
        self.bust
    }
}

impl View {
    /// Exact advice for the player, from the cards seen so far in the match.
    ///
    /// ```
    /// use paizhuo_blackjack::duel::{Action, Game, PLAYER, Rules};
    ///
    /// let game = Game::from_deck(Rules::default(), "Ts 9h Ks 7h 5c 6c 8c".parse()?)?;
    /// let advice = game.view(PLAYER).advice()?;
    /// assert_eq!((advice.action(), advice.bust_chance()), (Action::Stand, 1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The player has nothing to decide, the unseen cards might not last the round, or the dealer is a custom one.
    pub fn advice(&self) -> Result<Advice, AdviceError> {
        match self.rules().dealer() {
            duel::Dealer::Custom => Err(AdviceError::UnknownDealer),
            policy => {
                self.advice_against(|dealer, player| policy.draws(dealer, player) == Some(true))
            }
        }
    }

    /// The same against a dealer who draws whenever `draws(dealer, player)` says so.
    ///
    /// # Errors
    ///
    /// The player has nothing to decide, or the unseen cards might not last the round.
    pub fn advice_against(
        &self,
        draws: impl Fn(Score, Score) -> bool,
    ) -> Result<Advice, AdviceError> {
        let hands = Hands::new();
        let deciding = self.viewer().seat() == Some(PLAYER) && self.to_act().contains(PLAYER);
        let (true, Some(start), Some(up)) = (
            deciding,
            hands.find(self.player().values()),
            self.dealer().values().next(),
        ) else {
            return Err(AdviceError::NothingToDecide);
        };
        let shoe = self.unseen().plus(self.player().values());
        if shoe.plus([up]).points() <= RESERVE {
            return Err(AdviceError::ShoeTooSmall);
        }
        let shoe = Draws::new(shoe.stock(), up, true);
        let weight = shoe.weight(&hands[start]);
        if weight <= 0.0 {
            return Err(AdviceError::NothingToDecide);
        }

        let holds_start = |hand: usize| {
            hands[hand]
                .counts
                .iter()
                .zip(&hands[start].counts)
                .all(|(held, had)| held >= had)
        };
        let reachable: Vec<usize> = (start..hands.len())
            .filter(|&hand| holds_start(hand) && shoe.can_deal(&hands[hand]))
            .collect();
        let stand = self.stand_values(&hands, &shoe, &reachable, draws);
        let hit = shoe.hit(&hands, &reachable, &stand);
        let bust = -shoe.draw(&hands[start], |_| 0.0);
        Ok(Advice {
            stand: stand[start] / weight,
            hit: hit[start] / weight,
            bust: (bust / weight).abs().min(1.0),
        })
    }

    fn stand_values(
        &self,
        hands: &Hands,
        shoe: &Draws,
        which: &[usize],
        draws: impl Fn(Score, Score) -> bool,
    ) -> Vec<f64> {
        // The dealer's draws depend on the player's score, so hands that score alike go together.
        let mut by_score = which.to_vec();
        by_score.sort_by_key(|&hand| (hands[hand].score.class(), hands[hand].score.cards()));
        let mut stand = vec![0.0; hands.len()];
        for alike in by_score.chunk_by(|&one, &other| hands[one].score == hands[other].score) {
            let player = hands[alike[0]].score;
            let dealer = Dealer::new(hands, shoe.up, |dealer| {
                dealer.is_open() && draws(dealer, player)
            });
            let showdown = |player, dealer| self.rules().showdown(player, dealer);
            shoe.stand(hands, alike, &dealer, showdown, &mut stand);
        }
        stand
    }
}
