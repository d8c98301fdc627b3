#![doc = include_str!("../README.md")]
//!
//! # Where to go next
//!
//! [`replace`] is all that most programs need. [`check`] tells beforehand whether it would work, and [`remove_drafts`] clears
//! up after a kill.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

/// How the name of a draft ends. A draft lies beside its file as `.FILE.xxxxxx.draft`, and only a kill leaves one behind.
pub const DRAFT_SUFFIX: &str = ".draft";

/// Makes `contents` the whole of a file, on the disk by the time it returns.
///
/// A new file is its owner's alone, and an old one keeps its permissions. A link stays a link, and its target is replaced.
/// Close the file first, since Windows refuses to replace one that is open; to append to it, open it afterwards.
///
/// # Errors
///
/// `InvalidInput` for a folder or a device, `PermissionDenied` for a read-only file, and whatever writing gives.
pub fn replace(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = target(path.as_ref())?;
    let (folder, name) = (path.parent().zip(path.file_name())).ok_or_else(not_a_file)?;
    let permissions = check(&path)?;
    let mut draft = (tempfile::Builder::new().prefix(&draft_prefix(name)))
        .suffix(DRAFT_SUFFIX)
        .tempfile_in(folder)?;
    draft.as_file_mut().write_all(contents.as_ref())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.into_temp_path().persist(&path)?;
    sync_folder(folder)
}

/// Removes the drafts of a file that killed programs have left. Call it only while no other program can be writing the file.
pub fn remove_drafts(path: &Path) {
    let Some((folder, name)) = path.parent().zip(path.file_name()) else {
        return;
    };
    let is_draft = |found: &str| {
        let random = found.strip_prefix(&draft_prefix(name))?;
        (random.strip_suffix(DRAFT_SUFFIX)).map(|it| it.len() == 6 && !it.contains('.'))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().and_then(is_draft) == Some(true) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Enough of a name to tell whose draft it is, within any system's limit on a name's length.
fn draft_prefix(name: &OsStr) -> String {
    format!(".{:.50}.", name.to_string_lossy())
}

/// Refuses what [`replace`] would refuse of the file itself, so that a long job can fail before it starts. Gives the
/// file's permissions, if it exists.
///
/// # Errors
///
/// `InvalidInput` for a folder or a device, and `PermissionDenied` for a read-only file.
pub fn check(path: impl AsRef<Path>) -> io::Result<Option<fs::Permissions>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(found) if !found.is_file() => Err(not_a_file()),
        // Renaming over it would work, but its owner has asked otherwise.
        Ok(found) if found.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(found) => Ok(Some(found.permissions())),
    }
}

/// Where a name's links lead, whether or not a file is there yet.
///
/// # Errors
///
/// If the name is empty, or its links go round in a circle.
pub fn target(named: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path::absolute(named)?;
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("too many levels of links"))
}

/// Makes the names in a folder outlast a power cut, where the system can. Windows and some network drives can't.
///
/// # Errors
///
/// If the disk fails.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    match cfg!(unix) {
        true => unless_unsupported(File::open(folder).and_then(|folder| folder.sync_all())),
        false => Ok(()),
    }
}

/// A folder that can be written but not listed can't be opened to be synced.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    synced.or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported | ErrorKind::PermissionDenied => Ok(()),
        _ => Err(error),
    })
}

fn not_a_file() -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, "it is not a plain file")
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_new_file_is_private_and_an_old_one_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("牌".repeat(85));
        replace(&path, "one").unwrap();
        assert_eq!(mode(&path), 0o600);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&path, "two").unwrap();
        assert_eq!(mode(&path), 0o640);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn only_a_files_own_drafts_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let names = [
            ".m.Ab12Cd.draft",
            ".m.1.Ab12Cd.draft",
            ".m.notes.draft",
            "m",
        ];
        let paths = names.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, "").unwrap());
        remove_drafts(&paths[3]);
        assert_eq!(paths.map(|path| path.exists()), [false, true, true, true]);
    }

    #[test]
    fn a_link_stays_a_link_even_before_its_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("real", &link).unwrap();
        for contents in ["one", "two"] {
            replace(&link, contents).unwrap();
            let real = fs::read_to_string(folder.path().join("real")).unwrap();
            assert!(link.is_symlink() && real == contents);
        }
    }

    #[test]
    fn a_folder_a_read_only_file_and_a_circle_of_links_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (kept, circle) = (folder.path().join("kept"), folder.path().join("circle"));
        fs::write(&kept, "old").unwrap();
        fs::set_permissions(&kept, fs::Permissions::from_mode(0o400)).unwrap();
        symlink("circle", &circle).unwrap();
        let kind = |path: &Path| replace(path, "new").unwrap_err().kind();
        assert_eq!(kind(folder.path()), ErrorKind::InvalidInput);
        assert_eq!(kind(&kept), ErrorKind::PermissionDenied);
        assert_eq!(kind(&circle), ErrorKind::Other);
        assert_eq!(fs::read_to_string(&kept).unwrap(), "old");
    }

    #[test]
    fn a_folder_that_cannot_be_synced_is_no_error_but_a_failing_disk_is() {
        let (eio, einval) = (5, 22);
        let sync = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code)));
        assert!(sync(einval).is_ok() && sync(eio).is_err());
    }
}
