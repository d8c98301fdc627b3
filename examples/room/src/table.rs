//! A match of whichever game, so that the rest of the room is written without one.

use std::sync::LazyLock;

use paizhuo_cards::host::{Entry, Mark, Opening, Start};
use paizhuo_cards::words::{Advice, Choice, Pile, Tone, Voice};
use paizhuo_cards::{
    Card, Chips, GameRound, GameView, Lang, Seat, Seats, Text, Viewer, journal, tr,
};
use paizhuo_table::{Hosted, Roster, Shelf, Sitter, Slip, Tuning, Visit, with_game};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::protocol::{Answer, Json, done, json};
use crate::refusal::{No, Refusal, unreadable};
use crate::secret;

const MOST_HINTS: usize = 20;
const MOST_SLIPS: usize = 3;

static SHELF: LazyLock<Shelf> = LazyLock::new(Shelf::default);

/// Work for another thread. It may ask whether it is still wanted.
pub(crate) type Job = Box<dyn FnOnce(&dyn Fn() -> bool) -> Answer + Send>;

/// What a seat does.
pub(crate) enum Move {
    /// An action, in the game's own JSON.
    Action(Value),
    /// An amount, as it was typed.
    Bet(String),
    Cards(Vec<Card>),
    /// What it does when it does nothing.
    Default,
}

/// The present round as one viewer is shown it. All of it is made from that viewer's view and events.
#[derive(Serialize)]
pub(crate) struct Shown {
    scene: Json,
    prompt: Option<String>,
    /// How it came out, with a headline first.
    result: Vec<String>,
    /// What has happened since the viewer was last told.
    news: Vec<String>,
}

/// The methods that have no comment are the match's own.
pub(crate) trait Table: Send {
    fn game(&self) -> &'static str;
    fn rounds_started(&self) -> usize;
    fn next_mark(&self) -> Mark;
    fn to_act(&self) -> Seats;
    fn scores(&self) -> Vec<Chips>;
    /// What the last round added to each score. A score that isn't chips is a count of wins.
    fn net(&self) -> Option<Vec<Chips>>;
    fn tag(&self, name: &str) -> Option<&str>;
    fn seat_name(&self, seat: Seat) -> Option<Text>;
    fn open_factor(&self) -> Option<u8>;
    fn least_bet(&self) -> Option<Chips>;
    fn is_over(&self) -> bool;
    fn why_over(&self, voice: Voice<'_>) -> Option<String>;

    fn help(&self, lang: Lang) -> Answer;
    fn show(&self, viewer: Viewer, voice: Voice<'_>, since: Mark) -> Option<Shown>;
    fn dragged(&self, seat: Seat, cards: &[Card]) -> Answer;
    fn hints(&self, seat: Seat, lang: Lang) -> Result<Job, Refusal>;
    fn review(&self, seat: Seat, lang: Lang) -> Result<Job, Refusal>;
    /// The action of that bot, or else of the one that stands in for a person.
    fn decide(&self, seat: Seat, bot: Option<String>) -> Result<Job, Refusal>;

    fn set_tag(&mut self, name: &str, text: &str);
    fn set_chips(&mut self, chips: Vec<Chips>) -> Result<(), Refusal>;
    /// Notes who plays, for whoever replays the file.
    fn set_roster(&mut self, sitters: Vec<Sitter>);
    /// Starts a round in which those seats play with open hands.
    fn start(&mut self, open: Seats) -> Result<(), Refusal>;
    /// Makes a move, or else lists the readings of cards that have several.
    fn make(&mut self, seat: Seat, made: Move, lang: Lang) -> Result<Option<Json>, Refusal>;

    /// The start of a journal that holds the match so far.
    fn journal(&self) -> String;
    /// The journal's lines for the steps since this was last called.
    fn take_lines(&mut self) -> String;
}

/// A new match, unless that bot can't play it.
pub(crate) fn open<M: Hosted>(
    rules: M::Rules,
    opening: &Opening,
    bot: &str,
) -> Result<Box<dyn Table>, Refusal> {
    M::bot(bot, &rules, Tuning::default(), &SHELF)?;
    Ok(Journalled::boxed(
        M::open(rules, opening, secret::seed()).map_err(Refusal::of)?,
    ))
}

/// The match in a journal, and whether its last line was cut short.
pub(crate) fn read(file: &[u8]) -> Result<(Box<dyn Table>, bool), Refusal> {
    #[derive(Deserialize)]
    struct Head {
        game: String,
    }
    struct Read<'a>(&'a [u8]);
    impl Visit for Read<'_> {
        type Output = Result<(Box<dyn Table>, bool), Refusal>;

        fn visit<M: Hosted>(&mut self) -> Self::Output {
            let read = journal::read::<M>(self.0).map_err(Refusal::of)?;
            Ok((Journalled::boxed(read.table), read.is_torn))
        }
    }
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let head = Head::deserialize(&mut serde_json::Deserializer::from_slice(text));
    let head = head.map_err(|error| {
        let why = tr!(
            "it doesn't begin with a record: {error}",
            "文件开头不是比赛记录：{error}"
        );
        Refusal::new("journal-unreadable", why)
    })?;
    with_game(&head.game, &mut Read(file))?
}

struct Journalled<M> {
    table: M,
    lines: String,
}

impl<M: Hosted> Journalled<M> {
    fn boxed(table: M) -> Box<dyn Table> {
        let lines = String::new();
        Box::new(Journalled { table, lines })
    }

    /// The only way in which the match changes.
    fn enter(&mut self, entry: Entry<M>) -> Result<(), Refusal> {
        self.lines += &journal::line(&self.table.enter(entry).map_err(Refusal::of)?);
        Ok(())
    }

    fn view(&self, seat: Seat) -> Result<M::View, No> {
        Ok(self.table.round().ok_or(No::PartInRound)?.view(seat))
    }
}

impl<M: Hosted> Table for Journalled<M> {
    fn game(&self) -> &'static str {
        M::NAME
    }

    fn rounds_started(&self) -> usize {
        self.table.rounds_started()
    }

    fn next_mark(&self) -> Mark {
        self.table.next_mark()
    }

    fn to_act(&self) -> Seats {
        self.table.to_act()
    }

    fn scores(&self) -> Vec<Chips> {
        self.table.scores()
    }

    fn net(&self) -> Option<Vec<Chips>> {
        let (mut net, counts_losses) = (self.table.net()?, self.scores() == self.table.chips());
        if !counts_losses {
            net.iter_mut()
                .for_each(|gain| *gain = Chips::ZERO.max(*gain));
        }
        Some(net)
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.table.tag(name)
    }

    fn seat_name(&self, seat: Seat) -> Option<Text> {
        self.table.seat_name(seat)
    }

    fn open_factor(&self) -> Option<u8> {
        M::open_factor(self.table.rules())
    }

    fn least_bet(&self) -> Option<Chips> {
        M::least_bet(self.table.rules())
    }

    fn is_over(&self) -> bool {
        self.table.is_over()
    }

    fn why_over(&self, voice: Voice<'_>) -> Option<String> {
        self.table.why_over(voice)
    }

    fn help(&self, lang: Lang) -> Answer {
        let topics = M::help(self.table.rules(), lang).topics.into_iter();
        done(Vec::from_iter(
            topics.filter(|topic| !topic.is_about_typing),
        ))
    }

    fn show(&self, viewer: Viewer, voice: Voice<'_>, since: Mark) -> Option<Shown> {
        let (view, net) = (self.table.round()?.view(viewer), self.table.net());
        let round = self.table.rounds_started() - 1;
        let told = self
            .table
            .tell(viewer, since.max(Mark { round, event: 0 }), voice);
        Some(Shown {
            scene: json(&M::scene(&view, voice)),
            prompt: M::prompt(&view, voice),
            result: net.map_or(Vec::new(), |net| M::result(&view, &net, voice)),
            news: told.into_iter().map(|told| told.text).collect(),
        })
    }

    fn dragged(&self, seat: Seat, cards: &[Card]) -> Answer {
        done(M::dragged(&self.view(seat)?, cards))
    }

    fn hints(&self, seat: Seat, lang: Lang) -> Result<Job, Refusal> {
        let (view, rules) = (self.view(seat)?, self.table.rules().clone());
        let roster = Roster::of(&self.table);
        Ok(Box::new(move |_| {
            let mut hints = M::hints(&view, &roster, lang, &SHELF)?;
            if hints.is_empty()
                && let Some(action) = bots_action::<M>(M::DEFAULT_BOT, &rules, &view)?
            {
                hints = M::hints_from(&view, action, lang);
            }
            let shown = |hint: Advice<_>| json!({ "choice": M::choice(&view, hint.action, lang), "reason": hint.reason });
            done(Vec::from_iter(
                hints.into_iter().take(MOST_HINTS).map(shown),
            ))
        }))
    }

    fn review(&self, seat: Seat, lang: Lang) -> Result<Job, Refusal> {
        let table = self.table.clone();
        Ok(Box::new(move |is_wanted| {
            let review = table.review(seat, lang, &SHELF, is_wanted)?;
            let slips = review.slips.iter().take(MOST_SLIPS);
            let slips = Vec::from_iter(slips.map(|slip| picture(slip, seat, lang)));
            done(json!({ "summary": review.summary, "slips": slips }))
        }))
    }

    fn decide(&self, seat: Seat, bot: Option<String>) -> Result<Job, Refusal> {
        let (view, rules) = (self.view(seat)?, self.table.rules().clone());
        Ok(Box::new(move |_| match bot {
            // A bot mustn't be bold with somebody else's chips.
            None if view.bet_range().is_some() => done(view.default_action()),
            bot => done(bots_action::<M>(
                bot.as_deref().unwrap_or(M::DEFAULT_BOT),
                &rules,
                &view,
            )?),
        }))
    }

    fn set_tag(&mut self, name: &str, text: &str) {
        let (name, text) = (name.to_owned(), text.to_owned());
        self.enter(Entry::Tag { name, text })
            .expect("no tag is refused");
    }

    fn set_chips(&mut self, chips: Vec<Chips>) -> Result<(), Refusal> {
        self.enter(Entry::Chips(chips))
    }

    fn set_roster(&mut self, sitters: Vec<Sitter>) {
        if let Ok(roster) = Roster::new(&self.table, sitters)
            && roster != Roster::of(&self.table)
        {
            self.enter(roster.entry()).expect("no tag is refused");
        }
    }

    fn start(&mut self, open: Seats) -> Result<(), Refusal> {
        let mut start = Start::new();
        start.shown.extend(
            open.iter()
                .filter_map(|seat| Some((seat, self.open_factor()?))),
        );
        self.enter(Entry::Start(start))
    }

    fn make(&mut self, seat: Seat, made: Move, lang: Lang) -> Result<Option<Json>, Refusal> {
        let view = self.view(seat)?;
        let action = match made {
            Move::Action(action) => serde_json::from_value(action).map_err(unreadable)?,
            Move::Default => view.default_action().ok_or(No::Longer)?,
            Move::Bet(amount) => {
                let limits = view.bet_range().ok_or(No::Longer)?.into_inner().into();
                view.read_action(&amount).map_err(|_| No::SuchBet(limits))?
            }
            Move::Cards(cards) => match M::picked(&view, &cards)[..] {
                [] => return Err(unreadable("those cards can't be picked")),
                [action] => action,
                ref readings => {
                    let choices = readings
                        .iter()
                        .map(|&action| M::choice(&view, action, lang));
                    return Ok(Some(json(&Vec::from_iter(choices))));
                }
            },
        };
        self.enter(Entry::Act { seat, action }).map(|()| None)
    }

    fn journal(&self) -> String {
        journal::begin(&self.table)
    }

    fn take_lines(&mut self) -> String {
        std::mem::take(&mut self.lines)
    }
}

/// The bot gets a view, and a seed that has nothing to do with the deal's.
fn bots_action<M: Hosted>(
    bot: &str,
    rules: &M::Rules,
    view: &M::View,
) -> Result<Option<M::Action>, Refusal> {
    Ok(M::bot(bot, rules, Tuning::default(), &SHELF)?.act(view, secret::seed()))
}

/// A slip, with the cards that the seat held and those that it faced.
fn picture<M: Hosted>(slip: &Slip<M>, seat: Seat, lang: Lang) -> Value {
    let scene = M::scene(&slip.view, Voice::new(lang, &[]).to(seat));
    let mut places = scene.places;
    let own = places.remove(seat.index()).piles;
    let (held, facing) = if scene.hand.is_empty() {
        let active = own.iter().find(|pile| pile.tone == Some(Tone::Active));
        let bank = places
            .into_iter()
            .filter(|place| place.crown)
            .flat_map(|place| place.piles);
        (
            active.or(own.first()).cloned(),
            scene.centre.into_iter().chain(bank).next(),
        )
    } else {
        let mut piles = places.into_iter().flat_map(|place| place.piles);
        let standing = piles.find(|pile| matches!(pile.tone, Some(Tone::Standing | Tone::Loud)));
        (Some(Pile::face_up(scene.hand)), standing)
    };
    let cards = |pile: Option<Pile>| pile.unwrap_or_default().cards;
    let [made, better]: [Choice<_>; 2] =
        [slip.made, slip.better].map(|it| M::choice(&slip.view, it, lang));
    json!({ "turn": slip.turn, "held": cards(held), "facing": cards(facing), "made": made, "better": better, "text": slip.text })
}
