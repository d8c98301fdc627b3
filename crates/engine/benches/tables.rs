//! The memory of the binary with 10,000 tables in mid-round, by Linux's count of its peak resident size.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const TABLES: usize = 10_000;
const TARGET_MB: f64 = 200.0;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("{TABLES} tables, with a target of {TARGET_MB} MB in the first round");
    println!("| Game | Steps into a round | First round | Second round |");
    println!("| --- | --- | --- | --- |");
    for (name, opening, steps) in [
        ("Dou Dizhu", json!({"game": "doudizhu"}), 30),
        (
            "Dou Dizhu, four players",
            json!({"game": "doudizhu", "rules": "four-player"}),
            60,
        ),
        ("Ten and a Half, four seats", json!({"game": "ten-half"}), 4),
        (
            "casino blackjack, three seats",
            json!({"game": "blackjack-casino", "chips": [1000, 1000, 1000]}),
            4,
        ),
        ("the duel", json!({"game": "blackjack-duel"}), 0),
    ] {
        let first = peak_megabytes(&opening, 0, steps)?;
        let second = peak_megabytes(&opening, 1, steps)?;
        println!("| {name} | {steps} | {first:.0} MB | {second:.0} MB |");
    }
    Ok(())
}

/// Random bots play that many whole rounds at each table, and then that many steps of another.
fn peak_megabytes(opening: &Value, whole_rounds: usize, steps: usize) -> Result<f64> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_paizhuo-engine"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = engine.stdin.take().ok_or("input is piped")?;
    let mut output = BufReader::new(engine.stdout.take().ok_or("output is piped")?).lines();
    for table in 0..TABLES {
        // The seat that is to act afterwards.
        let mut ask = |op: &str, mut request: Value| -> Result<Option<u64>> {
            request["op"] = op.into();
            request["table"] = format!("table {table}").into();
            input.write_all(format!("{request}\n").as_bytes())?;
            let reply: Value = serde_json::from_str(&output.next().ok_or("the engine ended")??)?;
            match reply.get("error") {
                Some(error) => Err(format!("{request} got {error}").into()),
                None => Ok(reply["to_act"][0].as_u64()),
            }
        };
        let mut opening = opening.clone();
        opening["seed"] = table.into();
        ask("open", opening)?;
        // A round that ends too soon is followed by another.
        for round in 0.. {
            let mut to_act = ask("start", json!({}))?;
            for _ in 0..if round < whole_rounds {
                usize::MAX
            } else {
                steps
            } {
                let Some(seat) = to_act else { break };
                let seed = table * 1000 + round;
                to_act = ask(
                    "apply",
                    json!({"seat": seat, "bot": "random", "seed": seed}),
                )?;
            }
            if to_act.is_some() {
                break;
            }
        }
    }
    let status = fs::read_to_string(format!("/proc/{}/status", engine.id()))?;
    drop(input);
    engine.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes: f64 = (peak.ok_or("no peak")?.trim_end_matches("kB").trim()).parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}
