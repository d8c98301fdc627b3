//! The casino table.

use paizhuo_blackjack::casino::{Action, BasicBot, Bot, Event, Game, Match, Phase, Rules, View};
use paizhuo_cards::{Chips, Lang, Localize, Seat, Seats, Seed};
use paizhuo_examples::style::{BOLD, DIM, HINT, paint, signed};
use paizhuo_examples::{Answer, Console, Failure, TerminalGame, bot_name, inline_cards, say, tr};

use crate::args::Args;
use crate::casino_prompt::{help, hint, question};
use crate::table::{hand_block, say_dealer_draws, say_hole_card, show_blocks};

/// The person's seat. Bots have the others.
const YOU: Seat = Seat::new(0);
const BOT_BET: Chips = Chips::new(10);

pub(crate) struct Casino {
    console: Console,
    people: Seats,
    bot: BasicBot,
    /// Whether the last cards were those of the deal, which the picture shows and no line tells of.
    dealing: bool,
}

impl TerminalGame for Casino {
    type Match = Match;
    type Args = Args;

    fn new_match(args: &Args) -> Result<Match, Failure> {
        Match::new(
            args.casino_rules(Rules::default()),
            &args.chips(&[]),
            args.common.seed(),
        )
        .map_err(|error| Failure::of(error, args.common.lang()))
    }

    fn sit_down(args: &Args, table: &mut Match, is_watched: bool) -> Result<Self, Failure> {
        let (console, rules, record) = (args.common.console(), *table.rules(), table.record());
        args.check_saved(
            false,
            args.casino_rules(rules) == rules && args.chips(record.chips()) == record.chips(),
        )?;
        let bot = BasicBot::new(&rules).map_err(|error| Failure::of(error, console.lang()))?;
        Ok(Self {
            console,
            people: if is_watched {
                Seats::EMPTY
            } else {
                Seats::only(YOU)
            },
            bot: bot.with_bet(BOT_BET),
            dealing: true,
        })
    }

    fn seed(table: &Match) -> Option<Seed> {
        Some(table.seed())
    }

    fn people(&self) -> Seats {
        self.people
    }

    fn welcome(&self, table: &Match) {
        let (console, lang) = (self.console, self.console.lang());
        console.say(paint(
            BOLD,
            lang.pick("Blackjack: the casino table", "21点：赌场"),
        ));
        console.say(table.rules().in_lang(lang));
    }

    fn tell(&mut self, table: &Match, view: &View, events: &[Event]) {
        let is_result = |event: &Event| {
            matches!(
                event,
                Event::Settled { .. }
                    | Event::InsuranceSettled { .. }
                    | Event::SideBetSettled { .. }
            )
        };
        let first_result = events
            .iter()
            .position(is_result)
            .filter(|_| !view.dealer().cards().is_empty());
        for (place, &event) in events.iter().enumerate() {
            if first_result == Some(place) {
                self.draw(view);
                if view.dealer().score().is_natural() {
                    say!(self.console, "The dealer has blackjack.", "庄家是黑杰克。");
                }
            }
            self.tell_event(event, view);
        }
        if view.to_act().first() == Some(YOU) && view.phase() != Phase::Betting {
            self.draw(view);
        } else if view.outcome().is_some() {
            say!(
                self.console,
                "Your chips: {}.",
                "你的筹码：{}。",
                table.chips()[YOU.index()]
            );
        }
    }

    fn ask(&self, table: &Match, game: &Game, seat: Seat) -> Option<Answer<Action>> {
        let (view, lang) = (game.view(seat), self.console.lang());
        let basic = || self.bot.act(&view, Self::bot_seed(table));
        (self.console).ask_action(
            (game, seat),
            &question(&view, lang),
            || help(view.rules(), lang),
            || hint(&view, basic(), lang),
        )
    }

    fn decide(&self, view: &View, _: Seat, seed: Seed) -> Option<Action> {
        if view.phase() == Phase::Playing {
            self.console.pause();
        }
        self.bot.act(view, seed)
    }

    fn can_go_on(&self, table: &Match) -> bool {
        table.chips()[YOU.index()] >= table.rules().min_bet()
    }

    /// The question of the next bet serves.
    fn wants_another(&self, _: &Match, _: Console) -> bool {
        true
    }

    fn farewell(&self, table: &Match) {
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
        } else if !self.can_go_on(table) {
            say!(
                console,
                "You can't afford another bet.",
                "你的筹码不够再下注了。"
            );
        }
        let (rounds, net) = (
            table.rounds_played(),
            signed(chips.saturating_sub(table.record().chips()[YOU.index()])),
        );
        say!(
            console,
            "Rounds played: {rounds}. Final chips: {chips} ({net}).",
            "共打了 {rounds} 局。最终筹码：{chips}（{net}）。"
        );
    }
}

impl Casino {
    fn tell_event(&mut self, event: Event, view: &View) {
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
                self.dealing = matches!(
                    action,
                    Action::Bet(_) | Action::SideBet(..) | Action::SitOut
                );
                let deed = match action {
                    Action::SideBet(bet, chips) => tr!(
                        lang,
                        "bet {chips} on {}",
                        "下{}边注 {chips}",
                        bet.in_lang(lang)
                    ),
                    _ => action.in_lang(lang).to_string(),
                };
                console.say(sentence(seat, &deed, lang));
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
            Event::SideBetSettled {
                seat,
                bet,
                hand,
                net,
            } => {
                let hand = hand.map_or(String::new(), |hand| {
                    tr!(lang, "{}, ", "{}，", hand.in_lang(lang))
                });
                let (name, bet, net) = (name(seat, lang), bet.in_lang(lang), signed(net));
                say!(
                    console,
                    "{name}, {bet}: {hand}{net}",
                    "{name}的{bet}：{hand}{net}"
                );
            }
            Event::Forfeited { seat } => {
                console.say(sentence(seat, lang.pick("give the round up", "弃局"), lang))
            }
            Event::Voided => say!(
                console,
                "The round is void, and every bet goes back.",
                "本局作废，所下的注全部退回。"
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
    match seat {
        YOU => tr!(lang, "You", "你"),
        _ => lang.pick(format!("Bot {seat}"), bot_name(seat.index() - 1)),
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
        [] | [_] => name(seat, lang),
        _ => tr!(
            lang,
            "{}, hand {}",
            "{}的第 {} 手",
            name(seat, lang),
            hand + 1
        ),
    }
}
