//! Looking back on a round: where the person's moves cost the most.

use paizhuo_doudizhu::{Game, Match, Move, Phase, View};
use paizhuo_doudizhu_ai::{Expert, Review};
use paizhuo_examples::{say, tr};

use crate::players::{PERSON, Players, percent};
use crate::screen::Screen;

const MOST_SHOWN: usize = 3;
/// A smaller cost may be the noise of sampling.
const LEAST_COST: f32 = 0.05;

/// Whether the match's last round has been played out.
pub(crate) fn is_due(series: &Match) -> bool {
    series
        .round()
        .and_then(Game::outcome)
        .is_some_and(|outcome| outcome.winner().is_some())
}

/// Reviews the person's seat in the match's last round.
pub(crate) fn show(screen: Screen, series: &Match) {
    let (console, lang) = (screen.console, screen.lang());
    console.heading(lang.pick("Review", "复盘"));
    if series.rules().wilds() {
        return say!(
            console,
            "Rounds with wild cards can't be reviewed.",
            "癞子局无法复盘。"
        );
    }
    let (expert, seed) = (Expert::new(), Players::seed(series));
    let mut slips: Vec<_> = ((1..).zip(turns(series).unwrap_or_default()))
        .filter_map(|(turn, (view, made))| {
            Some((turn, expert.review(&view, made, seed)?, view, made))
        })
        .filter(|(_, review, ..)| review.cost() >= LEAST_COST)
        .collect();
    slips.sort_by(|a, b| b.1.cost().total_cmp(&a.1.cost()));
    match slips.len() {
        0 => say!(
            console,
            "No move cost much of the chance to win.",
            "没有明显降低胜率的出牌。"
        ),
        _ => say!(
            console,
            "The costliest first, judged by what could be seen at the time:",
            "按当时可见的牌判断，损失最大的在前："
        ),
    }
    for (turn, review, view, made) in slips.into_iter().take(MOST_SHOWN) {
        console.blank();
        screen.line(
            &tr!(lang, "Turn {turn}", "第 {turn} 手"),
            &screen.ranks(view.hand(), None),
        );
        compare(screen, &view, made, review);
    }
    console.blank();
}

fn compare(screen: Screen, view: &View, made: Move, review: Review) {
    let lang = screen.lang();
    if let Some(trick) = view.trick() {
        screen.move_line(view, trick.seat, trick.play.into());
    }
    let judged = |made: Move, chance: f32| {
        let made = made
            .play()
            .map_or_else(|| tr!(lang, "pass", "不出"), |play| screen.play(play));
        tr!(
            lang,
            "{made}  ({} to win)",
            "{made}（胜率 {}）",
            percent(chance)
        )
    };
    screen.line(lang.pick("Played", "实际"), &judged(made, review.chance()));
    screen.line(
        lang.pick("Better", "更好"),
        &judged(review.best(), review.best_chance()),
    );
}

/// What the person saw before each of their moves in the last round, and the move.
fn turns(series: &Match) -> Option<Vec<(View, Move)>> {
    let record = series.record();
    let mut replay = record.replay().ok()?;
    let made: Vec<_> = series.round()?.view(PERSON).history().collect();
    let mut turns = Vec::new();
    while replay.step().ok()?.is_some() {
        let view = replay.state().round()?.view(PERSON);
        if replay.state().deals() == series.deals()
            && view.phase() == Phase::Playing
            && view.may_act()
        {
            let next = made.get(view.history().len());
            turns.extend(next.map(|&(_, made)| (view, made)));
        }
    }
    Some(turns)
}
