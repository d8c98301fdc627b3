//! The ops that keep state: tables of every game, by name.

mod bots;
mod games;
mod saved;
mod table;
mod watch;

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Seed};

use crate::error::{Error, text};
use crate::fields::Fields;
use crate::reply::Reply;
use bots::Charts;
pub(crate) use saved::verify;
use table::AnyTable;
pub(crate) use table::TableOp;

const MAX_NAME_BYTES: usize = 4096;

/// How many tables there may be, and how large. A size is about the bytes of a table's journal.
#[derive(Clone, Copy)]
struct Limits {
    tables: usize,
    /// Half of what a request may carry, so that a table's record or journal can always be opened again.
    table_size: usize,
    total_size: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            tables: 50_000,
            table_size: crate::Engine::MAX_SAVED_BYTES / 2,
            total_size: 1 << 30,
        }
    }
}

#[derive(Default)]
pub(crate) struct Tables {
    by_name: BTreeMap<String, Box<dyn AnyTable>>,
    limits: Limits,
    total_size: usize,
    shared: Shared,
}

/// What all tables draw on.
#[derive(Default)]
struct Shared {
    secret: Option<Seed>,
    seeds_drawn: u64,
    charts: Charts,
}

impl Shared {
    /// The request's `seed`, or else a fresh one.
    fn seed(&mut self, request: &Fields<'_>) -> Result<Seed, Error> {
        let given = request.seed("seed")?;
        let drawn = || {
            self.seeds_drawn += 1;
            Some(self.secret?.derive(self.seeds_drawn))
        };
        given.or_else(drawn).ok_or_else(|| {
            Error::bad_request(text!(
                "missing field `seed`: this engine has no secret to draw one from",
                "缺少字段 `seed`：这个引擎没有可用来生成种子的密钥"
            ))
        })
    }
}

impl Tables {
    pub(crate) fn with_secret(secret: Seed) -> Self {
        let mut tables = Self::default();
        tables.shared.secret = Some(secret);
        tables
    }

    pub(crate) fn open(&mut self, request: &Fields<'_>) -> Result<Reply, Error> {
        let name = table_name(request)?;
        if self.by_name.contains_key(&name) {
            let message = text!("table {name:?} is open already", "牌桌 {name:?} 已经开了");
            return Err(Error::new("table-exists", message));
        }
        let most = self.limits.tables;
        if self.by_name.len() >= most {
            let message = text!(
                "at most {most} tables may be open: close one",
                "最多同时开 {most} 张牌桌，请先关掉一张"
            );
            return Err(Error::new("too-many-tables", message));
        }
        self.check_total_size()?;
        let (table, reply) = saved::open(request, &mut self.shared)?;
        self.total_size += table.size();
        self.by_name.insert(name, table);
        Ok(reply)
    }

    pub(crate) fn close(&mut self, request: &Fields<'_>) -> Result<Reply, Error> {
        let name = table_name(request)?;
        let table = self.by_name.remove(&name);
        self.total_size -= table.ok_or_else(|| no_such_table(&name))?.size();
        Ok(Reply::of("closed", true))
    }

    pub(crate) fn answer(
        &mut self,
        op: TableOp,
        request: &Fields<'_>,
        lang: Lang,
    ) -> Result<Reply, Error> {
        let name = table_name(request)?;
        let has_room = self.check_total_size();
        let table = (self.by_name.get_mut(&name)).ok_or_else(|| no_such_table(&name))?;
        let size = table.size();
        // A round that has started can always be finished.
        if matches!(op, TableOp::Start | TableOp::Chips) {
            check_table_size(size, self.limits.table_size).and(has_room)?;
        }
        let reply = table.answer(op, request, lang, &mut self.shared);
        self.total_size += table.size() - size;
        reply
    }

    fn check_total_size(&self) -> Result<(), Error> {
        let most = self.limits.total_size;
        if self.total_size < most {
            return Ok(());
        }
        let message = text!(
            "the tables have reached {most} bytes together: close some",
            "所有牌桌合计已达 {most} 字节，请先关掉一些"
        );
        Err(Error::new("engine-full", message))
    }
}

fn check_table_size(size: usize, most: usize) -> Result<(), Error> {
    if size < most {
        return Ok(());
    }
    let message = text!(
        "the table has reached {most} bytes: close it, and open it anew with its chips",
        "这张牌桌已达 {most} 字节，请关掉它，再用现有的筹码重开"
    );
    Err(Error::new("table-full", message))
}

fn table_name(request: &Fields<'_>) -> Result<String, Error> {
    let name: String = request.required("table")?;
    if name.len() > MAX_NAME_BYTES {
        let message = text!(
            "a name may have {MAX_NAME_BYTES} bytes at most",
            "名称最多 {MAX_NAME_BYTES} 字节"
        );
        return Err(Error::bad_request(message).in_field("table"));
    }
    Ok(name)
}

fn no_such_table(name: &str) -> Error {
    let message = text!("no table {name:?} is open", "没有名为 {name:?} 的牌桌");
    Error::new("no-such-table", message)
}

/// It shows no card and no seed.
impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Tables"))
            .field("open", &self.by_name.len())
            .field("size", &self.total_size)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
