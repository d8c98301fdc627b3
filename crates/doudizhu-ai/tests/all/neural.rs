//! The bot that learned from self-play.

use paizhuo_cards::{Seat, Seed, Viewer};
use paizhuo_doudizhu::{Action, Auction, Bid, Game, Hand, Rules, Table, View, ViewBuilder};
use paizhuo_doudizhu_ai::{Bot, Heuristic, Neural, Weights, WeightsError};

use crate::tables::{new_game, step};

const FILE: &[u8] = include_bytes!("../../weights/three-player.weights");
const FOUR_PLAYER_FILE: &[u8] = include_bytes!("../../weights/four-player.weights");
const SEED: Seed = Seed::from_bytes([7; 32]);

fn without_auction(rules: Rules, seed: u64) -> Game {
    new_game(rules.with_auction(Auction::None), seed)
}

fn transcript(mut game: Game, bot: &Neural) -> String {
    while step(&mut game, bot, 1).is_some() {}
    let moves = game
        .view(Viewer::Spectator)
        .history()
        .map(|(_, made)| made)
        .collect::<Vec<_>>();
    moves
        .iter()
        .map(|made| made.play().map_or("-".to_owned(), |play| play.to_string()))
        .collect::<Vec<_>>()
        .join(" ")
}

/// These change with the weights, and with nothing else.
#[test]
fn its_moves_are_pinned() {
    let games = [
        (Rules::competitive(), 1),
        (Rules::competitive(), 2),
        (Rules::casual(), 3),
        (Rules::four_player(), 4),
    ];
    let played =
        games.map(|(rules, seed)| transcript(without_auction(rules, seed), &Neural::new()));
    assert_eq!(
        played.join("\n") + "\n",
        include_str!("data/neural-games.txt")
    );
}

#[test]
fn damaged_weights_are_typed_errors() {
    let changed = |place: usize| {
        let mut bytes = FILE.to_vec();
        bytes[place] ^= 2;
        Weights::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!(changed(0), WeightsError::NotWeights);
    assert_eq!(changed(6), WeightsError::UnknownFormat(3));
    for place in [7, 8, FILE.len() / 2, FILE.len() - 1] {
        assert_eq!(changed(place), WeightsError::Damaged);
    }
    for length in [6, 7, 8, FILE.len() - 1] {
        assert_eq!(
            Weights::from_bytes(&FILE[..length]).unwrap_err(),
            WeightsError::WrongSize(length)
        );
    }
    assert_eq!(
        Weights::from_bytes(&[FILE, &[0]].concat()).unwrap_err(),
        WeightsError::WrongSize(FILE.len() + 1)
    );
    assert_eq!(
        Weights::from_bytes(&[]).unwrap_err(),
        WeightsError::NotWeights
    );
}

#[test]
fn own_weights_are_used_at_their_table_alone() {
    // The four-player networks, labelled as the three-player table's.
    let mut bytes = FOUR_PLAYER_FILE[..FOUR_PLAYER_FILE.len() - 8].to_vec();
    bytes[7] = 3;
    bytes.extend(paizhuo_doudizhu_ai::unstable::checksum(&bytes));
    let weights = Weights::from_bytes(&bytes).unwrap();
    assert_eq!(weights.table(), Table::ThreePlayer);

    let own = Neural::new().with_weights(weights);
    for (rules, is_same) in [(Rules::competitive(), false), (Rules::four_player(), true)] {
        let view = without_auction(rules, 0).view(Seat::new(0));
        assert_eq!(
            own.ranked_moves(&view) == Neural::new().ranked_moves(&view),
            is_same
        );
    }
    assert!(FILE.len().max(FOUR_PLAYER_FILE.len()) <= 2_000_000);
}

#[test]
fn ranked_moves_are_the_legal_ones_with_its_own_first() {
    let mut game = without_auction(Rules::competitive(), 5);
    while let Some(seat) = game.to_act().first() {
        let ranked = Neural::new().ranked_moves(&game.view(seat));
        assert_eq!(ranked.len(), game.legal_actions(seat).len());
        assert!(ranked.is_sorted_by(|a, b| a.share() >= b.share()));
        assert!((ranked.iter().map(|ranked| ranked.share()).sum::<f32>() - 1.0).abs() < 1e-4);
        assert!(
            Neural::new()
                .ranked_moves(&game.view(seat.next(3)))
                .is_empty()
        );
        assert_eq!(
            step(&mut game, &Neural::new(), 1),
            Some((seat, ranked[0].candidate().into()))
        );
    }
}

#[test]
fn its_chances_come_true_about_as_often_as_it_says() {
    // The sums of chances and of wins, for those it thinks will lose and those it thinks will win.
    let mut halves = [(0.0, 0.0, 0.0); 2];
    for seed in 0..600 {
        let mut game = without_auction(Rules::competitive(), seed);
        let view = game.view(game.to_act().first().unwrap());
        let chance = Neural::new().win_chance(&view, SEED).unwrap();
        while step(&mut game, &Neural::new(), seed).is_some() {}
        let won = game.outcome().unwrap().points(view.seat().unwrap()) > 0;
        let (games, chances, wins) = &mut halves[usize::from(chance > 0.4)];
        (*games, *chances, *wins) = (
            *games + 1.0,
            *chances + chance,
            *wins + f32::from(u8::from(won)),
        );
        assert_eq!(
            Neural::new().win_chance(&game.view(Seat::new(0)), SEED),
            None
        );
    }
    for (games, chances, wins) in halves {
        assert!(
            games > 150.0 && (chances - wins).abs() / games < 0.08,
            "{halves:?}"
        );
    }
}

#[test]
fn it_raises_the_stake_on_strong_hands_only() {
    let decisions = |hand: &str| -> Vec<View> {
        let known = |rules: Rules| ViewBuilder::new(rules, hand.parse().unwrap());
        let (rob, doubling) = (
            Rules::default().with_auction(Auction::CallAndRob),
            Rules::default().with_doubling(true),
        );
        let builders = [
            known(Rules::default()).with_bids([]),
            known(rob).with_bids([]),
            known(rob).with_bids([Bid::Call]),
            known(doubling),
            known(doubling).with_doubled(Seat::new(1).into()),
        ];
        builders
            .into_iter()
            .map(|builder| builder.build().unwrap())
            .collect()
    };
    let raises = [
        Bid::Three.into(),
        Bid::Call.into(),
        Bid::Rob.into(),
        Action::Double(true),
        Action::Double(true),
    ];
    for (view, raise) in decisions("3456789KKKAA222BR").iter().zip(raises) {
        assert_eq!(Neural::new().act(view, SEED), Some(raise));
    }
    for view in decisions("33445668899TJJKKA") {
        assert_eq!(Neural::new().act(&view, SEED), view.default_action());
    }
}

#[test]
fn it_keeps_its_bombs_in_games_that_it_has_given_up() {
    // The turns on which it could bomb, and the bombs thrown, with a poor chance and with a good one.
    let (mut poor, mut good) = ((0, 0), (0, 0));
    let is_bomb = |cards: Hand| cards.len() == 4 && cards.ranks_with(4).len() == 1;
    let bot = Neural::new();
    for seed in 0..1000 {
        let mut game = without_auction(Rules::competitive(), seed);
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            let ranked = bot.ranked_moves(&view);
            if ranked.iter().any(|m| is_bomb(m.candidate().cards())) {
                let thrown = u32::from(is_bomb(ranked[0].candidate().cards()));
                match bot.win_chance(&view, SEED).unwrap() {
                    ..0.05 => poor = (poor.0 + 1, poor.1 + thrown),
                    0.5.. => good = (good.0 + 1, good.1 + thrown),
                    _ => {}
                }
            }
            step(&mut game, &bot, seed);
        }
    }
    assert!(poor.0 > 50 && poor.1 * 50 < poor.0, "{poor:?}");
    assert!(good.1 * 20 > good.0, "{good:?}");
}

#[test]
fn a_temperature_varies_its_moves_by_the_seed() {
    let view = without_auction(Rules::competitive(), 0).view(Seat::new(0));
    let variety = |temperature: f32| {
        let bot = Neural::new().with_temperature(temperature);
        (0..40)
            .map(|seed| bot.act(&view, Seed::from_u64(seed)).unwrap())
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    assert_eq!([0.0, -1.0, f32::NAN].map(variety), [1; 3]);
    assert!(variety(f32::MIN_POSITIVE) < variety(4.0) && variety(4.0) < variety(f32::INFINITY));
}

#[test]
fn wild_cards_are_left_to_the_heuristic() {
    let mut game = new_game(Rules::default().with_wilds(true), 1);
    while let Some(seat) = game.to_act().first() {
        let view = game.view(seat);
        assert_eq!(Neural::new().win_chance(&view, SEED), None);
        assert_eq!(
            step(&mut game, &Neural::new(), 1).map(|(_, action)| action),
            Heuristic.act(&view, SEED)
        );
    }
}
