//! Ten and a Half at a table.

use std::ops::RangeInclusive;

use paizhuo_cards::words::Advice;
use paizhuo_cards::{Chips, Lang, RandomBot, Seat, Text, is_name};
use paizhuo_ten_half::{Action, ExactBot, Match, Rotation, Rules, Seating, SimpleBot, View};

use crate::hosted::RANDOM;
use crate::{AnyBot, Friendly, Hosted, Roster, Shelf, TableError, Tuning, bot_name};

impl Hosted for Match {
    const ALIASES: &'static [&'static str] = &["十點半", "10点半", "10.5"];
    const EMBLEM: &'static str = "Td Qc";
    const BOTS: &'static [&'static str] = &[RANDOM, "simple", "exact"];
    const LEVELS: &'static [&'static str] = &["simple", "exact"];
    const DEFAULT_BOT: &'static str = "exact";

    fn bot(name: &str, _: &Rules, tuning: Tuning, _: &Shelf) -> Result<AnyBot<Match>, TableError> {
        let name = bot_name::<Match>(name)?;
        tuning.refuse(name)?;
        Ok(match name {
            "simple" => Box::new(SimpleBot::default()),
            "exact" => Box::new(ExactBot::default()),
            _ => Box::new(RandomBot),
        })
    }

    /// People, like `exact`, look at the cards on the table before they draw.
    fn hints(
        view: &View,
        roster: &Roster,
        lang: Lang,
        _: &Shelf,
    ) -> Result<Vec<Advice<Action>>, TableError> {
        let seats = (0..).map(Seat::new).zip(roster.sitters());
        let shrewd =
            seats.filter(|(_, sitter)| matches!(sitter.bot.as_deref(), None | Some("exact")));
        Ok(Match::advice_among(
            view,
            shrewd.map(|(seat, _)| seat).collect(),
            lang,
        ))
    }

    fn seat_counts(_: &Rules) -> RangeInclusive<usize> {
        Seating::SEATS
    }

    /// Everyone gets a turn at the bank, unless it is bid for.
    fn among_friends(rules: Rules) -> Friendly<Rules> {
        let rules = match rules.bank_bidding() {
            Some(_) => rules,
            None => rules.with_rotation(Rotation::EveryRound),
        };
        let chips = Some(Chips::new(500));
        Friendly { rules, chips }
    }

    fn least_bet(rules: &Rules) -> Option<Chips> {
        Some(rules.min_bet())
    }

    /// A seating has names of its own, which count unless the library made them up.
    fn seat_name(&self, seat: Seat) -> Option<Text> {
        let (seating, chips) = (self.seating(), self.chips());
        let unnamed = paizhuo_cards::host::Seating::with_chips(&Seating::default(), &chips);
        let name = seating.players().get(seat.index())?.name();
        let is_own = is_name(name) && name != unnamed.players()[seat.index()].name();
        is_own.then(|| Text::new(|_| name.to_owned()))
    }
}
