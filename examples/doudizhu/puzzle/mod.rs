//! An endgame puzzle (残局): open hands, of which the person plays the first against perfect defence.

mod turn;

use paizhuo_cards::{Lang, Localize, Seat};
use paizhuo_doudizhu::{Action, Game, Move, Notation, Position, Rules, Side};
use paizhuo_doudizhu_ai::solver::{Solver, Unknown};
use paizhuo_examples::style::{BAD, BOLD, DIM, GOOD, paint};
use paizhuo_examples::{Console, Failure, say, tr};

use crate::args::Args;
use crate::players::PERSON;
use crate::screen::Screen;
use turn::Choice;

const BUDGET: u64 = Solver::DEFAULT_BUDGET;

pub(crate) fn play(args: &Args, console: Console, hands: &str) -> Result<(), Failure> {
    let start = set_up(hands, args.rules.get(), console.lang())?;
    let person = (!args.common.auto()).then_some(PERSON);
    let screen = Screen::new(console, start.view(PERSON).seat_count(), person);
    let mut puzzle = Puzzle {
        screen,
        solver: Solver::new(),
    };
    let can_be_won = puzzle.welcome(&start)?;
    for tries in 1.. {
        let is_lost = puzzle.attempt(start.clone())? == Some(Side::Peasants);
        let may_retry = person.is_some() && args.common.rounds().is_none_or(|most| tries < most);
        let question = console.lang().pick("Try again?", "再试一次？");
        if !(is_lost && can_be_won && may_retry && console.confirm(question)) {
            break;
        }
    }
    Ok(())
}

/// Hands are divided by `/`, or else by white space.
fn set_up(hands: &str, rules: Rules, lang: Lang) -> Result<Game, Failure> {
    let hands: Vec<_> = match hands.contains(['/', '／']) {
        true => hands.split(['/', '／']).collect(),
        false => hands.split_whitespace().collect(),
    };
    let hands = (hands.into_iter()).map(|hand| Notation::Standard.read(hand, rules.table()));
    let hands = (hands.collect::<Result<Vec<_>, _>>()).map_err(|error| refusal(error, lang))?;
    Position::new(rules.plays(), &hands, PERSON).map_err(|error| refusal(error, lang))?;
    Game::from_hands(rules, PERSON, &hands).map_err(|error| refusal(error, lang))
}

fn refusal(error: impl Localize, lang: Lang) -> Failure {
    Failure::new(format_args!("--puzzle: {}", error.in_lang(lang)))
}

fn position(game: &Game) -> &Position {
    game.position().expect("a puzzle begins at the first lead")
}

struct Puzzle {
    screen: Screen,
    solver: Solver,
}

impl Puzzle {
    /// Sets the task, and tells whether it can be done.
    fn welcome(&mut self, start: &Game) -> Result<bool, Failure> {
        let (console, lang) = (self.screen.console, self.screen.lang());
        console.say(paint(BOLD, lang.pick("Dou Dizhu puzzle", "斗地主残局")));
        if console.is_terminal() {
            console.say(paint(DIM, lang.pick("Solving…", "正在求解……")));
        }
        let can_be_won = self.can_be_won(start)?;
        console.say(match can_be_won {
            true => lang.pick(
                "The first hand leads, and can win against any defence.",
                "第一手牌先出，无论对方如何应对都能获胜。",
            ),
            false => lang.pick(
                "The first hand leads, but can't win against perfect defence.",
                "第一手牌先出，但对方不失误就无法获胜。",
            ),
        });
        match self.screen.person {
            Some(_) => say!(
                console,
                "At any question, type help, hint, undo or quit.",
                "随时可以输入“帮助”“提示”“悔牌”或“退出”。"
            ),
            None => turn::show(self.screen, start),
        }
        Ok(can_be_won)
    }

    /// Plays to the end and gives the winner, unless the person leaves.
    fn attempt(&mut self, mut game: Game) -> Result<Option<Side>, Failure> {
        // The game as it stood at each of the person's moves.
        let mut earlier: Vec<Game> = Vec::new();
        while let Some(seat) = game.to_act().first() {
            if self.screen.person != Some(seat) {
                let best = self.solver.best_move(position(&game), BUDGET);
                let best = best.map_err(|unknown| self.too_hard(unknown))?;
                self.screen.console.pause();
                self.apply(&mut game, seat, best.unwrap_or(Move::Pass).into())?;
                continue;
            }
            let last_choice = (earlier.iter()).rposition(|game| position(game).moves().len() > 1);
            match turn::ask(self.screen, &game, &mut self.solver, last_choice.is_some()) {
                Some(Choice::Act(action)) => {
                    earlier.push(game.clone());
                    self.apply(&mut game, seat, action)?;
                }
                Some(Choice::Undo) => {
                    game = last_choice
                        .and_then(|place| earlier.drain(place..).next())
                        .unwrap_or(game)
                }
                None => return Ok(None),
            }
        }
        self.tell_end(&game, &earlier)?;
        Ok(position(&game).winner())
    }

    fn apply(&self, game: &mut Game, seat: Seat, action: Action) -> Result<(), Failure> {
        (game.apply(seat, action)).map_err(|error| refusal(error, self.screen.lang()))?;
        let view = game.view(seat);
        if let Some((seat, made)) = view.history().next_back() {
            self.screen.move_line(&view, seat, made);
        }
        Ok(())
    }

    fn tell_end(&mut self, game: &Game, earlier: &[Game]) -> Result<(), Failure> {
        let (console, lang) = (self.screen.console, self.screen.lang());
        console.blank();
        console.say(match (position(game).winner(), self.screen.person) {
            (Some(Side::Landlord), Some(_)) => {
                paint(GOOD.bold(), lang.pick("Solved!", "破解成功！"))
            }
            (Some(Side::Landlord), None) => {
                paint(BOLD, lang.pick("The first hand wins.", "先手获胜。"))
            }
            _ => paint(BAD.bold(), lang.pick("The defence wins.", "防守方获胜。")),
        });
        if position(game).winner() == Some(Side::Landlord) {
            return Ok(());
        }
        let view = game.view(PERSON);
        let own_moves = view.history().filter(|&(seat, _)| seat == PERSON);
        let mut slip = None;
        for (number, (before, (_, made))) in (1..).zip(earlier.iter().zip(own_moves)) {
            if self.can_be_won(before)? {
                slip = Some((number, made));
            }
        }
        if let Some((number, made)) = slip {
            let made = (made.play()).map_or_else(
                || tr!(lang, "a pass", "不出"),
                |play| play.cards().in_lang(lang).to_string(),
            );
            say!(
                console,
                "The win slipped away at your move {number}: {made}.",
                "胜机丢在你的第 {number} 手：{made}。"
            );
        }
        Ok(())
    }

    fn can_be_won(&mut self, game: &Game) -> Result<bool, Failure> {
        let winner = self.solver.winner(position(game), BUDGET);
        Ok(winner.map_err(|unknown| self.too_hard(unknown))? == Side::Landlord)
    }

    fn too_hard(&self, unknown: Unknown) -> Failure {
        let lang = self.screen.lang();
        Failure::new(tr!(
            lang,
            "--puzzle: {}; try smaller hands",
            "--puzzle: {}；请减少张数",
            unknown.in_lang(lang)
        ))
    }
}
