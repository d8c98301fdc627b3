//! Telling what happens.

use paizhuo_cards::{Chips, Localize, Seat};
use paizhuo_examples::style::{DIM, paint, signed};
use paizhuo_examples::text::{pad, pad_left};
use paizhuo_examples::{Console, inline_cards, say, tr};
use paizhuo_ten_half::{Event, Match, Outcome, Score, SetupError, Status, Verdict, View};

use crate::setup::NAME_COLUMNS;
use crate::table::name;

pub(crate) fn tell(console: Console, view: &View, event: &Event) {
    let lang = console.lang();
    let who = |seat| name(view.seating(), seat);
    let hand = |seat: Seat| &view.seats()[seat.index()];
    match *event {
        Event::Shuffled => console.say(paint(
            DIM,
            lang.pick("The deck was shuffled.", "重新洗牌。"),
        )),
        Event::Bet { seat, stake } => {
            say!(console, "{} bet {stake}.", "{}下注 {stake}。", who(seat))
        }
        Event::Dealt {
            seat,
            card: Some(card),
        } => say!(
            console,
            "{} got {} face down.",
            "{}的底牌是{}。",
            who(seat),
            inline_cards([card], lang)
        ),
        Event::Drew { seat, card } => say!(
            console,
            "{} drew {}.",
            "{}要牌：{}。",
            who(seat),
            inline_cards([card], lang)
        ),
        Event::Stood { seat } => say!(console, "{} stood.", "{}停牌。", who(seat)),
        Event::Stopped { seat } if hand(seat).cards().count() == usize::from(Score::MAX_CARDS) => {
            say!(console, "{} reached nine cards.", "{}满九张。", who(seat));
        }
        Event::Stopped { seat } => say!(console, "{} reached 10.5!", "{}十点半！", who(seat)),
        Event::Bust { seat, .. } => say!(
            console,
            "{} went bust: {}.",
            "{}爆牌：{}。",
            who(seat),
            inline_cards(hand(seat).cards(), lang)
        ),
        Event::Refilled => say!(
            console,
            "The deck ran out, and the discards were shuffled in.",
            "牌发完了，洗入弃牌。"
        ),
        Event::OutOfCards => say!(
            console,
            "No card is left, so everyone stands.",
            "无牌可发，全体停牌。"
        ),
        Event::SatOut { seat } => say!(console, "{} sat the round out.", "{}本局轮空。", who(seat)),
        Event::Forfeited { seat } => say!(console, "{} gave the round up.", "{}弃局。", who(seat)),
        Event::Voided => say!(
            console,
            "The round is void, and every bet goes back.",
            "本局作废，所下的注全部退回。"
        ),
        // The picture of the table and the settlement show the rest.
        _ => {}
    }
}

pub(crate) fn settle(console: Console, view: &View, outcome: &Outcome) {
    let lang = console.lang();
    console.blank();
    for seat in view.seating().seats() {
        let verdict = outcome
            .settlements()
            .iter()
            .find(|settlement| settlement.seat() == seat)
            .map(|settlement| settlement.verdict());
        let verdict = match verdict {
            None if seat == outcome.banker() => lang.pick("banker", "庄家"),
            None if view.seats()[seat.index()].status() == Status::SatOut => {
                lang.pick("sat out", "轮空")
            }
            None => "",
            Some(Verdict::Forfeit) => lang.pick("gave up", "弃局"),
            Some(Verdict::Win) => lang.pick("won", "赢"),
            Some(Verdict::Push) => lang.pick("tied", "和"),
            Some(Verdict::Bust) => lang.pick("bust", "爆牌"),
            Some(_) => lang.pick("lost", "输"),
        };
        let who = pad(&name(view.seating(), seat), NAME_COLUMNS);
        console.show([format!(
            "  {who}  {}{}",
            pad(verdict, 7),
            pad_left(&signed(outcome.net(seat)), 7)
        )]);
    }
}

/// Gives the final score, and the reason if the match can't go on.
pub(crate) fn close(console: Console, table: &Match) {
    let (lang, seating) = (console.lang(), table.seating());
    let rounds = table.rounds_played();
    console.heading(tr!(
        lang,
        "Chips after {rounds} round{}",
        "{rounds} 局之后的筹码{}",
        if rounds == 1 { "" } else { lang.pick("s", "") }
    ));
    let record = table.record();
    for (seat, player) in seating.seats().iter().zip(seating.players()) {
        let opening = record
            .seating()
            .players()
            .iter()
            .find(|opener| opener.name() == player.name());
        let gain = opening.map_or(Chips::ZERO, |opener| {
            player.chips().saturating_sub(opener.chips())
        });
        console.show([format!(
            "  {}  {:>6}{}",
            pad(&name(seating, seat), NAME_COLUMNS),
            player.chips(),
            pad_left(&format!(" {}", signed(gain)), 8)
        )]);
    }
    match table.ending() {
        Some(SetupError::InDebt(seat)) => say!(
            console,
            "The match is over: {} went into debt.",
            "{}赔光了筹码，牌局结束。",
            name(seating, seat)
        ),
        Some(SetupError::CannotBet(seat)) => say!(
            console,
            "The match is over: {} ran out of chips.",
            "{}没有筹码可下注，牌局结束。",
            name(seating, seat)
        ),
        Some(other) => console.say(other.in_lang(lang)),
        None => {}
    }
}
