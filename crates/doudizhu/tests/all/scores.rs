//! What a round is worth.

use paizhuo_doudizhu::{Cause, Game, Reading, Rules};

use crate::support::{dealt, endgame, points, script};

/// Bid 3, a bomb, the rocket and an anti-spring. The first peasant doubled and was redoubled.
fn worked_example(cap: Option<u32>) -> Game {
    let rules = Rules::default().with_doubling(true).with_cap(cap);
    let mut game = dealt(rules, "3 2222BR456789TJQKA 3 AAA");
    script(
        &mut game,
        "3 double p redouble  3 2222 p p BR p p 456789TJQKA",
    );
    game
}

#[test]
fn the_worked_example() {
    let game = worked_example(None);
    assert_eq!(points(&game), [-120, 96, 24]);
    let outcome = game.outcome().unwrap();
    let score = outcome.score().unwrap();
    let causes: Vec<_> = score
        .multipliers()
        .iter()
        .map(|item| item.cause())
        .collect();
    assert!(matches!(
        causes[..],
        [
            Cause::Play(_),
            Cause::Play(Reading::ROCKET),
            Cause::AntiSpring
        ]
    ));
    let doubles = score
        .settlements()
        .iter()
        .map(|settled| settled.doubles().len());
    assert_eq!((score.base(), doubles.collect::<Vec<_>>()), (3, vec![2, 0]));
}

#[test]
fn the_cap_is_on_each_peasants_whole_multiplier() {
    assert_eq!(points(&worked_example(Some(16))), [-72, 48, 24]);
    assert_eq!(points(&worked_example(Some(1))), [-6, 3, 3]);
}

#[test]
fn springs() {
    for (moves, landlord) in [
        ("3 p p K p p 4", 4),
        ("3 5 p K p p 4", 2),
        ("3 5 p p A", -4),
        ("3 p p 4 5 p p A", -2),
    ] {
        let mut game = endgame(Rules::default(), "34K 5A 67");
        script(&mut game, moves);
        assert_eq!(
            points(&game),
            [landlord, -landlord / 2, -landlord / 2],
            "{moves}"
        );
    }
}

#[test]
fn four_with_kickers_is_no_bomb() {
    let mut game = endgame(Rules::default(), "3777789 45");
    script(&mut game, "777789 p 3");
    assert_eq!(points(&game), [2, -2]);
}

#[test]
fn with_two_decks_only_large_bombs_multiply() {
    for (bomb, factor) in [
        ("7777", 1),
        ("77777", 1),
        ("777777", 2),
        ("7777777", 2),
        ("77777777", 3),
        ("BBRR", 3),
    ] {
        let mut game = endgame(Rules::four_player(), &format!("3{bomb} 45 6 8"));
        script(&mut game, &format!("3 4 p p {bomb}"));
        assert_eq!(
            points(&game),
            [3 * factor, -factor, -factor, -factor],
            "{bomb}"
        );
    }
}
