//! Plays with wild cards (癞子).
//!
//! A kicker never has a rank of the body, so a reading sorts a play's natural cards into body and kickers in just one way.
//! The wilds fill the body's gaps, and then the kickers'.

use core::ops::ControlFlow;

use super::generate::Source;
use super::kickers::Kickers;
use crate::{BombClass, Hand, Kind, Play, PlayRules, RankSet, Reading};

/// The cards of a rank in the one deck that wilds are played with, and of a bomb that isn't long.
const FOUR: u8 = 4;

type Visit<'a, B> = &'a mut dyn FnMut(Play) -> ControlFlow<B>;

impl PlayRules {
    /// The class that these cards would have as a bomb.
    pub(super) fn bomb_class(self, cards: Hand) -> BombClass {
        match cards.only(self.wild_ranks()) {
            Hand::EMPTY => BombClass::Hard,
            wilds if wilds == cards => BombClass::Wild,
            _ => BombClass::Soft,
        }
    }

    /// [`PlayRules::read`] for cards among which there are wilds.
    pub(super) fn read_with_wilds(self, cards: Hand, reading: Reading) -> Option<Play> {
        let wilds = cards.only(self.wild_ranks());
        let naturals = cards.minus(wilds);
        if !(reading.ranks() & RankSet::JOKERS).is_empty() {
            return None;
        }
        if let Some(size) = reading.bomb_size() {
            let fits = usize::from(size) == cards.len()
                && (size == FOUR || self.long_bombs)
                && Some(reading) == bomb_of(naturals, wilds);
            return fits.then(|| Play::with_wilds(cards, wilds.ranks(), Hand::EMPTY, reading));
        }
        let (kickers, body) = (Kickers::new(self, reading), reading.body());
        let in_body = naturals.only(reading.ranks());
        if !body.contains(in_body) || cards.len() != body.len() + usize::from(kickers.cards) {
            return None;
        }
        kickers.play(in_body, naturals.minus(in_body), wilds, reading)
    }
}

/// The bomb that some wilds make with these naturals.
fn bomb_of(naturals: Hand, wilds: Hand) -> Option<Reading> {
    let size = (naturals.len() + wilds.len()) as u8;
    match naturals.ranks().len() {
        0 => Reading::bomb(wilds.ranks().lowest()?, size, BombClass::Wild),
        1 => Reading::bomb(naturals.ranks().lowest()?, size, BombClass::Soft),
        _ => None,
    }
}

impl Kickers {
    /// The play of some of the body's naturals, some `attached` ones, and as many wilds as both lack: one at least.
    #[inline]
    fn play(&self, in_body: Hand, attached: Hand, wilds: Hand, reading: Reading) -> Option<Play> {
        let cards = in_body.plus(attached).plus(wilds);
        if cards == wilds && (cards != reading.body() || cards.len() >= FOUR.into()) {
            return None;
        }
        let made_up = self.make_up(attached, wilds.ranks())?;
        Some(Play::with_wilds(cards, wilds.ranks(), made_up, reading))
    }

    /// The kickers that wilds must make alone beside these naturals. They stand for their `own` ranks where they can.
    #[inline]
    fn make_up(&self, naturals: Hand, own: RankSet) -> Option<Hand> {
        let halves = match self.width {
            0 => return naturals.is_empty().then_some(Hand::EMPTY),
            1 => RankSet::EMPTY,
            _ => naturals.odd_ranks(),
        };
        let begun = naturals.plus(Hand::of_each(halves, 1));
        let mut missing = self.cards.checked_sub(begun.len() as u8)?;
        if !self.limit.contains(begun) || !(halves & RankSet::JOKERS).is_empty() {
            return None;
        }
        if self.consecutive {
            return self.make_up_chain(begun, Hand::of(own.lowest()?, missing));
        }
        let mut kickers = begun;
        while missing > 0 {
            let full = kickers.ranks_with(FOUR + 1 - self.width) | RankSet::JOKERS;
            let room = self.limit.minus(kickers).ranks_with(self.width) - full;
            let rank = (room & own).lowest().or(room.lowest())?;
            kickers = kickers.plus(Hand::of(rank, self.width));
            missing -= self.width;
        }
        self.allow_together(kickers).then(|| kickers.minus(begun))
    }

    fn make_up_chain(&self, begun: Hand, as_they_are: Hand) -> Option<Hand> {
        if self.allow(begun.saturating_add(as_they_are)) {
            return Some(as_they_are);
        }
        let length = self.cards / 2;
        (self.limit.ranks().chain_starts(length).iter())
            .find_map(|start| Hand::of_each(RankSet::run(start, length), 2).checked_sub(begun))
    }
}

impl Source {
    /// Visits the leads of a kind that is neither the bomb nor the rocket.
    pub(super) fn wild_leads_of<B>(&self, kind: Kind, visit: Visit<B>) -> ControlFlow<B> {
        if kind != Kind::Four {
            self.wild_shapes(kind, 1, self.starts(kind, 1), visit)?;
        }
        if let Some(mut length) = kind.fewest_links() {
            let mut starts = self.starts(kind, length);
            while !starts.is_empty() && self.rules.has_shape(kind, length) {
                // A chain is within reach only if both of the shorter ones in it are.
                starts = (self.wild_shapes(kind, length, starts, visit)?).chain_starts(2);
                length += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the plays of one kind and length whose bodies begin at `starts`, and gives the starts of those within reach.
    pub(super) fn wild_shapes<B>(
        &self,
        kind: Kind,
        length: u8,
        starts: RankSet,
        visit: Visit<B>,
    ) -> ControlFlow<B, RankSet> {
        let (wilds, mut within_reach) = (self.wilds.len() as u8, RankSet::EMPTY);
        if self.naturals.len() as u8 + wilds < length * kind.cards_per_link() {
            return ControlFlow::Continue(within_reach);
        }
        let useful = (self.naturals).intersection(Hand::of_each(RankSet::ALL, kind.width()));
        for rank in starts {
            let held = useful.only(RankSet::run(rank, length));
            let gaps = length * kind.width() - held.len() as u8;
            if gaps <= wilds {
                within_reach = within_reach | RankSet::only(rank);
                self.wild_plays(Reading::unchecked(kind, rank, length), held, gaps, visit)?;
            }
        }
        ControlFlow::Continue(within_reach)
    }

    /// Visits the plays with this reading, of whose body the naturals make `held` and leave that many gaps.
    #[inline]
    fn wild_plays<B>(
        &self,
        reading: Reading,
        held: Hand,
        gaps: u8,
        visit: Visit<B>,
    ) -> ControlFlow<B> {
        if reading.rank().is_joker() {
            return visit(Play::natural(held, reading));
        }
        let spare = self.wilds.len() as u8 - gaps;
        let kickers = Kickers::new(self.rules, reading);
        let pool = self.naturals.intersection(kickers.limit);
        // Wilds may take the place of natural cards that are held, so every smaller choice of naturals counts too.
        for replaced in 0..=spare.min(held.len() as u8) {
            try_for_each_subset(held, replaced, &mut |kept_back| {
                let in_body = held.minus(kept_back);
                for count in kickers.cards.saturating_sub(spare - replaced)..=kickers.cards {
                    let needed = gaps + replaced + kickers.cards - count;
                    self.try_for_each_attached(pool, count, needed, &mut |attached, wilds| {
                        let play = match wilds {
                            Hand::EMPTY => (kickers.allow(attached))
                                .then(|| Play::natural(in_body.plus(attached), reading)),
                            _ => kickers.play(in_body, attached, wilds, reading),
                        };
                        play.map_or(ControlFlow::Continue(()), &mut *visit)
                    })?;
                }
                ControlFlow::Continue(())
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Visits each choice of `count` naturals from `pool`, with each choice of `needed` wilds.
    #[inline]
    fn try_for_each_attached<B>(
        &self,
        pool: Hand,
        count: u8,
        needed: u8,
        visit: &mut impl FnMut(Hand, Hand) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        (self.choices_of_wilds(needed)).try_for_each(|wilds| {
            try_for_each_subset(pool, count, &mut |attached| visit(attached, wilds))
        })
    }

    /// The ways to take that many of the wilds, which are of two ranks at most.
    #[inline]
    fn choices_of_wilds(&self, count: u8) -> impl Iterator<Item = Hand> + use<> {
        let ranks = self.wilds.ranks();
        let lower = RankSet(ranks.0 & ranks.0.wrapping_neg());
        let (low, high) = (self.wilds.only(lower), self.wilds.except(lower));
        let of_higher = count.saturating_sub(low.len() as u8)..count.min(high.len() as u8) + 1;
        of_higher.map(move |some| {
            Hand::of_each(lower, count - some).plus(Hand::of_each(ranks - lower, some))
        })
    }

    /// Visits the bombs that use wilds.
    pub(super) fn wild_bombs<B>(&self, visit: Visit<B>) -> ControlFlow<B> {
        let held = self.wilds.len() as u8;
        let longest = FOUR + if self.rules.long_bombs { held } else { 0 };
        for size in FOUR..=longest {
            for count in 1..=held.min(size) {
                for wilds in self.choices_of_wilds(count) {
                    let (class, ranks) = match size - count {
                        0 => (
                            BombClass::Wild,
                            wilds.ranks().lowest().into_iter().collect(),
                        ),
                        rest => (
                            BombClass::Soft,
                            self.naturals.ranks_with(rest) - RankSet::JOKERS,
                        ),
                    };
                    for rank in ranks {
                        let cards = wilds.plus(Hand::of(rank, size - count));
                        let reading = Reading::unchecked_bomb(rank, size, class);
                        visit(Play::with_wilds(cards, wilds.ranks(), Hand::EMPTY, reading))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Visits each choice of `size` cards from `pool`, the lowest first.
#[inline]
fn try_for_each_subset<B>(
    pool: Hand,
    size: u8,
    visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
) -> ControlFlow<B> {
    match size {
        0 => visit(Hand::EMPTY),
        _ => extend(pool, size, Hand::EMPTY, visit),
    }
}

fn extend<B>(
    mut pool: Hand,
    missing: u8,
    chosen: Hand,
    visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for rank in pool.ranks() {
        let card = Hand::of(rank, 1);
        match missing {
            1 => visit(chosen.plus(card))?,
            _ if pool.len() < missing.into() => break,
            _ => extend(pool.minus(card), missing - 1, chosen.plus(card), visit)?,
        }
        pool = pool.except(RankSet::only(rank));
    }
    ControlFlow::Continue(())
}
