//! Dou Dizhu at a table.

use paizhuo_cards::words::Advice;
use paizhuo_cards::{Lang, Localize, Seat, Seed, Text, tr};
use paizhuo_doudizhu::{Action, Match, Rules, View};
use paizhuo_doudizhu_ai::{Coach, Expert, Heuristic, Level, NoNetwork, Random, hints_from};

use crate::hosted::RANDOM;
use crate::{AnyBot, Hosted, Review, Roster, Shelf, Slip, TableError, Tuning, bot_name};

impl Hosted for Match {
    const ALIASES: &'static [&'static str] = &["鬥地主", "ddz"];
    const EMBLEM: &'static str = "2s B R";
    const CONTEST_PRESETS: &'static [&'static str] = &["botzone"];
    const BOTS: &'static [&'static str] = &[
        RANDOM,
        "heuristic",
        "neural",
        "expert",
        "beginner",
        "casual",
        "full",
    ];
    const LEVELS: &'static [&'static str] = &["beginner", "casual", "full", "expert"];
    const DEFAULT_BOT: &'static str = "neural";

    fn bot_title(name: &str, lang: Lang) -> String {
        match (name, name.parse::<Level>()) {
            (_, Ok(level)) => level.in_lang(lang).to_string(),
            ("heuristic", _) => tr!(lang, "rules of thumb", "经验打法"),
            ("neural", _) => tr!(lang, "neural network", "神经网络"),
            ("expert", _) => tr!(lang, "expert", "大师"),
            _ => tr!(lang, "random", "随机"),
        }
    }

    fn bot(
        name: &str,
        rules: &Rules,
        mut tuning: Tuning,
        shelf: &Shelf,
    ) -> Result<AnyBot<Match>, TableError> {
        let name = bot_name::<Match>(name)?;
        let temperature = tuning.temperature.take_if(|_| name == "neural");
        let budget = tuning.budget.take_if(|_| name == "expert");
        tuning.refuse(name)?;
        if temperature.is_some_and(|degrees| !(0.0..f32::INFINITY).contains(&degrees)) {
            let why = tr!(
                "`temperature` is a number from 0 up",
                "`temperature` 应为不小于 0 的数"
            );
            return Err(TableError::new("bad-request", why));
        }
        let neural = || shelf.neural().for_rules(rules).map_err(no_network);
        Ok(match (name, name.parse::<Level>()) {
            (_, Ok(level)) => Box::new(neural()?.with_level(level)),
            ("heuristic", _) => Box::new(Heuristic),
            ("neural", _) => Box::new(neural()?.with_temperature(temperature.unwrap_or(0.0))),
            ("expert", _) => {
                Box::new((budget.into_iter()).fold(Expert::from(neural()?), Expert::with_budget))
            }
            _ => Box::new(Random),
        })
    }

    fn hints(
        view: &View,
        _: &Roster,
        lang: Lang,
        shelf: &Shelf,
    ) -> Result<Vec<Advice<Action>>, TableError> {
        let coach = Coach::from(shelf.neural()).for_rules(view.rules());
        Ok(worded(coach.map_err(no_network)?.hints(view), lang))
    }

    fn hints_from(view: &View, first: Action, lang: Lang) -> Vec<Advice<Action>> {
        worded(hints_from(view, [first]), lang)
    }

    fn win_chance(view: &View, shelf: &Shelf) -> Option<f32> {
        shelf.neural().win_chance(view, Seed::from_u64(0))
    }

    fn review(
        &self,
        seat: Seat,
        lang: Lang,
        shelf: &Shelf,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Review<Match>, TableError> {
        let review = Coach::from(shelf.neural()).review_while(self, seat, is_wanted);
        let review = review.map_err(|why| TableError::new(why.code(), Text::of(why)))?;
        let slip = |slip: &paizhuo_doudizhu_ai::Slip| Slip {
            turn: slip.turn(),
            view: slip.view().clone(),
            made: slip.made().into(),
            better: slip.better().into(),
            text: slip.in_lang(lang).to_string(),
        };
        Ok(Review {
            summary: review.in_lang(lang).to_string(),
            slips: review.slips().iter().map(slip).collect(),
        })
    }

    fn open_factor(rules: &Rules) -> Option<u8> {
        rules.open_hands().then_some(5)
    }
}

fn no_network(error: NoNetwork) -> TableError {
    TableError::new(error.code(), Text::of(error))
}

fn worded(hints: Vec<paizhuo_doudizhu_ai::Advice>, lang: Lang) -> Vec<Advice<Action>> {
    let worded = |hint: paizhuo_doudizhu_ai::Advice| Advice {
        action: hint.action(),
        reason: hint.reason().in_lang(lang).to_string(),
        worth: None,
    };
    hints.into_iter().map(worded).collect()
}
