//! A table's file. Whatever a call here has returned from is on the disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use paizhuo_cards::host::Entry;
use paizhuo_cards::{SerdeMatch, journal};

/// How the name of a journal starts until it is whole.
pub(crate) const UNFINISHED: &str = ".unfinished-";

/// Some entries replace others, so a journal begins anew after this many.
const MOST_ENTRIES: usize = 5_000;

pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    entries: usize,
}

impl Journal {
    /// Puts a journal of the match so far in the place of any other.
    pub(crate) fn begin(path: &Path, table: &impl SerdeMatch) -> io::Result<Journal> {
        let folder = path.parent().unwrap_or(path);
        let mut unfinished = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, folder)?;
        unfinished.write_all(journal::begin(table).as_bytes())?;
        unfinished.as_file().sync_all()?;
        let file = unfinished.persist(path)?;
        #[cfg(unix)]
        File::open(folder)?.sync_all()?;
        Ok(Journal {
            path: path.to_owned(),
            file,
            entries: 0,
        })
    }

    /// Reads a match back. Beginning anew leaves any torn entry behind.
    pub(crate) fn resume<M: SerdeMatch>(path: &Path) -> io::Result<(Journal, M)> {
        let table = journal::read(&fs::read(path)?)
            .map_err(io::Error::other)?
            .table;
        Ok((Journal::begin(path, &table)?, table))
    }

    pub(crate) fn replace(&mut self, table: &impl SerdeMatch) -> io::Result<()> {
        *self = Journal::begin(&self.path, table)?;
        Ok(())
    }

    /// Keeps an entry that `table` has just taken.
    pub(crate) fn append<M: SerdeMatch>(&mut self, entry: &Entry<M>, table: &M) -> io::Result<()> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return self.replace(table);
        }
        self.file.write_all(journal::line(entry).as_bytes())?;
        self.file.sync_data()
    }
}
