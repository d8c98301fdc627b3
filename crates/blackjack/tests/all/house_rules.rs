//! Charlies, doubling on 8, early surrender against a ten, and original bets only.

use paizhuo_blackjack::casino::Action::{Decline, Double, Hit, Insure, Split, Stand, Surrender};
use paizhuo_blackjack::casino::{self, Fate, Game, HoleCard, Rules};
use paizhuo_blackjack::{ActionError, SetupError};

use crate::SEAT;
use crate::casino::{net, play};

const RULES: Rules = Rules::standard();
const NO_HOLE_CARD: Rules = RULES.with_hole_card(HoleCard::None);

fn fates(game: &Game) -> Vec<Fate> {
    let view = game.view(SEAT);
    let wagers = view.players()[0].wagers().iter();
    wagers.map(|wager| wager.fate().unwrap()).collect()
}

#[test]
fn a_charlie_wins_even_money_and_the_dealer_draws_nothing() {
    let rules = RULES.with_charlie(Some(5));
    assert_eq!(net(rules, 10, "2 T 2 6 2 3 3", &[Hit; 3]), 10);
    assert_eq!(
        fates(&play(rules, 10, "2 T 2 T 2 3 3", &[Hit; 3])),
        [Fate::Charlie]
    );
    assert_eq!(net(rules, 10, "2 T 4 6 5 5 T", &[Hit; 3]), -10);
    let split = [Split, Hit, Hit, Hit, Stand];
    assert_eq!(net(rules, 10, "2 T 2 T 3 3 3 3 T", &split), 10 - 10);
    assert_eq!(
        net(RULES.with_charlie(Some(3)), 10, "2 T 3 T 2", &[Double]),
        20
    );
}

#[test]
fn a_charlie_loses_to_a_natural() {
    let rules = NO_HOLE_CARD.with_charlie(Some(5));
    assert_eq!(net(rules, 10, "2 T 2 2 3 3 A", &[Hit; 3]), -10);
    assert_eq!(net(rules, 10, "2 T 2 2 3 3 T", &[Hit; 3]), 10);
}

#[test]
fn a_charlie_has_three_cards_or_more() {
    let check = |cards| RULES.with_charlie(Some(cards)).check();
    assert_eq!([2, 22].map(check), [Err(SetupError::Charlie); 2]);
    assert_eq!([3, 21].map(check), [Ok(()); 2]);
}

#[test]
fn hard_8_to_11_double() {
    let rules = RULES.with_double(casino::Double::EightToEleven);
    let doubles = |cards| {
        play(rules, 10, cards, &[])
            .legal_actions(SEAT)
            .contains(&Double)
    };
    assert_eq!(["5 9 3 9", "5 9 6 9"].map(doubles), [true; 2]);
    assert_eq!(["4 9 3 9", "7 9 5 9", "A 9 7 9"].map(doubles), [false; 3]);
}

#[test]
fn early_surrender_against_a_ten_is_refused_against_an_ace() {
    let rules = RULES.with_surrender(casino::Surrender::EarlyTen);
    assert_eq!(net(rules, 10, "T T 6 A", &[Surrender]), -5);
    assert_eq!(net(rules, 10, "T 9 6 A", &[Surrender]), -5);
    assert_eq!(
        net(
            rules.with_hole_card(HoleCard::None),
            10,
            "T T 6 A",
            &[Surrender]
        ),
        -5
    );
    for before in [&[][..], &[Decline]] {
        let mut game = play(rules, 10, "T A 6 9", before);
        assert_eq!(
            game.apply(SEAT, Surrender),
            Err(ActionError::CannotSurrender)
        );
    }
}

#[test]
fn a_natural_takes_the_original_bet_only() {
    let rules = NO_HOLE_CARD.with_original_bets_only(true);
    assert_eq!(net(rules, 10, "5 T 6 9 A", &[Double]), -10);
    assert_eq!(net(rules, 10, "5 T 6 2 9", &[Double]), -20);
    assert_eq!(net(rules, 10, "5 A 6 9 T", &[Insure, Double]), 0);
    assert_eq!(net(rules, 10, "A T K A", &[]), 0);

    let (cards, actions) = ("8 T 8 3 9 7 T A", [Split, Double, Hit]);
    assert_eq!(net(NO_HOLE_CARD, 10, cards, &actions), -30);
    let game = play(rules, 10, cards, &actions);
    assert_eq!(fates(&game), [Fate::Loss, Fate::Returned]);
    assert_eq!(game.view(SEAT).players()[0].chips().get(), 90);
}
