//! Which bot fills the seats, and which gives the hints.

use paizhuo_cards::{Lang, Localize, Seat, Seed};
use paizhuo_doudizhu::{Action, Match, View};
use paizhuo_doudizhu_ai::{Bot, BotKind, Heuristic, UnknownBot};
use serde::{Deserialize, Serialize};

/// Where the person sits.
pub(crate) const PERSON: Seat = Seat::new(0);

const DEFAULT_BOT: BotKind = BotKind::Heuristic;

/// The match's seed has a child for each deal, and none comes near this number.
const BOTS_SEED: u64 = u64::MAX;

/// What the person is advised to do, and why.
pub(crate) fn hint(view: &View, lang: Lang) -> Option<(Action, String)> {
    let hint = Heuristic.hint(view)?;
    Some((hint.action(), hint.tactic().in_lang(lang).to_string()))
}

/// The bot in every seat but the person's. It is saved beside the record.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(crate) struct Players(BotKind);

impl Players {
    pub(crate) fn new(kind: BotKind) -> Self {
        Self(kind)
    }

    pub(crate) fn bot(self) -> Box<dyn Bot + Send + Sync> {
        self.0.bot()
    }

    /// The bots' seed for the present deal, so that a resumed match goes on as the unbroken one would.
    pub(crate) fn seed(series: &Match) -> Seed {
        series
            .seed()
            .derive(BOTS_SEED)
            .derive(series.deals() as u64)
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(DEFAULT_BOT)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    bot: String,
}

impl From<Players> for Saved {
    fn from(players: Players) -> Self {
        let bot = players.0.name().to_owned();
        Self { bot }
    }
}

impl TryFrom<Saved> for Players {
    type Error = UnknownBot;

    fn try_from(saved: Saved) -> Result<Self, UnknownBot> {
        saved.bot.parse().map(Self)
    }
}
