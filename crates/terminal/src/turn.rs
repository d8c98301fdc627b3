//! Talking with a person: on their turn, and between rounds.

use paizhuo_cards::words::{Advice, Choice, Tone};
use paizhuo_cards::{Card, GameRound, GameView, Lang, Seat, Viewer, read_typed, tr};
use paizhuo_table::{Hosted, Roster, Slip};

use crate::picture::{inline_cards, inline_ranks};
use crate::scene::{face_up, labelled};
use crate::session::Session;
use crate::style::{BOLD, DIM, paint};
use crate::text::{as_sentence, sentence};
use crate::{Command, Console, is_word};

const MOST_SLIPS: usize = 3;

/// What a person does with a turn.
pub(crate) enum Answer<A> {
    Act(A),
    /// A bot finishes the round (托管).
    HandOver,
}

impl<M: Hosted> Session<M> {
    /// `None` means that the person left.
    pub(crate) fn take_turn(
        &mut self,
        table: &M,
        round: &M::Round,
        seat: Seat,
    ) -> Option<Answer<M::Action>> {
        let (console, lang, view) = (self.console, self.console.lang(), round.view(seat));
        let typed_ahead = self.next_bet.take().filter(|_| view.bet_range().is_some());
        if view.bet_range().is_some() {
            self.last_betting = Some(view.clone());
        }
        if let (true, &[only]) = (self.settings.passes, &view.legal_actions()[..])
            && M::choice(&view, only, lang).declines
        {
            console.pause();
            return Some(Answer::Act(only));
        }
        let is_private = self.people().len() > 1
            && console.is_terminal()
            && view.hands() != round.hands(Viewer::Spectator);
        if is_private {
            let name = self.voice().subject(seat);
            console.read(&tr!(
                lang,
                "{name}, press Enter when the others look away.",
                "{name}，请其他人回避，然后按回车。"
            ))?;
        }
        let answer = self.ask(table, round, &view, typed_ahead);
        if is_private {
            console.clear();
            console.say(self.lines(table, 0).join("\n"));
        }
        answer
    }

    fn ask(
        &self,
        table: &M,
        round: &M::Round,
        view: &M::View,
        mut typed: Option<String>,
    ) -> Option<Answer<M::Action>> {
        let (console, lang, seat) = (self.console, self.console.lang(), view.viewer().seat()?);
        let question = || {
            console.say(paint(
                BOLD,
                M::prompt(view, self.voice()).unwrap_or_default(),
            ))
        };
        if typed.is_none() {
            self.draw(view);
            question();
        }
        let choices = M::scene(view, self.voice()).choices;
        let (keys, mut hints, mut hinted) = (
            keys::<M>(view, &choices, lang),
            Vec::new().into_iter(),
            None,
        );
        loop {
            let text = typed.take().or_else(|| console.read(&keys))?;
            // Until there is a hint to take, ok may be a yes to the game's own question.
            let agrees = hinted.is_none() && view.read_action(&text).is_ok();
            match Command::read(&text).filter(|&it| it != Command::Ok || !agrees) {
                _ if text.is_empty() => {}
                Some(Command::Hint) => {
                    if hints.len() == 0 {
                        hints = self.hints(table, view, seat).into_iter();
                    }
                    hinted = hints.next().map(|Advice { action, reason, .. }| {
                        console.advise(&described(&M::choice(view, action, lang), lang), &reason);
                        action
                    });
                }
                Some(Command::Ok) => match hinted {
                    Some(action) => return Some(Answer::Act(action)),
                    None => console.refuse(lang.pick("Ask for a hint first.", "请先输入“提示”。")),
                },
                Some(Command::Auto) => {
                    console.say(paint(
                        DIM,
                        lang.pick(
                            "A bot finishes this round for you.",
                            "本局已托管，由电脑替你打完。",
                        ),
                    ));
                    return Some(Answer::HandOver);
                }
                Some(command) => {
                    self.inform(command, table, view);
                    if matches!(command, Command::Help | Command::Hand) {
                        question();
                    }
                }
                None => match read::<M>(round, view, seat, &choices, &text, lang).as_deref() {
                    Ok(&[(action, _)]) => return Some(Answer::Act(action)),
                    Ok(readings) => match console.which(readings)? {
                        Some(action) => return Some(Answer::Act(action)),
                        None => question(),
                    },
                    Err(why) => console.refuse(why),
                },
            }
        }
    }

    /// The game's hints, or else what its bot would do. The chance of winning goes with the best.
    fn hints(&self, table: &M, view: &M::View, seat: Seat) -> Vec<Advice<M::Action>> {
        let lang = self.console.lang();
        let mut hints = M::hints(view, &Roster::of(table), lang, &self.shelf).unwrap_or_default();
        if hints.is_empty()
            && let Some(action) = self.decide(table, view, seat)
        {
            hints = M::hints_from(view, action, lang);
        }
        for hint in &mut hints {
            hint.reason = as_sentence(std::mem::take(&mut hint.reason), lang);
        }
        if let Some((best, chance)) = hints.first_mut().zip(M::win_chance(view, &self.shelf)) {
            let percent = 100.0 * chance;
            best.reason += &match M::scene(view, self.voice())
                .places
                .iter()
                .any(|it| it.crown)
            {
                true => tr!(
                    lang,
                    " Your chance to win: {percent:.0}%.",
                    "胜率 {percent:.0}%。"
                ),
                false => tr!(
                    lang,
                    " Your chance to win alone against the rest: {percent:.0}%.",
                    "一人对抗其余各家的胜率 {percent:.0}%。"
                ),
            };
        }
        hints
    }

    /// Answers a command that changes nothing.
    fn inform(&self, command: Command, table: &M, view: &M::View) {
        let (console, lang, scene) = (
            self.console,
            self.console.lang(),
            M::scene(view, self.voice()),
        );
        match command {
            Command::Hand => self.draw(view),
            Command::Counter if scene.counter.is_empty() => {
                console.refuse(lang.pick("There are no cards to count now.", "现在没有牌可记。"))
            }
            Command::Counter => console.draw_counter(&scene),
            Command::History => console.say(self.lines(table, 0).join("\n")),
            Command::Score => console.say(M::standings(table, self.voice()).join("\n")),
            Command::Review if table.round_in_progress().is_none() => self.review(table),
            Command::Review => console.refuse(lang.pick(
                "A review comes when the round is over.",
                "本局结束后才能复盘。",
            )),
            _ => {
                console.explain::<M>(table.rules());
                console.say(paint(BOLD, lang.pick("Commands", "命令")));
                console.say(lang.pick(
                    "  hint     advice; again for the next best    ok       take the hint\n  \
                       auto     a bot finishes the round           hand     the table again\n  \
                       counter  the cards that you haven't seen    history  this round so far\n  \
                       review   after a round, what cost most      score    the standings\n  \
                       quit     leave the table\n",
                    "  提示    给出建议，再输入换下一个    好    照提示做\n  \
                       托管    由电脑打完本局              手牌  再看一次牌桌\n  \
                       记牌器  还没见到的牌                历史  本局的经过\n  \
                       复盘    一局之后看哪里损失最大      比分  目前的排名\n  \
                       退出    离开牌桌\n",
                ));
            }
        }
    }

    /// Asks after a round. Someone who plays alone for bets may answer with the next one.
    pub(crate) fn wants_another(&mut self, table: &M) -> bool {
        let (console, lang, mut bet) = (self.console, self.console.lang(), None);
        let betting = self
            .last_betting
            .as_ref()
            .filter(|_| self.people().len() == 1);
        let question = match betting {
            Some(_) => lang.pick(
                "Another round (or type your bet, or review)?",
                "再来一局（或直接下注，或“复盘”）？",
            ),
            None => lang.pick(
                "Another round (or review this one)?",
                "再来一局（或输入“复盘”）？",
            ),
        };
        let wants = console.confirm_or(question, |text| {
            if let Some((command, round)) = Command::read(text).zip(table.round())
                && !matches!(command, Command::Hint | Command::Auto)
            {
                self.inform(command, table, &round.view(self.viewer()));
            } else if betting.is_some_and(|view| view.read_action(text).is_ok()) {
                bet = Some(text.to_owned());
            } else {
                return Err(lang.pick("Answer y or n.", "请回答 y（是）或 n（否）。"));
            }
            Ok(bet.is_some())
        });
        self.next_bet = bet;
        wants
    }

    /// Reviews each person's seat in the round that has ended.
    pub(crate) fn review(&self, table: &M) {
        let (console, lang) = (self.console, self.console.lang());
        for seat in self
            .owners
            .iter()
            .chain(self.owners.is_empty().then_some(Seat::new(0)))
        {
            console.heading(labelled(
                lang.pick("Review", "复盘"),
                &self.voice().subject(seat),
                lang,
            ));
            match table.review(seat, lang, &self.shelf, &|| true) {
                Ok(review) => {
                    console.say(review.summary);
                    (review.slips.iter().take(MOST_SLIPS))
                        .for_each(|slip| self.show_slip(slip, seat));
                }
                Err(why) => console.say(sentence(why, lang)),
            }
            console.blank();
        }
    }

    fn show_slip(&self, slip: &Slip<M>, seat: Seat) {
        let (lang, scene) = (self.console.lang(), M::scene(&slip.view, self.voice()));
        let written = |cards: &[Card]| match scene.hand.is_empty() {
            true => inline_cards(&face_up(cards), &[], lang),
            false => inline_ranks(cards, lang),
        };
        let own = slip.view.hands().get(seat.index()).map(|it| written(it));
        let piles = scene.places.iter().flat_map(|place| &place.piles);
        let mut faced = piles.filter(|it| matches!(it.tone, Some(Tone::Standing | Tone::Loud)));
        let faced = faced
            .next()
            .or(scene.centre.as_ref().filter(|_| scene.hand.is_empty()));
        let turn = paint(BOLD, tr!(lang, "Turn {}", "第 {} 手", slip.turn));
        self.console.say(format!(
            "\n{}",
            labelled(&turn, &own.unwrap_or_default(), lang)
        ));
        if let Some(pile) = faced {
            self.console.say(labelled(
                lang.pick("  Against", "  面对"),
                &written(&Vec::from_iter(pile.cards.iter().flatten().copied())),
                lang,
            ));
        }
        self.console.say(format!("  {}", slip.text));
    }
}

impl Console {
    /// Prints the rules of a table.
    pub fn explain<M: Hosted>(&self, rules: &M::Rules) {
        for topic in M::help(rules, self.lang).topics {
            self.say(paint(BOLD, topic.title));
            for paragraph in topic.paragraphs {
                let cards = inline_cards(&face_up(&paragraph.cards), &[], self.lang);
                self.say(tr!(self.lang, "  {} {cards}", "  {}{cards}", paragraph.text).trim_end());
            }
        }
    }
}

/// The legal action that some text names; or one for each reading, if it gives only cards and they have several.
fn read<M: Hosted>(
    round: &M::Round,
    view: &M::View,
    seat: Seat,
    choices: &[Choice<M::Action>],
    text: &str,
    lang: Lang,
) -> Result<Vec<(M::Action, String)>, String> {
    let labelled = choices
        .iter()
        .find(|it| it.cards.is_empty() && is_word(text, &[&it.label]));
    let action = (view
        .read_action(text)
        .or_else(|error| labelled.map(|it| it.action).ok_or(error)))
    .map_err(|error| {
        sentence(error, lang)
            + lang.pick(
                " Type help to see what you can say.",
                "输入“帮助”查看用法。",
            )
    })?;
    let check = |action| {
        round
            .clone()
            .apply(seat, action)
            .map_err(|error| sentence(error, lang))
    };
    check(action)?;
    let (cards, typed) = (
        M::choice(view, action, lang).cards,
        read_typed(text).unwrap_or_default(),
    );
    let is_bare = typed.len() == cards.len()
        && cards
            .iter()
            .all(|&card| typed.iter().any(|it| it.matches(card)));
    // The last cards end the round however they are read.
    let may_ask = is_bare
        && view
            .hands()
            .get(seat.index())
            .is_some_and(|hand| (1..hand.len()).contains(&cards.len()));
    let mut readings = if may_ask {
        M::picked(view, &cards)
    } else {
        Vec::new()
    };
    readings.retain(|&reading| check(reading).is_ok());
    if readings.len() < 2 {
        readings = vec![action];
    }
    let with_words = |action| (action, described(&M::choice(view, action, lang), lang));
    Ok(readings.into_iter().map(with_words).collect())
}

fn described<A>(choice: &Choice<A>, lang: Lang) -> String {
    match (inline_ranks(&choice.cards, lang), &choice.label) {
        (cards, label) if cards.is_empty() => label.clone(),
        (cards, label) => tr!(lang, "{cards}, {label}", "{cards}，{label}"),
    }
}

/// What stands before an answer: the choices that one letter takes, as in `hit (h), stand (s) >`.
fn keys<M: Hosted>(view: &M::View, choices: &[Choice<M::Action>], lang: Lang) -> String {
    let keyed = choices
        .iter()
        .filter(|it| it.cards.is_empty() && !it.label.contains(char::is_numeric))
        .filter_map(|choice| {
            let takes = |key: &char| {
                view.read_action(&key.to_string())
                    .is_ok_and(|it| it == choice.action)
            };
            let initial = M::choice(view, choice.action, Lang::English)
                .label
                .chars()
                .next();
            let key = initial
                .filter(char::is_ascii_lowercase)
                .into_iter()
                .chain(('a'..='z').rev())
                .find(takes)?;
            Some(format!("{} ({key})", choice.label))
        });
    format!("{} >", Vec::from_iter(keyed).join(lang.pick(", ", "、")))
        .trim_start()
        .to_owned()
}
