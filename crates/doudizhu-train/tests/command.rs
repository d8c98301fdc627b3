//! The trainer, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doudizhu-train"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .args(["--deals", "10"]);
    command
}

/// What it printed, or its complaint.
fn run(folder: &TempDir, arguments: &str) -> Result<String, String> {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn a_killed_run_ends_as_an_unbroken_one_on_other_threads() {
    let folder = TempDir::new().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    run(&folder, "train unbroken --games 768 --threads 3").unwrap();

    let broken = "train broken --games 768 --checkpoint-every 256 --threads 1";
    let mut child = command(&folder, broken)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(run(&folder, broken).unwrap().starts_with("resuming after"));
    assert!(read("broken/checkpoint") == read("unbroken/checkpoint"));

    assert_eq!(
        run(&folder, "duel broken/768.weights unbroken/768.weights").unwrap(),
        "0.5000 ±0.0000\n"
    );
    run(&folder, "curve broken curve.svg").unwrap();
    assert!(
        String::from_utf8(read("curve.svg"))
            .unwrap()
            .contains("<polyline")
    );
}

#[test]
fn another_run_or_a_damaged_checkpoint_is_refused_and_kept() {
    let folder = TempDir::new().unwrap();
    run(&folder, "train run --games 1").unwrap();
    assert!(
        run(&folder, "train run --seed 2")
            .unwrap_err()
            .contains("with seed 1")
    );
    assert!(
        run(&folder, "train run --players 4")
            .unwrap_err()
            .contains("3 players")
    );

    let path = folder.path().join("run/checkpoint");
    fs::write(&path, &fs::read(&path).unwrap()[..1000]).unwrap();
    assert!(
        run(&folder, "train run")
            .unwrap_err()
            .contains("cut short or damaged")
    );
    assert_eq!(fs::read(&path).unwrap().len(), 1000);
}
