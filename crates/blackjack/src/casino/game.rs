//! One round at the casino table.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, Deck, Seat, Seats, Seed, Viewer};

use super::shoe::Shoe;
use super::{Action, Event, Events, MAX_SEATS, MAX_STACK, Outcome, Phase, Player, Rules, View};
use crate::composition::check_stacked;
use crate::history::numbered;
use crate::{ActionError, Hand, SetupError};

/// One round at the casino table, from the bets to the payouts.
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub(super) table: View,
    pub(super) hole: Option<Card>,
    pub(super) shoe: Shoe,
    pub(super) events: Vec<Event>,
}

impl Game {
    /// A round from a freshly shuffled shoe, with a seat for each entry of `chips`.
    ///
    /// A seat that can't afford the minimum bet sits the round out.
    ///
    /// # Errors
    ///
    /// If the rules or the chips are impossible, or the shoe might not last a round.
    pub fn new(rules: Rules, chips: &[Chips], seed: Seed) -> Result<Game, SetupError> {
        rules.check_shoe(check_table(&rules, chips)?)?;
        Ok(Game::open(rules, chips, Shoe::seeded(seed), 0))
    }

    /// A round from a stacked deck: a card for each seat, the up card, a second for each seat, the hole card if the
    /// rules have one, and then the draws. If the deck runs out, the round is void.
    ///
    /// # Errors
    ///
    /// If the rules or the chips are impossible, or the deck has a joker, over 416 cards or too few for the deal.
    pub fn from_deck(rules: Rules, chips: &[Chips], deck: Deck) -> Result<Game, SetupError> {
        Ok(Game::open(
            rules,
            chips,
            stacked_shoe(&rules, chips, deck)?,
            0,
        ))
    }

    pub(super) fn open(rules: Rules, chips: &[Chips], mut shoe: Shoe, decision: u64) -> Game {
        let events = shoe
            .prepare(&rules)
            .then_some(Event::Shuffled)
            .into_iter()
            .collect();
        let table = View {
            viewer: Viewer::Spectator,
            rules,
            phase: Phase::Betting,
            to_act: able_to_bet(&rules, chips),
            players: chips
                .iter()
                .map(|&chips| Player {
                    chips,
                    insurance: Chips::ZERO,
                    wagers: Vec::new(),
                    side_wagers: Vec::new(),
                })
                .collect(),
            dealer: Hand::default(),
            unseen: shoe.left,
            decision,
            next_event: 0,
            outcome: None,
        };
        Game {
            table,
            hole: None,
            shoe,
            events,
        }
    }

    /// The table's rules.
    pub const fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// The part of the round.
    pub const fn phase(&self) -> Phase {
        self.table.phase
    }

    /// The seats that may act: several during the bets and the offers, then one at a time.
    pub const fn to_act(&self) -> Seats {
        self.table.to_act
    }

    /// What `seat` may do now. Of the bets it lists the smallest and the largest; all between are legal too.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        self.table.actions_of(seat)
    }

    /// What `seat` does if its time runs out: bet the minimum, decline, or stand.
    pub fn default_action(&self, seat: Seat) -> Option<Action> {
        self.view(seat).default_action()
    }

    /// Takes an action, and returns the events that it caused.
    ///
    /// # Errors
    ///
    /// If the action isn't legal. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.table.check(seat, action)?;
        let since = self.events.len();
        self.table.decision += 1;
        self.perform(seat, action);
        Ok(self.events(seat, since))
    }

    /// The round as `viewer` sees it.
    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        View {
            viewer: viewer.into(),
            next_event: self.events.len(),
            ..self.table.clone()
        }
    }

    /// The round's events from number `since` on. They are the same for every viewer.
    pub fn events(&self, _viewer: impl Into<Viewer>, since: usize) -> Events {
        numbered(&self.events, since)
    }

    /// Whether everything is settled.
    pub const fn is_over(&self) -> bool {
        self.table.outcome.is_some()
    }

    /// What the round did to the chips, once it has ended.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.table.outcome()
    }
}

pub(super) fn stacked_shoe(rules: &Rules, chips: &[Chips], deck: Deck) -> Result<Shoe, SetupError> {
    let playing = check_table(rules, chips)?;
    check_stacked(&deck, 2 * usize::from(playing) + 2)?;
    Ok(Shoe::stacked(deck))
}

fn able_to_bet(rules: &Rules, chips: &[Chips]) -> Seats {
    let able = (0..MAX_SEATS)
        .zip(chips)
        .filter(|&(_, &chips)| chips >= rules.min_bet());
    able.map(|(number, _)| Seat::new(number)).collect()
}

/// Checks the rules and the chips, and counts the seats that will play.
pub(super) fn check_table(rules: &Rules, chips: &[Chips]) -> Result<u8, SetupError> {
    rules.check()?;
    if !(1..=MAX_SEATS.into()).contains(&chips.len()) {
        return Err(SetupError::SeatCount(chips.len()));
    } else if chips
        .iter()
        .any(|chips| !(Chips::ZERO..=MAX_STACK).contains(chips))
    {
        return Err(SetupError::Chips);
    }
    match able_to_bet(rules, chips).len() {
        0 => Err(SetupError::NobodyCanBet),
        playing => Ok(playing as u8),
    }
}
