//! Comparing hands and settling stakes. The game and the odds both go by this.

use alloc::vec::Vec;
use core::cmp::Ordering;

use paizhuo_cards::{Chips, Seat};

use crate::{Points, Rules, Score, Showdown, Ties};

/// How a player's round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Verdict {
    /// Won the showdown, or was paid at once for a special hand.
    Win,
    /// Tied with the banker, and no chips moved.
    Push,
    /// Lost the showdown.
    Loss,
    /// Went bust, and paid at once.
    Bust,
    /// Gave the round up, and paid at once.
    Forfeit,
}

/// What became of one player's stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Settlement {
    pub(crate) seat: Seat,
    pub(crate) stake: Chips,
    pub(crate) verdict: Verdict,
    pub(crate) net: Chips,
}

impl Settlement {
    /// The player.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What they bet.
    pub fn stake(&self) -> Chips {
        self.stake
    }

    /// How it ended.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What they got from the banker, negative if they paid.
    pub fn net(&self) -> Chips {
        self.net
    }
}

/// The result of a round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    pub(crate) banker: Seat,
    pub(crate) settlements: Vec<Settlement>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) void: bool,
}

impl Outcome {
    /// The seat that had the bank.
    pub fn banker(&self) -> Seat {
        self.banker
    }

    /// Whether the host called the round off. It has no settlements then.
    pub fn is_void(&self) -> bool {
        self.void
    }

    /// One settlement for each player who bet, in the order in which they were made.
    pub fn settlements(&self) -> &[Settlement] {
        &self.settlements
    }

    /// What a seat won, negative for a loss. The banker's balances the players'.
    pub fn net(&self, seat: Seat) -> Chips {
        self.settlements
            .iter()
            .fold(Chips::ZERO, |net, settlement| match seat {
                _ if seat == self.banker => net.saturating_sub(settlement.net),
                _ if seat == settlement.seat => net.saturating_add(settlement.net),
                _ => net,
            })
    }
}

/// What a live hand brings to the showdown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    /// Rows count up from the foot of the pay table, and a plain hand is 0.
    row: u8,
    points: Points,
    cards: u8,
    multiplier: u16,
}

impl Strength {
    /// `None` for a bust.
    pub(crate) fn of(score: Score, rules: &Rules) -> Option<Strength> {
        let rows = rules.pay_table().rows();
        let (row, multiplier) = rules
            .pay_table()
            .place(score)
            .map_or((0, 1), |place| (rows.len() - place, rows[place].pays()));
        (!score.is_bust()).then_some(Strength {
            row: row as u8,
            points: score.points(),
            cards: score.cards(),
            multiplier,
        })
    }

    /// Whether a player who ends on this hand is paid without waiting for the banker.
    pub(crate) fn is_paid_at_once(self, rules: &Rules) -> bool {
        rules.pays_at_once() && self.row > 0
    }

    pub(crate) fn multiplier(self) -> u16 {
        self.multiplier
    }

    pub(crate) fn beats(self, other: Strength) -> bool {
        self.compare(other).is_gt()
    }

    fn compare(self, other: Strength) -> Ordering {
        (self.row, self.points).cmp(&(other.row, other.points))
    }

    /// The player's verdict, leaving the other players aside. A banker without a strength is bust.
    #[inline]
    pub(crate) fn against(self, banker: Option<Strength>, rules: &Rules) -> Verdict {
        let Some(banker) = banker else {
            return Verdict::Win;
        };
        match (self.compare(banker), rules.showdown(), rules.ties()) {
            (Ordering::Greater, ..) | (Ordering::Equal, Showdown::Highest, _) => Verdict::Win,
            (Ordering::Equal, _, Ties::Push) => Verdict::Push,
            (Ordering::Equal, _, Ties::MoreCards) if self.cards > banker.cards => Verdict::Win,
            _ => Verdict::Loss,
        }
    }
}

/// A player's stake, and all the chips that they could lose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wager {
    pub(crate) stake: Chips,
    pub(crate) held: Chips,
    /// The most that they could win, where the bank limits that.
    pub(crate) bank: Option<Chips>,
}

impl Wager {
    /// What the player gets from the banker after a showdown.
    #[inline]
    pub(crate) fn net(
        self,
        verdict: Verdict,
        player: Strength,
        banker: Option<Strength>,
        rules: &Rules,
    ) -> Chips {
        match (verdict, banker) {
            (Verdict::Win, _) => {
                let win = self.stake.saturating_mul(player.multiplier.into());
                self.bank.map_or(win, |bank| win.min(bank))
            }
            (Verdict::Push, _) => Chips::ZERO,
            (Verdict::Loss, Some(banker)) if rules.banker_multiplies() => -self
                .stake
                .saturating_mul(banker.multiplier.into())
                .min(self.held),
            (Verdict::Loss | Verdict::Bust | Verdict::Forfeit, _) => -self.stake,
        }
    }
}
