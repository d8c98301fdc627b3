//! A card room in the browser, for friends and bots. `docs/room.md` says how to run it, and how its code is laid out.

mod games;
mod journal;
mod limits;
mod lobby;
mod protocol;
mod refusal;
mod room;
mod roster;
mod scene;
mod secret;
mod socket;
mod text;
mod web;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use tokio::net::TcpListener;

use crate::lobby::Lobby;
use crate::room::Pace;
use crate::web::Origin;

/// A card room in the browser, for friends and bots | 浏览器里的棋牌室，和朋友、电脑一起打牌
#[derive(Parser)]
struct Args {
    /// The address and port to listen on | 监听的地址和端口
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8054")]
    listen: SocketAddr,
    /// The folder that keeps the tables | 保存牌桌的文件夹
    #[arg(long, value_name = "DIR", default_value = "paizhuo-rooms")]
    data: PathBuf,
    /// Where players open the page, if by a name: `https://cards.example` | 玩家通过域名访问时，页面的地址
    #[arg(long, value_name = "URL")]
    origin: Vec<Origin>,
    /// The time for a decision, before a bot takes over | 每次决定的时限，超时后托管
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    clock: u32,
    /// How long a bot waits before it moves | 电脑行动前的停顿
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 1100)]
    pause: u32,
    /// How long an idle room is kept | 闲置房间保留多久
    #[arg(long, value_name = "SECONDS", default_value_t = 3 * 24 * 3600, value_parser = value_parser!(u32).range(1..))]
    expire: u32,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = run(Args::parse()).await;
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

async fn run(args: Args) -> io::Result<std::convert::Infallible> {
    let about = |subject: String| move |error| io::Error::other(format!("{subject}: {error}"));
    let pace = Pace {
        clock: Duration::from_secs(args.clock.into()),
        pause: Duration::from_millis(args.pause.into()),
        expiry: Duration::from_secs(args.expire.into()),
    };
    rlimit::increase_nofile_limit(limits::FILES)?;
    let lobby =
        Lobby::open(&args.data, pace).map_err(about(format!("--data {}", args.data.display())))?;
    let listener = (TcpListener::bind(args.listen).await)
        .map_err(about(format!("--listen {}", args.listen)))?;

    let address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        println!("http://localhost:{}/", address.port());
        println!(
            "For a link that friends can open, put this machine's address in place of localhost."
        );
        println!("要让朋友也能打开链接，请把 localhost 换成本机的 IP 地址。");
    } else {
        println!("http://{address}/");
    }
    Ok(web::serve(listener, lobby, args.origin).await)
}
