//! Wild cards.

use std::collections::BTreeSet;

use paizhuo_doudizhu::{
    Action, BombClass, Deal, Game, Hand, Play, PlayRules, Rank, RankSet, Rules, Table,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::plays::{beats, check_generator, described};
use crate::reference;
use crate::support::{any_plays, config, hand, hands, near_play, points, say, script, seat};

fn fives() -> PlayRules {
    PlayRules::competitive().with_wild(Rank::Five).unwrap()
}

fn game_with_fives(rules: Rules, open_hands: &str) -> Game {
    let deal = Deal::from_hands(rules.table(), &hands(open_hands), Hand::EMPTY).unwrap();
    Game::from_deal(rules.with_wilds(true), seat(0), deal.with_wild(Rank::Five)).unwrap()
}

/// Rules with a wild rank, and cards of which one to four have been exchanged for wilds.
fn with_wilds() -> impl Strategy<Value = (PlayRules, Rank, Hand)> {
    let rules =
        any_plays().prop_filter("three players", |rules| rules.table() == Table::ThreePlayer);
    let exchanged = prop::collection::vec(any::<usize>(), 1..=4);
    (rules, select(&Rank::ALL[..13]), near_play(), exchanged).prop_map(
        |(rules, wild, cards, exchanged)| {
            let mut ranks: Vec<_> = cards.iter().take(20).collect();
            let size = ranks.len();
            exchanged
                .iter()
                .for_each(|place| ranks[place % size] = wild);
            let cards = (ranks.into_iter()).fold(Hand::EMPTY, |all, rank| {
                all.saturating_add(Hand::of(rank, 1))
            });
            (rules, wild, cards.intersection(rules.table().deck()))
        },
    )
}

#[test]
fn wilds_alone_are_themselves_and_never_jokers() {
    assert_eq!(
        described(fives(), "3335"),
        ["bomb 3 1", "triple-single 3 1"]
    );
    assert_eq!(described(fives(), "55"), ["pair 5 1"]);
    assert_eq!(described(fives(), "5555"), ["bomb 5 1"]);
    assert_eq!(described(fives(), "56789"), ["single 6 5", "single 5 5"]);
    assert!(
        described(fives(), "5B").is_empty()
            && described(fives(), "33335")
                .iter()
                .all(|name| !name.starts_with("bomb"))
    );
    assert_eq!(
        fives().classify(hand("56789"))[0].stands_for(),
        hand("6789T")
    );
}

#[test]
fn bombs_rank_by_class_and_then_by_rank() {
    let ascending = ["3335", "4455", "2225", "3333", "2222", "5555", "BR"];
    for (place, higher) in ascending.iter().enumerate() {
        for lower in &ascending[..place] {
            assert!(
                beats(fives(), higher, lower) && !beats(fives(), lower, higher),
                "{higher} on {lower}"
            );
        }
    }
}

#[test]
fn each_class_of_bomb_has_its_own_multiplier() {
    let rules = Rules::default()
        .with_bomb_multiplier(BombClass::Soft, 3)
        .with_bomb_multiplier(BombClass::Hard, 5)
        .with_bomb_multiplier(BombClass::Wild, 7);
    let mut game = game_with_fives(rules, "33357777 44446");
    script(&mut game, "3335 4444 7777");
    assert_eq!(points(&game), [75, -75]);
    let mut game = game_with_fives(rules, "35555 46");
    script(&mut game, "3 4 5555");
    assert_eq!(points(&game), [7, -7]);
}

#[test]
fn the_table_remembers_the_reading_that_was_played() {
    let mut game = game_with_fives(Rules::default(), "33359 4446K");
    let mut as_a_bomb = game.clone();
    let readings = game.view(seat(0)).readings(hand("3335"));
    game.apply(
        seat(0),
        Action::PlayRanks(hand("3335"), Some(readings[1].reading())),
    )
    .unwrap();
    script(&mut game, "4446");
    script(&mut as_a_bomb, "3335");
    assert_eq!(say(&mut as_a_bomb, "4446").unwrap_err().code(), "too-low");
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn classifying_equals_trying_every_rank_for_every_wild((rules, wild, cards) in with_wilds()) {
        let plays = rules.with_wild(wild).unwrap().classify(cards);
        let readings: BTreeSet<_> = plays.iter().copied().map(Play::reading).collect();
        prop_assert_eq!(readings.len(), plays.len());
        prop_assert_eq!(readings, reference::wild_readings(rules, wild, cards));
        for play in plays {
            let stand_ins = play.stands_for().checked_sub(cards.except(RankSet::only(wild))).unwrap();
            prop_assert_eq!(stand_ins.except(RankSet::JOKERS).len(), usize::from(cards.count(wild)));
            let shape = |play: Play| (play.kind(), play.rank(), play.length());
            prop_assert!(rules.classify(play.stands_for()).into_iter().any(|plain| shape(plain) == shape(play)), "{:?}", play);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_generator_and_the_validator_agree((rules, wild, cards) in with_wilds(), more in near_play(), pick: usize) {
        let more = Hand::from_ranks(more.iter().rev().take(16usize.saturating_sub(cards.len()).min(5))).unwrap();
        check_generator(rules.with_wild(wild).unwrap(), cards.saturating_add(more), pick)?;
    }
}
