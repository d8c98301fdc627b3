//! Showing the duel.

use paizhuo_blackjack::Verdict;
use paizhuo_blackjack::duel::{DEALER, Dealer, Event, Match, Outcome, PLAYER, Reason, Rules};
use paizhuo_cards::{Lang, Seed};
use paizhuo_examples::style::{BAD, BOLD, GOOD, NOTICE, paint};
use paizhuo_examples::{Console, inline_cards, say, tr};

use crate::table::{Told, hand_block, say_dealer_draws, say_hole_card, show_blocks};

pub(crate) struct Screen {
    console: Console,
    told: Told,
}

impl Screen {
    pub(crate) fn open(console: Console, rules: &Rules, seed: Option<Seed>) -> Screen {
        let lang = console.lang();
        let policy = match rules.dealer() {
            Dealer::BeatPlayer => tr!(lang, "draws until ahead of you", "要牌直到超过你"),
            Dealer::StandOn(total) => tr!(lang, "stands on {total}", "到 {total} 点停牌"),
            _ => tr!(lang, "draws as it likes", "自行决定是否要牌"),
        };
        let ties = if rules.dealer_takes_ties() {
            lang.pick(", and takes ties under 21", "，21 点以下的平局算庄家赢")
        } else {
            ""
        };
        let cards = 52 * u32::from(rules.decks());
        console.say(paint(BOLD, lang.pick("Blackjack: the duel", "21点：对决")));
        say!(
            console,
            "{cards} cards, never reshuffled. The dealer {policy}{ties}.\nType help, hint or quit on your turn.",
            "共 {cards} 张牌，不再洗牌。庄家{policy}{ties}。\n轮到你时可输入“帮助”“提示”或“退出”。"
        );
        seed.into_iter().for_each(|seed| console.say_seed(seed));
        Screen {
            console,
            told: Told::default(),
        }
    }

    /// Tells what has happened since the last call, and draws the table.
    pub(crate) fn update(&mut self, duel: &Match) {
        let (console, lang) = (self.console, self.console.lang());
        let Some(game) = duel.round() else { return };
        self.told
            .open_round(console, duel.rounds_played() + usize::from(!game.is_over()));
        for event in game.events(PLAYER, self.told.events) {
            self.told.events += 1;
            match *event.event() {
                Event::Drew { seat: DEALER, card } => say_dealer_draws(console, card),
                Event::Drew { card, .. } => say!(
                    console,
                    "You draw {}.",
                    "你要到 {}。",
                    inline_cards([card], lang)
                ),
                Event::Stood { seat: PLAYER } => say!(console, "You stand.", "你停牌。"),
                Event::Revealed { card } => say_hole_card(console, card),
                _ => {}
            }
        }
        let view = game.view(PLAYER);
        let dealer = hand_block(
            lang.pick("Dealer", "庄家"),
            view.dealer(),
            view.has_hole_card(),
            lang,
        );
        show_blocks(
            console,
            &[
                dealer,
                hand_block(lang.pick("You", "你"), view.player(), false, lang),
            ],
        );
        if let Some(outcome) = game.outcome() {
            console.say(verdict(outcome, lang));
            say!(
                console,
                "Score: {}. Cards left: {}.",
                "比分：{}。还剩 {} 张牌。",
                score(duel, lang),
                duel.cards_left()
            );
        }
    }

    pub(crate) fn close(&self, duel: &Match) {
        let console = self.console;
        console.blank();
        if duel.is_over() {
            say!(
                console,
                "Too few cards are left for another round.",
                "剩下的牌不够再打一局了。"
            );
        }
        let score = score(duel, console.lang());
        console.say(paint(
            BOLD,
            tr!(
                console.lang(),
                "Final score: {score}.",
                "最终比分：{score}。"
            ),
        ));
    }
}

fn score(duel: &Match, lang: Lang) -> String {
    let tally = duel.tally();
    tr!(
        lang,
        "you {}, dealer {}, ties {}",
        "你 {}，庄家 {}，平局 {}",
        tally.player(),
        tally.dealer(),
        tally.ties()
    )
}

fn verdict(outcome: Outcome, lang: Lang) -> String {
    let (style, english, chinese) = match (outcome.verdict(), outcome.reason()) {
        (Verdict::Win, Reason::Natural) => (GOOD, "Blackjack! You win.", "黑杰克！你赢了。"),
        (Verdict::Win, Reason::Bust) => (GOOD, "The dealer busts. You win.", "庄家爆牌，你赢了。"),
        (Verdict::Win, _) => (GOOD, "You win.", "你赢了。"),
        (Verdict::Loss, Reason::Natural) => (
            BAD,
            "The dealer has blackjack, and wins.",
            "庄家是黑杰克，庄家赢。",
        ),
        (Verdict::Loss, Reason::Bust) => (BAD, "You bust. The dealer wins.", "你爆牌了，庄家赢。"),
        (Verdict::Loss, _) => (BAD, "The dealer wins.", "庄家赢。"),
        (Verdict::Tie, _) => (NOTICE, "A tie.", "平局。"),
    };
    paint(style, lang.pick(english, chinese))
}
