//! All that chance decides in a round.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Deck, Seed};

use crate::{Cards, Hand, Rank, RankSet, Rules, SetupError, Table};

/// Each seat's cards, the kitty (底牌) and the wild rank: all that chance decides in a round.
///
/// A deal without a kitty is an endgame (残局). It has two or more hands of any size, and its game starts with the first
/// lead.
///
/// ```
/// use paizhuo_cards::Seat;
/// use paizhuo_doudizhu::{Deal, Game, Hand, Rank, Rules};
///
/// let rules = Rules::default().with_wilds(true);
/// let deal = Deal::from_hands(rules.table(), &["3335".parse()?, "2".parse()?], Hand::EMPTY)?;
/// let game = Game::from_deal(rules, Seat::new(0), deal.with_wild(Rank::Five))?;
/// assert_eq!(game.view(Seat::new(1)).wild(), Some(Rank::Five));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Deal {
    hands: Vec<Cards>,
    kitty: Cards,
    wild: Option<Rank>,
}

impl Deal {
    /// These hands, by seat, and this kitty. A game checks them against its rules.
    pub const fn new(hands: Vec<Cards>, kitty: Cards) -> Self {
        Self {
            hands,
            kitty,
            wild: None,
        }
    }

    /// Hands and a kitty of these ranks, with suits from the table's decks.
    ///
    /// # Errors
    ///
    /// If the decks don't hold that many.
    pub fn from_hands(table: Table, hands: &[Hand], kitty: Hand) -> Result<Self, SetupError> {
        let mut pile = Cards::decks(table.decks());
        let mut draw = |ranks: Hand| {
            let cards = pile.pick(ranks);
            pile = pile.saturating_sub(cards);
            match ranks.saturating_sub(cards.hand()) {
                Hand::EMPTY => Ok(cards),
                lacking => Err(SetupError::TooManyCards(lacking)),
            }
        };
        let hands = hands.iter().map(|&hand| draw(hand));
        Ok(Self::new(hands.collect::<Result<_, _>>()?, draw(kitty)?))
    }

    /// The same deal with that rank wild.
    #[must_use]
    pub fn with_wild(self, rank: Rank) -> Self {
        Self {
            wild: Some(rank),
            ..self
        }
    }

    /// The cards dealt to each seat.
    pub fn hands(&self) -> &[Cards] {
        &self.hands
    }

    /// The kitty.
    pub const fn kitty(&self) -> Cards {
        self.kitty
    }

    /// The wild rank.
    pub const fn wild(&self) -> Option<Rank> {
        self.wild
    }

    /// Stream 0 shuffles, and stream 1 draws the wild rank, so that the option changes no card.
    pub(crate) fn shuffled(rules: &Rules, seed: Seed) -> Result<Self, SetupError> {
        let deck = Deck::with_jokers(rules.table().decks()).shuffled(&mut seed.stream(0));
        let mut deal = Self::from_cards(rules.table(), deck.cards())?;
        if rules.wilds() {
            let ranks = RankSet::ALL - RankSet::JOKERS;
            let drawn = seed.stream(1).below(ranks.len() as u32);
            deal.wild = ranks.iter().nth(drawn as usize);
        }
        Ok(deal)
    }

    pub(crate) fn stacked(rules: &Rules, deck: &Deck) -> Result<Self, SetupError> {
        match deck.cards().split_last() {
            Some((&shown, cards)) if rules.wilds() && deck.len() > rules.table().deck().len() => {
                Ok(Self::from_cards(rules.table(), cards)?.with_wild(Rank::of(shown)))
            }
            _ => Self::from_cards(rules.table(), deck.cards()),
        }
    }

    fn from_cards(table: Table, cards: &[Card]) -> Result<Self, SetupError> {
        if cards.len() != table.deck().len() {
            return Err(SetupError::NotTheDeck);
        }
        let (dealt, kitty) = cards.split_at(cards.len() - table.kitty_size());
        let gather =
            |cards: &[Card]| Cards::new(cards.iter().copied()).ok_or(SetupError::NotTheDeck);
        let hands = dealt.chunks(table.hand_size()).map(gather);
        Ok(Self::new(hands.collect::<Result<_, _>>()?, gather(kitty)?))
    }

    pub(crate) const fn is_endgame(&self) -> bool {
        self.kitty.is_empty()
    }

    /// Makes sure that the rules allow this deal, and returns all of its cards.
    pub(crate) fn check(&self, rules: &Rules) -> Result<Hand, SetupError> {
        let table = rules.table();
        let seats = usize::from(table.seat_count());
        let fewest = if self.is_endgame() { 2 } else { seats };
        if !(fewest..=seats).contains(&self.hands.len()) {
            return Err(SetupError::SeatCount(self.hands.len()));
        }
        let sizes_fit = if self.is_endgame() {
            self.hands.iter().all(|hand| !hand.is_empty())
        } else {
            self.kitty.len() == table.kitty_size()
                && self
                    .hands
                    .iter()
                    .all(|hand| hand.len() == table.hand_size())
        };
        if !sizes_fit {
            return Err(SetupError::HandSize);
        }
        let mut pile = Cards::decks(table.decks());
        for &cards in self.hands.iter().chain([&self.kitty]) {
            if !pile.contains(cards) {
                return Err(SetupError::TooManyCards(cards.saturating_sub(pile).hand()));
            }
            pile = pile.saturating_sub(cards);
        }
        match (self.wild, rules.wilds()) {
            (None, false) => {}
            (Some(rank), true) => _ = rules.plays().with_wild(rank).map_err(SetupError::Wild)?,
            (None, true) => return Err(SetupError::MissingWild),
            (Some(_), false) => return Err(SetupError::UnwantedWild),
        }
        Ok(table.deck().minus(pile.hand()))
    }
}
