//! Ten and a Half (十点半) in the terminal, for people and bots in any seats.

mod ask;
mod narrate;
mod setup;
mod table;

use std::process::ExitCode;

use paizhuo_cards::{Seat, Seats, Seed};
use paizhuo_examples::{
    Answer, Console, Failure, Files, TerminalGame, finish, parse_args, run, say, tr,
};
use paizhuo_ten_half::{Action, Event, Game, Match, View};

use crate::setup::{Args, Occupant};

fn main() -> ExitCode {
    let args: Args = parse_args();
    finish(Files::open(&args.common).and_then(|files| run::<TenHalf>(&args, files)))
}

struct TenHalf {
    console: Console,
    occupants: Vec<Occupant>,
    people: Seats,
}

impl TerminalGame for TenHalf {
    type Match = Match;
    type Args = Args;

    fn new_match(args: &Args) -> Result<Match, Failure> {
        args.new_match()
    }

    fn sit_down(args: &Args, table: &mut Match, is_watched: bool) -> Result<Self, Failure> {
        let console = args.common.console();
        let occupants = Occupant::of(table).ok_or_else(|| {
            Failure::new(console.lang().pick(
                "the saved match's tag \"occupants\" must give each seat as person, simple or exact",
                "存档的标签“occupants”须写明每个座位是 person、simple 还是 exact",
            ))
        })?;
        let is_person = |seat: &Seat| occupants[seat.index()] == Occupant::Person && !is_watched;
        let people = table.seating().seats().iter().filter(is_person).collect();
        Ok(Self {
            console,
            occupants,
            people,
        })
    }

    fn seed(table: &Match) -> Option<Seed> {
        Some(table.seed())
    }

    /// The shuffles use the seed's streams and none of its children, and a bot's decisions are numbered through the match.
    fn bot_seed(table: &Match) -> Seed {
        table.seed().derive(0)
    }

    fn people(&self) -> Seats {
        self.people
    }

    fn welcome(&self, table: &Match) {
        say!(
            self.console,
            "Ten and a Half: draw towards 10.5 without going over. A is 1; J, Q, K are 0.5.",
            "十点半：要牌凑近 10.5 点，超过即爆牌。A 算 1 点，J、Q、K 算半点。"
        );
        if table.rules().is_covered() {
            say!(
                self.console,
                "The bank is covered: no bet is above it, and winners share it if it runs short.",
                "庄家不欠账：下注不能超过庄家的筹码，不够赔时由赢家按比例分。"
            );
        }
    }

    fn subtitle(&self, table: &Match) -> String {
        let banker = table::name(table.seating(), table.seating().banker());
        tr!(self.console.lang(), ", banker: {banker}", "，{banker}坐庄")
    }

    fn tell(&mut self, _: &Match, view: &View, events: &[Event]) {
        events
            .iter()
            .for_each(|event| narrate::tell(self.console, view, event));
        if let Some(outcome) = view.outcome() {
            self.console.show(table::draw(view, self.console.lang()));
            narrate::settle(self.console, view, outcome);
        }
    }

    fn ask(&self, _: &Match, game: &Game, seat: Seat) -> Option<Answer<Action>> {
        ask::turn(self.console, game, seat, self.people.len() > 1)
    }

    fn decide(&self, view: &View, seat: Seat, seed: Seed) -> Option<Action> {
        self.console.pause();
        self.occupants[seat.index()].bot().act(view, seed)
    }

    fn farewell(&self, table: &Match) {
        narrate::close(self.console, table);
    }
}
