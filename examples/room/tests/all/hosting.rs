//! Addresses, origins and invitations.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Error;

use crate::client::{Client, list};
use crate::server::{self, Server};

#[tokio::test]
async fn only_the_rooms_own_pages_open_a_socket() {
    let server = Server::start(&[
        "--origin",
        "https://Cards.example",
        "--origin",
        "http://牌桌.example:81",
    ]);
    let own = format!("http://{}", server.address);
    let cases: [(&[(&str, &str)], bool); 10] = [
        (&[("origin", &own)], true),
        (&[("origin", "https://cards.example")], true),
        (
            &[("origin", "http://localhost:1"), ("host", "localhost:1")],
            true,
        ),
        (&[("origin", "http://[::1]:1"), ("host", "[::1]:1")], true),
        (&[("origin", "http://xn--hyvn6t.example:81")], true),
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

fn http(server: &Server, request: &str, origin: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&server.address).unwrap(), String::new());
    let host = &server.address;
    write!(
        stream,
        "{request} HTTP/1.0\r\nHost: {host}\r\nOrigin: {origin}\r\n\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_wrong_origin_or_proxy_is_named_to_the_page_and_once_in_the_log() {
    let server = Server::start(&["--origin", "https://cards.example"]);
    for (origin, cause) in [
        ("http://other.example", "--origin http://other.example"),
        ("https://cards.example", "WebSockets"),
    ] {
        for request in ["GET /socket", "POST /socket"] {
            assert!(http(&server, request, origin).contains(cause));
        }
        assert_eq!(
            server
                .log()
                .lines()
                .filter(|line| line.contains(cause))
                .count(),
            1
        );
    }
}

#[test]
fn every_path_has_a_page() {
    let server = Server::start(&["--listen", "localhost:0"]);
    for (path, status) in [
        ("/", "200"),
        ("/.", "200"),
        ("/%E3%80%82", "200"),
        ("/),", "200"),
        ("/lobby", "404"),
        ("/a/b", "404"),
    ] {
        let answer = http(&server, &format!("GET {path}"), "null");
        assert!(
            answer[9..].starts_with(status) && answer.contains("<title>"),
            "{path}"
        );
    }
}

async fn link(flags: &[&str], page: &str) -> Value {
    let server = Server::start(flags);
    let mut invitation = Client::connect(&server.address)
        .await
        .grant(json!({ "invite": page }))
        .await;
    if !invitation.is_null() {
        let code = list(&invitation["code"]);
        assert!(code.len() >= 21 && code.iter().all(|row| list(row).len() == code.len()));
    }
    invitation["link"].take()
}

#[tokio::test]
async fn an_invitation_is_never_to_this_machine_alone() {
    let (local, named) = (
        "http://localhost:1/?room=ab",
        "https://cards.example/play/?room=ab",
    );
    assert_eq!(link(&[], local).await, Value::Null);
    assert_eq!(link(&[], named).await, named);
    assert_eq!(
        link(&["--origin", "https://cards.example/play/"], local).await,
        named
    );
    assert_eq!(
        link(&["--origin", "http://localhost:2"], local).await,
        Value::Null
    );
}

#[test]
fn every_flag_that_the_guide_shows_is_in_the_help() {
    let help = server::command(&["--help"]).output().unwrap().stdout;
    let (help, guide) = (
        String::from_utf8(help).unwrap(),
        include_str!("../../../../docs/room.md"),
    );
    let words = guide.split(['`', ' ', '\n']).filter(|word| word.len() > 2);
    let others = ["--release", "--replay", "--bench", "---"];
    let flags =
        Vec::from_iter(words.filter(|word| word.starts_with("--") && !others.contains(word)));
    assert!(
        flags.len() > 6 && flags.iter().all(|flag| help.contains(flag)),
        "{flags:?}"
    );
}

#[tokio::test]
async fn sharing_gives_this_machines_address_on_its_network() {
    let own = if_addrs::get_if_addrs()
        .unwrap()
        .into_iter()
        .map(|it| it.ip());
    let own =
        Vec::from_iter(own.filter(|ip| {
            ip.is_ipv4() && !ip.is_loopback() && !ip.to_string().starts_with("169.254.")
        }));
    let server = Server::start(&["--share", "--listen", "0.0.0.0:0"]);
    let ask = json!({ "invite": format!("http://{}/?room=ab", server.address) });
    let invitation = Client::connect(&server.address).await.grant(ask).await;
    assert_eq!(invitation.is_null(), own.is_empty());
    if let Some(link) = invitation["link"].as_str() {
        let address = link
            .strip_prefix("http://")
            .and_then(|it| it.strip_suffix("/?room=ab"))
            .unwrap();
        assert!(own.contains(&address.parse::<std::net::SocketAddr>().unwrap().ip()));
        assert!(server.greeting.contains(address) && server.greeting.contains('█'));
        Client::connect(address).await.grant(json!("ping")).await;
    }
    assert!(server::failure(server.folder.path(), &["--share"]).contains("only this machine"));
}
