//! Rounds that are forfeited or voided.

use paizhuo_cards::{Seed, Viewer};
use paizhuo_doudizhu::{Action, Event, Game, Outcome, Rules, Side};

use crate::support::{dealt, points, script, seat};

/// Seat 0 is the landlord at 3, seat 1 has doubled, and a bomb has been played.
fn under_way() -> Game {
    let mut game = dealt(Rules::default().with_doubling(true), "3333 2 A KKK");
    script(&mut game, "3 double p p 3333");
    game
}

#[test]
fn a_peasant_who_leaves_pays_for_both_with_no_spring() {
    let mut game = under_way();
    let events: Vec<_> = game
        .forfeit(seat(2))
        .unwrap()
        .into_iter()
        .map(|it| it.into_event())
        .collect();
    let outcome = game.outcome().unwrap();
    assert_eq!(
        events,
        [
            Event::Forfeited { seat: seat(2) },
            Event::Ended {
                outcome: outcome.clone()
            }
        ]
    );
    assert_eq!(points(&game), [18, 0, -18]);
    let score = outcome.score().unwrap();
    assert_eq!(
        (score.winner(), score.forfeited()),
        (Side::Landlord, Some(seat(2)))
    );
    assert!(
        score
            .settlements()
            .iter()
            .map(|settled| settled.points())
            .eq([-12, -6])
    );
}

#[test]
fn a_landlord_who_leaves_loses() {
    let mut game = under_way();
    game.forfeit(seat(0)).unwrap();
    assert_eq!(points(&game), [-18, 12, 6]);
}

#[test]
fn doubles_that_are_still_secret_do_not_count() {
    let mut game = dealt(
        Rules::default().with_independent_doubling(true),
        "3 2 A KKK",
    );
    script(&mut game, "2 p p double");
    game.forfeit(seat(1)).unwrap();
    assert_eq!(points(&game), [4, -4, 0]);
    assert!(game.view(seat(1)).doubled().is_empty());
}

#[test]
fn a_void_round_and_a_forfeit_before_there_is_a_landlord_score_nothing() {
    let mut bidding = Game::new(Rules::default(), seat(0), Seed::from_u64(1)).unwrap();
    script(&mut bidding, "2");
    bidding.forfeit(seat(0)).unwrap();
    let mut playing = under_way();
    playing.void().unwrap();
    for mut game in [bidding, playing] {
        assert_eq!(
            (game.outcome(), points(&game)),
            (Some(Outcome::Void), vec![0; 3])
        );
        let over = game.clone();
        let refusals = [
            game.void(),
            game.forfeit(seat(1)),
            game.apply(seat(1), Action::Pass),
        ];
        assert_eq!(
            refusals.map(|result| result.unwrap_err().code()),
            ["round-over"; 3]
        );
        assert_eq!(game, over);
    }
    assert_eq!(
        under_way().forfeit(seat(3)).unwrap_err().code(),
        "no-such-seat"
    );
}

#[test]
fn every_hand_is_shown_at_the_end_and_no_sooner() {
    let mut game = under_way();
    let held = Some(game.view(seat(1)).cards());
    let seen = |game: &Game| {
        [seat(1).into(), seat(2).into(), Viewer::Spectator]
            .map(|by| game.cards_seen_by(by, seat(1)))
    };
    assert_eq!(seen(&game), [held, None, None]);
    game.void().unwrap();
    assert_eq!(seen(&game), [held; 3]);
    assert_eq!(game.cards_seen_by(seat(3), seat(3)), None);
}
