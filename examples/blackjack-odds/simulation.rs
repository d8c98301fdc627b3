//! Running a simulation, and telling what it found.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use paizhuo_blackjack::analysis::Chart;
use paizhuo_blackjack::casino::Rules;
use paizhuo_blackjack::counting::{
    Count, Deviation, ILLUSTRIOUS_18, MAX_CSV_BYTES, System, deviations_from_csv,
};
use paizhuo_blackjack::simulation::{AtCount, Counter, Estimate, Report, Simulation};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::text::pad_left;
use paizhuo_examples::{Failure, progress_bar, tr};
use serde_json::json;

use crate::args::Args;
use crate::{Answer, counting};

/// The table on the screen leaves out rarer counts.
const RAREST_SHOWN: f64 = 0.001;

pub(crate) fn add(
    answer: &mut Answer,
    args: &Args,
    chart: &Chart,
    rounds: u64,
) -> Result<(), Failure> {
    let (rules, lang, seats, seed) = (args.rules(), answer.lang, args.seats, args.seed);
    let simulation = Simulation::new(rules, rounds, seed)
        .with_seats(seats)
        .with_threads(args.threads());
    let cut = rules.cut_card();
    answer.paragraph([tr!(
        lang,
        "{rounds} rounds, cut card at {cut}%, seed {seed}, seats in play: {seats}.",
        "共 {rounds} 局，切牌位置 {cut}%，种子 {seed}，{seats} 个座位。"
    )]);
    let bar = progress_bar(rounds);
    let Some(count) = args.count() else {
        let report = simulation.run_with_progress(chart, |rounds| bar.inc(rounds));
        add_report(
            answer,
            &report.map_err(|error| answer.failure(error))?,
            args.bankroll,
        );
        return Ok(());
    };

    let ramp = if args.ramp.is_empty() {
        Counter::RAMP
    } else {
        &args.ramp
    };
    let mut counter = Counter::new(&rules, chart, count).with_ramp(args.ramp_from, ramp);
    answer.lines.push(counting::describe(count, &rules, lang));
    if let Some(source) = &args.deviations {
        let plays = deviations(source, count, &rules, lang)?;
        answer
            .lines
            .push(tr!(lang, "Deviations: {}.", "变招：{} 条。", plays.len()));
        answer.set("deviations", plays.len());
        counter = counter.with_deviations(&plays);
    }
    let results = simulation
        .run_counter(&counter, |rounds| bar.inc(rounds))
        .map_err(|error| answer.failure(error))?;
    add_report(answer, &results.report(), args.bankroll);
    add_counts(answer, &results.by_count().collect::<Vec<_>>());
    Ok(())
}

fn deviations(
    source: &Path,
    count: Count,
    rules: &Rules,
    lang: Lang,
) -> Result<Vec<Deviation>, Failure> {
    match source.to_str() {
        Some("illustrious-18") if count == System::HiLo.count() => Ok(ILLUSTRIOUS_18.to_vec()),
        Some("illustrious-18") => Err(Failure::new(lang.pick(
            "the Illustrious 18 are Hi-Lo's indices; for another count use --deviations generated",
            "Illustrious 18 是 Hi-Lo 的指数；其他算牌法请用 --deviations generated",
        ))),
        Some("generated") => count
            .indices(rules)
            .map_err(|error| Failure::new(error.in_lang(lang))),
        _ => {
            let mut bytes = Vec::new();
            (File::open(source)
                .and_then(|file| file.take(MAX_CSV_BYTES as u64 + 1).read_to_end(&mut bytes)))
            .map_err(|error| Failure::in_file(source, error))?;
            deviations_from_csv(&bytes)
                .map_err(|error| Failure::in_file(source, error.in_lang(lang)))
        }
    }
}

fn add_report(answer: &mut Answer, report: &Report, bankroll: Option<f64>) {
    let (lang, ev, error, bet) = (
        answer.lang,
        report.ev(),
        report.standard_error(),
        report.mean_bet(),
    );
    answer.paragraph([
        tr!(lang, "Mean bet: {bet:.3} units.", "平均下注：{bet:.3} 注。"),
        paint(
            BOLD,
            tr!(
                lang,
                "Gain in a round: {ev:+.5} units (standard error {error:.5}).",
                "每局收益：{ev:+.5} 注（标准误 {error:.5}）。"
            ),
        ),
    ]);
    answer.set("rounds", report.rounds());
    answer.set("ev", ev);
    answer.set("standard_error", error);
    answer.set("mean_bet", bet);

    let mut add = |key: &str, name: String, figure: Option<(f64, Option<f64>)>, decimals: usize| {
        if let Some((value, error)) = figure {
            answer
                .lines
                .push(name + &with_error(value, error, decimals));
        }
        answer.set(key, figure.map(|(value, _)| value));
        answer.set(&format!("{key}_error"), figure.and_then(|(_, error)| error));
    };
    let parts = |figure: Estimate| (figure.value(), figure.error());
    let deviation = (
        report.standard_deviation(),
        report.standard_deviation_error(),
    );
    add(
        "standard_deviation",
        tr!(lang, "Standard deviation of a round: ", "每局标准差："),
        Some(deviation),
        4,
    );
    add(
        "score",
        tr!(lang, "SCORE: ", "SCORE："),
        report.score().map(parts),
        2,
    );
    add(
        "n0",
        tr!(lang, "N0, in rounds: ", "N0（局）："),
        report.n0().map(parts),
        0,
    );
    if let Some(units) = bankroll {
        let name = tr!(
            lang,
            "Risk of ruin with {units} units: ",
            "本金 {units} 注的破产概率："
        );
        add(
            "risk_of_ruin",
            name,
            Some(parts(report.risk_of_ruin(units))),
            4,
        );
    }
}

fn add_counts(answer: &mut Answer, counts: &[AtCount]) {
    let row = |cells: [&str; 3]| {
        pad_left(cells[0], 5) + &pad_left(cells[1], 20) + &pad_left(cells[2], 20)
    };
    let percent = |figure: Estimate| {
        with_error(
            100.0 * figure.value(),
            figure.error().map(|error| 100.0 * error),
            3,
        )
    };
    let header = row(answer.lang.pick(
        ["Count", "Rounds, %", "Edge, %"],
        ["计数", "局数占比 %", "优势 %"],
    ));
    let shown = counts
        .iter()
        .filter(|at| at.frequency().value() >= RAREST_SHOWN);
    let lines = shown.map(|at| {
        row([
            &format!("{:+}", at.count()),
            &percent(at.frequency()),
            &percent(at.edge()),
        ])
    });
    answer.paragraph([paint(BOLD, header)].into_iter().chain(lines));
    let entry = |at: &AtCount| {
        json!({
            "true_count": at.count(),
            "rounds": at.rounds(),
            "frequency": at.frequency().value(),
            "frequency_error": at.frequency().error(),
            "edge": at.edge().value(),
            "edge_error": at.edge().error(),
        })
    };
    answer.set(
        "by_true_count",
        counts.iter().map(entry).collect::<Vec<_>>(),
    );
}

fn with_error(value: f64, error: Option<f64>, decimals: usize) -> String {
    let error = error.map_or("?".into(), |error| format!("{error:.decimals$}"));
    format!("{value:.decimals$} ± {error}")
}
