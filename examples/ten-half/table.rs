//! Drawing the table.

use std::iter;

use paizhuo_cards::{Lang, Localize, Seat};
use paizhuo_examples::style::{BAD, BOLD, DIM, GOOD, paint};
use paizhuo_examples::text::{clean, in_rows, pad, truncate};
use paizhuo_examples::{WIDTH, draw_cards, tr};
use paizhuo_ten_half::{Score, SeatView, Seating, Status, View};

use crate::setup::NAME_COLUMNS;

/// Four seats of this width fill a row.
const SEAT_COLUMNS: usize = 18;
const GAP: usize = 2;

pub(crate) fn name(seating: &Seating, seat: Seat) -> String {
    truncate(&clean(seating.players()[seat.index()].name()), NAME_COLUMNS)
}

/// Every seat's cards, as many seats to a row as fit.
pub(crate) fn draw(view: &View, lang: Lang) -> Vec<String> {
    let seats = view.seating().seats().iter();
    let blocks: Vec<_> = seats.map(|seat| draw_seat(view, seat, lang)).collect();
    let rows = in_rows(&blocks, GAP, WIDTH).into_iter();
    rows.flat_map(|row| iter::once(String::new()).chain(row))
        .collect()
}

fn draw_seat(view: &View, seat: Seat, lang: Lang) -> Vec<String> {
    let hand = &view.seats()[seat.index()];
    let chips = view.seating().players()[seat.index()].chips();
    let role = match hand.stake() {
        Some(stake) => tr!(lang, "bet {stake}", "下注 {stake}"),
        None if seat == view.seating().banker() => tr!(lang, "banker", "庄家"),
        None => tr!(lang, "no bet", "未下注"),
    };
    let marker = if view.to_act().contains(seat) {
        "> "
    } else {
        ""
    };
    let mut lines = vec![
        paint(BOLD, format!("{marker}{}", name(view.seating(), seat))),
        pad(
            &paint(
                DIM,
                tr!(lang, "{role}, has {chips}", "{role}，筹码 {chips}"),
            ),
            SEAT_COLUMNS,
        ),
    ];
    // Nine cards, overlapped as far as they go, need a little more than a seat's width.
    lines.extend(draw_cards(
        hand.cards(),
        SEAT_COLUMNS.max(2 * hand.cards().count() + 4),
        lang,
    ));
    lines.resize(lines.len().max(6), String::new());
    lines.push(standing(view, hand, lang));
    lines
}

fn standing(view: &View, hand: &SeatView, lang: Lang) -> String {
    match (hand.status(), hand.score()) {
        (Status::SatOut, _) => tr!(lang, "sat out", "轮空"),
        (Status::Forfeited, _) => tr!(lang, "gave up", "弃局"),
        (_, Some(score)) if score.cards() > 0 => describe(view, score, lang),
        (Status::Stood, _) => tr!(lang, "stood", "已停牌"),
        (Status::Stopped, _) => tr!(lang, "stopped", "已满"),
        _ => String::new(),
    }
}

/// A hand's points, and what is notable about it.
pub(crate) fn describe(view: &View, score: Score, lang: Lang) -> String {
    let points = tr!(lang, "{}", "{} 点", score.points());
    match view.rules().pay_table().special(score) {
        Some(special) => paint(
            GOOD,
            format!(
                "{points} {} ×{}",
                clean(&special.in_lang(lang).to_string()),
                special.pays()
            ),
        ),
        None if score.is_bust() => paint(BAD, tr!(lang, "{points} bust", "{points} 爆牌")),
        None => points,
    }
}
