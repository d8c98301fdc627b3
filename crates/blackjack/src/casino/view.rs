//! The table as it is seen, and which actions it allows.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::{Chips, Seat, Seats, Viewer};

use super::{Action, Fate, Holding, Move, Moves, Outcome, Rules, SideBet, SideHand, Surrender};
use crate::{ActionError, Composition, Hand, Score, Value};

/// The part of the round that the table is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Phase {
    /// The seats bet, in any order.
    Betting,
    /// The seats that can insure or surrender early do one of the two or decline, in any order.
    Offer,
    /// The seats play their hands, one after another.
    Playing,
    /// Everything is settled.
    Over,
}

/// A hand and the chips on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Wager {
    pub(super) hand: Hand,
    pub(super) stake: Chips,
    pub(super) finished: bool,
    pub(super) fate: Option<Fate>,
}

impl Wager {
    pub(super) fn new(stake: Chips) -> Wager {
        Wager {
            hand: Hand::default(),
            stake,
            finished: false,
            fate: None,
        }
    }

    /// The cards.
    pub const fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The bet, doubled if the hand doubled.
    pub const fn stake(&self) -> Chips {
        self.stake
    }

    /// How the hand fared. A surrender, even money and a forfeit show as soon as they are taken, the rest at the end.
    pub const fn fate(&self) -> Option<Fate> {
        self.fate
    }
}

/// The chips on a side bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SideWager {
    pub(super) bet: SideBet,
    pub(super) stake: Chips,
    pub(super) hand: Option<SideHand>,
}

impl SideWager {
    /// Which bet it is.
    pub const fn bet(&self) -> SideBet {
        self.bet
    }

    /// The chips on it.
    pub const fn stake(&self) -> Chips {
        self.stake
    }

    /// What it wins with. That shows from the deal on, and is paid at the end.
    pub const fn hand(&self) -> Option<SideHand> {
        self.hand
    }
}

/// A seat's chips and hands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player {
    pub(super) chips: Chips,
    pub(super) insurance: Chips,
    pub(super) wagers: Vec<Wager>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) side_wagers: Vec<SideWager>,
}

impl Player {
    /// The chips that aren't at stake. Once the round is over, that is all of them.
    pub const fn chips(&self) -> Chips {
        self.chips
    }

    /// The chips put on insurance.
    pub const fn insurance(&self) -> Chips {
        self.insurance
    }

    /// The hands in playing order: none before the bet, several after a split.
    pub fn wagers(&self) -> &[Wager] {
        &self.wagers
    }

    /// The side bets, in the order that they were made.
    pub fn side_wagers(&self) -> &[SideWager] {
        &self.side_wagers
    }

    /// The place in [`wagers`](Self::wagers) of the first hand that is still to be played.
    pub fn active_hand(&self) -> Option<usize> {
        self.wagers.iter().position(|wager| !wager.finished)
    }

    pub(crate) fn hand_count(&self) -> u8 {
        self.wagers.len().try_into().unwrap_or(u8::MAX)
    }

    pub(crate) fn holding(&self, wager: &Wager) -> Holding {
        let (score, first) = (wager.hand.score(), wager.hand.values().next());
        Holding {
            score,
            pair: score.cards() == 2 && first == wager.hand.values().last(),
            split_from: first.filter(|_| self.wagers.len() > 1),
        }
    }

    pub(super) fn has_forfeited(&self) -> bool {
        (self.wagers.iter()).any(|wager| wager.fate == Some(Fate::Forfeited))
    }

    /// What a side bet gains in a round that isn't void. It goes back if the seat then sat out.
    pub(super) fn side_gain(&self, side: &SideWager, rules: &Rules) -> i64 {
        let hand = side.hand.filter(|_| !self.has_forfeited());
        let pays = rules.side_bet(side.bet).filter(|_| !self.wagers.is_empty());
        pays.map_or(0, |pays| pays.gain(hand) * side.stake.get())
    }

    pub(super) fn insurance_gain(&self, dealer: Score) -> i64 {
        match self.has_forfeited() {
            true => -self.insurance.get(),
            false => Rules::insurance_gain(self.insurance.get(), dealer),
        }
    }

    fn affords(&self, wager: &Wager, choice: Move) -> bool {
        !matches!(choice, Move::Double | Move::Split) || wager.stake <= self.chips
    }
}

/// A round as someone sees it: everything but the hole card and the order of the shoe.
///
/// One that no round could show doesn't deserialize.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    pub(super) viewer: Viewer,
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) to_act: Seats,
    pub(super) players: Vec<Player>,
    pub(super) dealer: Hand,
    pub(super) unseen: Composition,
    pub(super) decision: u64,
    pub(super) next_event: usize,
    pub(super) outcome: Option<Outcome>,
}

impl View {
    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The table's rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The part of the round.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The seats that may act.
    pub const fn to_act(&self) -> Seats {
        self.to_act
    }

    /// Every seat, in playing order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The dealer's face-up cards.
    pub const fn dealer(&self) -> &Hand {
        &self.dealer
    }

    /// Whether the dealer also holds a card face down.
    pub fn has_hole_card(&self) -> bool {
        self.rules.dealer_peeks() && matches!(self.phase, Phase::Offer | Phase::Playing)
    }

    /// The cards not seen since the shuffle: the shoe and the hole card.
    pub const fn unseen(&self) -> Composition {
        self.unseen
    }

    /// The number of the first event that this view doesn't reflect.
    pub const fn next_event(&self) -> usize {
        self.next_event
    }

    /// The number of actions taken so far in the match. A bot derives its stream from it.
    pub const fn decision(&self) -> u64 {
        self.decision
    }

    /// What the round did to the chips, once it has ended.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The bets that the viewer may make, while it has to make one.
    pub fn bet_range(&self) -> Option<RangeInclusive<Chips>> {
        let player = self
            .acting(self.viewer.seat()?)
            .ok()
            .filter(|_| self.phase == Phase::Betting)?;
        Some(self.bets_of(player))
    }

    /// What the viewer may stake on a side bet, while it can make that one.
    pub fn side_bet_range(&self, bet: SideBet) -> Option<RangeInclusive<Chips>> {
        let seat = self.viewer.seat()?;
        self.check(seat, Action::SideBet(bet, self.rules.min_bet()))
            .ok()?;
        Some(self.side_bets_of(&self.players[seat.index()]))
    }

    /// What the viewer may do now. Of the bets it lists the smallest and the largest; all between are legal too.
    pub fn legal_actions(&self) -> Vec<Action> {
        self.viewer
            .seat()
            .map_or_else(Vec::new, |seat| self.actions_of(seat))
    }

    /// What the viewer does if its time runs out: bet the minimum, decline, or stand.
    pub fn default_action(&self) -> Option<Action> {
        self.legal_actions().first().copied()
    }

    pub(super) fn actions_of(&self, seat: Seat) -> Vec<Action> {
        let Ok(player) = self.acting(seat) else {
            return Vec::new();
        };
        let (min, max) = self.bets_of(player).into_inner();
        let mut actions = alloc::vec![Action::Bet(min), Action::Bet(max)];
        let (min, max) = self.side_bets_of(player).into_inner();
        for &bet in SideBet::ALL
            .iter()
            .filter(|&&bet| self.rules.side_bet(bet).is_some())
        {
            actions.extend([Action::SideBet(bet, min), Action::SideBet(bet, max)]);
        }
        actions.dedup();
        actions.extend([Action::Decline, Action::Insure]);
        actions.extend(Move::ALL.map(Action::from));
        actions.push(Action::SitOut);
        actions.retain(|&action| self.check(seat, action).is_ok());
        actions
    }

    /// Why `seat` may not take `action`, if it may not.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), ActionError> {
        let player = self.acting(seat)?;
        let wager = player.active_hand().map(|hand| &player.wagers[hand]);
        match (self.phase, action, wager) {
            (Phase::Betting, Action::Bet(stake), _) => require_within(self.bets_of(player), stake),
            (Phase::Betting, Action::SideBet(bet, stake), _) => {
                require(
                    self.rules.side_bet(bet).is_some(),
                    ActionError::CannotSideBet,
                )?;
                require(
                    player.side_wagers.iter().all(|side| side.bet != bet),
                    ActionError::SideBetMade,
                )?;
                let stakes = self.side_bets_of(player);
                require(!stakes.is_empty(), ActionError::NotEnoughChips)?;
                require_within(stakes, stake)
            }
            (Phase::Betting, Action::SitOut, _) | (Phase::Offer, Action::Decline, _) => Ok(()),
            (Phase::Offer, Action::Insure, Some(wager)) => self.check_insurance(player, wager),
            (Phase::Offer, Action::Surrender, Some(wager)) => {
                self.check_move(player, wager, Move::Surrender)?;
                require(
                    self.up_value()
                        .is_some_and(|up| self.rules.offers_surrender(up)),
                    ActionError::SurrenderBeforePeek,
                )
            }
            (Phase::Playing, Action::Insure | Action::Decline, _) => Err(ActionError::NoOffer),
            (Phase::Playing, _, Some(wager)) => self.check_move(
                player,
                wager,
                action
                    .as_move()
                    .ok_or(ActionError::WrongPhase(self.phase))?,
            ),
            _ => Err(ActionError::WrongPhase(self.phase)),
        }
    }

    fn check_insurance(&self, player: &Player, wager: &Wager) -> Result<(), ActionError> {
        require(
            self.up_value()
                .is_some_and(|up| self.rules.offers_insurance(up)),
            ActionError::CannotInsure,
        )?;
        if player.holding(wager).is_natural() {
            return Ok(());
        }
        let cost = Rules::insurance_cost(wager.stake.get());
        require(cost > 0, ActionError::TooSmallToInsure)?;
        require(cost <= player.chips.get(), ActionError::NotEnoughChips)
    }

    fn check_move(&self, player: &Player, wager: &Wager, choice: Move) -> Result<(), ActionError> {
        if !self.allowed(player, wager).contains(choice) {
            return Err(self.broken_rule(player.holding(wager), player.hand_count(), choice));
        }
        require(player.affords(wager, choice), ActionError::NotEnoughChips)
    }

    /// Which rule keeps a hand from a move that [`Rules::moves`] doesn't give it.
    fn broken_rule(&self, hand: Holding, hands: u8, choice: Move) -> ActionError {
        let (rules, has_drawn) = (&self.rules, hand.score.cards() > 2);
        let is_split_ace = hand.split_from == Some(Value::Ace) && !rules.hit_split_aces();
        match choice {
            Move::Double => match rules.double().totals().map(RangeInclusive::into_inner) {
                None => ActionError::CannotDouble,
                Some(_) if is_split_ace => ActionError::DoubleOnSplitAce,
                Some(_) if has_drawn => ActionError::DoubleAfterHit,
                Some(_) if rules.double().allows(hand.score) => ActionError::DoubleAfterSplit,
                Some((lowest, highest)) => ActionError::DoubleOnTotal { lowest, highest },
            },
            Move::Split if !hand.pair => ActionError::CannotSplit,
            Move::Split if hands < rules.max_hands() => ActionError::AcesSplitOnce,
            Move::Split => ActionError::TooManyHands(rules.max_hands()),
            Move::Surrender if rules.surrender() == Surrender::None => ActionError::CannotSurrender,
            Move::Surrender if has_drawn || hands > 1 || hand.is_natural() => {
                ActionError::SurrenderTooLate
            }
            Move::Surrender => ActionError::SurrenderAgainstAce,
            Move::Hit | Move::Stand => ActionError::CannotHit,
        }
    }

    fn allowed(&self, player: &Player, wager: &Wager) -> Moves {
        self.up_value().map_or(Moves::STAND, |up| {
            self.rules
                .moves(player.holding(wager), player.hand_count(), up)
        })
    }

    /// The moves that the rules allow and the chips can pay for.
    pub(crate) fn moves(&self, player: &Player, wager: &Wager) -> Moves {
        let allowed = self.allowed(player, wager).iter();
        allowed
            .filter(|&choice| player.affords(wager, choice))
            .collect()
    }

    pub(super) fn in_round(&self, seat: Seat) -> Result<&Player, ActionError> {
        let player = self
            .players
            .get(seat.index())
            .ok_or(ActionError::NoSuchSeat(seat))?;
        require(self.phase != Phase::Over, ActionError::RoundOver)?;
        Ok(player)
    }

    fn acting(&self, seat: Seat) -> Result<&Player, ActionError> {
        let player = self.in_round(seat)?;
        require(self.to_act.contains(seat), ActionError::NotYourTurn)?;
        Ok(player)
    }

    pub(super) fn bets_of(&self, player: &Player) -> RangeInclusive<Chips> {
        self.rules.min_bet()..=self.rules.max_bet().min(player.chips)
    }

    /// A side bet has the table's limits, and must leave enough for the smallest bet.
    fn side_bets_of(&self, player: &Player) -> RangeInclusive<Chips> {
        let min = self.rules.min_bet();
        min..=self.rules.max_bet().min(player.chips.saturating_sub(min))
    }

    /// The hand on which the viewer has to decide.
    pub(crate) fn deciding_hand(&self) -> Option<(&Player, &Wager)> {
        let player = self.acting(self.viewer.seat()?).ok()?;
        Some((player, &player.wagers[player.active_hand()?]))
    }

    pub(crate) fn up_value(&self) -> Option<Value> {
        self.dealer.values().next()
    }
}

fn require_within(stakes: RangeInclusive<Chips>, stake: Chips) -> Result<(), ActionError> {
    let (min, max) = (*stakes.start(), *stakes.end());
    require(
        stakes.contains(&stake),
        ActionError::BetOutOfRange { min, max },
    )
}

fn require(condition: bool, error: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(error) }
}
