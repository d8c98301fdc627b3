//! The ops that ask for a move.

use paizhuo_doudizhu::{Action, Phase, View};
use paizhuo_doudizhu_ai::BotKind;

use super::bot::{AskedBot, check_turn};
use super::question::Question;
use crate::error::Error;
use crate::fields::Fields;
use crate::reply::Reply;

pub(crate) fn act(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let bot = AskedBot::read(request, BotKind::Heuristic)?;
    let play = match bot.decide(&view(&question)?)? {
        Action::Play(play) => Some(play),
        _ => None,
    };
    let cards = play.map(|play| question.write(play.cards()));
    let reading = play.map(|play| question.write_reading(play));
    Ok(Reply::of("play", cards.unwrap_or_default()).with("reading", reading))
}

fn view(question: &Question<'_>) -> Result<View, Error> {
    let mut known = (question.known(|rules| rules)?).with_history(question.history()?);
    if let Some(kitty) = question.cards("kitty")? {
        known = known.with_kitty(kitty);
    }
    check_turn(known.build()?, Phase::Playing)
}
