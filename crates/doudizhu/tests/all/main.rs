//! The crate's tests, as one program.

mod vectors;
