//! The files that `--save`, `--resume` and `--replay` name.

use crate::text::clean;
use crate::{CommonArgs, Failure, SaveFile, Saved, say};

/// A game's files, claimed and read but not yet changed.
#[derive(Debug)]
pub struct Files<'a> {
    pub(crate) common: &'a CommonArgs,
    /// The match to resume or replay.
    pub saved: Option<Saved>,
    pub(crate) file: Option<SaveFile>,
    /// Something else that the file to save to holds.
    in_the_way: Option<Saved>,
}

impl<'a> Files<'a> {
    /// Claims the file to save to before reading any, so that no other game can be adding to what was read.
    ///
    /// # Errors
    ///
    /// If a file can't be read, or can't be claimed.
    pub fn open(common: &'a CommonArgs) -> Result<Self, Failure> {
        let claimed = (common.save.as_ref()).map(|path| SaveFile::claim(path, common.lang()));
        let (file, held) = claimed.transpose()?.unzip();
        let mut in_the_way = held.flatten();
        let saved = common.saved().map(|path| {
            let own = in_the_way.take_if(|_| file.as_ref().is_some_and(|file| file.is(path)));
            own.map_or_else(|| Saved::read(path, common.lang()), Ok)
        });
        Ok(Files {
            common,
            saved: saved.transpose()?,
            file,
            in_the_way,
        })
    }

    /// Sets another match of this program aside, and refuses to overwrite anything else.
    pub(crate) fn make_way(&self, game: &str) -> Result<(), Failure> {
        let console = self.common.console();
        let program = |game: &str| game.split('-').next().map(str::to_owned);
        match (
            self.file.as_ref().zip(self.common.save.as_ref()),
            &self.in_the_way,
        ) {
            (None, _) if self.saved.is_some() && self.common.replay.is_none() => say!(
                console,
                "Further play is not saved, since --save was not given.",
                "未指定 --save，之后的进度不会保存。"
            ),
            (Some((file, _)), Some(old))
                if old.game().is_ok_and(|old| program(&old) == program(game)) =>
            {
                let copy = file.set_aside(&old.bytes)?;
                let copy = clean(&copy.file_name().unwrap_or_default().to_string_lossy());
                say!(
                    console,
                    "The match that was in that file is kept as {copy}.",
                    "该文件里原有的存档已另存为 {copy}。"
                );
            }
            (Some((_, path)), Some(_)) => {
                let reason = console.lang().pick(
                    "already exists and is not a saved match of this game; choose another name for --save",
                    "已存在，且不是本游戏的存档；请为 --save 另选文件名",
                );
                return Err(Failure::in_file(path, reason));
            }
            _ => {}
        }
        Ok(())
    }
}
