//! A request with its rules and its notation, which every field of cards depends on.

use std::collections::HashSet;

use paizhuo_doudizhu::{
    Hand, Kind, Notation, Play, PlayRules, Preset, Rank, Rules, Table, ViewBuilder,
};
use serde_json::{Value, json};

use crate::error::{Error, InField, text};
use crate::fields::{Fields, missing, named};

pub(super) struct Question<'a> {
    pub(super) fields: &'a Fields<'a>,
    /// Which cards are plays, with the wild rank.
    pub(super) plays: PlayRules,
    notation: Notation,
}

impl<'a> Question<'a> {
    pub(super) fn new(fields: &'a Fields<'a>) -> Result<Self, Error> {
        let preset = fields.choice("rules", Preset::ALL, Preset::name)?;
        let mut plays = preset.unwrap_or_default().rules().plays();
        for kind in fields.list::<String>("without")? {
            plays = plays.without_kind(named(&kind, Kind::ALL, Kind::name).in_field("without")?);
        }
        if let Some(in_a_row) = fields.optional("consecutive_pairs")? {
            plays = plays.with_consecutive_pairs(in_a_row);
        }
        let notation = fields.choice("notation", Notation::ALL, Notation::name)?;
        let mut question = Self {
            fields,
            plays,
            notation: notation.unwrap_or_default(),
        };
        if let Some(wild) = fields.optional::<String>("wild")? {
            let wild = question.read_rank(&wild).in_field("wild")?;
            question.plays = plays.with_wild(wild).in_field("wild")?;
        }
        Ok(question)
    }

    /// What the seat that decides knows, from `hand` and `seat`.
    pub(super) fn known(&self, options: impl Fn(Rules) -> Rules) -> Result<ViewBuilder, Error> {
        let rules = options(Rules::new(self.plays.without_wild()));
        let mut known = ViewBuilder::new(rules, self.hand()?);
        if let Some(seat) = self.fields.optional("seat")? {
            known = known.with_seat(seat);
        }
        if let Some(wild) = self.plays.wild() {
            known = known.with_wild(wild);
        }
        Ok(known)
    }

    pub(super) fn hand(&self) -> Result<Hand, Error> {
        self.cards("hand")?.ok_or_else(|| missing("hand"))
    }

    pub(super) fn cards(&self, field: &str) -> Result<Option<Hand>, Error> {
        let text = self.fields.optional::<String>(field)?;
        let cards = text.map(|text| self.read_cards(&text));
        cards.transpose().in_field(field)
    }

    /// Cards that the table's decks can supply.
    pub(super) fn read_cards(&self, text: &str) -> Result<Hand, Error> {
        Ok(self.notation.read(text, self.plays.table())?)
    }

    /// Ranks that wilds stand for, which one deck needn't supply.
    pub(super) fn read_ranks(&self, text: &str) -> Result<Hand, Error> {
        Ok(match self.notation {
            Notation::Standard => text.parse()?,
            other => other.read(text, Table::FourPlayer)?,
        })
    }

    pub(super) fn read_rank(&self, text: &str) -> Result<Rank, Error> {
        Ok(match self.notation {
            Notation::Standard => text.parse()?,
            _ => self.read_ranks(text)?.to_string().parse()?,
        })
    }

    /// With wilds, the plays of a pile that no seat could hold run into the millions.
    pub(super) fn check_cost(&self, hand: Hand) -> Result<Hand, Error> {
        let (held, most) = (hand.len(), self.plays.table().landlord_hand_size());
        if self.plays.wild().is_some() && held > most {
            let message = text!(
                "with wild cards a hand may have {most} cards at most, not {held}",
                "有癞子时，一手牌最多 {most} 张，而不是 {held} 张"
            );
            return Err(Error::new("hand-size", message));
        }
        Ok(hand)
    }

    pub(super) fn write(&self, cards: Hand) -> String {
        self.notation.write(cards).to_string()
    }

    /// Each set of cards once, however many readings it has.
    pub(super) fn write_each_once(&self, moves: impl IntoIterator<Item = Hand>) -> Vec<String> {
        let mut listed = HashSet::new();
        let new = moves.into_iter().filter(|&cards| listed.insert(cards));
        new.map(|cards| self.write(cards)).collect()
    }

    /// A play's reading, in the fields that a described play takes.
    pub(super) fn write_reading(&self, play: Play) -> Value {
        let mut fields = json!({
            "kind": play.kind().name(),
            "rank": self.write(Hand::of(play.rank(), 1)),
            "length": play.length(),
        });
        if let Some(size) = play.reading().bomb_size() {
            fields["size"] = size.into();
        }
        if self.plays.wild().is_some() {
            fields["as"] = self.write(play.stands_for()).into();
            if let Some(class) = play.reading().bomb_class() {
                fields["class"] = class.name().into();
            }
        }
        fields
    }
}
