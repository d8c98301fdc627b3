//! Files of weights in format 1 load, and mean what they did in 0.1.0.

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Auction, Game, Rules};
use paizhuo_doudizhu_ai::unstable::checksum;
use paizhuo_doudizhu_ai::{Neural, Weights};

/// A real file would take a megabyte of the package, so this one holds noise.
fn sample(players: u8) -> Vec<u8> {
    let mut stream = Seed::from_u64(1).stream(0);
    let mut bytes = [&b"PZDDZN\x01"[..], &[players]].concat();
    for rows in [3_046, 1_884] {
        for _ in 0..325 * 64 {
            bytes.extend((stream.below(201) as i16 - 100).to_le_bytes());
        }
        for _ in 0..rows {
            bytes.push(1);
            bytes.extend((0..256).map(|_| stream.below(256) as u8));
        }
    }
    bytes.extend(checksum(&bytes));
    bytes
}

/// The best move and its share, at the first ten turns of a game.
fn opinions(rules: Rules) -> String {
    let weights = Weights::from_bytes(&sample(rules.table().seat_count())).unwrap();
    let neural = Neural::new().with_weights(weights);
    let rules = rules.with_auction(Auction::None);
    let mut game = Game::new(rules, Seat::new(0), Seed::from_u64(1)).unwrap();
    let mut opinions = String::new();
    for _ in 0..10 {
        let seat = game.to_act().first().unwrap();
        let best = neural.ranked_moves(&game.view(seat))[0];
        opinions += &format!("{}:{:.4} ", best.candidate().cards(), best.share());
        game.apply(seat, best.candidate().into()).unwrap();
    }
    opinions
}

/// The expected texts come from 0.1.0.
#[test]
fn a_sample_of_format_1_gives_the_same_moves_and_shares() {
    assert_eq!(
        opinions(Rules::competitive()),
        "56QQQKKK:0.0045 :1.0000 :1.0000 2:0.0489 R:0.5024 :1.0000 :1.0000 34567:0.0223 89TJQ:0.5054 :1.0000 "
    );
    assert_eq!(
        opinions(Rules::four_player()),
        "6688999TTTJJJQQQAA22:0.0034 :1.0000 5555:0.2532 :0.2539 :1.0000 :1.0000 QQAAA:0.0284 3333:0.2051 :1.0000 :1.0000 "
    );
}
