//! The rules in words.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use super::{Double, HoleCard, Rules, SideBet, Soft17, Surrender};

/// A short paragraph with every rule but the cut card and the bet limits.
impl Localize for Rules {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (pays, hands) = (self.natural_pays(), self.max_hands());
        match (self.decks(), lang) {
            (Some(1), Lang::English) => write!(f, "1 deck")?,
            (Some(decks), _) => write!(f, "{decks} {}", lang.pick("decks", "副牌"))?,
            (None, _) => write!(
                f,
                "{} {}",
                self.composition().cards(),
                lang.pick("cards", "张牌")
            )?,
        }
        write!(f, "{} {pays}", lang.pick(". Blackjack pays", "。黑杰克赔"))?;
        let mut say = |(english, chinese)| f.write_str(lang.pick(english, chinese));
        say(match self.soft17() {
            Soft17::Stand => (". The dealer stands on soft 17", "。庄家软 17 停牌"),
            Soft17::Hit => (". The dealer hits soft 17", "。庄家软 17 要牌"),
        })?;
        say(match self.hole_card() {
            HoleCard::Peek => (" and peeks", "，先看暗牌"),
            HoleCard::None if self.original_bets_only() => (
                " and has no hole card; a blackjack takes original bets only",
                "，没有暗牌，庄家黑杰克只赢原注",
            ),
            HoleCard::None => (" and has no hole card", "，没有暗牌"),
        })?;
        say(match self.double() {
            Double::Any => (". Double on any two cards", "。任意两张可加倍"),
            Double::EightToEleven => (". Double on hard 8 to 11", "。硬 8 到 11 点可加倍"),
            Double::NineToEleven => (". Double on hard 9 to 11", "。硬 9 到 11 点可加倍"),
            Double::TenToEleven => (". Double on hard 10 or 11", "。硬 10 或 11 点可加倍"),
            Double::Never => (". No doubling", "。不可加倍"),
        })?;
        say(match self.double_after_split() {
            _ if hands <= 1 || self.double() == Double::Never => ("", ""),
            true => (", after a split too", "，分牌后也可以"),
            false => (", but not after a split", "，分牌后不可以"),
        })?;
        say(match hands {
            ..=1 => (". No splitting", "。不可分牌"),
            2 => (". Split once", "。可分牌一次"),
            3 => (". Split to 3 hands", "。最多分成 3 手"),
            _ => (". Split to 4 hands", "。最多分成 4 手"),
        })?;
        if hands > 2 && !self.resplit_aces() {
            say((", aces once", "，A 只能分一次"))?;
        }
        if hands > 1 && !self.hit_split_aces() {
            say(("; split aces get one card", "；分开的 A 各发一张"))?;
        }
        say(match self.surrender() {
            Surrender::None => (". No surrender", "。不可投降"),
            Surrender::Late => (". Late surrender", "。可晚投降"),
            Surrender::Early => (". Early surrender", "。可早投降"),
            Surrender::EarlyTen => (
                ". Early surrender, but not against an ace",
                "。可早投降，庄家明牌是 A 时除外",
            ),
        })?;
        say(if self.insurance() {
            (". Insurance pays 2:1", "。保险赔 2:1")
        } else {
            (". No insurance", "。没有保险")
        })?;
        match (self.charlie(), lang) {
            (None, _) => {}
            (Some(cards), Lang::English) => write!(f, ". A {cards}-card Charlie wins")?,
            (Some(cards), _) => write!(f, "。{cards} 张不爆即赢（查理）")?,
        }
        for pays in SideBet::ALL.iter().filter_map(|&bet| self.side_bet(bet)) {
            write!(f, "{}{}", lang.pick(". ", "。"), pays.in_lang(lang))?;
        }
        f.write_str(lang.pick(".", "。"))
    }
}
