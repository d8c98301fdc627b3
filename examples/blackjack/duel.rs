//! The duel.

use paizhuo_blackjack::Verdict;
use paizhuo_blackjack::duel::{
    Action, Bot, DEALER, Dealer, Event, ExactBot, Game, Match, Outcome, PLAYER, Reason, Rules, View,
};
use paizhuo_cards::{Lang, Localize, Seat, Seats, Seed};
use paizhuo_examples::style::{BAD, BOLD, GOOD, NOTICE, paint};
use paizhuo_examples::{Answer, Console, Failure, TerminalGame, inline_cards, say, tr};

use crate::args::Args;
use crate::table::{hand_block, say_dealer_draws, say_hole_card, show_blocks};

pub(crate) struct Duel {
    console: Console,
    people: Seats,
}

impl TerminalGame for Duel {
    type Match = Match;
    type Args = Args;

    fn new_match(args: &Args) -> Result<Match, Failure> {
        Match::new(args.duel_rules(Rules::default()), args.common.seed())
            .map_err(|error| Failure::of(error, args.common.lang()))
    }

    fn sit_down(args: &Args, duel: &mut Match, is_watched: bool) -> Result<Self, Failure> {
        args.check_saved(true, args.duel_rules(*duel.rules()) == *duel.rules())?;
        let people = if is_watched {
            Seats::EMPTY
        } else {
            Seats::only(PLAYER)
        };
        Ok(Self {
            console: args.common.console(),
            people,
        })
    }

    fn seed(duel: &Match) -> Option<Seed> {
        duel.seed()
    }

    fn people(&self) -> Seats {
        self.people
    }

    fn welcome(&self, duel: &Match) {
        let (console, lang, rules) = (self.console, self.console.lang(), duel.rules());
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
        let cards = duel.cards_left();
        console.say(paint(BOLD, lang.pick("Blackjack: the duel", "21点：对决")));
        say!(
            console,
            "{cards} cards to deal, never reshuffled. The dealer {policy}{ties}.",
            "还有 {cards} 张牌，不再洗牌。庄家{policy}{ties}。"
        );
    }

    fn tell(&mut self, duel: &Match, view: &View, events: &[Event]) {
        let (console, lang) = (self.console, self.console.lang());
        for event in events {
            match *event {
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
        if let Some(outcome) = view.outcome() {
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

    fn ask(&self, _: &Match, game: &Game, seat: Seat) -> Option<Answer<Action>> {
        let lang = self.console.lang();
        let question = lang.pick("hit (h) or stand (s)?", "要牌 (h) 还是停牌 (s)？");
        self.console.ask_action(
            (game, seat),
            question,
            || help(lang),
            || hint(&game.view(seat), lang),
        )
    }

    fn decide(&self, view: &View, _: Seat, seed: Seed) -> Option<Action> {
        self.console.pause();
        ExactBot.act(view, seed)
    }

    fn farewell(&self, duel: &Match) {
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
        (_, Reason::Void) => (NOTICE, "The round is void.", "本局作废。"),
        (Verdict::Win, Reason::Forfeit) => {
            (GOOD, "The dealer gives up. You win.", "庄家弃局，你赢了。")
        }
        (_, Reason::Forfeit) => (BAD, "You give up. The dealer wins.", "你弃局了，庄家赢。"),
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

fn help(lang: Lang) -> String {
    tr!(
        lang,
        "Get closer to 21 than the dealer, without going over. Faces count 10, and an ace 1 or 11.\n  \
         hit    take a card\n  stand  take no more",
        "点数比庄家更接近 21 且不超过就赢。J、Q、K 算 10 点，A 算 1 或 11 点。\n  \
         要牌  再拿一张\n  停牌  不再拿牌"
    )
}

fn hint(view: &View, lang: Lang) -> String {
    match view.advice() {
        Ok(advice) => tr!(
            lang,
            "Best: {}. On average, hitting is worth {:+.3} points and standing {:+.3}. The chance that the next card busts you is {:.0}%.",
            "建议{}。平均而言，要牌得 {:+.3} 分，停牌得 {:+.3} 分。下一张爆牌的概率是 {:.0}%。",
            advice.action().in_lang(lang),
            advice.hit(),
            advice.stand(),
            100.0 * advice.bust_chance()
        ),
        Err(error) => tr!(lang, "No hint: {}.", "无法提示：{}。", error.in_lang(lang)),
    }
}
