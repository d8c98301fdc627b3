//! Ten and a Half (十点半) in the terminal, for people and bots in any seats.

mod ask;
mod narrate;
mod setup;
mod table;

use std::path::Path;
use std::process::ExitCode;

use paizhuo_cards::{Localize, Seat, Viewer};
use paizhuo_examples::{CommonArgs, Console, Failure, SaveFile, finish, parse_args, say};
use paizhuo_ten_half::{Action, Game, Match, Record, RecordError, Step};

use crate::narrate::Narrator;
use crate::setup::{Args, Occupant};

fn main() -> ExitCode {
    finish(run(&parse_args()))
}

fn run(args: &Args) -> Result<(), Failure> {
    let common = &args.common;
    let console = common.console();
    if let Some(path) = common.replay() {
        return replay(console, &load(common, path)?.0, common.rounds());
    }
    let (table, occupants) = match common.resume() {
        Some(path) => load(common, path)?,
        None => args.new_match()?,
    };
    let save = SaveFile::open::<Record>(common)?;
    Sitting {
        console,
        common,
        table,
        occupants,
        save,
    }
    .play()
}

fn load(common: &CommonArgs, path: &Path) -> Result<(Match, Vec<Occupant>), Failure> {
    let lang = common.lang();
    let record: Record = paizhuo_examples::load(path, lang)?;
    let table =
        Match::from_record(&record).map_err(|error| Failure::in_file(path, error.in_lang(lang)))?;
    common.check_seed(table.seed())?;
    let occupants = Occupant::of(&table).ok_or_else(|| {
        let reason = lang.pick(
            "the tag \"occupants\" must give each seat as person, simple or exact",
            "标签“occupants”须写明每个座位是 person、simple 还是 exact",
        );
        Failure::in_file(path, reason)
    })?;
    Ok((table, occupants))
}

fn replay(console: Console, saved: &Match, rounds: Option<usize>) -> Result<(), Failure> {
    let refused = |error: RecordError| Failure::new(error.in_lang(console.lang()));
    let record = saved.record();
    let mut replay = record.replay().map_err(refused)?;
    let mut narrator = Narrator::new(console, Viewer::Spectator);
    narrator.introduce(replay.state());
    while rounds.is_none_or(|rounds| replay.state().rounds_played() < rounds) {
        let Some(step) = replay.step().map_err(refused)? else {
            break;
        };
        if step == Step::RoundStarted {
            narrator.open_round(replay.state());
        }
        narrator.catch_up(replay.state());
        console.pause();
    }
    narrator.close(replay.state());
    Ok(())
}

/// One run of the program at a match.
struct Sitting<'a> {
    console: Console,
    common: &'a CommonArgs,
    table: Match,
    occupants: Vec<Occupant>,
    save: Option<SaveFile>,
}

impl Sitting<'_> {
    fn play(&mut self) -> Result<(), Failure> {
        self.save()?;
        // People who share a screen see their own cards only on their turn.
        let viewer = match self.people()[..] {
            [only] => Viewer::Seat(only),
            _ => Viewer::Spectator,
        };
        let mut narrator = Narrator::new(self.console, viewer);
        narrator.introduce(&self.table);
        if !self.people().is_empty() {
            say!(
                self.console,
                "At any turn you can type help, hint or quit.",
                "轮到你时可随时输入：帮助、提示、退出。"
            );
        }
        let mut is_first_round = true;
        while self.reach_round(is_first_round)? {
            narrator.open_round(&self.table);
            if !self.play_round(&mut narrator)? {
                break;
            }
            is_first_round = false;
        }
        narrator.close(&self.table);
        Ok(())
    }

    /// Starts a round unless one is in progress. `false` means that play stops here.
    fn reach_round(&mut self, is_first_round: bool) -> Result<bool, Failure> {
        let lang = self.console.lang();
        if self.table.round().is_some_and(|game| !game.is_over()) {
            return Ok(true);
        }
        let is_wanted = || match self.common.rounds() {
            Some(rounds) => self.table.rounds_played() < rounds,
            None => {
                is_first_round
                    || self
                        .console
                        .confirm(lang.pick("Another round?", "再来一局？"))
            }
        };
        if self.table.is_over() || !is_wanted() {
            return Ok(false);
        }
        self.table
            .start_round()
            .map_err(|error| Failure::new(error.in_lang(lang)))?;
        self.save().map(|()| true)
    }

    /// `false` means that someone left.
    fn play_round(&mut self, narrator: &mut Narrator) -> Result<bool, Failure> {
        loop {
            narrator.catch_up(&self.table);
            let Some((game, seat)) = self.table.round().zip(self.table.to_act().first()) else {
                return Ok(true);
            };
            let Some(action) = self.decide(game, seat) else {
                return Ok(false);
            };
            self.table
                .apply(seat, action)
                .map_err(|error| Failure::new(error.in_lang(self.console.lang())))?;
            self.save()?;
        }
    }

    fn decide(&self, game: &Game, seat: Seat) -> Option<Action> {
        if self.people().contains(&seat) {
            return ask::turn(self.console, game, seat, self.people().len() > 1);
        }
        self.console.pause();
        self.occupants[seat.index()]
            .bot()
            .act(&game.view(seat), self.table.seed().derive(0))
    }

    fn people(&self) -> Vec<Seat> {
        let is_person =
            |seat: &Seat| self.occupants[seat.index()] == Occupant::Person && !self.common.auto();
        self.table
            .seating()
            .seats()
            .iter()
            .filter(is_person)
            .collect()
    }

    fn save(&self) -> Result<(), Failure> {
        self.save
            .as_ref()
            .map_or(Ok(()), |file| file.write(&self.table.record()))
    }
}
