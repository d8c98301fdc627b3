use crate::harness::{Run, assert_tidy, command, run, run_command};

const TOOL: &str = "blackjack-odds";

fn odds(args: &str) -> Run {
    run(TOOL, &args.split_whitespace().collect::<Vec<_>>(), "")
}

#[test]
fn every_flag_reaches_the_exact_value() {
    for (flags, expected) in [
        (
            "--decks 1 --soft17 hit --double 10-11 --das no --max-hands 4 --resplit-aces yes --surrender none --blackjack-pays 6:5",
            -0.017918286639822,
        ),
        (
            "--decks 1 --soft17 hit --double any --das no --max-hands 2 --surrender late",
            -0.001307567235183,
        ),
        ("--shoe 2,2,2,2,2,2,2,2,2,8", 0.009866787821271),
    ] {
        let ev = odds(&format!("--json {flags}")).json()["ev"]
            .as_f64()
            .unwrap();
        assert!((ev - expected).abs() < 1e-12, "{flags}: {ev}");
    }
}

#[test]
fn the_chart_fits_the_screen_in_both_languages() {
    let english = odds("").success();
    assert!(
        english.contains("A,7   S  Ds Ds Ds Ds S  S  H  H  H")
            && english.contains("House edge: 0.4029%"),
        "{english}"
    );
    let chinese = odds("--lang zh --shoe 4,4,4,4,0,4,4,4,4,16").success();
    assert!(
        chinese.contains("玩家优势") && chinese.contains("5,5   -"),
        "{chinese}"
    );
    assert_tidy(&english);
    assert_tidy(&chinese);
    let coloured = run_command(
        command(TOOL)
            .args(["--decks", "1"])
            .env("CLICOLOR_FORCE", "1"),
        "",
    );
    assert!(coloured.success().contains('\x1b'));
}

#[test]
fn a_hand_is_valued() {
    let values = odds("--json --decks 1 --soft17 hit --das no --hand AA --up A").json();
    assert_eq!(values["best"], "split");
    assert!((values["split"].as_f64().unwrap() - 0.215092045449250).abs() < 1e-12);
    assert!(values["insurance"].is_f64() && values["surrender"].is_null());
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let simulate = |flags| odds(&format!("--json --decks 1 --simulate 300000 {flags}")).json();
    let report = simulate("--seed 3 --threads 1");
    assert_eq!(report, simulate("--seed 3 --threads 3"));
    assert_eq!(report["rounds"], 300_000);
    assert!(
        report["ev"].as_f64().unwrap().abs() < 4.0 * report["standard_error"].as_f64().unwrap()
    );
    assert_ne!(report["ev"], simulate("--seed 4")["ev"]);
    assert!(
        simulate("--count hi-lo --ramp 2,2,9")["mean_bet"]
            .as_f64()
            .unwrap()
            > 3.0
    );
}

#[test]
fn impossible_questions_are_refused() {
    for (flags, complaint) in [
        ("--shoe 1,0,0,0,0,0,0,0,0,2", "too few cards"),
        ("--shoe 4,4,4", "ten counts"),
        ("--decks 0", "1 to 8"),
        ("--decks 2 --shoe 4,4,4,4,4,4,4,4,4,16", "cannot be used"),
        ("--max-hands 5", "1 to 4"),
        ("--blackjack-pays 3:0", "ratio"),
        ("--decks 1 --simulate 0", "rounds"),
        ("--decks 1 --hand TT5 --up 2", "21 or less"),
        ("--hand T6 --up 23", "one card"),
    ] {
        let error = odds(&format!("--json {flags}")).failure();
        assert!(error.contains(complaint), "{flags}: {error}");
    }
}
