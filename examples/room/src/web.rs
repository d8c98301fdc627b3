//! HTTP: the page's files, the menu, and the door to a socket.

use std::convert::Infallible;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{self, HeaderMap};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::games::GAMES;
use crate::lobby::Lobby;
use crate::protocol::json;
use crate::{limits, socket};

macro_rules! files {
    ($($kind:literal: $($name:literal)+;)+) => {
        &[$($(($name, $kind, include_str!(concat!("../page/", $name))),)+)+]
    };
}

/// Each file of the page: its name, its media type and its text.
const PAGE: &[(&str, &str, &str)] = files! {
    "text/html; charset=utf-8": "index.html";
    "text/css; charset=utf-8": "base.css" "cards.css" "lobby.css" "table.css";
    "image/svg+xml": "art.svg" "icon.svg";
    "text/javascript; charset=utf-8": "cards.js" "connection.js" "controls.js" "dom.js" "felt.js" "hand.js" "lobby.js"
        "main.js" "memory.js" "room.js" "sheets.js" "words.js";
};

/// The browser fetches nothing from elsewhere, runs no inline script, and lets no other site frame the page.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static FETCHES: Semaphore = Semaphore::const_new(limits::FETCHES);

struct Site {
    lobby: Arc<Lobby>,
    origins: Vec<Origin>,
}

/// As `axum::serve`, but with a limit on connections, and on how long one may sit without asking anything.
pub(crate) async fn serve(
    listener: TcpListener,
    lobby: Arc<Lobby>,
    origins: Vec<Origin>,
) -> Infallible {
    let menu = json(&GAMES.each_ref().map(|game| (game.menu)()));
    let app = Router::new()
        .route("/socket", get(upgrade))
        .route("/menu.json", get(async || send("application/json", menu)))
        .fallback(get(page))
        .with_state(Arc::new(Site { lobby, origins }));
    loop {
        let permit = FETCHES.acquire().await;
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely, until some connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::PATIENCE)
            .max_buf_size(32 << 10)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone()))
            .with_upgrades();
        tokio::spawn(async move {
            _ = tokio::time::timeout(limits::SILENCE, connection).await;
            drop(permit);
        });
    }
}

async fn page(uri: Uri) -> Response {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    match PAGE.iter().find(|(name, ..)| *name == wanted) {
        Some(&(_, kind, text)) => send(kind, text),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn send(kind: &'static str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, body).into_response()
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let text = |name| headers.get(name)?.to_str().ok();
    let origin = text(header::ORIGIN).and_then(|origin| origin.parse::<Origin>().ok());
    let is_ours =
        |origin: &Origin| site.origins.contains(origin) || origin.is_address(text(header::HOST));
    if !origin.as_ref().is_some_and(is_ours) {
        let why = "this origin may not open a socket; to allow it, start the server with --origin";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    // The default buffers would cost 256 KiB a socket.
    upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| socket::serve(socket, Arc::clone(&site.lobby)))
}

/// Where a page came from.
#[derive(Clone, PartialEq)]
pub(crate) struct Origin {
    is_secure: bool,
    host: String,
    port: u16,
}

impl Origin {
    /// Whether it is the very address that the request went to. A name won't do: any site can point its own at us.
    fn is_address(&self, host: Option<&str>) -> bool {
        let requested = host.and_then(|host| format!("http://{host}").parse().ok());
        let is_numeric = self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        requested.as_ref() == Some(self) && (is_numeric || self.host == "localhost")
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, Self::Err> {
        const EXPECTED: &str =
            "expected an address such as https://cards.example or http://my-laptop.local:8054";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (is_secure, usual_port) = match uri.scheme_str() {
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            _ => return Err(EXPECTED),
        };
        Ok(Origin {
            is_secure,
            host: uri.host().ok_or(EXPECTED)?.to_ascii_lowercase(),
            port: uri.port_u16().unwrap_or(usual_port),
        })
    }
}
