//! The time and memory that loading a saved match takes, as the match gets longer.
//!
//! A duel is left out, since it ends with its deck.

use divan::counter::BytesCount;
use divan::{AllocProfiler, Bencher};
use paizhuo_blackjack::casino;
use paizhuo_cards::{Chips, Seed};
use paizhuo_doudizhu as doudizhu;
use paizhuo_ten_half as ten_half;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const ROUNDS: [usize; 3] = [100, 1_000, 10_000];
const CHIPS: Chips = Chips::new(1_000_000_000);

fn main() {
    divan::main();
}

/// Plays a match at random, and times the way from its JSON back to a match.
macro_rules! bench_loading {
    ($name:ident, $game:ident, $new:expr) => {
        #[divan::bench(args = ROUNDS, sample_count = 5, sample_size = 1)]
        fn $name(bencher: Bencher, rounds: usize) {
            let (mut table, mut stream) = ($new.unwrap(), Seed::from_u64(2).stream(0));
            while table.rounds_played() < rounds {
                table.start_round().unwrap();
                while let Some(seat) = table.round().unwrap().to_act().first() {
                    let legal = table.round().unwrap().legal_actions(seat);
                    let action = legal[stream.below(legal.len() as u32) as usize];
                    table.apply(seat, action).unwrap();
                }
            }
            let json = serde_json::to_vec_pretty(&table.record()).unwrap();
            bencher.counter(BytesCount::of_slice(&json)).bench(|| {
                $game::Match::from_record(&serde_json::from_slice(&json).unwrap()).unwrap()
            });
        }
    };
}

bench_loading!(
    casino_blackjack,
    casino,
    casino::Match::new(
        casino::Rules::default().with_max_bet(Chips::new(100)),
        &[CHIPS; 3],
        Seed::from_u64(1)
    )
);
bench_loading!(
    dou_dizhu,
    doudizhu,
    doudizhu::Match::new(doudizhu::Rules::default(), Seed::from_u64(1))
);
bench_loading!(
    ten_and_a_half,
    ten_half,
    ten_half::Match::new(
        ten_half::Rules::default(),
        ten_half::Seating::new(
            ["A", "B", "C", "D"].map(|name| ten_half::Player::new(name).with_chips(CHIPS))
        ),
        Seed::from_u64(1)
    )
);
