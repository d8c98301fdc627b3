//! The bot that searches.

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Auction, Game, Move, Rules};
use paizhuo_doudizhu_ai::arena::Arena;
use paizhuo_doudizhu_ai::{Bot, Expert, Heuristic, Neural};

use crate::neural::TABLES;
use crate::tables::{new_game, step};

const SEED: Seed = Seed::from_bytes([7; 32]);

fn no_auction() -> Rules {
    Rules::default().with_auction(Auction::None)
}

#[test]
fn with_no_budget_it_is_the_neural_bot_and_with_one_it_is_not() {
    let mut differences = 0;
    for seed in 0..4 {
        let mut game = new_game(no_auction(), seed);
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            let with_budget = |budget| Expert::new().with_budget(budget).act(&view, SEED);
            assert_eq!(with_budget(0), Neural::new().act(&view, SEED));
            assert_eq!(with_budget(2_000), with_budget(2_000));
            differences += usize::from(with_budget(2_000) != with_budget(0));
            step(&mut game, &Neural::new(), seed);
        }
    }
    assert!(differences > 0);
}

#[test]
fn it_leaves_a_four_player_opening_to_the_network_but_reviews_it() {
    let mut game = new_game(Rules::four_player().with_auction(Auction::None), 0);
    for _ in 0..12 {
        let view = game.view(game.to_act().first().unwrap());
        assert_eq!(
            Expert::new().act(&view, SEED),
            Neural::new().act(&view, SEED)
        );
        let made = Neural::new().ranked_moves(&view)[0].candidate();
        let review = Expert::new().with_budget(20_000).review(&view, made, SEED);
        assert!((0.0..=1.0).contains(&review.unwrap().chance()));
        step(&mut game, &Neural::new(), 0);
    }
}

#[test]
fn at_every_table_it_ranks_its_own_move_first_and_reviews_the_last() {
    let expert = Expert::new().with_budget(3_000);
    for rules in TABLES {
        let mut game = Game::new(rules, Seat::new(0), Seed::from_u64(2)).unwrap();
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            let (ranked, action) = (
                expert.ranked_moves(&view, SEED),
                expert.act(&view, SEED).unwrap(),
            );
            if let (Some(best), Some(worst)) = (ranked.first(), ranked.last()) {
                assert_eq!(action, best.candidate().into());
                assert_eq!(ranked.len(), view.legal_actions().len());
                assert!(expert.review(&view, worst.candidate(), SEED).is_some());
            }
            game.apply(seat, action).unwrap();
        }
    }
}

/// A search that went wrong would overrule the network with bad moves, and lose to the heuristic.
#[test]
fn it_beats_the_heuristic() {
    let expert = Expert::new().with_budget(10_000);
    let report = Arena::new(no_auction(), &expert, &Heuristic, SEED).play(40);
    assert!(report.unwrap().win_rate().mean() > Some(0.55));
}

#[test]
fn a_review_blames_a_lost_win_and_not_the_best_move() {
    let hands = ["3KK", "5", "6"].map(|hand| hand.parse().unwrap());
    let view = Game::from_hands(Rules::default(), Seat::new(0), &hands)
        .unwrap()
        .view(Seat::new(0));
    let review = |cards: &str| {
        Expert::new()
            .review(&view, view.readings(cards.parse().unwrap())[0].into(), SEED)
            .unwrap()
    };
    assert_eq!((review("3").chance(), review("KK").cost()), (0.0, 0.0));
    assert!(review("3").best_chance() > 0.9);
    assert_eq!(Expert::new().review(&view, Move::Pass, SEED), None);
}
