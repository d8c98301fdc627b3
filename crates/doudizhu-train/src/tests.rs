use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Bid, Game, Move, Rules};
use paizhuo_doudizhu_ai::Weights;
use paizhuo_doudizhu_ai::training::{
    Calibration, Evidence, FIRST_VECTORS, PlayerFeatures, Rows, SECOND, Shape, TOWER, Value,
    Variant, WIDTH, shapes, sigmoid, uniform,
};

use crate::calibrate::fit;
use crate::checkpoint::networks_in;
use crate::dead_units::replace_dead_units;
use crate::duel::{Contestant, duel};
use crate::game::deal;
use crate::habit::Habit;
use crate::network::{Gradient, NO_SUMS, Network, Pass};
use crate::optimiser::Optimiser;
use crate::recipe::{DECAY, Recipe};
use crate::selfplay::weight_to_go_on;
use crate::trainer::{BATCH, Schedule, State, Trainer};
use crate::vector::Vector;

const SEED: Seed = Seed::from_bytes([1; 32]);
const PLAYER: Shape = shapes(Variant::ThreePlayer)[0];
const RECIPE: Recipe = Recipe {
    stake: 0.15,
    lambda: 0.7,
    correction: 0.25,
    most_weight: 6.0,
    batch: BATCH,
    decay: DECAY,
};

#[test]
fn gradients_match_finite_differences() {
    let mut stream = SEED.stream(0);
    let mut network = Network::random(PLAYER, &mut stream);
    let mut game = deal(&Rules::competitive(), SEED);
    game.play(game.position.moves()[0]);
    let moves = game.position.moves();
    let reply = moves.iter().find(|reply| reply.play().is_some());
    let (mut base, mut patch) = (Rows::default(), Rows::default());
    PlayerFeatures::new(game.sight(), &mut base).describe(*reply.unwrap(), &mut patch);
    assert!(!patch.removed().is_empty() && patch.tower(PLAYER.towers) > 0);

    let slopes = [0.7, -1.3];
    let forward = |network: &Network| {
        let mut pass = Pass::default();
        network.forward(&network.base(&base), &patch, &mut pass);
        (
            slopes[0] * pass.outputs[0] + slopes[1] * pass.outputs[1],
            pass,
        )
    };
    let (loss, pass) = forward(&network);
    let (mut gradient, mut base_slopes) = (Gradient::new(&network), NO_SUMS);
    network.backward(&patch, &pass, slopes, 0.0, &mut gradient, &mut base_slopes);
    gradient.add_rows(&base, &base_slopes);

    let (step, mut with_slope) = (2e-3, 0);
    for vector in gradient.live_vectors() {
        for unit in [0, 1, stream.below(WIDTH as u32) as usize] {
            let (weight, expected) = (
                network.vectors[vector].0[unit],
                gradient.vectors[vector].0[unit],
            );
            // A rectifier's corner may lie on one side of the weight, but hardly on both.
            let miss = [step, -step].map(|step| {
                network.vectors[vector].0[unit] = weight + step;
                ((forward(&network).0 - loss) / step - expected).abs()
            });
            network.vectors[vector].0[unit] = weight;
            assert!(
                miss[0].min(miss[1]) < 1e-4 + 0.01 * expected.abs(),
                "vector {vector}, unit {unit}: {expected}, {miss:?}"
            );
            with_slope += usize::from(expected.abs() > 1e-3);
        }
    }
    assert!(with_slope > 300, "{with_slope}");
}

#[test]
fn a_short_run_learns_and_quantising_keeps_what_it_learned() {
    let start = State::new(Variant::ThreePlayer, SEED, Vec::new());
    let mut trainer = Trainer::new(start.clone(), RECIPE);
    let schedule = Schedule {
        games: 1_000 * BATCH,
        rate: 0.02,
        entropy: 0.02,
    };
    (0..25).for_each(|_| trainer.step(schedule));

    let exact = |state: &State| Contestant::Exact(state.variant, state.networks.player.clone());
    let quantised = Contestant::Quantised(
        Weights::from_bytes(&trainer.state.quantised(RECIPE.stake, Calibration::NONE)).unwrap(),
    );
    let learned = duel(&quantised, &exact(&start), 200, SEED).unwrap();
    assert!(learned.wins.mean > 0.7, "{learned}");
    let kept = duel(&quantised, &exact(&trainer.state), 200, SEED).unwrap();
    assert!((kept.wins.mean - 0.5).abs() < 0.03, "{kept}");
}

#[test]
fn games_that_go_on_make_up_for_those_cut_short() {
    let mut stream = SEED.stream(0);
    for (weight, result, share_kept) in [(1.0, 0.3, 1.0), (1.0, -0.9, 0.42), (2.0, 1.0, 0.33)] {
        let value = Value {
            result,
            staked: result,
        };
        let kept: Vec<_> = (0..10_000)
            .filter_map(|_| weight_to_go_on(weight, RECIPE.most_weight, value, &mut stream))
            .collect();
        assert!((kept.len() as f32 / 1e4 - share_kept).abs() < 0.02);
        assert!((kept.iter().sum::<f32>() / 1e4 / weight - 1.0).abs() < 0.05);
    }
}

#[test]
fn a_fit_finds_the_calibration_that_made_the_results() {
    let truth = Calibration([
        [0.7, 0.5, 0.3],
        [1.0, 1.0, -0.6],
        [1.2, 0.0, 0.0],
        [1.0, 1.0, 0.0],
    ]);
    let mut stream = SEED.stream(0);
    let sample = |number: usize| {
        let [logit, news, dart] = [(); 3].map(|()| uniform(&mut stream));
        let evidence = Evidence {
            kind: number % 3,
            logit: 6.0 * logit - 3.0,
            news: Some(4.0 * news - 2.0),
        };
        (evidence, dart < sigmoid(truth.logit(evidence)))
    };
    let fitted = fit(&Vec::from_iter((0..60_000).map(sample)));
    let mut pairs = fitted.0.as_flattened().iter().zip(truth.0.as_flattened());
    assert!(pairs.all(|(a, b)| (a - b).abs() < 0.07), "{fitted:?}");
}

#[test]
fn a_habit_bids_more_with_a_better_chance() {
    let game = Game::new(Rules::competitive(), Seat::new(0), SEED).unwrap();
    let (view, mut stream) = (game.view(Seat::new(0)), SEED.stream(0));
    let habits: Vec<_> = (0..20).filter_map(|_| Habit::draw(&mut stream)).collect();
    assert!((5..20).contains(&habits.len()), "{}", habits.len());
    for habit in habits {
        let mut bids: Vec<_> = (0..100_u8)
            .filter_map(|percent| habit.bid(&view, f32::from(percent) / 100.0))
            .collect();
        bids.dedup();
        let rising = [Bid::Pass, Bid::One, Bid::Two, Bid::Three];
        assert_eq!(bids, rising.map(Into::into));
    }
}

#[test]
fn a_run_can_start_from_quantised_weights() {
    // Further towers are kept in bytes, which for weights of up to 0.3 count steps of 3/1024.
    for (variant, half_step) in [(Variant::FourPlayer, 0.001), (Variant::ThreePlayer, 0.0015)] {
        let state = State::new(variant, SEED, Vec::new());
        let loaded = networks_in(&state.quantised(RECIPE.stake, Calibration::NONE)).unwrap();
        for (before, after) in [
            (&state.networks.player, loaded.player),
            (&state.networks.critic, loaded.critic),
        ] {
            assert_eq!(before.shape, after.shape);
            let pairs = before.weights().into_iter().zip(after.weights());
            let worst = pairs.fold(0.0, |worst, (a, b)| (a - b).abs().max(worst));
            assert!(worst < half_step, "{worst}");
        }
    }
    assert!(networks_in(b"neither").is_err());
}

#[test]
fn a_run_can_start_from_the_mean_of_networks_of_any_tables() {
    let [wild, plain] = [(Variant::Wild, 1), (Variant::FourPlayer, 2)]
        .map(|(variant, seed)| State::new(variant, Seed::from_u64(seed), Vec::new()).networks);
    let mean = State::new(Variant::Wild, SEED, vec![wild.clone(), plain.clone()]).networks;
    for (mean, wild, plain) in [
        (mean.player, wild.player, plain.player),
        (mean.critic, wild.critic, plain.critic),
    ] {
        assert!(mean.shape == wild.shape && mean.shape.rows > plain.shape.rows);
        let plain = plain.weights().into_iter().chain(std::iter::repeat(0.0));
        let halves = wild
            .weights()
            .into_iter()
            .zip(plain)
            .map(|(a, b)| (a + b) / 2.0);
        assert!(mean.weights().into_iter().eq(halves));
    }
}

#[test]
fn one_tower_is_copied_to_many_and_many_are_averaged_into_one() {
    let one = Network::random(Shape::plain(3), &mut SEED.stream(0));
    let mut two = one.reshaped(3, Shape { towers: 2, rows: 3 });
    assert_eq!(two.vectors, [&one.vectors[..TOWER], &one.vectors].concat());

    (two.vectors[0], two.vectors[TOWER]) = (Vector([1.0; WIDTH]), Vector([3.0; WIDTH]));
    let merged = two.reshaped(3, one.shape);
    assert_eq!(merged.vectors[0], Vector([2.0; WIDTH]));
    assert_eq!(merged.vectors[1..], one.vectors[1..]);
}

#[test]
fn a_dead_unit_becomes_a_twin_and_the_outputs_stay() {
    let mut stream = SEED.stream(0);
    let mut network = Network::random(PLAYER, &mut stream);
    let mut optimiser = Optimiser::new(&network);
    let dead = 5;
    for row in 0..PLAYER.rows {
        network.vectors[PLAYER.first() + row * FIRST_VECTORS].0[dead] = -1.0;
    }
    optimiser.squares.fill(Vector([1.0; WIDTH]));
    for tower in optimiser.squares[..PLAYER.first()].chunks_mut(TOWER) {
        tower[SECOND.start + dead] = Vector::ZERO;
    }

    let mut game = deal(&Rules::competitive(), SEED);
    game.play(game.position.moves()[0]);
    let (mut base, mut patch) = (Rows::default(), Rows::default());
    PlayerFeatures::new(game.sight(), &mut base).describe(Move::Pass, &mut patch);
    let outcome = |network: &Network| {
        let (sums, mut pass) = (network.base(&base), Pass::default());
        network.forward(&sums, &patch, &mut pass);
        (sums[0].0[dead], pass.outputs[0])
    };
    let before = outcome(&network);
    replace_dead_units(&mut network, &mut optimiser, &mut stream);
    let after = outcome(&network);
    assert!(
        before.0 < -20.0 && after.0.abs() < 1.0,
        "{before:?}, {after:?}"
    );
    assert!((before.1 - after.1).abs() < 0.002, "{before:?}, {after:?}");
}
