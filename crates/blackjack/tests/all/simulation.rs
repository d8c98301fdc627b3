use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use paizhuo_blackjack::analysis::Analysis;
use paizhuo_blackjack::casino::{Move, Rules, Surrender};
use paizhuo_blackjack::simulation::{HiLo, Simulation, SimulationError, Strategy, Turn};
use paizhuo_blackjack::{Composition, SetupError, Value};
use paizhuo_cards::Seed;

pub(crate) fn simulation(rules: Rules, rounds: u64) -> Simulation {
    Simulation::new(rules, rounds, Seed::from_u64(1))
}

#[test]
fn a_fresh_shoe_each_round_meets_the_exact_value() {
    let rules = Rules::european().with_cut_card(0);
    let analysis = Analysis::new(&rules).unwrap();
    let report = simulation(rules, 1_000_000).run(&analysis.chart()).unwrap();
    assert!(
        (report.ev() - analysis.ev()).abs() < 3.0 * report.standard_error(),
        "{report:?}"
    );
    assert!((0.00105..0.0012).contains(&report.standard_error()));
    assert_eq!((report.rounds(), report.mean_bet()), (1_000_000, 1.0));
}

#[test]
fn counting_beats_the_house() {
    let rules = Rules::default().with_decks(1);
    let chart = Analysis::new(&rules).unwrap().chart();
    let report = simulation(rules, 500_000)
        .run(&HiLo::new(&chart).with_ramp(&[0, 1, 2, 4]))
        .unwrap();
    assert!(report.ev() > 4.0 * report.standard_error(), "{report:?}");
}

/// The same strategy, asked about every hand.
#[derive(Clone)]
struct Asked<S>(S);

impl<S: Strategy> Strategy for Asked<S> {
    fn play(&mut self, turn: Turn) -> Move {
        self.0.play(turn)
    }

    fn bet(&mut self) -> u16 {
        self.0.bet()
    }

    fn insure(&mut self, turn: Turn) -> bool {
        self.0.insure(turn)
    }

    fn see(&mut self, card: Value) {
        self.0.see(card);
    }

    fn shuffled(&mut self, unseen: u32) {
        self.0.shuffled(unseen);
    }
}

#[test]
fn naming_the_chart_changes_nothing() {
    let liberal = Rules::single_deck()
        .with_surrender(Surrender::Early)
        .with_cut_card(100);
    let huge = Rules::default().with_composition(Composition::new([100; 10]));
    for rules in [
        Rules::atlantic_city(),
        Rules::european(),
        liberal,
        huge,
        Rules::european()
            .with_original_bets_only(true)
            .with_charlie(Some(5)),
    ] {
        let chart = Analysis::new(&rules).unwrap().chart();
        let (simulation, counter) = (simulation(rules, 100_000), HiLo::new(&chart));
        assert_eq!(
            simulation.run(&counter).unwrap(),
            simulation.run(&Asked(counter)).unwrap()
        );
    }
}

#[cfg(feature = "threads")]
#[test]
fn the_number_of_threads_changes_nothing() {
    let chart = Analysis::new(&Rules::default()).unwrap().chart();
    let run = |threads| {
        simulation(Rules::default(), 400_001)
            .with_threads(threads)
            .run(&HiLo::new(&chart))
            .unwrap()
    };
    assert_eq!([run(0), run(2), run(7)], [run(1); 3]);
}

static REFILLS: AtomicU64 = AtomicU64::new(0);

/// Always makes one move, and checks that it is never shown a card that the shoe can't hold.
#[derive(Clone)]
struct Watcher {
    choice: Move,
    unseen: u32,
    shoe: Composition,
}

impl Watcher {
    fn new(choice: Move) -> Watcher {
        Watcher {
            choice,
            unseen: 0,
            shoe: Composition::default(),
        }
    }
}

impl Strategy for Watcher {
    fn play(&mut self, _turn: Turn) -> Move {
        self.choice
    }

    fn see(&mut self, card: Value) {
        self.unseen = self.unseen.checked_sub(1).expect("a card is unseen");
        self.shoe = self.shoe.without(card).expect("the shoe has such a card");
    }

    fn shuffled(&mut self, unseen: u32) {
        if unseen < 52 {
            assert!(self.unseen <= 1, "only a hole card is unseen at a refill");
            REFILLS.fetch_add(1, Relaxed);
        }
        (self.unseen, self.shoe) = (unseen, Composition::decks(1));
    }
}

#[test]
fn a_shoe_dealt_to_the_end_is_refilled_and_progress_adds_up() {
    let done = AtomicU64::new(0);
    let progress = |rounds| _ = done.fetch_add(rounds, Relaxed);
    let rules = Rules::default().with_decks(1).with_cut_card(100);
    simulation(rules, 70_000)
        .run_with_progress(&Watcher::new(Move::Hit), progress)
        .unwrap();
    assert_eq!(done.into_inner(), 70_000);
    assert!(REFILLS.load(Relaxed) > 1000);
}

#[test]
fn what_cannot_be_simulated_is_refused() {
    let refusal = |rules, rounds| {
        simulation(rules, rounds)
            .run(&Watcher::new(Move::Surrender))
            .unwrap_err()
    };
    let rules = Rules::default().with_decks(1);
    assert_eq!(refusal(rules, 100), SimulationError::IllegalMove);
    assert_eq!(refusal(rules, 0), SimulationError::Rounds);
    assert_eq!(refusal(rules, u64::MAX), SimulationError::Rounds);
    let tiny = rules.with_composition(Composition::new([2, 0, 0, 0, 0, 0, 0, 0, 0, 6]));
    assert_eq!(
        refusal(tiny, 100),
        SimulationError::Setup(SetupError::ShoeTooSmall)
    );
}

#[test]
fn a_table_has_one_to_seven_seats_and_may_use_every_card() {
    let (rules, hitter) = (Rules::default().with_decks(1), Watcher::new(Move::Stand));
    for seats in [0, 8] {
        let refusal = SimulationError::Setup(SetupError::SeatCount(seats.into()));
        assert_eq!(
            simulation(rules, 1).with_seats(seats).run(&hitter),
            Err(refusal)
        );
    }
    // Seven seats that split eights again and again want more cards than this.
    let eights = rules.with_composition(Composition::new([0, 0, 0, 0, 0, 0, 0, 30, 0, 0]));
    let chart = Analysis::new(&eights).unwrap().chart();
    let report = simulation(eights, 100).with_seats(7).run(&chart).unwrap();
    assert_eq!((report.ev(), report.score()), (0.0, None));
}
