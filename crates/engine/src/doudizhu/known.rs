//! What the seat that decides knows.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Auction, Bid, Phase, Rules, View, ViewBuilder};

use super::question::Question;
use crate::error::{Error, InField, text};
use crate::fields::{Fields, missing};

/// Its seat, once the auction is over.
pub(super) const LANDLORD: Seat = Seat::new(0);

impl Question<'_> {
    /// What every decision starts from: `hand`, `seat`, `wild` and `shown`.
    pub(super) fn known(&self, rules: Rules) -> Result<ViewBuilder, Error> {
        let mut known = ViewBuilder::new(rules, self.hand()?);
        if let Some(seat) = self.fields.optional("seat")? {
            known = known.with_seat(seat);
        }
        if let Some(&wild) = self.wilds.first() {
            known = known.with_wild(wild);
        }
        if let Some(&wild) = self.wilds.get(1) {
            known = known.with_second_wild(wild);
        }
        for shown in self.fields.list("shown")? {
            known = self.with_shown(known, &shown).in_field("shown")?;
        }
        Ok(known)
    }

    /// The same once there is a landlord, with the `kitty` and the auction if they are given.
    pub(super) fn known_after_auction(&self, rules: Rules) -> Result<ViewBuilder, Error> {
        let fields = self.fields;
        let mut known = match fields.optional("first")? {
            Some(first) => {
                fields
                    .json("bids")
                    .ok_or_else(|| missing("bids").in_field("first"))?;
                let auction = fields.choice("auction", Auction::ALL, Auction::name)?;
                let auction = auction.unwrap_or(rules.auction());
                let known = self.known(rules.with_auction(auction))?;
                known.with_first(first).with_bids(self.bids(auction)?)
            }
            None => {
                for name in ["bids", "auction"] {
                    fields.forbid(name, || {
                        text!(
                            "after the auction it needs `first`, the seat that bid first",
                            "叫地主结束后，须与 `first`（先叫的座位）一起给出"
                        )
                    })?;
                }
                self.known(rules)?
            }
        };
        if let Some(kitty) = self.cards("kitty")? {
            known = known.with_kitty(kitty);
        }
        Ok(known)
    }

    /// Adds each seat's factor from `doubles`.
    pub(super) fn with_doubles(&self, known: ViewBuilder) -> Result<ViewBuilder, Error> {
        let seats = self.plays.table().seat_count().into();
        let Some(factors) = self.fields.by_seat::<u8>("doubles", seats)? else {
            return Ok(known);
        };
        if !factors.iter().all(|(_, factor)| [1, 2, 4].contains(factor)) {
            let message = text!("a factor is 1, 2 or 4", "倍数应为 1、2 或 4");
            return Err(Error::bad_request(message).in_field("doubles"));
        }
        let chose = |wanted: u8| -> Seats {
            let seats = factors.iter().filter(|&&(_, factor)| factor == wanted);
            seats.map(|&(seat, _)| seat).collect()
        };
        let known = known.with_super_doubled(chose(4));
        Ok(match self.rules.independent_doubling() {
            true => known.with_doubled(chose(2)),
            false => (known.with_doubled(chose(2).without(LANDLORD)))
                .with_redoubled(chose(2).contains(LANDLORD)),
        })
    }

    /// The `bids` field, as that auction takes its numbers.
    pub(super) fn bids(&self, auction: Auction) -> Result<Vec<Bid>, Error> {
        let mut is_called = false;
        let bids = self
            .fields
            .list("bids")?
            .into_iter()
            .map(|said: u8| match (auction, said) {
                (Auction::CallAndRob, 0) => Ok(Bid::Pass),
                (Auction::CallAndRob, 1) if is_called => Ok(Bid::Rob),
                (Auction::CallAndRob, 1) => {
                    is_called = true;
                    Ok(Bid::Call)
                }
                (Auction::CallAndRob, _) => Err(text!(
                    "1 is a call or a rob, and 0 a pass",
                    "1 表示叫地主或抢地主，0 表示不叫或不抢"
                )),
                _ => Bid::from_points(said).ok_or_else(|| {
                    text!(
                        "a bid is 1, 2 or 3, or 0 for a pass",
                        "叫分应为 1、2、3，不叫则为 0"
                    )
                }),
            });
        (bids.collect::<Result<_, _>>().map_err(Error::bad_request)).in_field("bids")
    }

    fn with_shown(&self, known: ViewBuilder, shown: &Fields<'_>) -> Result<ViewBuilder, Error> {
        shown.allow_only("shown", &[&["seat", "hand", "factor"]])?;
        let hand = self.read_cards(&shown.required::<String>("hand")?);
        let (seat, factor) = (shown.required("seat")?, shown.required("factor")?);
        Ok(known.with_open_hand(seat, hand.in_field("hand")?, factor))
    }
}

/// Makes sure that the viewer has a decision of that phase to take.
pub(super) fn check_turn(view: View, phase: Phase) -> Result<View, Error> {
    if let Some(landlord) = view.landlord()
        && landlord != LANDLORD
        && phase != Phase::Auction
    {
        let message = text!(
            "they make seat {landlord} the landlord, which must be seat 0",
            "按这些叫牌，地主是 {landlord} 号座位，但地主应坐 0 号座位"
        );
        return Err(Error::bad_request(message).in_field("bids"));
    }
    if view.phase() != phase {
        Err(phase_is_over())
    } else if !view.may_act() {
        Err(not_your_turn())
    } else {
        Ok(view)
    }
}

pub(super) fn phase_is_over() -> Error {
    let message = text!("the round is not in that phase", "这一局现在不在这个阶段");
    Error::new("nothing-to-decide", message)
}

pub(super) fn not_your_turn() -> Error {
    let message = text!("it is another seat's turn", "现在轮到别的座位");
    Error::new("not-your-turn", message)
}
