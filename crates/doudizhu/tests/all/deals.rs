//! What chance decides: wild ranks, and deals with no shuffle.

use paizhuo_cards::{Deck, Seed, Viewer, read_cards};
use paizhuo_doudizhu::{Deal, Game, Hand, Rank, Rules, SetupError};

use crate::support::{hands, script, seat};

const DEALS: u64 = 20_000;

/// The mean number of ranks that each seat is dealt four of, without the kitty and with it.
fn bombs(rules: Rules) -> [[f64; 3]; 2] {
    let mut means = [[0.0; 3]; 2];
    for seed in 0..DEALS {
        let deal = Deal::shuffled(&rules, Seed::from_u64(seed));
        for (means, more) in means.iter_mut().zip([Hand::EMPTY, deal.kitty().hand()]) {
            for (mean, cards) in means.iter_mut().zip(deal.hands()) {
                *mean +=
                    cards.hand().saturating_add(more).ranks_with(4).len() as f64 / DEALS as f64;
            }
        }
    }
    means
}

#[test]
fn an_ordinary_deal_has_few_bombs() {
    let [dealt, _] = bombs(Rules::default());
    assert!(
        (dealt.iter().sum::<f64>() - 0.29).abs() < 0.015,
        "{dealt:?}"
    );
}

#[test]
fn no_shuffle_deals_two_or_three_bombs_and_favours_no_seat() {
    let means = bombs(Rules::default().with_no_shuffle(Some(Rules::USUAL_SWAPS)));
    assert!(
        (2.2..2.8).contains(&means[0].iter().sum::<f64>()),
        "{means:?}"
    );
    for seats in means {
        // A seat's mean has a standard error of 0.006.
        let mean = seats.iter().sum::<f64>() / 3.0;
        assert!(
            seats.iter().all(|own| (own - mean).abs() < 0.02),
            "{seats:?}"
        );
    }
}

#[test]
fn a_seed_keeps_its_deal_under_the_variants() {
    let no_shuffle = Rules::default().with_no_shuffle(Some(10));
    let deals = [no_shuffle, Rules::two_player(), Rules::double_wild()].map(|rules| {
        let deal = Deal::shuffled(&rules, Seed::from_u64(1));
        let (first, wilds) = (deal.hands()[0].hand(), [deal.wild(), deal.second_wild()]);
        format!(
            "{first} {} {}",
            deal.kitty(),
            String::from_iter(wilds.into_iter().flatten().map(Rank::letter))
        )
    });
    assert_eq!(
        deals,
        [
            "5556666888999JKBR 4d Kh Kc ",
            "677888TTQQKKAA22B 6c 7d Qc ",
            "5566799JQQQKKKAA2 Ts Ah B T4"
        ]
    );
}

#[test]
fn the_first_wild_rank_comes_with_the_deal_and_the_second_with_the_landlord() {
    for seed in (0..100).map(Seed::from_u64) {
        let mut game = Game::new(Rules::double_wild(), seat(0), seed).unwrap();
        let (deal, one_wild) = (
            game.deal().clone(),
            Deal::shuffled(&Rules::default().with_wilds(true), seed),
        );
        assert_eq!(
            (deal.hands(), deal.wild()),
            (one_wild.hands(), one_wild.wild())
        );
        let wilds = |game: &Game| {
            let view = game.view(Viewer::Spectator);
            (view.wild(), view.second_wild(), view.wild_ranks().len())
        };
        assert_eq!(wilds(&game), (deal.wild(), None, 1));
        script(&mut game, "call p p");
        assert_eq!(wilds(&game), (deal.wild(), deal.second_wild(), 2));
    }
}

#[test]
fn a_stacked_deck_needs_a_further_card_for_each_wild_rank() {
    let stacked = |rules, further| {
        let mut deck = Deck::with_jokers(1);
        deck.extend(read_cards(further).unwrap());
        Game::from_deck(rules, seat(0), deck)
    };
    let (one, two) = (Rules::default().with_wilds(true), Rules::double_wild());
    for error in [stacked(one, ""), stacked(two, "9h")].map(Result::unwrap_err) {
        assert_eq!(error, SetupError::MissingWildCard);
        assert!(error.to_string().contains("needs a further card"));
    }
    assert_eq!(stacked(one, "9h 5s").unwrap_err().code(), "not-the-deck");
    assert_eq!(stacked(two, "9h 9s").unwrap_err().code(), "wild-repeated");
    let game = stacked(two, "9h 5s").unwrap();
    assert_eq!(
        (game.deal().wild(), game.deal().second_wild()),
        (Some(Rank::Nine), Some(Rank::Five))
    );
}

#[test]
fn a_deal_names_as_many_wild_ranks_as_the_rules_have() {
    let deal = Deal::from_hands(Rules::default().table(), &hands("3 4"), Hand::EMPTY).unwrap();
    let one = deal.with_wild(Rank::Five);
    let two = one.clone().with_second_wild(Rank::Nine);
    for (rules, deal) in [
        (Rules::double_wild(), one),
        (Rules::default().with_wilds(true), two),
    ] {
        assert_eq!(
            Game::from_deal(rules, seat(0), deal).unwrap_err().code(),
            "wild-count"
        );
    }
}
