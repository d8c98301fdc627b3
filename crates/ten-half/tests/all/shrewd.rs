//! Odds against seats that play as `ExactBot` does, checked by letting it play.

use std::collections::BTreeMap;

use paizhuo_ten_half::cards::{Card, Deck, Lang, Seats, Seed};
use paizhuo_ten_half::*;

use crate::table::*;

/// A heads-up round at its first decision. The cards go to the banker, the player, and then whoever draws.
fn round(order: &[Card]) -> Game {
    let pack = Deck::standard(1);
    let rest = pack.cards().iter().filter(|card| !order.contains(card));
    let deck = order.iter().chain(rest).copied().collect();
    let mut game = Game::from_deck(Rules::default(), seating(2, 1_000), deck).unwrap();
    game.apply(FIRST, Action::Bet(1.into())).unwrap();
    game
}

/// What standing on `held` wins on average, over every way in which `ExactBot` can go on from the banker's cards.
fn stand_value(held: &[Card], bankers: &[Card], known: &mut BTreeMap<Vec<Points>, f64>) -> f64 {
    let mut key: Vec<_> = bankers.iter().copied().map(Points::of).collect();
    key.sort();
    if let Some(&value) = known.get(&key) {
        return value;
    }
    if let Some((first, drawn)) = bankers.split_first() {
        let mut game = round(&[&[*first], held, drawn].concat());
        (1..held.len()).for_each(|_| _ = game.apply(FIRST, Action::Hit).unwrap());
        game.apply(FIRST, Action::Stand).unwrap();
        (drawn.iter()).for_each(|_| _ = game.apply(BANKER, Action::Hit).unwrap());
        if ExactBot::default().act(&game.view(BANKER), Seed::from_u64(0)) == Some(Action::Stand) {
            game.apply(BANKER, Action::Stand).unwrap();
        }
        if let Some(outcome) = game.outcome() {
            return *known.entry(key).or_insert(outcome.net(FIRST).get() as f64);
        }
    }
    let mut unseen = Deck::standard(1).cards().to_vec();
    unseen.retain(|card| !held.contains(card) && !bankers.contains(card));
    let after = |&card| stand_value(held, &[bankers, &[card]].concat(), known);
    let value = unseen.iter().map(after).sum::<f64>() / unseen.len() as f64;
    *known.entry(key).or_insert(value)
}

#[test]
fn standing_is_worth_what_it_wins_against_the_exact_banker() {
    let mut worst_of_the_fixed = 0f64;
    for ranks in ["9", "6", "K 8", "A 9", "2 3 J", "K Q"] {
        let held = cards(ranks);
        let mut game = round(&[&cards("7"), &held[..]].concat());
        (1..held.len()).for_each(|_| _ = game.apply(FIRST, Action::Hit).unwrap());
        let (view, truth) = (
            game.view(FIRST),
            stand_value(&held, &[], &mut BTreeMap::new()),
        );
        let odds = Odds::among(&view, &StandOn::default(), BANKER.into()).unwrap();
        assert!(!odds.is_exact());
        assert!(
            (odds.stand() - truth).abs() < 0.02,
            "{ranks}: {odds:?}, {truth}"
        );
        let fixed = Odds::of(&view, &StandOn::default()).unwrap();
        worst_of_the_fixed = worst_of_the_fixed.max((fixed.stand() - truth).abs());
    }
    assert!(worst_of_the_fixed > 0.1, "{worst_of_the_fixed}");
}

#[test]
fn the_chart_draws_as_the_exact_player_does() {
    let chart = Chart::new(&Rules::default(), &StandOn::default()).unwrap();
    for card in cards("K A 2 3 4 5 6 7 8 9 T") {
        let view = round(&["Qd".parse().unwrap(), card]).view(FIRST);
        let hits = ExactBot::default().act(&view, Seed::from_u64(0)) == Some(Action::Hit);
        assert_eq!(chart.hits(view.drawing().unwrap()), hits, "{card}");
    }
}

#[test]
fn a_hint_names_the_opponents_that_it_is_for() {
    let mut game = dealt(Rules::default(), seating(3, 100), "6 8 9 2 3");
    let says = |game: &Game, shrewd: Seats, ending: &str| {
        let view = game.view(game.to_act().first().unwrap());
        let reason = Match::advice_among(&view, shrewd, Lang::English)
            .remove(0)
            .reason;
        assert!(reason.ends_with(ending), "{reason}");
    };
    says(&game, FIRST.into(), "a banker who stands on 7.");
    says(
        &game,
        BANKER.into(),
        "a banker who draws to beat the cards on show.",
    );
    for _ in 0..2 {
        game.apply(game.to_act().first().unwrap(), Action::Stand)
            .unwrap();
    }
    says(&game, BANKER.into(), "players who mostly stand on 7.");
    says(&game, FIRST.into(), "and others who go by the odds.");
    says(&game, Seats::all(3), "for players who go by the odds.");
}
