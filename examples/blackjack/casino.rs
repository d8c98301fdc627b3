//! Playing at the casino table.

use paizhuo_blackjack::casino::{
    Action, Advice, BasicBot, Bot, Game, Match, Moves, Phase, Record, Rules,
};
use paizhuo_cards::{Chips, Lang, Localize};
use paizhuo_examples::style::{HINT, paint};
use paizhuo_examples::{Console, Failure, Reply, SaveFile, is_word, load, tr};

use crate::Saved;
use crate::args::Args;
use crate::casino_screen::{Screen, YOU};
use crate::table::{letter, read_move};

const BOT_BET: Chips = Chips::new(10);

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let table = open(args)?;
    let record = table.record();
    let save = SaveFile::open::<Saved>(&args.common)?;
    let console = args.common.console();
    let mut screen = Screen::open(console, table.rules(), &record);
    if args.common.replay().is_none() {
        return play(args, table, save, screen);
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
    screen.close(&table);
    Ok(())
}

fn open(args: &Args) -> Result<Match, Failure> {
    let Some(path) = args.saved_match() else {
        let rules = args.casino_rules(Rules::default());
        return Match::new(rules, &args.chips(&[]), args.common.seed())
            .map_err(|error| args.failure(error));
    };
    let record: Record = load(path, args.common.lang())?;
    let table = Match::from_record(&record).map_err(|error| args.failure(error))?;
    args.common.check_seed(record.seed())?;
    let rules = *table.rules();
    args.check_saved(
        false,
        args.casino_rules(rules) == rules && args.chips(record.chips()) == record.chips(),
    )?;
    Ok(table)
}

fn play(
    args: &Args,
    mut table: Match,
    save: Option<SaveFile>,
    mut screen: Screen,
) -> Result<(), Failure> {
    let console = args.common.console();
    let bot = BasicBot::new(table.rules())
        .map_err(|error| args.failure(error))?
        .with_bet(BOT_BET);
    let by_the_chart = |game: &Game, seat| bot.act(&game.view(seat), args.common.seed());
    loop {
        save.iter()
            .try_for_each(|save| save.write(&table.record()))?;
        screen.update(&table);
        if let Some((game, seat)) = table
            .round()
            .and_then(|game| Some((game, game.to_act().first()?)))
        {
            let action = if args.common.auto() || seat != YOU {
                if game.view(seat).phase() == Phase::Playing {
                    console.pause();
                }
                by_the_chart(game, seat)
            } else {
                ask(console, game, by_the_chart(game, seat))
            };
            let Some(action) = action else { break };
            table
                .apply(seat, action)
                .map_err(|error| args.failure(error))?;
        } else if wants_round(args, &table) {
            table.start_round().map_err(|error| args.failure(error))?;
        } else {
            break;
        }
    }
    screen.close(&table);
    Ok(())
}

fn wants_round(args: &Args, table: &Match) -> bool {
    let can_bet = table.chips()[YOU.index()] >= table.rules().min_bet();
    can_bet
        && args
            .common
            .rounds()
            .is_none_or(|rounds| table.rounds_played() < rounds)
}

/// `basic` is what basic strategy would do, for when there is no exact hint.
fn ask(console: Console, game: &Game, basic: Option<Action>) -> Option<Action> {
    let lang = console.lang();
    console.ask(&question(game, lang), |reply| match reply {
        Reply::Help => Err(help(lang)),
        Reply::Hint => Err(paint(HINT, hint(game, basic, lang))),
        Reply::Text(text) => {
            let action = read_action(text).ok_or_else(|| console.not_understood(text))?;
            match game.clone().apply(YOU, action) {
                Ok(_) => Ok(action),
                Err(error) => Err(tr!(lang, "No: {}.", "不行：{}。", error.in_lang(lang))),
            }
        }
    })
}

fn question(game: &Game, lang: Lang) -> String {
    if let Some(bets) = game.view(YOU).bet_range() {
        return tr!(
            lang,
            "Your bet ({} to {})?",
            "下注多少（{} 到 {}）？",
            bets.start(),
            bets.end()
        );
    }
    let describe = |action: Action| {
        let key = action
            .as_move()
            .map_or(if action == Action::Insure { "y" } else { "n" }, letter);
        format!("{} ({key})", action.in_lang(lang))
    };
    let mut actions = game.legal_actions(YOU);
    // Hitting and insuring read best ahead of their opposites.
    actions.swap(0, 1);
    actions
        .into_iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(lang.pick(", ", "、"))
        + lang.pick("?", "？")
}

fn read_action(text: &str) -> Option<Action> {
    let amount = ["bet", "下注"]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text);
    if let Ok(amount) = amount.trim().parse() {
        Some(Action::Bet(Chips::saturating_from(amount)))
    } else if is_word(
        text,
        &["insure", "insurance", "i", "y", "yes", "保险", "是"],
    ) {
        Some(Action::Insure)
    } else if is_word(text, &["decline", "n", "no", "不用", "不", "否"]) {
        Some(Action::Decline)
    } else {
        read_move(text).map(Action::from)
    }
}

fn help(lang: Lang) -> String {
    tr!(
        lang,
        "Get closer to 21 than the dealer, without going over. Faces count 10, and an ace 1 or 11. To bet, type a whole number.\n  \
         hit        take a card\n  stand      take no more\n  double     double the bet for exactly one more card\n  \
         split      make two hands of a pair, each with the bet\n  surrender  give up half the bet\n  \
         insure     stake half the bet, at 2:1, on a dealer blackjack;\n             with a blackjack of your own, take 1:1 at once\n  \
         hint       the exact value of each choice\n  quit       leave",
        "点数比庄家更接近 21 且不超过就赢。J、Q、K 算 10 点，A 算 1 或 11 点。下注时输入整数。\n  \
         要牌  再拿一张\n  停牌  不再拿牌\n  加倍  注额加倍，只再拿一张\n  分牌  把对子分成两手，各下一份注\n  投降  放弃一半的注\n  \
         保险  用一半的注押庄家是黑杰克，一赔二；自己是黑杰克时立即按一赔一结算\n  提示  查看每种选择的精确期望\n  退出  离开"
    )
}

fn hint(game: &Game, basic: Option<Action>, lang: Lang) -> String {
    let view = game.view(YOU);
    match (view.advice(), basic) {
        (Ok(advice), _) => explain(&advice, lang),
        (Err(error), Some(action)) if view.phase() != Phase::Betting => {
            tr!(
                lang,
                "No exact hint: {}. Basic strategy: {}.",
                "没有精确提示：{}。基本策略：{}。",
                error.in_lang(lang),
                action.in_lang(lang)
            )
        }
        _ => tr!(
            lang,
            "Hints come once you have cards.",
            "发牌之后才有提示。"
        ),
    }
}

fn explain(advice: &Advice, lang: Lang) -> String {
    let moves = Moves::ALL
        .iter()
        .filter_map(|choice| Some((choice.into(), advice.values()?.of(choice)?)));
    let mut values: Vec<(Action, f64)> = moves
        .chain(advice.insurance().map(|gain| (Action::Insure, gain)))
        .collect();
    values.sort_by(|one, other| other.1.total_cmp(&one.1));
    let values: Vec<String> = values
        .iter()
        .map(|(action, value)| format!("{} {value:+.3}", action.in_lang(lang)))
        .collect();
    let best = tr!(
        lang,
        "Best: {}.",
        "建议：{}。",
        advice.action().in_lang(lang)
    );
    match values.join(lang.pick(", ", "，")) {
        values if values.is_empty() => best,
        values => tr!(
            lang,
            "{best} Mean gain for each chip bet: {values}.",
            "{best}每一注的期望：{values}。"
        ),
    }
}
