//! Taking a seat, keeping it, and bots.

use serde_json::{Value, json};

use crate::client::{Client, Table, list, mark};
use crate::server::Server;

async fn refusal(client: &mut Client, ask: Value) -> Value {
    client.ask(ask).await.unwrap()["refused"]["code"].take()
}

#[tokio::test]
async fn only_its_token_holds_a_seat() {
    let server = Server::start(&[]);
    let mut table = Table::open(&server.address, "doudizhu", "competitive", 2).await;
    let other = Table::open(&server.address, "doudizhu", "competitive", 1).await;
    table.step().await.unwrap();

    for token in [
        None,
        Some(""),
        Some("0"),
        Some(&table.room),
        Some(&other.tokens[0]),
    ] {
        let mut stranger = Client::enter(&server.address, &table.room, token).await;
        assert_eq!(
            (&stranger.state["you"], &stranger.state["scene"]["hand"]),
            (&Value::Null, &json!([]))
        );
        for ask in [
            json!({ "act": { "bid": "one" } }),
            json!("hints"),
            json!("ready"),
            json!("stand"),
            json!({ "away": true }),
        ] {
            assert_eq!(refusal(&mut stranger, ask).await, "not-seated");
        }
        for seat in [0, 3] {
            assert_eq!(
                refusal(
                    &mut stranger,
                    json!({ "sit": { "seat": seat, "name": "X" } })
                )
                .await,
                "seat-taken"
            );
        }
    }
    assert_eq!(
        refusal(&mut table.clients[1], json!({ "act": { "bid": "one" } })).await,
        "not-your-turn"
    );
    assert_eq!(
        refusal(
            &mut table.clients[1],
            json!({ "sit": { "seat": 2, "name": "X" } })
        )
        .await,
        "seated"
    );
    assert_eq!(
        refusal(&mut table.clients[1], json!("review")).await,
        "round-in-progress"
    );

    let again = Client::enter(&server.address, &table.room, Some(&table.tokens[1])).await;
    assert_eq!(again.state["scene"], table.clients[1].state["scene"]);
    table.clients[1].grant(json!("stand")).await;
    let gone = Client::enter(&server.address, &table.room, Some(&table.tokens[1])).await;
    assert_eq!(
        (&gone.state["you"], &gone.state["seats"][1]["name"]),
        (&Value::Null, &Value::Null)
    );
}

#[tokio::test]
async fn a_name_is_visible_text() {
    let server = Server::start(&[]);
    let table = Table::open(&server.address, "ten-half", "standard", 1).await;
    let mut guest = Client::enter(&server.address, &table.room, None).await;
    for name in [
        "",
        " \u{3000}",
        "\u{200b}",
        "\u{200b} \u{200b}",
        "a\nb",
        "a\u{202e}b",
        &"字".repeat(33),
    ] {
        assert_eq!(
            refusal(&mut guest, json!({ "sit": { "seat": 1, "name": name } })).await,
            "bad-name",
            "{name:?}"
        );
    }
    guest
        .grant(json!({ "sit": { "seat": 1, "name": " <b>\"小 👨‍👩‍👧\" " } }))
        .await;
    assert_eq!(guest.state["seats"][1]["name"], "<b>\"小 👨‍👩‍👧\"");
}

#[tokio::test]
async fn a_bot_takes_over_when_the_clock_runs_out_until_the_player_is_back() {
    let server = Server::start(&["--clock", "1", "--pause", "0"]);
    let mut table = Table::open(&server.address, "doudizhu", "competitive", 1).await;
    table.step().await.unwrap();
    let player = &mut table.clients[0];
    assert!(player.state["seats"][0]["clock_ms"].is_number());
    player
        .until(|state| state["stage"] == "between")
        .await
        .unwrap();
    assert_eq!(player.state["seats"][0]["presence"], "away");

    player.grant(json!({ "away": false })).await;
    assert_eq!(player.state["seats"][0]["presence"], "here");
    player.grant(json!({ "away": true })).await;
    let back = Client::enter(&server.address, &table.room, Some(&table.tokens[0])).await;
    assert_eq!(back.state["seats"][0]["presence"], "here");
}

#[tokio::test]
async fn the_next_round_waits_a_clock_for_those_who_arent_ready() {
    let server = Server::start(&["--clock", "2", "--pause", "0"]);
    let mut table = Table::open(&server.address, "ten-half", "standard", 4).await;
    while table.state()["stage"] != "between" {
        table.step().await.unwrap();
    }
    let eager = &mut table.clients[0];
    eager.grant(json!("ready")).await;
    assert_eq!(
        (&eager.state["stage"], &eager.state["seats"][0]["ready"]),
        (&json!("between"), &json!(true))
    );
    eager.until(|state| mark(state).0 == 1).await.unwrap();
}

#[tokio::test]
async fn a_finished_match_is_followed_by_a_new_one() {
    let mut server = Server::start(&[]);
    let mut table = Table::open(&server.address, "blackjack-duel", "standard", 1).await;
    while table.state()["stage"] != "finished" {
        table.step().await.unwrap();
    }
    table.step().await.unwrap();
    let dealt = table.state()["scene"].clone();
    server.restart();
    table.reconnect(&server.address).await;
    assert_eq!(
        (mark(table.state()).0, &table.state()["scene"]),
        (0, &dealt)
    );
}

#[tokio::test]
async fn bots_play_a_round_under_every_preset() {
    use paizhuo_cards::GameMatch;
    let server = Server::start(&["--pause", "0"]);
    let games = [
        ("doudizhu", paizhuo_doudizhu::Match::presets()),
        ("doudizhu", vec!["wild"]),
        ("ten-half", paizhuo_ten_half::Match::presets()),
        (
            "blackjack-casino",
            paizhuo_blackjack::casino::Match::presets(),
        ),
        ("blackjack-duel", vec!["standard", "friend-deals"]),
    ];
    for (game, presets) in games {
        for preset in presets {
            let mut table = Table::open(&server.address, game, preset, 1).await;
            table.step().await.unwrap();
            let client = &mut table.clients[0];
            client.grant(json!({ "away": true })).await;
            client
                .until(|state| state["stage"] != "playing")
                .await
                .unwrap();
            assert!(
                client.state["scene"]["score"]["headline"]["zh"].is_string(),
                "{game}, {preset}"
            );
            assert!(
                list(&client.state["seats"])
                    .iter()
                    .all(|seat| seat["net"].is_i64())
            );
        }
    }
}
