//! Counts, their indices, and counters in a simulation.

use std::sync::Mutex;

use paizhuo_blackjack::Value::{self, Ace, Eight, Four, Six, Ten};
use paizhuo_blackjack::analysis::{Analysis, Chart, Removal, Row};
use paizhuo_blackjack::casino::{Move, Rules, Soft17, Surrender};
use paizhuo_blackjack::counting::{Count, Deviation, ILLUSTRIOUS_18, System};
use paizhuo_blackjack::simulation::{Counter, HiLo, Report, Simulation, Strategy, Turn};
use paizhuo_blackjack::{Composition, Score};
use paizhuo_cards::Seed;

use crate::assert_close;
use crate::simulation::simulation;

fn chart(rules: &Rules) -> Chart {
    Analysis::new(rules).unwrap().chart()
}

fn report(simulation: Simulation, counter: &Counter) -> Report {
    simulation.run_counter(counter, |_| {}).unwrap().report()
}

#[test]
fn a_count_is_any_ten_tags() {
    for &system in System::ALL {
        let count = system.count();
        assert_eq!(count.to_string().parse(), Ok(count));
        assert_eq!(count.is_balanced(), system != System::Ko);
    }
    assert_eq!("−1 +1 1，1 1 1 0 0 0 －1".parse(), Ok(System::HiLo.count()));
    for last in ["", ",0", ",1,1", ",21", ",0.001", ",nan", ",inf", ",x"] {
        assert!(
            format!("0,0,0,0,0,0,0,0,0{last}").parse::<Count>().is_err(),
            "{last}"
        );
    }
}

#[test]
fn betting_correlations_are_the_published_ones() {
    let rules = Rules::default()
        .with_decks(1)
        .with_double_after_split(false);
    let removal = Removal::new(&rules).unwrap();
    for (system, published) in System::ALL.iter().zip([0.97, 0.98, 0.91, 0.92, 0.96]) {
        let found = system.count().betting_correlation(&removal).unwrap();
        assert!((found - published).abs() < 0.011, "{system}: {found}");
    }
    let ev = |rules| Analysis::new(&rules).unwrap().ev();
    let without = rules.with_composition(Composition::new([3, 4, 4, 4, 4, 4, 4, 4, 4, 16]));
    assert_close(removal.of(Ace).unwrap(), ev(without) - ev(rules), Ace);
}

#[test]
fn six_deck_indices_lie_within_one_of_the_illustrious_18() {
    let plays = System::HiLo.count().indices(&Rules::default()).unwrap();
    let key = |play: &Deviation| (play.row(), play.up(), play.action());
    for published in ILLUSTRIOUS_18 {
        let found = plays
            .iter()
            .find(|play| key(play) == key(&published))
            .unwrap();
        assert!((found.index() - published.index()).abs() <= 1, "{found:?}");
    }
}

#[test]
fn generated_indices_gain_for_balanced_and_running_counts() {
    let rules = Rules::default()
        .with_decks(1)
        .with_max_hands(2)
        .with_surrender(Surrender::Late);
    let (chart, simulation) = (chart(&rules), simulation(rules, 1_500_000));
    for count in [System::Ko, System::Omega2].map(System::count) {
        let flat = Counter::new(&rules, &chart, count).with_ramp(0, &[]);
        let deviating = flat
            .clone()
            .with_deviations(&count.indices(&rules).unwrap());
        let [flat, deviating] = [flat, deviating].map(|counter| report(simulation, &counter));
        assert!(
            deviating.ev() - flat.ev() > 3.0 * flat.standard_error(),
            "{count}: {} {}",
            flat.ev(),
            deviating.ev()
        );
    }
}

#[cfg(feature = "csv")]
#[test]
fn indices_that_waver_still_read_back_from_their_file() {
    use paizhuo_blackjack::counting::{deviations_from_csv, deviations_to_csv};
    let rules = Rules::default().with_decks(1).with_max_hands(2);
    let plays = System::Ko.count().indices(&rules).unwrap();
    assert_eq!(
        deviations_from_csv(deviations_to_csv(&plays).as_bytes()),
        Ok(plays)
    );
}

#[test]
fn a_shoe_that_a_count_cannot_read_has_no_indices() {
    let rules = Rules::default().with_composition(Composition::new([0, 0, 0, 0, 0, 0, 9, 9, 9, 0]));
    let count = System::HiLo.count();
    assert_eq!(count.indices(&rules), Ok(vec![]));
    assert_eq!(
        count.betting_correlation(&Removal::new(&rules).unwrap()),
        None
    );
}

#[test]
fn a_hi_lo_counter_is_the_plain_one() {
    for rules in [Rules::default(), Rules::single_deck().with_cut_card(100)] {
        let (chart, simulation) = (chart(&rules), simulation(rules, 100_000));
        let counter = Counter::new(&rules, &chart, System::HiLo.count());
        assert_eq!(
            report(simulation, &counter),
            simulation.run(&HiLo::new(&chart)).unwrap()
        );
    }
}

#[test]
fn the_fast_path_changes_nothing() {
    let halves = "-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1".parse().unwrap();
    let deep = Rules::downtown().with_cut_card(100);
    for (rules, count) in [
        (Rules::atlantic_city(), System::HiLo.count()),
        (
            Rules::european().with_original_bets_only(true),
            System::Ko.count(),
        ),
        (
            deep.with_surrender(Surrender::EarlyTen)
                .with_charlie(Some(6)),
            halves,
        ),
        (deep.with_charlie(Some(4)), System::Zen.count()),
    ] {
        let (chart, simulation) = (chart(&rules), simulation(rules, 60_000));
        let odd = [
            (15, Four, Move::Hit, 2),
            (14, Ten, Move::Stand, -200),
            (17, Ten, Move::Stand, 200),
        ];
        let odd = odd.map(|(total, up, action, index)| {
            Deviation::new(Row::Hard(total), up, action, index).unwrap()
        });
        let counter = Counter::new(&rules, &chart, count)
            .with_deviations(&[&ILLUSTRIOUS_18[..], &odd].concat());
        assert_eq!(
            report(simulation, &counter),
            simulation.run(&counter).unwrap()
        );
    }
}

/// Keeps the turns of a simulation.
#[derive(Clone)]
struct Collector<'a>(&'a Mutex<Vec<Turn>>);

impl Strategy for Collector<'_> {
    fn play(&mut self, turn: Turn) -> Move {
        self.0.lock().unwrap().push(turn);
        if turn.moves().contains(Move::Hit) {
            Move::Hit
        } else {
            Move::Stand
        }
    }
}

#[test]
fn a_deviation_answers_one_question_and_the_chart_the_rest() {
    let rules = Rules::default()
        .with_surrender(Surrender::Late)
        .with_soft17(Soft17::Hit);
    let (chart, turns) = (chart(&rules), Mutex::default());
    simulation(rules, 40_000).run(&Collector(&turns)).unwrap();
    let turns = turns.into_inner().unwrap();
    let new = |row, up, action, index| Deviation::new(row, up, action, index).unwrap();
    let more = [
        new(Row::Hard(17), Ace, Move::Stand, 2)
            .instead_of(Move::Surrender)
            .unwrap(),
        new(Row::Pair(Eight), Ten, Move::Stand, 8),
        new(Row::Pair(Four), Six, Move::Double, 9),
        new(Row::Hard(16), Eight, Move::Surrender, 4),
        new(Row::Hard(11), Six, Move::Hit, 5),
    ];
    let counter = Counter::new(&rules, &chart, System::HiLo.count())
        .with_deviations(&[&ILLUSTRIOUS_18[..], &more].concat());
    let play = |cards: &str, up: Value, count: i32| {
        let cards: Vec<Value> = cards.split(' ').map(|card| card.parse().unwrap()).collect();
        let (score, pair): (Score, _) = (cards.iter().copied().collect(), cards == [cards[0]; 2]);
        let fits = |turn: &&Turn| {
            (turn.score(), turn.up(), turn.moves().contains(Move::Split)) == (score, up, pair)
        };
        let mut counter = counter.clone();
        counter.shuffled(52 + count.unsigned_abs());
        (0..count.abs()).for_each(|_| counter.see(if count > 0 { Six } else { Ten }));
        counter.play(*turns.iter().find(fits).unwrap()).letter()
    };
    for (cards, up, index, below, from) in [
        ("T 4 2", Ten, 0, 'H', 'S'),
        ("T 6", Ten, 0, 'R', 'R'),
        ("8 8", Ten, 0, 'P', 'P'),
        ("8 8", Ten, 8, 'P', 'R'),
        ("4 4", Six, 9, 'P', 'D'),
        ("T 2", Four, 0, 'H', 'S'),
        ("T 2", Six, -1, 'H', 'S'),
        ("6 6", Six, -1, 'P', 'P'),
        ("5 5", Ten, 4, 'H', 'D'),
        ("T T", Six, 4, 'S', 'P'),
        ("6 5", Ace, 1, 'H', 'D'),
        ("T 7", Ace, 2, 'R', 'S'),
        ("T 6", Eight, 4, 'H', 'R'),
        ("8 8", Eight, 4, 'P', 'P'),
        ("6 5", Six, 5, 'D', 'H'),
        ("2 4 5", Six, 5, 'H', 'H'),
    ] {
        assert_eq!(
            [index - 1, index].map(|count| play(cards, up, count)),
            [below, from],
            "{cards} against {up}"
        );
    }
}

#[test]
fn the_counts_add_up_to_the_report_and_the_edge_grows_with_them() {
    let rules = Rules::downtown();
    let chart = chart(&rules);
    let counter = Counter::new(&rules, &chart, System::Ko.count()).with_ramp(1, &[0, 5]);
    let results = simulation(rules, 400_000)
        .with_seats(3)
        .run_counter(&counter, |_| {})
        .unwrap();
    let gain = |counts: std::ops::Range<i16>| {
        let counts = results.by_count().filter(|at| counts.contains(&at.count()));
        counts
            .map(|at| at.frequency().value() * at.edge().value())
            .sum::<f64>()
    };
    let report = results.report();
    assert_close(5.0 * gain(2..999), report.ev(), "the gain");
    assert!(gain(-999..-4) < 0.0 && report.ev() > 0.0);
    let commonest = results.by_count().max_by_key(|at| at.rounds()).unwrap();
    assert_eq!(commonest.count(), -4);
    assert_close(
        report.score().unwrap().value() * report.n0().unwrap().value() / 1e6,
        1.0,
        "SCORE",
    );
    assert_eq!(
        [0.0, f64::NAN].map(|units| report.risk_of_ruin(units).value()),
        [1.0; 2]
    );
}

#[test]
fn an_error_is_the_spread_between_seeds() {
    let rules = Rules::default();
    let chart = chart(&rules);
    let counter = Counter::new(&rules, &chart, System::HiLo.count());
    let figures = |seed| {
        let results = Simulation::new(rules, 30_000, Seed::from_u64(seed))
            .run_counter(&counter, |_| {})
            .unwrap();
        let (report, at) = (
            results.report(),
            results.by_count().find(|at| at.count() == 1).unwrap(),
        );
        [
            (report.ev(), Some(report.standard_error())),
            (
                report.standard_deviation(),
                report.standard_deviation_error(),
            ),
            (at.frequency().value(), at.frequency().error()),
            (at.edge().value(), at.edge().error()),
        ]
    };
    let runs: Vec<_> = (0..100).map(figures).collect();
    for figure in 0..4 {
        let mean = runs.iter().map(|run| run[figure].0).sum::<f64>() / 100.0;
        let misses = runs
            .iter()
            .map(|run| ((run[figure].0 - mean) / run[figure].1.unwrap()).powi(2));
        let spread = (misses.sum::<f64>() / 99.0).sqrt();
        assert!((0.8..1.25).contains(&spread), "{figure}: {spread}");
    }
}
