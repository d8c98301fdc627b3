//! A move in a request: a string of cards, or an object that also says which reading it means.

use paizhuo_doudizhu::{Action, BombClass, Hand, Kind, MoveError, Play, PlayRules, Rank};
use serde_json::value::RawValue;

use super::question::Question;
use crate::error::{Error, InField, text};
use crate::fields::{Fields, missing, read};

const FIELDS: &[&str] = &["cards", "kind", "rank", "length", "size", "class", "as"];

/// As much of a reading as the caller cares to give.
#[derive(Default, PartialEq)]
struct Description {
    kind: Option<Kind>,
    rank: Option<Rank>,
    length: Option<u8>,
    size: Option<u8>,
    class: Option<BombClass>,
    stands_for: Option<Hand>,
}

impl Question<'_> {
    /// The `history` field.
    pub(super) fn history(&self) -> Result<Vec<Action>, Error> {
        let moves = self.fields.list("history")?.into_iter().enumerate();
        let actions = moves.map(|(index, json)| {
            let made = self.read_move(json);
            Ok(
                match made.map_err(|error| error.in_field(&format!("history[{index}]")))? {
                    (Hand::EMPTY, _) => Action::Pass,
                    (cards, named) => named.map_or(cards.into(), Action::Play),
                },
            )
        });
        actions.collect()
    }

    /// The `beat` field, under its default reading unless it names one.
    pub(super) fn beat(&self) -> Result<Option<Play>, Error> {
        let beat = self.fields.json("beat").map(|json| self.read_move(json));
        match beat.transpose().in_field("beat")? {
            None | Some((Hand::EMPTY, _)) => Ok(None),
            Some((cards, named)) => {
                let play = named.or_else(|| self.plays.classify(cards).first().copied());
                (play.map(Some).ok_or(MoveError::NotAPlay(cards))).in_field("beat")
            }
        }
    }

    /// The cards of a move, none for a pass, and their play if the request says which reading it means.
    fn read_move(&self, json: &RawValue) -> Result<(Hand, Option<Play>), Error> {
        if let Ok(text) = read::<String>(json) {
            return Ok((self.read_cards(&text)?, None));
        }
        let fields: Fields<'_> = read(json).map_err(|_| {
            Error::bad_request(text!(
                "a play is a string of cards, or an object with `cards`",
                "一手牌应为字符串，或带有 `cards` 的对象"
            ))
        })?;
        fields.allow_only("play", &[FIELDS])?;
        let cards = fields.optional::<String>("cards")?;
        let cards = self.read_cards(&cards.ok_or_else(|| missing("cards"))?);
        let (cards, description) = (cards.in_field("cards")?, self.describe(&fields)?);
        if description == Description::default() {
            return Ok((cards, None));
        }
        let mut plays = self.plays.classify(cards).into_iter();
        let play = plays.find(|&play| description.fits(play, self.plays));
        Ok((cards, Some(play.ok_or(MoveError::WrongReading(cards))?)))
    }

    fn describe(&self, fields: &Fields<'_>) -> Result<Description, Error> {
        let rank = (fields.optional::<String>("rank")?).map(|text| self.read_rank(&text));
        let stands_for = (fields.optional::<String>("as")?).map(|text| self.read_ranks(&text));
        Ok(Description {
            kind: fields.choice("kind", Kind::ALL, Kind::name)?,
            rank: rank.transpose().in_field("rank")?,
            length: fields.optional("length")?,
            size: fields.optional("size")?,
            class: fields.choice("class", BombClass::ALL, BombClass::name)?,
            stands_for: stands_for.transpose().in_field("as")?,
        })
    }
}

impl Description {
    fn fits(&self, play: Play, rules: PlayRules) -> bool {
        let reading = play.reading();
        // Readings that differ only in a kicker are one reading, so `as` may name other kickers.
        let has_body = |meant: Hand| {
            meant.len() == play.cards().len()
                && meant.only(reading.ranks()) == play.stands_for().only(reading.ranks())
                && (meant == play.stands_for()
                    || rules.without_wild().read(meant, reading).is_some())
        };
        self.kind.is_none_or(|kind| kind == play.kind())
            && self.rank.is_none_or(|rank| rank == play.rank())
            && self.length.is_none_or(|length| length == play.length())
            && (self.size).is_none_or(|size| Some(size) == reading.bomb_size())
            && (self.class).is_none_or(|class| Some(class) == reading.bomb_class())
            && self.stands_for.is_none_or(has_body)
    }
}
