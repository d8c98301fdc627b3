//! The odds of casino blackjack: the house edge, the strategy chart, a hand's values, or a simulation.

mod args;
mod chart;

use std::process::ExitCode;

use paizhuo_blackjack::Value;
use paizhuo_blackjack::analysis::Analysis;
use paizhuo_blackjack::casino::{Moves, Rules};
use paizhuo_blackjack::simulation::{HiLo, Simulation};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::text::pad;
use paizhuo_examples::{Console, Failure, finish, parse_args, print_line, progress_bar, tr};
use serde_json::json;

use args::{Args, Cards, Counting};

/// What was found, for a program and for a person.
struct Answer {
    json: serde_json::Value,
    lines: Vec<String>,
}

fn main() -> ExitCode {
    finish(run(&parse_args()))
}

fn run(args: &Args) -> Result<(), Failure> {
    let (rules, lang) = (args.rules(), args.lang.get());
    let analysis = Analysis::new(&rules).map_err(|error| Failure::new(error.in_lang(lang)))?;
    let answer = match (args.simulate, &args.hand, args.up) {
        (Some(rounds), ..) => simulate(args, rules, &analysis, rounds)?,
        (None, Some(Cards(cards)), Some(up)) => hand(&analysis, cards, up, lang)?,
        _ => round(&analysis, lang),
    };
    if args.json {
        print_line(answer.json);
    } else {
        let console = Console::new(lang);
        console.say(rules.in_lang(lang));
        console.blank();
        answer.lines.iter().for_each(|line| console.say(line));
    }
    Ok(())
}

fn round(analysis: &Analysis, lang: Lang) -> Answer {
    let ev = analysis.ev();
    let whose = if ev > 0.0 {
        lang.pick("Player's edge: ", "玩家优势：")
    } else {
        lang.pick("House edge: ", "庄家优势：")
    };
    let mut lines = chart::draw(&analysis.chart(), lang);
    lines.extend([
        String::new(),
        paint(BOLD, format_args!("{whose}{:.4}%", 100.0 * ev.abs())),
    ]);
    Answer {
        json: json!({ "ev": ev }),
        lines,
    }
}

fn hand(analysis: &Analysis, cards: &[Value], up: Value, lang: Lang) -> Result<Answer, Failure> {
    let values = analysis.hand(cards, up).ok_or_else(|| {
        Failure::new(lang.pick(
            "a hand has two cards or more, totals 21 or less, and can come out of the shoe",
            "一手牌至少两张，不超过 21 点，且牌靴里要有这些牌",
        ))
    })?;
    let mut answer = Answer {
        json: json!({ "best": values.best() }),
        lines: Vec::new(),
    };
    let mut add = |key: String, name: String, value: f64, best: bool| {
        let line = format!("{} {value:+.6}", pad(&name, 10));
        answer.lines.push(if best {
            paint(BOLD, tr!(lang, "{line}  best", "{line}  最佳"))
        } else {
            line
        });
        answer.json[key] = value.into();
    };
    for (choice, value) in Moves::ALL
        .iter()
        .filter_map(|choice| Some((choice, values.of(choice)?)))
    {
        add(
            choice.in_lang(Lang::English).to_string(),
            choice.in_lang(lang).to_string(),
            value,
            choice == values.best(),
        );
    }
    if let Some(gain) = cards
        .try_into()
        .ok()
        .filter(|_| up == Value::Ace)
        .and_then(|cards| analysis.insurance(cards))
    {
        add(
            "insurance".to_owned(),
            tr!(lang, "insurance", "保险"),
            gain,
            false,
        );
    }
    Ok(answer)
}

fn simulate(
    args: &Args,
    rules: Rules,
    analysis: &Analysis,
    rounds: u64,
) -> Result<Answer, Failure> {
    let (lang, chart) = (args.lang.get(), analysis.chart());
    let simulation = Simulation::new(rules, rounds, args.seed).with_threads(args.threads());
    let bar = progress_bar(rounds);
    let progress = |rounds| bar.inc(rounds);
    let report = match (args.count, &args.ramp[..]) {
        (None, _) => simulation.run_with_progress(&chart, progress),
        (Some(Counting::HiLo), []) => simulation.run_with_progress(&HiLo::new(&chart), progress),
        (Some(Counting::HiLo), ramp) => {
            simulation.run_with_progress(&HiLo::new(&chart).with_ramp(ramp), progress)
        }
    }
    .map_err(|error| Failure::new(error.in_lang(lang)))?;

    let (ev, error, bet, seed, cut) = (
        report.ev(),
        report.standard_error(),
        report.mean_bet(),
        args.seed,
        rules.cut_card(),
    );
    let lines = vec![
        tr!(
            lang,
            "{rounds} rounds, cut card at {cut}%, seed {seed}.",
            "共 {rounds} 局，切牌位置 {cut}%，种子 {seed}。"
        ),
        tr!(lang, "Mean bet: {bet:.3} units.", "平均下注：{bet:.3} 注。"),
        paint(
            BOLD,
            tr!(
                lang,
                "Gain in a round: {ev:+.5} units (standard error {error:.5}).",
                "每局收益：{ev:+.5} 注（标准误 {error:.5}）。"
            ),
        ),
    ];
    Ok(Answer {
        json: json!({ "ev": ev, "standard_error": error, "rounds": report.rounds(), "mean_bet": bet }),
        lines,
    })
}
