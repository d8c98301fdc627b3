//! Drawing the table.

use paizhuo_cards::{Chips, Lang, Localize, Seat, Seats};
use paizhuo_doudizhu::{
    Auction, Bid, Cards, Hand, Match, Move, Multiplier, Phase, Play, Rank, Score, Side, View,
};
use paizhuo_examples::style::{BOLD, DIM, NOTICE, paint, signed};
use paizhuo_examples::text::{pad, pad_left, wrap};
use paizhuo_examples::{Console, Picture, WIDTH, draw_cards, say, tr};

use crate::args::preset_of;

/// The columns before what a seat says or plays.
const MARGIN: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) console: Console,
    /// Where the person sits, unless they only watch.
    pub(crate) person: Option<Seat>,
    seat_count: u8,
}

impl Screen {
    pub(crate) fn new(console: Console, seat_count: u8, person: Option<Seat>) -> Self {
        Self {
            console,
            person,
            seat_count,
        }
    }

    pub(crate) fn lang(self) -> Lang {
        self.console.lang()
    }

    pub(crate) fn name(self, seat: Seat) -> String {
        let (english, chinese) = match seat.number() {
            _ if self.person == Some(seat) => ("You", "你"),
            0 => ("South", "本家"),
            1 => ("East", "下家"),
            last if last + 1 == self.seat_count => ("West", "上家"),
            _ => ("North", "对家"),
        };
        self.lang().pick(english, chinese).to_owned()
    }

    /// A seat's name, marked if it is the landlord.
    pub(crate) fn title(self, view: &View, seat: Seat) -> String {
        let name = self.name(seat);
        match view.side(seat) {
            Some(Side::Landlord) => tr!(self.lang(), "{name} (landlord)", "{name}（地主）"),
            _ => name,
        }
    }

    pub(crate) fn card_count(self, count: usize) -> String {
        match count {
            1 => tr!(self.lang(), "1 card", "1 张"),
            _ => tr!(self.lang(), "{count} cards", "{count} 张"),
        }
    }

    /// Ranks within a line, with the wild ones marked.
    pub(crate) fn ranks(self, hand: Hand, wild: Option<Rank>) -> String {
        let label = |rank: Rank| match Some(rank) == wild {
            true => paint(NOTICE, format_args!("{}*", rank.in_lang(self.lang()))),
            false => rank.in_lang(self.lang()).to_string(),
        };
        hand.iter().map(label).collect::<Vec<_>>().join(" ")
    }

    /// A play's cards, the body first and each wild in the place that it fills, and its reading unless that is plain.
    pub(crate) fn play(self, play: Play) -> String {
        let (cards, reading) = (play.cards(), play.reading());
        let meant = play.stands_for();
        let mut naturals = cards.except(play.wild().into_iter().collect());
        let in_order = meant
            .only(reading.ranks())
            .iter()
            .chain(play.kickers().iter());
        let labels = in_order.map(|rank| {
            let wild = play.wild().filter(|_| naturals.count(rank) == 0);
            naturals = naturals.saturating_sub(Hand::of(rank, 1));
            self.ranks(Hand::of(wild.unwrap_or(rank), 1), wild)
        });
        let ranks = labels.collect::<Vec<_>>().join(" ");
        match cards.len() {
            _ if play.kind().is_explosive() => format!(
                "{ranks}  {}",
                paint(
                    NOTICE.bold(),
                    format_args!("{}!", reading.in_lang(self.lang()))
                )
            ),
            1 | 2 if meant == cards => ranks,
            _ => format!("{ranks}  {}", paint(DIM, reading.in_lang(self.lang()))),
        }
    }

    /// A bid, made after another seat's if `contested`.
    pub(crate) fn bid(self, bid: Bid, contested: bool, auction: Auction) -> String {
        match bid {
            Bid::Pass if contested && auction == Auction::CallAndRob => {
                tr!(self.lang(), "pass", "不抢")
            }
            _ => bid.in_lang(self.lang()).to_string(),
        }
    }

    /// A label in the margin, and text beside it.
    pub(crate) fn line(self, label: &str, text: &str) {
        let labels = std::iter::once(format!("  {label}")).chain(std::iter::repeat(String::new()));
        let lines = labels.zip(wrap(text, WIDTH - MARGIN));
        self.console
            .show(lines.map(|(label, line)| pad(&label, MARGIN) + &line));
    }

    pub(crate) fn move_line(self, view: &View, seat: Seat, made: Move) {
        let pass = || paint(DIM, self.lang().pick("pass", "不出"));
        self.line(
            &self.title(view, seat),
            &made.play().map_or_else(pass, |play| self.play(play)),
        );
    }

    pub(crate) fn pictures(self, cards: Cards, wild: Option<Rank>) {
        let pictures = cards.iter().map(|card| match Some(Rank::of(card)) == wild {
            true => Picture::Wild(card),
            false => Picture::Up(card),
        });
        self.console.show(draw_cards(pictures, WIDTH, self.lang()));
    }

    pub(crate) fn face_down(self, count: usize) {
        self.console
            .show(draw_cards(vec![Picture::Down; count], WIDTH, self.lang()));
    }

    pub(crate) fn welcome(self, series: &Match) {
        let (rules, lang) = (*series.rules(), self.lang());
        let options = [
            preset_of(rules).map(|preset| preset.in_lang(lang).to_string()),
            Some(rules.auction().in_lang(lang).to_string()),
            rules.doubling().then(|| tr!(lang, "doubling", "加倍")),
            rules.wilds().then(|| tr!(lang, "wild cards", "癞子")),
            rules
                .bomb_quota()
                .then(|| tr!(lang, "bomb quota", "农民限炸")),
            (rules.plays().consecutive_pairs())
                .then(|| tr!(lang, "a plane's pairs in a row", "飞机带连对")),
            rules
                .cap()
                .map(|cap| tr!(lang, "capped at ×{cap}", "{cap} 倍封顶")),
        ];
        let options = options
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(lang.pick(", ", "，"));
        let title = paint(BOLD, lang.pick("Dou Dizhu", "斗地主"));
        say!(self.console, "{title}: {options}", "{title}：{options}");
        self.console.say_seed(series.seed());
        if self.person.is_some() {
            say!(
                self.console,
                "At any question, type help, hint or quit.",
                "随时可以输入“帮助”“提示”或“退出”。"
            );
        }
    }

    /// All that the person needs for a decision.
    pub(crate) fn turn(self, view: &View) {
        let (console, lang) = (self.console, self.lang());
        console.blank();
        if view.phase() == Phase::Playing {
            self.status(view);
            self.counter(view);
        }
        let standing = view
            .history()
            .zip(view.history_cards())
            .rfind(|(_, cards)| !cards.is_empty());
        if let Some((trick, (_, cards))) = view.trick().zip(standing) {
            let (reading, title) = (trick.play.reading(), self.title(view, trick.seat));
            let is_partner = view.seat().and_then(|seat| view.side(seat)) == view.side(trick.seat);
            let partner = if is_partner {
                lang.pick(", your partner", "（队友）")
            } else {
                ""
            };
            let reading = reading.in_lang(lang);
            say!(
                console,
                "To beat: {reading} from {title}{partner}",
                "要压{title}{partner}的{reading}"
            );
            self.pictures(cards, view.wild());
        }
        let count = self.card_count(view.hand().len());
        match view.seat().and_then(|seat| view.side(seat)) {
            Some(Side::Landlord) => say!(
                console,
                "Your hand as the landlord, {count}",
                "你的手牌（地主，{count}）"
            ),
            Some(Side::Peasants) => say!(
                console,
                "Your hand as a peasant, {count}",
                "你的手牌（农民，{count}）"
            ),
            None => say!(console, "Your hand, {count}", "你的手牌（{count}）"),
        }
        self.pictures(view.cards(), view.wild());
    }

    fn status(self, view: &View) {
        let lang = self.lang();
        let others = Seats::all(view.seat_count())
            .iter()
            .filter(|&seat| view.seat() != Some(seat));
        let sizes = others.map(|seat| {
            let size = paint(BOLD, self.card_count(view.hand_size(seat)));
            format!("{} {size}", self.title(view, seat))
        });
        self.console.say(sizes.collect::<Vec<_>>().join("   "));

        let (base, multiplier) = (view.base(), view.multiplier());
        let doubled: Vec<_> = view.doubled().iter().map(|seat| self.name(seat)).collect();
        let doubled = doubled.join(lang.pick(", ", "、"));
        let kitty = Some(view.kitty_held())
            .filter(|held| !held.is_empty() && view.landlord() != view.seat());
        let notes = [
            Some(tr!(
                lang,
                "Stake {base} ×{multiplier}",
                "底分 {base} ×{multiplier}"
            )),
            (!doubled.is_empty()).then(|| match view.redoubled() {
                true => tr!(lang, "Redoubled: {doubled}", "再加倍：{doubled}"),
                false => tr!(lang, "Doubled: {doubled}", "加倍：{doubled}"),
            }),
            view.wild()
                .map(|rank| tr!(lang, "Wild: {}", "癞子：{}", rank.in_lang(lang))),
            kitty.map(|held| {
                tr!(
                    lang,
                    "Kitty unplayed: {}",
                    "未出的底牌：{}",
                    held.in_lang(lang)
                )
            }),
            (view.seat().and_then(|seat| view.bombs_left(seat))).map(|bombs| {
                tr!(
                    lang,
                    "Bombs you may play: {bombs}",
                    "你还可出 {bombs} 个炸弹"
                )
            }),
        ];
        self.console
            .say(notes.into_iter().flatten().collect::<Vec<_>>().join("   "));
    }

    /// The card counter (记牌器).
    pub(crate) fn counter(self, view: &View) {
        const COLUMNS: usize = 4;
        let label = self.lang().pick("Unseen", "记牌器");
        let ranks =
            Rank::ALL.map(|rank| pad_left(&rank.in_lang(Lang::English).to_string(), COLUMNS));
        let counts = Rank::ALL.map(|rank| match view.unseen().count(rank) {
            0 => pad_left(&paint(DIM, "-"), COLUMNS),
            count => pad_left(&count.to_string(), COLUMNS),
        });
        self.console.show([
            paint(DIM, format!("{label}{}", ranks.concat())),
            pad("", 6) + &counts.concat(),
        ]);
    }

    pub(crate) fn history(self, view: &View) {
        let mut contested = false;
        for &(seat, bid) in view.bids() {
            self.line(
                &self.name(seat),
                &self.bid(bid, contested, view.rules().auction()),
            );
            contested |= bid != Bid::Pass;
        }
        view.history()
            .for_each(|(seat, made)| self.move_line(view, seat, made));
        if view.history().len() == 0 {
            say!(
                self.console,
                "No card has been played yet.",
                "还没有人出牌。"
            );
        }
    }

    /// A round's score, item by item.
    pub(crate) fn score(self, view: &View, score: &Score) {
        let lang = self.lang();
        let item = |item: &Multiplier| format!("{} ×{}", item.cause().in_lang(lang), item.factor());
        let list = |items: Vec<String>| items.join(lang.pick(", ", "，"));
        let base = tr!(lang, "base {}", "底分 {}", score.base());
        let stake = list(
            [base]
                .into_iter()
                .chain(score.multipliers().iter().map(item))
                .collect(),
        );
        say!(self.console, "Stake: {stake}", "结算：{stake}");
        for seat in Seats::all(view.seat_count()) {
            let settled = score
                .settlements()
                .iter()
                .find(|settled| settled.seat() == seat);
            let notes = settled.into_iter().flat_map(|settled| {
                let cap = (settled.is_capped())
                    .then(|| tr!(lang, "capped at ×{}", "{} 倍封顶", settled.multiplier()));
                settled.doubles().iter().map(item).chain(cap)
            });
            let points = signed(Chips::saturating_from(score.points(seat)));
            self.line(
                &self.title(view, seat),
                &format!("{points}  {}", list(notes.collect())),
            );
        }
    }

    pub(crate) fn running_score(self, scores: &[Chips]) {
        let scores = self.scores(scores);
        say!(self.console, "Score: {scores}", "比分：{scores}");
    }

    pub(crate) fn final_score(self, series: &Match) {
        let (rounds, scores) = (series.rounds_played(), self.scores(series.scores()));
        self.console.heading(match rounds {
            1 => tr!(self.lang(), "Final score after 1 round", "1 局后的总分"),
            _ => tr!(
                self.lang(),
                "Final score after {rounds} rounds",
                "{rounds} 局后的总分"
            ),
        });
        self.console.say(scores);
    }

    fn scores(self, scores: &[Chips]) -> String {
        let seats = Seats::all(self.seat_count).iter().zip(scores);
        let scores = seats.map(|(seat, &score)| format!("{} {}", self.name(seat), signed(score)));
        scores.collect::<Vec<_>>().join("   ")
    }
}
