use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Game, Hand, Move, PlayRules, Position, Rules};

use super::calibration::Calibration;
use super::evaluator::{Evaluator, Scored};
use super::features::{CriticFeatures, PlayerFeatures, Rows, shapes};
use super::kernel::Kernel;
use super::knowledge::{Knowledge, uniform};
use super::layout::{Shape, WIDTH};
use super::lost::make_the_best_of;
use super::playout::Playout;
use super::quantise::quantise;
use super::value::StakeWeight;
use super::{Variant, Weights, embedded};
use crate::{Bot, Neural, Random};

/// Each state of some random games.
pub(crate) fn states(rules: Rules, games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(move |number| {
        let (seed, landlord) = (Seed::from_u64(number), Seat::new((number % 2) as u8));
        let start = Game::new(rules.without_stakes(), landlord, seed).unwrap();
        std::iter::successors(Some(start), move |game| {
            let (mut game, seat) = (game.clone(), game.to_act().first()?);
            game.apply(seat, Random.act(&game.view(seat), seed)?)
                .unwrap();
            (!game.is_over()).then_some(game)
        })
    })
}

fn playout(game: &Game) -> Playout {
    Playout::of(game).unwrap()
}

/// Weights large enough to overflow every sum.
fn overflowing(variant: Variant) -> Weights {
    let mut stream = Seed::from_u64(1).stream(0);
    let mut network = |shape: Shape| -> Vec<f32> {
        (0..shape.vectors() * WIDTH)
            .map(|_| 200.0 * uniform(&mut stream) - 100.0)
            .collect()
    };
    Weights::from_bytes(&quantise(
        variant,
        shapes(variant)
            .map(&mut network)
            .each_ref()
            .map(Vec::as_slice),
        Calibration::NONE,
        StakeWeight(1.0),
    ))
    .unwrap()
}

#[test]
fn vector_instructions_give_the_portable_numbers() {
    for variant in Variant::ALL {
        for weights in [embedded::weights(variant).unwrap(), &overflowing(variant)] {
            let (mut portable, mut fastest) = (
                Evaluator::on(Kernel::Portable, weights),
                Evaluator::new(weights),
            );
            for game in states(variant.rules(), 2).map(|game| playout(&game)) {
                let moves = game.position.moves();
                assert_eq!(
                    portable.score(game.sight(), &moves),
                    fastest.score(game.sight(), &moves)
                );
                assert_eq!(
                    portable.value(&game.position),
                    fastest.value(&game.position)
                );
            }
        }
    }
}

#[test]
fn each_table_has_its_own_weights() {
    for variant in Variant::ALL {
        assert_eq!(embedded::weights(variant).unwrap().variant, variant);
        assert_eq!(Variant::of(&variant.rules()), variant);
    }
}

/// The rows that a base and its patch come to.
fn net_rows(base: &Rows, patch: &Rows) -> Vec<u16> {
    let mut rows = [base.added(), patch.added()].concat();
    for removed in patch.removed() {
        rows.swap_remove(
            rows.iter()
                .position(|row| row == removed)
                .expect("only a row of the base is removed"),
        );
    }
    rows.sort_unstable();
    rows
}

#[test]
fn a_view_gives_the_features_that_training_sees() {
    let (mut from_view, mut from_position) = (Rows::default(), Rows::default());
    for rules in Variant::ALL.map(Variant::rules) {
        let mut trained: Option<Playout> = None;
        for game in states(rules, 6) {
            let view = game.view(game.position().unwrap().turn());
            match (view.history().next_back(), &mut trained) {
                (Some((_, made)), Some(trained)) => trained.play(made),
                _ => trained = Some(playout(&game)),
            }
            PlayerFeatures::new(Knowledge::of(&view).unwrap().sight(), &mut from_view);
            PlayerFeatures::new(trained.unwrap().sight(), &mut from_position);
            assert_eq!(from_view.added(), from_position.added());
        }
    }
}

#[test]
fn three_players_use_every_tower() {
    let [Shape { towers, .. }, _] = shapes(Variant::ThreePlayer);
    let (mut used, mut rows) = (vec![false; towers], Rows::default());
    for game in states(Variant::ThreePlayer.rules(), 20).map(|game| playout(&game)) {
        PlayerFeatures::new(game.sight(), &mut rows).describe(game.position.moves()[0], &mut rows);
        used[rows.tower(usize::MAX)] = true;
    }
    assert_eq!(used, [true; 18]);
}

#[test]
fn a_patched_position_is_that_position() {
    let (mut base, mut patch) = (Rows::default(), Rows::default());
    let mut rows = |from: &Position, to: &Position| {
        CriticFeatures::new(from, &mut base).describe(to, &mut patch);
        net_rows(&base, &patch)
    };
    for game in Variant::ALL
        .into_iter()
        .flat_map(|variant| states(variant.rules(), 2))
    {
        let before = *game.position().unwrap();
        for legal in before.moves() {
            let mut after = before;
            after.apply(legal).unwrap();
            assert_eq!(rows(&before, &after), rows(&after, &after));
        }
    }
}

#[test]
fn forced_moves_are_skipped() {
    let hands: [Hand; 3] = ["3R", "45", "67"].map(|hand| hand.parse().unwrap());
    let position = Position::new(PlayRules::default(), &hands, Seat::new(0)).unwrap();
    let mut game = Playout {
        position,
        memory: super::features::Memory::new(Seat::new(0), Hand::EMPTY),
        left_out: Hand::EMPTY,
    };
    let mut moves = Vec::new();
    assert_eq!((game.skip_to_decision(&mut moves), moves.len()), (None, 2));

    game.play(Move::Play(position.read("R".parse().unwrap()).unwrap()));
    assert_eq!(game.skip_to_decision(&mut moves).unwrap().to_string(), "3");
    assert!(moves.is_empty());
}

#[test]
fn a_lost_game_shuns_only_a_lead_that_is_likely_to_let_an_opponent_out() {
    let is_shunned = |hands: &[&str], lead: &str| {
        let hands: Vec<Hand> = hands.iter().map(|hand| hand.parse().unwrap()).collect();
        let game = Game::from_hands(Rules::default(), Seat::new(0), &hands).unwrap();
        let (neural, view) = (Neural::new(), game.view(Seat::new(0)));
        let (knowledge, mut evaluator) = neural.prepare(&view).unwrap();
        let mut scored = [Scored {
            candidate: view.readings(lead.parse().unwrap())[0].into(),
            logit: 0.0,
            win_logit: -3.0,
        }];
        make_the_best_of(&knowledge, &mut evaluator, None, &mut scored);
        scored[0].logit < 0.0
    };
    assert!(is_shunned(&["3456799", "K", "89TJQAA22"], "3"));
    // Of the unseen cards, these five or two could be a higher chain or pair, but seldom are.
    assert!(!is_shunned(&["3456799", "89TJQ", "KKAA22"], "34567"));
    assert!(!is_shunned(&["3456799", "KK", "89TJQAA22"], "99"));
    // A lone opponent's hand is known.
    assert!(is_shunned(&["3456799", "89TJQ"], "34567"));
}
