//! Asking the player.

use std::io::{self, BufRead, IsTerminal, Read};

use paizhuo_cards::{GameRound, Localize, Seat};

use crate::style::{self, BOLD, NOTICE, paint};
use crate::text::{clean, half_width, truncate, width, wrap};
use crate::{Console, WIDTH, tr};

const MAX_LINE_BYTES: usize = 1024;

/// Room that a question leaves on its last line for the answer.
const ANSWER_COLUMNS: usize = 10;

/// The words by which a person has a bot play for them.
pub const HAND_OVER: &[&str] = &["auto", "托管", "託管"];
const QUIT: &[&str] = &["quit", "exit", "退出"];
const HELP: &[&str] = &["help", "?", "帮助"];
const HINT: &[&str] = &["hint", "提示"];
const YES: &[&str] = &["", "y", "yes", "是", "好", "要", "继续"];
const NO: &[&str] = &["n", "no", "否", "不", "不要"];

/// What the player answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    /// `help`, `?` or `帮助`.
    Help,
    /// `hint` or `提示`.
    Hint,
    /// Anything else: never empty, trimmed, without control characters or full-width letters and digits.
    Text(&'a str),
}

/// What a person does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<A> {
    /// Takes this action, which is legal.
    Act(A),
    /// Has a bot finish the round (托管).
    HandOver,
}

/// Whether the whole answer is one of these words, in either letter case.
pub fn is_word(answer: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(answer))
}

impl Console {
    /// Asks until `accept` takes an answer. `None` means `quit` or the end of input.
    ///
    /// The text of an `Err` (a reason, the help, a hint) is shown unless it is empty, and the question comes again, as
    /// it does after a bare Enter.
    pub fn ask<T>(
        &self,
        question: &str,
        mut accept: impl FnMut(Reply<'_>) -> Result<T, String>,
    ) -> Option<T> {
        loop {
            let line = self.read(question)?;
            let reply = match line.as_str() {
                "" => continue,
                word if is_word(word, HELP) => Reply::Help,
                word if is_word(word, HINT) => Reply::Hint,
                text => Reply::Text(text),
            };
            match accept(reply) {
                Ok(answer) => return Some(answer),
                Err(message) if message.is_empty() => {}
                Err(message) if matches!(reply, Reply::Text(_)) => self.say(paint(NOTICE, message)),
                Err(message) => self.say(message),
            }
        }
    }

    /// Asks a harmless question, to which a bare Enter says yes. `quit` and the end of input say no.
    pub fn confirm(&self, question: &str) -> bool {
        self.confirm_or(question, |_| false)
    }

    /// Like [`confirm`](Self::confirm), but asks again after an answer that `command` says it has dealt with.
    pub fn confirm_or(&self, question: &str, mut command: impl FnMut(&str) -> bool) -> bool {
        while let Some(answer) = self.read(&format!("{question} [Y/n]")) {
            if command(&answer) {
                continue;
            }
            if is_word(&answer, YES) || is_word(&answer, NO) {
                return is_word(&answer, YES);
            }
            self.say(paint(
                NOTICE,
                self.lang()
                    .pick("Answer y or n.", "请回答 y（是）或 n（否）。"),
            ));
        }
        false
    }

    /// Asks a seat for a legal action, which the game reads. `None` means that the person left.
    pub fn ask_action<R: GameRound>(
        &self,
        (round, seat): (&R, Seat),
        question: &str,
        help: impl Fn() -> String,
        hint: impl Fn() -> String,
    ) -> Option<Answer<R::Action>> {
        let lang = self.lang();
        let read = |text: &str| {
            let action = round.read_action(seat, text).map_err(|error| {
                let (text, reason) = (truncate(text, 20), error.in_lang(lang));
                tr!(
                    lang,
                    "\"{text}\" isn't an answer here: {reason}. Type help to see the choices.",
                    "无法理解“{text}”：{reason}。输入“帮助”查看用法。"
                )
            })?;
            let tried = round.clone().apply(seat, action);
            tried.map_err(|error| tr!(lang, "No: {}.", "不行：{}。", error.in_lang(lang)))?;
            Ok(Answer::Act(action))
        };
        self.ask(question, |reply| match reply {
            Reply::Help => Err(help()
                + lang.pick(
                    "\nCommands: hint, auto (a bot finishes the round), help, quit",
                    "\n命令：提示、托管（由电脑打完本局）、帮助、退出",
                )),
            Reply::Hint => Err(paint(style::HINT, hint())),
            Reply::Text(text) if is_word(text, HAND_OVER) => Ok(Answer::HandOver),
            Reply::Text(text) => read(text),
        })
    }

    /// Asks once for a line, which may be empty. `None` means `quit` or the end of input.
    pub fn read(&self, question: &str) -> Option<String> {
        loop {
            let question = wrap(&paint(BOLD, question), WIDTH - ANSWER_COLUMNS).join("\n");
            self.print(&format!("{question} "));
            let line = read_answer(&mut io::stdin().lock());
            // A terminal echoes what is typed. Anywhere else the transcript needs it added.
            let echoed = io::stdin().is_terminal() && self.is_terminal();
            match &line {
                Line::Text(text) if !echoed => self.show([truncate(text, room_after(&question))]),
                Line::End => self.blank(),
                _ if !echoed => self.blank(),
                _ => {}
            }
            let complaint = match line {
                Line::Text(text) => return (!is_word(&text, QUIT)).then_some(text),
                Line::End => return None,
                Line::TooLong => self.lang().pick("That line is too long.", "这一行太长了。"),
                Line::NotUtf8 => self
                    .lang()
                    .pick("That line is not UTF-8 text.", "这一行不是 UTF-8 文字。"),
            };
            self.say(paint(NOTICE, complaint));
        }
    }
}

fn read_answer(input: &mut impl BufRead) -> Line {
    match read_line(input, MAX_LINE_BYTES) {
        Line::Text(text) => Line::Text(half_width(&clean(&text)).trim().to_owned()),
        other => other,
    }
}

fn room_after(question: &str) -> usize {
    (WIDTH - 1).saturating_sub(question.lines().last().map_or(0, width))
}

/// What [`read_line`] got.
#[derive(Debug, PartialEq)]
pub enum Line {
    /// A line, with its line break if it had one.
    Text(String),
    /// A line over the limit, of which nothing is kept.
    TooLong,
    /// A line that isn't text.
    NotUtf8,
    /// The end of input.
    End,
}

/// Reads a line of at most `max_bytes`. A bad one costs only itself.
pub fn read_line(input: &mut impl BufRead, max_bytes: usize) -> Line {
    let mut bytes = Vec::new();
    // Input that can't be read, as from a terminal that has hung up, has ended.
    let Ok(1..) = input
        .by_ref()
        .take(max_bytes as u64 + 1)
        .read_until(b'\n', &mut bytes)
    else {
        return Line::End;
    };
    if bytes.len() > max_bytes && !bytes.ends_with(b"\n") {
        return input.skip_until(b'\n').map_or(Line::End, |_| Line::TooLong);
    }
    String::from_utf8(bytes).map_or(Line::NotUtf8, Line::Text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bad_line_costs_only_itself() {
        let bytes = [
            b"\xff\xfe\n",
            &[b'3'; 5000][..],
            "\n\u{feff} ｈｉｔ\t２\x07\r\nlast".as_bytes(),
        ]
        .concat();
        let mut input = &bytes[..];
        let lines = [(); 5].map(|()| read_answer(&mut input));
        let text = |text: &str| Line::Text(text.to_owned());
        assert_eq!(
            lines,
            [
                Line::NotUtf8,
                Line::TooLong,
                text("hit 2"),
                text("last"),
                Line::End
            ]
        );
    }

    #[test]
    fn commands_are_whole_words() {
        assert!(is_word("QUIT", QUIT));
        assert!(!is_word("q", QUIT));
    }
}
