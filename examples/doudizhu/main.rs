//! Dou Dizhu (斗地主) in the terminal, against bots.

mod args;
mod narrator;
mod players;
mod prompt;
mod puzzle;
mod review;
mod screen;
mod sitting;

use std::path::Path;
use std::process::ExitCode;

use paizhuo_cards::Localize;
use paizhuo_doudizhu::{Match, Record};
use paizhuo_examples::{Console, Failure, SaveFile, finish, parse_args, tr};

use args::Args;
use narrator::Narrator;
use players::{PERSON, Players};
use screen::Screen;
use sitting::Sitting;

fn main() -> ExitCode {
    let args: Args = parse_args();
    let console = args.common.console();
    finish(match (&args.puzzle, args.common.replay()) {
        (Some(hands), _) => puzzle::play(&args, console, hands),
        (None, Some(path)) => replay(&args, console, path),
        (None, None) => play(&args, console),
    })
}

fn play(args: &Args, console: Console) -> Result<(), Failure> {
    let (series, saved_players) = match args.common.resume() {
        Some(path) => load(args, path)?,
        None => {
            let series = Match::new(args.rules.get(), args.common.seed());
            let series = series.map_err(|error| Failure::new(error.in_lang(console.lang())))?;
            (series, None)
        }
    };
    let person = (!args.common.auto()).then_some(PERSON);
    let screen = Screen::new(console, series.rules().table().seat_count(), person);
    let players = Players::chosen(args.bot, args.level)
        .or(saved_players)
        .unwrap_or_default();
    let file = SaveFile::open::<Record>(&args.common)?;
    screen.welcome(&series);
    Sitting::new(series, screen, players, file).play(args.common.rounds(), args.review)
}

fn replay(args: &Args, console: Console, path: &Path) -> Result<(), Failure> {
    let (whole, _) = load(args, path)?;
    let record = whole.record();
    let refuse = |error: paizhuo_doudizhu::RecordError| {
        Failure::in_file(path, error.in_lang(console.lang()))
    };
    let screen = Screen::new(console, record.rules().table().seat_count(), None);
    let mut narrator = Narrator::new(screen);
    let mut replay = record.replay().map_err(refuse)?;
    let wants_more = |series: &Match| {
        args.common
            .rounds()
            .is_none_or(|most| series.rounds_played() < most)
    };
    screen.welcome(&whole);
    while wants_more(replay.state()) && replay.step().map_err(refuse)?.is_some() {
        console.pause();
        narrator.catch_up(replay.state());
        if args.review && review::is_due(replay.state()) {
            review::show(screen, replay.state());
        }
    }
    screen.final_score(replay.state());
    Ok(())
}

fn load(args: &Args, path: &Path) -> Result<(Match, Option<Players>), Failure> {
    let lang = args.common.lang();
    let record: Record = paizhuo_examples::load(path, lang)?;
    let series =
        Match::from_record(&record).map_err(|error| Failure::in_file(path, error.in_lang(lang)))?;
    args.common.check_seed(series.seed())?;
    args.rules.check(*series.rules(), lang)?;
    let players = Players::saved_in(&series).map_err(|error| {
        let error = error.in_lang(lang);
        Failure::in_file(
            path,
            tr!(
                lang,
                "in the tag of the bot or its level, {error}",
                "电脑玩家或难度的标签有误，{error}"
            ),
        )
    })?;
    Ok((series, players))
}
