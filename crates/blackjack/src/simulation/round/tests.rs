//! The simulator against the real table, on the same cards and with the same choices.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, Rank, Seat, Seed, Stream, Suit};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Lookup, Move, Rules, Shoe, Strategy, Table, Turn, Value};
use crate::casino::{Action, Double, Game, HoleCard, Phase, Ratio, Soft17, Surrender};

/// Chooses at random, so it stays in step with a copy only if both are asked the same questions.
struct Erratic {
    stream: Stream,
    seen: Vec<Value>,
}

impl Erratic {
    fn new(seed: u64) -> Erratic {
        Erratic {
            stream: Seed::from_u64(seed).stream(0),
            seen: Vec::new(),
        }
    }
}

impl Strategy for Erratic {
    fn play(&mut self, turn: Turn) -> Move {
        if turn.moves.contains(Move::Split) && self.stream.below(4) > 0 {
            return Move::Split;
        }
        let moves: Vec<Move> = turn.moves.iter().collect();
        moves[self.stream.below(moves.len() as u32) as usize]
    }

    fn insure(&mut self, _turn: Turn) -> bool {
        self.stream.below(2) == 0
    }

    fn see(&mut self, card: Value) {
        self.seen.push(card);
    }
}

/// The seat's gain at the table, and the number of cards that the round took.
fn at_the_table(rules: Rules, values: &[Value], bet: i32, mut player: Erratic) -> (i64, usize) {
    let seat = Seat::new(0);
    let deck = values.iter().map(|value| {
        Card::new(
            Rank::ALL
                .into_iter()
                .find(|rank| rank.number() == value.points())
                .unwrap(),
            Suit::Clubs,
        )
    });
    let mut game = Game::from_deck(rules, &[Chips::new(10_000)], deck.collect()).unwrap();
    game.apply(seat, Action::Bet(Chips::new(bet))).unwrap();
    while !game.is_over() {
        let (view, legal) = (game.view(seat), game.legal_actions(seat));
        let (seated, wager) = view.deciding_hand().unwrap();
        let turn = Turn {
            score: wager.hand().score(),
            up: view.up_value().unwrap(),
            moves: view.moves(seated, wager),
        };
        let action = match view.phase() {
            Phase::Playing => player.play(turn).into(),
            _ if legal.contains(&Action::Surrender) && player.play(turn) == Move::Surrender => {
                Action::Surrender
            }
            _ if legal.contains(&Action::Insure) && player.insure(turn) => Action::Insure,
            _ => Action::Decline,
        };
        game.apply(seat, action).unwrap();
    }
    (
        game.outcome()
            .unwrap()
            .net(paizhuo_cards::Seat::new(0))
            .get(),
        values.len() - game.view(seat).unseen().cards() as usize,
    )
}

prop_compose! {
    fn any_rules()(
        soft17 in select(Soft17::ALL),
        double in select(Double::ALL),
        surrender in select(Surrender::ALL),
        hole_card in select(HoleCard::ALL),
        pays in (1..9u16, 1..7u16),
        hands in 1..=4u8,
        [das, resplit, hit, insurance] in any::<[bool; 4]>(),
    ) -> Rules {
        Rules::default()
            .with_soft17(soft17)
            .with_double(double)
            .with_surrender(surrender)
            .with_hole_card(hole_card)
            .with_natural_pays(Ratio::new(pays.0, pays.1).unwrap())
            .with_max_hands(hands)
            .with_double_after_split(das)
            .with_resplit_aces(resplit)
            .with_hit_split_aces(hit)
            .with_insurance(insurance)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    /// Each case deals from a few values only, which makes pairs and naturals common.
    #[test]
    fn rounds_settle_as_at_the_table(rules in any_rules(), others in [select(&Value::ALL[..]), select(&Value::ALL[..])], bet in 2..30i32, seed: u64) {
        let mut stream = Seed::from_u64(seed).stream(1);
        let palette = [Value::Ace, Value::Ten, others[0], others[0], others[1]];
        let values: Vec<Value> = (0..110).map(|_| palette[stream.below(5) as usize]).collect();

        let lookup = Lookup::new(&rules, bet.into());
        let mut table = Table::new(rules, &lookup, Shoe::stacked(values.clone()), Erratic::new(seed));
        let (_, gain) = table.round().unwrap();
        let mut seen = table.strategy.seen;
        prop_assert_eq!((gain, seen.len()), at_the_table(rules, &values, bet, Erratic::new(seed)));

        let mut dealt = values[..seen.len()].to_vec();
        dealt.sort();
        seen.sort();
        prop_assert_eq!(seen, dealt);
    }
}
