//! Special hands, and what they pay.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use crate::seating::is_name;
use crate::{Points, Score, SetupError};

pub(crate) const MAX_ROWS: usize = 32;
pub(crate) const MAX_MULTIPLIER: u16 = 1000;

/// The points that a special hand needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Total {
    /// Exactly 10.5.
    TenHalf,
    /// Under 10.5.
    Under,
    /// Anything but a bust.
    Live,
}

/// One row of a [`PayTable`]: a special hand's name, its condition and its multiplier. [`Localize`] gives the name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Special {
    english: Cow<'static, str>,
    chinese: Cow<'static, str>,
    cards: Option<u8>,
    total: Total,
    faces: u8,
    pays: u16,
}

impl Special {
    /// A row that pays `pays` times the stake on any live hand, until the `with_…` methods narrow it.
    pub fn new(
        english: impl Into<Cow<'static, str>>,
        chinese: impl Into<Cow<'static, str>>,
        pays: u16,
    ) -> Special {
        Special {
            english: english.into(),
            chinese: chinese.into(),
            cards: None,
            total: Total::Live,
            faces: 0,
            pays,
        }
    }

    /// Asks for exactly this many cards.
    #[must_use]
    pub fn with_cards(self, cards: u8) -> Special {
        Special {
            cards: Some(cards),
            ..self
        }
    }

    /// Asks for this total.
    #[must_use]
    pub fn with_total(self, total: Total) -> Special {
        Special { total, ..self }
    }

    /// Asks for at least this many face cards.
    #[must_use]
    pub fn with_faces(self, faces: u8) -> Special {
        Special { faces, ..self }
    }

    /// Changes the multiplier.
    #[must_use]
    pub fn with_pays(self, pays: u16) -> Special {
        Special { pays, ..self }
    }

    /// The number of cards that it needs, if that matters.
    pub fn cards(&self) -> Option<u8> {
        self.cards
    }

    /// The total that it needs.
    pub fn total(&self) -> Total {
        self.total
    }

    /// The fewest face cards that it needs.
    pub fn faces(&self) -> u8 {
        self.faces
    }

    /// The multiplier.
    pub fn pays(&self) -> u16 {
        self.pays
    }

    fn fits(&self, score: Score) -> bool {
        self.cards.is_none_or(|cards| cards == score.cards())
            && score.faces() >= self.faces
            && match self.total {
                Total::TenHalf => score.points() == Points::TEN_HALF,
                Total::Under => score.points() < Points::TEN_HALF,
                Total::Live => !score.is_bust(),
            }
    }

    fn is_sound(&self) -> bool {
        let cards = self.cards.unwrap_or(Score::MAX_CARDS);
        is_name(&self.english)
            && is_name(&self.chinese)
            && (1..=MAX_MULTIPLIER).contains(&self.pays)
            && (1..=Score::MAX_CARDS).contains(&cards)
            && self.faces <= cards
    }
}

impl Localize for Special {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick(&self.english, &self.chinese))
    }
}

/// The special hands, best first. A hand takes the first row that fits it; with none it is plain, and pays ×1.
///
/// ```
/// use paizhuo_ten_half::{PayTable, Score, Special, Total, cards::read_cards};
///
/// let table = PayTable::new([
///     Special::new("Five Dragons", "五龙", 3).with_cards(5),
///     Special::new("Ten and a Half", "十点半", 2).with_total(Total::TenHalf),
/// ]);
/// assert_eq!(table.multiplier(Score::of(&read_cards("10s Kh")?)), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PayTable(Vec<Special>);

impl PayTable {
    /// A table of these rows, best first.
    pub fn new(rows: impl IntoIterator<Item = Special>) -> PayTable {
        PayTable(rows.into_iter().collect())
    }

    /// The eight usual hands, from 大天王 (×10) down to 五小 (×3).
    pub fn standard() -> PayTable {
        PayTable::new(usual_rows(Total::Under, 3))
    }

    /// The hands of commercial tables: six to eight cards count at 10.5 too, 人五小 needs five face cards, and a plain
    /// 10.5 pays ×2.
    pub fn parlour() -> PayTable {
        PayTable::new(
            usual_rows(Total::Live, 5)
                .into_iter()
                .chain([plain_ten_half()]),
        )
    }

    /// The hands of the five-card game: 人五小 (five face cards) ×5, 天王 ×4, 五小 ×3, and any other 10.5 ×2.
    pub fn five_card() -> PayTable {
        PayTable::new([
            Special::new("Royal Five", "人五小", 5)
                .with_cards(5)
                .with_faces(5),
            Special::new("Heavenly King", "天王", 4)
                .with_cards(5)
                .with_total(Total::TenHalf),
            Special::new("Five Small", "五小", 3)
                .with_cards(5)
                .with_total(Total::Under),
            plain_ten_half(),
        ])
    }

    /// The rows, best first.
    pub fn rows(&self) -> &[Special] {
        &self.0
    }

    /// The row that a hand takes. A bust hand takes none.
    pub fn special(&self, score: Score) -> Option<&Special> {
        self.place(score).map(|place| &self.0[place])
    }

    /// What a hand pays when it wins.
    pub fn multiplier(&self, score: Score) -> u16 {
        self.special(score).map_or(1, Special::pays)
    }

    pub(crate) fn place(&self, score: Score) -> Option<usize> {
        self.0.iter().position(|row| row.fits(score))
    }

    pub(crate) fn check(&self, max_cards: u8) -> Result<(), SetupError> {
        match self.0.iter().position(|row| !row.is_sound()) {
            _ if self.0.len() > MAX_ROWS => Err(SetupError::PayTableTooLong),
            Some(place) => Err(SetupError::BadSpecial { row: place + 1 }),
            None => {
                let is_too_long = |row: &Special| row.cards.unwrap_or(row.faces) > max_cards;
                let place = self.0.iter().position(is_too_long);
                place.map_or(Ok(()), |place| {
                    Err(SetupError::SpecialTooLong { row: place + 1 })
                })
            }
        }
    }
}

impl Default for PayTable {
    fn default() -> PayTable {
        PayTable::standard()
    }
}

fn plain_ten_half() -> Special {
    Special::new("Ten and a Half", "十点半", 2).with_total(Total::TenHalf)
}

fn usual_rows(six_to_eight: Total, royal_faces: u8) -> [Special; 8] {
    let row = |english, chinese, cards, total, pays| {
        Special::new(english, chinese, pays)
            .with_cards(cards)
            .with_total(total)
    };
    [
        row("Great Heavenly King", "大天王", 9, Total::TenHalf, 10),
        row("Nine Small", "九小", 9, Total::Under, 9),
        row("Eight Small", "八小", 8, six_to_eight, 8),
        row("Seven Small", "七小", 7, six_to_eight, 7),
        row("Six Small", "六小", 6, six_to_eight, 6),
        row("Heavenly King", "天王", 5, Total::TenHalf, 5),
        row("Royal Five", "人五小", 5, Total::Live, 4).with_faces(royal_faces),
        row("Five Small", "五小", 5, Total::Under, 3),
    ]
}
