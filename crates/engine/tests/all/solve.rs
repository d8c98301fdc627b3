//! Open hands.

use serde_json::{Value, json};

use crate::support::ask;

fn solve(mut request: Value) -> Value {
    request["op"] = "solve".into();
    ask(&request)
}

#[test]
fn solve_lists_each_winning_lead_once() {
    for (request, winning) in [
        (json!({"hands": ["KK5543", "225543"]}), json!(["4", "5"])),
        (
            json!({"hands": ["5 10 10 j j q q", "22"]}),
            json!(["TTJJQQ"]),
        ),
        (json!({"hands": ["34", "2"]}), json!([])),
        (
            json!({"hands": ["3356789JK", "489TTJR", "35TQA2B"]}),
            json!(["56789"]),
        ),
        (
            json!({"hands": ["3RR", "4", "5", "BB"], "rules": "four-player"}),
            json!(["R", "RR"]),
        ),
        (json!({"hands": ["333345", "2222"]}), json!(["333345"])),
        (
            json!({"hands": ["333345", "2222"], "without": ["four-singles"]}),
            json!([]),
        ),
        // These five cards are a straight from 3, and one from 4.
        (
            json!({"hands": ["45679", "2"], "wild": "9"}),
            json!(["45679"]),
        ),
    ] {
        assert_eq!(
            solve(request.clone()),
            json!({"winning": winning}),
            "{request}"
        );
    }
}

#[test]
fn solve_refuses_what_it_cannot_answer() {
    for (request, code) in [
        (
            json!({"hands": ["KK5543", "225543"], "budget": 5}),
            "over-budget",
        ),
        (
            json!({"hands": ["KK5543", "225543"], "budget": -1}),
            "bad-request",
        ),
        (json!({}), "bad-request"),
        (json!({"hands": ["3"]}), "seat-count"),
        (json!({"hands": ["3", "4", "5", "6", "7"]}), "seat-count"),
        (json!({"hands": ["3", ""]}), "empty-hand"),
        (json!({"hands": ["333", "33"]}), "too-many-cards"),
    ] {
        assert_eq!(solve(request.clone())["error"]["code"], code, "{request}");
    }
}

#[test]
fn solve_starts_anywhere_in_a_trick() {
    for (request, winning) in [
        (json!({"hands": ["3A", "K"], "beat": "2"}), json!([])),
        (json!({"hands": ["3A", "K"], "beat": "Q"}), json!(["A"])),
        (json!({"hands": ["3A", "K"], "beat": ""}), json!(["A"])),
        (json!({"hands": ["K", "3A"], "seat": 1}), json!(["A"])),
        // Seat 1 passes, so that its partner leads its last card; over the landlord's play, nothing saves them.
        (
            json!({"hands": ["K", "34", "5"], "seat": 1, "beat": "A", "by": 2}),
            json!([""]),
        ),
        (
            json!({"hands": ["K", "34", "5"], "seat": 1, "beat": "A"}),
            json!([]),
        ),
    ] {
        let reply = solve(request.clone());
        assert_eq!(reply, json!({"winning": winning}), "{request}");
    }
}

#[test]
fn a_budget_bounds_the_work_on_a_huge_hand_with_wilds() {
    let hands = ["6666777788889999TTTTJJJJQQQQKKKKAAAA2222", "3"];
    let reply = solve(json!({"hands": hands, "wild": "2", "rules": "casual", "budget": 1}));
    assert_eq!(reply["error"]["code"], "over-budget");
}

#[test]
fn solve_names_the_field_that_makes_a_trick_impossible() {
    for (field, code, mut request) in [
        ("seat", "no-such-seat", json!({"seat": 2})),
        ("by", "no-such-seat", json!({"beat": "4", "by": 2})),
        ("by", "bad-trick", json!({"beat": "4", "by": 0})),
        ("by", "bad-request", json!({"by": 1})),
        ("beat", "too-many-cards", json!({"beat": "R"})),
        ("beat", "not-a-play", json!({"beat": "45"})),
    ] {
        request["hands"] = json!(["3A", "R"]);
        let error = &solve(request.clone())["error"];
        assert_eq!(error["code"], code, "{request}");
        assert!(error["message"].as_str().unwrap().starts_with(field));
    }
}
