//! What the room needs of a game beyond the shared traits: its bots, its hints, and how a view of it is laid out.

mod banked;
mod casino;
mod doudizhu;
mod duel;
mod odds;
mod ten_half;

use std::io;
use std::path::Path;
use std::sync::Arc;

use paizhuo_cards::host::Update;
use paizhuo_cards::{Card, Seat, Seed, SerdeMatch};
use serde::Serialize;

use crate::lobby::Lease;
use crate::protocol::NewRoom;
use crate::refusal::Refusal;
use crate::room;
use crate::scene::{Choice, Scene, Slip};
use crate::secret::Key;
use crate::text::Text;

/// Every game, in the menu's order.
pub(crate) static GAMES: [Game; 4] = [
    Game::of::<paizhuo_doudizhu::Match>(),
    Game::of::<paizhuo_ten_half::Match>(),
    Game::of::<paizhuo_blackjack::casino::Match>(),
    Game::of::<paizhuo_blackjack::duel::Match>(),
];

pub(crate) trait Hosted: SerdeMatch {
    fn title() -> Text;

    /// The presets, the default first.
    fn offers() -> Vec<Offer<Self::Rules>>;

    /// The bots, the weakest first.
    fn levels() -> Vec<Level<Self::View, Self::Action>>;

    /// A match with this room's seats and chips.
    fn open_table(rules: Self::Rules, seed: Seed) -> Result<Self, Self::SetupError>;

    /// How many seats a person or a bot can take.
    fn seat_count(&self) -> usize {
        self.chips().len()
    }

    /// Whether the next round should be a new match's.
    fn is_finished(&self) -> bool {
        self.is_over()
    }

    /// What showing a hand before the deal multiplies by, if the rules allow it.
    fn open_factor(&self) -> Option<u8> {
        None
    }

    fn scene(update: &Update<Self>) -> Scene;

    /// What the viewer means by playing these cards.
    fn pick(_view: &Self::View, _cards: &[Card]) -> Result<Picked<Self::Action>, Refusal> {
        Err(Refusal::unreadable("no cards are picked in this game"))
    }

    /// In the order of the hint button, each with its reason.
    fn hints(view: &Self::View) -> Vec<Choice>;

    /// The costliest of a seat's moves in the last round, which is over.
    fn review(&self, seat: Seat) -> Vec<Slip>;
}

pub(crate) enum Picked<Action> {
    Action(Action),
    Readings(Vec<Choice>),
}

#[derive(Clone, Serialize)]
pub(crate) struct Offer<Rules> {
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    pub(crate) about: Text,
    #[serde(skip)]
    pub(crate) rules: Rules,
}

type Bot<View, Action> = Arc<dyn Fn(&View, Seed) -> Option<Action> + Send + Sync>;

#[derive(Clone, Serialize)]
pub(crate) struct Level<View, Action> {
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    #[serde(skip)]
    pub(crate) bot: Bot<View, Action>,
}

impl<View, Action> Level<View, Action> {
    fn new(
        name: &'static str,
        title: Text,
        bot: impl Fn(&View, Seed) -> Option<Action> + Send + Sync + 'static,
    ) -> Self {
        let bot = Arc::new(bot);
        Level { name, title, bot }
    }
}

/// A [`Hosted`] game without its type, for a choice by name.
pub(crate) struct Game {
    pub(crate) name: &'static str,
    pub(crate) menu: fn() -> serde_json::Value,
    pub(crate) create: fn(&NewRoom, &Path) -> Result<Key, Refusal>,
    pub(crate) run: fn(&Lease) -> io::Result<()>,
}

impl Game {
    const fn of<M: Hosted>() -> Game {
        Game {
            name: M::NAME,
            menu: || serde_json::json!({ "name": M::NAME, "title": M::title(), "presets": M::offers(), "levels": M::levels() }),
            create: room::create::<M>,
            run: room::run::<M>,
        }
    }
}
