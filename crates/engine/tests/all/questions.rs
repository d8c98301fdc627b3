//! The questions about Dou Dizhu's rules, and its bots' decisions.

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Action, Auction, Game, Hand, Rules};
use paizhuo_doudizhu_ai::BotKind;
use serde_json::{Value, json};

use crate::support::{STRONG, WEAK, ask, check, replies};

#[test]
fn classifies() {
    let pairs = json!([{"kind": "pair", "rank": "3", "length": 3}]);
    let rocket = json!([{"kind": "rocket", "rank": "R", "length": 1}]);
    check(
        "/readings",
        &[
            (json!({"op": "classify", "cards": "334455"}), pairs.clone()),
            (
                json!({"op": "classify", "cards": "３ 3♠ 方块4, 4h、55"}),
                pairs,
            ),
            (json!({"op": "classify", "cards": "JQKA2"}), json!([])),
            (json!({"op": "classify", "cards": ""}), json!([])),
            (
                json!({"op": "classify", "cards": "王炸", "rules": "four-player"}),
                rocket,
            ),
            (
                json!({"op": "classify", "cards": "333", "without": ["triple"]}),
                json!([]),
            ),
            (
                json!({"op": "classify", "cards": "3334445577", "consecutive_pairs": true}),
                json!([]),
            ),
            (
                json!({"op": "classify", "cards": "77777", "rules": "four-player"}),
                json!([{"kind": "bomb", "rank": "7", "length": 1, "size": 5}]),
            ),
            (
                json!({"op": "classify", "cards": "3335", "wild": "5"}),
                json!([
                    {"kind": "bomb", "rank": "3", "length": 1, "size": 4, "class": "soft", "as": "3333"},
                    {"kind": "triple-single", "rank": "3", "length": 1, "as": "3335"},
                ]),
            ),
        ],
    );
}

#[test]
fn lists_moves() {
    let against = |beat: Value| json!({"op": "moves", "hand": "4KKK", "wild": "5", "beat": beat});
    check(
        "/moves",
        &[
            (json!({"op": "moves", "hand": "33"}), json!(["3", "33"])),
            (
                json!({"op": "moves", "hand": "33", "beat": ""}),
                json!(["3", "33"]),
            ),
            (
                json!({"op": "moves", "hand": "3333KK", "beat": "QQ"}),
                json!(["KK", "3333"]),
            ),
            (
                json!({"op": "moves", "hand": "2222", "beat": "RB"}),
                json!([]),
            ),
            (against(json!("3335")), json!([])),
            (
                against(json!({"cards": "3335", "kind": "triple-single"})),
                json!(["4KKK"]),
            ),
            (
                against(json!({"cards": "3335", "as": "3339"})),
                json!(["4KKK"]),
            ),
        ],
    );
}

#[test]
fn lists_each_set_of_cards_once() {
    let deck = Rules::casual().table().deck().to_string();
    let reply = &replies(json!({"op": "moves", "hand": deck, "rules": "casual"}).to_string())[0];
    assert_eq!(reply["moves"].as_array().unwrap().len(), 33_675);
}

#[test]
fn counts_sequences() {
    let perft =
        |depth: u32| json!({"op": "perft", "hands": ["33445B", "5566R", "778"], "depth": depth});
    check(
        "/nodes",
        &[
            (perft(0), json!(1)),
            (perft(4), json!(84)),
            (perft(u32::MAX), json!(0)),
        ],
    );
}

#[test]
fn bots_bid_call_rob_and_double() {
    let cases = |hand: &str, yes: bool| {
        [
            (
                json!({"op": "bid", "hand": hand, "bids": [0, 1]}),
                json!({"bid": 3 * u8::from(yes)}),
            ),
            (
                json!({"op": "bid", "hand": hand, "bids": [1, 2, 0], "auction": "open-points"}),
                json!({"bid": 3 * u8::from(yes)}),
            ),
            (
                json!({"op": "call", "hand": hand, "bids": [0]}),
                json!({"call": yes}),
            ),
            (
                json!({"op": "rob", "hand": hand, "bids": [1, 1, 0]}),
                json!({"rob": yes}),
            ),
            (
                json!({"op": "double", "hand": hand, "seat": 2}),
                json!({"double": yes}),
            ),
            (
                json!({"op": "double", "hand": hand, "seat": 0, "doubled": [1]}),
                json!({"double": yes}),
            ),
        ]
    };
    check("", &[cases(STRONG, true), cases(WEAK, false)].concat());
}

#[test]
fn plays_whole_games_as_the_library_would() {
    let tables = [
        ("casual", Rules::casual()),
        ("four-player", Rules::four_player()),
        ("competitive", Rules::competitive().with_wilds(true)),
    ];
    for (name, rules) in tables {
        for kind in [BotKind::Random, BotKind::Heuristic] {
            let mut game = Game::new(
                rules.with_auction(Auction::None),
                Seat::new(0),
                Seed::from_u64(3),
            )
            .unwrap();
            let mut history = Vec::new();
            while let Some(seat) = game.to_act().first() {
                let view = game.view(seat);
                let request = json!({
                    "op": "act", "rules": name, "bot": kind.name(), "seed": 9, "seat": seat.number(),
                    "hand": view.hand().to_string(), "history": history,
                    "kitty": view.kitty().map(|kitty| kitty.to_string()),
                    "wild": view.wild().map(|wild| wild.to_string()),
                });
                let reply = ask(&request);

                let action = kind.bot().act(&view, Seed::from_u64(9)).unwrap();
                let cards = if let Action::Play(play) = action {
                    play.cards()
                } else {
                    Hand::EMPTY
                };
                assert_eq!(reply["play"], cards.to_string(), "{request} got {reply}");
                let mut made = reply["reading"].clone();
                made["cards"] = reply["play"].clone();
                history.push(made);
                game.apply(seat, action).unwrap();
            }
        }
    }
}

#[test]
fn refuses_bad_requests_and_goes_on() {
    let act = |seat: u8, history: Value| json!({"op": "act", "seat": seat, "hand": WEAK, "history": history});
    let cases = [
        (json!([1]), "bad-request"),
        (json!({"cards": "3"}), "bad-request"),
        (json!({"op": "classify"}), "bad-request"),
        (json!({"op": "classify", "cards": 3}), "bad-request"),
        (
            json!({"op": "classify", "cards": "3", "wlid": "5"}),
            "bad-request",
        ),
        (json!({"op": "dance"}), "unknown-name"),
        (
            json!({"op": "classify", "cards": "3", "rules": "mine"}),
            "unknown-name",
        ),
        (
            json!({"op": "bid", "hand": WEAK, "bot": "genius"}),
            "unknown-name",
        ),
        (json!({"op": "bid", "hand": WEAK, "seed": -1}), "bad-seed"),
        (
            json!({"op": "bid", "hand": WEAK, "bids": [4]}),
            "bad-request",
        ),
        (
            json!({"op": "bid", "hand": WEAK, "bids": [3]}),
            "nothing-to-decide",
        ),
        (
            json!({"op": "bid", "hand": WEAK, "bids": [0, 0, 0]}),
            "nothing-to-decide",
        ),
        (json!({"op": "rob", "hand": WEAK}), "bid-not-allowed"),
        (
            json!({"op": "call", "hand": WEAK, "bids": [1]}),
            "bid-not-allowed",
        ),
        (
            json!({"op": "double", "hand": WEAK, "seat": 0, "doubled": [200]}),
            "no-such-seat",
        ),
        (
            json!({"op": "moves", "hand": "3", "beat": "34"}),
            "not-a-play",
        ),
        (
            json!({"op": "moves", "hand": "3", "beat": {"cards": "44", "kind": "bomb"}}),
            "wrong-reading",
        ),
        (
            json!({"op": "perft", "hands": ["3456", "789T"], "depth": 4, "budget": 5}),
            "over-budget",
        ),
        (act(2, json!(["7"])), "not-your-turn"),
        (act(9, json!(["7"])), "no-such-seat"),
    ];
    check(
        "/error/code",
        &cases.map(|(request, code)| (request, code.into())),
    );

    let impossible = [
        json!({"op": "classify", "cards": "3X"}),
        json!({"op": "moves", "hand": "33333"}),
        json!({"op": "classify", "cards": "3", "wild": "B"}),
        json!({"op": "classify", "cards": "3", "wild": "5", "rules": "four-player"}),
        json!({"op": "perft", "hands": ["333", "33"], "depth": 1}),
        json!({"op": "perft", "hands": ["3"], "depth": 1}),
        json!({"op": "bid", "hand": "345"}),
        json!({"op": "bid", "hand": WEAK, "bids": [2, 1]}),
        act(1, json!([""])),
        act(1, json!(["333"])),
        act(1, json!(["2", "", "7", "R"])),
    ];
    let input: String = impossible
        .iter()
        .map(|request| format!("{request}\n"))
        .collect();
    let replies = replies(input);
    assert_eq!(replies.len(), impossible.len());
    for (request, reply) in impossible.iter().zip(replies) {
        assert!(
            reply["error"]["message"].is_string(),
            "{request} got {reply}"
        );
    }
}
