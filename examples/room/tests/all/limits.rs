//! Origins, and the limits that `docs/room.md` states.

use std::fs;

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::client::{Client, Table};
use crate::server::Server;

#[tokio::test]
async fn only_the_rooms_own_pages_open_a_socket() {
    let server = Server::start(&["--origin", "https://Cards.example"]);
    let own = format!("http://{}", server.address);
    let cases: [(&[(&str, &str)], bool); 9] = [
        (&[("origin", &own)], true),
        (&[("origin", "https://cards.example")], true),
        (
            &[("origin", "http://localhost:1"), ("host", "localhost:1")],
            true,
        ),
        (&[("origin", "http://[::1]:1"), ("host", "[::1]:1")], true),
        (&[], false),
        (&[("origin", "null")], false),
        (&[("origin", "http://127.0.0.1:1")], false),
        (&[("origin", "http://cards.example")], false),
        // Another site's name that points at this machine.
        (
            &[
                ("origin", "http://other.example"),
                ("host", "other.example"),
            ],
            false,
        ),
    ];
    for (headers, is_allowed) in cases {
        match Client::connect_with(&server.address, headers).await {
            Ok(_) => assert!(is_allowed, "{headers:?}"),
            Err(Error::Http(response)) => {
                assert!(!is_allowed && response.status() == 403, "{headers:?}")
            }
            Err(error) => panic!("{error}"),
        }
    }
}

/// Sends those messages, and returns the code of the first refusal.
async fn refusal_of(client: &mut Client, messages: impl IntoIterator<Item = Message>) -> Value {
    for message in messages {
        client.socket.feed(message).await.unwrap();
    }
    client.socket.flush().await.unwrap();
    loop {
        if let Some(refused) = client.receive().await.unwrap().get_mut("refused") {
            return refused["code"].take();
        }
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_and_the_socket_goes_on() {
    let server = Server::start(&[]);
    let mut table = Table::open(&server.address, "doudizhu", "competitive", 3).await;
    table.step().await.unwrap();
    let (before, client) = (table.state()["scene"].clone(), &mut table.clients[0]);
    assert_eq!(
        refusal_of(client, [Message::text("{")]).await,
        "bad-request"
    );
    for ask in [
        json!("dance"),
        json!({ "act": "hit" }),
        json!({ "play": ["3s", "3s", "3s"] }),
        json!({ "sit": { "seat": 256, "name": "X" } }),
    ] {
        assert_eq!(
            client.ask(ask).await.unwrap()["refused"]["code"],
            "bad-request"
        );
    }
    assert_eq!(
        client.ask(json!({ "play": [] })).await.unwrap()["refused"]["code"],
        "wrong-phase"
    );
    assert_eq!(client.state["scene"], before);
    table.step().await.unwrap();

    let mut visitor = Client::connect(&server.address).await;
    let open = |game, preset, level| json!({ "open": { "game": game, "preset": preset, "level": level, "name": "X", "deal": true } });
    for ask in [
        open("go", "standard", "exact"),
        open("ten-half", "odd", "exact"),
        open("ten-half", "standard", "full"),
    ] {
        assert_eq!(
            visitor.ask(ask).await.unwrap()["refused"]["code"],
            "unknown-name"
        );
    }
    assert_eq!(
        visitor
            .ask(json!({ "enter": { "room": "../x" } }))
            .await
            .unwrap()["refused"]["code"],
        "no-such-room"
    );
    assert_eq!(
        fs::read_dir(server.folder.path()).unwrap().count(),
        2,
        "one room, and the lock"
    );
}

#[tokio::test]
async fn long_or_hasty_messages_close_the_socket() {
    let server = Server::start(&[]);
    let ping = |size| Message::text(format!("{:size$}", r#"{"id":1,"ask":"ping"}"#));

    let mut client = Client::connect(&server.address).await;
    client.socket.send(ping(2_048)).await.unwrap();
    assert!(client.receive().await.unwrap().get("done").is_some());
    assert_eq!(refusal_of(&mut client, [ping(2_049)]).await, "bad-message");
    assert_eq!(client.receive().await, None);

    let mut client = Client::connect(&server.address).await;
    assert_eq!(refusal_of(&mut client, vec![ping(0); 70]).await, "too-fast");
    assert!(client.heard.as_ref().unwrap().len() > 40);
    assert_eq!(client.receive().await, None);
}

#[tokio::test]
async fn a_full_gallery_keeps_out_watchers_but_no_player() {
    let server = Server::start(&[]);
    let mut table = Table::open(&server.address, "ten-half", "standard", 1).await;
    let mut others = Vec::new();
    for _ in 0..32 {
        others.push(Client::enter(&server.address, &table.room, None).await);
    }
    let answer = Client::connect(&server.address)
        .await
        .ask(json!({ "enter": { "room": table.room } }))
        .await;
    assert_eq!(answer.unwrap()["refused"]["code"], "too-many-watchers");

    for _ in 0..4 {
        others.push(Client::enter(&server.address, &table.room, Some(&table.tokens[0])).await);
    }
    assert_eq!(
        table.clients[0].until(|_| false).await,
        None,
        "the seat's fifth socket replaces its first"
    );
}

#[tokio::test]
async fn rooms_are_limited() {
    let mut server = Server::start(&[]);
    for room in 1..2_000 {
        fs::write(server.journal(&format!("{room:032x}"), "doudizhu"), "").unwrap();
    }
    server.restart();
    Table::open(&server.address, "ten-half", "standard", 1).await;
    let open = json!({ "open": { "game": "ten-half", "preset": "standard", "level": "exact", "name": "X", "deal": true } });
    let answer = Client::connect(&server.address).await.ask(open).await;
    assert_eq!(answer.unwrap()["refused"]["code"], "too-many-rooms");
}
