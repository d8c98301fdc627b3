//! The bidder's features: a seat's cards before the first lead, and what has been said about everyone's.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Action, Auction, Bid, Hand, Phase, PlayRules, Rank, Rules, View};

use super::rows::Block;
use super::split::Split;
use super::{RANKS, ROLES, Rows, Shape, role};

// The cards.
const HELD: Block<3> = Block::from_row(0, [RANKS, 6, 2]);
const TOP: Block<3> = HELD.then([3, 3, 6]);
const WILDS: Block<2> = TOP.then([6, 2]);
const PLAYS: Block<1> = WILDS.then([14]);
const LOSERS: Block<2> = PLAYS.then([9, 4]);
const WEAK: Block<2> = LOSERS.then([7, 5]);
const CONTROL: Block<2> = WEAK.then([5, 5]);
const KITTY: Block<1> = CONTROL.then([RANKS + 1]);
// The table. A role is the last of these until there is a landlord.
const STAGE: Block<2> = KITTY.then([4, ROLES + 1]);
const OPTION: Block<1> = STAGE.then([9]);
const HANDICAP: Block<2> = OPTION.then([2, 6]);
// What has been said.
const AUCTION: Block<3> = HANDICAP.then([3, 6, 4]);
const BID_IN_AUCTION: Block<2> = AUCTION.then([ROLES, BIDS]);
const BID: Block<3> = BID_IN_AUCTION.then([RELATIONS, BIDS, 5]);
const DOUBLE: Block<3> = BID.then([2, RELATIONS, 3]);
const SHOWN: Block<1> = DOUBLE.then([2]);
// The choice.
const CHOICE: Block<1> = SHOWN.then([BIDS + 5]);

const BIDS: usize = 6;
/// Another seat is the viewer itself, its partner, its landlord, or its peasant.
const RELATIONS: usize = 4;

/// All that a seat knows before the first lead.
#[derive(Clone, Copy, Debug)]
pub struct StakeSight<'a> {
    /// The game's rules.
    pub rules: Rules,
    /// Which cards are plays, with the wild ranks drawn so far.
    pub plays: PlayRules,
    /// How far the round has come.
    pub phase: Phase,
    /// The seat.
    pub seat: Seat,
    /// Its cards.
    pub hand: Hand,
    /// The kitty, if it has seen that.
    pub kitty: Hand,
    /// The landlord, if there is one yet.
    pub landlord: Option<Seat>,
    /// How many cards the peasant may be left with.
    pub handicap: u8,
    /// The auction so far.
    pub bids: &'a [(Seat, Bid)],
    /// By seat, the factors that it knows to have been chosen.
    pub doubles: Option<[u8; ROLES]>,
    /// Whether the landlord's hand is open.
    pub shown: bool,
}

impl<'a> StakeSight<'a> {
    /// The shape of a bidder's network.
    pub const SHAPE: Shape = Shape::plain(CHOICE.end());

    /// What the viewer knows or, once cards have been played, knew at the first lead. A spectator has none.
    pub fn of(view: &'a View) -> Option<Self> {
        let (seat, rules) = (view.seat()?, *view.rules());
        let has_doubling = rules.doubling() || rules.independent_doubling();
        let are_shown = has_doubling && !matches!(view.phase(), Phase::Auction | Phase::Doubling);
        Some(Self {
            rules,
            plays: view.plays(),
            phase: view.phase(),
            seat,
            hand: view.hand().saturating_add(view.played(seat)),
            kitty: view.kitty().unwrap_or_default(),
            landlord: view.landlord(),
            handicap: view.handicap(),
            bids: view.bids(),
            doubles: are_shown
                .then(|| [0, 1, 2, 3].map(|seat| view.double_factor(Seat::new(seat)))),
            shown: (view.landlord()).is_some_and(|landlord| view.open_hand(landlord).is_some()),
        })
    }

    /// The same cards in a game in which nobody had a say in the stake.
    #[must_use]
    pub const fn without_news(self) -> Self {
        Self {
            bids: &[],
            doubles: None,
            shown: false,
            ..self
        }
    }

    /// The boldest thing that the seat may say in the auction.
    pub(crate) fn highest_offer(&self) -> Bid {
        match self.rules.auction() {
            Auction::CallAndRob if self.bids.iter().any(|&(_, bid)| bid == Bid::Call) => Bid::Rob,
            Auction::CallAndRob => Bid::Call,
            _ => Bid::Three,
        }
    }

    /// Puts its base into `rows`.
    pub fn describe(&self, rows: &mut Rows) {
        rows.clear();
        self.describe_cards(rows);
        self.describe_table(rows);
        self.describe_news(rows);
    }

    /// Puts the patch for a choice into `rows`. `None` leaves the stake as it is.
    pub fn describe_choice(choice: Option<Action>, rows: &mut Rows) {
        let number = match choice {
            Some(Action::Bid(bid)) => bid_number(bid),
            Some(Action::Double(doubles)) => BIDS + usize::from(doubles),
            Some(Action::SuperDouble) => BIDS + 2,
            Some(Action::Show) => BIDS + 3,
            _ => BIDS + 4,
        };
        rows.clear();
        rows.add(CHOICE.at([number]));
    }

    fn describe_cards(&self, rows: &mut Rows) {
        let (split, wild) = (Split::new(self.plays, self.hand), self.plays.wild_ranks());
        for rank in split.hand.ranks() {
            let holding = split.holding(rank);
            rows.add(holding.map(|(count, chained)| HELD.at([rank.index(), count, chained])));
        }
        let count = |rank| usize::from(self.hand.count(rank));
        rows.add(TOP.at([Rank::BigJoker, Rank::SmallJoker, Rank::Two].map(count)));
        if !wild.is_empty() {
            rows.add(WILDS.at([split.wilds.len(), wild.len() - 1]));
        }
        let unseen = self.rules.table().deck().saturating_sub(self.hand);
        let standing = split.standing(&[unseen.except(wild)], usize::MAX, 0);
        rows.add(PLAYS.at([standing.plays]));
        rows.add(LOSERS.at([standing.losers, standing.plays - standing.losers]));
        rows.add(WEAK.at(standing.weak()));
        rows.add(CONTROL.at([standing.top_cards, standing.bombs]));
        if self.landlord != Some(self.seat) {
            for rank in self.kitty.iter() {
                rows.add(KITTY.at([if wild.contains(rank) {
                    RANKS
                } else {
                    rank.index()
                }]));
            }
        }
    }

    fn describe_table(&self, rows: &mut Rows) {
        let (rules, seat_count) = (&self.rules, self.rules.table().seat_count());
        let stage = match self.phase {
            Phase::Auction => 0,
            Phase::Doubling => 1,
            Phase::Redoubling => 2,
            _ => 3,
        };
        let role_of = |landlord| role(self.seat, landlord, seat_count.into());
        rows.add(STAGE.at([stage, self.landlord.map_or(ROLES, role_of)]));
        let options = [
            rules.doubling(),
            rules.independent_doubling(),
            rules.super_doubles(),
            rules.open_hands(),
            rules.kitty_bonuses(),
            rules.adding_robs(),
            rules.extra_handicap(),
            rules.auction() == Auction::OpenPoints,
        ];
        // They bear on what is still to be chosen, and not on the cards' chances.
        for (option, _) in (options.iter().enumerate()).filter(|(_, is_on)| **is_on && stage < 3) {
            rows.add(OPTION.at([option]));
        }
        rows.add(rules.no_shuffle().map(|_| OPTION.at([options.len()])));
        if self.landlord.is_some() && self.handicap > 0 {
            let is_landlord = self.landlord == Some(self.seat);
            rows.add(HANDICAP.at([is_landlord.into(), self.handicap.into()]));
        }
    }

    fn describe_news(&self, rows: &mut Rows) {
        let seat_count = self.rules.table().seat_count();
        let Some(landlord) = self.landlord else {
            let offers = self.bids.iter().filter(|(_, bid)| *bid != Bid::Pass);
            let (kind, height) = match self.rules.auction() {
                Auction::CallAndRob => (2, offers.count()),
                auction => (
                    usize::from(auction == Auction::OpenPoints),
                    offers
                        .map(|(_, bid)| bid.points().into())
                        .max()
                        .unwrap_or(0),
                ),
            };
            rows.add(AUCTION.at([kind, self.bids.len(), height]));
            for &(bidder, bid) in self.bids {
                let place = role(bidder, self.seat, seat_count.into());
                rows.add(BID_IN_AUCTION.at([place, bid_number(bid)]));
            }
            return;
        };
        let relation = |other: Seat| match () {
            () if other == self.seat => 0,
            () if other == landlord => 2,
            () if self.seat == landlord => 3,
            () => 1,
        };
        for (turn, &(bidder, bid)) in self.bids.iter().enumerate() {
            rows.add(BID.at([relation(bidder), bid_number(bid), turn]));
        }
        if let Some(doubles) = self.doubles {
            let kind = self.rules.independent_doubling().into();
            for seat in Seats::all(seat_count) {
                rows.add(DOUBLE.at([kind, relation(seat), usize::from(doubles[seat.index()] / 2)]));
            }
        }
        rows.add(
            self.shown
                .then(|| SHOWN.at([(self.seat == landlord).into()])),
        );
    }
}

fn bid_number(bid: Bid) -> usize {
    match bid {
        Bid::Call => 4,
        Bid::Rob => 5,
        _ => bid.points().into(),
    }
}
