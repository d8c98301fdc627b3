//! A saved match of any game is either refused, or can be played on, saved and loaded again.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use paizhuo_cards::{Lang, Seed, Viewer};
use paizhuo_examples::read_saved;
use paizhuo_fuzz::{check_message, pick};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Enough to settle a round of the gambling games under whatever rules and chips the record has.
const FURTHER_STEPS: usize = 24;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    paizhuo_fuzz::mutate_json(data, size, max_size, seed)
});

/// The games have the same methods, but no trait.
macro_rules! check {
    ($($game:ident)::+, $data:expr) => {{
        use $($game)::+::{Match, Record};
        let loaded = read_saved::<Record>($data, Lang::English);
        match loaded.map(|record| Match::from_record(&record)) {
            Err(reason) => assert!(!reason.is_empty()),
            Ok(Err(error)) => check_message(&error),
            Ok(Ok(mut table)) => {
                let stream = &mut Seed::from_u64($data.len() as u64).stream(0);
                for _ in 0..FURTHER_STEPS {
                    let turn = table.round().and_then(|game| Some((game, game.to_act().first()?)));
                    if let Some((game, seat)) = turn {
                        let action = *pick(&game.legal_actions(seat), stream);
                        table.apply(seat, action).unwrap();
                    } else {
                        assert_eq!(table.is_over(), table.start_round().is_err());
                    }
                }
                if let Some(game) = table.round() {
                    let viewer = game.to_act().first().map_or(Viewer::Spectator, Viewer::from);
                    assert_eq!(through_json(&game.view(viewer)), game.view(viewer));
                }
                assert_eq!(Match::from_record(&through_json(&table.record())).unwrap(), table);
            }
        }
    }};
}

fuzz_target!(|data: &[u8]| {
    check!(paizhuo_blackjack::casino, data);
    check!(paizhuo_blackjack::duel, data);
    check!(paizhuo_doudizhu, data);
    check!(paizhuo_ten_half, data);
});

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap()
}
