//! A position for each seat tactic.

use paizhuo_doudizhu::{Hand, PlayRules};

use super::situation::Role::{self, After, Before, Landlord, Opposite};
use super::situation::Situation;
use super::tactic::Tactic;
use super::turn::Turn;
use crate::holding::Holding;

fn cards(text: &str) -> Hand {
    text.parse().unwrap()
}

/// What `role` knows of these hands, which are in playing order from the landlord.
fn situation(hands: &str, role: Role, trick: Option<(&str, Role)>) -> Situation {
    let hands: Vec<Hand> = hands.split(' ').map(cards).collect();
    let rules = match hands.len() {
        4 => PlayRules::four_player(),
        _ => PlayRules::competitive(),
    };
    let mut situation = Situation {
        rules,
        seats: hands.len() as u8,
        role,
        hand: Hand::EMPTY,
        unseen: Hand::EMPTY,
        spare: 0,
        holdings: [Holding::NOBODY; 4],
        trick: trick.map(|(play, owner)| (rules.classify(cards(play))[0], owner)),
    };
    for (seated, hand) in situation.roles().zip(hands.clone()) {
        if seated == role {
            situation.hand = hand;
        } else {
            situation.unseen = situation.unseen.saturating_add(hand);
        }
    }
    for (seated, hand) in situation.roles().zip(hands) {
        situation.holdings[seated as usize] = Holding::among(rules, situation.unseen, hand.len());
    }
    situation
}

/// The same, with one seat's hand face up.
fn with_open(mut situation: Situation, role: Role, hand: &str) -> Situation {
    for holding in &mut situation.holdings {
        holding.pool = holding.pool.saturating_sub(cards(hand));
    }
    situation.holdings[role as usize].pool = cards(hand);
    situation
}

#[track_caller]
fn check(situation: Situation, expected: &str, tactic: Tactic) {
    let (chosen, reason) = Turn::decide_in(situation).unwrap();
    assert_eq!((chosen.cards(), reason), (cards(expected), tactic));
}

#[test]
fn goes_out_even_over_a_partner() {
    check(
        situation("3579 46 KK", Before, Some(("QQ", After))),
        "KK",
        Tactic::GoOut,
    );
}

#[test]
fn runs_out_with_the_weak_play_last() {
    check(
        situation("322R 4579KK 568AA", Landlord, None),
        "22",
        Tactic::RunOut,
    );
}

#[test]
fn sheds_its_weakest_play() {
    check(
        situation("379K2 4468QAB 5568TJR", Landlord, None),
        "3",
        Tactic::Shed,
    );
}

#[test]
fn covers_a_partner_whose_play_will_hold() {
    check(
        situation("3468TQ 4579J 358K2", Before, Some(("A", After))),
        "",
        Tactic::Cover,
    );
}

#[test]
fn covers_a_partner_whom_the_landlord_let_through() {
    check(
        situation("3468TQ 4579K 358J2", After, Some(("T", Before))),
        "",
        Tactic::Cover,
    );
}

#[test]
fn feeds_a_partner_with_one_card_by_breaking_a_pair() {
    check(
        situation("468QQA2 3377JJK 9", After, None),
        "3",
        Tactic::Feed,
    );
}

#[test]
fn feeds_a_partner_with_two_cards_a_pair() {
    check(
        situation("468TQAA2 355JK 99", After, None),
        "55",
        Tactic::Feed,
    );
}

#[test]
fn the_opposite_seat_feeds_the_next() {
    check(
        situation("468QQA2 45JK 3377JJK 9", Opposite, None),
        "3",
        Tactic::Feed,
    );
}

#[test]
fn bombs_to_feed_a_partner() {
    check(
        situation("468TQA 377779J K", After, Some(("R", Landlord))),
        "7777",
        Tactic::Feed,
    );
}

#[test]
fn attacks_a_landlord_who_is_nearly_out() {
    check(
        situation("46 3579R 358JK2", After, Some(("2", Landlord))),
        "R",
        Tactic::Attack,
    );
}

#[test]
fn never_leads_what_the_landlord_can_go_out_on() {
    check(
        situation("K 4689A 35TT", Before, None),
        "TT",
        Tactic::Starve,
    );
    check(
        situation("KK 4466992B 3355Q", Before, None),
        "Q",
        Tactic::Starve,
    );
    check(situation("9 46TA 357Q", Before, None), "Q", Tactic::Starve);
}

#[test]
fn blocks_from_the_seat_before_the_landlord() {
    let position = situation("34689TKA2R 3457899A2B 568QKK2", Before, Some(("4", After)));
    check(position, "Q", Tactic::Block);
}

#[test]
fn blocks_a_landlord_with_one_card_at_any_cost() {
    check(
        situation("K 4579 358AA", Before, Some(("6", After))),
        "A",
        Tactic::Block,
    );
}

#[test]
fn leads_over_an_imagined_play_from_the_seat_before() {
    check(
        situation("4689TKA2R 457899KA2B 357T", Before, None),
        "T",
        Tactic::Block,
    );
}

#[test]
fn takes_over_from_a_partner_to_finish() {
    check(
        situation("468TQ2 34567R 3589J", After, Some(("K", Before))),
        "R",
        Tactic::TakeOver,
    );
}

#[test]
fn saves_a_bomb_in_a_weak_hand() {
    let hands = "3346689TJJQKKA2 3577779JK 4458TTQAA2B";
    check(
        situation(hands, After, Some(("R", Landlord))),
        "",
        Tactic::Save,
    );
}

#[test]
fn has_no_answer_to_the_rocket() {
    check(
        situation("34 57777 68", After, Some(("RB", Landlord))),
        "",
        Tactic::CannotBeat,
    );
}

#[test]
fn a_borrowed_seat_thinks_as_that_seat() {
    let own = situation(
        "34689TKA2R 568QKK2 3457899A2B",
        After,
        Some(("4", Landlord)),
    );
    check(own, "5", Tactic::Shed);
    check(own.borrow_seat(Before).unwrap(), "Q", Tactic::Block);
    assert!(own.borrow_seat(Opposite).is_none());
}

#[test]
fn runs_out_on_cards_that_an_open_landlord_cannot_beat() {
    let hidden = situation("3456Q 7KA 89T22R", After, None);
    check(hidden, "7", Tactic::Shed);
    let (chosen, tactic) = Turn::decide_in(with_open(hidden, Landlord, "3456Q")).unwrap();
    assert!(chosen.cards() != cards("7") && tactic == Tactic::RunOut);
}

#[test]
fn feeds_an_open_partner_only_what_it_can_follow() {
    let hidden = situation("468TQQAA2 355JK 79", After, None);
    check(hidden, "55", Tactic::Feed);
    check(with_open(hidden, Before, "79"), "3", Tactic::Shed);
}

#[test]
fn a_handicap_spares_the_weakest_cards() {
    let mut peasant = situation("789TQKA 56JJ2", Before, None);
    peasant.spare = 2;
    check(peasant, "JJ", Tactic::RunOut);
    peasant.spare = 3;
    check(peasant, "JJ", Tactic::GoOut);
}

#[test]
fn the_landlord_starves_a_peasant_who_needs_one_more_card() {
    let mut landlord = situation("579TT 688QK", Landlord, None);
    check(landlord, "5", Tactic::Shed);
    landlord.holdings[Before as usize].to_go = 1;
    check(landlord, "TT", Tactic::Starve);
}
