//! Views that are built without a game.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Action, Auction, Bid, Hand, Phase, Rank, Rules, View, ViewBuilder};
use proptest::prelude::*;

use crate::support::{any_rules, config, hand, hands, near_play, random_states, seat, seats};

/// All that a bot can learn from a view but the suits.
fn knowledge(view: &View) -> String {
    let by_seat = |seat| {
        (
            view.hand_size(seat),
            view.played(seat),
            view.bombs_left(seat),
            view.side(seat),
        )
    };
    format!(
        "{:?}",
        (
            (
                view.seat(),
                view.phase(),
                view.decision(),
                view.rules(),
                view.plays(),
                view.hand()
            ),
            (
                view.bids(),
                view.base(),
                view.doubled(),
                view.redoubled(),
                view.multiplier()
            ),
            (
                view.kitty(),
                view.kitty_held(),
                view.unseen(),
                view.trick(),
                view.outcome()
            ),
            Seats::all(view.seat_count())
                .iter()
                .map(by_seat)
                .collect::<Vec<_>>(),
            view.history().collect::<Vec<_>>(),
            view.legal_actions(),
        )
    )
}

fn builder_of(view: &View, seat: Seat) -> ViewBuilder {
    let mut builder = ViewBuilder::new(*view.rules(), view.hand())
        .with_seat(seat)
        .with_first(view.first_bidder())
        .with_bids(view.bids().iter().map(|&(_, bid)| bid));
    if view.rules().doubling() && view.landlord().is_some() && view.phase() != Phase::Doubling {
        builder = builder.with_doubled(view.doubled());
    }
    if view.landlord().is_some() && matches!(view.phase(), Phase::Playing | Phase::Over) {
        builder = builder
            .with_redoubled(view.redoubled())
            .with_history(view.history().map(|(_, made)| made.into()));
    }
    builder = view
        .kitty()
        .into_iter()
        .fold(builder, ViewBuilder::with_kitty);
    view.wild()
        .into_iter()
        .fold(builder, ViewBuilder::with_wild)
}

fn moves(text: &str) -> Vec<Action> {
    let action = |cards: Hand| {
        if cards.is_empty() {
            Action::Pass
        } else {
            cards.into()
        }
    };
    hands(text).into_iter().map(action).collect()
}

#[test]
fn what_could_not_have_happened_is_refused() {
    let holding = |cards| ViewBuilder::new(Rules::default(), hand(cards));
    let peasant = || holding("3344667789TJQKA2R").with_kitty(hand("55K"));
    for (builder, code) in [
        (holding("33").with_bids([]), "hand-size"),
        (peasant().with_seat(seat(3)), "no-such-seat"),
        (peasant().with_first(seat(200)), "no-such-seat"),
        (peasant().with_history(moves("5   ")), "impossible-history"),
        (peasant().with_history(moves("58")), "impossible-history"),
        (peasant().with_history(moves("")), "impossible-history"),
        (peasant().with_history(moves("333")), "too-many-cards"),
        (
            peasant().with_history(moves("5")).with_kitty(hand("55")),
            "impossible-kitty",
        ),
        (
            peasant().with_history(moves("5")).with_kitty(hand("55R")),
            "too-many-cards",
        ),
        (
            peasant().with_history(moves("5")).with_wild(Rank::BigJoker),
            "wild-joker",
        ),
        (
            peasant().with_history(moves("5")).with_bids([Bid::One]),
            "impossible-history",
        ),
        (
            holding("3344667789TJQKA2R888").with_kitty(hand("55K")),
            "impossible-kitty",
        ),
        (peasant().with_bids([Bid::Two, Bid::One]), "impossible-bids"),
        (
            peasant().with_bids([Bid::Three, Bid::Pass]),
            "impossible-bids",
        ),
        (peasant().with_doubled(seat(0).into()), "impossible-doubles"),
        (peasant().with_redoubled(true), "impossible-doubles"),
    ] {
        assert_eq!(
            builder.build().map_err(|error| error.code()).err(),
            Some(code),
            "{builder:?}"
        );
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_built_view_knows_what_the_real_one_does(rules in any_rules(), seed: u64) {
        for (_, game) in random_states(rules, seed).iter().rev().enumerate().filter(|(left, game)| left % 5 == 0 || game.position().is_none()) {
            for seat in seats(game).iter().filter(|&seat| game.phase() != Phase::Doubling || game.to_act().contains(seat)) {
                let view = game.view(seat);
                prop_assert_eq!(knowledge(&builder_of(&view, seat).build().unwrap()), knowledge(&view));
            }
        }
    }

    #[test]
    fn a_hand_a_kitty_and_a_history_are_enough(rules in any_rules(), seed: u64) {
        let rules = rules.with_auction(Auction::None).with_doubling(false).with_wilds(false);
        for game in random_states(rules, seed / 12 * 12).iter().step_by(5) {
            let Some(view) = game.to_act().first().map(|seat| game.view(seat)) else { break };
            let builder = ViewBuilder::new(rules, view.hand()).with_history(view.history().map(|(_, made)| made.into()));
            let built = view.kitty().into_iter().fold(builder, ViewBuilder::with_kitty).build().unwrap();
            prop_assert_eq!(knowledge(&built), knowledge(&view));
        }
    }

    #[test]
    fn any_history_is_refused_or_adds_up(rules in any_rules(), seed: u64, made_up in prop::collection::vec(near_play(), 0..5)) {
        let game = random_states(rules.with_auction(Auction::None), seed / 12 * 12).swap_remove(6);
        for seat in seats(&game) {
            let view = game.view(seat);
            let history = view.history().map(|(_, made)| made.into()).chain(made_up.iter().map(|&cards| Action::from(cards)));
            if let Ok(built) = builder_of(&view, seat).with_history(history).build() {
                let held: usize = seats(&game).iter().map(|seat| built.hand_size(seat)).sum();
                prop_assert_eq!((built.hand(), held), (view.hand(), built.unseen().len() + view.hand().len()));
            }
        }
    }
}
