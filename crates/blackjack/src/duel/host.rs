//! The duel through the traits that every game implements.

use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, HostError, Never, Opening, Start};
use paizhuo_cards::internal::{Turn, forward_match, forward_round, public_debug};
use paizhuo_cards::{
    Card, Chips, GameMatch, GameRound, ParseActionError, Seat, Seats, Seed, UnknownName, Viewer,
};

use super::game::shuffled_deck;
use super::{Action, Event, Events, Game, Match, PLAYER, Reason, Record, Rules, View};
use crate::history::{Dealing, is_dealt_in_order};
use crate::{ActionError, RecordError, SetupError, Verdict};

const PRESET: &str = "standard";

public_debug!(Game, Match);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type TextError = ParseActionError;

    forward_round!();

    fn seats(&self) -> Seats {
        Seats::all(2)
    }

    fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        Game::legal_actions(self, seat)
    }

    /// The other side scores.
    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        let verdict = if seat == PLAYER {
            Verdict::Loss
        } else {
            Verdict::Win
        };
        self.end_early(seat, verdict, Reason::Forfeit)
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        self.end_early(PLAYER, Verdict::Tie, Reason::Void)
    }

    fn net(&self) -> Option<Vec<Chips>> {
        let gain = match self.outcome()?.verdict() {
            Verdict::Win => Chips::from(self.points),
            Verdict::Loss => -Chips::from(self.points),
            Verdict::Tie => Chips::ZERO,
        };
        Some([gain, -gain].into())
    }

    fn hands(&self, viewer: impl Into<Viewer>) -> Vec<Vec<Card>> {
        let view = self.view(viewer);
        ([view.player(), view.dealer()].map(|hand| hand.cards().to_vec())).into()
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        dealing(event).and_then(Dealing::card).into_iter().collect()
    }
}

fn dealing(event: &Event) -> Option<Dealing> {
    match *event {
        Event::Dealt { card, .. } | Event::Drew { card, .. } => Some(Dealing::FaceUp(card)),
        Event::HoleDealt => Some(Dealing::Hole),
        Event::Revealed { card } => Some(Dealing::Turned(card)),
        Event::Stood { .. } | Event::Ended { .. } => None,
    }
}

impl GameMatch for Match {
    const NAME: &'static str = "blackjack-duel";

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Record = Record;
    type Deal = Never;
    type Seating = Never;

    forward_match!();

    fn presets() -> Vec<&'static str> {
        [PRESET].into()
    }

    fn preset(name: &str) -> Result<Rules, UnknownName> {
        UnknownName::look_up(name, &[Rules::default()], |_| PRESET)
    }

    fn open(rules: Rules, opening: &Opening, seed: Seed) -> Result<Match, SetupError> {
        opening.check(&[])?;
        Match::new(rules, seed)
    }

    fn start_round_with(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        self.begin(start)
    }

    /// Each side's lead in points.
    fn chips(&self) -> Vec<Chips> {
        let tally = self.tally();
        let lead = Chips::saturating_from(tally.player() as i64 - tally.dealer() as i64);
        [lead, -lead].into()
    }

    fn set_chips(&mut self, _chips: &[Chips]) -> Result<(), SetupError> {
        Err(HostError::Unused(Choice::Chips).into())
    }

    fn reseat(&mut self, seating: Never) -> Result<(), SetupError> {
        match seating {}
    }

    fn take(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        self.take_turn(turn)
    }

    fn beginning_of(record: &Record) -> Result<Match, RecordError> {
        let mut duel = match record.seed {
            Some(seed) => Match::new(record.rules, seed),
            None => Match::from_deck(record.rules, record.deck.clone()),
        }
        .map_err(RecordError::Setup)?;
        if duel.record.deck != record.deck {
            return Err(RecordError::Chance { round: 1 });
        }
        duel.record.tags.clone_from(&record.tags);
        Ok(duel)
    }

    fn reseat_before(_record: &Record, _round: usize) -> Option<&Never> {
        None
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> bool {
        shuffled_deck(rules, seed)
            .is_ok_and(|deck| is_dealt_in_order(deck, events.iter().filter_map(dealing)))
    }
}
