//! Cards of which only some suits are known, and suits for the rest.

use alloc::vec::Vec;

use crate::{Cards, Deal, Hand, SetupError};

/// Cards with their suits, and further ones without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile {
    pub(crate) suited: Cards,
    pub(crate) loose: Hand,
}

impl Pile {
    pub(crate) const fn of_ranks(loose: Hand) -> Self {
        let suited = Cards::EMPTY;
        Self { suited, loose }
    }

    pub(crate) const fn of_cards(suited: Cards) -> Self {
        let loose = Hand::EMPTY;
        Self { suited, loose }
    }

    pub(crate) fn ranks(self) -> Hand {
        self.loose.plus(self.suited.hand())
    }

    pub(crate) fn len(self) -> usize {
        self.ranks().len()
    }

    /// Both together, unless that is more than any decks hold.
    pub(crate) fn join(self, more: Self) -> Result<Self, SetupError> {
        let fitting = self
            .ranks()
            .saturating_add(more.ranks())
            .minus(self.ranks());
        if fitting != more.ranks() {
            return Err(SetupError::TooManyCards(more.ranks().minus(fitting)));
        }
        let repeated = SetupError::TooManyCards(self.suited.intersection(more.suited).hand());
        Ok(Self {
            suited: self.suited.checked_add(more.suited).ok_or(repeated)?,
            loose: self.loose.plus(more.loose),
        })
    }

    /// What is left once as many of `some` are taken out as it can have.
    pub(crate) fn without(self, some: Self) -> Self {
        let same = self.suited.intersection(some.suited);
        Self {
            suited: self.suited.saturating_sub(same),
            loose: self.loose.saturating_sub(some.ranks().minus(same.hand())),
        }
    }

    /// That many of its lowest cards, those with suits first.
    pub(crate) fn lowest(self, count: usize) -> Self {
        let suited = Cards::new(self.suited.iter().take(count)).unwrap_or_default();
        let loose = Hand::from_ranks(self.loose.iter().take(count - suited.len()));
        let loose = loose.unwrap_or_default();
        Self { suited, loose }
    }
}

impl Deal {
    /// Hands and a kitty of these cards. The loose ones get suits from `supply`, which make no flush of the kitty.
    pub(crate) fn from_piles(
        supply: Cards,
        hands: &[Pile],
        kitty: Pile,
    ) -> Result<Self, SetupError> {
        let all = hands.iter().chain([&kitty]);
        let mut rest = all.fold(supply, |rest, pile| rest.saturating_sub(pile.suited));
        let mut kitty_cards = draw(&mut rest, kitty)?;
        if let Some(rank) = kitty
            .loose
            .ranks()
            .highest()
            .filter(|_| kitty_cards.is_flush())
        {
            let rank = Hand::of(rank, 1);
            let (old, new) = (kitty_cards.pick(rank), rest.pick(rank));
            if !new.is_empty() {
                kitty_cards = kitty_cards.saturating_sub(old).plus(new);
                rest = rest.saturating_sub(new).plus(old);
            }
        }
        let hands = hands.iter().map(|&hand| draw(&mut rest, hand));
        Ok(Self::new(
            hands.collect::<Result<Vec<_>, _>>()?,
            kitty_cards,
        ))
    }
}

/// A pile's cards, of which the loose ones leave `supply`.
pub(super) fn draw(supply: &mut Cards, pile: Pile) -> Result<Cards, SetupError> {
    let drawn = supply.pick(pile.loose);
    *supply = supply.saturating_sub(drawn);
    match pile.loose.minus(drawn.hand()) {
        Hand::EMPTY => Ok(pile.suited.plus(drawn)),
        lacking => Err(SetupError::TooManyCards(lacking)),
    }
}
