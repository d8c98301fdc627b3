//! Ten and a Half, through its public API.

mod broke;
mod brute_force;
mod hosting;
mod house_rules;
mod matches;
mod odds;
mod properties;
#[cfg(feature = "serde")]
mod records;
mod rounds;
mod shrewd;
mod table;
mod typed;
mod words;
