//! The asking side of the protocol: a seat's decision as a request, and the reply as an action.
//!
//! With these two, any program that answers the engine's decision ops can take a seat at a Dou Dizhu table.
//!
//! ```
//! use paizhuo_cards::{Seat, Seed};
//! use paizhuo_doudizhu::{Game, Rules};
//! use paizhuo_engine::{Engine, client};
//!
//! let mut game = Game::new(Rules::default(), Seat::new(0), Seed::from_u64(1))?;
//! let view = game.view(Seat::new(0));
//! let request = client::request(&view, "heuristic", Seed::from_u64(2)).expect("it may act");
//! let reply = Engine::new().reply(request.as_bytes()).expect("it is no blank line");
//! game.apply(Seat::new(0), client::action(&view, reply.as_bytes())?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod reply;
mod request;

pub use reply::{ReplyError, action};
pub use request::request;

use paizhuo_doudizhu::{Auction, Bid, Phase, View};

/// The op that asks for the viewer's decision, and the field of the reply that holds it.
fn op_and_answer(view: &View) -> (&'static str, &'static str) {
    match view.phase() {
        Phase::Auction if view.rules().auction() != Auction::CallAndRob => ("bid", "bid"),
        Phase::Auction if view.bids().iter().all(|&(_, bid)| bid == Bid::Pass) => ("call", "call"),
        Phase::Auction => ("rob", "rob"),
        Phase::Doubling | Phase::Redoubling => ("double", "double"),
        _ => ("act", "play"),
    }
}
