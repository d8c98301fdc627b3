//! The binary's peak resident memory, as Linux counts it, with 10,000 tables in mid-round. An argument picks games by name.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use paizhuo_engine::Engine;
use serde_json::{Value, json};

const TABLES: usize = 10_000;
/// How many different matches the tables are opened from.
const MATCHES: u64 = 50;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let filter = filter.unwrap_or_default();
    let doudizhu = json!({"game": "doudizhu"});
    let four_player = json!({"game": "doudizhu", "rules": "four-player"});
    let ten_half = json!({"game": "ten-half"});
    let casino = json!({"game": "blackjack-casino", "chips": [100_000, 100_000, 100_000]});
    let duel = json!({"game": "blackjack-duel"});
    println!("{TABLES} tables; the target is 200 MB");
    println!("| Game | Whole rounds before | Actions into the round | Memory |");
    println!("| --- | --- | --- | --- |");
    for (name, opening, rounds, actions) in [
        ("Dou Dizhu", &doudizhu, 0, 30),
        ("Dou Dizhu", &doudizhu, 1, 30),
        ("Dou Dizhu, four players", &four_player, 0, 60),
        ("Ten and a Half, four seats", &ten_half, 0, 4),
        ("casino blackjack, three seats", &casino, 0, 4),
        ("the duel", &duel, 0, 0),
    ] {
        if !name.contains(&filter) {
            continue;
        }
        let records = (0..MATCHES).map(|seed| record(opening, seed, rounds, actions));
        let megabytes = peak_megabytes(&records.collect::<Result<Vec<_>>>()?)?;
        println!("| {name} | {rounds} | {actions} | {megabytes:.0} MB |");
    }
    Ok(())
}

/// A match in which random bots have played that many whole rounds, and that many actions of another.
fn record(opening: &Value, seed: u64, rounds: usize, actions: usize) -> Result<String> {
    let mut engine = Engine::new();
    let mut ask = |op: &str, mut request: Value| -> Result<Value> {
        (request["op"], request["table"]) = (op.into(), "".into());
        let reply = engine.reply(request.to_string().as_bytes());
        Ok(serde_json::from_str(&check(reply.unwrap_or_default())?)?)
    };
    let mut opening = opening.clone();
    opening["seed"] = seed.into();
    ask("open", opening)?;
    let mut round = 0;
    // A round that ends too soon is followed by another.
    loop {
        let mut reply = ask("start", json!({}))?;
        for _ in 0..if round < rounds { usize::MAX } else { actions } {
            let Some(seat) = reply["to_act"].get(0) else {
                break;
            };
            reply = ask("apply", json!({"seat": seat, "bot": "random"}))?;
        }
        if reply.get("net").is_none() {
            return Ok(ask("record", json!({}))?["record"].to_string());
        }
        round += 1;
    }
}

fn peak_megabytes(records: &[String]) -> Result<f64> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_paizhuo-engine"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = engine.stdin.take().ok_or("input is piped")?;
    let mut output = BufReader::new(engine.stdout.take().ok_or("output is piped")?).lines();
    for (table, record) in (0..TABLES).zip(records.iter().cycle()) {
        let request = format!(r#"{{"op":"open","table":"table {table}","record":{record}}}"#);
        input.write_all((request + "\n").as_bytes())?;
        check(output.next().ok_or("the engine ended")??)?;
    }
    let status = fs::read_to_string(format!("/proc/{}/status", engine.id()))?;
    drop(input);
    engine.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes: f64 = (peak.ok_or("no peak")?.trim_end_matches("kB").trim()).parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

fn check(reply: String) -> Result<String> {
    match reply.contains(r#""error":"#) {
        true => Err(reply.into()),
        false => Ok(reply),
    }
}
