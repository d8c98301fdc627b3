//! The Dou Dizhu game.

use std::fs;

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Auction, Game, Match, Rules, View};
use tempfile::TempDir;

use crate::every_game;
use crate::harness::{assert_tidy, run};

const GAME: &str = "doudizhu";
const EVERY_OPTION: &str = "--rules casual --auction call-and-rob --doubling --wilds --cap 64 --hard-bomb 4 \
                            --soft-bomb 1 --wild-bomb 8 --without four-pairs --consecutive-pairs --bomb-quota";

fn words(flags: &str) -> Vec<&str> {
    flags.split_whitespace().collect()
}

/// The transcript of a game against `heuristic`.
fn play(flags: &str, input: &str) -> String {
    let flags = format!("--bot heuristic {flags}");
    let transcript = run(GAME, &words(&flags), input).success();
    assert_tidy(&transcript);
    transcript
}

/// What the person sees at the start of the first round.
fn first_view(rules: Rules, seed: u64) -> View {
    let mut series = Match::new(rules, Seed::from_u64(seed)).unwrap();
    series
        .start_round()
        .map(|game: &Game| game.view(Seat::new(0)))
        .unwrap()
}

#[track_caller]
pub(crate) fn assert_says(transcript: &str, phrases: &[&str]) {
    let mut rest = transcript;
    for phrase in phrases {
        let at = rest
            .find(phrase)
            .unwrap_or_else(|| panic!("no {phrase:?} in turn in\n{transcript}"));
        rest = &rest[at + phrase.len()..];
    }
}

#[test]
fn plays_by_itself() {
    for flags in [
        "",
        "--rules four-player --auction open-points",
        EVERY_OPTION,
    ] {
        every_game::plays_by_itself(GAME, &words(flags));
    }
}

#[test]
fn survives_bad_streams() {
    every_game::survives_bad_streams(GAME, &[]);
    every_game::survives_bad_streams(GAME, &words("--rules four-player --auction none --lang zh"));
}

#[test]
fn saves_and_resumes() {
    every_game::saves_and_resumes(GAME, &words(&format!("{EVERY_OPTION} --bot random")));
}

#[test]
fn refuses_bad_files() {
    every_game::refuses_bad_files(GAME, &[]);
}

#[test]
fn hints_carry_a_person_through_a_round() {
    let input = "hint\nok\n".repeat(80);
    for flags in ["", "--rules four-player", EVERY_OPTION] {
        let transcript = play(&format!("--seed 2 --rounds 1 {flags}"), &input);
        assert_says(
            &transcript,
            &[
                "Hint:",
                "Type ok",
                "Unseen",
                "Stake: base",
                "Final score after 1 round",
            ],
        );
        let transcript = play(&format!("--seed 2 --rounds 1 --lang zh {flags}"), &input);
        assert_says(
            &transcript,
            &["提示：", "记牌器", "结算：底分", "1 局后的总分"],
        );
    }
}

#[test]
fn a_bad_answer_gets_its_reason_and_the_question_again() {
    let transcript = play(
        "--seed 1",
        "\n7\ncall\n3\n\np\nX\n33333\nok\nhistory\nscore\nhelp\nquit\n",
    );
    assert_says(
        &transcript,
        &[
            "neither a bid nor a pass",
            "Calling isn't possible",
            "Landlord: You",
            "can't pass",
            "X means different cards",
            "more 3s than the decks hold",
            "Ask for a hint first",
            "No card has been played yet",
            "Score: You 0",
            "Commands:",
            "Final score after 0 rounds",
        ],
    );
    assert_eq!(transcript.matches("Your lead?").count(), 9);
}

#[test]
fn q_is_a_queen() {
    let rules = Rules::default().with_auction(Auction::None);
    let seed = (0..).find(|&seed| first_view(rules, seed).hand().to_string().contains('Q'));
    let transcript = play(&format!("--seed {} --auction none", seed.unwrap()), "q\n");
    assert_says(
        &transcript,
        &["Your lead? q", "You (landlord)    Q\n", "East"],
    );
}

#[test]
fn a_seat_that_is_nearly_out_is_warned_of() {
    assert_says(&play("--auto --seed 3", ""), &["has only"]);
}

#[test]
fn the_reading_is_asked_for_when_there_are_several() {
    let rules = Rules::default()
        .with_auction(Auction::None)
        .with_wilds(true);
    let soft_bomb = |seed: u64| {
        let view = first_view(rules, seed);
        let (hand, wild) = (view.hand(), view.wild()?);
        let triple = hand.ranks_with(3).iter().find(|&rank| rank != wild)?;
        (hand.count(wild) > 0).then(|| (seed, format!("{triple}{triple}{triple}{wild}")))
    };
    let (seed, cards) = (0..).find_map(soft_bomb).unwrap();
    let input = format!("{cards}\n0\nback\n{cards}\n2\n");
    assert_says(
        &play(&format!("--seed {seed} --auction none --wilds"), &input),
        &[
            "Wild this round",
            "└*",
            "read in 2 ways",
            "1  soft bomb",
            "Type a number",
            "Your lead?",
            "read in 2 ways",
            "You (landlord)",
            "with a single",
        ],
    );
}

#[test]
fn a_peasant_never_sees_the_four_player_kitty() {
    let transcript = play(
        "--seed 1 --rules four-player --rounds 1",
        &"p\n".repeat(120),
    );
    assert_says(
        &transcript,
        &["takes the kitty", "░░░", "Final score after 1 round"],
    );
    assert!(!transcript.contains("Kitty unplayed"));
}

#[test]
fn a_round_broken_off_goes_on_as_the_unbroken_one() {
    let folder = TempDir::new().unwrap();
    let [whole, broken] =
        ["whole", "broken"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let turns = |count| "hint\nok\n".repeat(count);
    let start = |file: &str, count| {
        run(
            GAME,
            &["--seed", "4", "--rounds", "1", "--save", file],
            turns(count),
        )
        .success()
    };
    start(&whole, 80);
    assert_says(&start(&broken, 3), &["after 0 rounds"]);
    let resume = ["--rounds", "1", "--resume", &broken, "--save", &broken];
    let refusal = run(GAME, &[&resume[..], &["--wilds"]].concat(), "").failure();
    assert!(refusal.contains("other rules"), "{refusal}");
    run(GAME, &resume, turns(80)).success();
    assert_eq!(
        fs::read_to_string(whole).unwrap(),
        fs::read_to_string(broken).unwrap()
    );
}

#[test]
fn impossible_rules_are_refused() {
    for (flags, reason) in [
        ("--rules four-player --wilds", "three-player table only"),
        ("--without single", "can't be switched off"),
        ("--cap 0", "1 or more"),
        ("--hard-bomb 9", "1 to 8"),
        ("--rules nonsense", "competitive"),
    ] {
        let refusal = run(GAME, &words(flags), "").failure();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

/// Passes whenever that is allowed, and otherwise takes the hint.
fn timid_input() -> String {
    "p\nhint\nok\n".repeat(60)
}

#[test]
fn a_review_shows_the_costliest_moves() {
    let transcript = play(
        "--seed 2 --auction none --rounds 1 --review",
        &timid_input(),
    );
    assert_says(
        &transcript,
        &[
            "Review",
            "Turn ",
            "Played",
            "% to win",
            "Better",
            "% to win",
            "Final score",
        ],
    );
    let transcript = play(
        "--seed 2 --auction none --lang zh",
        &(timid_input() + "复盘\nn\n"),
    );
    assert_says(
        &transcript,
        &["再来一局", "实际", "更好", "再来一局", "总分"],
    );
    let transcript = play("--seed 2 --wilds --auto --rounds 1 --review", "");
    assert_says(&transcript, &["wild cards can't be reviewed"]);
}

#[test]
fn the_neural_bot_is_the_default_and_has_levels() {
    let auto = |flags: &str| run(GAME, &words(&format!("--auto --seed 5 {flags}")), "").success();
    assert_eq!(auto(""), auto("--bot neural"));
    assert_ne!(auto(""), auto("--level beginner"));

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("match.json").display().to_string();
    auto(&format!("--level casual --rounds 1 --save {file}"));
    let (resumed, unbroken) = (auto(&format!("--resume {file}")), auto("--level casual"));
    assert_eq!(
        resumed.split("Round 2").nth(1).unwrap(),
        unbroken.split("Round 2").nth(1).unwrap()
    );
}
