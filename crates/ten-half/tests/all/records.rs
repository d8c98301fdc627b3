//! Saved matches, and the other serialized forms.

use paizhuo_ten_half::cards::{Seed, Viewer};
use paizhuo_ten_half::*;
use serde_json::{Value, json};

use crate::table::*;

/// Every release has to load this file.
const FORMAT_1: &str = include_str!("data/format-1.json");

fn sample() -> Value {
    serde_json::from_str(FORMAT_1).unwrap()
}

fn load(record: Value) -> Result<Match, String> {
    let record: Record = serde_json::from_value(record).map_err(|error| error.to_string())?;
    Match::from_record(&record).map_err(|error| error.to_string())
}

#[test]
fn the_format_1_sample_loads_whole() {
    let table = load(sample()).unwrap();
    let chips: Vec<i64> = table.chips().iter().map(|chips| chips.get()).collect();
    assert_eq!((table.rounds_played(), chips), (4, vec![248, 196, 191]));
    assert_eq!(table.record(), serde_json::from_value(sample()).unwrap());
}

#[test]
fn an_edited_record_is_refused_at_its_first_fault() {
    for (pointer, value, complaint) in [
        ("/format", json!(4), "newer"),
        ("/seed", json!("99"), "round 1: the recorded cards"),
        ("/rules/max_bet", json!(0), "can't be set up"),
        ("/seating/players/0/name", json!("\u{1b}[2J"), "printable"),
        ("/seating/players/0/chips", json!(i64::MAX), "within"),
        (
            "/rounds/1/actions/0/action",
            json!({"bet": 21}),
            "round 2, action 1: the bet must be",
        ),
        (
            "/rounds/1/actions/3/seat",
            json!(0),
            "round 2, action 4: it is not your turn",
        ),
        ("/rounds/1/dealt", json!(""), "round 2: the recorded cards"),
        (
            "/rounds/0",
            json!({"dealt": "", "actions": []}),
            "round 2 can't start",
        ),
        (
            "/rounds/0",
            json!({"dealt": "", "actions": [], "note": 1}),
            "unknown field",
        ),
    ] {
        let mut record = sample();
        *record.pointer_mut(pointer).unwrap() = value;
        let error = load(record).unwrap_err();
        assert!(error.contains(complaint), "{pointer}: {error}");
    }
}

#[test]
fn a_replay_takes_one_step_for_each_round_and_action() {
    let record: Record = serde_json::from_str(FORMAT_1).unwrap();
    let mut replay = record.replay().unwrap();
    let steps: Vec<Step> = std::iter::from_fn(|| replay.step().unwrap()).collect();
    let recorded = |round: &Value| 1 + round["actions"].as_array().unwrap().len();
    assert_eq!(
        steps.len(),
        sample()["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(recorded)
            .sum::<usize>()
    );
    assert_eq!((steps[0], replay.step()), (Step::RoundStarted, Ok(None)));
    assert_eq!(*replay.state(), load(sample()).unwrap());
}

#[test]
fn events_are_readable_and_hide_other_seats_cards() {
    let mut game = dealt(Rules::default(), seating(2, 100), "2 9 8 A");
    game.apply(FIRST, Action::Hit).unwrap();
    let events: Vec<Event> = game
        .events(FIRST, 0)
        .iter()
        .map(|event| *event.event())
        .collect();
    let expected = json!([
        {"bet": {"seat": 1, "stake": 10}},
        {"dealt": {"seat": 0, "card": null}},
        {"dealt": {"seat": 1, "card": "9s"}},
        {"drew": {"seat": 1, "card": "8s"}},
        {"bust": {"seat": 1, "card": "9s"}},
        {"settled": {"seat": 1, "stake": 10, "verdict": "bust", "net": -10}},
        {"revealed": {"seat": 0, "card": "2s"}},
        "ended",
    ]);
    assert_eq!(json!(events), expected);
    assert_eq!(
        serde_json::from_value::<Vec<Event>>(expected).unwrap(),
        events
    );
}

#[test]
fn views_come_back_whole() {
    let check =
        |view: &View| assert_eq!(serde_json::from_value::<View>(json!(view)).unwrap(), *view);
    let mut table = Match::new(Rules::parlour(), seating(8, 10_000), Seed::from_u64(4)).unwrap();
    for _ in 0..10 {
        play_round(&mut table, &SimpleBot::default(), check);
        check(&table.round().unwrap().view(Viewer::Spectator));
    }
}

/// The pointer to every value inside `value`.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| (key.clone(), value))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .map(|(place, value)| (place.to_string(), value))
            .collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<String> = inner
        .into_iter()
        .flat_map(|(key, value)| pointers(value, format!("{at}/{key}")))
        .collect();
    all.push(at);
    all
}

#[test]
fn a_tampered_view_is_refused_or_still_playable() {
    let values = [
        json!(null),
        json!(0),
        json!(1),
        json!(200),
        json!(-5),
        json!(u64::MAX),
        json!(true),
        json!([]),
        json!("Td"),
        json!(["Tc", "Th"]),
        json!("stopped"),
        json!("bust"),
        json!("betting"),
    ];
    let mut game = dealt(
        Rules::default().with_pay_table(PayTable::new([])),
        seating(3, 100),
        "8 9 2 7 3 4",
    );
    let mut refused = 0;
    for action in [Action::Stand, Action::Hit, Action::Stand, Action::Stand] {
        let seat = game.to_act().first().unwrap();
        let honest = json!(game.view(seat));
        for (pointer, value) in pointers(&honest, String::new())
            .iter()
            .flat_map(|pointer| values.iter().map(move |value| (pointer, value)))
        {
            let mut tampered = honest.clone();
            *tampered.pointer_mut(pointer).unwrap() = value.clone();
            let Ok(view) = serde_json::from_value::<View>(tampered) else {
                refused += 1;
                continue;
            };
            let odds = Odds::of(&view, &StandOn::default());
            assert!(
                odds.is_none_or(|odds| odds.hit().is_finite() && odds.stand().is_finite()),
                "{pointer} = {value}"
            );
            let action = ExactBot::default().act(&view, Seed::from_u64(0));
            assert!(
                action.is_none_or(|action| view.legal_actions().contains(&action)),
                "{pointer} = {value}"
            );
        }
        game.apply(seat, action).unwrap();
    }
    assert!(refused > 0);
}
