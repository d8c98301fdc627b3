//! What a front end asks of a game.

use std::ops::RangeInclusive;

use paizhuo_cards::words::Advice;
use paizhuo_cards::{
    Bot, Chips, GameMatch, GameWords, Lang, MatchRules, RandomBot, Seat, Seed, SerdeMatch,
    UnknownName, tr,
};

use crate::{Review, Roster, Shelf, TableError, review};

pub(crate) const RANDOM: &str = "random";

/// A bot of the game `M`, whichever it is.
pub type AnyBot<M> = Box<dyn Bot<<M as MatchRules>::View> + Send + Sync>;

/// A game with its bots, hints and review.
///
/// Every item has a default, so `impl Hosted for Match {}` is enough: that game has the bot `random`, and takes its hints
/// and its review from [`GameWords::advice`].
pub trait Hosted: GameWords + SerdeMatch {
    /// What people call the game besides its name and its titles.
    const ALIASES: &'static [&'static str] = &[];

    /// Two or three cards that stand for it on a menu, as [`read_cards`](paizhuo_cards::read_cards) reads them.
    const EMBLEM: &'static str = "Ah";

    /// The presets that are for programs to compete under. People aren't offered them.
    const CONTEST_PRESETS: &'static [&'static str] = &[];

    /// The names of all its bots.
    const BOTS: &'static [&'static str] = &[RANDOM];

    /// Those of them that people are offered as opponents, the weakest first.
    const LEVELS: &'static [&'static str] = Self::BOTS;

    /// The bot that plays where none is named.
    const DEFAULT_BOT: &'static str = RANDOM;

    /// What players call one of its bots. The names that several games use are known already.
    fn bot_title(name: &str, lang: Lang) -> String {
        match name {
            RANDOM => tr!(lang, "random", "随机"),
            "simple" => tr!(lang, "simple", "简单"),
            "basic" => tr!(lang, "basic strategy", "基本策略"),
            "exact" => tr!(lang, "exact odds", "精算"),
            name => name.to_owned(),
        }
    }

    /// One of its bots, ready to play by those rules. `default` names the [default one](Hosted::DEFAULT_BOT).
    ///
    /// # Errors
    ///
    /// If it has no such bot, the bot has no use for the tuning, or it can't play by those rules.
    fn bot(
        name: &str,
        _rules: &Self::Rules,
        tuning: Tuning,
        _shelf: &Shelf,
    ) -> Result<AnyBot<Self>, TableError> {
        tuning.refuse(bot_name::<Self>(name)?)?;
        Ok(Box::new(RandomBot))
    }

    /// What to advise the viewer, best first, each with its reason. There is nothing unless it is to act. Where the best play
    /// depends on how the others play, it is for those in the `roster`.
    ///
    /// # Errors
    ///
    /// If the game's adviser can't play at this table.
    fn hints(
        view: &Self::View,
        _roster: &Roster,
        lang: Lang,
        _shelf: &Shelf,
    ) -> Result<Vec<Advice<Self::Action>>, TableError> {
        Ok(Self::advice(view, lang))
    }

    /// Hints that start with the choice of some bot, whatever the game's own adviser thinks of it.
    fn hints_from(view: &Self::View, first: Self::Action, lang: Lang) -> Vec<Advice<Self::Action>> {
        let mut advice = Self::advice(view, lang);
        let place = advice.iter().position(|hint| hint.action == first);
        let first = place.map(|place| advice.remove(place)).unwrap_or(Advice {
            action: first,
            reason: tr!(lang, "The bot would do this.", "电脑会这样选。"),
            worth: None,
        });
        advice.insert(0, first);
        advice
    }

    /// The chance that the viewer's side wins the round, in a game that can tell.
    fn win_chance(_view: &Self::View, _shelf: &Shelf) -> Option<f32> {
        None
    }

    /// Judges a seat's decisions in the latest round. Before each it asks whether the review `is_wanted` still.
    ///
    /// # Errors
    ///
    /// `nothing-to-review` if it could judge none, and `stopped` if it is no longer wanted.
    fn review(
        &self,
        seat: Seat,
        lang: Lang,
        shelf: &Shelf,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Review<Self>, TableError> {
        review::by_worth(self, seat, lang, shelf, is_wanted)
    }

    /// How many seats that people or bots take a table may have. Where that can vary, it is opened with chips for each.
    fn seat_counts(rules: &Self::Rules) -> RangeInclusive<usize> {
        let usual = paizhuo_cards::host::Seating::chips(&Self::seating(rules)).len();
        usual..=usual
    }

    /// How a preset is best played by friends who sit down for an evening.
    fn among_friends(rules: Self::Rules) -> Friendly<Self::Rules> {
        Friendly { rules, chips: None }
    }

    /// The chips that a seat needs to play a round, in a game with bets.
    fn least_bet(_rules: &Self::Rules) -> Option<Chips> {
        None
    }

    /// What to show as each seat's score, which is usually its chips.
    fn scores(&self) -> Vec<Chips> {
        self.chips()
    }

    /// What a seat that plays with an open hand from the deal on usually multiplies by, if the rules allow that.
    fn open_factor(_rules: &Self::Rules) -> Option<u8> {
        None
    }

    /// What the game itself calls a seat that nobody has named, such as the duel's dealer.
    fn seat_name(&self, _seat: Seat) -> Option<paizhuo_cards::Text> {
        None
    }
}

/// A table for [friends](Hosted::among_friends).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friendly<Rules> {
    /// Its rules.
    pub rules: Rules,
    /// What everyone sits down with, unless the game is played for points.
    pub chips: Option<Chips>,
}

/// Settings that only some bots have. One that has no use for a setting refuses it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tuning {
    /// How loosely a network plays: 0 always makes its best move.
    pub temperature: Option<f32>,
    /// How much a search may think, in runs of a network.
    pub budget: Option<u32>,
}

impl Tuning {
    /// Refuses whatever is set, as of no use to that bot.
    ///
    /// # Errors
    ///
    /// `bad-request`, if anything is set.
    pub fn refuse(self, bot: &str) -> Result<(), TableError> {
        let setting = match (self.temperature, self.budget) {
            (None, None) => return Ok(()),
            (Some(_), _) => "temperature",
            _ => "budget",
        };
        let why = tr!(
            "`{setting}` is of no use to the bot `{bot}`",
            "电脑玩家 `{bot}` 用不到 `{setting}`"
        );
        Err(TableError::new("bad-request", why))
    }
}

/// The name in [`Hosted::BOTS`] that some text stands for. `default` stands for the default bot.
///
/// # Errors
///
/// `unknown-name`, with the names that there are.
pub fn bot_name<M: Hosted>(text: &str) -> Result<&'static str, TableError> {
    let is_title = |name: &&str| {
        Lang::ALL
            .iter()
            .any(|&lang| M::bot_title(name, lang) == text)
    };
    let names = [M::BOTS, &["default"]].concat();
    match UnknownName::look_up(text, &names, |name| name) {
        Ok("default") => Ok(M::DEFAULT_BOT),
        Ok(name) => Ok(name),
        Err(unknown) => {
            (M::BOTS.iter().copied().find(is_title)).ok_or_else(|| TableError::of(unknown))
        }
    }
}

/// The bots' seed for the present round. It deals no cards even if `seed` is the match's own, and a match that is
/// loaded again gets the same one.
pub fn bot_seed(seed: Seed, table: &impl GameMatch) -> Seed {
    // A match's seed has a child for each round, and none comes near this number.
    seed.derive(u64::MAX).derive(table.rounds_started() as u64)
}
