//! Telling what has happened.

use paizhuo_cards::{Localize, Seat, Seats};
use paizhuo_doudizhu::{
    Action, Bid, Cause, Event, Game, Match, Move, Outcome, RankSet, Score, Side, View,
};
use paizhuo_examples::style::{BAD, BOLD, GOOD, NOTICE, paint};
use paizhuo_examples::{say, tr};

use crate::screen::Screen;
use crate::status;

/// A seat with this many cards or fewer may go out on its next turn with a single or a pair.
const FEW_CARDS: usize = 2;

/// Tells events as the person may know them or, with nobody seated, with every hand open. `view` is from after them.
pub(crate) fn tell(screen: Screen, series: &Match, view: &View, events: &[Event]) {
    let Some(game) = series.round() else { return };
    for (place, event) in events.iter().enumerate() {
        tell_event(screen, game, view, event, &events[place + 1..]);
    }
    if view
        .outcome()
        .is_some_and(|outcome| outcome.score().is_some())
    {
        status::coins(screen, series);
        status::running_score(screen, series);
    }
}

fn tell_event(screen: Screen, game: &Game, view: &View, event: &Event, later: &[Event]) {
    let (console, lang) = (screen.console, screen.lang());
    let is_open = screen.person.is_none();
    match *event {
        Event::Dealt { seat, .. } if is_open => {
            console.say(screen.name(seat));
            screen.pictures(game.deal().hands()[seat.index()], RankSet::EMPTY);
        }
        Event::Bid { seat, bid } => {
            let later_bids = later
                .iter()
                .filter(|next| matches!(next, Event::Bid { .. }));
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
            if view.handicap() > 0 {
                let cards = screen.card_count(view.handicap().into());
                say!(
                    console,
                    "Handicap: the peasant wins with {cards} still in hand.",
                    "地主让 {cards}：农民剩这么多张就算赢。"
                );
            }
        }
        Event::Shown {
            seat,
            factor,
            cards,
        } => {
            let shown = tr!(lang, "open hand ×{factor}", "明牌 ×{factor}");
            screen.line(&screen.title(view.landlord(), seat), &paint(NOTICE, shown));
            if screen.person.is_some_and(|person| person != seat) {
                screen.pictures(cards, view.wild_ranks());
            }
        }
        Event::FactorsShown { ref factors } => {
            for (seat, &factor) in Seats::all(view.seat_count()).iter().zip(factors) {
                let choice = if factor > 2 {
                    Action::SuperDouble
                } else {
                    Action::Double(factor > 1)
                };
                screen.line(
                    &screen.title(view.landlord(), seat),
                    &choice.in_lang(lang).to_string(),
                );
            }
        }
        Event::Forfeited { seat } => {
            screen.line(
                &screen.title(view.landlord(), seat),
                &paint(NOTICE, lang.pick("gives the round up", "逃跑")),
            );
        }
        Event::DoublesShown { doubled } => {
            for seat in Seats::all(view.seat_count())
                .iter()
                .filter(|&seat| view.landlord() != Some(seat))
            {
                screen.line(
                    &screen.name(seat),
                    &Action::Double(doubled.contains(seat))
                        .in_lang(lang)
                        .to_string(),
                );
            }
        }
        Event::RedoubleChosen { seat, redoubled } => {
            let choice = match redoubled {
                true => lang.pick("redouble", "再加倍"),
                false => lang.pick("no redouble", "不再加倍"),
            };
            screen.line(&screen.title(view.landlord(), seat), choice);
        }
        Event::Kitty { cards, .. } => {
            say!(console, "The landlord takes the kitty:", "地主拿走底牌：");
            match cards.or(is_open.then(|| game.deal().kitty())) {
                Some(cards) => screen.pictures(cards, RankSet::EMPTY),
                None => screen.face_down(view.kitty_size()),
            }
            for bonus in view
                .multipliers()
                .iter()
                .filter(|line| matches!(line.cause(), Cause::Kitty(_)))
            {
                console.say(paint(NOTICE, status::factor(bonus, lang)));
            }
        }
        Event::Wild { rank } => {
            let wild = match view.second_wild() == Some(rank) {
                true => lang.pick("The second wild rank", "地癞子"),
                false if view.rules().two_wilds() => lang.pick("The first wild rank", "天癞子"),
                false => lang.pick("Wild this round", "本局的癞子"),
            };
            let rank = rank.in_lang(lang);
            console.say(paint(
                NOTICE,
                tr!(
                    lang,
                    "{wild}: {rank}, marked with a *.",
                    "{wild}是 {rank}，以 * 标出。"
                ),
            ));
        }
        Event::Played { seat, play, .. } => {
            let played_later = later.iter().map(|next| match *next {
                Event::Played {
                    seat: by, cards, ..
                } if by == seat => cards.len(),
                _ => 0,
            });
            screen.move_line(view.landlord(), seat, play.into());
            warn(
                screen,
                view,
                seat,
                view.hand_size(seat) + played_later.sum::<usize>(),
            );
        }
        Event::Passed { seat } => screen.move_line(view.landlord(), seat, Move::Pass),
        Event::Ended {
            outcome: Outcome::Played(ref score),
        } => tell_end(screen, game, view, score),
        Event::Ended {
            outcome: Outcome::Void,
        } => say!(console, "The round is void.", "本局作废。"),
        Event::Ended { .. } => say!(
            console,
            "Everyone passed, so the cards are dealt again.",
            "无人叫地主，重新发牌。"
        ),
        _ => {}
    }
}

fn warn(screen: Screen, view: &View, seat: Seat, left: usize) {
    let (name, lang) = (screen.name(seat), screen.lang());
    let spared = view.hand_size(seat) - view.cards_to_go(seat);
    if (spared + 1..=spared + FEW_CARDS).contains(&left) && screen.person != Some(seat) {
        let left = screen.card_count(left);
        let warning = tr!(
            lang,
            "  ! {name} has only {left} left",
            "  ！{name}只剩 {left}"
        );
        screen.console.say(paint(NOTICE.bold(), warning));
    }
}

fn tell_end(screen: Screen, game: &Game, view: &View, score: &Score) {
    let (console, lang) = (screen.console, screen.lang());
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
            let left = screen.ranks(left, view.wild_ranks());
            screen.line(
                &screen.title(view.landlord(), seat),
                &tr!(lang, "left with {left}", "剩下 {left}"),
            );
        }
    }
    status::score(screen, view, score);
}
