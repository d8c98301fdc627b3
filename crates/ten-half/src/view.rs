//! What one seat, or a spectator, may know.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::{Card, Chips, Seat, Seats, Viewer};

use crate::outcome::Wager;
use crate::{Action, Outcome, Points, Rules, Score, Seating};

/// A range of more bets than this is listed by its ends.
const MAX_LISTED_BETS: i64 = 100;

/// How far a round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Phase {
    /// The players bet, in any order.
    Betting,
    /// The players draw in rotation, and then the banker draws.
    Drawing,
    /// Every stake is settled.
    Over,
    /// Before the bets, where the rules say so, the seats bid for the bank in any order.
    Bidding,
}

/// How a hand stands, which everyone can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Status {
    /// No card has been dealt.
    #[default]
    Waiting,
    /// It may still take cards.
    Drawing,
    /// It takes no more cards, though the rules would let it.
    Stood,
    /// It stopped by itself, at 10.5 or at the most cards that the rules allow.
    Stopped,
    /// It is over 10.5.
    Bust,
    /// The player made no bet, and has no cards.
    SatOut,
    /// The seat gave the round up.
    Forfeited,
    /// It is a special hand that was paid at once.
    Paid,
}

impl Status {
    /// The status of a hand that has just got a card.
    pub(crate) fn after_card(score: Score, rules: &Rules) -> Status {
        match (score.is_bust(), rules.must_stop(score)) {
            (true, _) => Status::Bust,
            (false, true) => Status::Stopped,
            (false, false) => Status::Drawing,
        }
    }

    /// Whether the seat has left the round, so that any card of its is face up.
    pub(crate) fn is_out(self) -> bool {
        matches!(
            self,
            Status::Bust | Status::SatOut | Status::Forfeited | Status::Paid
        )
    }

    /// Whether a hand with this status could have this score.
    pub(crate) fn allows(self, score: Score, rules: &Rules) -> bool {
        match self {
            Status::Stood => Status::after_card(score, rules) == Status::Drawing,
            Status::Forfeited | Status::Paid => !score.is_bust(),
            _ => Status::after_card(score, rules) == self,
        }
    }
}

/// One seat's stake and cards, as the viewer sees them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatView {
    pub(crate) stake: Option<Chips>,
    pub(crate) status: Status,
    pub(crate) face_down: Option<Card>,
    pub(crate) face_up: Vec<Card>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) bid: Option<u8>,
}

impl SeatView {
    /// The factor that the seat bid for the bank, if it did.
    pub fn bid(&self) -> Option<u8> {
        self.bid
    }

    /// The chips at stake, once the bet is made. The banker has none.
    pub fn stake(&self) -> Option<Chips> {
        self.stake
    }

    /// How the hand stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The first card, if it is dealt and the viewer may see it.
    pub fn face_down(&self) -> Option<Card> {
        self.face_down
    }

    /// The later cards, in the order drawn.
    pub fn face_up(&self) -> &[Card] {
        &self.face_up
    }

    /// Every card in the order dealt, with `None` for one that is hidden from the viewer.
    pub fn cards(&self) -> impl Iterator<Item = Option<Card>> {
        let is_hidden = self.status != Status::Waiting && !self.status.is_out();
        let first = (is_hidden || self.face_down.is_some()).then_some(self.face_down);
        first
            .into_iter()
            .chain(self.face_up.iter().copied().map(Some))
    }

    pub(crate) fn has_hidden_card(&self) -> bool {
        self.cards().next() == Some(None)
    }

    /// The hand's score, if the viewer can see all of it.
    pub fn score(&self) -> Option<Score> {
        Some(Score::of(&self.face_up).with(Points::of(self.face_down?)))
    }
}

/// A round as one viewer knows it. It is safe to send to that viewer, and it is all that a bot gets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    pub(crate) viewer: Viewer,
    pub(crate) rules: Rules,
    pub(crate) seating: Seating,
    pub(crate) round: u64,
    pub(crate) phase: Phase,
    pub(crate) to_act: Seats,
    pub(crate) seats: Vec<SeatView>,
    pub(crate) deck_len: usize,
    pub(crate) discards: Vec<Card>,
    pub(crate) refilled: bool,
    pub(crate) next_event: usize,
    pub(crate) outcome: Option<Outcome>,
}

impl View {
    /// Whose view this is.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The names, the chips as they are now, and the banker.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The round's number in its match, counted from 0.
    pub fn round(&self) -> u64 {
        self.round
    }

    /// How far the round has got.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The seats that may act.
    pub fn to_act(&self) -> Seats {
        self.to_act
    }

    /// The stake and cards of each seat.
    pub fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    /// How many cards are left in the deck.
    pub fn deck_len(&self) -> usize {
        self.deck_len
    }

    /// The cards of earlier rounds that haven't been dealt again, sorted. Everyone has seen them.
    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    /// Whether the deck ran out in this round, so that cards now come from the [discards](View::discards).
    pub fn is_refilled(&self) -> bool {
        self.refilled
    }

    /// The number of the first event that this view doesn't reflect.
    pub fn next_event(&self) -> usize {
        self.next_event
    }

    /// The result, once the round is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// What every bet is multiplied by: the banker's bid, or 1.
    pub fn factor(&self) -> u8 {
        let bid = self.seats[self.seating.banker().index()].bid;
        bid.filter(|_| self.phase != Phase::Bidding).unwrap_or(1)
    }

    /// The factors that the viewer may bid for the bank now.
    pub fn bid_range(&self) -> Option<RangeInclusive<u8>> {
        let seat = self.decider(Phase::Bidding)?;
        Some(1..=self.seating.highest_bid(seat, &self.rules))
    }

    /// The bets that the viewer may make now.
    pub fn bet_range(&self) -> Option<RangeInclusive<Chips>> {
        self.decider(Phase::Betting)
            .map(|seat| self.seating.bets(seat, &self.rules, self.factor()))
    }

    /// The viewer's score, if it is their turn to hit or stand.
    pub fn drawing(&self) -> Option<Score> {
        self.seats[self.decider(Phase::Drawing)?.index()].score()
    }

    /// What the viewer may do now. Of more than 100 bets it lists the smallest and the largest; all between are legal.
    pub fn legal_actions(&self) -> Vec<Action> {
        if let Some(bids) = self.bid_range() {
            return bids.map(Action::Bid).chain([Action::Pass]).collect();
        }
        let Some(bets) = self.bet_range() else {
            return self
                .drawing()
                .map_or(Vec::new(), |_| [Action::Hit, Action::Stand].into());
        };
        let (min, max) = (bets.start().get(), bets.end().get());
        let step = if max - min < MAX_LISTED_BETS {
            1
        } else {
            max - min
        };
        let bets = (min..=max)
            .step_by(step as usize)
            .map(Chips::saturating_from);
        bets.map(Action::Bet).chain([Action::SitOut]).collect()
    }

    /// What to do if the viewer's time runs out: pass, make the smallest bet, or stand.
    pub fn default_action(&self) -> Option<Action> {
        self.decider(self.phase).map(|_| match self.phase {
            Phase::Bidding => Action::Pass,
            Phase::Betting => Action::Bet(self.rules.min_bet()),
            _ => Action::Stand,
        })
    }

    /// A number for the viewer's next decision that none of their others in the match has. Bots pick a stream by it.
    pub fn decision(&self) -> u64 {
        let own = self
            .viewer
            .seat()
            .and_then(|seat| self.seats.get(seat.index()));
        let step = match self.phase {
            // No hand of nine cards has a decision, so that number is free.
            Phase::Bidding => Score::MAX_CARDS.into(),
            _ => own.map_or(0, |own| own.cards().count() as u64),
        };
        self.round
            .saturating_mul(u64::from(Score::MAX_CARDS) + 1)
            .saturating_add(step)
    }

    /// The viewer's seat, if it has to act in this phase.
    pub(crate) fn decider(&self, phase: Phase) -> Option<Seat> {
        self.viewer
            .seat()
            .filter(|&seat| self.phase == phase && self.to_act.contains(seat))
    }

    pub(crate) fn wager(&self, seat: Seat) -> Option<Wager> {
        Some(Wager {
            stake: self.seats[seat.index()].stake?,
            held: self.seating.chips(seat),
            bank: self.seating.cover(&self.rules),
        })
    }

    /// Every card whose place the viewer knows.
    pub(crate) fn seen(&self) -> impl Iterator<Item = Card> {
        self.seats
            .iter()
            .flat_map(SeatView::cards)
            .flatten()
            .chain(self.discards.iter().copied())
    }
}
