//! The `doudizhu-server` example.

use std::fs;
use std::path::Path;

use paizhuo_doudizhu::{Match, View};
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Live, Run, run};

const SERVER: &str = "doudizhu-server";
const TIME_OUT: &str = "{\"seat\":0,\"action\":null}\n";

fn start(file: &Path, input: impl AsRef<[u8]>) -> Run {
    run(SERVER, &[file.to_str().unwrap(), "--seed", "1"], input)
}

fn messages(run: Run) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    run.success().lines().map(parse).collect()
}

#[test]
fn a_server_restarted_in_mid_round_goes_on_as_the_unbroken_one() {
    let folder = TempDir::new().unwrap();
    let [whole, broken] = ["whole", "broken"].map(|name| folder.path().join(name));
    let told = messages(start(&whole, TIME_OUT.repeat(30)));
    start(&broken, TIME_OUT.repeat(3)).success();
    let retold = messages(start(&broken, TIME_OUT.repeat(27)));
    assert_eq!(told.last(), retold.last());
    let saved = fs::read(whole).unwrap();
    assert_eq!(saved, fs::read(broken).unwrap());

    let table = Match::from_record(&serde_json::from_slice(&saved).unwrap()).unwrap();
    let view: View = serde_json::from_value(told.last().unwrap()["view"].clone()).unwrap();
    assert!(table.rounds_played() > 0);
    assert_eq!(view, table.round().unwrap().view(view.viewer()));
}

#[test]
fn a_client_is_dealt_only_its_own_cards() {
    let folder = TempDir::new().unwrap();
    let told = messages(start(&folder.path().join("match"), ""));
    let is_shown = |seat: usize| told[0]["events"][seat]["event"]["dealt"]["cards"].is_string();
    assert_eq!([0, 1, 2].map(is_shown), [true, false, false]);
}

#[test]
fn a_bad_request_gets_its_code_and_the_server_goes_on() {
    let folder = TempDir::new().unwrap();
    let input = [
        &b"\xff\n"[..],
        &[b'['; 10_000],
        b"\n{\"seat\":1,\"action\":null}\n{\"seat\":0,\"action\":\"pass\"}\n",
        br#"{"seat":0,"action":{"bid":"three"}}"#,
    ];
    let told = messages(start(&folder.path().join("match"), input.concat()));
    let codes: Vec<_> = (told.iter())
        .filter_map(|message| message["error"]["code"].as_str())
        .collect();
    assert_eq!(
        codes,
        ["bad-request", "bad-request", "not-your-turn", "wrong-phase"]
    );
    assert_eq!(told.last().unwrap()["view"]["landlord"], 0);
}

#[test]
fn a_file_that_is_no_match_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("list");
    fs::write(&file, "shopping list").unwrap();
    assert!(start(&file, "").failure().contains("not a saved match"));
    assert_eq!(fs::read_to_string(file).unwrap(), "shopping list");
    crate::every_game::has_help_in_both_languages(SERVER);
}

#[test]
fn a_request_is_taken_whole_or_not_at_all() {
    let folder = TempDir::new().unwrap();
    let bid = r#"{"seat":0,"action":{"bid":"three"}}"#;
    let input = format!(
        "{bid}{}junk\n{{\"seat\":0}}\n{{\"\u{9b}\u{202e}\":0}}\n",
        " ".repeat(5000)
    );
    let told = messages(start(&folder.path().join("match"), input));
    let reasons: Vec<_> = told
        .iter()
        .filter_map(|message| message["error"]["message"].as_str())
        .collect();
    assert_eq!(reasons.len(), 3);
    for (reason, part) in
        reasons
            .iter()
            .zip(["4096 bytes", "missing field `action`", r"\u{9b}\u{202e}"])
    {
        assert!(reason.contains(part), "{reason}");
    }
    assert_eq!(told.last(), told.get(1), "the view is as it was");
}

#[test]
fn a_second_server_and_another_seed_are_refused() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("match");
    let mut first = Live::start(SERVER, &[file.to_str().unwrap(), "--seed", "24680"]);
    first.read_until("view");
    assert!(
        start(&file, "")
            .failure()
            .contains("another game is saving")
    );
    first.finish().success();
    let refusal = start(&file, "").failure();
    assert!(
        refusal.contains("leave --seed out") && !refusal.contains("24680"),
        "{refusal}"
    );
}
