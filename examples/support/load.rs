//! Reading saved matches.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use paizhuo_cards::host::Mark;
use paizhuo_cards::{Format, GameMatch, Lang, Localize, SerdeMatch, Viewer, journal};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::claim::{target, with_suffix};
use crate::{Failure, tr};

pub(crate) const JOURNAL_SUFFIX: &str = ".journal";

/// The largest saved match that the examples read or write.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// The first line of `FILE.journal`, whose other lines are the steps taken since `FILE` was written.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct JournalHead {
    pub(crate) after: Mark,
}

/// What a saved file held.
#[derive(Debug)]
pub struct Saved {
    path: PathBuf,
    pub(crate) bytes: Vec<u8>,
    lang: Lang,
}

impl Saved {
    /// Reads a file, up to the limit.
    ///
    /// # Errors
    ///
    /// If it can't be read.
    pub fn read(path: &Path, lang: Lang) -> Result<Saved, Failure> {
        let file = File::open(path).map_err(|error| unreadable(path, &error, lang))?;
        Saved::read_from(&file, path, lang)
    }

    pub(crate) fn read_from(file: &File, path: &Path, lang: Lang) -> Result<Saved, Failure> {
        let mut bytes = Vec::new();
        (file
            .take(MAX_RECORD_BYTES as u64 + 1)
            .read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error, lang))?;
        Ok(Saved {
            path: path.to_owned(),
            bytes,
            lang,
        })
    }

    /// The name of the game that it is a match of.
    ///
    /// # Errors
    ///
    /// If it is no record at all.
    pub fn game(&self) -> Result<String, Failure> {
        #[derive(Deserialize)]
        struct Named {
            game: String,
        }
        self.parsed().map(|Named { game }| game)
    }

    /// The match, with any later steps that a killed program left in its journal.
    ///
    /// # Errors
    ///
    /// If either file is damaged, or tells of something that couldn't have happened.
    pub fn to_match<M: SerdeMatch>(&self) -> Result<M, Failure> {
        let lang = self.lang;
        let table = M::from_record(&self.parsed()?)
            .map_err(|error| Failure::in_file(&self.path, error.in_lang(lang)))?;
        let path = with_suffix(&target(&self.path), JOURNAL_SUFFIX);
        match read_journal(&path, lang)? {
            // A journal from before the record has nothing to add.
            Some((head, steps)) if head.after >= mark_of(&table) => {
                if head.after > mark_of(&table) {
                    let reason = lang.pick(
                        "belongs to a later copy of the match; put that back, or move this file away",
                        "属于更新的一份存档；请放回那份存档，或移走这个文件",
                    );
                    return Err(Failure::in_file(&path, reason));
                }
                journal::read(&[journal::begin(&table).as_bytes(), &steps].concat())
                    .map(|recovered| recovered.table)
                    .map_err(|error| Failure::in_file(&path, error.in_lang(lang)))
            }
            _ => Ok(table),
        }
    }

    fn parsed<R: DeserializeOwned>(&self) -> Result<R, Failure> {
        read_saved(&self.bytes, self.lang).map_err(|reason| Failure::in_file(&self.path, reason))
    }
}

/// A journal's first line and the rest, unless there is no such file or it is somebody else's.
pub(crate) fn read_journal(
    path: &Path,
    lang: Lang,
) -> Result<Option<(JournalHead, Vec<u8>)>, Failure> {
    if !path.is_file() {
        return Ok(None);
    }
    let bytes = Saved::read(path, lang)?.bytes;
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let head = parts
        .next()
        .and_then(|head| serde_json::from_slice(head).ok());
    Ok(head.zip(parts.next().map(Vec::from)))
}

/// How far a match has come.
pub(crate) fn mark_of(table: &impl GameMatch) -> Mark {
    table
        .update(Viewer::Spectator, None)
        .map(|update| update.next)
        .unwrap_or_default()
}

fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    let reason = describe(error, lang);
    Failure::in_file(
        path,
        tr!(lang, "can't be read: {reason}", "无法读取：{reason}"),
    )
}

/// The commonest troubles with a file in Chinese, and any other as the system tells it.
pub(crate) fn describe(error: &io::Error, lang: Lang) -> String {
    match (lang, error.kind()) {
        (Lang::Chinese, ErrorKind::NotFound) => "没有这个文件或文件夹".to_owned(),
        (Lang::Chinese, ErrorKind::PermissionDenied) => "没有权限，或文件是只读的".to_owned(),
        (Lang::Chinese, ErrorKind::StorageFull) => "磁盘已满".to_owned(),
        _ => error.to_string(),
    }
}

pub(crate) fn too_large(lang: Lang) -> String {
    tr!(
        lang,
        "too large: a saved match is at most {} MiB",
        "文件太大：存档最多 {} MiB",
        MAX_RECORD_BYTES >> 20
    )
}

/// The record in a file's contents, which may have been saved again with a byte-order mark, as UTF-16, or with other line
/// ends or indents.
///
/// # Errors
///
/// With the reason why they are refused.
pub fn read_saved<R: DeserializeOwned>(bytes: &[u8], lang: Lang) -> Result<R, String> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(too_large(lang));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(tr!(
            lang,
            "not a saved match: it is not UTF-8 text",
            "不是存档：内容不是 UTF-8 文字"
        ));
    }
    parse(&text, lang)
}

fn parse<R: DeserializeOwned>(text: &str, lang: Lang) -> Result<R, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Version {
        format: u64,
    }

    let explain = |error: serde_json::Error| match error.is_eof() {
        true => tr!(
            lang,
            "the saved match is empty or cut short ({error})",
            "存档为空或不完整（{error}）"
        ),
        false => tr!(
            lang,
            "not a saved match of this game: {error}",
            "不是本游戏的有效存档：{error}"
        ),
    };
    // A newer file may differ in any other way, so its version is looked at first.
    let Version { format } = serde_json::from_str(text).map_err(explain)?;
    Format::try_from(format).map_err(|error| error.in_lang(lang).to_string())?;
    serde_json::from_str(text).map_err(explain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Record {
        format: Format,
    }

    fn parsed(text: &str) -> Result<Record, String> {
        parse(text, Lang::English)
    }

    #[test]
    fn an_unknown_field_is_refused_with_its_line() {
        assert_eq!(parsed(r#"{"format": 1}"#).unwrap().format.number(), 1);
        assert!(
            parsed("{\"format\": 1,\n\"other\": 7}")
                .unwrap_err()
                .contains("line 2")
        );
    }

    #[test]
    fn a_newer_file_is_called_newer_whatever_else_it_holds() {
        assert!(
            parsed(r#"{"novelty": 0, "format": 99}"#)
                .unwrap_err()
                .contains("newer")
        );
    }

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        let text = r#"{"format":1}"#;
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(read_saved(&bytes, Lang::English), parsed(text));
        }
        let cut = read_saved::<Record>(b"\xff\xfe{", Lang::English);
        assert!(cut.unwrap_err().contains("not UTF-8"));
    }
}
