//! The ops that ask for a move.

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Action, Phase, View, ViewBuilder};
use paizhuo_doudizhu_ai::{BotKind, hints_from};
use serde::Serialize;
use serde_json::Value;

use super::bot::AskedBot;
use super::known::{LANDLORD, check_turn};
use super::question::Question;
use crate::error::Error;
use crate::fields::Fields;
use crate::reply::Reply;

/// What a hand shown with the kitty multiplies by.
const LATE_SHOW_FACTOR: u8 = 2;

/// A move in a reply.
#[derive(Serialize)]
struct Listed {
    play: String,
    reading: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// A seat that is to play, and the bot that is asked for it.
struct Turn<'a> {
    question: Question<'a>,
    bot: AskedBot,
    known: ViewBuilder,
    view: View,
}

pub(crate) fn act(request: &Fields<'_>) -> Result<Reply, Error> {
    let mut turn = Turn::read(request, BotKind::Heuristic)?;
    let (reply, action) = turn.decide()?;
    let Listed { play, reading, .. } = turn.list(action);
    Ok(reply.with("play", play).with("reading", reading))
}

pub(crate) fn hints(request: &Fields<'_>, lang: Lang) -> Result<Reply, Error> {
    let mut turn = Turn::read(request, BotKind::Heuristic)?;
    let (reply, first) = turn.decide()?;
    let hints = hints_from(&turn.view, [first]).into_iter();
    let moves = hints.filter(|hint| hint.action() != Action::Show);
    let listed = moves.map(|hint| Listed {
        reason: Some(hint.reason().in_lang(lang).to_string()),
        ..turn.list(hint.action())
    });
    Ok(reply.with("hints", listed.collect::<Vec<_>>()))
}

pub(crate) fn rank(request: &Fields<'_>) -> Result<Reply, Error> {
    let mut turn = Turn::read(request, BotKind::Neural)?;
    let may_show = turn.view.may_show();
    let reply = if may_show {
        turn.decide()?.0
    } else {
        Reply::default()
    };
    let ranked = turn.bot.rank(&turn.view)?.into_iter();
    let listed = ranked.map(|(next, share)| Listed {
        share: Some(share),
        ..turn.list(next.into())
    });
    let reply = reply.with("moves", listed.collect::<Vec<_>>());
    Ok(reply.with("win_chance", turn.bot.win_chance(&turn.view)))
}

impl<'a> Turn<'a> {
    fn read(request: &'a Fields<'a>, default: BotKind) -> Result<Self, Error> {
        let question = Question::new(request)?;
        let history = question.history()?;
        let known = question.known_after_auction(question.rules)?;
        let known = question.with_doubles(known)?.with_history(history);
        Ok(Self {
            view: check_turn(known.build()?, Phase::Playing)?,
            bot: AskedBot::read(request, default)?,
            question,
            known,
        })
    }

    /// The bot's move, and the start of a reply. Showing a hand takes no turn, so a bot that shows is asked again.
    fn decide(&mut self) -> Result<(Reply, Action), Error> {
        let action = self.bot.decide(&self.view)?;
        let reply = self.bot.notice(&self.view);
        if action != Action::Show {
            return Ok((reply, action));
        }
        let known =
            (self.known.clone()).with_open_hand(LANDLORD, self.view.hand(), LATE_SHOW_FACTOR);
        self.view = known.with_history([Action::Show]).build()?;
        Ok((reply.with("show", true), self.bot.decide(&self.view)?))
    }

    fn list(&self, action: Action) -> Listed {
        let play = match action {
            Action::Play(play) => Some(play),
            _ => None,
        };
        Listed {
            play: play.map_or_else(String::new, |play| self.question.write(play.cards())),
            reading: play.map(|play| self.question.write_reading(play)),
            share: None,
            reason: None,
        }
    }
}
