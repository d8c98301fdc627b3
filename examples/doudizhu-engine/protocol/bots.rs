//! The ops that ask a bot for a decision.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{
    Action, Auction, Bid, Hand, Phase, PlayRules, Rules, SetupError, View, ViewBuilder, ViewError,
};
use serde_json::{Value, json};

use super::error::Error;
use super::request::{Request, named, read_cards, read_move, required, write_reading};

pub(super) fn act(request: &Request) -> Result<Value, Error> {
    let plays = request.plays()?;
    let history = request.history.iter().flatten().map(|made| {
        Ok(match read_move("history", made, plays)? {
            (Hand::EMPTY, _) => Action::Pass,
            (cards, named) => named.map_or(cards.into(), Action::Play),
        })
    });
    let history: Vec<Action> = history.collect::<Result<_, Error>>()?;
    let mut known = builder(request, plays, |rules| rules)?.with_history(history);
    if let Some(kitty) = &request.kitty {
        known = known.with_kitty(read_cards("kitty", kitty, plays)?);
    }
    if let Some(wild) = plays.wild() {
        known = known.with_wild(wild);
    }
    Ok(match decide(request, &known.build()?, Phase::Playing)? {
        Action::Play(play) => {
            json!({ "play": play.to_string(), "reading": write_reading(play, plays) })
        }
        _ => json!({ "play": "", "reading": null }),
    })
}

pub(super) fn bid(request: &Request) -> Result<Value, Error> {
    let name = request.auction.as_deref().unwrap_or(Auction::Points.name());
    let auction = named(
        "auction",
        name,
        &[Auction::Points, Auction::OpenPoints],
        Auction::name,
    )?;
    let bids = request
        .bids
        .iter()
        .flatten()
        .map(|&points| Bid::from_points(points));
    let bids: Option<Vec<Bid>> = bids.collect();
    let bids =
        bids.ok_or_else(|| Error::bad_request("bids: a bid is 1, 2 or 3, or 0 for a pass"))?;
    let view = auction_view(request, auction, bids)?;
    Ok(match decide(request, &view, Phase::Auction)? {
        Action::Bid(bid) => json!({ "bid": bid.points() }),
        _ => json!({ "bid": 0 }),
    })
}

pub(super) fn call(request: &Request) -> Result<Value, Error> {
    Ok(json!({ "call": offers(request, Bid::Call)? }))
}

pub(super) fn rob(request: &Request) -> Result<Value, Error> {
    Ok(json!({ "rob": offers(request, Bid::Rob)? }))
}

/// A peasant's double or, for seat 0, the landlord's redouble.
pub(super) fn double(request: &Request) -> Result<Value, Error> {
    let plays = request.plays()?;
    let mut known = builder(request, plays, |rules| rules.with_doubling(true))?;
    let mut phase = Phase::Doubling;
    if *required("seat", &request.seat)? == 0 {
        let mut doubled = required("doubled", &request.doubled)?
            .iter()
            .map(|&seat| Seat::new(seat));
        known = known.with_doubled(doubled.clone().collect::<Seats>());
        if let Some(seat) = doubled.find(|seat| seat.number() >= plays.table().seat_count()) {
            return Err(Error::from(SetupError::NoSuchSeat(seat)).in_field("doubled"));
        }
        phase = Phase::Redoubling;
    }
    Ok(json!({ "double": decide(request, &known.build()?, phase)? == Action::Double(true) }))
}

/// Whether the bot makes that offer in a call-and-rob auction.
fn offers(request: &Request, offer: Bid) -> Result<bool, Error> {
    let mut bids = Vec::new();
    for &said in request.bids.iter().flatten() {
        bids.push(match said {
            0 => Bid::Pass,
            1 if bids.contains(&Bid::Call) => Bid::Rob,
            1 => Bid::Call,
            _ => {
                return Err(Error::bad_request(
                    "bids: 1 is a call or a rob, and 0 a pass",
                ));
            }
        });
    }
    let view = auction_view(request, Auction::CallAndRob, bids)?;
    let action = decide(request, &view, Phase::Auction)?;
    if !view.legal_actions().contains(&offer.into()) {
        return Err(Error::new(
            "bid-not-allowed",
            "the op is `call` until a seat has called, and `rob` after that",
        ));
    }
    Ok(action == offer.into())
}

/// During an auction, seat 0 is the one that bid first.
fn auction_view(request: &Request, auction: Auction, bids: Vec<Bid>) -> Result<View, Error> {
    let plays = request.plays()?;
    let known = builder(request, plays, |rules| rules.with_auction(auction))?;
    match known.with_bids(bids).build() {
        // A hand as dealt is short only for a landlord who has taken the kitty.
        Err(ViewError::HandSize { held, .. }) if held == plays.table().hand_size() => {
            Err(phase_is_over())
        }
        built => Ok(built?),
    }
}

fn builder(
    request: &Request,
    plays: PlayRules,
    options: impl Fn(Rules) -> Rules,
) -> Result<ViewBuilder, Error> {
    let hand = read_cards("hand", required("hand", &request.hand)?, plays)?;
    let known = ViewBuilder::new(options(Rules::new(plays.without_wild())), hand);
    Ok(match request.seat {
        Some(seat) => known.with_seat(Seat::new(seat)),
        None => known,
    })
}

fn decide(request: &Request, view: &View, phase: Phase) -> Result<Action, Error> {
    let (bot, seed) = (request.bot()?.bot(), request.seed()?);
    if view.phase() != phase {
        return Err(phase_is_over());
    }
    let action = bot.act(view, seed);
    action.ok_or_else(|| Error::new("not-your-turn", "it is another seat's turn"))
}

fn phase_is_over() -> Error {
    Error::new("nothing-to-decide", "that part of the round is over")
}
