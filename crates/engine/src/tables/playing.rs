//! A match of whichever game. This is compiled once for each, so whatever needn't know the game is elsewhere.

use paizhuo_cards::host::{Choice, Entry, HostError, Mark, Refusal, Reveal, Start};
use paizhuo_cards::journal::{self, Meter};
use paizhuo_cards::words::{Advice, Voice};
use paizhuo_cards::{GameRound, GameView, Lang, Localize, Seat, Seed, Viewer};
use paizhuo_table::{Hosted, Roster, Shelf, Sitter, bot_seed};

use super::steps::{BotChoice, How, StartRequest};
use super::table::{Status, Told};
use super::watch::{Seen, Suggestion, hand_in_words};
use crate::error::{InField, Result};
use crate::json::{Json, kind};
use crate::request::by_seat;

/// A step that needs nothing of the game's own.
pub(super) enum Step {
    Forfeit(Seat),
    Void,
    Chips(Vec<paizhuo_cards::Chips>),
    Commit(Seed),
    Seat(Vec<Sitter>),
}

/// A step that has been taken.
pub(super) struct Entered {
    /// Where its events begin.
    pub(super) since: Mark,
    /// Its line of the journal.
    pub(super) line: String,
}

/// An action and its text.
pub(super) type Worded = (Json<kind::Action>, String);

pub(super) trait AnyMatch: Send + Sync {
    fn name(&self) -> &'static str;
    fn rules(&self) -> Json<kind::Rules>;
    fn help(&self, lang: Lang) -> String;
    fn roster(&self) -> Roster;
    /// How many seats people and bots can take. A dealer that makes no choice has a seat past them.
    fn playing_seats(&self) -> usize;
    fn has_seat(&self, seat: Seat) -> bool;
    fn next_mark(&self) -> Mark;
    fn committed(&self) -> Option<Seed>;
    fn reveal(&self) -> Result<Option<Reveal>>;
    fn record(&self) -> Json<kind::Record>;
    /// The bytes of its record.
    fn size(&mut self) -> usize;

    fn status(&self, viewer: Viewer, voice: Voice<'_>) -> Status;
    fn tell(&self, viewer: Viewer, since: Mark, voice: Voice<'_>) -> Vec<Told>;
    fn seen(&self, viewer: Viewer, voice: Voice<'_>) -> Seen;
    fn hints(
        &self,
        seat: Seat,
        bot: &BotChoice,
        lang: Lang,
        shelf: &Shelf,
    ) -> Result<Vec<Suggestion>>;
    /// Refuses a bot that the game lacks, or that can't play at this table.
    fn check_bot(&self, name: &str, shelf: &Shelf) -> Result<()>;

    fn start(&mut self, request: StartRequest) -> Result<Entered>;
    /// Also gives the action, unless it is a secret.
    fn act(
        &mut self,
        seat: Seat,
        how: How,
        lang: Lang,
        shelf: &Shelf,
    ) -> Result<(Entered, Option<Worded>)>;
    fn step(&mut self, step: Step) -> Result<Entered>;
    fn renewed(&self, seed: Seed) -> Result<Box<dyn AnyMatch>>;
}

pub(super) struct Playing<M> {
    game: M,
    meter: Meter,
}

impl<M: Hosted> Playing<M> {
    pub(super) fn new(game: M) -> Self {
        let meter = Meter::new(&game);
        Self { game, meter }
    }

    /// The bytes of its record when the round under way began. Between rounds there are none.
    pub(super) fn size_at_deal(&self) -> Option<usize> {
        (self.game.round_in_progress()).map(|_| self.meter.before_latest())
    }

    fn enter(&mut self, entry: Entry<M>) -> Result<(Entered, Entry<M>)> {
        let (round, event) = (self.game.rounds_started(), 0);
        let since = match entry {
            Entry::Start(_) => Mark { round, event },
            _ => self.game.next_mark(),
        };
        let entry = self.game.enter(entry)?;
        if matches!(entry, Entry::Tag { .. }) {
            self.meter = Meter::new(&self.game);
        }
        let line = journal::line(&entry);
        Ok((Entered { since, line }, entry))
    }

    /// The seat's view, if it may act.
    fn turn_of(&self, seat: Seat) -> Result<M::View> {
        let refusal = match self.game.round() {
            None => Refusal::NoRound,
            Some(round) if round.is_over() => Refusal::RoundOver,
            Some(round) if !round.seats().contains(seat) => Refusal::NoSuchSeat(seat),
            Some(round) if !round.to_act().contains(seat) => Refusal::NotYourTurn,
            Some(round) => return Ok(round.view(seat)),
        };
        Err(refusal.into())
    }

    fn ask_bot(&self, seat: Seat, bot: &BotChoice, shelf: &Shelf) -> Result<M::Action> {
        let (view, name) = (self.turn_of(seat)?, bot.name_at(seat, &self.roster()));
        let player = M::bot(&name, self.game.rules(), bot.tuning(), shelf).in_field("bot")?;
        let action = player.act(&view, bot_seed(bot.seed(), &self.game));
        Ok(action.ok_or(Refusal::NotYourTurn)?)
    }
}

/// Whether the seat could have done something else that looks the same to a spectator, as with a secret double.
fn is_secret<R: GameRound>(before: &R, seat: Seat, action: R::Action, since: usize) -> bool {
    let told_of = |action| {
        let mut round = before.clone();
        let own = round.apply(seat, action).ok()?;
        Some((own, round.events(Viewer::Spectator, since)))
    };
    let Some((own, public)) = told_of(action).filter(|(own, public)| own != public) else {
        return false;
    };
    let mut others = before.view(seat).legal_actions().into_iter();
    others.any(|other| told_of(other).is_some_and(|told| told.0 != own && told.1 == public))
}

impl<M: Hosted> AnyMatch for Playing<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn rules(&self) -> Json<kind::Rules> {
        Json::of(self.game.rules())
    }

    fn help(&self, lang: Lang) -> String {
        M::help(self.game.rules(), lang).to_string()
    }

    fn roster(&self) -> Roster {
        Roster::of(&self.game)
    }

    fn playing_seats(&self) -> usize {
        (self.game.chips().len()).min(*M::seat_counts(self.game.rules()).end())
    }

    fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.game.chips().len()
            || (self.game.round()).is_some_and(|round| round.seats().contains(seat))
    }

    fn next_mark(&self) -> Mark {
        self.game.next_mark()
    }

    fn committed(&self) -> Option<Seed> {
        self.game.committed()
    }

    fn reveal(&self) -> Result<Option<Reveal>> {
        self.game.round().ok_or(Refusal::NoRound)?;
        self.game.net().ok_or(HostError::RoundInProgress)?;
        Ok(self.game.reveal())
    }

    fn record(&self) -> Json<kind::Record> {
        Json::of(&self.game.record())
    }

    fn size(&mut self) -> usize {
        self.meter.size(&self.game)
    }

    fn status(&self, viewer: Viewer, voice: Voice<'_>) -> Status {
        let (game, why_over) = (&self.game, self.game.why_over(voice));
        let view = game.round_in_progress().map(|round| round.view(viewer));
        Status {
            round: game.rounds_started().checked_sub(1),
            to_act: game.to_act(),
            prompt: view.and_then(|view| M::prompt(&view, voice)),
            net: game.net(),
            chips: game.chips(),
            standings: game.standings(voice),
            match_over: game.is_over(),
            why_over,
        }
    }

    fn tell(&self, viewer: Viewer, since: Mark, voice: Voice<'_>) -> Vec<Told> {
        let mut events = Vec::new();
        for told in self.game.tell(viewer, since, voice) {
            events.push(Told {
                round: told.round,
                number: told.number,
                event: Json::of(&told.event),
                cards: told.cards,
                text: told.text,
                private: false,
            });
        }
        events
    }

    fn seen(&self, viewer: Viewer, voice: Voice<'_>) -> Seen {
        let Some(round) = self.game.round() else {
            return Seen::default();
        };
        let view = round.view(viewer);
        Seen {
            view: Some(Json::of(&view)),
            legal: view.legal_actions().iter().map(Json::of).collect(),
            bets: view.bet_range().map(|bets| bets.into_inner().into()),
            hands: round.hands(viewer),
            table_cards: view.table_cards(),
            hand_text: viewer.seat().and_then(|seat| {
                let scene = M::scene(&view, voice);
                hand_in_words(&scene.hand, scene.places.get(seat.index())?, voice.lang())
            }),
        }
    }

    fn hints(
        &self,
        seat: Seat,
        bot: &BotChoice,
        lang: Lang,
        shelf: &Shelf,
    ) -> Result<Vec<Suggestion>> {
        let (view, mut advice) = (self.turn_of(seat)?, Vec::new());
        if !bot.is_given() {
            advice = M::hints(&view, &self.roster(), lang, shelf)?;
        }
        if advice.is_empty() {
            advice = M::hints_from(&view, self.ask_bot(seat, bot, shelf)?, lang);
        }
        let suggestion = |hint: Advice<M::Action>| Suggestion {
            action: Json::of(&hint.action),
            text: hint.action.in_lang(lang).to_string(),
            reason: hint.reason,
        };
        Ok(advice.into_iter().map(suggestion).collect())
    }

    fn check_bot(&self, name: &str, shelf: &Shelf) -> Result<()> {
        M::bot(name, self.game.rules(), Default::default(), shelf).in_field("bot")?;
        Ok(())
    }

    fn start(&mut self, request: StartRequest) -> Result<Entered> {
        // The game would never see these: no value is a deal to it, and a list of zeros shows nothing.
        let given = [
            (Choice::Deal, request.deal.is_some()),
            (Choice::Shown, request.shown.is_some()),
        ];
        if let Some(&(unused, _)) = (given.iter()).find(|it| it.1 && !M::CHOICES.contains(&it.0)) {
            return Err(HostError::Unused(unused).into());
        }
        let (mut start, seats) = (Start::new(), self.game.chips().len());
        start.first = request.first;
        // With the promised seed in it, the journal's line stands alone.
        start.seed = request.seed.map(|it| it.0).or(self.game.committed());
        start.player_seeds = request
            .player_seeds
            .iter()
            .flatten()
            .map(|it| it.0)
            .collect();
        start.multiplier = request.multiplier;
        start.shown = by_seat(request.shown.as_deref(), seats).in_field("shown")?;
        start.shown.retain(|&(_, factor)| factor != 0);
        start.deal = (request.deal.map(|deal| deal.parse()).transpose()).in_field("deal")?;
        start.deck = request.deck.map(|it| it.0);
        if self.game.committed().is_some() && (start.deal.is_some() || start.deck.is_some()) {
            return Err(HostError::Committed.into());
        }
        Ok(self.enter(Entry::Start(start))?.0)
    }

    fn act(
        &mut self,
        seat: Seat,
        how: How,
        lang: Lang,
        shelf: &Shelf,
    ) -> Result<(Entered, Option<Worded>)> {
        let action = match how {
            How::Action(json) => json.parse().in_field("action")?,
            How::Typed(text) => self.turn_of(seat)?.read_action(&text)?,
            How::Bot(bot) => self.ask_bot(seat, &bot, shelf)?,
            How::Timeout => (self.turn_of(seat)?.default_action()).ok_or(Refusal::NotYourTurn)?,
        };
        let since = self.game.next_mark().event;
        let is_secret = (self.game.round()).is_some_and(|it| is_secret(it, seat, action, since));
        Ok(match self.enter(Entry::Act { seat, action })? {
            (entered, Entry::Act { action, .. }) if !is_secret => {
                let text = action.in_lang(lang).to_string();
                (entered, Some((Json::of(&action), text)))
            }
            (entered, _) => (entered, None),
        })
    }

    fn step(&mut self, step: Step) -> Result<Entered> {
        let entry = match step {
            Step::Forfeit(seat) => Entry::Forfeit(seat),
            Step::Void => Entry::Void,
            Step::Chips(chips) => Entry::Chips(chips),
            Step::Commit(seed) => Entry::Commit(seed),
            Step::Seat(sitters) => Roster::new(&self.game, sitters).in_field("names")?.entry(),
        };
        Ok(self.enter(entry)?.0)
    }

    fn renewed(&self, seed: Seed) -> Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Self::new(self.game.renewed(seed)?)))
    }
}
