//! What a computer player is, and the ones that come with this crate.

use std::fmt::{self, Formatter};
use std::str::FromStr;

use paizhuo_cards::{Seat, Seed, Stream, UnknownName};
use paizhuo_doudizhu::{Action, View};

use crate::{Heuristic, Random};

/// A computer player, for every decision of a game: bids, doubles and moves.
///
/// ```
/// use paizhuo_cards::Seed;
/// use paizhuo_doudizhu::{Action, Move, View};
/// use paizhuo_doudizhu_ai::Bot;
///
/// /// Never bids, and always plays as many cards as it can.
/// struct Greedy;
///
/// impl Bot for Greedy {
///     fn act(&self, view: &View, _: Seed) -> Option<Action> {
///         let mut moves = Vec::new();
///         view.for_each_move(|next| moves.push(next));
///         let longest = moves.into_iter().max_by_key(|next: &Move| next.cards().len());
///         longest.map(Action::from).or_else(|| view.default_action())
///     }
/// }
/// ```
pub trait Bot {
    /// A legal action for the viewer, or `None` if it has nothing to decide.
    ///
    /// The same view and seed give the same action. One seed serves a whole round, since the view tells its decisions
    /// apart. Don't pass the seed of the deal, from which a bot could work out every hand.
    fn act(&self, view: &View, seed: Seed) -> Option<Action>;
}

/// A stream of its own for each decision of each seat.
pub(crate) fn decision_stream(seed: Seed, seat: Seat, view: &View) -> Stream {
    seed.stream((u64::from(seat.number()) + 1) << 32 | view.decision())
}

impl<B: Bot + ?Sized> Bot for &B {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        (**self).act(view, seed)
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn act(&self, view: &View, seed: Seed) -> Option<Action> {
        (**self).act(view, seed)
    }
}

/// One of this crate's bots, for a choice that is made at run time.
///
/// ```
/// use paizhuo_doudizhu_ai::{Bot, BotKind};
///
/// let bot: Box<dyn Bot + Send + Sync> = "heuristic".parse::<BotKind>()?.bot();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotKind {
    /// [`Random`].
    Random,
    /// [`Heuristic`].
    Heuristic,
    /// [`Neural`](crate::Neural).
    #[cfg(feature = "networks")]
    Neural,
    /// [`Expert`](crate::Expert).
    #[cfg(feature = "networks")]
    Expert,
}

impl BotKind {
    /// Every bot, weakest first.
    pub const ALL: &'static [Self] = &[
        Self::Random,
        Self::Heuristic,
        #[cfg(feature = "networks")]
        Self::Neural,
        #[cfg(feature = "networks")]
        Self::Expert,
    ];

    /// Its stable name, such as `heuristic`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Heuristic => "heuristic",
            #[cfg(feature = "networks")]
            Self::Neural => "neural",
            #[cfg(feature = "networks")]
            Self::Expert => "expert",
        }
    }

    /// The bot, with its default settings.
    pub fn bot(self) -> Box<dyn Bot + Send + Sync> {
        match self {
            Self::Random => Box::new(Random),
            Self::Heuristic => Box::new(Heuristic),
            #[cfg(feature = "networks")]
            Self::Neural => Box::new(crate::Neural::new()),
            #[cfg(feature = "networks")]
            Self::Expert => Box::new(crate::Expert::new()),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for BotKind {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL, Self::name)
    }
}
