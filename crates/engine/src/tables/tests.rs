//! The limits, made small enough to reach.

use serde_json::{Value, json};

use super::{Limits, Tables};
use crate::cards::Lang;
use crate::ops;

fn code(tables: &mut Tables, request: Value) -> &'static str {
    let line = request.to_string();
    let reply = ops::answer(&serde_json::from_str(&line).unwrap(), Lang::English, tables);
    reply.map_or_else(|error| error.code(), |_| "ok")
}

fn open(tables: &mut Tables, name: &str) -> &'static str {
    let request = json!({"op": "open", "table": name, "game": "doudizhu", "seed": 1});
    code(tables, request)
}

fn at(tables: &mut Tables, op: &str, name: &str) -> &'static str {
    code(tables, json!({"op": op, "table": name}))
}

/// Starts and voids rounds until one is refused.
fn fill(tables: &mut Tables, name: &str) -> &'static str {
    for _ in 0..100 {
        match at(tables, "start", name) {
            "ok" => assert_eq!(at(tables, "void", name), "ok"),
            refused => return refused,
        }
    }
    "ok"
}

fn limited(limits: Limits) -> Tables {
    Tables {
        limits,
        ..Tables::default()
    }
}

#[test]
fn closing_a_table_makes_room_for_another() {
    let tables = &mut limited(Limits {
        tables: 1,
        ..Limits::default()
    });
    assert_eq!(open(tables, "a"), "ok");
    assert_eq!(open(tables, "b"), "too-many-tables");
    assert_eq!(at(tables, "close", "a"), "ok");
    assert_eq!(open(tables, "b"), "ok");
}

#[test]
fn a_full_table_ends_its_round_and_keeps_its_record() {
    let tables = &mut limited(Limits {
        table_size: 10_000,
        ..Limits::default()
    });
    assert_eq!([open(tables, "a"), open(tables, "b")], ["ok"; 2]);
    assert_eq!(fill(tables, "a"), "table-full");
    assert_eq!(at(tables, "record", "a"), "ok");
    assert_eq!(at(tables, "start", "b"), "ok");
}

#[test]
fn the_tables_share_a_total_size() {
    let tables = &mut limited(Limits {
        total_size: 10_000,
        ..Limits::default()
    });
    assert_eq!([open(tables, "a"), open(tables, "b")], ["ok"; 2]);
    assert_eq!(fill(tables, "a"), "engine-full");
    assert_eq!(
        [at(tables, "start", "b"), open(tables, "c")],
        ["engine-full"; 2]
    );
    assert_eq!(at(tables, "close", "a"), "ok");
    assert_eq!([at(tables, "start", "b"), open(tables, "c")], ["ok"; 2]);
    assert_eq!(
        [at(tables, "close", "b"), at(tables, "close", "c")],
        ["ok"; 2]
    );
    assert_eq!(tables.total_size, 0);
}
