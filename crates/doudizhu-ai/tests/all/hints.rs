//! Hints under any rules, and the coach.

use paizhuo_cards::{Seat, Seed, Viewer};
use paizhuo_doudizhu::{Action, Game, Hand, Rules};
use paizhuo_doudizhu_ai::{Bot, Force, Heuristic, Plan, Random, hints};
use proptest::prelude::*;

use crate::tables::{any_rules, config, new_game, step};

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn hints_are_legal_and_begin_with_the_heuristic_bots_choice(rules in any_rules(), seed: u64) {
        let mut game = new_game(rules, seed);
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            let (hints, legal) = (hints(&view), view.legal_actions());
            prop_assert_eq!(Some(hints[0].action()), Heuristic.act(&view, Seed::from_u64(0)));
            prop_assert!(hints.iter().all(|hint| legal.contains(&hint.action())));
            step(&mut game, &Random, seed);
        }
        prop_assert_eq!(hints(&game.view(Seat::new(0))), []);
        prop_assert_eq!(hints(&new_game(rules, seed).view(Viewer::Spectator)), []);
    }
}

fn after_lead(rules: Rules, hands: &str, lead: &str) -> Game {
    let hands: Vec<Hand> = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    let mut game = Game::from_hands(rules, Seat::new(0), &hands).unwrap();
    let lead: Hand = lead.parse().unwrap();
    game.apply(Seat::new(0), lead.into()).unwrap();
    game
}

fn offered(game: &Game) -> Vec<String> {
    let text = |action| match action {
        Action::Play(play) => play.to_string(),
        _ => "pass".into(),
    };
    let hints = hints(&game.view(game.to_act().first().unwrap()));
    hints.iter().map(|hint| text(hint.action())).collect()
}

#[test]
fn a_button_offers_whole_plays_then_broken_ones_then_bombs_and_the_pass() {
    let game = after_lead(Rules::default(), "33469JA2 455777789JKKKKBR 4568TJ2", "33");
    let offered = offered(&game);
    assert_eq!(offered[offered.len() - 4..], ["7777", "KKKK", "BR", "pass"]);
    let place = |cards| offered.iter().position(|hint| hint == cards).unwrap();
    assert!(place("55") < place("77") && place("55") < place("KK"));
}

#[test]
fn nothing_is_offered_against_the_rocket() {
    let game = after_lead(Rules::default(), "3BR 7777 8", "RB");
    assert_eq!(offered(&game), ["pass"]);
}

#[test]
fn a_spent_quota_leaves_no_bomb_to_offer() {
    let rules = Rules::default().with_bomb_quota(true);
    let mut game = after_lead(rules, "3469K2 577778888 4", "3");
    for (seat, cards) in [(1, "7777"), (2, ""), (0, ""), (1, "5"), (2, ""), (0, "2")] {
        let cards: Hand = cards.parse().unwrap_or_default();
        let action = if cards.is_empty() {
            Action::Pass
        } else {
            cards.into()
        };
        game.apply(Seat::new(seat), action).unwrap();
    }
    assert_eq!(offered(&game), ["pass"]);
    let view = game.view(Seat::new(1));
    assert!(
        hints(&view)[0]
            .reason()
            .to_string()
            .contains("you may play no more")
    );
    assert_eq!(
        Plan::of(&view).follows(view.trick().unwrap().play.reading(), Force::Yes),
        []
    );
}

#[cfg(feature = "neural")]
#[test]
fn the_review_agrees_with_the_hints() {
    use paizhuo_doudizhu::Match;
    use paizhuo_doudizhu_ai::{Coach, Expert};

    let (coach, seat) = (Coach::from(Expert::new().with_budget(3_000)), Seat::new(0));
    let round = |seed, takes_hints: bool| {
        let mut series =
            Match::new(Rules::default().without_stakes(), Seed::from_u64(seed)).unwrap();
        series.start_round().unwrap();
        while let Some(mover) = series.to_act().first() {
            let view = series.round().unwrap().view(mover);
            let action = match (mover == seat, takes_hints) {
                (true, true) => Some(coach.hints(&view)[0].action()),
                (true, false) => Random.act(&view, Seed::from_u64(1)),
                _ => Heuristic.act(&view, Seed::from_u64(1)),
            };
            series.apply(mover, action.unwrap()).unwrap();
        }
        coach.review(&series, seat)
    };
    let mut slips_found = 0;
    for seed in 10..14 {
        assert_eq!(round(seed, true), []);
        let slips = round(seed, false);
        assert!(slips.is_sorted_by_key(|slip| slip.chance() - slip.better_chance()));
        for slip in slips {
            let hint = coach.hints(slip.view())[0];
            assert_eq!(
                (hint.action(), hint.reason()),
                (slip.better().into(), slip.reason())
            );
            assert_eq!(slip.turn(), slip.view().history().len() / 3 + 1);
            slips_found += 1;
        }
    }
    assert!(slips_found > 0);
}
