//! The ops that ask for a bid or a double.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Action, Auction, Bid, Phase, SetupError, View, ViewError};
use paizhuo_doudizhu_ai::BotKind;

use super::bot::{AskedBot, check_turn, phase_is_over};
use super::question::Question;
use crate::error::{Error, InField, text};
use crate::fields::Fields;
use crate::reply::Reply;

pub(crate) fn bid(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let auctions = [Auction::Points, Auction::OpenPoints];
    let auction = request.choice("auction", &auctions, Auction::name)?;
    let bids = request.list("bids")?.into_iter().map(Bid::from_points);
    let bids = bids.collect::<Option<_>>().ok_or_else(|| {
        Error::bad_request(text!(
            "a bid is 1, 2 or 3, or 0 for a pass",
            "叫分应为 1、2、3，不叫则为 0"
        ))
    });
    let auction = auction.unwrap_or(Auction::Points);
    let view = auction_view(&question, auction, bids.in_field("bids")?)?;
    let points = match decide(request, &view)? {
        Action::Bid(bid) => bid.points(),
        _ => 0,
    };
    Ok(Reply::of("bid", points))
}

pub(crate) fn call(request: &Fields<'_>) -> Result<Reply, Error> {
    Ok(Reply::of("call", offers(request, Bid::Call)?))
}

pub(crate) fn rob(request: &Fields<'_>) -> Result<Reply, Error> {
    Ok(Reply::of("rob", offers(request, Bid::Rob)?))
}

/// A peasant's double or, for seat 0, the landlord's redouble.
pub(crate) fn double(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let mut known = question.known(|rules| rules.with_doubling(true))?;
    let mut phase = Phase::Doubling;
    if request.required::<Seat>("seat")? == Seat::new(0) {
        let doubled: Vec<Seat> = request.required("doubled")?;
        let seats = Seats::all(question.plays.table().seat_count());
        if let Some(&seat) = doubled.iter().find(|&&seat| !seats.contains(seat)) {
            return Err(SetupError::NoSuchSeat(seat)).in_field("doubled");
        }
        known = known.with_doubled(doubled.into_iter().collect());
        phase = Phase::Redoubling;
    } else {
        request.forbid("doubled", || {
            text!(
                "a peasant chooses without knowing who else doubles",
                "农民加倍时不知道别人是否加倍"
            )
        })?;
    }
    let action = decide(request, &check_turn(known.build()?, phase)?)?;
    Ok(Reply::of("double", action == Action::Double(true)))
}

/// Whether the bot makes that offer in a call-and-rob auction.
fn offers(request: &Fields<'_>, offer: Bid) -> Result<bool, Error> {
    let question = Question::new(request)?;
    let mut bids = Vec::new();
    for said in request.list::<u8>("bids")? {
        bids.push(match said {
            0 => Bid::Pass,
            1 if bids.iter().all(|&bid| bid == Bid::Pass) => Bid::Call,
            1 => Bid::Rob,
            _ => {
                let message = text!(
                    "1 is a call or a rob, and 0 a pass",
                    "1 表示叫地主或抢地主，0 表示不叫或不抢"
                );
                return Err(Error::bad_request(message).in_field("bids"));
            }
        });
    }
    let view = auction_view(&question, Auction::CallAndRob, bids)?;
    if !view.legal_actions().contains(&offer.into()) {
        let message = text!(
            "the op is `call` until a seat has called, and `rob` after that",
            "有人叫地主之前用 `call`，之后用 `rob`"
        );
        return Err(Error::new("bid-not-allowed", message));
    }
    Ok(decide(request, &view)? == offer.into())
}

/// During an auction, seat 0 is the one that bid first.
fn auction_view(question: &Question<'_>, auction: Auction, bids: Vec<Bid>) -> Result<View, Error> {
    let known = question.known(|rules| rules.with_auction(auction))?;
    match known.with_bids(bids).build() {
        // A hand as dealt is short only for a landlord who has taken the kitty.
        Err(ViewError::HandSize { held, .. }) if held == question.plays.table().hand_size() => {
            Err(phase_is_over())
        }
        built => check_turn(built?, Phase::Auction),
    }
}

fn decide(request: &Fields<'_>, view: &View) -> Result<Action, Error> {
    AskedBot::read(request, BotKind::Heuristic)?.decide(view)
}
