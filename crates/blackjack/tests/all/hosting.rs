//! Sitting out, forfeits, voids and the host's own cards.

use paizhuo_blackjack::casino::Action::{Bet, Insure, SitOut, Split, Stand};
use paizhuo_blackjack::{casino, duel};
use paizhuo_cards::host::Start;
use paizhuo_cards::{Chips, GameMatch, Seat, Seed};

const TEN: casino::Action = Bet(Chips::new(10));

fn table(deck: &str, actions: &[(u8, casino::Action)]) -> casino::Match {
    let chips = [Chips::new(100); 2];
    let mut table = casino::Match::new(casino::Rules::default(), &chips, 1.into()).unwrap();
    table
        .start_round_with(Start::new().with_deck(deck.parse().unwrap()))
        .unwrap();
    for &(seat, action) in actions {
        table.apply(Seat::new(seat), action).unwrap();
    }
    table
}

fn net(table: &impl GameMatch) -> Vec<i64> {
    table.net().unwrap().into_iter().map(Chips::get).collect()
}

#[test]
fn a_seat_that_sits_out_gets_no_card() {
    assert_eq!(
        net(&table(
            "Ts 9s Th 9h 2s 2h",
            &[(0, SitOut), (1, TEN), (1, Stand)]
        )),
        [0, 10]
    );
    assert_eq!(
        net(&table("Ts 9s Th 9h 2s 2h", &[(0, SitOut), (1, SitOut)])),
        [0, 0]
    );
}

#[test]
fn a_forfeit_loses_every_hand_and_the_round_goes_on() {
    let mut table = table("8s Ts 9s 8h Th 9h 3c 4c", &[(0, TEN), (1, TEN), (0, Split)]);
    table.forfeit(Seat::new(0)).unwrap();
    assert_eq!(
        table.forfeit(Seat::new(0)).unwrap_err().code(),
        "nothing-at-stake"
    );
    table.apply(Seat::new(1), Stand).unwrap();
    assert_eq!(net(&table), [-20, 10]);
}

#[test]
fn a_forfeit_loses_insurance_that_would_have_won() {
    let mut table = table("8s 9s As 8h 9h Kh", &[(0, TEN), (1, TEN), (0, Insure)]);
    table.forfeit(Seat::new(0)).unwrap();
    table.apply(Seat::new(1), Insure).unwrap();
    assert_eq!(net(&table), [-15, 0]);
}

#[test]
fn a_void_gives_every_stake_back_and_the_next_round_shuffles() {
    let mut table = table("8s Ts 9s 8h Th 9h 3c 4c", &[(0, TEN), (1, TEN), (0, Split)]);
    table.void().unwrap();
    assert_eq!(table.chips(), [Chips::new(100); 2]);
    let next = table.start_round().unwrap();
    assert_eq!(
        *next.events(Seat::new(0), 0)[0].event(),
        casino::Event::Shuffled
    );
}

#[test]
fn a_hosts_round_of_the_duel_is_multiplied_and_leaves_the_deck_alone() {
    let mut table = duel::Match::new(duel::Rules::default(), Seed::from_u64(1)).unwrap();
    let start = Start::new().with_deck("Ts Th 8s 5h".parse().unwrap());
    table.start_round_with(start.with_multiplier(3)).unwrap();
    table.forfeit(duel::PLAYER).unwrap();
    assert_eq!((net(&table), table.tally().dealer()), (vec![-3, 3], 3));
    assert_eq!(table.cards_left(), 52);
}

#[cfg(feature = "serde")]
#[test]
fn a_duels_view_that_no_round_could_show_is_refused() {
    let game =
        duel::Game::from_deck(duel::Rules::default(), "Ts Th 8s 5h".parse().unwrap()).unwrap();
    let view = serde_json::to_value(game.view(duel::PLAYER)).unwrap();
    for (field, value) in [
        ("to_act", serde_json::json!([1])),
        ("to_act", serde_json::json!([])),
        ("dealer", view["player"].clone()),
    ] {
        let mut edited = view.clone();
        edited[field] = value;
        serde_json::from_value::<duel::View>(edited).unwrap_err();
    }
    serde_json::from_value::<duel::View>(view).unwrap();
}
