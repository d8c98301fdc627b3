//! Reading and writing whole files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};

/// A checkpoint is the largest, at under 20 MB.
const MAX_BYTES: u64 = 32 << 20;

/// What `parse` makes of a file.
pub(crate) fn load<T, E: Into<Error>>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let parsed = parse(&read(path)?).map_err(Into::into);
    parsed.with_context(|| format!("can't load {}", path.display()))
}

/// Refuses a file that is too large before reading it, and an endless one as soon as it has shown that.
fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        let too_large = "it is larger than any checkpoint or file of weights";
        ensure!(file.metadata()?.len() <= MAX_BYTES, too_large);
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, too_large);
        Ok(bytes)
    };
    read().with_context(|| format!("can't read {}", path.display()))
}

/// Replaces the file whole or not at all, whenever the program is killed or the power fails. A link stays a link, and a
/// read-only file is left alone.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let target = if path.is_symlink() {
            fs::canonicalize(path)?
        } else {
            path.to_owned()
        };
        if fs::metadata(&target).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        // Always the same name, so that what a killed run leaves goes when it is resumed.
        let mut name = OsString::from(".");
        name.extend([
            target.file_name().unwrap_or_default(),
            ".doudizhu-train".as_ref(),
        ]);
        let partial = target.with_file_name(name);
        let replace = || {
            let mut file = File::create(&partial)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&partial, &target)
        };
        replace().inspect_err(|_| _ = fs::remove_file(&partial))?;
        // The new name lasts only once its folder is synced, which other systems than Unix don't offer.
        if cfg!(unix) {
            File::open(target.with_file_name("."))?.sync_all()?;
        }
        Ok(())
    };
    write().with_context(|| format!("can't write {}", path.display()))
}
