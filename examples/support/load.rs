//! Reading saved matches.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use paizhuo_cards::{Format, Lang, Localize};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Failure, tr};

/// The largest saved match that the examples read or write.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// Reads a record. It may have been saved again with a byte-order mark, as UTF-16, or with other line ends or indents.
pub fn load<R: DeserializeOwned>(path: &Path, lang: Lang) -> Result<R, Failure> {
    read_bytes(path, lang)
        .and_then(|bytes| read_saved(&bytes, lang))
        .map_err(|reason| Failure::in_file(path, reason))
}

pub(crate) fn too_large(lang: Lang) -> String {
    tr!(
        lang,
        "too large: a saved match is at most {} MiB",
        "文件太大：存档最多 {} MiB",
        MAX_RECORD_BYTES >> 20
    )
}

fn read_bytes(path: &Path, lang: Lang) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_RECORD_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| tr!(lang, "can't be read: {error}", "无法读取：{error}"))?;
    Ok(bytes)
}

/// What [`load`] makes of a file's contents, or the reason why they are refused.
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
        assert_eq!(parsed(r#"{"format": 1}"#).unwrap().format, Format::CURRENT);
        assert!(
            parsed("{\"format\": 1,\n\"other\": 7}")
                .unwrap_err()
                .contains("line 2")
        );
    }

    #[test]
    fn a_newer_file_is_called_newer_whatever_else_it_holds() {
        assert!(
            parsed(r#"{"novelty": 0, "format": 2}"#)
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
