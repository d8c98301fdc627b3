//! The dealer's job: carrying a round from one decision to the next.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, Seat, Seats};

use super::{Action, Event, Fate, Game, Moves, Outcome, Phase, Player, Rules, Wager};
use crate::{Score, Value};

/// Every card is on the table.
struct OutOfCards;

type Flow<T = ()> = Result<T, OutOfCards>;

impl Game {
    /// Carries out a legal action, and all that follows without a decision.
    pub(super) fn perform(&mut self, seat: Seat, action: Action) {
        let hand = self.player(seat).active_hand().unwrap_or(0);
        self.events.push(Event::Acted { seat, hand, action });
        self.table.to_act = self.table.to_act.without(seat);
        if self
            .act(seat, hand, action)
            .and_then(|()| self.advance())
            .is_err()
        {
            self.reveal();
            self.settle(None);
        }
    }

    fn act(&mut self, seat: Seat, hand: usize, action: Action) -> Flow {
        let player = self.player(seat);
        if let Action::Bet(bet) = action {
            player.chips = player.chips.saturating_sub(bet);
            player.wagers.push(Wager::new(bet));
            return Ok(());
        }
        let wager = &mut player.wagers[hand];
        let stake = wager.stake;
        match action {
            Action::Bet(_) | Action::Decline => {}
            Action::Insure if wager.hand.score().is_natural() => {
                (wager.finished, wager.fate) = (true, Some(Fate::EvenMoney))
            }
            Action::Insure => {
                player.insurance = Chips::saturating_from(Rules::insurance_cost(stake.get()));
                player.chips = player.chips.saturating_sub(player.insurance);
            }
            Action::Surrender => (wager.finished, wager.fate) = (true, Some(Fate::Surrendered)),
            Action::Stand => wager.finished = true,
            Action::Hit => self.deal(seat, hand)?,
            Action::Double => {
                player.chips = player.chips.saturating_sub(stake);
                (wager.finished, wager.stake) = (true, stake.saturating_mul(2));
                self.deal(seat, hand)?;
            }
            Action::Split => {
                player.chips = player.chips.saturating_sub(stake);
                let mut second = Wager::new(stake);
                if let Some(card) = wager.hand.pop() {
                    second.hand.push(card);
                }
                player.wagers.insert(hand + 1, second);
            }
        }
        Ok(())
    }

    fn advance(&mut self) -> Flow {
        while self.table.to_act.is_empty() {
            match self.table.phase {
                Phase::Betting => self.deal_and_offer()?,
                Phase::Offer => self.peek()?,
                Phase::Playing => self.next_hand()?,
                Phase::Over => break,
            }
        }
        Ok(())
    }

    fn deal_and_offer(&mut self) -> Flow {
        let playing = self.seats(|player| !player.wagers.is_empty());
        playing.iter().try_for_each(|seat| self.deal(seat, 0))?;
        self.dealer_draw()?;
        playing.iter().try_for_each(|seat| self.deal(seat, 0))?;
        if self.rules().dealer_peeks() {
            self.hole = Some(self.draw()?);
            self.events.push(Event::HoleDealt);
        }
        (self.table.phase, self.table.to_act) = (Phase::Offer, playing);
        self.table.to_act = playing
            .iter()
            .filter(|&seat| self.legal_actions(seat) != [Action::Decline])
            .collect();
        Ok(())
    }

    fn peek(&mut self) -> Flow {
        self.table.phase = Phase::Playing;
        if let (Some(hole), Some(partner)) = (
            self.hole,
            self.table.up_value().and_then(Value::natural_partner),
        ) {
            if Value::of(hole) == Some(partner) {
                return self.finish();
            }
            self.events.push(Event::Peeked);
        }
        Ok(())
    }

    /// Gives the turn to the first unfinished hand, or passes over it if it can only stand.
    fn next_hand(&mut self) -> Flow {
        let seat = self.seats(|player| player.active_hand().is_some()).first();
        let Some((seat, hand)) =
            seat.and_then(|seat| Some((seat, self.player(seat).active_hand()?)))
        else {
            return self.finish();
        };
        let rules = self.table.rules;
        let player = self.player(seat);
        let wager = &player.wagers[hand];
        if wager.hand.cards().len() == 1 {
            return self.deal(seat, hand);
        }
        if player.moves(&rules, wager) == Moves::STAND {
            player.wagers[hand].finished = true;
        } else {
            self.table.to_act = seat.into();
        }
        Ok(())
    }

    fn finish(&mut self) -> Flow {
        if !self.reveal() {
            self.dealer_draw()?;
        }
        let live = self.seats(|player| {
            player
                .wagers
                .iter()
                .any(|wager| wager.fate.is_none() && player.holding(wager).is_live())
        });
        while !live.is_empty() && self.rules().dealer_draws(self.table.dealer.score()) {
            self.dealer_draw()?;
        }
        self.settle(Some(self.table.dealer.score()));
        Ok(())
    }

    /// Pays against the dealer's score. With none, the round is void and every stake goes back.
    fn settle(&mut self, dealer: Option<Score>) {
        let rules = self.table.rules;
        let mut nets = Vec::new();
        for (seat, player) in (0..).map(Seat::new).zip(&mut self.table.players) {
            let mut staked = player.insurance;
            let mut total = Chips::saturating_from(
                dealer.map_or(0, |dealer| Rules::insurance_gain(staked.get(), dealer)),
            );
            if staked > Chips::ZERO {
                self.events
                    .push(Event::InsuranceSettled { seat, net: total });
            }
            for hand in 0..player.wagers.len() {
                let holding = player.holding(&player.wagers[hand]);
                let wager = &mut player.wagers[hand];
                let fate = match (dealer, wager.fate) {
                    (None, _) => Fate::Void,
                    (Some(dealer), Some(Fate::Surrendered)) => rules.judge_surrender(dealer),
                    (Some(dealer), taken) => taken.unwrap_or(Rules::judge(holding, dealer)),
                };
                let net = Chips::saturating_from(rules.gain(fate, wager.stake.get()));
                (wager.finished, wager.fate) = (true, Some(fate));
                (staked, total) = (
                    staked.saturating_add(wager.stake),
                    total.saturating_add(net),
                );
                self.shoe.discard(wager.hand.cards());
                self.events.push(Event::Settled {
                    seat,
                    hand,
                    fate,
                    net,
                });
            }
            player.chips = player.chips.saturating_add(staked).saturating_add(total);
            nets.push(total);
        }
        self.shoe.discard(self.table.dealer.cards());
        (self.table.phase, self.table.to_act) = (Phase::Over, Seats::EMPTY);
        self.table.outcome = Some(Outcome { net: nets });
        self.events.push(Event::Ended);
    }

    fn draw(&mut self) -> Flow<Card> {
        if self.shoe.refill() {
            self.table.unseen = self.shoe.left.plus(self.hole.and_then(Value::of));
            self.events.push(Event::Refilled);
        }
        self.shoe.draw().ok_or(OutOfCards)
    }

    fn deal(&mut self, seat: Seat, hand: usize) -> Flow {
        let card = self.draw()?;
        self.player(seat).wagers[hand].hand.push(card);
        self.show(card, Event::Dealt { seat, hand, card });
        Ok(())
    }

    fn dealer_draw(&mut self) -> Flow {
        let card = self.draw()?;
        self.table.dealer.push(card);
        self.show(card, Event::DealerDrew { card });
        Ok(())
    }

    /// Turns the hole card over, and says whether there was one.
    fn reveal(&mut self) -> bool {
        let Some(card) = self.hole.take() else {
            return false;
        };
        self.table.dealer.push(card);
        self.show(card, Event::Revealed { card });
        true
    }

    fn show(&mut self, card: Card, event: Event) {
        self.table.unseen.see(card);
        self.events.push(event);
    }

    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.table.players[seat.index()]
    }

    fn seats(&self, wanted: impl Fn(&Player) -> bool) -> Seats {
        let seats = (0..).map(Seat::new).zip(&self.table.players);
        seats
            .filter(|(_, player)| wanted(player))
            .map(|(seat, _)| seat)
            .collect()
    }
}
