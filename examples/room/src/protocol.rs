//! The JSON on a socket. `page/protocol.js` has the same types.

use axum::extract::ws::Utf8Bytes;
use paizhuo_cards::{Card, Chips, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::refusal::Refusal;
use crate::scene::{Choice, Scene, Slip};
use crate::secret::Key;
use crate::text::Text;

/// Each request gets one [`Answer`] with its `id`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub(crate) id: u32,
    pub(crate) ask: Ask,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Ask {
    Ping,
    Open(NewRoom),
    /// Without a seat's token, as a watcher.
    Enter {
        room: String,
        token: Option<String>,
    },
    Sit {
        seat: Seat,
        name: String,
    },
    Stand,
    /// For the next round.
    Ready,
    /// The same, and to play it with an open hand (明牌).
    ReadyOpen,
    /// Hands the seat to a bot (托管), or takes it back.
    Away(bool),
    /// An action, in the game's own JSON.
    Act(Value),
    /// Plays picked cards, or lists their readings if they have several.
    Play(Vec<Card>),
    Hints,
    Review,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRoom {
    pub(crate) game: String,
    pub(crate) preset: String,
    pub(crate) level: String,
    /// Of whoever opens it, and takes the first seat.
    pub(crate) name: String,
    /// Whether to start at once.
    pub(crate) deal: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answer {
    Refused(Refusal),
    /// Whatever it changed is in the journal, and has been sent in a [`State`].
    Done(()),
    Seated {
        room: Key,
        token: Key,
    },
    Choices(Vec<Choice>),
    Slips(Vec<Slip>),
}

impl Answer {
    pub(crate) const DONE: Answer = Answer::Done(());

    pub(crate) fn refusing(why: impl Into<Refusal>) -> Answer {
        Answer::Refused(why.into())
    }

    /// `id` is `None` for a message that had none to be read.
    pub(crate) fn to(self, id: Option<u32>) -> Utf8Bytes {
        #[derive(Serialize)]
        struct Message {
            id: Option<u32>,
            #[serde(flatten)]
            answer: Answer,
        }
        json(&Message { id, answer: self }).into()
    }
}

/// All that one viewer is shown. It is sent whole after every change, so a client that missed some needs only the last.
#[derive(Serialize)]
pub(crate) struct State<'a> {
    pub(crate) game: &'static str,
    pub(crate) title: Text,
    pub(crate) preset: &'a Text,
    pub(crate) about: &'a Text,
    pub(crate) level: &'a Text,
    pub(crate) stage: Stage,
    /// With `event`, the place in the match that this shows.
    pub(crate) round: usize,
    pub(crate) event: usize,
    pub(crate) you: Option<Seat>,
    pub(crate) seats: Vec<SeatState<'a>>,
    pub(crate) watchers: usize,
    /// The whole time for a decision.
    pub(crate) clock_ms: u128,
    /// What starting with an open hand multiplies by, where the rules allow it.
    pub(crate) open_factor: Option<u8>,
    pub(crate) scene: Option<Scene>,
}

impl State<'_> {
    pub(crate) fn message(&self) -> Utf8Bytes {
        format!(r#"{{"state":{}}}"#, json(self)).into()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    /// Before the first deal.
    Waiting,
    Playing,
    Between,
    /// The next deal opens a new match.
    Finished,
}

#[derive(Serialize)]
pub(crate) struct SeatState<'a> {
    /// `None` for a bot.
    pub(crate) name: Option<&'a str>,
    pub(crate) presence: Presence,
    pub(crate) ready: bool,
    pub(crate) chips: Chips,
    pub(crate) net: Option<Chips>,
    pub(crate) to_act: bool,
    /// The time that a person has left.
    pub(crate) clock_ms: Option<u128>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Presence {
    Here,
    Offline,
    /// A bot plays for them.
    Away,
    /// They sat down after the deal.
    Joining,
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("nothing here has keys that aren't text")
}
