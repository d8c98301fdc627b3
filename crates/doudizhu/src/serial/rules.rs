//! Rules.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{is_default, strictly};
use crate::{Auction, BombClass, Kind, KittyKind, PlayRules, Rank, Rules, Table};

through!(PlayRules, PlayRulesForm, strictly);
through!(Rules, RulesForm, strictly);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "PlayRules")]
struct PlayRulesForm {
    table: Table,
    /// Those that are played, so that a kind added later stays out of old records.
    kinds: Vec<Kind>,
    same_rank_kickers: u8,
    extending_kickers: bool,
    both_jokers_as_kickers: bool,
    same_rank_pairs: bool,
    consecutive_pairs: bool,
    wild: Option<Rank>,
    #[serde(default, skip_serializing_if = "is_default")]
    second_wild: Option<Rank>,
    #[serde(default, skip_serializing_if = "is_default")]
    four_chains: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    long_bombs: bool,
}

impl From<&PlayRules> for PlayRulesForm {
    fn from(rules: &PlayRules) -> Self {
        let kinds = Kind::ALL.iter().copied();
        Self {
            table: rules.table(),
            kinds: kinds.filter(|&kind| rules.has_kind(kind)).collect(),
            same_rank_kickers: rules.same_rank_kickers(),
            extending_kickers: rules.extending_kickers(),
            both_jokers_as_kickers: rules.both_jokers_as_kickers(),
            same_rank_pairs: rules.same_rank_pairs(),
            consecutive_pairs: rules.consecutive_pairs(),
            wild: rules.wild(),
            second_wild: rules.wild_ranks().nth(1),
            four_chains: rules.four_chains(),
            long_bombs: rules.long_bombs(),
        }
    }
}

impl PlayRulesForm {
    fn check(&self) -> Result<PlayRules, &'static str> {
        let table = match self.table {
            Table::ThreePlayer => PlayRules::competitive(),
            Table::FourPlayer => PlayRules::four_player(),
            Table::TwoPlayer => PlayRules::two_player(),
        };
        let rules = (Kind::ALL.iter().filter(|kind| !self.kinds.contains(kind)))
            .fold(table.with_four_chains(self.four_chains), |rules, &kind| {
                rules.without_kind(kind)
            })
            .with_same_rank_kickers(self.same_rank_kickers)
            .with_extending_kickers(self.extending_kickers)
            .with_both_jokers_as_kickers(self.both_jokers_as_kickers)
            .with_same_rank_pairs(self.same_rank_pairs)
            .with_consecutive_pairs(self.consecutive_pairs)
            .with_long_bombs(self.long_bombs);
        if !self.kinds.iter().all(|&kind| rules.has_kind(kind)) {
            return Err("one of the kinds isn't played at that table");
        }
        if rules.same_rank_kickers() != self.same_rank_kickers {
            return Err("same_rank_kickers must be 1 to 4");
        }
        (rules.with_wild_ranks(self.wild.into_iter().chain(self.second_wild).collect()))
            .map_err(|_| "that rank can't be wild at that table")
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Rules")]
pub(super) struct RulesForm {
    plays: PlayRulesForm,
    auction: Auction,
    doubling: bool,
    cap: Option<u32>,
    wilds: bool,
    bomb_multipliers: BombMultipliers,
    bomb_quota: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    two_wilds: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    independent_doubling: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    super_doubles: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    open_hands: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    kitty_bonuses: BTreeMap<KittyKind, u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    adding_robs: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    extra_handicap: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    no_shuffle: Option<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct BombMultipliers {
    soft: u8,
    hard: u8,
    wild: u8,
}

impl From<&Rules> for RulesForm {
    fn from(rules: &Rules) -> Self {
        Self {
            plays: (&rules.plays()).into(),
            auction: rules.auction(),
            doubling: rules.doubling(),
            cap: rules.cap(),
            wilds: rules.wilds(),
            bomb_multipliers: BombMultipliers {
                soft: rules.bomb_multiplier(BombClass::Soft),
                hard: rules.bomb_multiplier(BombClass::Hard),
                wild: rules.bomb_multiplier(BombClass::Wild),
            },
            bomb_quota: rules.bomb_quota(),
            two_wilds: rules.two_wilds(),
            independent_doubling: rules.independent_doubling(),
            super_doubles: rules.super_doubles(),
            open_hands: rules.open_hands(),
            kitty_bonuses: (KittyKind::ALL.iter())
                .map(|&kind| (kind, rules.kitty_bonus(kind)))
                .filter(|&(_, factor)| factor != 1)
                .collect(),
            adding_robs: rules.adding_robs(),
            extra_handicap: rules.extra_handicap(),
            no_shuffle: rules.no_shuffle(),
        }
    }
}

impl RulesForm {
    /// Rules are plain data: it is a game or a match that refuses impossible ones.
    pub(super) fn check(&self) -> Result<Rules, &'static str> {
        if self.two_wilds && !self.wilds {
            return Err("two_wilds needs wilds");
        }
        let with_bonus = |rules: Rules, (&kind, &factor)| rules.with_kitty_bonus(kind, factor);
        Ok((self.kitty_bonuses.iter())
            .fold(Rules::new(self.plays.check()?), with_bonus)
            .with_auction(self.auction)
            .with_doubling(self.doubling)
            .with_cap(self.cap)
            .with_wilds(self.wilds)
            .with_bomb_multiplier(BombClass::Soft, self.bomb_multipliers.soft)
            .with_bomb_multiplier(BombClass::Hard, self.bomb_multipliers.hard)
            .with_bomb_multiplier(BombClass::Wild, self.bomb_multipliers.wild)
            .with_bomb_quota(self.bomb_quota)
            .with_two_wilds(self.two_wilds)
            .with_independent_doubling(self.independent_doubling)
            .with_super_doubles(self.super_doubles)
            .with_open_hands(self.open_hands)
            .with_adding_robs(self.adding_robs)
            .with_extra_handicap(self.extra_handicap)
            .with_no_shuffle(self.no_shuffle))
    }
}
