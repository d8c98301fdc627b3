//! The binary of `paizhuo-engine`, under its first name.

#[path = "../../crates/engine/src/main.rs"]
mod binary;

fn main() -> std::process::ExitCode {
    binary::main()
}
