//! Looks for the hand with eight wild cards whose hints take longest: `cargo bench --bench doudizhu_hints`.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::Parser;
use paizhuo_cards::{Seed, Stream};
use paizhuo_doudizhu::{Hand, Rank, RankSet, Rules, Table, ViewBuilder};
use paizhuo_doudizhu_ai::hints;

/// A climb ends after this many changes of a card in a row that make the hand no slower.
const PATIENCE: u32 = 40;

/// From random hands, changes one card at a time for as long as the landlord's first hints get slower.
#[derive(Parser)]
struct Args {
    /// Start no more climbs after this many seconds
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Cargo passes this to benchmarks, and leaves it out when it only tests them
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let (start, mut stream) = (Instant::now(), Seed::from_u64(1).stream(0));
    let mut record = Duration::ZERO;
    while args.bench && start.elapsed().as_secs() < args.seconds {
        let mut ranks = Vec::from_iter(RankSet::ALL - RankSet::JOKERS);
        stream.shuffle(&mut ranks);
        let wild = [ranks[0], ranks[1]];
        let (hand, time) = climb(wild, &mut stream)?;
        if time > record {
            record = time;
            println!("{time:>9.2?}  {hand} with {} and {} wild", wild[0], wild[1]);
        }
    }
    Ok(())
}

fn climb(wild: [Rank; 2], stream: &mut Stream) -> Result<(Hand, Duration), Box<dyn Error>> {
    let wilds = Hand::of_each(RankSet::only(wild[0]) | RankSet::only(wild[1]), 4);
    let mut naturals = Vec::from_iter(Table::ThreePlayer.deck().saturating_sub(wilds).iter());
    stream.shuffle(&mut naturals);
    let held = Table::ThreePlayer.landlord_hand_size() - wilds.len();
    let (mut worst, mut failures) = ((Hand::EMPTY, Duration::ZERO), 0);
    while failures < PATIENCE {
        let [from, to] = [held, naturals.len()].map(|count| stream.below(count as u32) as usize);
        naturals.swap(from, to);
        let hand = Hand::from_ranks(naturals[..held].iter().copied().chain(wilds.iter()));
        let hand = hand.ok_or("a deck has four of a rank")?;
        let time = time_hints(hand, wild)?;
        if time > worst.1 {
            (worst, failures) = ((hand, time), 0);
        } else {
            naturals.swap(from, to);
            failures += 1;
        }
    }
    Ok(worst)
}

/// The best of three runs.
fn time_hints(hand: Hand, wild: [Rank; 2]) -> Result<Duration, Box<dyn Error>> {
    let known = ViewBuilder::new(Rules::double_wild(), hand).with_history([]);
    let view = known.with_wild(wild[0]).with_second_wild(wild[1]).build()?;
    let time = |_| {
        let start = Instant::now();
        black_box(hints(&view));
        start.elapsed()
    };
    Ok((0..3).map(time).min().unwrap_or_default())
}
