//! Views. One is read back by replaying a game that agrees with it, so none can be made up.

use alloc::vec::Vec;

use paizhuo_cards::{Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};

use crate::position::MAX_SEATS;
use crate::{Action, Bid, Cards, Deal, Game, Hand, Outcome, Phase, Play, Rank, Rules, Trick, View};

through!(View, ViewForm);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "View")]
struct ViewForm {
    viewer: Viewer,
    rules: Rules,
    phase: Phase,
    to_act: Seats,
    cards: Cards,
    seats: Vec<SeatForm>,
    first_bidder: Seat,
    bids: Vec<BidForm>,
    base: u8,
    landlord: Option<Seat>,
    doubled: Seats,
    redoubled: bool,
    multiplier: u64,
    kitty_size: usize,
    kitty: Option<Cards>,
    wild: Option<Rank>,
    trick: Option<Trick>,
    unseen: Hand,
    history: Vec<MoveForm>,
    next_event: usize,
    outcome: Option<Outcome>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Seat")]
struct SeatForm {
    hand_size: u8,
    bombs_left: Option<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Bid")]
struct BidForm {
    seat: Seat,
    bid: Bid,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Move")]
struct MoveForm {
    seat: Seat,
    cards: Cards,
    play: Option<Play>,
}

impl From<&View> for ViewForm {
    fn from(view: &View) -> Self {
        let seats = Seats::all(view.seat_count()).iter().map(|seat| SeatForm {
            hand_size: view.hand_size(seat) as u8,
            bombs_left: view.bombs_left(seat),
        });
        let bids = view.bids().iter().map(|&(seat, bid)| BidForm { seat, bid });
        let history =
            (view.history().zip(view.history_cards())).map(|((seat, made), cards)| MoveForm {
                seat,
                cards,
                play: made.play(),
            });
        Self {
            viewer: view.viewer(),
            rules: *view.rules(),
            phase: view.phase(),
            to_act: view.to_act(),
            cards: view.cards(),
            seats: seats.collect(),
            first_bidder: view.first_bidder(),
            bids: bids.collect(),
            base: view.base(),
            landlord: view.landlord(),
            doubled: view.doubled(),
            redoubled: view.redoubled(),
            multiplier: view.multiplier(),
            kitty_size: view.kitty_size(),
            kitty: view.kitty_cards(),
            wild: view.wild(),
            trick: view.trick(),
            unseen: view.unseen(),
            history: history.collect(),
            next_event: view.next_event(),
            outcome: view.outcome(),
        }
    }
}

impl ViewForm {
    fn check(self) -> Result<View, &'static str> {
        let view = self.replay().map(|game| game.view(self.viewer));
        // A kitty may be unknown where a game would have shown it, as in a view that was built without it.
        let view = view.map(|view| {
            if self.kitty.is_some() {
                view
            } else {
                view.without_kitty()
            }
        });
        (view.filter(|view| Self::from(view) == self)).ok_or("no game could have given this view")
    }

    fn replay(&self) -> Option<Game> {
        let mut game = Game::from_deal(self.rules, self.first_bidder, self.deal()?).ok()?;
        for made in &self.bids {
            game.apply(made.seat, made.bid.into()).ok()?;
        }
        for (phase, doubled) in [
            (Phase::Doubling, self.doubled),
            (
                Phase::Redoubling,
                self.landlord
                    .filter(|_| self.redoubled)
                    .into_iter()
                    .collect(),
            ),
        ] {
            let waiting = if self.phase == phase {
                self.to_act
            } else {
                Seats::EMPTY
            };
            let choosing = if game.phase() == phase {
                game.to_act()
            } else {
                Seats::EMPTY
            };
            for seat in choosing.iter().filter(|&seat| !waiting.contains(seat)) {
                game.apply(seat, Action::Double(doubled.contains(seat)))
                    .ok()?;
            }
        }
        for made in &self.history {
            let cards = |play: Play| Action::PlayCards(made.cards, Some(play.reading()));
            game.apply(made.seat, made.play.map_or(Action::Pass, cards))
                .ok()?;
        }
        Some(game)
    }

    /// A deal in which every card that the view shows lies where it must.
    fn deal(&self) -> Option<Deal> {
        if self.seats.len() > MAX_SEATS {
            return None;
        }
        let mut pile = Cards::decks(self.rules.table().decks());
        let mut hands = alloc::vec![Cards::EMPTY; self.seats.len()];
        let mut missing: Vec<usize> = self
            .seats
            .iter()
            .map(|seat| seat.hand_size.into())
            .collect();
        let played = self.history.iter().map(|made| (made.seat, made.cards));
        for (seat, cards) in played.chain(self.viewer.seat().map(|seat| (seat, self.cards))) {
            let hand = hands.get_mut(seat.index())?;
            *hand = hand.plus(take(&mut pile, cards)?);
        }
        if let Some(seat) = self.viewer.seat() {
            missing[seat.index()] = 0;
        }

        let taker = self
            .landlord
            .filter(|_| matches!(self.phase, Phase::Playing | Phase::Over));
        let mut hidden = self.unseen;
        if let Some((landlord, kitty)) = taker.zip(self.kitty) {
            let hand = hands.get_mut(landlord.index())?;
            let unplayed = take(&mut pile, kitty.saturating_sub(*hand))?;
            *hand = hand.plus(unplayed);
            hidden = hidden.checked_sub(unplayed.hand())?;
            missing[landlord.index()] = missing[landlord.index()].checked_sub(unplayed.len())?;
        }
        let mut hidden = pile.pick(hidden);
        for (hand, count) in hands.iter_mut().zip(missing) {
            let filler = Cards::new(hidden.iter().take(count))?;
            *hand = hand.plus(take(&mut hidden, filler)?);
        }
        let kitty = match taker {
            Some(landlord) => {
                let hand = hands.get_mut(landlord.index())?;
                let kitty =
                    (self.kitty).or_else(|| Cards::new(hand.iter().take(self.kitty_size)))?;
                take(hand, kitty)?
            }
            None => hidden,
        };
        let wild = self.rules.wilds().then(|| self.wild.unwrap_or(Rank::Three));
        Some(
            wild.into_iter()
                .fold(Deal::new(hands, kitty), Deal::with_wild),
        )
    }
}

fn take(pile: &mut Cards, cards: Cards) -> Option<Cards> {
    pile.contains(cards).then(|| {
        *pile = pile.saturating_sub(cards);
        cards
    })
}
