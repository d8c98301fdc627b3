//! The bot that a request asks, with its settings.

use paizhuo_cards::Seed;
use paizhuo_doudizhu::{Action, Phase, View};
use paizhuo_doudizhu_ai::{Bot, BotKind, Expert, Neural};

use crate::error::{Error, text};
use crate::fields::Fields;

pub(super) struct AskedBot {
    kind: BotKind,
    seed: Seed,
    temperature: Option<f32>,
    budget: Option<u32>,
}

impl AskedBot {
    pub(super) fn read(request: &Fields<'_>, default: BotKind) -> Result<Self, Error> {
        let kind = request.choice("bot", BotKind::ALL, BotKind::name)?;
        let kind = kind.unwrap_or(default);
        for (setting, owner) in [
            ("temperature", BotKind::Neural),
            ("budget", BotKind::Expert),
        ] {
            if kind != owner {
                request.forbid(setting, || {
                    text!(
                        "it is for the bot `{owner}`, not `{kind}`",
                        "只适用于电脑玩家 `{owner}`，不适用于 `{kind}`"
                    )
                })?;
            }
        }
        let temperature: Option<f32> = request.optional("temperature")?;
        if temperature.is_some_and(|degrees| !(0.0..f32::INFINITY).contains(&degrees)) {
            let message = text!("expected a number from 0 up", "应为不小于 0 的数");
            return Err(Error::bad_request(message).in_field("temperature"));
        }
        Ok(Self {
            kind,
            seed: request.seed("seed")?.unwrap_or(Seed::from_u64(0)),
            temperature,
            budget: request.optional("budget")?,
        })
    }

    pub(super) fn decide(&self, view: &View) -> Result<Action, Error> {
        let action = match (self.temperature, self.budget) {
            (Some(degrees), _) => Neural::new().with_temperature(degrees).act(view, self.seed),
            (_, Some(budget)) => Expert::new().with_budget(budget).act(view, self.seed),
            _ => self.kind.bot().act(view, self.seed),
        };
        action.ok_or_else(not_your_turn)
    }
}

/// Makes sure that the viewer has a decision of that phase to take.
pub(super) fn check_turn(view: View, phase: Phase) -> Result<View, Error> {
    if view.phase() != phase {
        Err(phase_is_over())
    } else if !view.may_act() {
        Err(not_your_turn())
    } else {
        Ok(view)
    }
}

pub(super) fn phase_is_over() -> Error {
    let message = text!("that part of the round is over", "本局的这个阶段已经结束");
    Error::new("nothing-to-decide", message)
}

fn not_your_turn() -> Error {
    let message = text!("it is another seat's turn", "现在轮到别的座位");
    Error::new("not-your-turn", message)
}
