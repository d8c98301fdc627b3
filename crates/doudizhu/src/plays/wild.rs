//! Plays with wild cards (癞子).
//!
//! A kicker never has a rank of the body, so a reading sorts a play's natural cards into body and kickers in just one way.
//! The wilds fill the body's gaps, and then the kickers'.

use core::ops::ControlFlow;

use super::generate::Source;
use super::kickers::Kickers;
use crate::{BombClass, Hand, Kind, Play, PlayRules, Rank, RankSet, Reading, Table};

impl PlayRules {
    /// The class that these cards would have as a bomb.
    pub(super) fn bomb_class(self, cards: Hand) -> BombClass {
        match self.wild.map_or(0, |wild| cards.count(wild)) {
            0 => BombClass::Hard,
            1..=3 => BombClass::Soft,
            _ => BombClass::Wild,
        }
    }

    /// [`PlayRules::read`] for cards among which there are wilds.
    pub(super) fn read_with_wilds(self, cards: Hand, wild: Rank, reading: Reading) -> Option<Play> {
        let naturals = cards.except(RankSet::only(wild));
        let body = reading.body();
        if !(reading.ranks() & RankSet::JOKERS).is_empty()
            || reading
                .bomb_class()
                .is_some_and(|class| class != self.bomb_class(cards))
            || naturals.is_empty() && body != cards
        {
            return None;
        }
        let gaps = body.checked_sub(naturals.only(reading.ranks()))?;
        let spare = cards.count(wild).checked_sub(gaps.len() as u8)?;
        let kickers =
            Kickers::new(self, reading).complete(naturals.except(reading.ranks()), wild, spare)?;
        Some(Play::with_wilds(
            naturals,
            wild,
            body.plus(kickers),
            reading,
        ))
    }
}

impl Kickers {
    /// Legal kickers made of `naturals` and `spare` wilds, which stand for themselves where they can.
    fn complete(&self, naturals: Hand, wild: Rank, spare: u8) -> Option<Hand> {
        if naturals.len() + usize::from(spare) != usize::from(self.cards) {
            return None;
        }
        let as_they_are = naturals.plus(Hand::of(wild, spare));
        if self.allow(as_they_are) {
            return Some(as_they_are);
        }
        if self.consecutive {
            let length = self.cards / 2;
            let chains = self
                .limit
                .ranks()
                .chain_starts(length)
                .iter()
                .map(|start| RankSet::run(start, length));
            return chains
                .map(|ranks| Hand::of_each(ranks, 2))
                .find(|pairs| pairs.contains(naturals));
        }
        let mut kickers = naturals;
        if self.width == 2 {
            kickers = kickers.plus(Hand::of_each(naturals.odd_ranks() - RankSet::JOKERS, 1));
        }
        let most = self.limit.intersection(Table::ThreePlayer.deck());
        while kickers.len() < usize::from(self.cards) {
            let room = most.checked_sub(kickers)?.ranks_with(self.width) - RankSet::JOKERS;
            let rank = if room.contains(wild) {
                wild
            } else {
                room.lowest()?
            };
            kickers = kickers.plus(Hand::of(rank, self.width));
        }
        self.allow(kickers).then_some(kickers)
    }
}

impl Source {
    /// Visits the plays with this reading, which is no bomb's, whatever number of wilds they use.
    pub(super) fn wild_plays<B>(
        &self,
        reading: Reading,
        visit: &mut dyn FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let body = reading.body();
        let held = self.naturals.intersection(body);
        let Some(spare) = self.wilds.checked_sub((body.len() - held.len()) as u8) else {
            return ControlFlow::Continue(());
        };
        let kickers = Kickers::new(self.rules, reading);
        let size = body.len() + usize::from(kickers.cards);
        let pool = self.naturals.intersection(kickers.limit);
        // Wilds may take the place of natural cards that are held, so every smaller choice of naturals counts too.
        (0..=spare).try_for_each(|replaced| {
            try_for_each_subset(held, replaced, Hand::EMPTY, &mut |kept_back| {
                let fewest = kickers.cards.saturating_sub(spare - replaced);
                (fewest..=kickers.cards).try_for_each(|count| {
                    try_for_each_subset(pool, count, held.minus(kept_back), &mut |naturals| {
                        self.offer(naturals, (size - naturals.len()) as u8, reading, visit)
                    })
                })
            })
        })
    }

    /// Visits the bombs that use wilds.
    pub(super) fn wild_bombs<B>(
        &self,
        visit: &mut dyn FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let size = Kind::Bomb.width();
        for wilds in 1..=self.wilds {
            let (class, ranks) = match self.rules.wild {
                Some(wild) if wilds == size => (BombClass::Wild, RankSet::only(wild)),
                _ => (
                    BombClass::Soft,
                    self.naturals.ranks_with(size - wilds) - RankSet::JOKERS,
                ),
            };
            for rank in ranks {
                self.offer(
                    Hand::of(rank, size - wilds),
                    wilds,
                    Reading::unchecked_bomb(rank, size, class),
                    visit,
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the play of `naturals` and that many wilds, if they can be read so.
    fn offer<B>(
        &self,
        naturals: Hand,
        wilds: u8,
        reading: Reading,
        visit: &mut dyn FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let cards = self
            .rules
            .wild
            .map_or(naturals, |wild| naturals.plus(Hand::of(wild, wilds)));
        self.rules
            .read(cards, reading)
            .map_or(ControlFlow::Continue(()), visit)
    }
}

/// Visits `base` together with each choice of `size` cards from `pool`.
fn try_for_each_subset<B>(
    pool: Hand,
    size: u8,
    base: Hand,
    visit: &mut dyn FnMut(Hand) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if size == 0 {
        return visit(base);
    }
    pool.ranks().iter().try_for_each(|rank| {
        let rest = pool.except(RankSet::below(rank)).minus(Hand::of(rank, 1));
        try_for_each_subset(rest, size - 1, base.plus(Hand::of(rank, 1)), visit)
    })
}
