//! Every request to the engine gets one line of JSON, with its `id`.
#![no_main]

#[path = "../../examples/doudizhu-engine/protocol/mod.rs"]
mod protocol;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::Value;

/// The default budgets allow seconds of work for a request.
const BUDGET: u64 = 2_000;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    paizhuo_fuzz::mutate_json(data, size, max_size, seed)
});

fuzz_target!(|data: &[u8]| {
    let json = data.strip_prefix("\u{feff}".as_bytes()).unwrap_or(data);
    let mut request: Value = serde_json::from_slice(json).unwrap_or_default();
    let searches = request["op"] == "perft" || request["op"] == "solve";
    let reply = if searches
        && request["budget"]
            .as_u64()
            .is_none_or(|budget| budget > BUDGET)
    {
        request["budget"] = BUDGET.into();
        protocol::reply(request.to_string().as_bytes())
    } else {
        protocol::reply(data)
    };
    let Some(reply) = reply else {
        return assert!(json.trim_ascii().is_empty());
    };
    assert!(!reply.contains('\n'));
    let reply: Value = serde_json::from_str(&reply).unwrap();
    assert_eq!(reply.get("id").is_some(), request.get("id").is_some());
    if let Some(error) = reply.get("error") {
        assert!(error["code"].is_string() && error["message"].is_string());
    }
});
