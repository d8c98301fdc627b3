//! A table's file. Whatever a call here has returned from outlives the process, however it is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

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
        if table.to_act().is_empty() || matches!(entry, Entry::Tag { .. }) {
            self.sync_meanwhile()?;
        }
        Ok(())
    }

    /// Guards finished rounds and seats against a power cut. A busy disk takes too long to keep players waiting for it.
    fn sync_meanwhile(&self) -> io::Result<()> {
        let (file, path) = (self.file.try_clone()?, self.path.clone());
        thread::Builder::new().spawn(move || {
            if let Err(error) = file.sync_data() {
                eprintln!("{}: {error}", path.display());
            }
        })?;
        Ok(())
    }
}
