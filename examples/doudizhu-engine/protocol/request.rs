//! The fields of a request, and how they become the library's types.

use std::str::FromStr;

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{
    BombClass, Hand, Kind, MoveError, Notation, ParseError, Play, PlayRules, Preset, Rank,
};
use paizhuo_doudizhu_ai::BotKind;
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::Error;

/// Every op's fields together. An op ignores those of the others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    pub(super) op: String,
    rules: Option<String>,
    wild: Option<String>,
    without: Option<Vec<String>>,
    consecutive_pairs: Option<bool>,
    pub(super) cards: Option<String>,
    pub(super) hand: Option<String>,
    pub(super) hands: Option<Vec<String>>,
    pub(super) kitty: Option<String>,
    pub(super) beat: Option<Value>,
    pub(super) history: Option<Vec<Value>>,
    pub(super) depth: Option<u32>,
    pub(super) budget: Option<u64>,
    pub(super) seat: Option<u8>,
    pub(super) auction: Option<String>,
    pub(super) bids: Option<Vec<u8>>,
    pub(super) doubled: Option<Vec<u8>>,
    bot: Option<String>,
    seed: Option<Value>,
}

/// Cards, with as many fields of their reading as the caller cares to give.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DescribedPlay {
    cards: String,
    kind: Option<String>,
    rank: Option<String>,
    length: Option<u8>,
    size: Option<u8>,
    class: Option<String>,
    #[serde(rename = "as")]
    stands_for: Option<String>,
}

impl Request {
    /// Which cards are plays, with the wild rank.
    pub(super) fn plays(&self) -> Result<PlayRules, Error> {
        let name = self.rules.as_deref().unwrap_or(Preset::default().name());
        let mut plays = named("rules", name, Preset::ALL, Preset::name)?
            .rules()
            .plays();
        for kind in self.without.iter().flatten() {
            plays = plays.without_kind(named("without", kind, Kind::ALL, Kind::name)?);
        }
        plays = plays.with_consecutive_pairs(self.consecutive_pairs.unwrap_or_default());
        match &self.wild {
            Some(wild) => Ok(plays.with_wild(parse("wild", wild)?)?),
            None => Ok(plays),
        }
    }

    /// The `hands` field.
    pub(super) fn open_hands(&self, rules: PlayRules) -> Result<Vec<Hand>, Error> {
        let hands = required("hands", &self.hands)?.iter();
        hands.map(|hand| read_cards("hands", hand, rules)).collect()
    }

    pub(super) fn bot(&self) -> Result<BotKind, Error> {
        let name = self.bot.as_deref().unwrap_or(BotKind::Heuristic.name());
        named("bot", name, BotKind::ALL, BotKind::name)
    }

    pub(super) fn seed(&self) -> Result<Seed, Error> {
        let text = match &self.seed {
            None => return Ok(Seed::from_u64(0)),
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
        };
        (text.parse::<Seed>()).map_err(|error| Error::new(error.code(), error))
    }
}

pub(super) fn required<'a, T>(field: &str, value: &'a Option<T>) -> Result<&'a T, Error> {
    (value.as_ref()).ok_or_else(|| Error::bad_request(format_args!("missing field `{field}`")))
}

/// The item of `all` that has this name.
pub(super) fn named<T: Copy>(
    field: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Error> {
    let all = all.iter().copied();
    all.clone()
        .find(|&item| name_of(item) == name)
        .ok_or_else(|| {
            let known = all.map(name_of).collect::<Vec<_>>().join(", ");
            Error::new(
                "unknown-name",
                format_args!("{field} must be one of {known}, not {name:?}"),
            )
        })
}

/// Cards that the table's decks can supply.
pub(super) fn read_cards(field: &str, text: &str, rules: PlayRules) -> Result<Hand, Error> {
    (Notation::Standard.read(text, rules.table()))
        .map_err(|error| Error::from(error).in_field(field))
}

/// A rank, or ranks that no deck limits.
fn parse<T: FromStr<Err = ParseError>>(field: &str, text: &str) -> Result<T, Error> {
    text.parse()
        .map_err(|error| Error::from(error).in_field(field))
}

/// The cards of a move, none for a pass, and their play if the request says which reading it means.
pub(super) fn read_move(
    field: &str,
    value: &Value,
    rules: PlayRules,
) -> Result<(Hand, Option<Play>), Error> {
    let described = match value {
        Value::String(text) => return Ok((read_cards(field, text, rules)?, None)),
        Value::Object(_) => DescribedPlay::deserialize(value).map_err(Error::bad_request),
        _ => Err(Error::bad_request(
            "a play is a string of cards, or an object with `cards`",
        )),
    };
    let read = described.and_then(|described| described.read(rules));
    read.map_err(|error| error.in_field(field))
}

impl DescribedPlay {
    fn read(&self, rules: PlayRules) -> Result<(Hand, Option<Play>), Error> {
        let cards = read_cards("cards", &self.cards, rules)?;
        let kind = (self.kind.as_ref())
            .map(|name| named("kind", name, Kind::ALL, Kind::name))
            .transpose()?;
        let class = (self.class.as_ref())
            .map(|name| named("class", name, BombClass::ALL, BombClass::name))
            .transpose()?;
        let rank = self
            .rank
            .as_ref()
            .map(|text| parse::<Rank>("rank", text))
            .transpose()?;
        let meant = self
            .stands_for
            .as_ref()
            .map(|text| parse::<Hand>("as", text))
            .transpose()?;
        if (kind, class, rank, meant, self.length, self.size)
            == (None, None, None, None, None, None)
        {
            return Ok((cards, None));
        }
        let fits = |play: &Play| {
            let reading = play.reading();
            // Readings that differ only in a kicker are one reading, so `as` may name other kickers.
            let has_body = |meant: Hand| {
                meant.len() == cards.len()
                    && meant.only(reading.ranks()) == play.stands_for().only(reading.ranks())
                    && (meant == play.stands_for()
                        || rules.without_wild().read(meant, reading).is_some())
            };
            kind.is_none_or(|kind| kind == play.kind())
                && rank.is_none_or(|rank| rank == play.rank())
                && self.length.is_none_or(|length| length == play.length())
                && self
                    .size
                    .is_none_or(|size| Some(size) == reading.bomb_size())
                && class.is_none_or(|class| Some(class) == reading.bomb_class())
                && meant.is_none_or(has_body)
        };
        let play = rules.classify(cards).into_iter().find(fits);
        Ok((cards, Some(play.ok_or(MoveError::WrongReading(cards))?)))
    }
}

/// A play's reading, in the fields that [`read_move`] takes.
pub(super) fn write_reading(play: Play, rules: PlayRules) -> Value {
    let mut fields = json!({
        "kind": play.kind().name(),
        "rank": play.rank().to_string(),
        "length": play.length(),
    });
    if let Some(size) = play.reading().bomb_size() {
        fields["size"] = size.into();
    }
    if rules.wild().is_some() {
        fields["as"] = play.stands_for().to_string().into();
        if let Some(class) = play.reading().bomb_class() {
            fields["class"] = class.name().into();
        }
    }
    fields
}
