//! Writing a reply.

use std::collections::BTreeMap;

use paizhuo_cards::Lang;
use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use crate::error::{Error, is_printable};

/// The fields of a reply, each already written, so that numbers keep their digits and records their order.
#[derive(Default)]
pub(crate) struct Reply(BTreeMap<&'static str, Box<RawValue>>);

impl Reply {
    pub(crate) fn of(field: &'static str, value: impl Serialize) -> Self {
        Self::default().with(field, value)
    }

    pub(crate) fn error(error: &Error, lang: Lang) -> Self {
        let (code, message) = (error.code(), error.message(lang));
        Self::of("error", json!({ "code": code, "message": message }))
    }

    pub(crate) fn with(mut self, field: &'static str, value: impl Serialize) -> Self {
        let written = to_raw_value(&value).expect("the libraries' types are JSON");
        self.0.insert(field, written);
        self
    }

    pub(crate) fn with_id(mut self, id: Option<&RawValue>) -> Self {
        self.0.extend(id.map(|id| ("id", id.to_owned())));
        self
    }

    /// One line that is safe to print, whatever the request held.
    pub(crate) fn into_line(self) -> String {
        let json = serde_json::to_string(&self.0).expect("the fields are JSON");
        if json.chars().all(is_printable) {
            return json;
        }
        let mut line = String::new();
        for c in json.chars() {
            match c {
                // JSON has these only between tokens, as a repeated `id` may.
                '\t' | '\r' | '\n' => {}
                _ if is_printable(c) => line.push(c),
                _ => {
                    for unit in c.encode_utf16(&mut [0; 2]) {
                        line += &format!("\\u{unit:04x}");
                    }
                }
            }
        }
        line
    }
}
