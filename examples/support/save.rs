//! Writing saved matches.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use paizhuo_cards::Lang;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::load::too_large;
use crate::{CommonArgs, Console, Failure, MAX_RECORD_BYTES, load, say, tr};

/// The file that `--save` names.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    lang: Lang,
}

impl SaveFile {
    /// A file that the caller knows may be replaced.
    pub fn new(path: &Path, lang: Lang) -> SaveFile {
        // Following links keeps a link a link, and shows when two names are one file.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        SaveFile { path, lang }
    }

    /// Makes sure that saving destroys nothing. `R` is the game's record. `None` means that `--save` wasn't given.
    ///
    /// The file may be new, empty, or the one being resumed. Another match of this game is first copied aside, and any
    /// other file is refused.
    pub fn open<R: DeserializeOwned>(args: &CommonArgs) -> Result<Option<SaveFile>, Failure> {
        let (lang, console) = (args.lang(), Console::new(args.lang()));
        let Some(named) = args.save() else {
            if args.resume().is_some() {
                say!(
                    console,
                    "Further play is not saved, since --save was not given.",
                    "未指定 --save，之后的进度不会保存。"
                );
            }
            return Ok(None);
        };
        let file = SaveFile::new(named, lang);
        let is_resumed = args
            .resume()
            .and_then(|path| fs::canonicalize(path).ok())
            .is_some_and(|path| path == file.path);
        match fs::metadata(&file.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(file.unwritable(&error)),
            Ok(found) if found.permissions().readonly() => {
                return Err(file.unwritable(&ErrorKind::PermissionDenied.into()));
            }
            Ok(found) if found.is_file() && (is_resumed || found.len() == 0) => {}
            Ok(found) if found.is_file() && load::<R>(&file.path, lang).is_ok() => {
                let copy = file.copy_aside().map_err(|error| file.unwritable(&error))?;
                let copy =
                    crate::text::clean(&copy.file_name().unwrap_or_default().to_string_lossy());
                say!(
                    console,
                    "The match that was in that file is kept as {copy}.",
                    "该文件里原有的存档已另存为 {copy}。"
                );
            }
            Ok(_) => {
                let reason = lang.pick(
                    "already exists and is not a saved match of this game; choose another name for --save",
                    "已存在，且不是本游戏的存档；请为 --save 另选文件名",
                );
                return Err(Failure::in_file(named, reason));
            }
        }
        Ok(Some(file))
    }

    /// Replaces the file with this record. Whatever happens, the file holds either the old record or the new one.
    pub fn write(&self, record: &impl Serialize) -> Result<(), Failure> {
        let mut json =
            serde_json::to_vec_pretty(record).map_err(|error| self.unwritable(&error.into()))?;
        json.push(b'\n');
        if json.len() > MAX_RECORD_BYTES {
            return Err(Failure::in_file(&self.path, too_large(self.lang)));
        }
        self.replace(&json).map_err(|error| self.unwritable(&error))
    }

    fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let folder = self
            .path
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        // The kind alone is reported, since the full error names a temporary file that the player never asked for.
        let mut draft = NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
        draft.write_all(contents)?;
        if let Ok(old) = fs::metadata(&self.path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_data()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    /// Copies the file to the first free name among `FILE.1`, `FILE.2` and so on.
    fn copy_aside(&self) -> io::Result<PathBuf> {
        let numbered = |number: u32| {
            let mut name = self.path.clone().into_os_string();
            name.push(format!(".{number}"));
            PathBuf::from(name)
        };
        let free = (1..=u32::MAX)
            .map(numbered)
            .find(|path| path.symlink_metadata().is_err());
        let free = free.ok_or(ErrorKind::AlreadyExists)?;
        fs::copy(&self.path, &free).map(|_| free)
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        Failure::in_file(
            &self.path,
            tr!(self.lang, "can't be saved: {error}", "无法保存：{error}"),
        )
    }
}
