//! One round of any game.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::RangeInclusive;

use crate::{Card, Chips, Events, GameError, Seat, Seats, Viewer};

/// One round of any game. Each game's `Game` implements it, and no other crate should.
///
/// A refusal changes nothing. Within a match, take steps through [`GameMatch`](crate::GameMatch), which records them.
pub trait GameRound: Clone + Debug + Eq + Send + Sync + 'static {
    /// What a seat does.
    type Action: Copy + Debug + Eq + Send + Sync;
    /// What one viewer may know.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// One thing that happened.
    type Event: Clone + Debug + PartialEq + Send + Sync;
    /// Why a step is refused.
    type Error: GameError;
    /// Why typed text is no action.
    type TextError: GameError;

    /// Every seat at the table.
    fn seats(&self) -> Seats;

    /// The seats to wait for.
    fn to_act(&self) -> Seats;

    /// Whether everything is settled.
    fn is_over(&self) -> bool;

    /// What a seat or a spectator may know now.
    fn view(&self, viewer: impl Into<Viewer>) -> Self::View;

    /// The events from number `since` on, as that viewer may know them.
    fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Events<Self::Event>;

    /// What a seat may do now. Of a wide [range of bets](GameRound::bet_range) it lists only the two ends.
    fn legal_actions(&self, seat: Seat) -> Vec<Self::Action>;

    /// The bets that a seat may make now. It may also sit the round out instead.
    fn bet_range(&self, _seat: Seat) -> Option<RangeInclusive<Chips>> {
        None
    }

    /// What a seat does when its time runs out.
    fn default_action(&self, seat: Seat) -> Option<Self::Action>;

    /// Reads what a seat typed, in English or Chinese. Whether the action is legal is for [`apply`](GameRound::apply).
    ///
    /// # Errors
    ///
    /// If the text is no action, or could be several.
    fn read_action(&self, seat: Seat, text: &str) -> Result<Self::Action, Self::TextError>;

    /// Takes a seat's action, and returns what happened as that seat may know it.
    ///
    /// # Errors
    ///
    /// If the action isn't legal.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
    ) -> Result<Events<Self::Event>, Self::Error>;

    /// Has a seat give the round up (逃跑), whoever's turn it is, and returns what happened as a spectator sees it.
    ///
    /// # Errors
    ///
    /// If the round is over, or the seat has no part in it.
    fn forfeit(&mut self, seat: Seat) -> Result<Events<Self::Event>, Self::Error>;

    /// Ends the round with nothing won or lost, and returns what happened as a spectator sees it.
    ///
    /// # Errors
    ///
    /// If the round is over.
    fn void(&mut self) -> Result<Events<Self::Event>, Self::Error>;

    /// Each seat's gain, negative for a loss, once the round is over.
    fn net(&self) -> Option<Vec<Chips>>;

    /// By seat, the cards in its hand that the viewer can see. At the end that is all that the game shows.
    fn hands(&self, viewer: impl Into<Viewer>) -> Vec<Vec<Card>>;

    /// The cards of no seat that the viewer can see: the kitty, or the casino dealer's hand.
    fn table_cards(&self, _viewer: impl Into<Viewer>) -> Vec<Card> {
        Vec::new()
    }

    /// The cards that an event shows.
    #[doc(hidden)]
    fn cards_in(event: &Self::Event) -> Vec<Card>;
}
