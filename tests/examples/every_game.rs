//! Checks that every game must pass. Each takes the example's name and any further arguments for it.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Run, assert_tidy, command, run, run_command};

fn run_with(game: &str, own_args: &[&str], args: &[&str]) -> Run {
    run(game, &[own_args, args].concat(), "")
}

fn path_in(folder: &TempDir, name: &str) -> String {
    folder
        .path()
        .join(name)
        .to_str()
        .expect("a UTF-8 path")
        .to_owned()
}

/// `--auto` ends by itself, a seed repeats it, and the language follows the flag or else the locale.
pub fn plays_by_itself(game: &str, own_args: &[&str]) {
    let auto = |args: &[&str]| run_with(game, own_args, &[&["--auto"], args].concat()).success();
    let english = auto(&["--seed", "12345"]);
    let chinese = auto(&["--seed", "12345", "--lang", "zh"]);
    assert!(english.contains("12345"), "the seed is printed");
    assert_eq!(english, auto(&["--seed", "12345"]));
    assert_ne!(english, chinese);
    assert_tidy(&english);
    assert_tidy(&chinese);

    let under = |variable, value| {
        let mut command = command(game);
        command
            .args(own_args)
            .args(["--auto", "--seed", "12345"])
            .env(variable, value);
        run_command(&mut command, "").success()
    };
    assert_eq!(under("LANG", "zh_CN.UTF-8"), chinese);
    assert!(under("CLICOLOR_FORCE", "1").contains('\x1b'));
}

/// Missing input, rubbish and a closed pipe all end cleanly.
pub fn survives_bad_streams(game: &str, own_args: &[&str]) {
    let args = [own_args, &["--seed", "1"]].concat();
    let rubbish = [
        &b"\n\n\xff\xfe\n\x1b[2Jwhat\x07\n"[..],
        &[b'z'; 100_000],
        b"\nhelp\nhint\nquit\n",
    ]
    .concat();
    for input in [&[][..], &rubbish] {
        assert_tidy(&run(game, &args, input).success());
    }

    let (reader, writer) = std::io::pipe().expect("a pipe");
    drop(reader);
    let closed = run_command(command(game).args(&args).arg("--auto").stdout(writer), "");
    assert_eq!((closed.code, closed.stderr.as_str()), (Some(0), ""));
}

/// A resumed match ends as the unbroken one does, and a file that was saved again in another style replays the same.
pub fn saves_and_resumes(game: &str, own_args: &[&str]) {
    let folder = TempDir::new().unwrap();
    let [whole, broken] = ["whole.json", "broken.json"].map(|name| path_in(&folder, name));
    let start = |rounds, file| {
        run_with(
            game,
            own_args,
            &["--auto", "--seed", "5", "--rounds", rounds, "--save", file],
        )
    };
    start("2", &whole).success();
    start("1", &broken).success();
    run(
        game,
        &[
            "--auto", "--rounds", "2", "--resume", &broken, "--save", &broken,
        ],
        "",
    )
    .success();
    let saved = fs::read_to_string(&whole).unwrap();
    assert_eq!(saved, fs::read_to_string(&broken).unwrap());

    let replay = run(game, &["--replay", &whole], "").success();
    assert_tidy(&replay);
    fs::write(&whole, format!("\u{feff}{}", saved.replace('\n', "\r\n\t"))).unwrap();
    assert_eq!(run(game, &["--replay", &whole], "").success(), replay);

    start("1", &broken).success();
    assert_eq!(
        fs::read_to_string(format!("{broken}.1")).unwrap(),
        saved,
        "the earlier match is kept"
    );
}

/// A cut, edited, newer, oversized or unrelated file is refused and left as it was.
pub fn refuses_bad_files(game: &str, own_args: &[&str]) {
    let folder = TempDir::new().unwrap();
    let file = path_in(&folder, "match.json");
    assert!(
        run(game, &["--resume", &file], "")
            .failure()
            .contains("can't be read")
    );
    run_with(
        game,
        own_args,
        &["--auto", "--seed", "5", "--rounds", "1", "--save", &file],
    )
    .success();
    let saved = fs::read_to_string(&file).unwrap();
    let edited = |field: &str, value: Value| {
        let mut record: Value = serde_json::from_str(&saved).unwrap();
        record[field] = value;
        record.to_string()
    };
    for (contents, complaint) in [
        (saved.lines().take(5).collect(), "cut short"),
        (edited("format", 2.into()), "newer"),
        (edited("extra\x1b[2J", 0.into()), "unknown field"),
        (edited("seed", "6".into()), "round 1"),
        (
            " ".repeat(paizhuo_examples::MAX_RECORD_BYTES) + &saved,
            "too large",
        ),
    ] {
        fs::write(&file, &contents).unwrap();
        for args in [
            &["--resume", &file, "--save", &file][..],
            &["--replay", &file],
        ] {
            let error = run(game, args, "").failure();
            assert!(
                error.contains(complaint) && !error.contains('\x1b'),
                "{error}"
            );
        }
        assert!(
            fs::read_to_string(&file).unwrap() == contents,
            "the file was changed"
        );
    }

    fs::write(&file, "shopping list").unwrap();
    assert!(
        run_with(game, own_args, &["--auto", "--save", &file])
            .failure()
            .contains("already exists")
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "shopping list");
}
