//! The person's turn in a puzzle.

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Action, Game, Side};
use paizhuo_doudizhu_ai::solver::{Solver, Unknown};
use paizhuo_examples::{Reply, is_word, say, tr};

use super::{BUDGET, position};
use crate::players::PERSON;
use crate::prompt::{self, HAND, HISTORY, TAKE_HINT};
use crate::screen::Screen;

const UNDO: &[&str] = &["undo", "悔牌", "撤销"];

pub(super) enum Choice {
    Act(Action),
    /// Go back to the last move at which the person had a choice.
    Undo,
}

/// What the person chooses, which is legal, or `None` if they leave.
pub(super) fn ask(
    screen: Screen,
    game: &Game,
    solver: &mut Solver,
    can_undo: bool,
) -> Option<Choice> {
    let (view, lang) = (game.view(PERSON), screen.lang());
    show(screen, game);
    let mut hinted = None;
    loop {
        let (choice, typed) = screen
            .console
            .ask(&prompt::question(&view, lang), |reply| {
                match reply {
                    Reply::Help => return Err(help(game, lang)),
                    Reply::Hint => {
                        let hint = hint(game, solver, lang);
                        let (action, reason) =
                            hint.map_err(|error| error.in_lang(lang).to_string())?;
                        hinted = Some(action);
                        return Err(prompt::advice(screen, &view, action, &reason));
                    }
                    Reply::Text(text) if is_word(text, TAKE_HINT) => {
                        let no_hint = || tr!(lang, "Ask for a hint first.", "请先输入“提示”。");
                        return Ok((Choice::Act(hinted.ok_or_else(no_hint)?), None));
                    }
                    Reply::Text(text) if is_word(text, UNDO) => {
                        let no_move =
                            || tr!(lang, "There is no move to take back.", "没有可以悔的牌。");
                        return can_undo.then_some((Choice::Undo, None)).ok_or_else(no_move);
                    }
                    Reply::Text(text) if is_word(text, HAND) => show(screen, game),
                    Reply::Text(text) if is_word(text, HISTORY) => screen.history(&view),
                    Reply::Text(text) => {
                        let (action, typed) = prompt::read(game, &view, PERSON, text, lang)?;
                        return Ok((Choice::Act(action), typed));
                    }
                }
                Err(String::new())
            })?;
        let Choice::Act(action) = choice else {
            return Some(choice);
        };
        if let Some(action) = prompt::with_reading(screen, &view, action, typed)? {
            return Some(Choice::Act(action));
        }
    }
}

/// Every hand, the person's last, and the play to beat.
pub(super) fn show(screen: Screen, game: &Game) {
    let (console, position) = (screen.console, position(game));
    console.blank();
    for seat in position.seats().skip(1).chain([PERSON]) {
        let cards = game.view(seat).cards();
        let (name, count) = (screen.name(seat), screen.card_count(cards.len()));
        say!(console, "{name}, {count}", "{name}（{count}）");
        screen.pictures(cards, None);
    }
    if let Some(trick) = position.trick() {
        let (name, play) = (screen.name(trick.seat), screen.play(trick.play));
        say!(
            console,
            "To beat, from {name}: {play}",
            "要压{name}的 {play}"
        );
    }
}

fn hint(game: &Game, solver: &mut Solver, lang: Lang) -> Result<(Action, String), Unknown> {
    let reason = match solver.winner(position(game), BUDGET)? {
        Side::Landlord => lang.pick("that wins against any defence", "这样出必胜"),
        Side::Peasants => lang.pick(
            "nothing wins from here, but that is the hardest to refute",
            "此时已无法取胜，这样出最难应对",
        ),
    };
    let best = solver.best_move(position(game), BUDGET)?;
    Ok((best.map_or(Action::Pass, Action::from), reason.to_owned()))
}

fn help(game: &Game, lang: Lang) -> String {
    let kinds = prompt::kinds(&game.view(PERSON), lang);
    tr!(
        lang,
        "Empty your hand before anyone else does. The others see every card, play together, and make no mistakes.\n\
         Type cards in any order: 33, 10 J Q K A, 777 4. B and R are the jokers.\n{kinds}\n\
         Commands: hint, ok (take the hint), undo, hand, history, help, quit",
        "抢先出完手牌即获胜。对方看得见所有的牌，互相配合，而且不会失误。\n\
         输入点数即可，顺序不限：33、10 J Q K A、777 4、王炸。B 是小王，R 是大王。\n{kinds}\n\
         命令：提示、ok（照提示做）、悔牌、手牌、历史、帮助、退出"
    )
}
