//! A view made from what a seat knows, where the game is held elsewhere.

use alloc::vec::Vec;

use paizhuo_cards::{Seat, Seats};

use super::{Game, Phase, View};
use crate::{Action, Auction, Bid, Deal, Hand, Rank, Rules, SetupError, ViewError};

/// Makes a [`View`] from what a seat knows, for a bot at a table that another program runs.
///
/// It deals hidden hands that agree with what is known and replays the round as a real [`Game`]. So whatever it accepts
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
pub struct ViewBuilder {
    rules: Rules,
    hand: Hand,
    seat: Option<Seat>,
    first: Seat,
    bids: Option<Vec<Bid>>,
    doubled: Option<Seats>,
    redoubled: Option<bool>,
    kitty: Option<Hand>,
    wild: Option<Rank>,
    history: Option<Vec<Action>>,
}

impl ViewBuilder {
    /// Starts from the cards that the viewer holds now. With nothing more said, seat 0 is the landlord by no auction.
    pub const fn new(rules: Rules, hand: Hand) -> Self {
        Self {
            rules,
            hand,
            seat: None,
            first: Seat::new(0),
            bids: None,
            doubled: None,
            redoubled: None,
            kitty: None,
            wild: None,
            history: None,
        }
    }

    /// Sets the viewer's seat, which is otherwise the first that may act.
    #[must_use]
    pub fn with_seat(mut self, seat: Seat) -> Self {
        self.seat = Some(seat);
        self
    }

    /// Sets the seat that bid first or, where no bids are given, is the landlord.
    #[must_use]
    pub fn with_first(mut self, first: Seat) -> Self {
        self.first = first;
        self
    }

    /// Sets the auction so far, passes too. None at all is the start of the auction.
    #[must_use]
    pub fn with_bids(mut self, bids: impl IntoIterator<Item = Bid>) -> Self {
        self.bids = Some(bids.into_iter().collect());
        self
    }

    /// Says that every peasant has chosen, and these doubled. It turns doubling on.
    #[must_use]
    pub fn with_doubled(mut self, peasants: Seats) -> Self {
        self.rules = self.rules.with_doubling(true);
        self.doubled = Some(peasants);
        self
    }

    /// Sets the landlord's answer to the doubles.
    #[must_use]
    pub fn with_redoubled(mut self, redoubled: bool) -> Self {
        self.redoubled = Some(redoubled);
        self
    }

    /// Sets the kitty as it was dealt. The view holds it only if that seat would have seen it.
    #[must_use]
    pub fn with_kitty(mut self, kitty: Hand) -> Self {
        self.kitty = Some(kitty);
        self
    }

    /// Sets the wild rank. It turns wild cards on.
    #[must_use]
    pub fn with_wild(mut self, rank: Rank) -> Self {
        self.rules = self.rules.with_wilds(true);
        self.wild = Some(rank);
        self
    }

    /// Says that the play has begun, and sets every move since the first lead, passes too. Doubles that weren't given
    /// were declined.
    #[must_use]
    pub fn with_history(mut self, moves: impl IntoIterator<Item = Action>) -> Self {
        self.history = Some(moves.into_iter().collect());
        self
    }

    /// The view.
    ///
    /// # Errors
    ///
    /// If no round could have come to this.
    pub fn build(&self) -> Result<View, ViewError> {
        let rules = match self.bids {
            Some(_) => self.rules,
            None => self.rules.with_auction(Auction::None),
        };
        // The cards have no bearing on the course of the opening, so any deal tells who the landlord is and who acts.
        let any_deal = self.deal(&rules, &[], None)?;
        let opened = self.replay_opening(Game::from_deal(rules, self.first, any_deal)?)?;
        let seat_count = rules.table().seat_count();
        let moves = self.history.as_deref().unwrap_or_default();
        let playing = opened
            .landlord()
            .filter(|_| opened.phase() == Phase::Playing);
        if self.history.is_some() && playing.is_none() {
            return Err(ViewError::NotPlaying);
        }
        if playing.is_some() && rules.wilds() && self.wild.is_none() {
            return Err(SetupError::MissingWild.into());
        }
        let mut mover = opened.to_act().first().unwrap_or(self.first);
        let mut known = alloc::vec![Hand::EMPTY; seat_count.into()];
        for &action in moves {
            known[mover.index()] = join(known[mover.index()], ranks_of(action))?;
            mover = mover.next(seat_count);
        }
        let seat = self.seat.unwrap_or(mover);
        let own = (known.get_mut(seat.index())).ok_or(SetupError::NoSuchSeat(seat))?;
        let played = own.len();
        *own = join(*own, self.hand)?;
        let dealt = opened.view(seat).hand_size(seat);
        if own.len() != dealt {
            return Err(ViewError::HandSize {
                held: self.hand.len(),
                played,
                dealt,
            });
        }

        let kitty = match playing {
            Some(landlord) => Some(self.part_kitty(&mut known[landlord.index()])?),
            None => self.kitty,
        };
        let deal = self.deal(&rules, &known, kitty)?;
        let mut game = self.replay_opening(Game::from_deal(rules, self.first, deal)?)?;
        for (index, &action) in moves.iter().enumerate() {
            let action = match action {
                Action::PlayCards(cards, reading) => Action::PlayRanks(cards.hand(), reading),
                _ => action,
            };
            let mover = game.to_act().first().unwrap_or(seat);
            (game.apply(mover, action)).map_err(|error| ViewError::Move(index + 1, error))?;
        }
        Ok(match self.kitty {
            Some(_) => game.view(seat),
            None => game.view(seat).without_kitty(),
        })
    }

    fn replay_opening(&self, mut game: Game) -> Result<Game, ViewError> {
        for (index, &bid) in self.bids.iter().flatten().enumerate() {
            let bidder = game.to_act().first().unwrap_or(self.first);
            (game.apply(bidder, bid.into())).map_err(|error| ViewError::Bid(index + 1, error))?;
        }
        let declined = self.history.is_some();
        let doubled = self.doubled.or(declined.then_some(Seats::EMPTY));
        if let Some(doubled) = doubled.filter(|_| game.phase() == Phase::Doubling) {
            for seat in game.to_act() {
                (game.apply(seat, Action::Double(doubled.contains(seat))))
                    .map_err(|_| ViewError::Doubles)?;
            }
        }
        let redoubled = self.redoubled.or(declined.then_some(false));
        if let (Phase::Redoubling, Some(landlord), Some(redoubled)) =
            (game.phase(), game.landlord(), redoubled)
        {
            (game.apply(landlord, Action::Double(redoubled))).map_err(|_| ViewError::Doubles)?;
        }
        let agrees = game.board.doubled == self.doubled.unwrap_or_default()
            && game.board.redoubled == self.redoubled.unwrap_or_default();
        agrees.then_some(game).ok_or(ViewError::Doubles)
    }

    /// Takes the kitty out of the cards that the landlord is known to have had. An unknown one is what won't fit a hand.
    fn part_kitty(&self, known: &mut Hand) -> Result<Hand, ViewError> {
        let table = self.rules.table();
        if known.len() > table.landlord_hand_size() {
            return Err(ViewError::PlayedTooMany);
        }
        let kitty = (self.kitty).unwrap_or_else(|| lowest(*known, table.kitty_size()));
        *known = known.saturating_sub(kitty);
        if known.len() > table.hand_size() && kitty.len() == table.kitty_size() {
            return Err(ViewError::KittyNotHeld(kitty));
        }
        Ok(kitty)
    }

    /// A deal in which the seats and the kitty have at least these cards.
    fn deal(&self, rules: &Rules, known: &[Hand], kitty: Option<Hand>) -> Result<Deal, ViewError> {
        let table = rules.table();
        if let Some(kitty) = self.kitty.filter(|kitty| kitty.len() != table.kitty_size()) {
            return Err(ViewError::KittySize(kitty.len()));
        }
        let kitty = kitty.unwrap_or_default();
        let all = known.iter().try_fold(kitty, |all, &hand| join(all, hand))?;
        let mut rest = (table.deck().checked_sub(all))
            .ok_or(SetupError::TooManyCards(all.saturating_sub(table.deck())))?;
        let mut fill = |cards: Hand, size: usize| {
            let missing = size
                .checked_sub(cards.len())
                .ok_or(ViewError::PlayedTooMany)?;
            let more = lowest(rest, missing);
            rest = rest.minus(more);
            Ok(cards.plus(more))
        };
        let hands = (0..table.seat_count().into())
            .map(|seat: usize| {
                fill(
                    known.get(seat).copied().unwrap_or_default(),
                    table.hand_size(),
                )
            })
            .collect::<Result<Vec<_>, ViewError>>()?;
        let kitty = fill(kitty, table.kitty_size())?;
        let deal = Deal::from_hands(table, &hands, kitty)?;
        // Until the play begins, no view tells which rank is wild.
        let wild = rules.wilds().then(|| self.wild.unwrap_or(Rank::Three));
        Ok(wild.into_iter().fold(deal, Deal::with_wild))
    }
}

fn ranks_of(action: Action) -> Hand {
    match action {
        Action::Play(play) => play.cards(),
        Action::PlayRanks(ranks, _) => ranks,
        Action::PlayCards(cards, _) => cards.hand(),
        Action::Pass | Action::Bid(_) | Action::Double(_) => Hand::EMPTY,
    }
}

fn join(some: Hand, more: Hand) -> Result<Hand, SetupError> {
    let fitting = some.saturating_add(more).minus(some);
    (some.checked_add(more)).ok_or(SetupError::TooManyCards(more.minus(fitting)))
}

fn lowest(cards: Hand, count: usize) -> Hand {
    Hand::from_ranks(cards.iter().take(count)).unwrap_or_default()
}
