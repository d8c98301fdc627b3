//! Dou Dizhu through the traits that every game implements.

use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Opening, Start};
use paizhuo_cards::internal::{Turn, forward_match, forward_round, public_debug};
use paizhuo_cards::{Card, Chips, GameMatch, GameRound, Seat, Seats, Seed, Viewer};

use crate::coins::Coins;
use crate::{
    Action, ActionError, Cards, Deal, Event, Events, Game, Match, ParseError, Preset, Record,
    RecordError, Rules, SetupError, View,
};

public_debug!(Game, Match);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type TextError = ParseError;

    forward_round!();

    fn seats(&self) -> Seats {
        Seats::all(self.deal().hands().len() as u8)
    }

    fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        Game::legal_actions(self, seat)
    }

    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        Game::forfeit(self, seat)
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        Game::void(self)
    }

    /// In points. A match that has coins gives those.
    fn net(&self) -> Option<Vec<Chips>> {
        let outcome = self.outcome()?;
        let points = |seat| Chips::saturating_from(outcome.points(seat));
        Some(self.seats().iter().map(points).collect())
    }

    fn hands(&self, viewer: impl Into<Viewer>) -> Vec<Vec<Card>> {
        let viewer = viewer.into();
        let hand = |seat| list(self.cards_seen_by(viewer, seat));
        self.seats().iter().map(hand).collect()
    }

    fn table_cards(&self, viewer: impl Into<Viewer>) -> Vec<Card> {
        list(self.view(viewer).kitty_cards())
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        match *event {
            Event::Dealt { cards, .. } | Event::Kitty { cards, .. } => list(cards),
            Event::Played { cards, .. } | Event::Shown { cards, .. } => list(cards),
            _ => Vec::new(),
        }
    }
}

fn list(cards: impl Into<Option<Cards>>) -> Vec<Card> {
    cards.into().unwrap_or(Cards::EMPTY).iter().collect()
}

impl GameMatch for Match {
    const NAME: &'static str = "doudizhu";

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Record = Record;
    type Deal = Deal;
    type Seating = Vec<Chips>;

    forward_match!(Preset);

    /// With chips, the match settles in coins, and is over once a seat has none.
    fn open(rules: Rules, opening: &Opening, seed: Seed) -> Result<Match, SetupError> {
        opening
            .check(&[Choice::Chips, Choice::Stake, Choice::Limit])
            .map_err(SetupError::Host)?;
        let mut table = Match::new(rules, seed)?;
        if let Some(chips) = &opening.chips {
            table.record.format.hold(false);
            table.record.coins = Some(Coins {
                stake: opening.stake.unwrap_or(Chips::new(1)),
                limit: opening.limit,
            });
            Match::reseat(&mut table, chips)?;
        }
        Ok(table)
    }

    fn start_round_with(&mut self, start: Start<Deal>) -> Result<&Game, SetupError> {
        let game = self.next_game(&start)?;
        Ok(self.begin(game, start))
    }

    fn net(&self) -> Option<Vec<Chips>> {
        self.net.clone()
    }

    fn chips(&self) -> Vec<Chips> {
        self.scores().to_vec()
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
        let mut opening = Opening::new();
        if let Some(coins) = record.coins {
            opening = opening.with_chips(&*record.scores).with_stake(coins.stake);
            opening.limit = coins.limit;
        }
        let mut table =
            Match::open(record.rules, &opening, record.seed).map_err(RecordError::Setup)?;
        Match::reseat(&mut table, &record.scores).map_err(RecordError::Setup)?;
        table.record.tags.clone_from(&record.tags);
        Ok(table)
    }

    fn start_recorded(&mut self, record: &Record, start: Start<Deal>) -> Result<(), RecordError> {
        let round = self.deals() + 1;
        let game = (self.next_game(&start)).map_err(|error| RecordError::Round { round, error })?;
        if record
            .rounds
            .get(self.deals())
            .is_none_or(|recorded| recorded.deal != *game.deal())
        {
            return Err(RecordError::Chance { round });
        }
        self.begin(game, start);
        Ok(())
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> bool {
        let deal = Deal::shuffled(rules, seed);
        let mut held = deal.hands().to_vec();
        let mut wilds = deal.wild().into_iter().chain(deal.second_wild());
        events.iter().all(|event| {
            let (Event::Dealt { seat, .. }
            | Event::Kitty { seat, .. }
            | Event::Shown { seat, .. }
            | Event::Played { seat, .. }) = *event
            else {
                return !matches!(*event, Event::Wild { rank } if wilds.next() != Some(rank));
            };
            let Some(hand) = held.get_mut(seat.index()) else {
                return false;
            };
            match *event {
                Event::Kitty { cards, .. } => {
                    let with_kitty = Cards::new(hand.iter().chain(deal.kitty().iter()));
                    with_kitty.map(|all| *hand = all).is_some()
                        && cards.is_none_or(|cards| cards == deal.kitty())
                }
                Event::Played { cards, .. } => {
                    core::mem::replace(hand, hand.saturating_sub(cards)).contains(cards)
                }
                Event::Dealt {
                    cards: Some(cards), ..
                }
                | Event::Shown { cards, .. } => cards == *hand,
                _ => true,
            }
        })
    }
}
