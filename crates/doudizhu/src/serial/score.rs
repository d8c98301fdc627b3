//! Scores, which must add up.

use alloc::vec::Vec;

use paizhuo_cards::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::position::MAX_SEATS;
use crate::score::{MAX_MULTIPLIER, product};
use crate::{Bid, Multiplier, Score, Side};

through!(Score, ScoreForm);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Score")]
struct ScoreForm {
    winner: Side,
    landlord: Seat,
    base: u8,
    multipliers: Vec<Multiplier>,
    settlements: Vec<SettlementForm>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Settlement")]
struct SettlementForm {
    seat: Seat,
    doubles: Vec<Multiplier>,
    multiplier: u64,
    capped: bool,
    points: i64,
}

impl From<&Score> for ScoreForm {
    fn from(score: &Score) -> Self {
        let settlements = score.settlements().iter().map(|settled| SettlementForm {
            seat: settled.seat(),
            doubles: settled.doubles().to_vec(),
            multiplier: settled.multiplier(),
            capped: settled.is_capped(),
            points: settled.points(),
        });
        Self {
            winner: score.winner(),
            landlord: score.landlord(),
            base: score.base(),
            multipliers: score.multipliers().to_vec(),
            settlements: settlements.collect(),
        }
    }
}

impl ScoreForm {
    fn check(self) -> Result<Score, &'static str> {
        (self.settle())
            .filter(|score| Self::from(score) == self)
            .ok_or("the score doesn't add up")
    }

    fn settle(&self) -> Option<Score> {
        let seat_count =
            Some(self.settlements.len() + 1).filter(|count| (2..=MAX_SEATS).contains(count))?;
        let peasants = Seats::all(seat_count as u8).without(self.landlord);
        let in_range = self.settlements.iter().all(|settled| {
            let whole = product(self.multipliers.iter().chain(&settled.doubles).copied());
            (1..=MAX_MULTIPLIER).contains(&whole) && settled.multiplier > 0
        });
        let has_base = (1..=Bid::Three.points()).contains(&self.base);
        if !in_range || !has_base || peasants.len() == seat_count {
            return None;
        }
        let capped = self.settlements.iter().find(|settled| settled.capped);
        let doubles = self
            .settlements
            .iter()
            .map(|settled| settled.doubles.clone());
        Some(Score::new(
            self.winner,
            self.landlord,
            self.base,
            self.multipliers.clone(),
            peasants.iter().zip(doubles),
            capped.and_then(|settled| settled.multiplier.try_into().ok()),
        ))
    }
}
