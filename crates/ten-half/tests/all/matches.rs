//! What carries over between rounds.

use paizhuo_ten_half::cards::{Chips, Seat, Seed, Viewer};
use paizhuo_ten_half::*;

use crate::table::*;

fn rich_table(rules: Rules, seats: usize) -> Match {
    Match::new(rules, seating(seats, 1_000_000), Seed::from_u64(3)).unwrap()
}

#[test]
fn used_cards_return_only_by_a_reshuffle_or_a_refill() {
    let mut table = rich_table(Rules::default(), 8);
    let (mut left, mut refills, mut kept_at_twenty) = (0, 0, 0);
    for _ in 0..500 {
        reseat_to_drain_the_deck(&mut table, 100);
        let mut opening = None;
        play_round(&mut table, &SimpleBot::new(stand_on("10")), |view| {
            _ = opening.get_or_insert(view.deck_len())
        });
        let game = table.round().unwrap();
        let has = |wanted| {
            game.events(Viewer::Spectator, 0)
                .iter()
                .any(|event| *event.event() == wanted)
        };
        assert_eq!(
            (opening, has(Event::Shuffled)),
            (Some(if left < 20 { 52 } else { left }), left < 20)
        );

        let view = game.view(Viewer::Spectator);
        let on_table: usize = view.seats().iter().map(|hand| hand.cards().count()).sum();
        assert_eq!(has(Event::Refilled), Some(on_table) > opening);
        refills += usize::from(view.is_refilled());
        kept_at_twenty += usize::from(left == 20);
        left = view.deck_len();
    }
    assert!(refills > 0 && kept_at_twenty > 0);
    assert_eq!(Match::from_record(&table.record()).unwrap(), table);
}

#[test]
fn the_bank_passes_as_the_option_says() {
    for rotation in [Rotation::Never, Rotation::EveryRound, Rotation::AfterLoss] {
        let mut table = rich_table(Rules::default().with_rotation(rotation), 3);
        for _ in 0..40 {
            play_round(&mut table, &SimpleBot::default(), |_| {});
            let outcome = table.round().unwrap().outcome().unwrap();
            let lost = outcome.net(outcome.banker()) < Chips::ZERO;
            let passes =
                rotation == Rotation::EveryRound || (rotation == Rotation::AfterLoss && lost);
            assert_eq!(
                table.seating().banker(),
                if passes {
                    outcome.banker().next(3)
                } else {
                    outcome.banker()
                }
            );
        }
    }
}

#[test]
fn a_match_ends_on_a_debt_or_empty_pockets_until_it_is_reseated() {
    let mut endings = Vec::new();
    for seed in 0..20 {
        let rules = Rules::default().with_covered(false);
        let mut table = Match::new(rules, seating(4, 10), Seed::from_u64(seed)).unwrap();
        while !table.is_over() {
            play_round(&mut table, &SimpleBot::default(), |_| {});
        }
        let chips: Vec<i64> = table.chips().iter().map(|chips| chips.get()).collect();
        assert!(chips[0] < 0 || chips[1..] == [0; 3], "{chips:?}");
        assert_eq!(table.start_round(), Err(SetupError::MatchOver));
        endings.push(table.ending().unwrap().code());

        table.reseat(seating(2, 50).with_banker(FIRST)).unwrap();
        assert_eq!(Match::from_record(&table.record()).unwrap(), table);
        play_round(&mut table, &SimpleBot::default(), |view| {
            assert_eq!(view.seats().len(), 2)
        });
        assert_eq!(Match::from_record(&table.record()).unwrap(), table);
    }
    assert!(endings.contains(&"in-debt") && endings.contains(&"cannot-bet"));
}

#[test]
fn rounds_do_not_overlap() {
    let mut table = rich_table(Rules::default(), 4);
    assert_eq!(
        table.apply(Seat::new(1), Action::Hit),
        Err(ActionError::NoRound)
    );
    let first = table.start_round().unwrap().clone();
    assert_eq!(
        first,
        Game::new(
            Rules::default(),
            seating(4, 1_000_000),
            table.seed().unwrap()
        )
        .unwrap()
    );
    assert_eq!(
        table.start_round().unwrap_err(),
        SetupError::RoundInProgress
    );
    assert_eq!(
        table.reseat(Seating::default()),
        Err(SetupError::RoundInProgress)
    );
    assert_eq!(table.rounds_played(), 0);
}

#[test]
fn games_can_go_between_threads() {
    let mut table = rich_table(Rules::default(), 2);
    let shared = &table;
    let copy = std::thread::scope(|scope| scope.spawn(|| shared.clone()).join().unwrap());
    table.start_round().unwrap();
    assert!(copy.round().is_none());
}
