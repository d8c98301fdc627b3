//! Settling in coins, with the rules' worked example.

use paizhuo_cards::host::{Opening, Start};
use paizhuo_cards::{Chips, GameMatch, Seat};
use paizhuo_doudizhu::{Action, Bid, Deal, Match, Rules};

const SEATS: [Seat; 3] = [Seat::new(0), Seat::new(1), Seat::new(2)];

/// Seat 0 is the landlord and must lead. The peasants' points are 12 and 6, at 100 coins each.
fn table(coins: [i32; 3], limit: Option<i32>) -> Match {
    let rules = Rules::default().with_doubling(true);
    let mut opening = Opening::new()
        .with_chips(coins.map(Chips::new))
        .with_stake(Chips::new(100));
    opening.limit = limit.map(Chips::new);
    let mut table = Match::open(rules, &opening, 1.into()).unwrap();
    let hands = [
        "3456789TJQKA22BR3",
        "334455667788999TT",
        "45678TJJJQQQKKKAA",
    ]
    .map(|it| it.parse().unwrap());
    let deal = Deal::from_hands(rules.table(), &hands, "A22".parse().unwrap()).unwrap();
    table
        .start_round_with(Start::new().with_deal(deal).with_multiplier(2))
        .unwrap();
    table.apply(SEATS[0], Bid::Three.into()).unwrap();
    for (seat, doubles) in [(1, true), (2, false), (0, false)] {
        table.apply(SEATS[seat], Action::Double(doubles)).unwrap();
    }
    table
}

fn net(table: &Match) -> Vec<i64> {
    table.net().unwrap().into_iter().map(Chips::get).collect()
}

fn after_forfeit(coins: [i32; 3], limit: Option<i32>, seat: usize) -> Vec<i64> {
    let mut table = table(coins, limit);
    table.forfeit(SEATS[seat]).unwrap();
    net(&table)
}

#[test]
fn a_winning_landlord_gets_no_more_than_anyone_holds() {
    let mut table = table([1000, 5000, 200], None);
    // A peasant plays once and nobody bombs, so that nothing more doubles.
    let moves = [
        "3",
        "4",
        "",
        "R",
        "",
        "",
        "3456789TJQKA",
        "",
        "",
        "22",
        "",
        "",
        "22",
        "",
        "",
        "B",
        "",
        "",
        "A",
    ];
    for (turn, cards) in moves.into_iter().enumerate() {
        let action = match cards {
            "" => Action::Pass,
            _ => Action::PlayRanks(cards.parse().unwrap(), None),
        };
        table.apply(SEATS[turn % 3], action).unwrap();
    }
    let outcome = table.round().unwrap().outcome().unwrap();
    assert_eq!(SEATS.map(|seat| outcome.points(seat)), [18, -12, -6]);
    assert_eq!(net(&table), [866, -666, -200]);
    assert_eq!(table.scores(), [1866, 4334, 0].map(Chips::new));

    assert_eq!(table.start_round().unwrap_err().code(), "match-over");
    table.set_chips(&[1866, 4334, 50].map(Chips::new)).unwrap();
    table.start_round().unwrap();
}

#[test]
fn a_losing_landlord_pays_the_same() {
    assert_eq!(after_forfeit([1000, 5000, 200], None, 0), [-866, 666, 200]);
    assert_eq!(after_forfeit([9000; 3], None, 0), [-1800, 1200, 600]);
    assert_eq!(after_forfeit([9000; 3], Some(100), 0), [-99, 66, 33]);
}

#[test]
fn a_peasant_who_forfeits_pays_for_both_as_far_as_the_coins_go() {
    assert_eq!(after_forfeit([1000, 5000, 200], None, 1), [866, -866, 0]);
    assert_eq!(after_forfeit([1000, 5000, 200], None, 2), [200, 0, -200]);
}

#[test]
fn a_forfeit_before_there_is_a_landlord_costs_nothing() {
    let opening = Opening::new().with_chips([Chips::new(10); 3]);
    let mut table = Match::open(Rules::default(), &opening, 1.into()).unwrap();
    table.start_round().unwrap();
    table.forfeit(SEATS[2]).unwrap();
    assert_eq!((net(&table), table.rounds_played()), (vec![0; 3], 0));
}

#[test]
fn impossible_coins_are_refused() {
    let with = |coins: [Chips; 3]| Opening::new().with_chips(coins);
    let ten = [Chips::new(10); 3];
    for (opening, code) in [
        (with([Chips::new(-1); 3]), "coins-out-of-range"),
        (with([Chips::MAX; 3]), "coins-out-of-range"),
        (with(ten).with_stake(Chips::ZERO), "choice-out-of-range"),
        (with(ten).with_limit(Chips::new(-5)), "choice-out-of-range"),
        (Opening::new().with_chips(&ten[..2]), "seat-count"),
    ] {
        assert_eq!(
            Match::open(Rules::default(), &opening, 1.into())
                .unwrap_err()
                .code(),
            code
        );
    }
}
