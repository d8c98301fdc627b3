//! The casino table and the duel at a table.

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use paizhuo_blackjack::casino::{self, BasicBot};
use paizhuo_blackjack::duel;
use paizhuo_cards::{Chips, RandomBot, Seat, Text, tr};

use crate::hosted::RANDOM;
use crate::{AnyBot, Friendly, Hosted, Shelf, TableError, Tuning, bot_name};

const MAX_CHARTS: usize = 64;

impl Hosted for casino::Match {
    const ALIASES: &'static [&'static str] = &["casino"];
    const EMBLEM: &'static str = "As Kh";
    const BOTS: &'static [&'static str] = &[RANDOM, "basic"];
    const LEVELS: &'static [&'static str] = &["basic"];
    const DEFAULT_BOT: &'static str = "basic";

    fn bot(
        name: &str,
        rules: &casino::Rules,
        tuning: Tuning,
        shelf: &Shelf,
    ) -> Result<AnyBot<Self>, TableError> {
        let name = bot_name::<Self>(name)?;
        tuning.refuse(name)?;
        Ok(match name {
            "basic" => Box::new(shelf.charts.bot(rules)?),
            _ => Box::new(RandomBot),
        })
    }

    fn seat_counts(_: &casino::Rules) -> RangeInclusive<usize> {
        1..=casino::MAX_SEATS.into()
    }

    fn among_friends(rules: casino::Rules) -> Friendly<casino::Rules> {
        let rules = (rules.with_min_bet(Chips::new(10))).with_max_bet(Chips::new(200));
        let chips = Some(Chips::new(1_000));
        Friendly { rules, chips }
    }

    fn least_bet(rules: &casino::Rules) -> Option<Chips> {
        Some(rules.min_bet())
    }
}

impl Hosted for duel::Match {
    const ALIASES: &'static [&'static str] = &["duel"];
    const EMBLEM: &'static str = "7c 7d 7s";
    const BOTS: &'static [&'static str] = &[RANDOM, "exact"];
    const LEVELS: &'static [&'static str] = &["exact"];
    const DEFAULT_BOT: &'static str = "exact";

    fn bot(
        name: &str,
        _: &duel::Rules,
        tuning: Tuning,
        _: &Shelf,
    ) -> Result<AnyBot<Self>, TableError> {
        let name = bot_name::<Self>(name)?;
        tuning.refuse(name)?;
        Ok(match name {
            "exact" => Box::new(duel::ExactBot),
            _ => Box::new(RandomBot),
        })
    }

    /// The dealer's seat is only taken where its play is a choice.
    fn seat_counts(rules: &duel::Rules) -> RangeInclusive<usize> {
        let seats = 1 + usize::from(rules.dealer() == duel::Dealer::Custom);
        seats..=seats
    }

    /// Each side's points, where its chips are its wins less its losses.
    fn scores(&self) -> Vec<Chips> {
        let points = [self.tally().player(), self.tally().dealer()];
        (points.map(|points| Chips::saturating_from(points as i64))).into()
    }

    fn seat_name(&self, seat: Seat) -> Option<Text> {
        (seat == duel::DEALER).then(|| tr!("Dealer", "庄家"))
    }
}

/// Basic strategy for the casino rules that were played last. A chart takes milliseconds to work out, so tables share it.
#[derive(Debug, Default)]
pub(crate) struct Charts(Mutex<Vec<(casino::Rules, BasicBot)>>);

impl Charts {
    fn bot(&self, rules: &casino::Rules) -> Result<BasicBot, TableError> {
        let mut charts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let bot = match charts.iter().position(|(known, _)| known == rules) {
            Some(place) => charts.remove(place).1,
            None => BasicBot::new(rules).map_err(TableError::of)?,
        };
        charts.truncate(MAX_CHARTS - 1);
        charts.insert(0, (*rules, bot.clone()));
        Ok(bot)
    }
}
