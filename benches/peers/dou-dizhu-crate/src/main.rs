//! Times all leads of the same 20-card hands under `strict`, here and in the `dou_dizhu` crate.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dou_dizhu::PlayKind::{self, *};
use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Auction, Game, Hand, PlayRules, Rank, Rules};

const DEALS: u64 = 5000;
const PASSES: usize = 8;
const BATCH: usize = 25;
const PEER_KINDS: [PlayKind; 14] = [
    Solo,
    Chain,
    Pair,
    PairsChain,
    Trio,
    Airplane,
    TrioWithSolo,
    AirplaneWithSolos,
    TrioWithPair,
    AirplaneWithPairs,
    Bomb,
    FourWithDualSolo,
    FourWithDualPair,
    Rocket,
];

fn landlord_hand(seed: u64) -> Hand {
    let (rules, seat) = (Rules::strict().with_auction(Auction::None), Seat::new(0));
    let game = Game::new(rules, seat, Seed::from_u64(seed)).expect("a preset is valid");
    game.view(seat).hand()
}

fn counts(hand: Hand) -> [u8; 15] {
    Rank::ALL.map(|rank| hand.count(rank))
}

fn peer_leads(
    hand: dou_dizhu::Hand,
) -> impl Iterator<Item = dou_dizhu::core::Guard<dou_dizhu::Play>> {
    PEER_KINDS
        .into_iter()
        .flat_map(move |kind| hand.plays(kind))
}

/// Microseconds a hand. Each batch counts at its fastest, which leaves out the time that other programs take.
fn time<H: Copy>(hands: &[H], list: impl Fn(H)) -> f64 {
    let mut fastest = vec![Duration::MAX; hands.len().div_ceil(BATCH)];
    for _ in 0..PASSES {
        for (batch, best) in hands.chunks(BATCH).zip(&mut fastest) {
            let start = Instant::now();
            batch.iter().for_each(|&hand| list(black_box(hand)));
            *best = start.elapsed().min(*best);
        }
    }
    fastest.iter().sum::<Duration>().as_secs_f64() * 1e6 / hands.len() as f64
}

fn main() {
    let rules = PlayRules::strict();
    let ours: Vec<Hand> = (0..DEALS).map(landlord_hand).collect();
    let convert = |&hand| dou_dizhu::Hand::try_from(counts(hand)).expect("one deck holds it");
    let theirs: Vec<_> = ours.iter().map(convert).collect();

    let mut leads = 0;
    for (&hand, &peer_hand) in ours.iter().zip(&theirs) {
        let mut our_sets: Vec<_> = rules
            .plays(hand, None)
            .iter()
            .map(|play| counts(play.cards()))
            .collect();
        let mut their_sets: Vec<_> = peer_leads(peer_hand)
            .map(|play| play.to_hand().to_array())
            .collect();
        our_sets.sort_unstable();
        their_sets.sort_unstable();
        assert_eq!(our_sets, their_sets, "the leads of {hand} differ");
        leads += our_sets.len();
    }

    let our_time = time(&ours, |hand| {
        black_box(rules).for_each_play(hand, None, |play| _ = black_box(play))
    });
    let their_time = time(&theirs, |hand| {
        peer_leads(hand).for_each(|play| _ = black_box(play))
    });
    println!("{DEALS} hands, {leads} leads, the same in both");
    println!("paizhuo    {our_time:8.3} µs a hand");
    println!("dou_dizhu  {their_time:8.3} µs a hand");
    println!("ratio      {:8.1}", their_time / our_time);
}
