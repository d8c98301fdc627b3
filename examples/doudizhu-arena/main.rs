//! Plays two Dou Dizhu bots against each other on duplicate deals, and reports the first one's results.

mod args;
mod contest;
mod tally;

use std::process::ExitCode;

use paizhuo_examples::{Failure, finish, parse_args, print_line, progress_bar, tr};
use serde_json::json;

use args::Args;
use contest::Contest;
use tally::{Estimate, Tally};

fn main() -> ExitCode {
    finish(run(&parse_args()))
}

fn run(args: &Args) -> Result<(), Failure> {
    let contest = Contest::new(args.rules()?, args.bots, args.first_bot()?, args.seed);
    let progress = progress_bar(args.deals);
    let tally = contest.run(args.deals, args.threads(), || progress.inc(1))?;
    drop(progress);
    print_line(if args.json {
        as_json(args, &tally)
    } else {
        as_text(args, &tally)
    });
    Ok(())
}

fn as_json(args: &Args, tally: &Tally) -> String {
    let (wins, points) = (tally.win_rate(), tally.points());
    json!({
        "bots": args.bots.map(|bot| bot.name()),
        "rules": args.rules.name(),
        "seed": args.seed.to_string(),
        "deals": args.deals,
        "games": tally.games(),
        "all_passed": tally.all_passed(),
        "win_rate": wins.mean,
        "margin": wins.margin,
        "points": points.mean,
        "points_margin": points.margin,
        "landlord_win_rate": tally.win_rate_as_landlord(),
        "peasant_win_rate": tally.win_rate_as_peasant(),
    })
    .to_string()
}

fn as_text(args: &Args, tally: &Tally) -> String {
    let lang = args.lang.get();
    let ([first, second], rules, deals, seed) = (args.bots, args.rules, args.deals, args.seed);
    let (games, all_passed) = (tally.games(), tally.all_passed());
    let number = |value: Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.3}"));
    let estimate = |it: Estimate| format!("{} ±{}", number(it.mean), number(it.margin));
    let (wins, points) = (estimate(tally.win_rate()), estimate(tally.points()));
    let landlord = number(tally.win_rate_as_landlord());
    let peasant = number(tally.win_rate_as_peasant());
    let mut lines = vec![
        tr!(
            lang,
            "{first} against {second} ({rules})",
            "{first} 对 {second}（{rules}）"
        ),
        tr!(
            lang,
            "Games     {games}, from {deals} deals",
            "局数  {games}（{deals} 副牌）"
        ),
        tr!(
            lang,
            "Win rate  {wins} ({landlord} as landlord, {peasant} as peasant)",
            "胜率  {wins}（地主 {landlord}，农民 {peasant}）"
        ),
        tr!(lang, "Points    {points} a game", "得分  每局 {points}"),
        tr!(lang, "Seed      {seed}", "种子  {seed}"),
    ];
    if all_passed > 0 {
        lines.insert(2, tr!(lang, "No bid    {all_passed}", "流局  {all_passed}"));
    }
    lines.join("\n")
}
