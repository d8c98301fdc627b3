//! The casino table through the traits that every game implements.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::host::{Choice, Never, Opening, Start};
use paizhuo_cards::internal::{Turn, forward_match, forward_round, public_debug};
use paizhuo_cards::{
    Card, Chips, GameMatch, GameRound, ParseActionError, Seat, Seats, Seed, Viewer,
};

use super::shoe::Shoe;
use super::{Action, Event, Events, Game, Match, Player, Preset, Record, Rules, View};
use crate::history::{Dealing, is_dealt_in_order};
use crate::{ActionError, RecordError, SetupError};

/// The seats of a table that is opened with no word of them.
const USUAL_CHIPS: &[Chips] = &[Chips::new(1000)];

public_debug!(Game, Match);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type TextError = ParseActionError;

    forward_round!();

    fn seats(&self) -> Seats {
        Seats::all(self.table.players.len() as u8)
    }

    fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        Game::legal_actions(self, seat)
    }

    fn bet_range(&self, seat: Seat) -> Option<RangeInclusive<Chips>> {
        self.view(seat).bet_range()
    }

    /// The seat loses all that it has staked, and the round goes on. One that has yet to bet sits it out.
    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        let player = self.table.in_round(seat)?;
        let is_open = player.wagers.iter().any(|wager| wager.fate.is_none());
        if !is_open && !self.to_act().contains(seat) {
            return Err(ActionError::NothingAtStake);
        }
        let since = self.events.len();
        self.give_up(seat);
        Ok(self.events(Viewer::Spectator, since))
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        if self.is_over() {
            return Err(ActionError::RoundOver);
        }
        let since = self.events.len();
        self.events.push(Event::Voided);
        self.call_off();
        Ok(self.events(Viewer::Spectator, since))
    }

    /// The house, which has no seat, balances them.
    fn net(&self) -> Option<Vec<Chips>> {
        self.outcome().map(|outcome| outcome.net.clone())
    }

    /// After a split, a seat's hands follow one another.
    fn hands(&self, _viewer: impl Into<Viewer>) -> Vec<Vec<Card>> {
        let cards = |player: &Player| {
            let hands = player.wagers.iter().map(|wager| wager.hand.cards());
            hands.flatten().copied().collect()
        };
        self.table.players.iter().map(cards).collect()
    }

    fn table_cards(&self, _viewer: impl Into<Viewer>) -> Vec<Card> {
        self.table.dealer.cards().to_vec()
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        dealing(event).and_then(Dealing::card).into_iter().collect()
    }
}

fn dealing(event: &Event) -> Option<Dealing> {
    match *event {
        Event::Dealt { card, .. } | Event::DealerDrew { card } => Some(Dealing::FaceUp(card)),
        Event::HoleDealt => Some(Dealing::Hole),
        Event::Revealed { card } => Some(Dealing::Turned(card)),
        _ => None,
    }
}

impl GameMatch for Match {
    const NAME: &'static str = "blackjack-casino";

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Record = Record;
    type Deal = Never;
    type Seating = Vec<Chips>;

    forward_match!(Preset);

    fn open(rules: Rules, opening: &Opening, seed: Seed) -> Result<Match, SetupError> {
        opening.check(&[Choice::Chips])?;
        Match::new(rules, opening.chips.as_deref().unwrap_or(USUAL_CHIPS), seed)
    }

    fn start_round_with(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        self.begin(start)
    }

    fn chips(&self) -> Vec<Chips> {
        Match::chips(self).to_vec()
    }

    fn set_chips(&mut self, chips: &[Chips]) -> Result<(), SetupError> {
        Match::reseat(self, chips)
    }

    fn reseat(&mut self, chips: Vec<Chips>) -> Result<(), SetupError> {
        Match::reseat(self, &chips)
    }

    fn take(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        self.take_turn(turn)
    }

    fn beginning_of(record: &Record) -> Result<Match, RecordError> {
        let mut table =
            Match::new(record.rules, &record.chips, record.seed).map_err(RecordError::Setup)?;
        table.record.tags.clone_from(&record.tags);
        Ok(table)
    }

    fn has_drawn_as(&self, record: &Record, is_complete: bool) -> bool {
        let rounds = self.record.rounds.iter().zip(&record.rounds).next_back();
        rounds.is_none_or(|(own, recorded)| {
            recorded.shuffles.starts_with(&own.shuffles)
                && (!is_complete || own.shuffles.len() == recorded.shuffles.len())
        })
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> bool {
        let mut shoe = Shoe::seeded(seed);
        rules.check().is_ok()
            && shoe.prepare(rules)
            && (shoe.orders.pop())
                .is_some_and(|deck| is_dealt_in_order(deck, events.iter().filter_map(dealing)))
    }
}
