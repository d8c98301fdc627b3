//! A round before its first lead: auction, doubling, kitty, wild rank.

use alloc::sync::Arc;

use paizhuo_cards::{Seat, Seats};

use super::{Game, Phase};
use crate::{Action, ActionError, Bid, Cards, Event, Position};

/// Room for the moves of most games, so that the history seldom has to grow.
const USUAL_MOVES_PER_SEAT: usize = 32;

impl Game {
    /// Takes the action of a seat that may act.
    pub(super) fn open(&mut self, seat: Seat, action: Action) -> Result<(), ActionError> {
        match (self.phase(), action, self.landlord()) {
            (Phase::Auction, Action::Bid(bid), _) => self.bid(seat, bid)?,
            (Phase::Doubling, Action::Double(doubled), Some(landlord)) => {
                self.double(seat, doubled, landlord);
            }
            (Phase::Redoubling, Action::Double(redoubled), _) => {
                Arc::make_mut(&mut self.board).redoubled = redoubled;
                self.opening.push(Event::RedoubleChosen { seat, redoubled });
                self.start_play(seat);
            }
            (phase, ..) => return Err(ActionError::WrongPhase(phase)),
        }
        Ok(())
    }

    fn bid(&mut self, seat: Seat, bid: Bid) -> Result<(), ActionError> {
        self.board.bidding.check(bid)?;
        Arc::make_mut(&mut self.board)
            .bidding
            .bids
            .push((seat, bid));
        self.opening.push(Event::Bid { seat, bid });
        self.go_on_with_auction();
        Ok(())
    }

    pub(super) fn go_on_with_auction(&mut self) {
        let board = Arc::make_mut(&mut self.board);
        match (board.bidding.turn(), board.bidding.leader()) {
            (Some(seat), _) => board.to_act = seat.into(),
            (None, None) => (board.phase, board.to_act) = (Phase::Over, Seats::EMPTY),
            (None, Some(seat)) => {
                board.landlord = Some(seat);
                let base = board.bidding.base();
                self.opening.push(Event::Landlord { seat, base });
                if board.rules.bomb_quota() {
                    for peasant in board.peasants(seat) {
                        board.bombs_left[peasant.index()] = Some(board.bidding.bomb_quota(peasant));
                    }
                }
                if board.rules.doubling() {
                    (board.phase, board.to_act) = (Phase::Doubling, board.peasants(seat));
                } else {
                    self.start_play(seat);
                }
            }
        }
    }

    fn double(&mut self, seat: Seat, doubles: bool, landlord: Seat) {
        let board = Arc::make_mut(&mut self.board);
        if doubles {
            self.doubled = self.doubled.with(seat);
        }
        let doubled = Some(doubles);
        self.opening.push(Event::DoubleChosen { seat, doubled });
        board.to_act = board.to_act.without(seat);
        if !board.to_act.is_empty() {
            return;
        }
        let doubled = self.doubled;
        board.doubled = doubled;
        self.opening.push(Event::DoublesShown { doubled });
        if doubled.is_empty() {
            self.start_play(landlord);
        } else {
            (board.phase, board.to_act) = (Phase::Redoubling, landlord.into());
        }
    }

    fn start_play(&mut self, landlord: Seat) {
        let board = Arc::make_mut(&mut self.board);
        if !self.deal.is_endgame() {
            let held = &mut self.held[landlord.index()];
            *held = held.plus(self.deal.kitty());
            board.hand_sizes[landlord.index()] = held.len() as u8;
            self.opening.push(Event::Kitty {
                seat: landlord,
                cards: Some(self.deal.kitty()),
            });
        }
        if let Some(rank) = self.deal.wild() {
            // The deal was checked against the rules when the game was made.
            board.plays = board.plays.with_wild(rank).unwrap_or(board.plays);
            self.opening.push(Event::Wild { rank });
        }
        (board.phase, board.to_act) = (Phase::Playing, landlord.into());
        (board.history).reserve(USUAL_MOVES_PER_SEAT * usize::from(board.seat_count));
        self.position = Some(Position::unchecked(
            board.plays,
            self.held.map(Cards::hand),
            board.bombs_left,
            board.seat_count,
            landlord,
        ));
    }
}
