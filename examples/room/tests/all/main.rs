//! The server as its clients meet it: the real program, on loopback.

mod client;
mod limits;
mod restarts;
mod seats;
mod secrets;
mod server;
