//! Reading a view back, and refusing one that no round could show.

use paizhuo_cards::{Seats, Viewer};
use serde::{Deserialize, Deserializer, de::Error};

use super::{DEALER, Dealer, Outcome, PLAYER, Rules, View};
use crate::{Composition, Hand};

#[derive(Deserialize)]
#[serde(remote = "View")]
struct Unchecked {
    viewer: Viewer,
    rules: Rules,
    player: Hand,
    dealer: Hand,
    unseen: Composition,
    to_act: Seats,
    decision: u64,
    next_event: usize,
    outcome: Option<Outcome>,
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<View, D::Error> {
        let view = Unchecked::deserialize(deserializer)?;
        view.rules.check().map_err(Error::custom)?;
        let (player, dealer) = (view.player.score(), view.dealer.score());
        let turn_fits = if view.outcome.is_some() {
            view.to_act.is_empty() && dealer.cards() >= 2
        } else if view.to_act == PLAYER.into() {
            player.is_open() && dealer.cards() == 1
        } else {
            view.to_act == DEALER.into()
                && view.rules.dealer() == Dealer::Custom
                && !player.is_bust()
                && dealer.is_open()
                && dealer.cards() >= 2
        };
        if turn_fits && player.cards() >= 2 {
            Ok(view)
        } else {
            Err(Error::custom("no round could have this view"))
        }
    }
}
