//! Independent doubling, open hands, kitty bonuses, and the limit on what they pile up to.

use std::collections::BTreeMap;

use paizhuo_cards::{Card, Seat, Seats, Seed, Viewer};
use paizhuo_doudizhu::{
    Action, Auction, BombClass, Cards, Cause, Deal, Event, Game, KittyKind, Phase, Rules, Score,
    SetupError,
};

use crate::support::{dealt, hand, hands, points, say, script, seat};

fn started(rules: Rules, cards: &str, shown: &[(Seat, u8)]) -> Result<Game, SetupError> {
    Game::start(rules, seat(0), dealt(rules, cards).deal().clone(), 1, shown)
}

fn lines(game: &Game) -> Vec<(Cause, u8)> {
    let lines = game.view(Viewer::Spectator).multipliers();
    lines
        .iter()
        .map(|line| (line.cause(), line.factor()))
        .collect()
}

#[test]
fn each_peasants_stake_is_the_tables_times_their_own_times_the_landlords() {
    let rules = Rules::default()
        .with_independent_doubling(true)
        .with_super_doubles(true);
    let mut game = dealt(rules, "33456789TJQKA2222 K 3 4BR");
    script(&mut game, "3 double super-double no-double  3 K p BR p p");
    assert_eq!(
        game.view(seat(0)).multiplier() * u64::from(game.view(seat(0)).base()),
        6
    );
    script(&mut game, "3456789TJQKA p p 222 p p 4 p p 2");
    assert_eq!(points(&game), [60, -48, -12]);
    let outcome = game.outcome().unwrap();
    let causes = outcome.score().unwrap().settlements()[0]
        .doubles()
        .iter()
        .map(|line| line.cause());
    assert!(causes.eq([Cause::SuperDouble, Cause::LandlordDouble]));
}

#[test]
fn all_choose_after_the_kitty_and_nobody_learns_a_choice_before_all_are_in() {
    let mut game = Game::new(Rules::phone(), seat(0), Seed::from_u64(1)).unwrap();
    script(&mut game, "call p p");
    assert_eq!(
        (game.phase(), game.to_act()),
        (Phase::Doubling, Seats::all(3))
    );
    assert_eq!(game.view(seat(0)).hand().len(), 20);
    let mut other = game.clone();
    for (by, choice, other_choice) in [
        (2, Action::SuperDouble, Action::Double(false)),
        (0, Action::Double(true), Action::SuperDouble),
    ] {
        game.apply(seat(by), choice).unwrap();
        other.apply(seat(by), other_choice).unwrap();
        for viewer in [seat(1).into(), Viewer::Spectator] {
            assert_eq!(
                (game.view(viewer), game.events(viewer, 0)),
                (other.view(viewer), other.events(viewer, 0))
            );
        }
    }
    let events = game.apply(seat(1), Action::Double(false)).unwrap();
    assert_eq!(
        events[1].event(),
        &Event::FactorsShown {
            factors: vec![2, 1, 4]
        }
    );
    assert_eq!(
        (game.phase(), game.to_act()),
        (Phase::Playing, seat(0).into())
    );
}

#[test]
fn super_doubles_are_an_option() {
    let mut game = dealt(Rules::phone().with_super_doubles(false), "3 4 5 67K");
    script(&mut game, "call p p");
    assert_eq!(
        say(&mut game, "super-double").unwrap_err().code(),
        "no-super-doubles"
    );
}

#[test]
fn only_the_largest_factor_of_the_open_hands_counts() {
    let rules = Rules::default()
        .with_auction(Auction::CallAndRob)
        .with_open_hands(true);
    let mut game = started(rules, "3 2222 A KKK", &[(seat(2), 3), (seat(0), 5)]).unwrap();
    script(&mut game, "call rob p p show 2222");
    let view = game.view(Viewer::Spectator);
    assert_eq!((view.multiplier(), view.multipliers().len()), (20, 3));
    assert_eq!(view.open_hand(seat(1)), Some(game.view(seat(1)).cards()));
}

#[test]
fn if_all_pass_the_first_open_hand_in_bidding_order_is_the_landlord() {
    for auction in [Auction::Points, Auction::OpenPoints, Auction::CallAndRob] {
        let rules = Rules::phone().with_auction(auction);
        for (first, landlord) in [(0, 0), (1, 1), (2, 0)] {
            let deal = Deal::shuffled(&rules, Seed::from_u64(1));
            let mut game =
                Game::start(rules, seat(first), deal, 1, &[(seat(1), 5), (seat(0), 2)]).unwrap();
            script(&mut game, "p p");
            assert_eq!(game.view(seat(0)).base(), 0);
            script(&mut game, "p");
            assert_eq!(
                (game.landlord(), game.view(seat(0)).base()),
                (Some(seat(landlord)), 1)
            );
        }
    }
}

#[test]
fn the_landlord_may_show_once_beside_the_first_lead() {
    let rules = Rules::default().with_open_hands(true);
    let mut game = dealt(rules, "3 2 A KKK");
    let refused = |game: &mut Game| say(game, "show").unwrap_err().code() == "cannot-show";
    assert_eq!(
        game.apply(seat(0), Action::Show).unwrap_err().code(),
        "cannot-show"
    );
    script(&mut game, "3");
    let mut late = game.clone();
    script(&mut late, "3 p p");
    assert!(refused(&mut late));

    assert_eq!(game.legal_actions(seat(0)).last(), Some(&Action::Show));
    script(&mut game, "show");
    assert_eq!(
        (game.to_act(), lines(&game)),
        (seat(0).into(), vec![(Cause::OpenHand, 2)])
    );
    assert_eq!(game.view(seat(1)).open_hand(seat(0)).unwrap().len(), 20);
    assert!(refused(&mut game));

    let mut closed = dealt(Rules::default(), "3 2 A KKK");
    script(&mut closed, "3");
    assert!(refused(&mut closed));
}

#[test]
fn a_host_cannot_show_what_the_rules_do_not_allow() {
    for (rules, shown, code) in [
        (Rules::default(), &[(seat(0), 5)][..], "no-open-hands"),
        (Rules::phone(), &[(seat(3), 5)], "no-such-seat"),
        (Rules::phone(), &[(seat(0), 1)], "shown-factor"),
        (Rules::phone(), &[(seat(0), 6)], "shown-factor"),
        (
            Rules::phone(),
            &[(seat(0), 2), (seat(0), 2)],
            "shown-factor",
        ),
    ] {
        assert_eq!(started(rules, "3 4 5 67K", shown).unwrap_err().code(), code);
    }
}

#[test]
fn the_kitties_that_earn_each_bonus() {
    let mut counts = BTreeMap::new();
    for (place, &first) in Card::ALL.iter().enumerate() {
        for (place, &second) in Card::ALL.iter().enumerate().skip(place + 1) {
            for &third in &Card::ALL[place + 1..] {
                let kind = KittyKind::of(Cards::new([first, second, third]).unwrap());
                let factor = kind.map_or(1, |kind| Rules::phone().kitty_bonus(kind));
                *counts
                    .entry((factor, kind.filter(|_| factor == 4)))
                    .or_insert(0) += 1;
            }
        }
    }
    let expected = [
        ((4, Some(KittyKind::BothJokers)), 52),
        ((2, None), 2_652),
        ((4, Some(KittyKind::StraightFlush)), 40),
        ((3, None), 1_756),
        ((1, None), 20_304),
    ];
    assert_eq!(counts, expected.into());
    for (kitty, kind) in [
        ("As 2s 3s", Some(KittyKind::Flush)),
        ("Qs Kh As", Some(KittyKind::Straight)),
        ("As 2h 3s", None),
    ] {
        assert_eq!(KittyKind::of(kitty.parse().unwrap()), kind);
    }
}

#[test]
fn a_kitty_bonus_is_known_only_once_the_kitty_is_shown() {
    let rules = Rules::default()
        .with_kitty_bonuses(true)
        .with_doubling(true);
    let mut game = dealt(
        rules.with_kitty_bonus(KittyKind::BothJokers, 6),
        "3 4 5 KBR",
    );
    script(&mut game, "3 p");
    assert_eq!(lines(&game), []);
    script(&mut game, "p");
    assert_eq!(lines(&game), [(Cause::Kitty(KittyKind::BothJokers), 6)]);
}

#[test]
fn the_multiplier_stops_at_its_limit() {
    let rules = Rules::phone()
        .with_bomb_multiplier(BombClass::Hard, 8)
        .with_kitty_bonus(KittyKind::BothJokers, 8);
    let hands = hands("QQQQKKKKAAAA22223 44445555666677773 88889999TTTTJJJJ3");
    let deal = Deal::from_hands(rules.table(), &hands, hand("3BR")).unwrap();
    let mut game = Game::start(rules, seat(0), deal, 100, &[(seat(0), 5)]).unwrap();
    script(
        &mut game,
        "call rob rob rob super-double super-double super-double  33",
    );
    script(
        &mut game,
        "4444 p p 5555 p p 6666 p p 7777 8888 p p 9999 p p TTTT p p JJJJ QQQQ p p",
    );
    script(&mut game, "KKKK p p AAAA p p 2222 p p BR");
    let (most, outcome) = (Score::MAX_MULTIPLIER, game.outcome().unwrap());
    assert_eq!(game.view(seat(0)).multiplier(), most);
    assert!(
        outcome
            .score()
            .unwrap()
            .settlements()
            .iter()
            .all(|settled| settled.is_capped())
    );
    assert_eq!(points(&game), [2, -1, -1].map(|share| share * most as i64));
    #[cfg(feature = "serde")]
    assert_eq!(
        serde_json::from_value(serde_json::json!(outcome)).ok(),
        Some(outcome)
    );
}
