//! Drawing names, cards and plays.

use paizhuo_cards::{Lang, Localize, Seat};
use paizhuo_doudizhu::{Auction, Bid, Cards, Hand, Move, Play, Rank, RankSet};
use paizhuo_examples::style::{DIM, NOTICE, paint};
use paizhuo_examples::text::{pad, wrap};
use paizhuo_examples::{Console, Picture, WIDTH, draw_cards, say, tr};

/// The columns before what a seat says or plays.
const MARGIN: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) console: Console,
    /// Where the person sits, unless they only watch.
    pub(crate) person: Option<Seat>,
    pub(crate) seat_count: u8,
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
        let own = self.person.map_or(0, Seat::number);
        let (english, chinese) = match (seat.number() + self.seat_count - own) % self.seat_count {
            0 if self.person.is_some() => ("You", "你"),
            0 => ("South", "本家"),
            across if 2 * across == self.seat_count => ("North", "对家"),
            1 => ("East", "下家"),
            _ => ("West", "上家"),
        };
        self.lang().pick(english, chinese).to_owned()
    }

    /// A seat's name, marked if it is the landlord.
    pub(crate) fn title(self, landlord: Option<Seat>, seat: Seat) -> String {
        let name = self.name(seat);
        match landlord == Some(seat) {
            true => tr!(self.lang(), "{name} (landlord)", "{name}（地主）"),
            false => name,
        }
    }

    pub(crate) fn card_count(self, count: usize) -> String {
        match count {
            1 => tr!(self.lang(), "1 card", "1 张"),
            _ => tr!(self.lang(), "{count} cards", "{count} 张"),
        }
    }

    /// Ranks within a line, with the wild ones marked.
    pub(crate) fn ranks(self, hand: Hand, wild: RankSet) -> String {
        let label = |rank: Rank| match wild.contains(rank) {
            true => paint(NOTICE, format_args!("{}*", rank.in_lang(self.lang()))),
            false => rank.in_lang(self.lang()).to_string(),
        };
        hand.iter().map(label).collect::<Vec<_>>().join(" ")
    }

    /// A play's cards, the body first and each wild in the place that it fills, and its reading unless that is plain.
    pub(crate) fn play(self, play: Play) -> String {
        let (cards, reading) = (play.cards(), play.reading());
        let meant = play.stands_for();
        let wild = play.wild_ranks();
        let (mut naturals, mut wilds) = (cards.except(wild), cards.only(wild).iter());
        let in_order = meant
            .only(reading.ranks())
            .iter()
            .chain(play.kickers().iter());
        let labels = in_order.map(|rank| {
            let card = if naturals.count(rank) > 0 {
                rank
            } else {
                wilds.next().unwrap_or(rank)
            };
            naturals = naturals.saturating_sub(Hand::of(rank, 1));
            self.ranks(Hand::of(card, 1), wild)
        });
        let ranks = labels.collect::<Vec<_>>().join(" ");
        match cards.len() {
            _ if play.kind().is_explosive() => format!(
                "{ranks}  {}",
                paint(
                    NOTICE.bold(),
                    tr!(self.lang(), "{}!", "{}！", reading.in_lang(self.lang()))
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

    pub(crate) fn made(self, made: Move) -> String {
        let pass = || paint(DIM, self.lang().pick("pass", "不出"));
        made.play().map_or_else(pass, |play| self.play(play))
    }

    pub(crate) fn move_line(self, landlord: Option<Seat>, seat: Seat, made: Move) {
        self.line(&self.title(landlord, seat), &self.made(made));
    }

    pub(crate) fn moves(
        self,
        landlord: Option<Seat>,
        moves: impl ExactSizeIterator<Item = (Seat, Move)>,
    ) {
        if moves.len() == 0 {
            say!(
                self.console,
                "No card has been played yet.",
                "还没有人出牌。"
            );
        }
        moves.for_each(|(seat, made)| self.move_line(landlord, seat, made));
    }

    /// Draws as many of these cards, of each rank, as `hand` has.
    pub(crate) fn with_ranks(self, cards: Cards, mut hand: Hand) {
        let kept = cards.iter().filter(|&card| {
            let rest = hand.checked_sub(Hand::of(Rank::of(card), 1));
            rest.map(|rest| hand = rest).is_some()
        });
        self.console.show(draw_cards(kept, WIDTH, self.lang()));
    }

    pub(crate) fn pictures(self, cards: Cards, wild: RankSet) {
        let pictures = cards
            .iter()
            .map(|card| match wild.contains(Rank::of(card)) {
                true => Picture::Wild(card),
                false => Picture::Up(card),
            });
        self.console.show(draw_cards(pictures, WIDTH, self.lang()));
    }

    pub(crate) fn face_down(self, count: usize) {
        self.console
            .show(draw_cards(vec![Picture::Down; count], WIDTH, self.lang()));
    }
}

pub(crate) fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}
