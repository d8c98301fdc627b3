//! One server's loop, word for word the same for every game. It stops compiling if their names drift apart.

use paizhuo_cards::{Chips, Seat, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::harness::run;

const NOBODY: Seat = Seat::new(9);

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let json = serde_json::to_value(value).unwrap();
    assert_fields_are_snake_case(&json);
    serde_json::from_value(json).unwrap()
}

/// An object of one entry may be an enum's variant, and those are kebab-case.
fn assert_fields_are_snake_case(json: &Value) {
    match json {
        Value::Array(items) => items.iter().for_each(assert_fields_are_snake_case),
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            assert!(fields.len() == 1 || !name.contains('-'), "{name}");
            assert_fields_are_snake_case(field);
        }),
        _ => {}
    }
}

fn documented_actions(game: &str) -> Vec<&'static str> {
    let rows = include_str!("../../docs/servers.md").lines();
    rows.filter(|row| row.starts_with(&format!("| `{game}`")))
        .flat_map(|row| row.split('`').skip(3).step_by(2))
        .collect()
}

macro_rules! game {
    ($name:ident, $($game:ident)::+, $id:literal, $example:expr $(, $seats:expr)?) => {
        mod $name {
            use $($game)::+::{Action, Event, Events, Match, Record, Rules, Step, View};

            use super::*;

            #[test]
            fn a_server_may_restart_after_every_action() {
                let mut table = Match::new(Rules::default(), $($seats,)? Seed::from_u64(1)).unwrap();
                let rules: &Rules = table.rules();
                rules.check().unwrap();
                table.set_tag("table", "7");
                let mut steps = Vec::new();
                while table.rounds_played() < 2 {
                    table.start_round().unwrap();
                    steps.push(Step::RoundStarted);
                    while let Some(seat) = table.to_act().first() {
                        let game = table.round().unwrap();
                        let view: View = through_json(&game.view(seat));
                        let _: u64 = view.decision();
                        assert_eq!(view.next_event(), game.events(seat, 0).len());
                        assert_eq!(view.default_action(), game.default_action(seat));
                        assert_eq!(view.legal_actions(), game.legal_actions(seat));

                        let action = through_json(&view.legal_actions()[view.legal_actions().len() / 2]);
                        assert_eq!(table.apply(NOBODY, action).unwrap_err().code(), "no-such-seat");
                        assert_eq!(table.start_round().unwrap_err().code(), "round-in-progress");
                        let events: Events = through_json(&table.apply(seat, action).unwrap());
                        assert_eq!(events, table.round().unwrap().events(seat, view.next_event()));
                        steps.push(Step::Acted(seat, action));
                        let ended = matches!(events.last().unwrap().event(), Event::Ended { .. });
                        assert_eq!(ended, table.to_act().is_empty());
                        if ended {
                            assert_eq!(table.apply(seat, action).unwrap_err().code(), "round-over");
                            assert_eq!(table.apply(NOBODY, action).unwrap_err().code(), "no-such-seat");
                        }

                        let restarted = Match::from_record(&through_json(&table.record())).unwrap();
                        assert_eq!((&restarted, restarted.tag("table")), (&table, Some("7")));
                    }
                }

                // A record may spell an action out, so only who acted is compared.
                let actor = |step| if let Step::Acted(seat, _) = step { Some(seat) } else { None };
                let record = table.record();
                let mut replay = record.replay().unwrap();
                let replayed = std::iter::from_fn(|| replay.step().unwrap());
                assert!(replayed.map(actor).eq(steps.into_iter().map(actor)));
                assert_eq!(replay.state(), &table);
            }

            #[test]
            fn the_actions_in_the_manual_are_read() {
                let actions = documented_actions($id);
                assert!(actions.len() >= 2);
                for json in actions {
                    serde_json::from_str::<Action>(json).expect(json);
                }
            }

            #[test]
            fn the_terminal_game_saves_a_plain_record() {
                let folder = tempfile::TempDir::new().unwrap();
                let path = folder.path().join("match.json");
                let args = ["--auto", "--seed", "1", "--rounds", "1", "--save", path.to_str().unwrap()];
                run($example[0], &[&$example[1..], &args[..]].concat(), "").success();
                let saved = std::fs::read(path).unwrap();
                let record: Record = serde_json::from_slice(&saved).unwrap();
                assert_eq!(Match::from_record(&record).unwrap().rounds_played(), 1);
                assert_eq!(serde_json::to_value(record).unwrap()["game"], $id);
            }
        }
    };
}

game!(
    duel,
    paizhuo_blackjack::duel,
    "blackjack-duel",
    ["blackjack"]
);
game!(
    casino,
    paizhuo_blackjack::casino,
    "blackjack-casino",
    ["blackjack", "--rules", "standard"],
    &[Chips::new(500); 7]
);
game!(doudizhu, paizhuo_doudizhu, "doudizhu", ["doudizhu"]);
game!(
    ten_half,
    paizhuo_ten_half,
    "ten-half",
    ["ten-half"],
    paizhuo_ten_half::Seating::default()
);

#[test]
fn a_tag_that_names_no_bot_is_refused() {
    let folder = tempfile::TempDir::new().unwrap();
    for (game, bot) in [("doudizhu", "neural"), ("ten-half", "simple")] {
        let path = folder.path().join(game);
        let file = path.to_str().unwrap();
        run(game, &["--seed", "1", "--save", file], "").success();
        let edited = std::fs::read_to_string(file)
            .unwrap()
            .replace(bot, "oracle");
        std::fs::write(file, edited).unwrap();
        let complaint = run(game, &["--resume", file], "").failure();
        assert!(
            complaint.contains("tag") && complaint.contains(bot),
            "{complaint}"
        );
    }
}
