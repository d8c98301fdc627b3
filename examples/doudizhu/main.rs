//! Dou Dizhu (斗地主) in the terminal, against bots.

mod args;
mod help;
mod narrator;
mod players;
mod prompt;
mod puzzle;
mod review;
mod screen;
mod status;

use std::process::ExitCode;

use paizhuo_cards::host::Start;
use paizhuo_cards::{Seat, Seats, Seed};
use paizhuo_doudizhu::{Action, Deal, Event, Game, Match, Outcome, View};
use paizhuo_examples::{
    Answer, Console, Failure, Files, TerminalGame, finish, is_word, parse_args, run,
};

use args::Args;
use players::{PERSON, Players};
use screen::Screen;

const REVIEW: &[&str] = &["review", "复盘"];

fn main() -> ExitCode {
    let args: Args = parse_args();
    finish(match &args.puzzle.hands {
        Some(hands) => puzzle::play(&args, hands),
        None => Files::open(&args.common).and_then(|files| run::<DouDizhu>(&args, files)),
    })
}

struct DouDizhu {
    screen: Screen,
    players: Players,
    reviews: bool,
    passes_by_itself: bool,
    /// The factor at which the person shows their hand with each deal.
    shows: Option<u8>,
}

impl TerminalGame for DouDizhu {
    type Match = Match;
    type Args = Args;

    fn new_match(args: &Args) -> Result<Match, Failure> {
        Match::new(args.rules.get(), args.common.seed())
            .map_err(|error| Failure::of(error, args.common.lang()))
    }

    fn sit_down(args: &Args, series: &mut Match, is_watched: bool) -> Result<Self, Failure> {
        let (console, rules) = (args.common.console(), *series.rules());
        if args.common.saved().is_some() {
            args.rules.check(rules, console.lang())?;
        }
        if args.show.is_some() && !rules.open_hands() {
            return Err(Failure::new(console.lang().pick(
                "--show needs --open-hands, or --rules phone",
                "--show 须与 --open-hands 或 --rules phone 一起使用",
            )));
        }
        Ok(Self {
            screen: Screen::new(
                console,
                rules.table().seat_count(),
                (!is_watched).then_some(PERSON),
            ),
            players: Players::seat(args, series)?,
            reviews: args.review,
            passes_by_itself: args.auto_pass,
            shows: args.show,
        })
    }

    fn seed(series: &Match) -> Option<Seed> {
        Some(series.seed())
    }

    fn people(&self) -> Seats {
        self.screen.person.into_iter().collect()
    }

    fn welcome(&self, series: &Match) {
        help::welcome(self.screen, series.rules());
        self.players
            .give_notice(self.screen.console, series.rules());
    }

    fn tell(&mut self, series: &Match, view: &View, events: &[Event]) {
        narrator::tell(self.screen, series, view, events);
        if self.reviews
            && view
                .outcome()
                .is_some_and(|outcome| outcome.score().is_some())
        {
            review::show(self.screen, series);
        }
    }

    fn ask(&self, series: &Match, game: &Game, seat: Seat) -> Option<Answer<Action>> {
        if self.passes_by_itself && prompt::must_pass(&game.view(seat)) {
            self.screen.console.pause();
            return Some(Answer::Act(Action::Pass));
        }
        prompt::turn(self.screen, series, game, seat)
    }

    fn decide(&self, view: &View, seat: Seat, seed: Seed) -> Option<Action> {
        self.screen.console.pause();
        match self.screen.person == Some(seat) {
            true => Players::default().act(view, seed),
            false => self.players.act(view, seed),
        }
    }

    fn start(&self) -> Start<Deal> {
        (self.shows).map_or(Start::new(), |factor| {
            Start::new().with_shown(PERSON, factor)
        })
    }

    fn wants_another(&self, series: &Match, console: Console) -> bool {
        let question = console.lang().pick(
            "Another round (or review this one)?",
            "再来一局（或输入“复盘”）？",
        );
        series.round().and_then(Game::outcome) == Some(Outcome::AllPassed)
            || console.confirm_or(question, |answer| {
                is_word(answer, REVIEW)
                    .then(|| review::show(self.screen, series))
                    .is_some()
            })
    }

    fn farewell(&self, series: &Match) {
        status::final_score(self.screen, series);
    }
}
