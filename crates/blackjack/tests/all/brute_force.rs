//! The analysis against every possible deal of a small shoe, for rules that the reference values lack.

use paizhuo_blackjack::Value::{self, Ace, Ten};
use paizhuo_blackjack::analysis::Analysis;
use paizhuo_blackjack::casino::{
    Action, Double, Fate, Game, HoleCard, Move, Phase, Rules, Soft17, Surrender, View,
};
use paizhuo_blackjack::{Composition, Score};
use paizhuo_cards::Chips;

use crate::{SEAT, assert_close, deck_of, values};

/// The mean of `then` over the next card.
pub(crate) fn mean(shoe: Composition, mut then: impl FnMut(Value, Composition) -> f64) -> f64 {
    let draws = Value::ALL
        .into_iter()
        .filter_map(|value| Some((value, shoe.without(value)?)));
    draws
        .map(|(value, rest)| f64::from(shoe.count(value)) * then(value, rest))
        .sum::<f64>()
        / f64::from(shoe.cards())
}

/// The strategy that the analysis claims to value.
fn choose(analysis: &Analysis, view: &View) -> Action {
    let (player, legal) = (&view.players()[0], view.legal_actions());
    let hand = values(
        player.wagers()[player.active_hand().unwrap()]
            .hand()
            .cards(),
    );
    let Some(worth) = analysis.hand(&hand, values(view.dealer().cards())[0]) else {
        return legal[0];
    };
    if player.wagers().len() == 1 {
        return Some(worth.best().into())
            .filter(|best| legal.contains(best))
            .unwrap_or(Action::Decline);
    } else if legal.contains(&Action::Split) {
        return Action::Split;
    }
    let worth = |action: Action| worth.of(action.as_move().unwrap()).unwrap();
    legal
        .into_iter()
        .reduce(|best, action| {
            if worth(action) > worth(best) {
                action
            } else {
                best
            }
        })
        .unwrap()
}

/// Plays the real table on `dealt`, and on every longer deal while that runs out.
fn table_mean(rules: Rules, analysis: &Analysis, dealt: &[Value], shoe: Composition) -> f64 {
    if let Ok(mut game) = Game::from_deck(rules, &[Chips::new(1000)], deck_of(dealt)) {
        game.apply(SEAT, Action::Bet(Chips::new(10))).unwrap();
        while game.view(SEAT).phase() != Phase::Over {
            game.apply(SEAT, choose(analysis, &game.view(SEAT)))
                .unwrap();
        }
        if game.view(SEAT).players()[0].wagers()[0].fate() != Some(Fate::Void) {
            return game.outcome().unwrap().net(SEAT).get() as f64 / 10.0;
        }
    }
    mean(shoe, |value, rest| {
        table_mean(rules, analysis, &[dealt, &[value]].concat(), rest)
    })
}

#[test]
fn the_value_of_a_round_is_the_mean_of_every_deal_at_the_table() {
    let base = Rules::default().with_composition(Composition::new([3, 0, 0, 0, 0, 2, 0, 4, 0, 9]));
    let european = base.with_hole_card(HoleCard::None);
    for rules in [
        european,
        european.with_max_hands(2).with_surrender(Surrender::Late),
        european.with_max_hands(2).with_surrender(Surrender::Early),
        base.with_max_hands(2)
            .with_surrender(Surrender::Early)
            .with_soft17(Soft17::Hit),
        base.with_max_hands(2)
            .with_hit_split_aces(true)
            .with_double_after_split(false),
        base.with_max_hands(3)
            .with_hit_split_aces(true)
            .with_resplit_aces(true),
        base.with_charlie(Some(3)),
        european
            .with_max_hands(2)
            .with_charlie(Some(4))
            .with_hit_split_aces(true),
        european
            .with_max_hands(3)
            .with_original_bets_only(true)
            .with_surrender(Surrender::Late),
        base.with_max_hands(2).with_surrender(Surrender::EarlyTen),
        european
            .with_max_hands(2)
            .with_surrender(Surrender::EarlyTen)
            .with_original_bets_only(true),
        base.with_composition(Composition::new([0, 0, 0, 3, 0, 2, 0, 0, 0, 9]))
            .with_max_hands(2)
            .with_double(Double::EightToEleven),
    ] {
        let analysis = Analysis::new(&rules).unwrap();
        assert_close(
            table_mean(rules, &analysis, &[], rules.composition()),
            analysis.ev(),
            rules,
        );
    }
}

/// Standing with no hole card, the plain way.
fn stand(player: Score, dealer: Score, shoe: Composition) -> f64 {
    match dealer.total() {
        _ if player.is_bust() || dealer.is_natural() => -1.0,
        ..17 => mean(shoe, |value, rest| stand(player, dealer.with(value), rest)),
        22.. => 1.0,
        total => f64::from(player.total().cmp(&total) as i8),
    }
}

fn hit(player: Score, dealer: Score, shoe: Composition) -> f64 {
    mean(shoe, |value, rest| match player.with(value) {
        player if player.total() >= 21 => stand(player, dealer, rest),
        player => stand(player, dealer, rest).max(hit(player, dealer, rest)),
    })
}

#[test]
fn with_no_hole_card_a_natural_takes_the_double_too() {
    let full = Composition::new([2, 1, 1, 1, 2, 2, 1, 1, 1, 6]);
    let rules = Rules::default()
        .with_composition(full)
        .with_max_hands(1)
        .with_hole_card(HoleCard::None);
    let analysis = Analysis::new(&rules).unwrap();
    let hand = [Value::Five, Value::Six];
    for up in [Ace, Value::Two, Ten] {
        let shoe = [hand[0], hand[1], up]
            .into_iter()
            .try_fold(full, Composition::without)
            .unwrap();
        let (player, dealer): (Score, Score) =
            (hand.into_iter().collect(), [up].into_iter().collect());
        let values = analysis.hand(&hand, up).unwrap();
        let double = 2.0 * mean(shoe, |value, rest| stand(player.with(value), dealer, rest));
        assert_close(
            values.of(Move::Stand).unwrap(),
            stand(player, dealer, shoe),
            up,
        );
        assert_close(values.of(Move::Hit).unwrap(), hit(player, dealer, shoe), up);
        assert_close(values.of(Move::Double).unwrap(), double, up);
    }
}

#[test]
fn early_surrender_is_weighed_before_the_peek() {
    let best = |surrender| {
        let rules = Rules::default().with_max_hands(1).with_surrender(surrender);
        Analysis::new(&rules)
            .unwrap()
            .hand(&[Value::Four, Value::Three], Ace)
            .unwrap()
            .best()
    };
    assert_eq!(
        (best(Surrender::Early), best(Surrender::Late)),
        (Move::Surrender, Move::Hit)
    );
}
