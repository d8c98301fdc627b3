//! What the two games' screens have in common.

use paizhuo_blackjack::Hand;
use paizhuo_blackjack::casino::Move;
use paizhuo_cards::{Card, Lang, Localize};
use paizhuo_examples::text::{beside, width};
use paizhuo_examples::{Console, Picture, WIDTH, draw_cards, inline_cards, is_word, say, tr};

const GAP: usize = 4;

/// A hand's picture under its title and score.
pub(crate) fn hand_block(title: &str, hand: &Hand, hole_card: bool, lang: Lang) -> Vec<String> {
    let score = hand.score().in_lang(lang).to_string();
    let cards = hand
        .cards()
        .iter()
        .map(Picture::from)
        .chain(hole_card.then_some(Picture::Down));
    let mut lines = vec![tr!(lang, "{title}: {score}", "{title}：{score}")];
    lines.extend(draw_cards(cards, WIDTH, lang));
    lines
}

/// Shows blocks side by side, in as many rows as that takes.
pub(crate) fn show_blocks(console: Console, blocks: &[Vec<String>]) {
    let fits = |row: &[Vec<String>]| beside(row, GAP).iter().all(|line| width(line) <= WIDTH);
    let mut rest = blocks;
    while !rest.is_empty() {
        let (row, later) = rest.split_at(
            (2..=rest.len())
                .rfind(|&count| fits(&rest[..count]))
                .unwrap_or(1),
        );
        console.show(beside(row, GAP));
        rest = later;
    }
}

pub(crate) fn say_dealer_draws(console: Console, card: Card) {
    console.pause();
    say!(
        console,
        "The dealer draws {}.",
        "庄家要到 {}。",
        inline_cards([card], console.lang())
    );
}

pub(crate) fn say_hole_card(console: Console, card: Card) {
    console.pause();
    say!(
        console,
        "The dealer turns over {}.",
        "庄家翻开 {}。",
        inline_cards([card], console.lang())
    );
}

/// The letter that stands for a move.
pub(crate) fn letter(choice: Move) -> &'static str {
    match choice {
        Move::Hit => "h",
        Move::Double => "d",
        Move::Split => "p",
        Move::Surrender => "r",
        _ => "s",
    }
}

/// A move from its letter, its name in either language, or the first character of its Chinese name.
pub(crate) fn read_move(text: &str) -> Option<Move> {
    paizhuo_blackjack::casino::Moves::ALL.iter().find(|choice| {
        let [english, chinese] = Lang::ALL.map(|lang| choice.in_lang(lang).to_string());
        is_word(text, &[letter(*choice), &english]) || chinese.starts_with(text)
    })
}

/// How far a screen has got in telling a match.
#[derive(Default)]
pub(crate) struct Told {
    round: usize,
    pub(crate) events: usize,
}

impl Told {
    /// Opens round number `round` with a heading, unless it is open already.
    pub(crate) fn open_round(&mut self, console: Console, round: usize) {
        if round != self.round {
            *self = Told { round, events: 0 };
            console.heading(tr!(console.lang(), "Round {round}", "第 {round} 局"));
        }
    }
}
