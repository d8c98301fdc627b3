//! From a line of bytes to its reply. It does no I/O, so it can be fuzzed.

mod bots;
mod error;
mod request;
mod rules;
mod solve;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use error::Error;
use request::Request;

/// The longest request, without its line ending.
pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

type Op = fn(&Request) -> Result<Value, Error>;

const OPS: &[(&str, Op)] = &[
    ("classify", rules::classify),
    ("moves", rules::moves),
    ("perft", rules::perft),
    ("solve", solve::solve),
    ("act", bots::act),
    ("bid", bots::bid),
    ("call", bots::call),
    ("rob", bots::rob),
    ("double", bots::double),
];

/// The reply to one line, which may still have its ending. A blank line gets none.
pub(crate) fn reply(line: &[u8]) -> Option<String> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() <= MAX_LINE_BYTES && line.trim_ascii().is_empty() {
        return None;
    }
    let mut id = None;
    let answered = parse(line).and_then(|mut fields| {
        id = fields.remove("id");
        answer(fields)
    });
    let mut reply = answered.unwrap_or_else(|error| json!({ "error": error }));
    if let Some(id) = id {
        reply["id"] = id;
    }
    Some(reply.to_string())
}

fn parse(line: &[u8]) -> Result<Map<String, Value>, Error> {
    if line.len() > MAX_LINE_BYTES {
        let message = format!("a line may have {MAX_LINE_BYTES} bytes at most");
        return Err(Error::new("line-too-long", message));
    }
    let text = str::from_utf8(line).map_err(|error| Error::new("bad-utf8", error))?;
    match serde_json::from_str(text).map_err(|error| Error::new("bad-json", error))? {
        Value::Object(fields) => Ok(fields),
        _ => Err(Error::bad_request("a request is a JSON object")),
    }
}

fn answer(fields: Map<String, Value>) -> Result<Value, Error> {
    let request = Request::deserialize(fields).map_err(Error::bad_request)?;
    let (_, op) = request::named("op", &request.op, OPS, |(name, _)| name)?;
    op(&request)
}
