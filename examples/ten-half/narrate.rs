//! Telling what happens.

use paizhuo_cards::{Chips, Localize, Seat, Viewer};
use paizhuo_examples::style::{DIM, paint, signed};
use paizhuo_examples::text::{pad, pad_left};
use paizhuo_examples::{Console, inline_cards, say, tr};
use paizhuo_ten_half::{Event, Match, Outcome, Score, SetupError, Verdict, View};

use crate::setup::NAME_COLUMNS;
use crate::table::{self, name};

pub(crate) struct Narrator {
    console: Console,
    viewer: Viewer,
    /// The number of the round's first event that hasn't been told.
    next_event: usize,
}

impl Narrator {
    pub(crate) fn new(console: Console, viewer: Viewer) -> Narrator {
        Narrator {
            console,
            viewer,
            next_event: 0,
        }
    }

    pub(crate) fn introduce(&self, table: &Match) {
        say!(
            self.console,
            "Ten and a Half: draw towards 10.5 without going over. A is 1; J, Q, K are 0.5.",
            "十点半：要牌凑近 10.5 点，超过即爆牌。A 算 1 点，J、Q、K 算半点。"
        );
        self.console.say_seed(table.seed());
    }

    pub(crate) fn open_round(&mut self, table: &Match) {
        let (round, banker) = (
            table.rounds_played() + 1,
            name(table.seating(), table.seating().banker()),
        );
        self.console.heading(tr!(
            self.console.lang(),
            "Round {round}, banker: {banker}",
            "第 {round} 局，{banker}坐庄"
        ));
        self.next_event = 0;
    }

    /// Tells what has happened since the last call.
    pub(crate) fn catch_up(&mut self, table: &Match) {
        let Some(game) = table.round() else { return };
        let view = game.view(self.viewer);
        for event in game.events(self.viewer, self.next_event) {
            self.tell(&view, event.into_event());
        }
        self.next_event = view.next_event();
        if let Some(outcome) = view.outcome() {
            self.console.show(table::draw(&view, self.console.lang()));
            self.settle(&view, outcome);
        }
    }

    fn tell(&self, view: &View, event: Event) {
        let (console, lang) = (self.console, self.console.lang());
        let who = |seat| name(view.seating(), seat);
        let hand = |seat: Seat| &view.seats()[seat.index()];
        match event {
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
            Event::Stopped { seat }
                if hand(seat).cards().count() == usize::from(Score::MAX_CARDS) =>
            {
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
            // The picture of the table and the settlement show the rest.
            _ => {}
        }
    }

    fn settle(&self, view: &View, outcome: &Outcome) {
        let lang = self.console.lang();
        self.console.blank();
        for seat in view.seating().seats() {
            let verdict = outcome
                .settlements()
                .iter()
                .find(|settlement| settlement.seat() == seat)
                .map(|settlement| settlement.verdict());
            let verdict = match verdict {
                None => lang.pick("banker", "庄家"),
                Some(Verdict::Win) => lang.pick("won", "赢"),
                Some(Verdict::Push) => lang.pick("tied", "和"),
                Some(Verdict::Bust) => lang.pick("bust", "爆牌"),
                Some(_) => lang.pick("lost", "输"),
            };
            let who = pad(&name(view.seating(), seat), NAME_COLUMNS);
            self.console.show([format!(
                "  {who}  {}{}",
                pad(verdict, 6),
                pad_left(&signed(outcome.net(seat)), 8)
            )]);
        }
    }

    /// Gives the final score, and the reason if the match can't go on.
    pub(crate) fn close(&self, table: &Match) {
        let (console, lang, seating) = (self.console, self.console.lang(), table.seating());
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
}
