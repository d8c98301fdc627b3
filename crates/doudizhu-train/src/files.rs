//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use paizhuo_doudizhu_ai::training::{Variant, WEIGHTS_MAGIC, dequantise_bidder};

use crate::{checkpoint, curve};

/// A checkpoint is the largest, at about 20 MB.
const MAX_BYTES: u64 = 32 << 20;

/// What the trainer writes.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Weights,
    Bidder(Variant),
    Checkpoint,
    Curve,
}

/// Refuses a path that can't be written, or that holds a file of another kind, which writing there would destroy.
pub(crate) fn check(path: &Path, kind: Kind) -> Result<()> {
    paizhuo_files::check(path).with_context(|| cant_write(path))?;
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    let bytes = read(path)?;
    let (is_same, name) = match kind {
        Kind::Weights => (bytes.starts_with(WEIGHTS_MAGIC), "file of weights".into()),
        Kind::Bidder(variant) => (
            dequantise_bidder(&bytes).is_ok_and(|(own, _)| own == variant),
            format!("{} bidder", variant.name()),
        ),
        Kind::Checkpoint => (bytes.starts_with(checkpoint::MAGIC), "checkpoint".into()),
        Kind::Curve => (
            bytes.starts_with(curve::OPENING.as_bytes()),
            "learning curve".into(),
        ),
    };
    ensure!(
        is_same,
        "{} is no {name}, and is left as it is: name another file",
        path.display()
    );
    Ok(())
}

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

/// Replaces a file of that kind whole or not at all, whenever the program is killed or the power fails.
pub(crate) fn write(path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
    check(path, kind)?;
    paizhuo_files::replace(path, bytes).with_context(|| cant_write(path))
}

fn cant_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
