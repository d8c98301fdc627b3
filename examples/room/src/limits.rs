//! Every limit on what clients may ask. `docs/room.md` lists them.

use std::time::Duration;

/// Rooms in the data folder.
pub(crate) const ROOMS: usize = 2_000;
/// Open WebSockets.
pub(crate) const SOCKETS: usize = 4_000;
/// Connections that are fetching the page, or have yet to become sockets. Further ones wait.
pub(crate) const FETCHES: usize = 1_000;
/// The file descriptors that all of those need.
pub(crate) const FILES: u64 = (2 * ROOMS + SOCKETS + FETCHES) as u64;
/// Sockets of one room that hold no seat.
pub(crate) const WATCHERS: usize = 32;
/// Sockets of one seat. A further one replaces the oldest.
pub(crate) const SOCKETS_PER_SEAT: usize = 4;

/// The size of a client's message.
pub(crate) const MESSAGE_BYTES: usize = 2_048;
/// The steady pace of a socket's messages: 20 a second.
pub(crate) const MESSAGE_GAP: Duration = Duration::from_millis(50);
/// How many messages a socket may be ahead of that pace.
pub(crate) const MESSAGE_BURST: u32 = 40;
/// Messages that wait for a slow client. One more, and it is dropped.
pub(crate) const BACKLOG: usize = 64;
/// The time for sending a request's head, entering a room, or taking one message.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// How long a socket may say nothing. The page pings, though only once a minute from a hidden tab.
pub(crate) const SILENCE: Duration = Duration::from_secs(90);

/// The characters of a name.
pub(crate) const NAME_CHARS: usize = 32;
/// The rounds of a match, after which the table starts another.
pub(crate) const ROUNDS: usize = 200;
