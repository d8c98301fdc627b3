//! What the scenes of the games against a bank have in common.

use paizhuo_blackjack::{Composition, Hand, Value};
use paizhuo_cards::host::Update;
use paizhuo_cards::{Chips, GameMatch, Localize, Viewer};
use serde::Serialize;

use crate::scene::{Choice, Count, Line, Pile, Scene, face_up};
use crate::text::{Text, text};

/// A scene with only what the viewer may do.
pub(super) fn scene<M: GameMatch<Action: Serialize + Localize>>(
    update: &Update<M>,
    sit_out: Option<M::Action>,
) -> Scene {
    let Some([min, max]) = update.bets else {
        return Scene {
            choices: update.legal.iter().copied().map(Choice::new).collect(),
            ..Scene::default()
        };
    };
    Scene {
        bets: update.bets,
        choices: Vec::from_iter(sit_out.map(|action| Choice::new(action).declining(true))),
        prompt: Some(text!(
            "Place your bet: {min} to {max}",
            "请下注：{min} 到 {max}"
        )),
        ..Scene::default()
    }
}

pub(super) fn bets(min: Chips, max: Chips) -> Line {
    Line::new(text!("Bets", "限注"), format!("{min}–{max}"))
}

pub(super) fn signed(net: Chips) -> String {
    match net.get() {
        0 => "±0".to_owned(),
        net => format!("{net:+}").replace('-', "−"),
    }
}

/// How the round went for the viewer.
pub(super) fn headline<M: GameMatch>(update: &Update<M>, viewer: Viewer) -> Text {
    let own = viewer
        .seat()
        .and_then(|seat| update.net.as_ref()?.get(seat.index()));
    match own.map(|net| net.get()) {
        None => text!("The round is over", "本局结束"),
        Some(0) => text!("You break even", "不输不赢"),
        Some(won @ 1..) => text!("You win {won}", "你赢了 {won}"),
        Some(lost) => text!("You lose {}", "你输了 {}", -lost),
    }
}

/// A blackjack hand with its total.
pub(super) fn pile(hand: &Hand, has_hole_card: bool) -> Pile {
    let mut cards = face_up(hand.cards().iter().copied());
    cards.extend(has_hole_card.then_some(None));
    Pile {
        caption: (!cards.is_empty()).then(|| total(hand)),
        cards,
        ..Pile::default()
    }
}

pub(super) fn total(hand: &Hand) -> Text {
    Text::of(hand.score())
}

pub(super) fn counter(unseen: Composition) -> Vec<Count> {
    let count = |value: Value| Count {
        label: Text::plain(value.to_string().replace('T', "10")),
        count: unseen.count(value).into(),
    };
    Value::ALL.map(count).into()
}
