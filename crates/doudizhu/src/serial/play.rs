//! Readings, plays and actions.

use core::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{Action, Bid, BombClass, Cards, Hand, Kind, Play, PlayRules, Rank, RankSet, Reading};

through!(Reading, ReadingForm);
through!(Play, PlayForm);
through!(Action, ActionForm);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Reading", deny_unknown_fields)]
struct ReadingForm {
    kind: Kind,
    rank: Rank,
    length: u8,
    #[serde(default)]
    size: Option<u8>,
    #[serde(default)]
    class: Option<BombClass>,
}

impl From<&Reading> for ReadingForm {
    fn from(reading: &Reading) -> Self {
        Self {
            kind: reading.kind(),
            rank: reading.rank(),
            length: reading.length(),
            size: reading.bomb_size(),
            class: reading.bomb_class(),
        }
    }
}

impl ReadingForm {
    fn check(self) -> Result<Reading, &'static str> {
        match (self.kind, self.length, self.size, self.class) {
            (kind, length, None, None) => Reading::new(kind, self.rank, length),
            (Kind::Bomb, 1, size, class) => Reading::bomb(
                self.rank,
                size.unwrap_or(Kind::Bomb.width()),
                class.unwrap_or(BombClass::Hard),
            ),
            _ => None,
        }
        .ok_or("no play has that reading")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Play", deny_unknown_fields)]
struct PlayForm {
    cards: Hand,
    reading: Reading,
    #[serde(default)]
    wilds: Option<WildsForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Wilds", deny_unknown_fields)]
struct WildsForm {
    rank: Rank,
    stand_for: Hand,
}

impl From<&Play> for PlayForm {
    fn from(play: &Play) -> Self {
        let wilds = play.wild().map(|rank| WildsForm {
            rank,
            stand_for: (play.stands_for()).minus(play.cards().except(RankSet::only(rank))),
        });
        Self {
            cards: play.cards(),
            reading: play.reading(),
            wilds,
        }
    }
}

impl PlayForm {
    fn check(self) -> Result<Play, &'static str> {
        match &self.wilds {
            None => self.natural(),
            Some(wilds) => self.with_wilds(wilds),
        }
        .ok_or("those cards can't be read that way")
    }

    /// The most lenient rules of each table allow whatever others do.
    fn natural(&self) -> Option<Play> {
        let two_decks = PlayRules::four_player()
            .with_both_jokers_as_kickers(true)
            .with_same_rank_pairs(true);
        ([PlayRules::casual(), two_decks].into_iter())
            .find_map(|rules| rules.read(self.cards, self.reading))
    }

    fn with_wilds(&self, wilds: &WildsForm) -> Option<Play> {
        let (rules, reading) = (PlayRules::casual(), self.reading);
        let usual = (rules.with_wild(wilds.rank).ok()?).read(self.cards, reading)?;
        let naturals = self.cards.except(RankSet::only(usual.wild()?));
        let meant = naturals.checked_add(wilds.stand_for)?;
        let fits = meant == usual.stands_for()
            || (wilds.stand_for.ranks() & RankSet::JOKERS).is_empty()
                && rules.read(meant, reading).is_some();
        fits.then(|| Play::with_wilds(naturals, wilds.rank, meant, reading))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Action", rename_all = "kebab-case", deny_unknown_fields)]
enum ActionForm {
    Bid(Bid),
    Double(bool),
    Pass,
    Play(Play),
    PlayRanks {
        ranks: Hand,
        #[serde(default)]
        reading: Option<Reading>,
    },
    PlayCards {
        cards: Cards,
        #[serde(default)]
        reading: Option<Reading>,
    },
}

impl From<&Action> for ActionForm {
    fn from(action: &Action) -> Self {
        match *action {
            Action::Bid(bid) => Self::Bid(bid),
            Action::Double(doubles) => Self::Double(doubles),
            Action::Pass => Self::Pass,
            Action::Play(play) => Self::Play(play),
            Action::PlayRanks(ranks, reading) => Self::PlayRanks { ranks, reading },
            Action::PlayCards(cards, reading) => Self::PlayCards { cards, reading },
        }
    }
}

impl ActionForm {
    fn check(self) -> Result<Action, Infallible> {
        Ok(match self {
            Self::Bid(bid) => Action::Bid(bid),
            Self::Double(doubles) => Action::Double(doubles),
            Self::Pass => Action::Pass,
            Self::Play(play) => Action::Play(play),
            Self::PlayRanks { ranks, reading } => Action::PlayRanks(ranks, reading),
            Self::PlayCards { cards, reading } => Action::PlayCards(cards, reading),
        })
    }
}
