//! Showing the casino table.

use paizhuo_blackjack::casino::{Action, Event, Match, Phase, Record, Rules, View};
use paizhuo_cards::{Chips, Lang, Localize, Seat};
use paizhuo_examples::style::{BOLD, DIM, HINT, paint, signed};
use paizhuo_examples::{Console, inline_cards, say, tr};

use crate::table::{Told, hand_block, say_dealer_draws, say_hole_card, show_blocks};

/// The person's seat. Bots have the others.
pub(crate) const YOU: Seat = Seat::new(0);

pub(crate) struct Screen {
    console: Console,
    told: Told,
    opening_chips: Chips,
    /// Whether the last cards were those of the deal, which the picture shows and no line tells of.
    dealing: bool,
}

impl Screen {
    pub(crate) fn open(console: Console, rules: &Rules, record: &Record) -> Screen {
        console.say(paint(
            BOLD,
            console
                .lang()
                .pick("Blackjack: the casino table", "21点：赌场"),
        ));
        console.say(rules.in_lang(console.lang()));
        say!(
            console,
            "Type help, hint or quit on your turn.",
            "轮到你时可输入“帮助”“提示”或“退出”。"
        );
        console.say_seed(record.seed());
        Screen {
            console,
            told: Told::default(),
            opening_chips: record.chips()[YOU.index()],
            dealing: true,
        }
    }

    /// Tells what has happened since the last call, and draws the table for a decision or a result.
    pub(crate) fn update(&mut self, table: &Match) {
        let Some(game) = table.round() else { return };
        self.told.open_round(
            self.console,
            table.rounds_played() + usize::from(!game.is_over()),
        );
        let view = game.view(YOU);
        let mut drawn = false;
        for event in game.events(YOU, self.told.events) {
            self.told.events += 1;
            let event = *event.event();
            if matches!(
                event,
                Event::Settled { .. } | Event::InsuranceSettled { .. }
            ) && !drawn
            {
                self.draw(&view);
                drawn = true;
                if view.dealer().score().is_natural() {
                    say!(self.console, "The dealer has blackjack.", "庄家是黑杰克。");
                }
            }
            self.tell(event, &view);
        }
        if view.to_act().first() == Some(YOU) && view.phase() != Phase::Betting {
            self.draw(&view);
        } else if game.is_over() {
            say!(
                self.console,
                "Your chips: {}.",
                "你的筹码：{}。",
                table.chips()[YOU.index()]
            );
        }
    }

    pub(crate) fn close(&self, table: &Match) {
        let (console, chips) = (self.console, table.chips()[YOU.index()]);
        console.blank();
        if table
            .round()
            .is_some_and(|game| !game.is_over() && game.view(YOU).phase() != Phase::Betting)
        {
            say!(
                console,
                "The unfinished round is not counted.",
                "没打完的一局不计。"
            );
        } else if chips < table.rules().min_bet() {
            say!(
                console,
                "You can't afford another bet.",
                "你的筹码不够再下注了。"
            );
        }
        let (rounds, net) = (
            table.rounds_played(),
            signed(chips.saturating_sub(self.opening_chips)),
        );
        say!(
            console,
            "Rounds played: {rounds}. Final chips: {chips} ({net}).",
            "共打了 {rounds} 局。最终筹码：{chips}（{net}）。"
        );
    }

    fn tell(&mut self, event: Event, view: &View) {
        let (console, lang) = (self.console, self.console.lang());
        match event {
            Event::Shuffled => {
                console.say(paint(DIM, lang.pick("The shoe is shuffled.", "洗牌。")))
            }
            Event::Refilled => console.say(paint(
                DIM,
                lang.pick("The discards refill the shoe.", "弃牌洗回牌靴。"),
            )),
            Event::Acted { seat, action, .. } => {
                self.dealing = matches!(action, Action::Bet(_));
                console.say(sentence(seat, &action.in_lang(lang).to_string(), lang));
            }
            Event::Dealt { seat, hand, card } if !self.dealing => {
                let (card, hand) = (inline_cards([card], lang), hand + 1);
                let deed = match view.players()[seat.index()].wagers() {
                    [_] => tr!(lang, "draw {card}", "要到 {card}"),
                    _ => tr!(
                        lang,
                        "draw {card} to hand {hand}",
                        "的第 {hand} 手拿到 {card}"
                    ),
                };
                console.say(sentence(seat, &deed, lang));
            }
            Event::DealerDrew { card } if !self.dealing => say_dealer_draws(console, card),
            Event::Peeked => say!(
                console,
                "The dealer peeks, and has no blackjack.",
                "庄家看了暗牌，不是黑杰克。"
            ),
            Event::Revealed { card } => {
                self.dealing = false;
                say_hole_card(console, card);
            }
            Event::InsuranceSettled { seat, net } => say!(
                console,
                "{}, insurance: {}",
                "{}的保险：{}",
                name(seat, lang),
                signed(net)
            ),
            Event::Settled {
                seat,
                hand,
                fate,
                net,
            } => {
                say!(
                    console,
                    "{}: {}, {}",
                    "{}：{}，{}",
                    hand_name(view, seat, hand, lang),
                    fate.in_lang(lang),
                    signed(net)
                );
            }
            _ => {}
        }
    }

    /// The dealer's and the person's hands as pictures, and the bots' a line each.
    fn draw(&self, view: &View) {
        let (console, lang) = (self.console, self.console.lang());
        let mut blocks = vec![hand_block(
            lang.pick("Dealer", "庄家"),
            view.dealer(),
            view.has_hole_card(),
            lang,
        )];
        for (seat, player) in (0..).map(Seat::new).zip(view.players()) {
            for (place, wager) in player.wagers().iter().enumerate() {
                let (hand, stake) = (wager.hand(), wager.stake());
                let title = tr!(
                    lang,
                    "{} (bet {stake})",
                    "{}（注 {stake}）",
                    hand_name(view, seat, place, lang)
                );
                if seat != YOU {
                    let (cards, score) = (inline_cards(hand.cards(), lang), hand.score());
                    say!(
                        console,
                        "{title}: {cards} = {}",
                        "{title}：{cards} = {}",
                        score.in_lang(lang)
                    );
                } else if player.wagers().len() > 1 && player.active_hand() == Some(place) {
                    blocks.push(hand_block(
                        &paint(HINT, format!("> {title}")),
                        hand,
                        false,
                        lang,
                    ));
                } else {
                    blocks.push(hand_block(&title, hand, false, lang));
                }
            }
        }
        show_blocks(console, &blocks);
    }
}

fn name(seat: Seat, lang: Lang) -> String {
    if seat == YOU {
        tr!(lang, "You", "你")
    } else {
        tr!(lang, "Bot {seat}", "电脑{seat}")
    }
}

/// "You bet 10." or "Bot 1 bets 10.", from "bet 10".
fn sentence(seat: Seat, deed: &str, lang: Lang) -> String {
    let (verb, rest) = deed.split_at(deed.find(' ').unwrap_or(deed.len()));
    match lang {
        Lang::English => format!(
            "{} {verb}{}{rest}.",
            name(seat, lang),
            if seat == YOU { "" } else { "s" }
        ),
        Lang::Chinese => format!("{}{deed}。", name(seat, lang)),
    }
}

fn hand_name(view: &View, seat: Seat, hand: usize, lang: Lang) -> String {
    match view.players()[seat.index()].wagers() {
        [_] => name(seat, lang),
        _ => tr!(
            lang,
            "{}, hand {}",
            "{}的第 {} 手",
            name(seat, lang),
            hand + 1
        ),
    }
}
