//! What holds in every game, under any combination of options.

use paizhuo_cards::{Card, Seat, Seed, Stream, Viewer};
use paizhuo_doudizhu::{Action, Bid, Cards, Cause, Deal, Event, Game, Hand, Phase, Rank, Side};
use proptest::prelude::*;

use crate::support::{any_rules, choose, config, points, random_states, seat, seats, viewers};

fn sorted(piles: impl IntoIterator<Item = Cards>) -> Vec<Card> {
    let mut cards: Vec<_> = piles.into_iter().flat_map(Cards::iter).collect();
    cards.sort();
    cards
}

/// Actions of every sort, a few of them legal.
fn attempts(game: &Game, stream: &mut Stream) -> Vec<Action> {
    let bids = [
        Bid::Pass,
        Bid::One,
        Bid::Two,
        Bid::Three,
        Bid::Call,
        Bid::Rob,
    ];
    let mut actions = vec![Action::Pass, Action::Double(false), Action::Double(true)];
    actions.extend(bids.map(Action::Bid));
    for owner in seats(game) {
        let view = game.view(owner);
        let leads = view.plays().plays(view.hand(), None);
        actions.extend(
            (0..3)
                .filter_map(|_| choose(stream, &leads))
                .map(Action::Play),
        );
    }
    actions
}

/// The same round so far, but with all that `viewer` can't know decided afresh.
fn redealt(game: &Game, viewer: Viewer, stream: &mut Stream) -> Game {
    let view = game.view(viewer);
    let shown = |owner: Option<Seat>| {
        let turns = view.history().zip(view.history_cards());
        Cards::new(
            turns
                .filter(|((by, _), _)| Some(*by) == owner)
                .flat_map(|(_, cards)| cards.iter()),
        )
        .unwrap()
    };
    let hidden_hands =
        seats(game)
            .iter()
            .zip(game.deal().hands())
            .map(|(owner, &dealt)| match view.seat() {
                Some(own) if own == owner => (dealt, Cards::EMPTY),
                _ => (dealt, dealt.saturating_sub(shown(Some(owner)))),
            });
    let kitty = game.deal().kitty();
    let hidden_kitty = kitty.saturating_sub(view.kitty_cards().unwrap_or(shown(view.landlord())));
    let piles: Vec<_> = hidden_hands.chain([(kitty, hidden_kitty)]).collect();
    let mut pool = sorted(piles.iter().map(|&(_, hidden)| hidden));
    stream.shuffle(&mut pool);
    let mut refill = |&(dealt, hidden): &(Cards, Cards)| {
        Cards::new(
            dealt
                .saturating_sub(hidden)
                .iter()
                .chain(pool.drain(..hidden.len())),
        )
        .unwrap()
    };
    let mut piles: Vec<_> = piles.iter().map(&mut refill).collect();
    let kitty = piles.pop().unwrap();
    let wild = game
        .deal()
        .wild()
        .map(|_| view.wild().or(choose(stream, &Rank::ALL[..13])).unwrap());
    let deal = wild
        .into_iter()
        .fold(Deal::new(piles, kitty), Deal::with_wild);

    let mut twin = Game::from_deal(*game.rules(), view.first_bidder(), deal).unwrap();
    for numbered in game.events(viewer, 0) {
        let (seat, action) = match numbered.into_event() {
            Event::Bid { seat, bid } => (seat, bid.into()),
            Event::DoubleChosen {
                seat,
                doubled: None,
            } if view.phase() == Phase::Doubling => (seat, Action::Double(stream.below(2) == 0)),
            Event::DoubleChosen { seat, .. } => {
                (seat, Action::Double(view.doubled().contains(seat)))
            }
            Event::RedoubleChosen { seat, redoubled } => (seat, Action::Double(redoubled)),
            Event::Played { seat, play, cards } => {
                (seat, Action::PlayCards(cards, Some(play.reading())))
            }
            Event::Passed { seat } => (seat, Action::Pass),
            _ => continue,
        };
        twin.apply(seat, action).unwrap();
    }
    twin
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_game_ends_and_cards_are_conserved(rules in any_rules(), seed: u64) {
        let states = random_states(rules, seed);
        let deck = sorted(states[0].deal().hands().iter().copied().chain([states[0].deal().kitty()]));
        prop_assert_eq!(Hand::from_ranks(deck.iter().copied().map(Rank::of)), Some(rules.table().deck()));
        for game in &states {
            let public = game.view(Viewer::Spectator);
            let held = seats(game).iter().map(|seat| game.view(seat).cards());
            let kitty = game.position().is_none().then(|| game.deal().kitty());
            prop_assert_eq!(&sorted(held.chain(kitty).chain(public.history_cards())), &deck);
            prop_assert_eq!(game.is_over(), game.outcome().is_some());
            prop_assert_eq!(game.is_over(), game.to_act().is_empty());
            for seat in seats(game) {
                let view = game.view(seat);
                prop_assert_eq!(public.hand_size(seat), view.cards().len());
                prop_assert_eq!(view.unseen().checked_add(view.hand()), Some(public.unseen()));
                prop_assert!(game.position().is_none_or(|open| open.hand(seat) == view.hand() && open.trick() == view.trick()));
                prop_assert!(game.position().is_none_or(|open| open.hand(open.landlord()).contains(view.kitty_held())));
            }
        }
        prop_assert!(states[states.len() - 1].is_over());
    }

    #[test]
    fn a_seed_repeats_its_game_and_decisions_have_their_own_numbers(rules in any_rules(), seed: u64) {
        let states = random_states(rules, seed);
        prop_assert_eq!(&states, &random_states(rules, seed));
        prop_assert_ne!(states[0].deal(), &random_states(rules, seed ^ 1)[0].deal().clone());
        for seat in seats(&states[0]) {
            let acts = |two: &&[Game]| two[0].to_act().contains(seat) && !(two[0].phase() == Phase::Doubling && two[1].to_act().contains(seat));
            let numbers: Vec<_> = states.windows(2).filter(acts).map(|two| two[0].view(seat).decision()).collect();
            prop_assert!(numbers.is_sorted_by(|a, b| a < b) && numbers.iter().all(|&number| number < 1024));
        }
    }

    #[test]
    fn exactly_the_legal_actions_are_taken_and_a_refusal_changes_nothing(rules in any_rules(), seed: u64) {
        let mut stream = Seed::from_u64(seed).stream(9);
        for (_, game) in random_states(rules, seed).iter().enumerate().filter(|(turn, _)| *turn < 8 || turn % 4 == 0) {
            let attempts = attempts(game, &mut stream);
            for seat in (0..5).map(seat) {
                let legal = game.legal_actions(seat);
                prop_assert_eq!(game.default_action(seat).is_some_and(|action| legal.contains(&action)), game.to_act().contains(seat));
                let mut tried = game.clone();
                for action in &attempts {
                    let result = tried.apply(seat, *action);
                    prop_assert_eq!(result.is_ok(), legal.contains(action), "{:?}", action);
                    if let Ok(events) = result {
                        prop_assert_eq!(events, tried.events(seat, game.events(seat, 0).len()));
                        tried = game.clone();
                    }
                    prop_assert_eq!(&tried, game);
                }
            }
        }
    }

    #[test]
    fn events_only_grow_and_have_the_same_numbers_for_all(rules in any_rules(), seed: u64) {
        let states = random_states(rules, seed);
        let end = &states[states.len() - 1];
        for viewer in viewers(end) {
            let all = end.events(viewer, 0);
            prop_assert!(all.iter().map(|event| event.number()).eq(0..end.events(Viewer::Spectator, 0).len()));
            prop_assert!(states.iter().step_by(3).all(|game| all.starts_with(&game.events(viewer, 0))));
            prop_assert!(end.events(viewer, usize::MAX).is_empty());
        }
    }

    #[test]
    fn what_a_viewer_cannot_know_changes_nothing_that_it_sees(rules in any_rules(), seed: u64) {
        let mut stream = Seed::from_u64(seed).stream(9);
        for (_, game) in random_states(rules, seed).iter().enumerate().filter(|(turn, _)| *turn < 9 || turn % 16 == 0) {
            for viewer in viewers(game) {
                let view = game.view(viewer);
                let has_begun = game.position().is_some();
                let sees_kitty = view.seat_count() == 3 || view.seat().is_some() && view.seat() == view.landlord();
                prop_assert_eq!(view.kitty().is_some(), has_begun && sees_kitty);
                prop_assert_eq!(view.wild().is_some(), has_begun && rules.wilds());
                let twin = redealt(game, viewer, &mut stream);
                prop_assert_eq!(twin.view(viewer), view);
                prop_assert_eq!(twin.events(viewer, 0), game.events(viewer, 0));
            }
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn scores_sum_to_zero_and_equal_their_items(rules in any_rules(), seed: u64) {
        let game = random_states(rules, seed).pop().unwrap();
        prop_assert_eq!(points(&game).iter().sum::<i64>(), 0);
        let (view, outcome) = (game.view(Viewer::Spectator), game.outcome().unwrap());
        let Some(score) = outcome.score() else {
            prop_assert!(view.bids().iter().all(|&(_, bid)| bid == Bid::Pass));
            return Ok(());
        };
        let robs = view.bids().iter().filter(|&&(_, bid)| bid == Bid::Rob).count();
        let plays = view.history().filter_map(|(_, made)| made.play());
        let bombs: u64 = plays.map(|play| u64::from(rules.multiplier(play.reading()))).product();
        let springs = score.multipliers().iter().filter(|item| matches!(item.cause(), Cause::Spring | Cause::AntiSpring));
        let shared: u64 = score.multipliers().iter().map(|item| u64::from(item.factor())).product();
        prop_assert_eq!((shared, view.multiplier()), (bombs << (robs + springs.count()), shared));
        for settled in score.settlements() {
            let doubles = usize::from(view.doubled().contains(settled.seat())) * (1 + usize::from(view.redoubled()));
            let multiplier = (shared << doubles).min(rules.cap().map_or(u64::MAX, u64::from));
            let sign = if score.winner() == Side::Peasants { 1 } else { -1 };
            prop_assert_eq!((settled.doubles().len(), settled.multiplier()), (doubles, multiplier));
            prop_assert_eq!(settled.is_capped(), multiplier < shared << doubles);
            prop_assert_eq!(outcome.points(settled.seat()), sign * i64::from(view.base()) * multiplier as i64);
        }
    }
}
