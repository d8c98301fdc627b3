//! The ops that ask for a bid or a double.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Action, Auction, Bid, Phase, SetupError, View, ViewError};
use paizhuo_doudizhu_ai::BotKind;

use super::bot::AskedBot;
use super::known::{LANDLORD, check_turn, phase_is_over};
use super::question::Question;
use crate::error::{Error, InField, text};
use crate::fields::Fields;
use crate::reply::Reply;

const POINTS_AUCTIONS: &[Auction] = &[Auction::Points, Auction::OpenPoints];

pub(crate) fn bid(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let auction = request.choice("auction", POINTS_AUCTIONS, Auction::name)?;
    let auction = auction.unwrap_or(question.rules.auction());
    if !POINTS_AUCTIONS.contains(&auction) {
        let auction = auction.name();
        let message = text!(
            "nobody bids points under these rules: their auction is `{auction}`",
            "这套规则不叫分，它的叫地主方式是 `{auction}`"
        );
        return Err(Error::new("bid-not-allowed", message));
    }
    let (reply, action) = decide(request, &auction_view(&question, auction)?)?;
    let points = match action {
        Action::Bid(bid) => bid.points(),
        _ => 0,
    };
    Ok(reply.with("bid", points))
}

pub(crate) fn call(request: &Fields<'_>) -> Result<Reply, Error> {
    offers(request, Bid::Call, "call")
}

pub(crate) fn rob(request: &Fields<'_>) -> Result<Reply, Error> {
    offers(request, Bid::Rob, "rob")
}

pub(crate) fn double(request: &Fields<'_>) -> Result<Reply, Error> {
    let question = Question::new(request)?;
    let seat: Seat = request.required("seat")?;
    let is_independent = question.rules.independent_doubling();
    if is_independent || seat != LANDLORD {
        request.forbid("doubled", || {
            text!(
                "that seat chooses without knowing who else doubles",
                "这个座位加倍时，不知道别人是否加倍"
            )
        })?;
    }
    if !is_independent {
        let (reply, action) = decide(request, &tournament_view(&question, seat)?)?;
        return Ok(reply.with("double", action == Action::Double(true)));
    }
    let view = question.known_after_auction(question.rules)?.build()?;
    let (reply, action) = decide(request, &check_turn(view, Phase::Doubling)?)?;
    let factor = match action {
        Action::SuperDouble => 4,
        Action::Double(true) => 2,
        _ => 1,
    };
    Ok(reply.with("double", factor > 1).with("factor", factor))
}

/// The view for a peasant's double, or for the landlord's redouble.
fn tournament_view(question: &Question<'_>, seat: Seat) -> Result<View, Error> {
    question.fields.forbid("kitty", || {
        text!(
            "these doubles come before the kitty is shown",
            "这种加倍在亮底牌之前进行"
        )
    })?;
    let known = question.known_after_auction(question.rules.with_doubling(true))?;
    if seat != LANDLORD {
        return check_turn(known.build()?, Phase::Doubling);
    }
    let doubled: Vec<Seat> = question.fields.required("doubled")?;
    let seats = Seats::all(question.plays.table().seat_count());
    if let Some(&seat) = doubled.iter().find(|&&seat| !seats.contains(seat)) {
        return Err(SetupError::NoSuchSeat(seat)).in_field("doubled");
    }
    let known = known.with_doubled(doubled.into_iter().collect());
    check_turn(known.build()?, Phase::Redoubling)
}

/// Whether the bot makes that offer in a call-and-rob auction.
fn offers(request: &Fields<'_>, offer: Bid, field: &'static str) -> Result<Reply, Error> {
    let view = auction_view(&Question::new(request)?, Auction::CallAndRob)?;
    if !view.legal_actions().contains(&offer.into()) {
        let message = text!(
            "the op is `call` until a seat has called, and `rob` after that",
            "有人叫地主之前用 `call`，之后用 `rob`"
        );
        return Err(Error::new("bid-not-allowed", message));
    }
    let (reply, action) = decide(request, &view)?;
    Ok(reply.with(field, action == offer.into()))
}

/// During an auction, seat 0 is the one that bid first.
fn auction_view(question: &Question<'_>, auction: Auction) -> Result<View, Error> {
    let bids = question.bids(auction)?;
    let known = question.known(question.rules.with_auction(auction))?;
    match known.with_bids(bids).build() {
        // A hand as dealt is short only for a landlord who has taken the kitty.
        Err(ViewError::HandSize { held, .. }) if held == question.plays.table().hand_size() => {
            Err(phase_is_over())
        }
        built => check_turn(built?, Phase::Auction),
    }
}

/// The start of a reply, and the bot's decision.
fn decide(request: &Fields<'_>, view: &View) -> Result<(Reply, Action), Error> {
    let bot = AskedBot::read(request, BotKind::Heuristic)?;
    Ok((bot.notice(view), bot.decide(view)?))
}
