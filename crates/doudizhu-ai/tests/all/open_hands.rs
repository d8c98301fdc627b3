//! What the networks' bots do with hands that they can see, and in games that are lost.

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{
    Action, Bid, Deal, Game, Hand, Move, Phase, Rank, Rules, View, ViewBuilder,
};
use paizhuo_doudizhu_ai::solver::Solver;
use paizhuo_doudizhu_ai::{Bot, Expert, Neural, Random};

use crate::neural::TABLES;
use crate::tables::{actions, all_shown, step};

const SEED: Seed = Seed::from_bytes([7; 32]);

/// The view of the seat to move after those moves, with every hand open. The landlord's hand is the first.
fn open_position(hands: [&str; 3], moves: &str) -> View {
    let mut hands = hands.map(|hand| hand.parse::<Hand>().unwrap());
    for (turn, cards) in moves.split(' ').enumerate() {
        hands[turn % 3] = hands[turn % 3].saturating_sub(cards.parse().unwrap_or_default());
    }
    let known = ViewBuilder::new(Rules::phone(), hands[moves.split(' ').count() % 3]);
    let show = |known: ViewBuilder, seat: u8| {
        known.with_open_hand(Seat::new(seat), hands[usize::from(seat)], 5)
    };
    (0..3)
        .fold(known, show)
        .with_history(actions(moves))
        .build()
        .unwrap()
}

/// The cards that `neural` and `expert` play.
fn choices(view: &View) -> [String; 2] {
    [Neural::new().act(view, SEED), Expert::new().act(view, SEED)].map(|action| match action {
        Some(Action::Play(play)) => play.cards().to_string(),
        Some(Action::Pass) => "-".into(),
        other => panic!("{other:?}"),
    })
}

#[test]
fn it_beats_a_chain_to_win_by_force() {
    let view = open_position(
        [
            "4556777899TQKKA2B 38R",
            "334466688JJQKAAA2",
            "3455799TTTJJQQK22",
        ],
        "T Q 2 - - Q A 2 - - 33666 - - 44 55 KK AA - - 88 - - JJ - BR - - 778899 -",
    );
    assert_eq!(choices(&view), ["99TTJJ", "99TTJJ"]);
}

#[test]
fn it_keeps_the_big_joker_off_its_partners_six() {
    let view = open_position(
        [
            "3567889TTJJQA2222 35J",
            "3445566789TQQKKAB",
            "344677899TJQKKAAR",
        ],
        "6789T - 89TJQ - - 77 - QQ - - 55 - - 44 - 55 KK - - 3 A - B - - 6789T - - 6",
    );
    for choice in choices(&view) {
        assert!(["9", "K", "A", "-"].contains(&&*choice), "{choice}");
    }
}

#[test]
fn it_does_not_bomb_its_partner_under_an_open_rocket() {
    let view = open_position(
        [
            "334456889TQQAAABR 5J2",
            "466677799TJJJQ222",
            "334557889TTQKKKKA",
        ],
        "334455 - - 6 2 - - 4666777T - - 99 - - JJJ - - Q",
    );
    assert!(!choices(&view).contains(&"KKKK".into()));
}

#[test]
fn it_leads_no_low_single_to_a_last_card_while_it_has_longer_plays() {
    let moves = "33344 - 66688 - - A - - 7TTT - - QQ - - KK - - 5 9 - 2 B - -";
    let known = ViewBuilder::new(Rules::default(), "5567889JJQ22R".parse().unwrap());
    let known = known
        .with_bids([Bid::Three])
        .with_kitty("35J".parse().unwrap());
    let view = known.with_history(actions(moves)).build().unwrap();
    let [neural, expert] = choices(&view);
    assert_eq!(neural, "56789");
    // Its search may find a pair as good, on which that card can't go out either.
    assert!(expert.len() > 1, "{expert}");
}

#[test]
fn it_spends_a_wild_beside_a_natural_card_if_only_that_wins() {
    let dealt = [
        "44567777899TTQKAA",
        "3445699TJQQQK22BR",
        "35566888TJJJKKAA2",
        "332",
    ];
    let [hands @ .., kitty] = dealt.map(|cards| cards.parse::<Hand>().unwrap());
    let rules = Rules::double_wild().without_stakes().with_open_hands(true);
    let deal = Deal::from_hands(rules.table(), &hands, kitty).unwrap();
    let deal = deal.with_wild(Rank::Four).with_second_wild(Rank::Jack);
    let shown = [0, 1, 2].map(|seat| (Seat::new(seat), 2));
    let mut game = Game::start(rules, Seat::new(0), deal, 1, &shown).unwrap();
    let moves = "33 4499 JJKK - - 3 Q 2 - - 6 T K 2 - - T - A JQQQ - - 3 2 - - 55 TT - AA 42 - -";
    for (cards, seat) in moves.split(' ').zip((0..3).map(Seat::new).cycle()) {
        let readings = game.view(seat).readings(cards.parse().unwrap_or_default());
        let play = readings
            .into_iter()
            .max_by_key(|play| play.kind().is_explosive());
        game.apply(seat, play.map_or(Action::Pass, Action::Play))
            .unwrap();
    }
    // The 4 as a 7 keeps the four 7s together.
    let view = game.view(Seat::new(0));
    assert_eq!(choices(&view), ["45689", "45689"]);
    let ranked = Neural::new().ranked_moves(&view);
    assert_eq!(ranked.len(), view.legal_actions().len());
}

/// The benchmark `open_hands` plays more deals.
#[test]
fn with_every_hand_open_it_keeps_a_forced_win() {
    let mut kept = 0;
    for (rules, seed) in TABLES
        .into_iter()
        .flat_map(|rules| (0..4).map(move |seed| (rules, seed)))
    {
        let mut game = all_shown(rules.without_stakes(), seed);
        while let Some(position) = game.position().copied().filter(|_| !game.is_over()) {
            if position
                .hands()
                .iter()
                .map(|hand| hand.len())
                .sum::<usize>()
                > 24
            {
                step(&mut game, &Random, seed);
                continue;
            }
            let winning = Solver::new()
                .winning_moves(&position, Solver::DEFAULT_BUDGET)
                .unwrap();
            let chance = Neural::new().win_chance(&game.view(position.turn()), SEED);
            assert_eq!(chance, Some(f32::from(!winning.is_empty())));
            let (_, action) = step(&mut game, &Neural::new(), seed).unwrap();
            let is_kept = winning.iter().any(|&wins: &Move| action == wins.into());
            assert!(is_kept || winning.is_empty(), "{action:?} in {position:?}");
            kept += usize::from(is_kept);
        }
    }
    assert!(kept > 50, "{kept}");
}

#[test]
fn it_solves_an_ending_whose_unseen_cards_can_lie_only_one_way() {
    let hands = ["3455KK", "345522"].map(|hand| hand.parse().unwrap());
    let game = Game::from_hands(Rules::default(), Seat::new(0), &hands).unwrap();
    for choice in choices(&game.view(Seat::new(0))) {
        assert!(["4", "5"].contains(&&*choice), "{choice}");
    }
}

#[test]
fn bids_and_doubles_go_by_the_hands_that_are_shown() {
    let own = "33456789TTKKAA22B".parse().unwrap();
    let decide = |phase, shown: [&str; 2]| {
        let mut known = ViewBuilder::new(Rules::phone(), own).with_seat(Seat::new(0));
        for (seat, hand) in (1..).zip(shown) {
            known = known.with_open_hand(Seat::new(seat), hand.parse().unwrap(), 5);
        }
        if phase == Phase::Doubling {
            // The next seat is the landlord, and has taken the kitty.
            known = known.with_bids([Bid::Pass, Bid::Call, Bid::Pass]);
        } else {
            known = known.with_bids([]);
        }
        Neural::new().act(&known.build().unwrap(), SEED).unwrap()
    };
    let (weak, strong) = (
        ["3445667889TJJQQKA", "3455677899TJJQQKA"],
        ["JJJJQQQQ456789AAR", "445566778899TKK22"],
    );
    assert_eq!(decide(Phase::Auction, weak), Bid::Call.into());
    assert_eq!(decide(Phase::Auction, strong), Bid::Pass.into());
    assert_ne!(
        decide(
            Phase::Doubling,
            ["3344456667889TJJQQKA", "5577899TJJQQKA22R"]
        ),
        Action::Double(false)
    );
    assert_eq!(
        decide(
            Phase::Doubling,
            ["JJJJQQQQ456789TAA22R", "33445566778899TKK"]
        ),
        Action::Double(false)
    );
}
