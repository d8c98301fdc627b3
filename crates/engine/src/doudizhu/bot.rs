//! The bot that a request asks, with its settings.

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Move, View};
use paizhuo_doudizhu_ai::{Bot, BotKind, Expert, Level, Neural, RankedMove};

use super::known::not_your_turn;
use crate::error::{Error, text};
use crate::fields::Fields;
use crate::reply::Reply;

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Kind(BotKind),
    Level(Level),
    /// Whichever the op asks when no bot is named.
    Default,
}

impl Name {
    const fn name(self) -> &'static str {
        match self {
            Self::Kind(kind) => kind.name(),
            Self::Level(level) => level.name(),
            Self::Default => "default",
        }
    }
}

pub(crate) struct AskedBot {
    player: Player,
    seed: Seed,
}

enum Player {
    Neural { temperature: Option<f32> },
    Expert { budget: Option<u32> },
    Other(BotKind),
    Level(Level),
}

impl AskedBot {
    pub(crate) fn read(request: &Fields<'_>, default: BotKind) -> Result<Self, Error> {
        let kinds = BotKind::ALL.iter().copied().map(Name::Kind);
        let levels = Level::ALL.iter().copied().map(Name::Level);
        let names: Vec<_> = kinds.chain(levels).chain([Name::Default]).collect();
        let name = request.choice("bot", &names, Name::name)?;
        let name = (name.filter(|&name| name != Name::Default)).unwrap_or(Name::Kind(default));
        for (setting, owner) in [
            ("temperature", BotKind::Neural),
            ("budget", BotKind::Expert),
        ] {
            if name != Name::Kind(owner) {
                let asked = name.name();
                request.forbid(setting, || {
                    text!(
                        "it is for the bot `{owner}`, not `{asked}`",
                        "只适用于电脑玩家 `{owner}`，不适用于 `{asked}`"
                    )
                })?;
            }
        }
        let player = match name {
            Name::Kind(BotKind::Neural) => Player::Neural {
                temperature: read_temperature(request)?,
            },
            Name::Kind(BotKind::Expert) => Player::Expert {
                budget: request.optional("budget")?,
            },
            Name::Kind(kind) => Player::Other(kind),
            Name::Level(level) => Player::Level(level),
            Name::Default => Player::Other(default),
        };
        let seed = request.seed("seed")?.unwrap_or(Seed::from_u64(0));
        Ok(Self { player, seed })
    }

    pub(crate) fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn decide(&self, view: &View) -> Result<Action, Error> {
        if let Player::Neural {
            temperature: Some(_),
        }
        | Player::Expert { budget: Some(_) } = self.player
        {
            check_network(view)?;
        }
        let action = match self.player {
            Player::Neural { temperature } => {
                (Neural::new().with_temperature(temperature.unwrap_or(0.0))).act(view, self.seed)
            }
            Player::Expert { budget } => expert(budget).act(view, self.seed),
            Player::Other(kind) => kind.bot().act(view, self.seed),
            Player::Level(level) => level.act(view, self.seed),
        };
        action.ok_or_else(not_your_turn)
    }

    /// The start of a reply, which says so if another bot stands in for want of a network.
    pub(super) fn notice(&self, view: &View) -> Reply {
        let wants_network = matches!(self.player, Player::Neural { .. } | Player::Expert { .. });
        if wants_network && check_network(view).is_err() {
            return Reply::of("played_by", BotKind::Heuristic.name());
        }
        Reply::default()
    }

    /// Every legal move, best first, with the share of the time that the bot would make it.
    pub(super) fn rank(&self, view: &View) -> Result<Vec<(Move, f32)>, Error> {
        check_network(view)?;
        let unpack = |ranked: Vec<RankedMove>| -> Vec<_> {
            (ranked
                .into_iter()
                .map(|next| (next.candidate(), next.share())))
            .collect()
        };
        let mut legal = Vec::new();
        view.for_each_move(|next| legal.push(next));
        Ok(match self.player {
            Player::Neural { temperature } => {
                let ranked = unpack(Neural::new().ranked_moves(view));
                temperature.into_iter().fold(ranked, at_temperature)
            }
            Player::Expert { budget } => unpack(expert(budget).ranked_moves(view, self.seed)),
            Player::Other(BotKind::Random) => {
                let share = 1.0 / legal.len() as f32;
                legal.into_iter().map(|next| (next, share)).collect()
            }
            Player::Other(_) => {
                let made = self.decide(view)?;
                legal.sort_by_key(|&next| made != next.into());
                let share = |next: Move| f32::from(u8::from(made == next.into()));
                legal.into_iter().map(|next| (next, share(next))).collect()
            }
            Player::Level(_) => {
                let message = text!(
                    "a level ranks no moves: ask `neural`, with a `temperature`",
                    "难度等级不给出牌排序，请改用 `neural` 和 `temperature`"
                );
                return Err(Error::bad_request(message).in_field("bot"));
            }
        })
    }

    /// The chance that the viewer's side wins, as the expert judges it if it is asked, or else the network.
    pub(super) fn win_chance(&self, view: &View) -> Option<f32> {
        match self.player {
            Player::Expert { budget } => expert(budget).win_chance(view, self.seed),
            _ => Neural::new().win_chance(view, self.seed),
        }
    }
}

fn read_temperature(request: &Fields<'_>) -> Result<Option<f32>, Error> {
    let temperature = request.optional::<f32>("temperature")?;
    if temperature.is_some_and(|degrees| !(0.0..f32::INFINITY).contains(&degrees)) {
        let message = text!("expected a number from 0 up", "应为不小于 0 的数");
        return Err(Error::bad_request(message).in_field("temperature"));
    }
    Ok(temperature)
}

fn expert(budget: Option<u32>) -> Expert {
    budget.into_iter().fold(Expert::new(), Expert::with_budget)
}

fn check_network(view: &View) -> Result<(), Error> {
    if Neural::new().has_network(view.rules()) {
        return Ok(());
    }
    let message = text!(
        "that takes a network, and none plays by these rules",
        "这需要神经网络，但没有适用于这套规则的网络"
    );
    Err(Error::new("no-network", message))
}

/// From the shares at temperature 1, best first, to those at another.
fn at_temperature(mut ranked: Vec<(Move, f32)>, temperature: f32) -> Vec<(Move, f32)> {
    let best = ranked.first().map_or(1.0, |&(_, share)| share);
    for (place, (_, share)) in ranked.iter_mut().enumerate() {
        *share = match place {
            0 => 1.0,
            _ if temperature == 0.0 => 0.0,
            _ => (*share / best).powf(temperature.recip()),
        };
    }
    let total: f32 = ranked.iter().map(|&(_, odds)| odds).sum();
    (ranked.into_iter().map(|(next, odds)| (next, odds / total))).collect()
}
