//! Which bot fills the seats, and which gives the hints.

use paizhuo_cards::{Lang, Localize, Seat, Seed, UnknownName};
use paizhuo_doudizhu::{Action, Match, View};
use paizhuo_doudizhu_ai::{Bot, BotKind, Heuristic, Neural};
use paizhuo_examples::tr;

/// Where the person sits.
pub(crate) const PERSON: Seat = Seat::new(0);

const DEFAULT_BOT: BotKind = BotKind::Neural;

/// The match's seed has a child for each deal, and none comes near this number.
const BOTS_SEED: u64 = u64::MAX;

/// What the person is advised to do, and why.
pub(crate) fn hint(view: &View, lang: Lang) -> Option<(Action, String)> {
    let (neural, seed) = (Neural::new(), Seed::from_u64(0));
    let (action, rule_of_thumb) = (neural.act(view, seed)?, Heuristic.hint(view)?);
    // The network gives no reasons, so borrow the heuristic's where the two agree.
    let reason = match rule_of_thumb.action() == action {
        true => rule_of_thumb.tactic().in_lang(lang).to_string(),
        false => tr!(
            lang,
            "the network rates this highest",
            "神经网络最看好这个选择"
        ),
    };
    let Some(chance) = neural.win_chance(view, seed).map(percent) else {
        return Some((action, reason));
    };
    let reason = reason.trim_end_matches(['.', '。']);
    let reason = match view.landlord() {
        Some(_) => tr!(
            lang,
            "{reason} ({chance} to win)",
            "{reason}（胜率 {chance}）"
        ),
        None => tr!(
            lang,
            "{reason} ({chance} to win as landlord)",
            "{reason}（当地主的胜率 {chance}）"
        ),
    };
    Some((action, reason))
}

pub(crate) fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// How well the neural bot plays.
#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub(crate) enum Level {
    Beginner,
    Casual,
    #[default]
    Full,
}

impl Level {
    const ALL: &[Level] = &[Level::Beginner, Level::Casual, Level::Full];

    fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Full => "full",
        }
    }
}

/// The bot in every seat but the person's. It is saved in the record's tags.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Players {
    kind: BotKind,
    level: Level,
}

impl Players {
    /// The players that the flags ask for, if they ask.
    pub(crate) fn chosen(kind: Option<BotKind>, level: Option<Level>) -> Option<Self> {
        (kind.is_some() || level.is_some()).then(|| Self {
            kind: kind.unwrap_or(DEFAULT_BOT),
            level: level.unwrap_or_default(),
        })
    }

    /// The players that a loaded match names, if it does.
    pub(crate) fn saved_in(series: &Match) -> Result<Option<Self>, UnknownName> {
        let kind = series.tag("bot").map(str::parse).transpose()?;
        let level = |name| UnknownName::look_up(name, Level::ALL, Level::name);
        Ok(Self::chosen(
            kind,
            series.tag("level").map(level).transpose()?,
        ))
    }

    pub(crate) fn save_in(self, series: &mut Match) {
        series.set_tag("bot", self.kind.name());
        series.set_tag("level", self.level.name());
    }

    pub(crate) fn bot(self) -> Box<dyn Bot + Send + Sync> {
        match self.level {
            Level::Beginner => Box::new(Neural::new().with_temperature(10.0)),
            Level::Casual => Box::new(Neural::new().with_temperature(4.0)),
            Level::Full => self.kind.bot(),
        }
    }

    /// The bots' seed for the present deal, so that a resumed match goes on as the unbroken one would.
    pub(crate) fn seed(series: &Match) -> Seed {
        series
            .seed()
            .derive(BOTS_SEED)
            .derive(series.deals() as u64)
    }
}

impl Default for Players {
    fn default() -> Self {
        Self {
            kind: DEFAULT_BOT,
            level: Level::Full,
        }
    }
}
