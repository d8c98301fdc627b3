//! The `doudizhu-server` example.

use std::fs;
use std::path::Path;

use paizhuo_doudizhu::{Match, View};
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Run, assert_tidy, run};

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
    assert_tidy(&run(SERVER, &["--help"], "").success());
}
