//! What words say of a play, beyond its cards.

use super::words::Name;
use crate::{Hand, Kind, Play, RankSet};

/// Something that the words say, and that the play must bear out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    Name(Name),
    /// The body has these ranks.
    Ranks(RankSet),
    /// The body has this many cards of each rank.
    Width(u8),
    /// The play has this many cards.
    Size(u8),
    /// The play is this many cards of one rank, and no more.
    Set(u8),
    /// Each kicker has this many cards.
    KickerWidth(u8),
    /// These cards make the body, and these the kickers.
    Parts(Hand, Hand),
}

impl Claim {
    pub(super) fn holds(self, play: Play, wilds: RankSet) -> bool {
        let (reading, kind) = (play.reading(), play.kind());
        match self {
            Self::Name(name) => {
                name.kinds.contains(&kind)
                    && name.is_chain == (play.length() > 1)
                    && name
                        .class
                        .is_none_or(|class| reading.bomb_class() == Some(class))
            }
            Self::Ranks(ranks) => reading.ranks() == ranks,
            Self::Width(width) => kind == Kind::Rocket || reading.width() == width,
            Self::Size(size) => play.cards().len() == usize::from(size),
            Self::Set(size) => Self::Size(size).holds(play, wilds) && reading.ranks().len() == 1,
            Self::KickerWidth(width) => kind.kickers().1 == width,
            Self::Parts(body, kickers) => {
                kind.kickers().0 > 0
                    && reading.body().len() == body.len()
                    && reading.body().contains(body.except(wilds))
                    && kickers.except(wilds).only(reading.ranks()).is_empty()
            }
        }
    }

    /// Whether it names a kind, and so is contradicted by cards that are no play at all.
    pub(super) fn names_a_kind(self) -> bool {
        matches!(self, Self::Name(_) | Self::Set(_))
    }
}
