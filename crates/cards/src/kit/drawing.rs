//! The words that games of drawing against a bank have in common, as blackjack and Ten and a Half do.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::RangeInclusive;

use crate::words::{Advice, Fact, Tone, Voice};
use crate::{Chips, Lang, Localize, Seat, Seats, Viewer, tr};

/// Something that a seat did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It staked these chips.
    Bet(Chips),
    /// It made no bet.
    SatOut,
    /// It took no more cards.
    Stood,
    /// It gave the round up.
    Forfeited,
    /// It got this from the bank, or paid it if it is negative.
    Settled(Chips),
}

impl Deed {
    /// The sentence, with `who` as its subject.
    pub fn told(self, who: &str, lang: Lang) -> String {
        match self {
            Deed::Bet(stake) => tr!(lang, "{who} bet {stake}.", "{who}下注 {stake}。"),
            Deed::SatOut => tr!(lang, "{who} sat the round out.", "{who}本局轮空。"),
            Deed::Settled(net) if net < Chips::ZERO => {
                tr!(lang, "{who} paid {}.", "{who}付给庄家 {}。", -net)
            }
            Deed::Settled(net) => tr!(lang, "{who} collected {net}.", "{who}获赔 {net}。"),
            Deed::Stood => tr!(lang, "{who} stood.", "{who}停牌。"),
            Deed::Forfeited => tr!(lang, "{who} gave the round up.", "{who}弃局。"),
        }
    }
}

/// Says that a round doesn't count.
pub fn voided(lang: Lang) -> String {
    tr!(
        lang,
        "The round is void, and every bet goes back.",
        "本局作废，所下的注全部退回。"
    )
}

/// Says that a round ended before its deal.
pub fn nobody_bet(lang: Lang) -> String {
    tr!(
        lang,
        "Nobody bet, so no cards were dealt.",
        "没有人下注，本局不发牌。"
    )
}

/// A range of amounts within a sentence: "1 to 20", or "5" if that is all.
pub fn amounts(range: RangeInclusive<impl Display + PartialEq>, lang: Lang) -> String {
    match range.into_inner() {
        (least, most) if least == most => least.to_string(),
        (least, most) => tr!(lang, "{least} to {most}", "{least} 到 {most}"),
    }
}

/// Asks a seat that holds `chips` for its bet.
pub fn ask_for_bet(
    seat: Seat,
    chips: Chips,
    bets: RangeInclusive<Chips>,
    voice: Voice<'_>,
) -> String {
    let bets = amounts(bets, voice.lang());
    let question = tr!(
        voice.lang(),
        "bet {bets}, or sit out. Your chips: {chips}.",
        "请下注 {bets}，或者轮空。你有 {chips} 个筹码。"
    );
    voice.ask(seat, &question)
}

/// Says who is to act, and on what: "Waiting for East to" `act`.
pub fn waiting_to(seats: Seats, act: &str, voice: Voice<'_>) -> Option<String> {
    let names = voice.and(seats.iter().map(|seat| voice.name(seat)));
    (!seats.is_empty()).then(|| {
        tr!(
            voice.lang(),
            "Waiting for {names} to {act}.",
            "等待{names}{act}。"
        )
    })
}

/// Says who has yet to bet, and the widest of their ranges of `bets`.
pub fn waiting_for_bets(
    seats: Seats,
    bets: impl Fn(Seat) -> RangeInclusive<Chips>,
    voice: Voice<'_>,
) -> Option<String> {
    let limits = amounts(
        seats.iter().map(bets).max_by_key(|bets| *bets.end())?,
        voice.lang(),
    );
    waiting_to(
        seats,
        &tr!(
            voice.lang(),
            "bet ({limits}) or sit out",
            "下注（{limits}）或轮空"
        ),
        voice,
    )
}

/// The table's limits, for a scene.
pub fn limits(limits: RangeInclusive<Chips>, lang: Lang) -> Fact {
    Fact {
        label: tr!(lang, "Bets", "限注"),
        value: format!("{}–{}", limits.start(), limits.end()),
    }
}

/// How to set off a hand that has gained this much.
pub fn tone_of(gain: Chips) -> Option<Tone> {
    (gain != Chips::ZERO).then_some(if gain > Chips::ZERO {
        Tone::Good
    } else {
        Tone::Bad
    })
}

/// A gain with its sign: `+5`, `-5` or `0`.
pub fn signed(gain: Chips) -> String {
    format!("{}{gain}", if gain > Chips::ZERO { "+" } else { "" })
}

/// Gains and what they add up to: `10 - 30 = -20`.
pub fn sum(gains: &[Chips]) -> String {
    let total = signed(
        gains
            .iter()
            .copied()
            .fold(Chips::ZERO, Chips::saturating_add),
    );
    let terms: Vec<String> = gains
        .iter()
        .filter(|&&gain| gain != Chips::ZERO)
        .map(Chips::to_string)
        .collect();
    match terms.len() {
        0 | 1 => total,
        _ => format!("{} = {total}", terms.join(" + ").replace("+ -", "- ")),
    }
}

/// The first line of a result: how the listener fared, or else who won. Only the seats in `played` had a part.
pub fn headline(viewer: Viewer, net: &[Chips], played: Seats, voice: Voice<'_>) -> String {
    let (lang, gain) = (voice.lang(), |seat: Seat| net.get(seat.index()).copied());
    if let Some((seat, gain)) =
        (voice.you().or(viewer.seat())).and_then(|seat| Some((seat, gain(seat)?)))
    {
        return match played.contains(seat) {
            true => voice.gain(seat, gain),
            false => Deed::SatOut.told(&voice.subject(seat), lang),
        };
    }
    let with = |wanted: fn(&Chips, &Chips) -> bool| {
        Vec::from_iter(
            played
                .iter()
                .filter(|&seat| gain(seat).is_some_and(|gain| wanted(&gain, &Chips::ZERO))),
        )
    };
    let names = |seats: &[Seat]| voice.and(seats.iter().map(|&seat| voice.name(seat)));
    match (&with(Chips::gt)[..], &with(Chips::lt)[..]) {
        ([], []) => tr!(lang, "Nobody won or lost.", "本局没有输赢。"),
        (&[seat], _) | ([], &[seat]) => voice.gain(seat, net[seat.index()]),
        ([], losers) => tr!(lang, "{} lost.", "{}输了。", names(losers)),
        (winners, _) => tr!(lang, "{} won.", "{}赢了。", names(winners)),
    }
}

/// A chance in whole percents. It says 0% or 100% only of what is certain.
pub fn percent(chance: f64, lang: Lang) -> String {
    match 100.0 * chance {
        percent if (1e-9..1.0).contains(&percent) => tr!(lang, "under 1%", "不到 1%"),
        percent if (1e-9..1.0).contains(&(100.0 - percent)) => tr!(lang, "over 99%", "超过 99%"),
        percent => format!("{:.0}%", percent.abs()),
    }
}

/// What there is to say for taking a card, which busts the hand with this chance.
pub fn why_hit(bust: f64, lang: Lang) -> String {
    let safe = percent(1.0 - bust, lang);
    match bust {
        ..1e-11 => tr!(lang, "No card can bust you.", "再要一张不会爆牌。"),
        _ if 1.0 - bust < 1e-11 => tr!(lang, "Any card busts you.", "再要一张必定爆牌。"),
        _ => tr!(
            lang,
            "The next card improves your hand without a bust {safe} of the time.",
            "再要一张，不爆牌的概率是 {safe}。"
        ),
    }
}

/// What there is to say for standing on a hand.
pub fn why_stand(hand: impl Display, lang: Lang) -> String {
    tr!(
        lang,
        "You keep your {hand}, and can't go bust.",
        "保住 {hand}，不会爆牌。"
    )
}

/// What the worth of an action is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The chips at stake.
    Stake,
    /// The points of a round.
    Point,
}

/// Advice from each action's worth and what it does, best first. The earlier of two equals comes first.
///
/// Each reason goes on to the worth, and to how it compares with the best of the others.
pub fn ranked<A: Copy + Localize>(
    mut options: Vec<(A, f64, String)>,
    unit: Unit,
    lang: Lang,
) -> Vec<Advice<A>> {
    options.sort_by(|one, other| other.1.total_cmp(&one.1));
    let advise = |(place, (action, worth, why)): (usize, &(A, f64, String))| {
        let size = match unit {
            Unit::Stake => tr!(lang, "{:.2}× the stake", "{:.2} 倍注", worth.abs()),
            Unit::Point => tr!(lang, "{:.2} points", "{:.2} 分", worth.abs()),
        };
        let outcome = match worth {
            0.005.. => tr!(lang, "wins {size}", "赢 {size}"),
            ..=-0.005 => tr!(lang, "loses {size}", "输 {size}"),
            _ => tr!(lang, "breaks even", "不输不赢"),
        };
        let comparison = options
            .get(usize::from(place == 0))
            .map(|(other, others_worth, _)| {
                let (other, gap) = (other.in_lang(lang), worth - others_worth);
                match gap {
                    0.005.. => tr!(
                        lang,
                        ", {gap:.2} better than “{other}”",
                        "，比“{other}”好 {gap:.2}"
                    ),
                    ..=-0.005 => tr!(
                        lang,
                        ", {:.2} worse than “{other}”",
                        "，比“{other}”差 {:.2}",
                        -gap
                    ),
                    _ => tr!(lang, ", much the same as “{other}”", "，和“{other}”差不多"),
                }
            });
        let comparison = comparison.unwrap_or_default();
        let reason = tr!(
            lang,
            "{why} On average that {outcome}{comparison}.",
            "{why}平均{outcome}{comparison}。"
        );
        Advice {
            action: *action,
            reason,
            worth: Some(*worth),
        }
    };
    options.iter().enumerate().map(advise).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Suit;

    #[test]
    fn a_worth_too_small_to_show_breaks_even() {
        let told = |worth| {
            let options = Vec::from([(Suit::Spades, worth, String::new())]);
            ranked(options, Unit::Stake, Lang::English).remove(0).reason
        };
        assert_eq!(told(-0.004), " On average that breaks even.");
        assert_eq!(told(-0.006), " On average that loses 0.01× the stake.");
    }
}
