//! Playing the duel.

use paizhuo_blackjack::casino::Move;
use paizhuo_blackjack::duel::{Action, Bot, ExactBot, Match, PLAYER, Record, Rules, View};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{HINT, paint};
use paizhuo_examples::{Console, Failure, Reply, SaveFile, load, tr};

use crate::Saved;
use crate::args::Args;
use crate::duel_screen::Screen;
use crate::table::read_move;

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let duel = open(args)?;
    let record = duel.record();
    let save = SaveFile::open::<Saved>(&args.common)?;
    let console = args.common.console();
    let mut screen = Screen::open(console, duel.rules(), record.seed());
    if args.common.replay().is_none() {
        return play(args, duel, save, screen);
    }
    let mut replay = record.replay().map_err(|error| args.failure(error))?;
    while replay
        .step()
        .map_err(|error| args.failure(error))?
        .is_some()
    {
        screen.update(replay.state());
        console.pause();
    }
    screen.close(&duel);
    Ok(())
}

fn open(args: &Args) -> Result<Match, Failure> {
    let Some(path) = args.saved_match() else {
        return Match::new(args.duel_rules(Rules::default()), args.common.seed())
            .map_err(|error| args.failure(error));
    };
    let record: Record = load(path, args.common.lang())?;
    let duel = Match::from_record(&record).map_err(|error| args.failure(error))?;
    record
        .seed()
        .map_or(Ok(()), |seed| args.common.check_seed(seed))?;
    args.check_saved(true, args.duel_rules(*duel.rules()) == *duel.rules())?;
    Ok(duel)
}

fn play(
    args: &Args,
    mut duel: Match,
    save: Option<SaveFile>,
    mut screen: Screen,
) -> Result<(), Failure> {
    let console = args.common.console();
    let mut has_played = false;
    loop {
        save.iter()
            .try_for_each(|save| save.write(&duel.record()))?;
        screen.update(&duel);
        let turn = duel
            .round()
            .and_then(|game| game.to_act().first().map(|seat| (seat, game.view(seat))));
        if let Some((seat, view)) = turn {
            let action = if args.common.auto() || seat != PLAYER {
                console.pause();
                ExactBot.act(&view, args.common.seed())
            } else {
                ask(console, &view)
            };
            let Some(action) = action else { break };
            duel.apply(seat, action)
                .map_err(|error| args.failure(error))?;
        } else if !duel.is_over() && wants_round(args, &duel, has_played) {
            duel.start_round().map_err(|error| args.failure(error))?;
        } else {
            break;
        }
        has_played = true;
    }
    screen.close(&duel);
    Ok(())
}

fn wants_round(args: &Args, duel: &Match, has_played: bool) -> bool {
    let lang = args.common.lang();
    match args.common.rounds() {
        Some(rounds) => duel.rounds_played() < rounds,
        None => {
            !has_played || Console::new(lang).confirm(lang.pick("Another round?", "再来一局？"))
        }
    }
}

fn ask(console: Console, view: &View) -> Option<Action> {
    let lang = console.lang();
    console.ask(
        lang.pick("hit (h) or stand (s)?", "要牌 (h) 还是停牌 (s)？"),
        |reply| match reply {
            Reply::Help => Err(help(lang)),
            Reply::Hint => Err(paint(HINT, hint(view, lang))),
            Reply::Text(text) => match read_move(text) {
                Some(Move::Hit) => Ok(Action::Hit),
                Some(Move::Stand) => Ok(Action::Stand),
                Some(_) => Err(tr!(
                    lang,
                    "The duel has only hit and stand.",
                    "对决中只能要牌或停牌。"
                )),
                None => Err(console.not_understood(text)),
            },
        },
    )
}

fn help(lang: Lang) -> String {
    tr!(
        lang,
        "Get closer to 21 than the dealer, without going over. Faces count 10, and an ace 1 or 11.\n  \
         hit    take a card\n  stand  take no more\n  hint   the exact odds\n  quit   leave",
        "点数比庄家更接近 21 且不超过就赢。J、Q、K 算 10 点，A 算 1 或 11 点。\n  \
         要牌  再拿一张\n  停牌  不再拿牌\n  提示  查看精确的胜算\n  退出  离开"
    )
}

fn hint(view: &View, lang: Lang) -> String {
    match view.advice() {
        Ok(advice) => tr!(
            lang,
            "Best: {}. On average, hitting is worth {:+.3} points and standing {:+.3}. The chance that the next card busts you is {:.0}%.",
            "建议{}。平均而言，要牌得 {:+.3} 分，停牌得 {:+.3} 分。下一张爆牌的概率是 {:.0}%。",
            advice.action().in_lang(lang),
            advice.hit(),
            advice.stand(),
            100.0 * advice.bust_chance()
        ),
        Err(error) => tr!(lang, "No hint: {}.", "无法提示：{}。", error.in_lang(lang)),
    }
}
