//! Open hands: the engine's `solve`, and `doudizhu --puzzle`.

use serde_json::{Value, json};

use crate::doudizhu::assert_says;
use crate::harness::{assert_tidy, run};

const PUZZLE: &str = "KK5543 225543";

fn solve(mut request: Value) -> Value {
    request["op"] = "solve".into();
    run("doudizhu-engine", &[], request.to_string()).json()
}

fn puzzle(hands: &str, flags: &[&str], input: &str) -> String {
    let transcript = run("doudizhu", &[&["--puzzle", hands], flags].concat(), input).success();
    assert_tidy(&transcript);
    transcript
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
fn hints_solve_a_puzzle() {
    let hints = "hint\nok\n".repeat(12);
    for hands in [
        PUZZLE,
        "3356789JK 489TTJR 35TQA2B",
        "K K 5 5 4 3 / 2 2 5 5 4 3",
    ] {
        let transcript = puzzle(hands, &[], &hints);
        assert_says(
            &transcript,
            &["can win", "wins against any defence", "Solved!"],
        );
    }
    let transcript = puzzle(PUZZLE, &["--lang", "zh"], &"提示\n好\n".repeat(12));
    assert_says(&transcript, &["残局", "必胜", "破解成功"]);
}

#[test]
fn a_slip_is_punished_and_named_and_can_be_tried_again() {
    let transcript = puzzle("3KK 2", &[], "3\ny\nKK\n3\n");
    let phrases = [
        "The defence wins",
        "your move 1: 3.",
        "Try again?",
        "Solved!",
    ];
    assert_says(&transcript, &phrases);
    let transcript = puzzle("3KK 2", &["--rounds", "1"], "3\n");
    assert!(!transcript.contains("Try again?"));
}

#[test]
fn undo_takes_a_slip_back_past_forced_passes() {
    let input = format!("undo\nKK\np\nhint\nundo\n{}", "hint\nok\n".repeat(12));
    let phrases = [
        "no move to take back",
        "Nothing wins",
        "You, 6 cards",
        "Solved!",
    ];
    let transcript = puzzle(PUZZLE, &[], &input);
    assert_says(&transcript, &phrases);
}

#[test]
fn a_lost_puzzle_says_so_and_blames_no_move() {
    let transcript = puzzle("34 2", &[], "3\n");
    assert_says(&transcript, &["can't win", "The defence wins"]);
    assert!(!transcript.contains("slipped") && !transcript.contains("Try again?"));
}

#[test]
fn bad_answers_cost_no_turn_and_the_end_of_input_leaves() {
    let transcript = puzzle(PUZZLE, &[], "\np\nAA\n34\nok\nwhat\nhelp\nhistory\nhand\n");
    assert_eq!(transcript.matches("Your lead?").count(), 10);
    assert_says(
        &transcript,
        &["hint first", "undo", "No card has been played"],
    );
}

#[test]
fn auto_shows_best_play_under_the_rules_given() {
    assert_says(
        &puzzle("333345 2222", &["--auto"], ""),
        &["The first hand wins"],
    );
    let transcript = puzzle("333345 2222", &["--auto", "--without", "four-singles"], "");
    assert_says(&transcript, &["The defence wins"]);
}

#[test]
fn impossible_puzzles_and_flags_are_refused() {
    for args in [
        &[""][..],
        &["KK"],
        &["3 4 5 6 7"],
        &["KKK KK"],
        &["KK /"],
        &["KK \u{1b}[2J"],
        &[PUZZLE, "--without", "single"],
        &[PUZZLE, "--save", "puzzle.json"],
        &[PUZZLE, "--wilds"],
    ] {
        let complaint = run("doudizhu", &[&["--puzzle"], args].concat(), "").failure();
        assert!(
            complaint.contains("--puzzle") && !complaint.contains('\u{1b}'),
            "{complaint}"
        );
    }
}
