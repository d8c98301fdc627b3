//! From a reply to the action that it means.

use std::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Action, Bid, BombClass, Hand, Kind, Play, Rank, View};
use serde::Deserialize;
use serde_json::Value;

/// How much of a reply an error quotes.
const QUOTED_CHARS: usize = 200;

/// Why a reply holds no action. The text comes from the other program, cut short but otherwise as it was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplyError {
    /// The program answered with an error, and this message.
    Refused(String),
    /// This line is no reply to the request.
    Unreadable(String),
}

impl ReplyError {
    /// A name for the error that never changes.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Refused(_) => "request-refused",
            Self::Unreadable(_) => "bad-reply",
        }
    }
}

impl Localize for ReplyError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (lead, text) = match self {
            Self::Refused(text) => (
                lang.pick("it refused the request: ", "它拒绝了请求："),
                text,
            ),
            Self::Unreadable(text) => (
                lang.pick(
                    "its reply doesn't answer the request: ",
                    "它的回复答非所问：",
                ),
                text,
            ),
        };
        write!(f, "{lead}{text}")
    }
}

impl fmt::Display for ReplyError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt_in(Lang::English, f)
    }
}

impl std::error::Error for ReplyError {}

/// The action that a reply to [`request`](super::request) means. The game is left to check that it is legal.
///
/// A reply that shows the hand and then plays is [`Action::Show`]: ask again for the play.
///
/// # Errors
///
/// If the reply is an error, or lacks the answer that the request asked for.
pub fn action(view: &View, reply: &[u8]) -> Result<Action, ReplyError> {
    let quote = |text: &str| text.trim().chars().take(QUOTED_CHARS).collect();
    let unreadable = || ReplyError::Unreadable(quote(&String::from_utf8_lossy(reply)));
    let fields: Value = serde_json::from_slice(reply).map_err(|_| unreadable())?;
    match &fields["error"] {
        Value::Null => read(view, &fields).ok_or_else(unreadable),
        error => Err(ReplyError::Refused(match error["message"].as_str() {
            Some(message) => quote(message),
            None => quote(&error.to_string()),
        })),
    }
}

fn read(view: &View, reply: &Value) -> Option<Action> {
    let (op, field) = super::op_and_answer(view);
    let answer = &reply[field];
    let offer = |bid| Some(Action::Bid(if answer.as_bool()? { bid } else { Bid::Pass }));
    match op {
        "bid" => Bid::from_points(answer.as_u64()?.try_into().ok()?).map(Action::Bid),
        "call" => offer(Bid::Call),
        "rob" => offer(Bid::Rob),
        "double" if reply["factor"] == 4 => Some(Action::SuperDouble),
        "double" => answer.as_bool().map(Action::Double),
        _ if reply["show"] == true => Some(Action::Show),
        _ if answer == "" => Some(Action::Pass),
        _ => {
            let cards: Hand = answer.as_str()?.parse().ok()?;
            let plays = view.plays().classify(cards);
            match Option::<Described>::deserialize(&reply["reading"]).ok()? {
                Some(described) if !plays.is_empty() => {
                    let fitting = plays.into_iter().find(|&play| described.fits(play));
                    fitting.map(Action::Play)
                }
                _ => Some(cards.into()),
            }
        }
    }
}

/// The fields of a reading that tell one set of cards' readings apart.
#[derive(Deserialize)]
struct Described {
    kind: Option<Kind>,
    rank: Option<Rank>,
    length: Option<u8>,
    class: Option<BombClass>,
}

impl Described {
    fn fits(&self, play: Play) -> bool {
        self.kind.is_none_or(|kind| kind == play.kind())
            && self.rank.is_none_or(|rank| rank == play.rank())
            && self.length.is_none_or(|length| length == play.length())
            && (self.class).is_none_or(|class| Some(class) == play.reading().bomb_class())
    }
}
