//! A view made from what a seat knows, where the game is held elsewhere.

use paizhuo_cards::{Seat, Seats};

use super::View;
use super::knowledge::Knowledge;
use crate::deal::Pile;
use crate::{Action, Bid, Cards, Hand, Rank, Rules, ViewError};

/// Makes a [`View`] from what a seat knows, for a bot at a table that another program runs.
///
/// It deals hidden hands that agree with what is known and replays the round as a real [`Game`](crate::Game). So whatever it accepts
/// could have happened, and the view is the one that the game would give, but for the suits.
///
/// ```
/// use paizhuo_cards::Seat;
/// use paizhuo_doudizhu::{Action, Rules, ViewBuilder};
///
/// let view = ViewBuilder::new(Rules::default(), "3344667789TJQKA2R".parse()?)
///     .with_kitty("55K".parse()?)
///     .with_history([Action::PlayRanks("5".parse()?, None)])
///     .build()?;
/// assert_eq!(view.seat(), Some(Seat::new(1)));
/// assert_eq!(view.kitty_held().to_string(), "5K");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ViewBuilder(Knowledge);

impl ViewBuilder {
    /// Starts from the cards that the viewer holds now. With nothing more said, seat 0 is the landlord by no auction.
    pub const fn new(rules: Rules, hand: Hand) -> Self {
        Self(Knowledge::new(rules, Pile::of_ranks(hand)))
    }

    /// Sets the viewer's seat, which is otherwise the first that may act.
    #[must_use]
    pub fn with_seat(mut self, seat: Seat) -> Self {
        self.0.viewer = Some(seat.into());
        self
    }

    /// Sets the seat that bid first or, where no bids are given, is the landlord.
    #[must_use]
    pub fn with_first(mut self, first: Seat) -> Self {
        self.0.first = first;
        self
    }

    /// Sets the host's multiplier for the round.
    #[must_use]
    pub fn with_multiplier(mut self, multiplier: u32) -> Self {
        self.0.multiplier = multiplier;
        self
    }

    /// Says that a seat showed its hand at that factor, and holds these cards now. It turns open hands on.
    ///
    /// The hand was shown with the deal, unless it is the landlord's and the history begins with [`Action::Show`].
    #[must_use]
    pub fn with_open_hand(mut self, seat: Seat, hand: Hand, factor: u8) -> Self {
        self.0.rules = self.0.rules.with_open_hands(true);
        self.0.open_hands.push((seat, factor, Pile::of_ranks(hand)));
        self
    }

    /// Sets the auction so far, passes too. None at all is the start of the auction.
    #[must_use]
    pub fn with_bids(mut self, bids: impl IntoIterator<Item = Bid>) -> Self {
        self.0.bids = Some(bids.into_iter().collect());
        self
    }

    /// Says that all who may double have chosen, and these did. It turns doubling on, unless that is independent.
    #[must_use]
    pub fn with_doubled(mut self, peasants: Seats) -> Self {
        let rules = self.0.rules;
        self.0.rules = rules.with_doubling(rules.doubling() || !rules.independent_doubling());
        self.0.doubled = Some(peasants);
        self
    }

    /// Says that all have chosen, and these chose a factor of four, whether or not they are among those who doubled.
    #[must_use]
    pub fn with_super_doubled(mut self, seats: Seats) -> Self {
        self.0.doubled.get_or_insert(Seats::EMPTY);
        self.0.super_doubled = seats;
        self
    }

    /// Sets the landlord's answer to the doubles.
    #[must_use]
    pub fn with_redoubled(mut self, redoubled: bool) -> Self {
        self.0.redoubled = Some(redoubled);
        self
    }

    /// Sets the ranks of the kitty as it was dealt, which is taken to be no flush. The view holds it only if that seat
    /// would have seen it.
    #[must_use]
    pub fn with_kitty(mut self, kitty: Hand) -> Self {
        (self.0.kitty, self.0.has_suits) = (Some(Pile::of_ranks(kitty)), false);
        self
    }

    /// Sets the very cards of the kitty. Then the suits count too that the history names with [`Action::PlayCards`].
    #[must_use]
    pub fn with_kitty_cards(mut self, kitty: Cards) -> Self {
        (self.0.kitty, self.0.has_suits) = (Some(Pile::of_cards(kitty)), true);
        self
    }

    /// Sets the wild rank, or the first of two. It turns wild cards on.
    #[must_use]
    pub fn with_wild(mut self, rank: Rank) -> Self {
        self.0.rules = self.0.rules.with_wilds(true);
        self.0.wilds[0] = Some(rank);
        self
    }

    /// Sets the second wild rank. It turns two wild ranks on.
    #[must_use]
    pub fn with_second_wild(mut self, rank: Rank) -> Self {
        self.0.rules = self.0.rules.with_two_wilds(true);
        self.0.wilds[1] = Some(rank);
        self
    }

    /// Says that the play has begun, and sets every move since the first lead, passes too. Doubles that weren't given
    /// were declined.
    #[must_use]
    pub fn with_history(mut self, moves: impl IntoIterator<Item = Action>) -> Self {
        self.0.history = Some(moves.into_iter().collect());
        self
    }

    /// The view.
    ///
    /// # Errors
    ///
    /// If no round could have come to this.
    pub fn build(&self) -> Result<View, ViewError> {
        self.0.view()
    }
}
