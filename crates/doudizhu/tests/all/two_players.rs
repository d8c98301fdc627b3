//! The two-player table.

use paizhuo_cards::{Deck, Seed, Viewer};
use paizhuo_doudizhu::{
    Auction, Game, Outcome, Phase, PlayRules, Position, Rank, Rules, Side, Table,
};

use crate::support::{dealt, hand, hands, points, script, seat};

fn after(rules: Rules, words: &str) -> Game {
    let mut game = Game::new(rules, seat(1), Seed::from_u64(1)).unwrap();
    script(&mut game, words);
    game
}

#[test]
fn nine_of_the_46_cards_stay_unseen() {
    let table = Table::TwoPlayer;
    assert_eq!((table.deck().len(), table.left_out()), (46, 9));
    assert_eq!(table.deck().ranks().lowest(), Some(Rank::Five));
    let view = after(Rules::two_player(), "call p").view(seat(0));
    assert_eq!(
        (
            view.hand().len(),
            view.hand_size(seat(1)),
            view.unseen().len()
        ),
        (17, 20, 29)
    );
    assert_eq!(view.unseen().checked_add(view.hand()), Some(table.deck()));
}

#[test]
fn the_two_rob_in_turn_and_each_rob_spares_the_peasant_a_card() {
    let usual = Rules::two_player();
    let varied = usual.with_adding_robs(true).with_extra_handicap(true);
    for (words, landlord, robs) in [
        ("p call", 0, 0),
        ("call p", 1, 0),
        ("call rob p", 0, 1),
        ("call rob rob p", 1, 2),
        ("call rob rob rob p", 0, 3),
        ("call rob rob rob rob", 1, 4),
    ] {
        for (rules, multiplier, handicap) in
            [(usual, 1 << robs, robs), (varied, 1 + robs, 1 + robs)]
        {
            let view = after(rules, words).view(Viewer::Spectator);
            assert_eq!(
                (view.phase(), view.landlord()),
                (Phase::Playing, Some(seat(landlord))),
                "{words}"
            );
            assert_eq!(
                (view.multiplier(), view.handicap()),
                (u64::from(multiplier), handicap),
                "{words}"
            );
        }
    }
    assert_eq!(after(usual, "p p").outcome(), Some(Outcome::AllPassed));
    assert_eq!(
        after(usual.with_auction(Auction::None), "")
            .view(seat(0))
            .handicap(),
        0
    );
}

#[test]
fn the_worked_example() {
    let mut game = dealt(Rules::two_player(), "55 6789TJQK2222AAABR 56K");
    script(&mut game, "call rob rob p  5 p 5 2222 p 6789TJQK p");
    assert_eq!(
        (
            game.view(seat(0)).hand_size(seat(1)),
            game.view(seat(0)).cards_to_go(seat(1))
        ),
        (5, 3)
    );
    script(&mut game, "AAA");
    assert_eq!(points(&game), [-8, 8]);
}

#[test]
fn the_landlord_must_play_out() {
    let position = Position::new(PlayRules::two_player(), &hands("5K 678"), seat(0)).unwrap();
    let mut position = position.with_handicap(2).unwrap();
    position
        .apply(position.read(hand("5")).unwrap().into())
        .unwrap();
    assert_eq!(position.winner(), None);
    position
        .apply(position.read(hand("6")).unwrap().into())
        .unwrap();
    assert_eq!(
        (position.winner(), position.moves()),
        (Some(Side::Peasants), vec![])
    );
}

#[test]
fn a_handicap_needs_one_peasant_with_more_cards() {
    for (open_hands, handicap) in [("5 67", 2), ("5 67 89", 1)] {
        let position = Position::new(PlayRules::default(), &hands(open_hands), seat(0)).unwrap();
        assert_eq!(
            position.with_handicap(handicap).unwrap_err().code(),
            "handicap"
        );
        assert_eq!(position.with_handicap(0), Ok(position));
    }
}

#[test]
fn a_stacked_deck_has_the_cards_left_out_last() {
    let all = Deck::with_jokers(1);
    let mut cards = all.cards().to_vec();
    cards.retain(|&card| Rank::of(card) > Rank::Four);
    let stacked =
        |cards: &[_]| Game::from_deck(Rules::two_player(), seat(0), Deck::stacked(cards.to_vec()));
    assert_eq!(stacked(&cards).unwrap().deal().kitty().hand(), hand("JJQ"));
    cards[45] = "3s".parse().unwrap();
    for wrong in [&cards, all.cards()] {
        assert_eq!(stacked(wrong).unwrap_err().code(), "not-the-deck");
    }
}
