//! What the two games' screens have in common.

use paizhuo_blackjack::Hand;
use paizhuo_cards::{Card, Lang, Localize};
use paizhuo_examples::text::in_rows;
use paizhuo_examples::{Console, Picture, WIDTH, draw_cards, inline_cards, say, tr};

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
    console.show(in_rows(blocks, GAP, WIDTH).concat());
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
