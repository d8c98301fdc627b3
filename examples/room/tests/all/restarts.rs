//! Nothing is lost.

use std::fs;
use std::time::Duration;

use futures_util::future::{join, join_all};
use paizhuo_cards::{GameMatch, Seed, SerdeMatch, Step, journal};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::client::{Client, Table, mark};
use crate::server::{self, Server};

const KILLS: usize = 12;

/// A table, and what its clients have been told is done.
struct Witness {
    table: Table,
    game: &'static str,
    count_actions: fn(&[u8]) -> usize,
    actions: usize,
    last_seen: Value,
}

impl Witness {
    async fn open<M: SerdeMatch>(server: &Server, preset: &str) -> Witness {
        let table = Table::open(&server.address, M::NAME, preset, usize::MAX).await;
        let last_seen = table.state().clone();
        Witness {
            table,
            game: M::NAME,
            count_actions: count_actions::<M>,
            actions: 0,
            last_seen,
        }
    }

    async fn play_until_cut_off(&mut self) {
        while self.table.state()["stage"] != "finished" {
            let is_action = self.table.state()["stage"] == "playing";
            let answers = |table: &Table| -> usize {
                let heard = table
                    .clients
                    .iter()
                    .flat_map(|client| client.heard.iter().flatten());
                heard
                    .filter(|message| message.get("done").is_some())
                    .count()
            };
            let before = answers(&self.table);
            let is_whole = self.table.step().await.is_some();
            self.actions += if is_action {
                answers(&self.table) - before
            } else {
                0
            };
            self.last_seen = self.table.state().clone();
            if !is_whole {
                return;
            }
        }
    }

    async fn check(&mut self, server: &Server) {
        self.table.reconnect(&server.address).await;
        let saved =
            (self.count_actions)(&fs::read(server.journal(&self.table.room, self.game)).unwrap());
        // One action may have been saved, and not yet acknowledged.
        assert!(
            (self.actions..=self.actions + 1).contains(&saved),
            "{} were acknowledged, and {saved} kept",
            self.actions
        );
        self.actions = saved;
        let (now, then) = (self.table.state(), &self.last_seen);
        assert!(mark(now) >= mark(then));
        if mark(now) == mark(then) {
            assert_eq!(now["scene"], then["scene"]);
        }
        for (seat, client) in self.table.clients.iter().enumerate() {
            assert_eq!(client.state["you"], seat);
        }
    }
}

fn count_actions<M: SerdeMatch>(file: &[u8]) -> usize {
    let record = journal::read::<M>(file).unwrap().table.record();
    let mut replay = <M as GameMatch>::replay(&record).unwrap();
    std::iter::from_fn(|| replay.step().unwrap())
        .filter(|step| matches!(step, Step::Acted(..)))
        .count()
}

#[tokio::test]
async fn every_acknowledged_action_outlives_kill_9() {
    let mut server = Server::start(&[]);
    let mut witnesses = [
        Witness::open::<paizhuo_doudizhu::Match>(&server, "competitive").await,
        Witness::open::<paizhuo_doudizhu::Match>(&server, "phone").await,
        Witness::open::<paizhuo_doudizhu::Match>(&server, "four-player").await,
        Witness::open::<paizhuo_ten_half::Match>(&server, "standard").await,
        Witness::open::<paizhuo_blackjack::casino::Match>(&server, "standard").await,
        Witness::open::<paizhuo_blackjack::duel::Match>(&server, "standard").await,
    ];
    let mut moments = Seed::from_u64(9).stream(0);
    for _ in 0..KILLS {
        let play = join_all(witnesses.iter_mut().map(Witness::play_until_cut_off));
        let kill = async {
            sleep(Duration::from_millis(20 + u64::from(moments.below(400)))).await;
            server.kill();
        };
        join(play, kill).await;
        server.restart();
        join_all(witnesses.iter_mut().map(|witness| witness.check(&server))).await;
    }
    assert!(witnesses.iter().all(|witness| witness.actions > 0));
}

#[tokio::test]
async fn a_torn_entry_loses_only_itself() {
    let mut server = Server::start(&[]);
    let mut table = Table::open(&server.address, "doudizhu", "competitive", 3).await;
    table.step().await.unwrap();
    let dealt = table.state()["scene"].clone();
    table.step().await.unwrap();
    server.kill();
    let path = server.journal(&table.room, "doudizhu");
    let file = fs::read(&path).unwrap();
    fs::write(&path, &file[..file.len() - 5]).unwrap();

    server.restart();
    table.reconnect(&server.address).await;
    assert_eq!(table.state()["scene"], dealt);
    table.step().await.unwrap();
    assert_eq!(
        count_actions::<paizhuo_doudizhu::Match>(&fs::read(&path).unwrap()),
        1
    );
}

#[tokio::test]
async fn a_damaged_journal_is_refused_and_left_as_it_is() {
    let mut server = Server::start(&[]);
    let table = Table::open(&server.address, "ten-half", "standard", 1).await;
    server.restart();
    let path = server.journal(&table.room, "ten-half");
    fs::write(&path, "{}\n").unwrap();
    let answer = Client::connect(&server.address)
        .await
        .ask(json!({ "enter": { "room": table.room } }))
        .await;
    assert_eq!(answer.unwrap()["refused"]["code"], "storage");
    assert_eq!(fs::read_to_string(&path).unwrap(), "{}\n");
}

#[test]
fn a_second_server_keeps_out_of_the_folder() {
    let server = Server::start(&[]);
    let second = server::command(server.folder.path(), &[]).output().unwrap();
    assert!(!second.status.success());
    assert!(
        String::from_utf8_lossy(&second.stderr).contains("another server is using this folder")
    );
}

#[tokio::test]
async fn idle_rooms_expire_and_other_files_stay() {
    let mut server = Server::start(&["--expire", "3"]);
    let notes = server.folder.path().join("notes.doudizhu.jsonl");
    fs::write(&notes, "mine").unwrap();
    let left = Table::open(&server.address, "doudizhu", "competitive", 1)
        .await
        .room;
    let mut idle = Table::open(&server.address, "doudizhu", "competitive", 1).await;

    assert_eq!(idle.clients[0].until(|_| false).await, None);
    for room in [&idle.room, &left] {
        for _ in 0..100 {
            if server.journal(room, "doudizhu").exists() {
                sleep(Duration::from_millis(100)).await;
            }
        }
        let answer = Client::connect(&server.address)
            .await
            .ask(json!({ "enter": { "room": room } }))
            .await;
        assert_eq!(answer.unwrap()["refused"]["code"], "no-such-room");
    }
    server.restart();
    assert!(notes.exists());
}
