//! `ten-half-odds`.

use crate::harness::{assert_tidy, run};

const TOOL: &str = "ten-half-odds";

fn value(banker_stands: &str) -> f64 {
    run(TOOL, &["--json", "--banker-stands", banker_stands], "").json()["ev"]
        .as_f64()
        .unwrap()
}

#[test]
fn it_prints_the_reference_values_and_takes_halves() {
    assert!((value("7") - 0.029184756297).abs() < 1e-10);
    assert!((value("6")..value("5")).contains(&value("5.5")));
}

#[test]
fn it_lists_every_hand_as_json() {
    let object = run(TOOL, &["--json", "--hands", "--rules", "parlour"], "").json();
    assert_eq!(
        ["hands", "specials"].map(|list| object[list].as_array().unwrap().len()),
        [578, 9]
    );
}

#[test]
fn the_charts_fit_the_screen_in_both_languages() {
    for (lang, special) in [("en", "Royal Five ×4"), ("zh", "人五小 ×4")] {
        let chart = run(TOOL, &["--hands", "--lang", lang], "").success();
        assert_tidy(&chart);
        assert!(chart.contains("+0.029185") && chart.contains(special));
    }
}

#[test]
fn impossible_totals_are_refused() {
    for (points, complaint) in [
        ("11", "stops at 10.5"),
        ("5.25", "like 7 or 5.5"),
        ("", "like 7 or 5.5"),
    ] {
        assert!(
            run(TOOL, &["--banker-stands", points], "")
                .failure()
                .contains(complaint)
        );
    }
}
