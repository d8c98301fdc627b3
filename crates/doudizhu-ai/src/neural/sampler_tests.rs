use std::collections::HashSet;

use paizhuo_cards::{Seat, Seats, Seed};
use paizhuo_doudizhu::{Action, Bid, Game, Hand, Position, Rank, RankSet, Rules, View};

use super::sampler::Sampler;
use super::tests::states;
use crate::{Bot, Heuristic, Neural};

/// The position after each of that many steps of the sampler.
fn samples(view: &View, steps: usize) -> Vec<Position> {
    let neural = Neural::new();
    let (knowledge, mut evaluator) = neural.prepare(view).unwrap();
    let mut stream = Seed::from_u64(1).stream(0);
    let mut sampler = Sampler::new(&knowledge, &mut evaluator, &mut stream);
    let step = |_| {
        sampler.step(&mut evaluator, &mut stream);
        knowledge.playout(&sampler.guess).unwrap().position
    };
    (0..steps).map(step).collect()
}

#[test]
fn samples_agree_with_all_that_is_known() {
    let games = states(Rules::competitive().with_bomb_quota(true), 4)
        .chain(states(Rules::four_player(), 1));
    for game in games {
        let truth = *game.position().unwrap();
        let (seat, view) = (truth.turn(), game.view(truth.turn()));
        for sample in samples(&view, 5) {
            let all = |position: &Position| {
                position
                    .hands()
                    .iter()
                    .copied()
                    .fold(Hand::EMPTY, Hand::saturating_add)
            };
            assert_eq!(all(&sample), all(&truth));
            assert_eq!(
                (sample.hand(seat), sample.turn(), sample.trick()),
                (view.hand(), seat, truth.trick())
            );
            assert!(
                sample
                    .hand(truth.landlord())
                    .contains(crate::holding::kitty_ranks_held(&view, truth.landlord()))
            );
            for seat in Seats::all(view.seat_count()) {
                assert_eq!(sample.hand(seat).len(), truth.hand(seat).len());
                assert_eq!(sample.bombs_left(seat), truth.bombs_left(seat));
            }
        }
    }
}

fn game(hands: [&str; 3], moves: &[&str]) -> Game {
    let mut game = Game::from_hands(
        Rules::default(),
        Seat::new(0),
        &hands.map(|hand| hand.parse().unwrap()),
    )
    .unwrap();
    for cards in moves {
        let action = if cards.is_empty() {
            Action::Pass
        } else {
            Action::PlayRanks(cards.parse().unwrap(), None)
        };
        game.apply(game.to_act().first().unwrap(), action).unwrap();
    }
    game
}

fn share(samples: &[Position], holds: impl Fn(Hand) -> bool) -> f64 {
    samples
        .iter()
        .filter(|sample| holds(sample.hand(Seat::new(1))))
        .count() as f64
        / samples.len() as f64
}

#[test]
fn without_clues_every_deal_is_as_likely_as_the_next() {
    // Two of the six ways to take two of 4 4 5 6 hold one 4 and the 5.
    let samples = samples(&game(["3K", "44", "56"], &[]).view(Seat::new(0)), 20_000);
    assert!((share(&samples, |hand| hand.to_string() == "45") - 2.0 / 6.0).abs() < 0.02);
    assert!((share(&samples, |hand| hand.to_string() == "44") - 1.0 / 6.0).abs() < 0.02);
}

#[test]
fn the_cards_left_out_at_two_players_are_guessed_too() {
    for game in states(Rules::two_player(), 1).take(4) {
        let truth = *game.position().unwrap();
        let (view, other) = (game.view(truth.turn()), truth.turn().next(2));
        let hands: HashSet<_> = samples(&view, 50)
            .iter()
            .map(|sample| sample.hand(other))
            .collect();
        assert!(hands.len() > 2);
        assert!(
            hands
                .iter()
                .all(|&hand| view.unseen().contains(hand) && hand.len() == view.hand_size(other))
        );
    }
}

#[test]
fn a_seat_that_bid_is_taken_to_hold_high_cards() {
    let high_cards = |rules: Rules| {
        let mut game = Game::new(rules, Seat::new(1), Seed::from_u64(1)).unwrap();
        _ = game.apply(Seat::new(1), Bid::Three.into());
        let samples = samples(&game.view(Seat::new(0)), 5_000);
        let high = samples.iter().map(|sample| {
            sample
                .hand(Seat::new(1))
                .only(RankSet::above(Rank::Ace))
                .len()
        });
        high.sum::<usize>() as f64 / samples.len() as f64
    };
    let (bid, appointed) = (
        high_cards(Rules::competitive()),
        high_cards(Rules::competitive().without_stakes()),
    );
    assert!(bid > appointed + 0.2, "{bid} against {appointed}");
}

#[test]
fn a_seat_that_could_have_gone_out_and_passed_lacks_the_card() {
    // Blind sampling would give it the 2 one time in four.
    let samples = samples(
        &game(["39K2", "4", "56"], &["K", ""]).view(Seat::new(2)),
        5_000,
    );
    assert!(share(&samples, |hand| hand.count(Rank::Two) > 0) < 0.05);
}

/// A reader that took every seat for a network would be sure of the wrong cards.
#[test]
fn the_heuristics_moves_bring_the_guesses_closer_to_its_hand() {
    let (mut read, mut blind) = (0.0, 0.0);
    for seed in (0..200).map(Seed::from_u64) {
        let mut game = Game::new(Rules::default().without_stakes(), Seat::new(0), seed).unwrap();
        for _ in 0..18 {
            if let Some(seat) = game.to_act().first() {
                let action = Heuristic.act(&game.view(seat), seed).unwrap();
                game.apply(seat, action).unwrap();
            }
        }
        if game.is_over() {
            continue;
        }
        let (view, truth) = (game.view(Seat::new(0)), game.view(Seat::new(1)).hand());
        let (unseen, samples) = (view.unseen(), samples(&view, 1_500));
        for rank in unseen.ranks() {
            let count = |hand: Hand| f64::from(hand.count(rank));
            let guesses = samples.iter().map(|it| count(it.hand(Seat::new(1))));
            read += (guesses.sum::<f64>() / samples.len() as f64 - count(truth)).powi(2);
            blind +=
                (count(unseen) * truth.len() as f64 / unseen.len() as f64 - count(truth)).powi(2);
        }
    }
    assert!(read < 0.95 * blind, "{read} against {blind}");
}
