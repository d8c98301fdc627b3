//! Random rules, and games played by them.

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Action, Auction, Game, Kind, Preset, Rules, Table};
use paizhuo_doudizhu_ai::Bot;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any preset, with any options that it allows.
pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let off = prop_oneof![
        Just(Vec::new()),
        subsequence(&Kind::ALL[1..], 0..Kind::ALL.len())
    ];
    (
        select(Preset::ALL),
        select(Auction::ALL),
        off,
        any::<[bool; 4]>(),
    )
        .prop_map(
            |(preset, auction, off, [doubling, wilds, quota, consecutive])| {
                let plays = preset.rules().plays().with_consecutive_pairs(consecutive);
                Rules::new(
                    off.into_iter()
                        .fold(plays, |plays, kind| plays.without_kind(kind)),
                )
                .with_auction(auction)
                .with_doubling(doubling)
                .with_wilds(wilds && plays.table() == Table::ThreePlayer)
                .with_bomb_quota(quota)
            },
        )
}

pub(crate) fn new_game(rules: Rules, seed: u64) -> Game {
    Game::new(rules, Seat::new((seed % 3) as u8), Seed::from_u64(seed)).unwrap()
}

/// Lets `bot` take the next decision, and returns it.
pub(crate) fn step(game: &mut Game, bot: &dyn Bot, seed: u64) -> Option<(Seat, Action)> {
    let seat = game.to_act().first()?;
    let action = bot.act(&game.view(seat), Seed::from_u64(seed)).unwrap();
    game.apply(seat, action).unwrap();
    Some((seat, action))
}
