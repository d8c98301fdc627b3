use paizhuo_blackjack::Verdict::{Loss, Tie, Win};
use paizhuo_blackjack::duel::Action::{Hit, Stand};
use paizhuo_blackjack::duel::Dealer::{BeatPlayer, Custom, StandOn};
use paizhuo_blackjack::duel::{Action, DEALER, Game, Match, PLAYER, Reason, Rules};
use paizhuo_blackjack::{ActionError, SetupError, Verdict};
use paizhuo_cards::{Deck, Seat, Seed};

use crate::deck;

/// The verdict, its reason and the number of the dealer's cards. The cards come player, dealer, player, dealer.
fn play(rules: Rules, cards: &str, actions: &[Action]) -> (Verdict, Reason, usize) {
    let mut game = Game::from_deck(rules, deck(cards)).unwrap();
    for &action in actions {
        game.apply(PLAYER, action).unwrap();
    }
    let outcome = game.outcome().unwrap();
    (
        outcome.verdict(),
        outcome.reason(),
        game.view(PLAYER).dealer().cards().len(),
    )
}

#[test]
fn naturals_end_the_round_before_anyone_is_asked() {
    for dealer in [BeatPlayer, StandOn(17), Custom] {
        let rules = Rules::default()
            .with_dealer(dealer)
            .with_dealer_takes_ties(true);
        assert_eq!(play(rules, "A T K 9", &[]), (Win, Reason::Natural, 2));
        assert_eq!(play(rules, "T A 9 Q", &[]), (Loss, Reason::Natural, 2));
        assert_eq!(play(rules, "A A K J", &[]), (Tie, Reason::Natural, 2));
    }
}

#[test]
fn the_dealer_draws_by_the_policy() {
    for (dealer, cards, expected) in [
        (BeatPlayer, "T T 8 8 3", (Loss, Reason::Totals, 3)),
        (StandOn(17), "T T 8 8", (Tie, Reason::Totals, 2)),
        (BeatPlayer, "T T 4 5", (Loss, Reason::Totals, 2)),
        (StandOn(20), "T T 7 9 5", (Win, Reason::Bust, 3)),
        (StandOn(17), "T A 8 6", (Win, Reason::Totals, 2)),
        (BeatPlayer, "T T 8 8", (Tie, Reason::OutOfCards, 2)),
    ] {
        assert_eq!(
            play(Rules::default().with_dealer(dealer), cards, &[Stand]),
            expected,
            "{dealer:?} {cards}"
        );
    }
}

#[test]
fn a_bust_loses_before_the_dealer_draws() {
    assert_eq!(
        play(Rules::default(), "T 2 6 3 K 5", &[Hit]),
        (Loss, Reason::Bust, 2)
    );
}

#[test]
fn nobody_draws_at_21_and_only_lower_ties_can_be_the_dealers() {
    let rules = Rules::default().with_dealer_takes_ties(true);
    assert_eq!(
        play(rules, "T T 6 6 5 5 9", &[Hit]),
        (Tie, Reason::Totals, 3)
    );
    assert_eq!(
        play(rules.with_dealer(StandOn(17)), "T T 8 8", &[Stand]),
        (Loss, Reason::Totals, 2)
    );
}

#[test]
fn a_custom_dealer_acts_in_turn_and_is_recorded() {
    let rules = Rules::default().with_dealer(Custom);
    let mut duel = Match::from_deck(rules, deck("T T 8 5 2 4 9 9")).unwrap();
    assert_eq!(duel.apply(PLAYER, Hit), Err(ActionError::NoRound));
    duel.start_round().unwrap();
    assert_eq!(duel.apply(DEALER, Hit), Err(ActionError::NotYourTurn));
    assert_eq!(
        duel.apply(Seat::new(2), Hit),
        Err(ActionError::NoSuchSeat(Seat::new(2)))
    );
    assert_eq!(duel.start_round().err(), Some(SetupError::RoundInProgress));
    for (seat, action) in [(PLAYER, Stand), (DEALER, Hit), (DEALER, Hit)] {
        duel.apply(seat, action).unwrap();
    }
    assert_eq!(duel.apply(DEALER, Hit), Err(ActionError::RoundOver));
    assert_eq!(duel.tally().dealer(), 1);
    assert_eq!(Match::from_record(&duel.record()), Ok(duel));
}

#[test]
fn the_match_ends_when_the_cards_left_total_41() {
    for (rest, over) in [("T T T T A", true), ("T T T T 2", false)] {
        let mut duel =
            Match::from_deck(Rules::default(), deck(&format!("A T K 9 {rest}"))).unwrap();
        duel.start_round().unwrap();
        assert_eq!(
            (duel.is_over(), duel.tally().player(), duel.cards_left()),
            (over, 1, 5)
        );
        assert_eq!(
            duel.start_round().err(),
            over.then_some(SetupError::MatchOver)
        );
    }
}

#[test]
fn impossible_games_are_refused() {
    let new = |rules| Game::new(rules, Seed::from_u64(1)).err();
    assert_eq!(new(Rules::default().with_decks(0)), Some(SetupError::Decks));
    assert_eq!(new(Rules::default().with_decks(9)), Some(SetupError::Decks));
    assert_eq!(
        new(Rules::default().with_dealer(StandOn(22))),
        Some(SetupError::DealerTotal)
    );
    let stacked = |deck| Game::from_deck(Rules::default(), deck).err();
    assert_eq!(stacked(deck("A 2 3")), Some(SetupError::ShoeTooSmall));
    assert_eq!(stacked(Deck::with_jokers(1)), Some(SetupError::Joker));
    assert_eq!(stacked(Deck::standard(9)), Some(SetupError::ShoeTooLarge));
}
