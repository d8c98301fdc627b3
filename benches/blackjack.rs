//! The time and the memory of the exact analysis, and the speed of the simulator.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher, black_box};
use paizhuo_blackjack::analysis::Analysis;
use paizhuo_blackjack::counting::{ILLUSTRIOUS_18, System};
use paizhuo_blackjack::simulation::{Counter, HiLo, Simulation, Strategy};
use paizhuo_blackjack::{casino, duel};
use paizhuo_cards::{Chips, Deck, Seat, Seed};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const ROUNDS: u64 = 1_000_000;

fn main() {
    divan::main();
}

/// Six decks, every pair resplit to four hands, with the value of a round and the chart.
#[divan::bench(sample_count = 30)]
fn analysis(bencher: Bencher) {
    let rules = casino::Rules::default().with_resplit_aces(true);
    bencher.bench(|| {
        let analysis = Analysis::new(black_box(&rules)).unwrap();
        (analysis.ev(), analysis.chart())
    });
}

/// Every Hi-Lo index for six decks.
#[divan::bench(sample_count = 3)]
fn indices() {
    black_box(
        System::HiLo
            .count()
            .indices(&casino::Rules::default())
            .unwrap(),
    );
}

/// Two twos against an ace, the hand with the most ways to go on.
fn slowest_deal(decks: u8) -> Deck {
    let mut deck: Deck = "2s As 2h 9s".parse().unwrap();
    deck.extend(Deck::standard(decks).cards().iter().copied());
    deck
}

#[divan::bench(sample_count = 30)]
fn casino_advice(bencher: Bencher) {
    let (seat, rules) = (Seat::new(0), casino::Rules::default().with_insurance(false));
    let mut game = casino::Game::from_deck(rules, &[Chips::new(100)], slowest_deal(6)).unwrap();
    game.apply(seat, casino::Action::Bet(Chips::new(10)))
        .unwrap();
    let view = game.view(seat);
    bencher.bench(|| view.advice().unwrap());
}

#[divan::bench(sample_count = 30)]
fn duel_advice(bencher: Bencher) {
    let view = duel::Game::from_deck(duel::Rules::default(), slowest_deal(7))
        .unwrap()
        .view(duel::PLAYER);
    bencher.bench(|| view.advice().unwrap());
}

fn simulate(bencher: Bencher, strategy: &(impl Strategy + Clone + Sync)) {
    let simulation = Simulation::new(casino::Rules::default(), ROUNDS, Seed::from_u64(1));
    bencher
        .counter(ItemsCount::new(ROUNDS))
        .bench(|| simulation.run(strategy).unwrap());
}

#[divan::bench(sample_count = 10)]
fn simulation_basic(bencher: Bencher) {
    simulate(
        bencher,
        &Analysis::new(&casino::Rules::default()).unwrap().chart(),
    );
}

#[divan::bench(sample_count = 10)]
fn simulation_hi_lo(bencher: Bencher) {
    simulate(
        bencher,
        &HiLo::new(&Analysis::new(&casino::Rules::default()).unwrap().chart()),
    );
}

#[divan::bench(sample_count = 10, args = [1, 7])]
fn simulation_illustrious_18(bencher: Bencher, seats: u8) {
    let rules = casino::Rules::default();
    let chart = Analysis::new(&rules).unwrap().chart();
    let counter =
        Counter::new(&rules, &chart, System::HiLo.count()).with_deviations(&ILLUSTRIOUS_18);
    let simulation = Simulation::new(rules, ROUNDS, Seed::from_u64(1)).with_seats(seats);
    bencher
        .counter(ItemsCount::new(ROUNDS))
        .bench(|| simulation.run_counter(&counter, |_| {}).unwrap());
}
