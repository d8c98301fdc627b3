//! The ops that ask which cards are plays.

use paizhuo_doudizhu::Play;

use super::question::Question;
use crate::error::{Error, InField};
use crate::fields::Fields;
use crate::reply::Reply;

pub(crate) fn classify(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let cards: String = request.required("cards")?;
    let phrase = question.read_phrase(&cards).in_field("cards")?;
    let plays = phrase.readings().iter();
    let readings: Vec<_> = plays.map(|&play| question.write_reading(play)).collect();
    Ok(Reply::of("readings", readings))
}

pub(crate) fn moves(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let hand = question.check_cost(question.hand()?).in_field("hand")?;
    let to_beat = question.beat()?.map(Play::reading);
    let mut moves = Vec::new();
    (question.plays).for_each_play(hand, to_beat, |play| moves.push(play.cards()));
    Ok(Reply::of("moves", question.write_each_once(moves)))
}
