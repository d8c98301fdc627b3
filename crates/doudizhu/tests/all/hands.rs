//! The packed hands, rank sets and suited cards, against plain arrays.

use paizhuo_cards::Card;
use paizhuo_doudizhu::{Cards, Hand, Rank, RankSet};
use proptest::prelude::*;

use crate::support::{config, hand};

type Counts = [u8; 15];

fn packed(counts: Counts) -> Hand {
    (Rank::ALL.into_iter().zip(counts)).fold(Hand::EMPTY, |all, (rank, count)| {
        all.saturating_add(Hand::of(rank, count))
    })
}

fn unpacked(cards: Hand) -> Counts {
    Rank::ALL.map(|rank| cards.count(rank))
}

/// Mostly none or eight, where borrows and carries go wrong.
fn any_counts() -> impl Strategy<Value = Counts> {
    prop::array::uniform15(prop_oneof![3 => Just(0), 2 => Just(8), 2 => 0..=8u8])
}

#[test]
fn eight_of_a_rank_leave_their_neighbours_alone() {
    for rank in Rank::ALL {
        let (eight, one) = (Hand::of(rank, 8), Hand::of(rank, 1));
        assert_eq!((eight.len(), eight.ranks()), (8, RankSet::only(rank)));
        assert_eq!(eight.ranks_with_exactly(8), RankSet::only(rank));
        assert_eq!(eight.checked_add(one), None);
        assert_eq!(Hand::of(rank, u8::MAX), eight);
        assert!(eight.contains(one) && !one.contains(eight) && !Hand::EMPTY.contains(eight));
        assert!(!Hand::of_each(RankSet::ALL - RankSet::only(rank), 8).contains(one));
    }
    assert_eq!(Hand::of_each(RankSet::ALL, 8).len(), 120);
}

#[test]
fn chains_stop_at_the_ace() {
    let ranks = hand("TJQKA2BR").ranks();
    assert_eq!(ranks.chain_starts(5), RankSet::only(Rank::Ten));
    assert_eq!(ranks.chain_starts(1), ranks);
    assert!(
        RankSet::ALL.chain_starts(13).is_empty() && RankSet::ALL.chain_starts(u8::MAX).is_empty()
    );
    assert_eq!(RankSet::run(Rank::Two, u8::MAX), hand("2BR").ranks());
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn hands_count_as_arrays_do(a in any_counts(), b in any_counts(), least in 0..=10u8) {
        let each = |op: fn(u8, u8) -> u8| -> Counts { std::array::from_fn(|index| op(a[index], b[index])) };
        let (x, y) = (packed(a), packed(b));
        prop_assert_eq!(unpacked(x), a);
        prop_assert_eq!(x.len(), a.iter().map(|&count| usize::from(count)).sum::<usize>());
        prop_assert_eq!(unpacked(x.intersection(y)), each(u8::min));
        prop_assert_eq!(unpacked(x.saturating_sub(y)), each(u8::saturating_sub));
        prop_assert_eq!(unpacked(x.saturating_add(y)), each(|a, b| (a + b).min(8)));
        prop_assert_eq!(x.contains(y), each(u8::min) == b);
        prop_assert_eq!(x.checked_sub(x.intersection(y)).map(unpacked), Some(each(u8::saturating_sub)));
        prop_assert_eq!(x.checked_add(y).is_some(), each(|a, b| a + b).iter().all(|&count| count <= 8));
        let ranks: Vec<_> = Rank::ALL.into_iter().filter(|rank| a[rank.index()] >= least).collect();
        let set = x.ranks_with(least);
        prop_assert_eq!((set.len(), set.lowest(), set.highest()), (ranks.len(), ranks.first().copied(), ranks.last().copied()));
        prop_assert_eq!(set.iter().collect::<Vec<_>>(), ranks);
        prop_assert_eq!(x.to_string().parse(), Ok(x));
    }

    #[test]
    fn suited_cards_count_as_lists_do(a in prop::collection::vec(0..=2u8, 54), b in prop::collection::vec(0..=2u8, 54)) {
        let list = |counts: &[u8]| -> Vec<Card> {
            (Card::ALL.iter().zip(counts)).flat_map(|(&card, &count)| vec![card; count.into()]).collect()
        };
        let (x, y) = (Cards::new(list(&a)).unwrap(), Cards::new(list(&b)).unwrap());
        let mut listed: Vec<_> = x.iter().collect();
        prop_assert!(listed.is_sorted_by_key(|&card| Rank::of(card)));
        listed.sort();
        prop_assert_eq!(&listed, &list(&a));
        prop_assert_eq!(Some(x.hand()), Hand::from_ranks(listed.into_iter().map(Rank::of)));
        let rest = x.saturating_sub(y);
        prop_assert!(Card::ALL.iter().all(|&card| rest.count(card) == x.count(card).saturating_sub(y.count(card))));
        prop_assert!(x.contains(rest) && rest.contains(x) == (rest == x));
        prop_assert_eq!(x.to_string().parse(), Ok(x));
        prop_assert_eq!(Cards::new(list(&a).repeat(2)).is_some(), !a.contains(&2));
    }
}
