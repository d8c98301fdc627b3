//! The sockets in a room. Nothing here ever waits for one.

use axum::extract::ws::Utf8Bytes;
use paizhuo_cards::Seat;
use tokio::sync::mpsc;

use crate::limits;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ClientId(pub(crate) u64);

/// Dropping it closes the socket.
pub(crate) type Outbox = mpsc::Sender<Utf8Bytes>;

struct Client {
    id: ClientId,
    /// `None` for a watcher.
    seat: Option<Seat>,
    outbox: Outbox,
}

/// The oldest first.
#[derive(Default)]
pub(super) struct Clients(Vec<Client>);

impl Clients {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many sit at that seat, or watch.
    pub(super) fn count(&self, seat: Option<Seat>) -> usize {
        self.0.iter().filter(|client| client.seat == seat).count()
    }

    /// The seat of a client, or `None` if the room has let go of it.
    pub(super) fn find(&self, id: ClientId) -> Option<Option<Seat>> {
        self.0
            .iter()
            .find(|client| client.id == id)
            .map(|client| client.seat)
    }

    pub(super) fn add(&mut self, id: ClientId, seat: Option<Seat>, outbox: Outbox) {
        if seat.is_some()
            && self.count(seat) >= limits::SOCKETS_PER_SEAT
            && let Some(oldest) = self.0.iter().position(|client| client.seat == seat)
        {
            self.0.remove(oldest);
        }
        self.0.push(Client { id, seat, outbox });
    }

    pub(super) fn remove(&mut self, id: ClientId) {
        self.0.retain(|client| client.id != id);
    }

    pub(super) fn seat(&mut self, id: ClientId, seat: Seat) {
        for client in self.0.iter_mut().filter(|client| client.id == id) {
            client.seat = Some(seat);
        }
    }

    /// Makes watchers of all who sat there.
    pub(super) fn unseat(&mut self, seat: Seat) {
        for client in &mut self.0 {
            client.seat.take_if(|held| *held == seat);
        }
    }

    /// Each seat that has a client, and `None` if any watch.
    pub(super) fn viewers(&self) -> Vec<Option<Seat>> {
        let mut seats: Vec<_> = self.0.iter().map(|client| client.seat).collect();
        seats.sort_unstable();
        seats.dedup();
        seats
    }

    pub(super) fn send_to(&mut self, id: ClientId, message: &Utf8Bytes) {
        self.send(|client| client.id == id, message);
    }

    pub(super) fn send_to_all_at(&mut self, seat: Option<Seat>, message: &Utf8Bytes) {
        self.send(|client| client.seat == seat, message);
    }

    /// A client that is too far behind is dropped. It can come back, and then needs only the last state.
    fn send(&mut self, is_meant: impl Fn(&Client) -> bool, message: &Utf8Bytes) {
        self.0
            .retain(|client| !is_meant(client) || client.outbox.try_send(message.clone()).is_ok());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_reads_nothing_is_dropped_and_the_others_miss_nothing() {
        let mut clients = Clients::default();
        let [(slow, _unread), (quick, mut read)] = [(); 2].map(|()| mpsc::channel(limits::BACKLOG));
        clients.add(ClientId(0), None, slow);
        clients.add(ClientId(1), None, quick);
        for sent in 1..=2 * limits::BACKLOG {
            clients.send_to_all_at(None, &sent.to_string().into());
            assert_eq!(read.try_recv().unwrap(), sent.to_string());
            assert_eq!(clients.find(ClientId(0)).is_some(), sent <= limits::BACKLOG);
        }
    }
}
