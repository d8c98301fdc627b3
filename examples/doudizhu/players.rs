//! Which bot fills the seats.

use paizhuo_cards::{Localize, Seat, Seed, UnknownName};
use paizhuo_doudizhu::{Action, Match, Rules, View};
use paizhuo_doudizhu_ai::{Bot, BotKind, Level, Neural};
use paizhuo_examples::{Console, Failure, say, tr};

use crate::args::Args;

/// Where the person sits.
pub(crate) const PERSON: Seat = Seat::new(0);

/// The bot in every seat but the person's. It is saved in the record's tags.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Players {
    kind: Option<BotKind>,
    level: Option<Level>,
}

impl Players {
    /// Those that the flags ask for, or else those that the match names.
    pub(crate) fn seat(args: &Args, series: &mut Match) -> Result<Self, Failure> {
        let lang = args.common.lang();
        let refuse = |error: UnknownName| {
            let error = error.in_lang(lang);
            Failure::new(tr!(
                lang,
                "in the saved match's tag of the bot or its level, {error}",
                "存档里电脑玩家或难度的标签有误，{error}"
            ))
        };
        let players = match (args.bot, args.level) {
            (None, None) => Self {
                kind: series
                    .tag("bot")
                    .map(str::parse)
                    .transpose()
                    .map_err(refuse)?,
                level: series
                    .tag("level")
                    .map(str::parse)
                    .transpose()
                    .map_err(refuse)?,
            },
            (kind, level) => Self { kind, level },
        };
        series.set_tag("bot", players.kind().name());
        series.set_tag("level", players.level.unwrap_or_default().name());
        Ok(players)
    }

    fn kind(self) -> BotKind {
        self.kind.unwrap_or(BotKind::Neural)
    }

    pub(crate) fn act(self, view: &View, seed: Seed) -> Option<Action> {
        match self.level.unwrap_or_default() {
            Level::Full => self.kind().bot().act(view, seed),
            level => level.act(view, seed),
        }
    }

    /// Says so if the bot that was asked for can't play at this table.
    pub(crate) fn give_notice(self, console: Console, rules: &Rules) {
        let kind = self.kind();
        if matches!(kind, BotKind::Neural | BotKind::Expert) && !Neural::new().has_network(rules) {
            say!(
                console,
                "No network knows these rules, so {kind} plays as heuristic does.",
                "没有适用于这套规则的神经网络，{kind} 按 heuristic 的打法出牌。"
            );
        }
    }
}
