//! A file that one program alone writes, and that is always whole.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use fs4::FileExt;
use same_file::Handle;

/// The sole right to write a file, which lasts until it is dropped or the program dies.
#[derive(Debug)]
pub(crate) struct Claim {
    path: PathBuf,
    /// The locked file, once there is one.
    held: Option<Handle>,
}

impl Claim {
    /// Fails with `WouldBlock` if another program has the claim, and with `InvalidInput` for a folder or a device.
    pub(crate) fn take(named: &Path) -> io::Result<Claim> {
        let path = target(named);
        let held = match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
            Ok(found) if !found.is_file() => return Err(ErrorKind::InvalidInput.into()),
            // Root could write it, but its owner has asked otherwise.
            Ok(found) if found.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Ok(_) => Some(locked(
                OpenOptions::new().read(true).write(true).open(&path)?,
            )?),
        };
        let claim = Claim { path, held };
        // A writer that has just replaced the file has let go of the old one only.
        match claim.is_displaced() {
            true => Err(ErrorKind::WouldBlock.into()),
            false => Ok(claim),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The file, if there is one. Windows lets no other handle read it.
    pub(crate) fn file(&self) -> Option<&File> {
        self.held.as_ref().map(Handle::as_file)
    }

    /// Whether something that heeds no lock has put another file in its place.
    pub(crate) fn is_displaced(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|found| !self.holds(&found))
    }

    pub(crate) fn holds(&self, file: &Handle) -> bool {
        self.held.as_ref() == Some(file)
    }

    /// Replaces the contents. After a kill or a power cut the file holds either the old ones or the new.
    pub(crate) fn replace(&mut self, contents: &[u8]) -> io::Result<()> {
        let mut name = OsString::from(".");
        name.extend([
            self.path.file_name().unwrap_or_default(),
            ".paizhuo-draft".as_ref(),
        ]);
        let draft = self.path.with_file_name(name);
        // Only a killed save leaves one.
        let _ = fs::remove_file(&draft);
        let fill = |mut file: File| {
            file.write_all(contents)?;
            if let Some(old) = self.file() {
                file.set_permissions(old.metadata()?.permissions())?;
            }
            file.sync_all()?;
            locked(file)
        };
        let written = write_draft(&draft, fill)
            .and_then(|held| fs::rename(&draft, &self.path).map(|()| held));
        self.held = Some(written.inspect_err(|_| drop(fs::remove_file(&draft)))?);
        sync_folder(&self.path)
    }
}

/// Where a name's links lead, whether or not a file is there yet. Writing there keeps a link a link.
pub(crate) fn target(named: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path::absolute(named).unwrap_or_default();
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(link);
    }
    path
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A new file that only its owner can read, since a record tells every card to come.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create_new(true).open(path)
}

/// Makes the file's name outlast a power cut. Windows has no such call.
pub(crate) fn sync_folder(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

fn locked(file: File) -> io::Result<Handle> {
    FileExt::try_lock(&file)?;
    Handle::from_file(file)
}

/// On Linux the draft gets its name only once it is written, so that a kill leaves nothing behind.
fn write_draft(draft: &Path, fill: impl Fn(File) -> io::Result<Handle>) -> io::Result<Handle> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
        use std::os::fd::AsRawFd;

        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        if let Ok(unnamed) = open(draft.with_file_name("."), flags, Mode::RUSR | Mode::WUSR) {
            let held = fill(unnamed.into())?;
            let source = format!("/proc/self/fd/{}", held.as_file().as_raw_fd());
            if linkat(CWD, source, CWD, draft, AtFlags::SYMLINK_FOLLOW).is_ok() {
                return Ok(held);
            }
        }
    }
    fill(create_private(draft)?)
}
