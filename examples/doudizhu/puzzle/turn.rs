//! The person's turn in a puzzle.

use paizhuo_doudizhu::{Action, Move, Play, Position};
use paizhuo_doudizhu_ai::solver::Unknown;
use paizhuo_examples::{is_word, say, tr};

use super::{BUDGET, Puzzle};
use crate::help;
use crate::prompt::{self, HAND, HISTORY, sentence};

const UNDO: &[&str] = &["undo", "悔牌", "撤销"];

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Make(Move),
    /// Go back to the last move at which the person had a choice.
    Undo,
}

impl Puzzle {
    /// What the person chooses, which is legal, or `None` if they leave.
    pub(super) fn ask(
        &self,
        position: &Position,
        line: &[(Position, Move)],
        can_undo: bool,
    ) -> Option<Choice> {
        let (screen, lang) = (self.screen, self.screen.lang());
        self.show(position);
        let question = prompt::play_question(
            position.trick().is_none(),
            position.moves() == [Move::Pass],
            lang,
        );
        let hints = || {
            self.hint(position)
                .map(|hint| vec![hint])
                .map_err(|error| sentence(error, lang))
        };
        prompt::ask(
            screen,
            &question,
            &help::for_puzzle(position.rules(), lang),
            hints,
            |text| {
                match text {
                    _ if is_word(text, UNDO) && can_undo => return Ok(Some(Choice::Undo)),
                    _ if is_word(text, UNDO) => say!(
                        screen.console,
                        "There is no move to take back.",
                        "没有可以悔的牌。"
                    ),
                    _ if is_word(text, HAND) => self.show(position),
                    _ if is_word(text, HISTORY) => {
                        screen.moves(
                            self.landlord(),
                            line.iter().map(|(before, made)| (before.turn(), *made)),
                        );
                    }
                    _ => return Ok(self.read(position, text)?.map(Choice::Make)),
                }
                Err(String::new())
            },
        )
    }

    /// The legal move that was typed, unless the person leaves when asked which it is.
    fn read(&self, position: &Position, text: &str) -> Result<Option<Move>, String> {
        let (screen, lang) = (self.screen, self.screen.lang());
        let action = self.dealt.view(position.turn()).read_action(text);
        let (cards, named) = match action.map_err(|error| prompt::not_read(error, lang))? {
            Action::PlayRanks(ranks, named) => (ranks, named),
            Action::PlayCards(cards, named) => (cards.hand(), named),
            _ => {
                let passed = { *position }.apply(Move::Pass);
                return passed
                    .map(|()| Some(Move::Pass))
                    .map_err(|error| sentence(error, lang));
            }
        };
        let usual = position
            .read(cards)
            .map_err(|error| sentence(error, lang))?;
        let is_legal = |&play: &Play| { *position }.apply(play.into()).is_ok();
        let readings: Vec<_> = position
            .rules()
            .classify(cards)
            .into_iter()
            .filter(is_legal)
            .collect();
        let play = match readings.iter().find(|play| Some(play.reading()) == named) {
            Some(&named) => Some(named),
            None if readings.len() > 1 && cards != position.hand(position.turn()) => {
                prompt::which(screen, &readings)?
            }
            None => Some(usual),
        };
        Ok(play.map(Move::Play))
    }

    /// Every hand, that of the seat to move last, and the play to beat.
    pub(super) fn show(&self, position: &Position) {
        let (screen, console) = (self.screen, self.screen.console);
        let seats = position.seats().cycle().skip(position.turn().index() + 1);
        console.blank();
        for seat in seats.take(position.hands().len()) {
            let (hand, title) = (position.hand(seat), screen.title(self.landlord(), seat));
            let count = screen.card_count(hand.len());
            say!(console, "{title}, {count}", "{title}：{count}");
            screen.with_ranks(self.dealt.view(seat).cards(), hand);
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

    fn hint(&self, position: &Position) -> Result<(Option<Choice>, String), Unknown> {
        let lang = self.screen.lang();
        let reason = match self.solver.borrow_mut().winner(position, BUDGET)? == self.side {
            true => tr!(lang, "that wins against any defence", "这样出必胜"),
            false => tr!(
                lang,
                "nothing wins from here, but that is the hardest to refute",
                "此时已无法取胜，这样出最难应对"
            ),
        };
        let best = self
            .solver
            .borrow_mut()
            .best_move(position, BUDGET)?
            .unwrap_or(Move::Pass);
        Ok((
            Some(Choice::Make(best)),
            prompt::advice(self.screen, &prompt::deed(self.screen, best), &reason),
        ))
    }
}
