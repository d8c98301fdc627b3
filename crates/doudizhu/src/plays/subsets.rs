//! The ways to choose some cards from a pool, where cards of one rank are all alike.

use core::ops::ControlFlow;

use crate::{Hand, RankSet};

/// How many ways there are to choose `size` cards.
#[inline]
pub(super) fn count(pool: Hand, size: u8) -> usize {
    let ranks = pool.ranks().len();
    match size {
        0 => 1,
        1 => ranks,
        2 => ranks * ranks.saturating_sub(1) / 2 + pool.ranks_with(2).len(),
        _ => count_by_lowest_rank(pool, size),
    }
}

fn count_by_lowest_rank(mut pool: Hand, size: u8) -> usize {
    let mut ways = 0;
    for rank in pool.ranks() {
        let most = pool.count(rank).min(size);
        pool = pool.except(RankSet::only(rank));
        ways += (1..most + 1)
            .map(|some| count(pool, size - some))
            .sum::<usize>();
    }
    ways
}

/// Visits each choice of `size` cards that are among `pairs` pairs, the lowest first. With as many pairs as cards, that is
/// every choice.
#[inline]
pub(super) fn try_for_each<B>(
    pool: Hand,
    size: u8,
    pairs: u8,
    visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
) -> ControlFlow<B> {
    match size {
        0 => visit(Hand::EMPTY),
        _ => extend(pool, size, pairs, Hand::EMPTY, visit),
    }
}

fn extend<B>(
    mut pool: Hand,
    missing: u8,
    pairs: u8,
    chosen: Hand,
    visit: &mut impl FnMut(Hand) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for rank in pool.ranks() {
        let most = pool.count(rank).min(missing);
        pool = pool.except(RankSet::only(rank));
        for some in (1..most + 1).rev() {
            let (chosen, rest) = (chosen.plus(Hand::of(rank, some)), missing - some);
            let pairs = pairs.saturating_sub(some.div_ceil(2));
            if rest == 0 {
                visit(chosen)?;
            } else if rest <= 2 * pairs && usize::from(rest) <= pool.len() {
                extend(pool, rest, pairs, chosen, visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}
