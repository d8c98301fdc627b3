//! Telling what has happened.

use paizhuo_cards::{Localize, Numbered, Seat, Seats, Viewer};
use paizhuo_doudizhu::{Bid, Event, Game, Match, Move, Outcome, Score, Side, View};
use paizhuo_examples::style::{BAD, BOLD, GOOD, NOTICE, paint};
use paizhuo_examples::{say, tr};

use crate::screen::Screen;

/// A seat with this many cards or fewer may go out on its next turn with a single or a pair.
const FEW_CARDS: usize = 2;

/// Tells each event once: as the person may know it or, with nobody seated, with every hand open.
pub(crate) struct Narrator {
    screen: Screen,
    deal: usize,
    events_told: usize,
}

impl Narrator {
    pub(crate) fn new(screen: Screen) -> Self {
        Self {
            screen,
            deal: 0,
            events_told: 0,
        }
    }

    pub(crate) fn catch_up(&mut self, series: &Match) {
        let Some(game) = series.round() else { return };
        let (console, scored) = (
            self.screen.console,
            game.outcome().is_some_and(|end| end.winner().is_some()),
        );
        if self.deal != series.deals() {
            (self.deal, self.events_told) = (series.deals(), 0);
            let round = series.rounds_played() + usize::from(!scored);
            console.heading(tr!(console.lang(), "Round {round}", "第 {round} 局"));
        }
        if self.tell(game) && scored {
            self.screen.running_score(series.scores());
        }
    }

    /// Tells a game's new events, and whether there were any.
    pub(crate) fn tell(&mut self, game: &Game) -> bool {
        let viewer = self.screen.person.map_or(Viewer::Spectator, Viewer::Seat);
        let (view, events) = (game.view(viewer), game.events(viewer, self.events_told));
        for (place, numbered) in events.iter().enumerate() {
            self.tell_event(game, &view, numbered.event(), &events[place + 1..]);
        }
        self.events_told += events.len();
        !events.is_empty()
    }

    /// `view` is from after the `later` events.
    fn tell_event(&self, game: &Game, view: &View, event: &Event, later: &[Numbered<Event>]) {
        let (screen, console, lang) = (self.screen, self.screen.console, self.screen.lang());
        let is_open = screen.person.is_none();
        match *event {
            Event::Dealt { seat, .. } if is_open => {
                console.say(screen.name(seat));
                screen.pictures(game.deal().hands()[seat.index()], None);
            }
            Event::Bid { seat, bid } => {
                let later_bids = later
                    .iter()
                    .filter(|next| matches!(next.event(), Event::Bid { .. }));
                let earlier = &view.bids()[..view.bids().len() - later_bids.count() - 1];
                let contested = earlier.iter().any(|&(_, bid)| bid != Bid::Pass);
                screen.line(
                    &screen.name(seat),
                    &screen.bid(bid, contested, view.rules().auction()),
                );
            }
            Event::Landlord { seat, base } => {
                let name = screen.name(seat);
                console.say(paint(
                    BOLD,
                    tr!(
                        lang,
                        "Landlord: {name}, at a base stake of {base}.",
                        "地主：{name}，底分 {base}。"
                    ),
                ));
            }
            Event::DoublesShown { doubled } => {
                for seat in Seats::all(view.seat_count())
                    .iter()
                    .filter(|&seat| view.landlord() != Some(seat))
                {
                    let choice = match doubled.contains(seat) {
                        true => lang.pick("double", "加倍"),
                        false => lang.pick("no double", "不加倍"),
                    };
                    screen.line(&screen.name(seat), choice);
                }
            }
            Event::RedoubleChosen { seat, redoubled } => {
                let choice = match redoubled {
                    true => lang.pick("redouble", "再加倍"),
                    false => lang.pick("no redouble", "不再加倍"),
                };
                screen.line(&screen.title(view, seat), choice);
            }
            Event::Kitty { cards, .. } => {
                say!(console, "The landlord takes the kitty:", "地主拿走底牌：");
                match cards.or(is_open.then(|| game.deal().kitty())) {
                    Some(cards) => screen.pictures(cards, None),
                    None => screen.face_down(view.kitty_size()),
                }
            }
            Event::Wild { rank } => {
                let rank = rank.in_lang(lang);
                console.say(paint(
                    NOTICE,
                    tr!(
                        lang,
                        "Wild this round: {rank}, marked with a *.",
                        "本局的癞子是 {rank}，以 * 标出。"
                    ),
                ));
            }
            Event::Played { seat, play, .. } => {
                let played_later = later.iter().map(|next| match *next.event() {
                    Event::Played {
                        seat: by, cards, ..
                    } if by == seat => cards.len(),
                    _ => 0,
                });
                screen.move_line(view, seat, play.into());
                self.warn(seat, view.hand_size(seat) + played_later.sum::<usize>());
            }
            Event::Passed { seat } => screen.move_line(view, seat, Move::Pass),
            Event::Ended {
                outcome: Outcome::Played(ref score),
            } => self.tell_end(game, view, score),
            Event::Ended { .. } => say!(
                console,
                "Everyone passed, so the cards are dealt again.",
                "无人叫地主，重新发牌。"
            ),
            _ => {}
        }
    }

    fn warn(&self, seat: Seat, left: usize) {
        let (name, lang) = (self.screen.name(seat), self.screen.lang());
        if (1..=FEW_CARDS).contains(&left) && self.screen.person != Some(seat) {
            let left = self.screen.card_count(left);
            let warning = tr!(
                lang,
                "  ! {name} has only {left} left",
                "  ！{name}只剩 {left}"
            );
            self.screen.console.say(paint(NOTICE.bold(), warning));
        }
    }

    fn tell_end(&self, game: &Game, view: &View, score: &Score) {
        let (screen, console, lang) = (self.screen, self.screen.console, self.screen.lang());
        let winners = match score.winner() {
            Side::Landlord => lang.pick("The landlord wins.", "地主获胜。"),
            Side::Peasants => lang.pick("The peasants win.", "农民获胜。"),
        };
        let verdict = match screen
            .person
            .map(|seat| view.side(seat) == Some(score.winner()))
        {
            Some(true) => paint(GOOD.bold(), lang.pick(" You won!", "你赢了！")),
            Some(false) => paint(BAD.bold(), lang.pick(" You lost.", "你输了。")),
            None => String::new(),
        };
        console.blank();
        console.say(paint(BOLD, winners) + &verdict);
        for seat in Seats::all(view.seat_count()) {
            let left = game.view(seat).hand();
            if !left.is_empty() {
                let left = screen.ranks(left, view.wild());
                screen.line(
                    &screen.title(view, seat),
                    &tr!(lang, "left with {left}", "剩下 {left}"),
                );
            }
        }
        screen.score(view, score);
    }
}
