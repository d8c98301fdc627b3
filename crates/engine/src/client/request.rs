//! From a view to the request for its decision.

use paizhuo_cards::{Seat, Seats, Seed};
use paizhuo_doudizhu::{Auction, Bid, BombClass, Kind, Move, Phase, Preset, Rules, View};
use serde_json::{Value, json};

/// The presets that every engine knows by name.
const FIRST_PRESETS: [Preset; 4] = [
    Preset::Competitive,
    Preset::Strict,
    Preset::Casual,
    Preset::FourPlayer,
];

/// The line that asks the bot of that name for the viewer's decision, or `None` if it has nothing to decide.
///
/// Under the rules of version 0.1.0 it has that version's fields alone. The exception is a bomb that its quota forbids,
/// which those fields can't tell of.
pub fn request(view: &View, bot: &str, seed: Seed) -> Option<String> {
    let seat = view.seat().filter(|_| view.may_act())?;
    let mut request = json!({
        "op": super::op_and_answer(view).0,
        "bot": bot,
        "seed": seed.to_string(),
        "seat": place(view, seat),
        "hand": view.hand().to_string(),
    });
    match view.phase() {
        Phase::Auction => request["bids"] = bids(view),
        Phase::Redoubling => {
            let doubled = view.doubled().iter();
            request["doubled"] = doubled.map(|seat| place(view, seat)).collect();
        }
        Phase::Playing => request["history"] = history(view),
        _ => {}
    }
    if request["op"] == "bid" {
        request["auction"] = view.rules().auction().name().into();
    }
    if let Some(kitty) = view.kitty() {
        request["kitty"] = kitty.to_string().into();
    }
    if let Some(wild) = view.wild() {
        let ranks = [Some(wild), view.second_wild()].into_iter().flatten();
        request["wild"] = String::from_iter(ranks.map(|rank| rank.letter())).into();
    }
    match first_preset(view.rules()).filter(|_| !is_held_by_quota(view, seat)) {
        Some(preset) => name_the_plays(&mut request, view.rules(), preset),
        None => tell_all(&mut request, view),
    }
    Some(request.to_string())
}

/// A seat's number in a request, which counts from the landlord or, until there is one, from the first bidder.
fn place(view: &View, seat: Seat) -> u8 {
    let origin = view.landlord().unwrap_or(view.first_bidder());
    (seat.number() + view.seat_count() - origin.number()) % view.seat_count()
}

fn bids(view: &View) -> Value {
    let number = |&(_, bid): &(Seat, Bid)| match bid {
        Bid::Call | Bid::Rob => 1,
        _ => bid.points(),
    };
    view.bids().iter().map(number).collect()
}

/// Each move as its cards, with its reading unless that is the only one.
fn history(view: &View) -> Value {
    let write = |(_, made): (Seat, Move)| match made.play() {
        Some(play) if view.plays().classify(play.cards()).len() > 1 => {
            let mut described = json!({
                "cards": play.to_string(),
                "kind": play.kind().name(),
                "rank": play.rank().to_string(),
                "length": play.length(),
            });
            if let Some(class) = play.reading().bomb_class() {
                described["class"] = class.name().into();
            }
            described
        }
        _ => made.cards().to_string().into(),
    };
    view.history().map(write).collect()
}

/// The preset that these rules are, but for the options of version 0.1.0.
fn first_preset(rules: &Rules) -> Option<Preset> {
    FIRST_PRESETS.into_iter().find(|&preset| {
        let plays =
            (preset.rules().plays()).with_consecutive_pairs(rules.plays().consecutive_pairs());
        let plays = kinds_off(rules, preset).fold(plays, |plays, kind| plays.without_kind(kind));
        let plain = Rules::new(plays)
            .with_auction(rules.auction())
            .with_doubling(rules.doubling())
            .with_cap(rules.cap())
            .with_wilds(rules.wilds())
            .with_bomb_quota(rules.bomb_quota());
        let with_class =
            |plain: Rules, &class| plain.with_bomb_multiplier(class, rules.bomb_multiplier(class));
        BombClass::ALL.iter().fold(plain, with_class) == *rules
    })
}

fn kinds_off(rules: &Rules, preset: Preset) -> impl Iterator<Item = Kind> {
    let (own, usual) = (rules.plays(), preset.rules().plays());
    (Kind::ALL.iter().copied()).filter(move |&kind| usual.has_kind(kind) && !own.has_kind(kind))
}

fn is_held_by_quota(view: &View, seat: Seat) -> bool {
    let to_beat = view.trick().map(|trick| trick.play.reading());
    view.bombs_left(seat) == Some(0)
        && (view.plays().plays(view.hand(), to_beat).iter()).any(|play| play.kind().is_explosive())
}

fn name_the_plays(request: &mut Value, rules: &Rules, preset: Preset) {
    request["rules"] = preset.name().into();
    let without: Vec<_> = kinds_off(rules, preset).map(Kind::name).collect();
    if !without.is_empty() {
        request["without"] = without.into();
    }
    if rules.plays().consecutive_pairs() {
        request["consecutive_pairs"] = true.into();
    }
}

/// The whole rules, and all else that the later options make a seat know.
fn tell_all(request: &mut Value, view: &View) {
    let rules = view.rules();
    let preset = Preset::ALL.iter().find(|preset| preset.rules() == *rules);
    request["rules"] = preset.map_or_else(|| json!(rules), |preset| preset.name().into());
    if view.phase() != Phase::Auction && rules.auction() != Auction::None {
        request["bids"] = bids(view);
        request["first"] = place(view, view.first_bidder()).into();
    }
    if view.phase() == Phase::Playing && rules.independent_doubling() {
        let mut seats = Vec::from_iter(Seats::all(view.seat_count()));
        seats.sort_by_key(|&seat| place(view, seat));
        request["doubles"] = (seats.into_iter().map(|seat| view.double_factor(seat))).collect();
    }
    let shown = Seats::all(view.seat_count()).iter().filter_map(|seat| {
        let hand = view.open_hand(seat)?.hand().to_string();
        Some(json!({ "seat": place(view, seat), "hand": hand, "factor": view.shown_factor(seat) }))
    });
    let shown: Vec<Value> = shown.collect();
    if !shown.is_empty() {
        request["shown"] = shown.into();
    }
}
