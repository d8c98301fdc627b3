//! Laying out a view of Dou Dizhu.

use std::cmp::Reverse;

use paizhuo_cards::host::Update;
use paizhuo_cards::{Card, Lang, Localize, Seat, Seats};
use paizhuo_doudizhu::{
    Action, Bid, Cards, Kind, Match, Multiplier, Outcome, Phase, Play, Rank, Side, View,
};

use crate::scene::{Choice, Count, Line, Pile, Place, Scene, Score, Tone, face_up};
use crate::text::{Text, text};

pub(super) fn of(update: &Update<Match>) -> Scene {
    let view = &update.view;
    let is_play = |action: &Action| matches!(action, Action::Play(_));
    let picks = update.legal.iter().any(is_play);
    let choice = |&action: &Action| match action {
        Action::Bid(bid) => Choice {
            label: bid_after(view.bids(), bid),
            ..Choice::new(action).declining(bid == Bid::Pass)
        },
        _ => Choice::new(action).declining(matches!(action, Action::Pass | Action::Double(false))),
    };
    Scene {
        places: Seats::all(view.seat_count())
            .iter()
            .map(|seat| place(update, seat))
            .collect(),
        kitty: view
            .kitty_cards()
            .map_or(vec![None; view.kitty_size()], |kitty| {
                face_up(kitty.iter().rev())
            }),
        wilds: view
            .wild_ranks()
            .iter()
            .map(|rank| rank.to_string())
            .collect(),
        facts: facts(view),
        counter: counter(view),
        hand: as_held(view, view.cards()),
        picks,
        choices: update
            .legal
            .iter()
            .filter(|action| !is_play(action))
            .map(choice)
            .collect(),
        prompt: view.may_act().then(|| prompt(view, picks)),
        score: view.outcome().map(|outcome| score(view, &outcome)),
        ..Scene::default()
    }
}

/// Wilds first, and then from high to low.
pub(super) fn as_held(view: &View, cards: Cards) -> Vec<Card> {
    let mut cards: Vec<_> = cards.iter().collect();
    cards
        .sort_by_key(|&card| Reverse((view.wild_ranks().contains(Rank::of(card)), Rank::of(card))));
    cards
}

/// The body first, and then the kickers.
pub(super) fn as_played(cards: Cards, play: Play) -> Vec<Card> {
    let (body, mut cards) = (play.reading().ranks(), Vec::from_iter(cards.iter()));
    cards.sort_by_key(|&card| {
        let rank = Rank::of(card);
        Reverse((body.contains(rank), play.wild_ranks().contains(rank), rank))
    });
    cards
}

/// Every move with its cards, the latest first.
fn moves(view: &View) -> impl Iterator<Item = (Seat, Option<Play>, Cards)> {
    (view.history().zip(view.history_cards()).rev())
        .map(|((seat, made), cards)| (seat, made.play(), cards))
}

/// The cards to beat.
pub(super) fn standing_cards(view: &View) -> Vec<Card> {
    let last = moves(view).find_map(|(_, play, cards)| Some(as_played(cards, play?)));
    last.filter(|_| view.trick().is_some()).unwrap_or_default()
}

fn place(update: &Update<Match>, seat: Seat) -> Place {
    let view = &update.view;
    let visible = Cards::new(update.hands[seat.index()].iter().copied())
        .filter(|_| view.seat() != Some(seat));
    let mut place = Place {
        crown: view.landlord() == Some(seat),
        badges: badges(view, seat),
        held: Some(view.hand_size(seat)),
        open: as_held(view, visible.unwrap_or_default()),
        ..Place::default()
    };
    if view.to_act().contains(seat) {
        return place;
    }
    match moves(view).find(|&(mover, ..)| mover == seat) {
        Some((_, Some(play), cards)) => {
            let stands = moves(view)
                .find(|(_, play, _)| play.is_some())
                .is_some_and(|(mover, ..)| mover == seat);
            let loud = matches!(play.kind(), Kind::Bomb | Kind::Rocket).then_some(Tone::Loud);
            place.piles.push(Pile {
                cards: face_up(as_played(cards, play)),
                caption: Some(Text::of(play.reading())),
                tone: if stands { loud } else { Some(Tone::Spent) },
                ..Pile::default()
            });
        }
        Some(_) if view.outcome().is_none() => place.says = Some(Text::of(Action::Pass)),
        None if view.history().len() == 0 => {
            let bids = view.bids();
            let last = bids.iter().rposition(|&(bidder, _)| bidder == seat);
            place.says = last.map(|last| bid_after(&bids[..last], bids[last].1));
        }
        _ => {}
    }
    place
}

/// Chinese has another word for a pass once somebody has called.
fn bid_after(earlier: &[(Seat, Bid)], bid: Bid) -> Text {
    match bid {
        Bid::Pass if earlier.iter().any(|&(_, bid)| bid == Bid::Call) => text!("pass", "不抢"),
        _ => Text::of(bid),
    }
}

fn badges(view: &View, seat: Seat) -> Vec<Text> {
    let side = view.side(seat).map(|side| match side {
        Side::Landlord => Text::of(side),
        Side::Peasants => text!("peasant", "农民"),
    });
    let (shown, doubled) = (view.shown_factor(seat), view.double_factor(seat));
    let handicap = usize::from(view.handicap());
    let badges = [
        side,
        shown.map(|factor| text!("open ×{factor}", "明牌 ×{factor}")),
        (doubled > 1).then(|| text!("double ×{doubled}", "加倍 ×{doubled}")),
        (handicap > 0 && view.side(seat) == Some(Side::Peasants))
            .then(|| text!("wins with {handicap} left", "剩 {handicap} 张即胜")),
    ];
    badges.into_iter().flatten().collect()
}

fn facts(view: &View) -> Vec<Line> {
    let own = view
        .seat()
        .filter(|&seat| view.side(seat) == Some(Side::Peasants));
    let multiplier = own.map_or(view.multiplier(), |seat| view.multiplier_of(seat));
    let mut facts = vec![
        Line::new(text!("Base", "底分"), view.base()),
        Line::new(text!("Multiplier", "倍数"), format!("×{multiplier}")),
    ];
    if !view.wild_ranks().is_empty() {
        let ranks = |lang: Lang| {
            Vec::from_iter(
                view.wild_ranks()
                    .iter()
                    .map(|rank| rank.in_lang(lang).to_string()),
            )
            .join(" ")
        };
        facts.push(Line {
            seat: None,
            label: text!("Wild", "癞子"),
            value: Text::by(ranks),
        });
    }
    facts
}

fn counter(view: &View) -> Vec<Count> {
    let count = |rank: Rank| Count {
        label: Text::of(rank),
        count: view.unseen().count(rank).into(),
    };
    Rank::ALL.into_iter().rev().map(count).collect()
}

fn prompt(view: &View, can_play: bool) -> Text {
    match (view.phase(), view.trick()) {
        (Phase::Auction, _) => text!("Do you want to be the landlord?", "要当地主吗？"),
        (Phase::Doubling | Phase::Redoubling, _) => text!("Do you double?", "要加倍吗？"),
        (_, None) => text!("Your lead", "请出牌"),
        (_, Some(_)) if !can_play => text!("You have nothing that beats it", "没有牌能大过上家"),
        (_, Some(trick)) => text!("Your turn", "轮到你了").and(Text::by(|lang| {
            format!(
                "{}{}",
                lang.pick("to beat: ", "要压过："),
                trick.play.reading().in_lang(lang)
            )
        })),
    }
}

fn score(view: &View, outcome: &Outcome) -> Score {
    let Some(score) = outcome.score() else {
        let headline = text!("Nobody wants to be the landlord", "没有人叫地主");
        return Score {
            headline,
            lines: Vec::new(),
        };
    };
    let factor = |it: &Multiplier| Line::new(Text::of(it.cause()), format!("×{}", it.factor()));
    let mut lines = vec![Line::new(text!("base", "底分"), score.base())];
    lines.extend(score.multipliers().iter().map(factor));
    for settled in score.settlements() {
        let capped = settled.is_capped().then(|| {
            Line::new(
                text!("capped", "封顶"),
                format!("×{}", settled.multiplier()),
            )
        });
        let own = settled.doubles().iter().map(factor).chain(capped);
        lines.extend(own.map(|line| line.at(settled.seat().index())));
    }
    let winner = match score.winner() {
        Side::Landlord => text!("The landlord wins", "地主获胜"),
        Side::Peasants if view.seat_count() == 2 => text!("The peasant wins", "农民获胜"),
        Side::Peasants => text!("The peasants win", "农民获胜"),
    };
    let headline = match view.seat().and_then(|seat| view.side(seat)) {
        Some(side) if side == score.winner() => text!("You win!", "你赢了！"),
        _ => winner,
    };
    Score { headline, lines }
}
