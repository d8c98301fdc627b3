//! Rounds from one shoe, with the chips carried over.

use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Ledger, Never, Standing, Start};
use paizhuo_cards::{Chips, Deck, GameRound, MatchRules, Seed, declare_match, forward};

use super::game::{check_table, stacked_shoe};
use super::host::dealing;
use super::shoe::Shoe;
use super::{Action, Event, Game, Preset, Rules, View};
use crate::composition::check_size;
use crate::history::is_dealt_in_order;
use crate::{ActionError, SetupError};

declare_match! {
    /// A run of rounds at one table. The shoe is reshuffled between rounds once the cut card has come out.
    ///
    /// Chips that are at stake in an unfinished round still count as their seat's. It is over when nobody can afford a bet,
    /// or a seat has won its way past [`MAX_STACK`](super::MAX_STACK).
    pub struct Match;
}

/// A saved [`Match`]. It shows every card, so it is not for clients.
pub type Record = paizhuo_cards::host::Record<Match>;

/// What one step of a [replay](Record::replay) did.
pub type Step = paizhuo_cards::Step<Action>;

/// What goes from one round to the next.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Carry {
    /// `None` until a round has used it.
    shoe: Option<Shoe>,
    decision: u64,
}

impl Match {
    /// A table with a seat for each entry of `chips`.
    ///
    /// # Errors
    ///
    /// If the rules or the chips are impossible, or the shoe has over 416 cards or might not last a round.
    pub fn new(rules: Rules, chips: &[Chips], seed: Seed) -> Result<Match, SetupError> {
        Ledger::new(rules, chips.to_vec(), seed).map(Match)
    }
}

impl MatchRules for Match {
    const NAME: &'static str = "blackjack-casino";
    const CHOICES: &'static [Choice] = &[Choice::Chips, Choice::Deck];

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Seating = Vec<Chips>;
    type Carry = Carry;
    type Deal = Never;
    /// The order that each shuffle gave.
    type Cards = Vec<Deck>;

    forward!(presets of Preset);

    fn seating(_: &Rules) -> Vec<Chips> {
        [Chips::new(1000)].into()
    }

    fn check(Standing { rules, seating, .. }: &Standing<Match>) -> Result<(), SetupError> {
        rules.check_shoe(check_table(rules, seating)?)
    }

    fn check_new(standing: &Standing<Match>) -> Result<(), SetupError> {
        // A record keeps the order of every shuffle, so it grows with the shoe.
        match standing.round {
            0 => check_size(standing.rules.composition().cards() as usize),
            // A saved match with a larger one may still change its seats.
            _ => Ok(()),
        }
    }

    fn ending(standing: &Standing<Match>) -> Option<SetupError> {
        Match::check(standing).err()
    }

    fn deal(standing: &Standing<Match>, start: &Start<Never>) -> Result<Game, SetupError> {
        let Standing {
            rules,
            seating,
            carry,
            ..
        } = standing;
        let shoe = match (&start.deck, start.mixed_seed()) {
            (Some(deck), _) => stacked_shoe(rules, seating, deck.clone())?,
            (_, Some(seed)) => Shoe::seeded(seed),
            _ => (carry.shoe.clone()).unwrap_or_else(|| Shoe::seeded(standing.seed)),
        };
        Ok(Game::open(*rules, seating, shoe, carry.decision))
    }

    fn settle(standing: &mut Standing<Match>, game: &Game, start: &Start<Never>) -> Vec<Chips> {
        standing.carry = Carry {
            shoe: match start.has_cards() {
                true => standing.carry.shoe.take().map(Shoe::spent),
                false => Some(game.shoe.clone()),
            },
            decision: game.table.decision,
        };
        standing.seating = game.table.players.iter().map(|it| it.chips).collect();
        game.net().unwrap_or_default()
    }

    fn cards(game: &Game) -> Option<Vec<Deck>> {
        Some(game.shoe.orders.clone())
    }

    fn cards_agree(so_far: &Vec<Deck>, recorded: &Vec<Deck>) -> bool {
        recorded.starts_with(so_far)
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> Option<bool> {
        let mut shoe = Shoe::seeded(seed);
        let deck = (rules.check().is_ok() && shoe.prepare(rules)).then(|| shoe.orders.pop());
        let dealings = events.iter().filter_map(dealing);
        Some((deck.flatten()).is_some_and(|deck| is_dealt_in_order(deck, dealings)))
    }
}
