//! Playing a match, round after round.

use paizhuo_cards::{Localize, Seat};
use paizhuo_doudizhu::{Game, Match, Outcome};
use paizhuo_doudizhu_ai::Bot;
use paizhuo_examples::{Failure, SaveFile, is_word};

use crate::narrator::Narrator;
use crate::players::Players;
use crate::screen::Screen;
use crate::{prompt, review};

const REVIEW: &[&str] = &["review", "复盘"];

pub(crate) struct Sitting {
    series: Match,
    screen: Screen,
    narrator: Narrator,
    bot: Box<dyn Bot + Send + Sync>,
    file: Option<SaveFile>,
}

impl Sitting {
    pub(crate) fn new(
        mut series: Match,
        screen: Screen,
        players: Players,
        file: Option<SaveFile>,
    ) -> Self {
        players.save_in(&mut series);
        Self {
            series,
            screen,
            narrator: Narrator::new(screen),
            bot: players.bot(),
            file,
        }
    }

    /// Plays until the match has had that many rounds, or the person leaves.
    pub(crate) fn play(mut self, rounds: Option<usize>, reviews: bool) -> Result<(), Failure> {
        self.save()?;
        let mut stays = self.finish_round(reviews)?;
        while stays
            && !self.series.is_over()
            && rounds.is_none_or(|most| self.series.rounds_played() < most)
        {
            let started = self.series.start_round().map(drop);
            started.map_err(|error| self.failure(error))?;
            self.save()?;
            stays = self.finish_round(reviews)? && (rounds.is_some() || self.wants_another());
        }
        self.screen.final_score(&self.series);
        Ok(())
    }

    /// Plays what is left of the round, and tells whether the person stayed to its end.
    fn finish_round(&mut self, reviews: bool) -> Result<bool, Failure> {
        while let Some(seat) = self.series.to_act().first() {
            self.narrator.catch_up(&self.series);
            if !self.take_turn(seat)? {
                return Ok(false);
            }
            self.save()?;
            self.narrator.catch_up(&self.series);
            if reviews && review::is_due(&self.series) {
                review::show(self.screen, &self.series);
            }
        }
        Ok(true)
    }

    fn take_turn(&mut self, seat: Seat) -> Result<bool, Failure> {
        let action = match self.series.round() {
            Some(game) if self.screen.person == Some(seat) => {
                prompt::ask(self.screen, game, seat, self.series.scores())
            }
            Some(game) => {
                let action = self.bot.act(&game.view(seat), Players::seed(&self.series));
                self.screen.console.pause();
                action
            }
            None => None,
        };
        let applied = action
            .map(|action| self.series.apply(seat, action))
            .transpose();
        Ok(applied.map_err(|error| self.failure(error))?.is_some())
    }

    fn wants_another(&self) -> bool {
        let console = self.screen.console;
        let question = console.lang().pick(
            "Another round (or review this one)?",
            "再来一局（或输入“复盘”）？",
        );
        self.series.round().and_then(Game::outcome) == Some(Outcome::AllPassed)
            || console.confirm_or(question, |answer| {
                is_word(answer, REVIEW)
                    .then(|| review::show(self.screen, &self.series))
                    .is_some()
            })
    }

    fn save(&self) -> Result<(), Failure> {
        (self.file.as_ref()).map_or(Ok(()), |file| file.write(&self.series.record()))
    }

    fn failure(&self, error: impl Localize) -> Failure {
        Failure::new(error.in_lang(self.screen.lang()))
    }
}
