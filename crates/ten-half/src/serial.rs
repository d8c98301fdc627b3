//! Reading a view, which bots and odds then trust.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, Seats, Viewer};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{Outcome, Phase, Rules, Score, SeatView, Seating, Status, View};

#[derive(Deserialize)]
#[serde(remote = "View")]
struct Unchecked {
    viewer: Viewer,
    rules: Rules,
    seating: Seating,
    round: u64,
    phase: Phase,
    to_act: Seats,
    seats: Vec<SeatView>,
    deck_len: usize,
    discards: Vec<Card>,
    refilled: bool,
    next_event: usize,
    outcome: Option<Outcome>,
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<View, D::Error> {
        let view = Unchecked::deserialize(deserializer)?;
        let setup = view
            .rules
            .check()
            .and(view.seating.check_seats())
            .and(view.rules.check_cards(view.seen()));
        setup.map_err(D::Error::custom)?;
        if is_coherent(&view) {
            Ok(view)
        } else {
            Err(D::Error::custom("no round could have this view"))
        }
    }
}

fn is_coherent(view: &View) -> bool {
    let seats = view.seating.seats();
    view.seats.len() == seats.len()
        && view.to_act.iter().all(|seat| seats.contains(seat))
        && view.deck_len <= view.rules.pack().len()
        && view.outcome.is_some() == (view.phase == Phase::Over)
        && seats.iter().zip(&view.seats).all(|(seat, hand)| {
            let (is_betting, is_banker) =
                (view.phase == Phase::Betting, seat == view.seating.banker());
            let is_over = view.phase == Phase::Over;
            let is_live = hand.status != Status::Waiting && !hand.status.is_out();
            let stake_fits = match hand.stake {
                Some(stake) => {
                    !is_banker
                        && hand.status != Status::SatOut
                        && view.rules.bets_holding(Chips::MAX).contains(&stake)
                }
                None => is_banker || (!is_live && hand.status != Status::Bust),
            };
            let can_act = match view.phase {
                Phase::Betting => {
                    !is_banker
                        && hand.status == Status::Waiting
                        && !view.seating.bets(seat, &view.rules).is_empty()
                }
                _ => hand.status == Status::Drawing,
            };
            let (has_card, is_bare) = (hand.face_down.is_some(), hand.cards().count() == 0);
            let cards_fit = match hand.status {
                Status::Waiting => is_bare && view.phase != Phase::Drawing,
                Status::SatOut => is_bare && !is_banker,
                Status::Forfeited => {
                    (is_bare || (has_card && !is_betting)) && (is_over || !is_banker)
                }
                Status::Bust => has_card && !is_betting,
                _ => has_card == (is_over || view.viewer == Viewer::Seat(seat)) && !is_betting,
            };
            stake_fits
                && cards_fit
                && (can_act || !view.to_act.contains(seat))
                && hand.face_up.len() < Score::MAX_CARDS.into()
                && hand.score().is_none_or(|score| hand.status.allows(score))
        })
}
