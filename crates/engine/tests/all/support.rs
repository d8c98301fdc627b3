//! Asking an engine.

use paizhuo_engine::Engine;
use serde_json::Value;

pub(crate) const STRONG: &str = "3456789KKKAA222BR";
pub(crate) const WEAK: &str = "33445668899TJJKKA";

pub(crate) fn line(request: &str) -> String {
    Engine::new().reply(request.as_bytes()).unwrap()
}

pub(crate) fn ask(request: &Value) -> Value {
    serde_json::from_str(&line(&request.to_string())).unwrap()
}

pub(crate) fn replies(input: impl AsRef<[u8]>) -> Vec<Value> {
    let mut output = Vec::new();
    Engine::new().serve(input.as_ref(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    (output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap()))
    .collect()
}

/// Compares a part of each request's reply.
#[track_caller]
pub(crate) fn check(part: &str, cases: &[(Value, Value)]) {
    for (request, expected) in cases {
        let reply = ask(request);
        assert_eq!(reply.pointer(part), Some(expected), "{request} got {reply}");
    }
}
