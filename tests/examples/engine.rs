//! `doudizhu-engine`. The tests of the protocol are in its crate.

use crate::harness::run;

#[test]
fn is_the_engine_under_its_first_name() {
    let reply = run("doudizhu-engine", &[], r#"{"op":"moves","hand":"33"}"#).success();
    assert_eq!(reply, "{\"moves\":[\"3\",\"33\"]}\n");
    assert!(
        run("doudizhu-engine", &["--help"], "")
            .success()
            .contains("Usage: doudizhu-engine")
    );
}
