//! The little in which the games' tables differ.

use paizhuo_blackjack::{casino, duel};
use paizhuo_cards::host::Choice;
use paizhuo_cards::{Lang, Localize, SerdeMatch};
use paizhuo_doudizhu as doudizhu;
use paizhuo_doudizhu_ai::{BotKind, hints_from};
use paizhuo_ten_half as ten_half;

use super::bots::{Asking, Charts};
use crate::doudizhu::bot::AskedBot;
use crate::doudizhu::question;
use crate::error::{Error, Text, text};
use crate::fields::Fields;

pub(super) trait Hosted: SerdeMatch<Action: Localize> {
    /// The parts of a start that the game can't refuse itself, as no value of them would reach it.
    const UNUSED: &'static [Choice] = &[Choice::Deal, Choice::Shown];

    fn read_rules(request: &Fields<'_>) -> Result<Self::Rules, Error> {
        for option in ["without", "consecutive_pairs", "bomb_quota"] {
            request.forbid(option, no_use_in::<Self>)?;
        }
        request.rules::<Self>()
    }

    /// What the request's `bot` does.
    fn ask_bot(
        asking: &Asking<'_, Self>,
        charts: &mut Charts,
    ) -> Result<Option<Self::Action>, Error>;

    /// The viewer's hints, from `first` on, each with its reason if the game gives any.
    fn hints(_: &Self::View, first: Self::Action, _: Lang) -> Vec<(Self::Action, Option<String>)> {
        vec![(first, None)]
    }
}

pub(super) fn no_use_in<M: Hosted>() -> Text {
    let game = M::NAME;
    text!("{game} has no use for it", "{game} 用不到这个字段")
}

impl Hosted for doudizhu::Match {
    const UNUSED: &'static [Choice] = &[];

    fn read_rules(request: &Fields<'_>) -> Result<doudizhu::Rules, Error> {
        question::read_rules(request)
    }

    fn ask_bot(asking: &Asking<'_, Self>, _: &mut Charts) -> Result<Option<Self::Action>, Error> {
        let bot = AskedBot::read(asking.request, BotKind::Neural)?.with_seed(asking.seed);
        bot.decide(&asking.view).map(Some)
    }

    fn hints(
        view: &doudizhu::View,
        first: doudizhu::Action,
        lang: Lang,
    ) -> Vec<(doudizhu::Action, Option<String>)> {
        let hints = hints_from(view, [first]).into_iter();
        (hints.map(|hint| (hint.action(), Some(hint.reason().in_lang(lang).to_string())))).collect()
    }
}

impl Hosted for ten_half::Match {
    fn ask_bot(asking: &Asking<'_, Self>, _: &mut Charts) -> Result<Option<Self::Action>, Error> {
        use ten_half::{Bot, ExactBot, SimpleBot};
        Ok(match asking.name(&["exact", "simple"])? {
            Some("simple") => SimpleBot::default().act(&asking.view, asking.seed),
            Some(_) => ExactBot::default().act(&asking.view, asking.seed),
            None => asking.random_action(),
        })
    }
}

impl Hosted for duel::Match {
    fn ask_bot(asking: &Asking<'_, Self>, _: &mut Charts) -> Result<Option<Self::Action>, Error> {
        Ok(match asking.name(&["exact"])? {
            Some(_) => duel::Bot::act(&duel::ExactBot, &asking.view, asking.seed),
            None => asking.random_action(),
        })
    }
}

impl Hosted for casino::Match {
    fn ask_bot(
        asking: &Asking<'_, Self>,
        charts: &mut Charts,
    ) -> Result<Option<Self::Action>, Error> {
        Ok(match asking.name(&["basic"])? {
            Some(_) => {
                casino::Bot::act(charts.bot(asking.view.rules())?, &asking.view, asking.seed)
            }
            None => asking.random_action(),
        })
    }
}
