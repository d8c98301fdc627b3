//! Exact odds.
//!
//! Only 578 sets of card values are live hands ([`hands`]), so every way that a round can go is summed outright.
//! [`search`] finds the best play for one hand, and asks its opposition what standing is worth: the banker who has yet
//! to draw ([`player`]), or the players who have finished ([`banker`]).
//!
//! Face-down cards are part of the unseen cards, and what is known about them is evidence that shifts every other
//! chance. Values are carried multiplied by the chance of that evidence, and divided by it once, at the end. So a draw
//! is always a plain draw from the unseen cards.

mod banker;
mod chart;
mod hands;
mod player;
mod reply;
mod rival;
mod search;
mod shoe;

pub use chart::{Chart, ChartEntry};
pub(crate) use hands::example_of;

use paizhuo_cards::{Seat, Seats};

use self::banker::AgainstPlayers;
use self::hands::Hand;
use self::player::AgainstBanker;
use self::rival::Rival;
use self::search::{Opposition, Search};
use self::shoe::Shoe;
use crate::{Action, Phase, Points, Score, View};

/// A way of drawing that goes by the hand alone. Any `Fn(Score) -> bool` is one.
pub trait Policy {
    /// Whether to take a card. It is only asked about hands that may.
    fn hits(&self, score: Score) -> bool;
}

impl<F: Fn(Score) -> bool> Policy for F {
    fn hits(&self, score: Score) -> bool {
        self(score)
    }
}

/// The policy of drawing until the hand has some number of points or more. The default is 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StandOn(Points);

impl StandOn {
    /// Stands on `points` or more.
    pub const fn new(points: Points) -> StandOn {
        StandOn(points)
    }

    /// The least total that it stands on.
    pub const fn points(self) -> Points {
        self.0
    }
}

impl Default for StandOn {
    fn default() -> StandOn {
        StandOn(Points::from_halves(14))
    }
}

impl Policy for StandOn {
    fn hits(&self, score: Score) -> bool {
        score.points() < self.0
    }
}

/// What hitting and standing are worth to a seat, per chip at stake.
///
/// ```
/// use paizhuo_ten_half::cards::{Chips, Seat};
/// use paizhuo_ten_half::{Action, Game, Odds, Rules, Seating, StandOn};
///
/// let player = Seat::new(1);
/// let mut game = Game::from_deck(Rules::default(), Seating::new(["East", "South"]), "2s 9h 3c 4c 5c".parse()?)?;
/// game.apply(player, Action::Bet(Chips::new(10)))?;
///
/// let odds = Odds::of(&game.view(player), &StandOn::default()).unwrap();
/// assert_eq!(odds.action(), Action::Stand);
/// // Only the 4 aces and 12 face cards, of 51 unseen, keep a 9 alive.
/// assert!((odds.bust_chance() - 35.0 / 51.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Odds {
    bust: f64,
    hit: f64,
    stand: f64,
    exact: bool,
}

impl Odds {
    /// The odds of the viewer, if it is their turn to hit or stand, when the other side draws by `policy`.
    ///
    /// They take in the pay table, every card seen since the shuffle, what the rules give away about face-down cards
    /// (a hand that shows a 9 and isn't bust hides very little), and a deck that runs out.
    ///
    /// - For a player, `policy` is the banker's. The other players are taken to draw no more cards.
    /// - For the banker, it is the players', who are taken to stray from it in one decision out of twenty. The values
    ///   are per chip of the stakes that are still live.
    pub fn of(view: &View, policy: &impl Policy) -> Option<Odds> {
        Odds::among(view, policy, Seats::EMPTY)
    }

    /// As [`Odds::of`], but the `shrewd` seats go by the odds, as [`ExactBot`](crate::ExactBot) does.
    ///
    /// Such a banker draws to beat the cards that the players show, and such a player follows the [`Chart`].
    pub fn among(view: &View, policy: &impl Policy, shrewd: Seats) -> Option<Odds> {
        let odds = with_search(view, policy, shrewd, |search, hand, shoe| {
            search.odds(hand, shoe)
        })?;
        let is_known = opponents(view).iter().all(|seat| !shrewd.contains(seat));
        Some(Odds {
            exact: odds.exact && is_known && !may_share_the_bank(view),
            ..odds
        })
    }

    /// The chance that the next card busts the hand.
    pub fn bust_chance(&self) -> f64 {
        self.bust
    }

    /// The expected win from taking a card and playing best from there.
    pub fn hit(&self) -> f64 {
        self.hit
    }

    /// The expected win from standing.
    pub fn stand(&self) -> f64 {
        self.stand
    }

    /// The action that is worth more, which is to stand if they are equal.
    pub fn action(&self) -> Action {
        if self.hit > self.stand {
            Action::Hit
        } else {
            Action::Stand
        }
    }

    /// False against [shrewd seats](Odds::among), and otherwise only with several live players, in two cases.
    ///
    /// - Under [`Showdown::Highest`](crate::Showdown::Highest) the chance that one outdoes another is estimated, from
    ///   their hands as they are now and one face-down card at a time.
    /// - Where the bank might not pay them all, each is taken to have it to themselves.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// The seats whose way of drawing the viewer's odds depend on: the banker, or for the banker the live players.
pub(crate) fn opponents(view: &View) -> Seats {
    let banker = view.seating().banker();
    let faces = |&seat: &Seat| match view.viewer().seat() == Some(banker) {
        true => view.seats()[seat.index()].has_hidden_card(),
        false => seat == banker,
    };
    view.seating().seats().iter().filter(faces).collect()
}

/// Whether several live players could together win more than the bank holds, if none but the viewer draws again.
fn may_share_the_bank(view: &View) -> bool {
    let (rules, rivals) = (view.rules(), Rival::all(view, &|_, _| None));
    let most_of = |rival: &Rival| {
        let multipliers = rival
            .possible()
            .map(|(_, guess)| guess.strength.multiplier());
        Some((rival.wager.stake, multipliers.max()?))
    };
    let own = view.viewer().seat().and_then(|seat| {
        let own = &view.seats()[seat.index()];
        let (stake, hands) = (
            own.stake()?,
            Hand::of(own.cards().flatten())?.futures(rules),
        );
        Some((
            stake,
            hands
                .map(|hand| rules.pay_table().multiplier(hand.score()))
                .max()?,
        ))
    });
    let wins = rivals.iter().filter_map(most_of).chain(own);
    let most: i64 = wins
        .map(|(stake, times)| stake.get() * i64::from(times))
        .sum();
    rivals.len() + usize::from(own.is_some()) > 1
        && view
            .seating()
            .cover(rules)
            .is_some_and(|bank| most > bank.get())
}

/// Whether [`Odds::action`] is to hit, found with less work.
pub(crate) fn should_hit(view: &View, policy: &dyn Policy) -> Option<bool> {
    with_search(view, policy, Seats::EMPTY, |search, hand, shoe| {
        search.should_hit(hand, shoe)
    })
}

fn with_search<T>(
    view: &View,
    policy: &dyn Policy,
    shrewd: Seats,
    ask: fn(&mut Search<'_>, Hand, Shoe) -> Option<T>,
) -> Option<T> {
    let seat = view.decider(Phase::Drawing)?;
    let hand = Hand::of(view.seats()[seat.index()].cards().flatten())?;
    let mut shoe = Shoe::seen_from(view);
    let banker = view.seating().banker();
    let opposition: &dyn Opposition = if seat == banker {
        let chart = (!shrewd.without(seat).is_empty())
            .then(|| Chart::new(view.rules(), &StandOn::default()).ok())
            .flatten();
        let habits = |seat, score| match &chart {
            Some(chart) if shrewd.contains(seat) => Some(chart.hits(score)),
            _ => Some(policy.hits(score)),
        };
        &AgainstPlayers::seen_from(view, shoe, &habits)?
    } else {
        &AgainstBanker::seen_from(view, seat, &mut shoe, policy, shrewd.contains(banker))?
    };
    ask(&mut Search::new(view.rules(), opposition), hand, shoe)
}
