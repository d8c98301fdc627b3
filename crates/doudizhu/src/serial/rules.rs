//! Rules.

use alloc::vec::Vec;
use core::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{Auction, BombClass, Kind, PlayRules, Rank, Rules, Table};

through!(PlayRules, PlayRulesForm);
through!(Rules, RulesForm);

#[derive(Serialize, Deserialize)]
#[serde(rename = "PlayRules", deny_unknown_fields)]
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
        }
    }
}

impl PlayRulesForm {
    fn check(self) -> Result<PlayRules, &'static str> {
        let table = match self.table {
            Table::ThreePlayer => PlayRules::competitive(),
            Table::FourPlayer => PlayRules::four_player(),
        };
        let rules = (Kind::ALL.iter().filter(|kind| !self.kinds.contains(kind)))
            .fold(table, |rules, &kind| rules.without_kind(kind))
            .with_same_rank_kickers(self.same_rank_kickers)
            .with_extending_kickers(self.extending_kickers)
            .with_both_jokers_as_kickers(self.both_jokers_as_kickers)
            .with_same_rank_pairs(self.same_rank_pairs)
            .with_consecutive_pairs(self.consecutive_pairs);
        if !self.kinds.iter().all(|&kind| rules.has_kind(kind)) {
            return Err("one of the kinds isn't played at that table");
        }
        if rules.same_rank_kickers() != self.same_rank_kickers {
            return Err("same_rank_kickers must be 1 to 4");
        }
        (self.wild.map_or(Ok(rules), |rank| rules.with_wild(rank)))
            .map_err(|_| "that rank can't be wild at that table")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesForm {
    plays: PlayRules,
    auction: Auction,
    doubling: bool,
    cap: Option<u32>,
    wilds: bool,
    bomb_multipliers: BombMultipliers,
    bomb_quota: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BombMultipliers {
    soft: u8,
    hard: u8,
    wild: u8,
}

impl From<&Rules> for RulesForm {
    fn from(rules: &Rules) -> Self {
        Self {
            plays: rules.plays(),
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
        }
    }
}

impl RulesForm {
    /// Rules are plain data: it is a game or a match that refuses impossible ones.
    fn check(self) -> Result<Rules, Infallible> {
        Ok(Rules::new(self.plays)
            .with_auction(self.auction)
            .with_doubling(self.doubling)
            .with_cap(self.cap)
            .with_wilds(self.wilds)
            .with_bomb_multiplier(BombClass::Soft, self.bomb_multipliers.soft)
            .with_bomb_multiplier(BombClass::Hard, self.bomb_multipliers.hard)
            .with_bomb_multiplier(BombClass::Wild, self.bomb_multipliers.wild)
            .with_bomb_quota(self.bomb_quota))
    }
}
