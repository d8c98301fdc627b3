//! From a line of bytes to its reply.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use paizhuo_cards::{Lang, Seed};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::{Error, text};
use crate::fields::Fields;
use crate::ops;
use crate::reply::Reply;
use crate::tables::Tables;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const LANGS: &[(&str, Lang)] = &[("en", Lang::English), ("zh", Lang::Chinese)];

/// Answers requests, and keeps the tables that they open.
///
/// ```
/// use paizhuo_engine::Engine;
/// use paizhuo_engine::cards::Seed;
///
/// // For real play, fill `Seed::from_bytes` from a secure generator.
/// let mut engine = Engine::with_secret(Seed::from_u64(1));
/// engine.reply(br#"{"op":"open","table":"lobby","game":"doudizhu"}"#);
/// let started = engine.reply(br#"{"op":"start","table":"lobby"}"#).unwrap();
/// assert!(started.contains(r#""to_act":[0]"#));
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    tables: Tables,
}

impl Engine {
    /// The longest request, without its line ending or a `record`, a `journal` or `events` in it.
    pub const MAX_LINE_BYTES: usize = 64 * 1024;
    /// The longest request with those.
    pub const MAX_SAVED_BYTES: usize = 16 * 1024 * 1024;

    /// An engine that draws no seeds, so that a request for a table or a commitment must bring its own.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that draws the seeds that requests leave out, each derived from `secret`.
    ///
    /// Whoever knows the secret can work out every such deal, and two engines with one secret deal alike.
    pub fn with_secret(secret: Seed) -> Self {
        Self {
            tables: Tables::with_secret(secret),
        }
    }

    /// The reply to one line, which may still have its ending. A blank line gets none.
    ///
    /// The reply is one line of JSON, without an ending. A bad request gets a reply too, which has an `error`.
    pub fn reply(&mut self, line: &[u8]) -> Option<String> {
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() <= Self::MAX_LINE_BYTES && line.trim_ascii().is_empty() {
            return None;
        }
        let reply = match parse(line) {
            Ok(request) => self.answer(&request).with_id(request.id()),
            Err(error) => Reply::error(&error, Lang::English),
        };
        Some(reply.into_line())
    }

    /// Replies to each line of `input`, and flushes each reply, until the input ends or nobody reads the output.
    ///
    /// ```
    /// let mut output = Vec::new();
    /// paizhuo_engine::Engine::new().serve(&br#"{"op":"moves","hand":"33"}"#[..], &mut output)?;
    /// assert_eq!(output, b"{\"moves\":[\"3\",\"33\"]}\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If reading or writing fails for any other reason.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        // Enough to tell that a line is too long, whatever its ending and byte-order mark.
        let most = Self::MAX_SAVED_BYTES as u64 + 8;
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(most).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            if let Some(reply) = self.reply(&line) {
                let sent = output.write_all((reply + "\n").as_bytes());
                match sent.and_then(|()| output.flush()) {
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                    sent => sent?,
                }
            }
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
        }
    }

    fn answer(&mut self, request: &Fields<'_>) -> Reply {
        let lang = match request.choice("lang", LANGS, |(name, _)| name) {
            Ok(lang) => lang.map_or(Lang::English, |(_, lang)| lang),
            Err(error) => return Reply::error(&error, Lang::English),
        };
        ops::answer(request, lang, &mut self.tables)
            .unwrap_or_else(|error| Reply::error(&error, lang))
    }
}

fn parse(line: &[u8]) -> Result<Fields<'_>, Error> {
    let (most, most_saved) = (Engine::MAX_LINE_BYTES, Engine::MAX_SAVED_BYTES);
    if line.len() > most && (line.len() > most_saved || line.len() - saved_bytes(line) > most) {
        let message = text!(
            "a line may have {most} bytes at most, or {most_saved} with a record, a journal or events",
            "一行最多 {most} 字节；带有记录、日志或事件时最多 {most_saved} 字节"
        );
        return Err(Error::new("line-too-long", message));
    }
    let line = str::from_utf8(line).map_err(|error| Error::untranslated("bad-utf8", error))?;
    serde_json::from_str(line).map_err(|error| {
        match serde_json::from_str::<serde::de::IgnoredAny>(line) {
            Ok(_) if error.is_data() => Error::bad_request(text!(
                "a request is a JSON object",
                "请求应为一个 JSON 对象"
            )),
            checked => Error::untranslated("bad-json", checked.err().unwrap_or(error)),
        }
    })
}

/// How much of a line is taken by the fields that may be long.
fn saved_bytes(line: &[u8]) -> usize {
    #[derive(Deserialize)]
    struct Long<'a> {
        #[serde(borrow)]
        record: Option<&'a RawValue>,
        #[serde(borrow)]
        journal: Option<&'a RawValue>,
        #[serde(borrow)]
        events: Option<&'a RawValue>,
    }
    serde_json::from_slice(line).map_or(0, |long: Long<'_>| {
        let given = [long.record, long.journal, long.events]
            .into_iter()
            .flatten();
        given.map(|json| json.get().len()).sum()
    })
}
