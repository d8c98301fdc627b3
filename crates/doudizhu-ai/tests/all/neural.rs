//! The bot that learned from self-play.

use std::collections::HashSet;

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{
    Action, Auction, Bid, Game, Phase, Preset, Rules, Table, View, ViewBuilder,
};
use paizhuo_doudizhu_ai::arena::Arena;
use paizhuo_doudizhu_ai::{Bot, Heuristic, Neural, Weights, WeightsError};

use crate::pinned;
use crate::tables::{actions, new_game, step};

const FILE: &[u8] = include_bytes!("../../weights/three-player.weights");
const FOUR_PLAYER_FILE: &[u8] = include_bytes!("../../weights/four-player.weights");
/// Where the two networks of a four-player file end.
const NETWORKS_END: usize = 1_350_218;
const SEED: Seed = Seed::from_bytes([7; 32]);

fn without_auction(rules: Rules, seed: u64) -> Game {
    new_game(rules.with_auction(Auction::None), seed)
}

/// A table of each kind that has networks.
pub(crate) const TABLES: [Rules; 5] = [
    Rules::competitive(),
    Rules::four_player(),
    Rules::competitive().with_wilds(true),
    Rules::double_wild(),
    Rules::two_player(),
];

/// The bytes with a file's checksum after them.
pub(crate) fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.extend(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes());
    bytes
}

/// These change with the weights, and with nothing else.
#[test]
fn its_moves_are_pinned() {
    let (played, pinned): (Vec<_>, Vec<_>) = pinned::games()
        .map(|game| (game.played(), game.line))
        .unzip();
    assert!(played == pinned, "they now go:\n{}", played.join("\n"));
    assert!(pinned::games().all(|game| Neural::new().has_network(&game.rules)));
}

#[test]
fn weights_suit_their_own_table_and_wild_cards_alone() {
    let files = [
        "three-player",
        "four-player",
        "wild",
        "double-wild",
        "two-player",
    ]
    .map(|name| {
        let read = |kind| {
            std::fs::read(format!(
                "{}/weights/{name}.{kind}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        (read("weights"), read("bidder"))
    });
    for (own, (file, _)) in files.iter().enumerate() {
        assert!(file.len() <= Weights::MAX_BYTES);
        let weights = Weights::from_bytes(file).unwrap();
        for (table, (rules, (_, bidder))) in TABLES.iter().zip(&files).enumerate() {
            assert_eq!(weights.suits(rules), table == own);
            let refusal = (table != own).then_some(WeightsError::OtherTable);
            assert_eq!(weights.clone().with_bidder(bidder).err(), refusal);
        }
        let mut bidder = files[own].1.clone();
        bidder[100] ^= 1;
        assert_eq!(
            weights.with_bidder(&bidder).unwrap_err(),
            WeightsError::Damaged
        );
    }
    // The most that crates.io takes, had they not compressed at all.
    assert!(
        files
            .iter()
            .map(|(file, bidder)| file.len() + bidder.len())
            .sum::<usize>()
            < 9_500_000
    );
}

#[test]
fn damaged_weights_are_typed_errors() {
    let changed = |place: usize| {
        let mut bytes = FILE.to_vec();
        bytes[place] ^= 8;
        Weights::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!(changed(0), WeightsError::NotWeights);
    assert_eq!(changed(6), WeightsError::UnknownFormat(FILE[6] ^ 8));
    for place in [7, 8, FILE.len() / 2, FILE.len() - 1] {
        assert_eq!(changed(place), WeightsError::Damaged);
    }
    for length in [6, 7, 8, FILE.len() - 1] {
        assert_eq!(
            Weights::from_bytes(&FILE[..length]).unwrap_err(),
            WeightsError::WrongSize(length)
        );
    }
    assert_eq!(
        Weights::from_bytes(&[FILE, &[0]].concat()).unwrap_err(),
        WeightsError::WrongSize(FILE.len() + 1)
    );
    assert_eq!(
        Weights::from_bytes(&[]).unwrap_err(),
        WeightsError::NotWeights
    );
}

#[test]
fn a_chance_is_corrected_by_the_calibration_in_its_own_file() {
    let view = without_auction(Rules::four_player(), 0).view(Seat::new(0));
    let chance = |line: [f32; 3]| {
        let mut bytes = FOUR_PLAYER_FILE[..NETWORKS_END].to_vec();
        bytes.extend(
            [line.repeat(4), vec![0.5]]
                .concat()
                .into_iter()
                .flat_map(f32::to_le_bytes),
        );
        let neural = Neural::new().with_weights(Weights::from_bytes(&sealed(bytes))?);
        Ok(neural.win_chance(&view, SEED).unwrap())
    };
    assert_eq!(chance([0.0; 3]), Ok(0.5));
    assert!((chance([0.0, 0.0, 4_f32.ln()]).unwrap() - 0.8).abs() < 1e-6);
    assert_eq!(chance([f32::NAN, 0.0, 0.0]), Err(WeightsError::Damaged));

    // A file from before calibrations gets none, and not the embedded network's.
    let mut bytes = FOUR_PLAYER_FILE[..NETWORKS_END].to_vec();
    bytes[6] = 1;
    let neural = Neural::new().with_weights(Weights::from_bytes(&sealed(bytes)).unwrap());
    assert_eq!(neural.win_chance(&view, SEED), chance([1.0, 1.0, 0.0]).ok());
}

#[test]
fn own_weights_are_used_at_their_table_alone() {
    // The four-player networks, labelled as the three-player table's in format 1, where they had one tower too.
    let mut bytes = FOUR_PLAYER_FILE[..NETWORKS_END].to_vec();
    (bytes[6], bytes[7]) = (1, 3);
    let weights = Weights::from_bytes(&sealed(bytes)).unwrap();
    assert_eq!(weights.table(), Table::ThreePlayer);

    let own = Neural::new().with_weights(weights);
    for (rules, is_same) in [(Rules::competitive(), false), (Rules::four_player(), true)] {
        let view = without_auction(rules, 0).view(Seat::new(0));
        assert_eq!(
            own.ranked_moves(&view) == Neural::new().ranked_moves(&view),
            is_same
        );
    }
    assert!(FILE.len().max(FOUR_PLAYER_FILE.len()) <= 2_000_000);
}

fn start(rules: Rules, seed: u64) -> Game {
    Game::new(rules, Seat::new(0), Seed::from_u64(seed)).unwrap()
}

#[test]
fn ranked_moves_are_the_legal_ones_with_its_own_first() {
    for (rules, seed) in TABLES
        .into_iter()
        .flat_map(|rules| [5, 6].map(|seed| (rules, seed)))
    {
        let mut game = start(rules.without_stakes(), seed);
        while let Some(seat) = game.to_act().first() {
            let ranked = Neural::new().ranked_moves(&game.view(seat));
            let listed: HashSet<Action> = ranked
                .iter()
                .map(|ranked| ranked.candidate().into())
                .collect();
            assert_eq!(listed.len(), ranked.len());
            assert_eq!(listed, game.legal_actions(seat).into_iter().collect());
            assert!(ranked.is_sorted_by(|a, b| a.share() >= b.share()));
            assert!((ranked.iter().map(|ranked| ranked.share()).sum::<f32>() - 1.0).abs() < 1e-4);
            let next = seat.next(rules.table().seat_count());
            assert!(Neural::new().ranked_moves(&game.view(next)).is_empty());
            assert_eq!(
                step(&mut game, &Neural::new(), 1),
                Some((seat, ranked[0].candidate().into()))
            );
        }
    }
}

#[test]
fn every_preset_has_a_chance_for_every_seat_until_the_end() {
    for preset in Preset::ALL {
        let mut game = start(preset.rules(), 1);
        while !game.is_over() {
            let view = game.view(Seat::new(1));
            assert!(
                (0.0..=1.0).contains(&Neural::new().win_chance(&view, SEED).unwrap()),
                "{preset}"
            );
            step(&mut game, &Neural::new(), 1);
        }
        assert_eq!(
            Neural::new().win_chance(&game.view(Seat::new(0)), SEED),
            None
        );
    }
}

/// The benchmark `chances` looks closer, and at every table.
#[test]
fn its_chances_come_true_about_as_often_as_it_says() {
    // Turns, and the sums of their chances and wins: real choices and forced passes, with a poor chance and a good one.
    let mut parts = [[(0.0, 0.0, 0.0); 2]; 2];
    for seed in 0..400 {
        let mut game = start(Rules::competitive(), seed);
        let mut shown = Vec::new();
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            let is_forced = view.legal_actions() == [Action::Pass];
            if is_forced || view.phase() == Phase::Playing && view.history().len() % 7 == 4 {
                shown.push((
                    seat,
                    is_forced,
                    Neural::new().win_chance(&view, SEED).unwrap(),
                ));
            }
            step(&mut game, &Neural::new(), seed);
        }
        for (seat, is_forced, chance) in shown {
            let won = f32::from(u8::from(game.outcome().unwrap().points(seat) > 0));
            let (turns, chances, wins) =
                &mut parts[usize::from(is_forced)][usize::from(chance > 0.5)];
            (*turns, *chances, *wins) = (*turns + 1.0, *chances + chance, *wins + won);
        }
    }
    for (turns, chances, wins) in parts.as_flattened() {
        assert!(
            *turns > 150.0 && (chances - wins).abs() / turns < 0.08,
            "{parts:?}"
        );
    }
}

#[test]
fn a_four_player_auction_leaves_both_sides_chances_true() {
    let (mut games, mut errors) = (0.0, [0.0; 2]);
    for seed in 0..1500 {
        let mut game = start(Rules::four_player(), seed);
        // Those of the landlord at its first lead, and of the peasant who answers.
        let mut shown = Vec::new();
        while let Some(seat) = game.to_act().first() {
            if game.phase() == Phase::Playing && shown.len() < 2 {
                shown.push((seat, Neural::new().win_chance(&game.view(seat), SEED)));
            }
            step(&mut game, &Neural::new(), seed);
        }
        games += f32::from(!shown.is_empty());
        for (error, (seat, chance)) in errors.iter_mut().zip(shown) {
            *error += chance.unwrap() - f32::from(game.outcome().unwrap().points(seat) > 0);
        }
    }
    let errors = errors.map(|error| error / games);
    assert!(errors.iter().all(|error| error.abs() < 0.05), "{errors:?}");
}

/// Broken weights or features would lose nearly every game.
#[test]
fn it_beats_the_heuristic_at_every_table() {
    let neural = Neural::new();
    for rules in TABLES {
        let report = Arena::new(rules.without_stakes(), &neural, &Heuristic, SEED).play(100);
        let rate = report.unwrap().win_rate().mean().unwrap();
        assert!(rate > 0.52, "{rate} under {rules:?}");
    }
}

#[test]
fn most_auctions_find_a_landlord_and_not_only_in_the_last_seat() {
    for rules in TABLES {
        let landlord = |seed| {
            let mut game = start(rules, seed);
            while game.phase() == Phase::Auction {
                step(&mut game, &Neural::new(), seed);
            }
            game.landlord()
        };
        let landlords: Vec<_> = (0..200).filter_map(landlord).collect();
        assert!(
            landlords.len() >= 180 && landlords.contains(&Seat::new(0)),
            "{rules:?}"
        );
    }
}

#[test]
fn peasants_gain_by_the_landlords_open_hand() {
    let peasants_wins = |shows: bool| {
        let wins = (0..300).filter(|&seed| {
            let mut game = start(
                Rules::competitive().without_stakes().with_open_hands(shows),
                seed,
            );
            if shows {
                game.apply(Seat::new(0), Action::Show).unwrap();
            }
            while step(&mut game, &Neural::new(), seed).is_some() {}
            game.outcome().unwrap().points(Seat::new(0)) < 0
        });
        wins.count()
    };
    let (closed, open) = (peasants_wins(false), peasants_wins(true));
    assert!(open > closed + 15, "{open} against {closed}");
}

#[test]
fn it_shows_only_a_hand_that_can_hardly_lose() {
    let shows = |hand: &str| {
        let rules = Rules::competitive().without_stakes().with_open_hands(true);
        let view = ViewBuilder::new(rules, hand.parse().unwrap())
            .build()
            .unwrap();
        Neural::new().act(&view, SEED) == Some(Action::Show)
    };
    assert!(shows("3456789TJQKAAA2222BR"));
    assert!(!shows("3344556688899TJJKKA2"));
}

#[test]
fn it_raises_the_stake_on_strong_hands_only() {
    let decisions = |hand: &str| -> Vec<View> {
        let known = |rules: Rules| ViewBuilder::new(rules, hand.parse().unwrap());
        let (rob, doubling) = (
            Rules::default().with_auction(Auction::CallAndRob),
            Rules::default().with_doubling(true),
        );
        let builders = [
            known(Rules::default()).with_bids([]),
            known(rob).with_bids([]),
            known(rob).with_bids([Bid::Call]),
            known(doubling),
            known(doubling).with_doubled(Seat::new(1).into()),
        ];
        builders
            .into_iter()
            .map(|builder| builder.build().unwrap())
            .collect()
    };
    let raises = [
        Bid::Three.into(),
        Bid::Call.into(),
        Bid::Rob.into(),
        Action::Double(true),
        Action::Double(true),
    ];
    for (view, raise) in decisions("3456789KKKAA222BR").iter().zip(raises) {
        assert_eq!(Neural::new().act(view, SEED), Some(raise));
    }
    for view in decisions("33445668899TJJKKA") {
        assert_eq!(Neural::new().act(&view, SEED), view.default_action());
    }
}

/// The last peasant's move against an ace, when the landlord has one card left and the peasant those.
fn move_against_the_last_but_one(left: &str) -> String {
    let hands = [
        "456789TJ J KK 22 56789 A R",
        "56789TJQ B 44 AA KA22",
        &format!("6789TJQK T QQ {left}"),
    ];
    let hands = hands.map(|hand| hand.parse().unwrap());
    let mut game = Game::from_hands(Rules::competitive(), Seat::new(0), &hands).unwrap();
    for action in
        actions("456789TJ 56789TJQ 6789TJQK - - T J B - - 44 QQ KK AA - 22 - - 56789 - - A -")
    {
        game.apply(game.to_act().first().unwrap(), action).unwrap();
    }
    let best = Neural::new().ranked_moves(&game.view(Seat::new(2)))[0];
    best.candidate().cards().to_string()
}

#[test]
fn it_bombs_to_win_and_not_to_double_a_loss() {
    // After the bomb, its last card goes out.
    assert_eq!(move_against_the_last_but_one("3333 4"), "3333");
    // Here it would have to lead a single that every unseen card beats.
    assert_eq!(move_against_the_last_but_one("3333 45"), "");
}

#[test]
fn a_temperature_varies_its_moves_by_the_seed() {
    let view = without_auction(Rules::competitive(), 0).view(Seat::new(0));
    let variety = |temperature: f32| {
        let bot = Neural::new().with_temperature(temperature);
        (0..40)
            .map(|seed| bot.act(&view, Seed::from_u64(seed)).unwrap())
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!([0.0, -1.0, f32::NAN].map(variety), [1; 3]);
    assert!(variety(f32::MIN_POSITIVE) < variety(4.0) && variety(4.0) < variety(f32::INFINITY));
}

#[test]
fn it_spends_a_wild_card_only_where_it_has_no_natural_one() {
    let rules = Rules::competitive().with_wilds(true);
    for seed in 0..10 {
        let mut game = start(rules.without_stakes(), seed);
        while let Some((seat, action)) =
            step(&mut game, &Neural::new().with_temperature(100.0), seed)
        {
            if let Action::Play(play) = action {
                let view = game.view(seat);
                let stand_ins = play.stands_for().saturating_sub(play.cards());
                assert!(
                    (stand_ins.only(play.reading().ranks()).ranks() & view.hand().ranks())
                        .is_empty(),
                    "{play:?}"
                );
            }
        }
    }
}
