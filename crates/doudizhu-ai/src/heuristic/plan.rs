//! A hand split into plays, and the leads and follows that damage that split least.

use paizhuo_doudizhu::{Hand, Kind, Play, PlayRules, Reading, View};

use super::price::{Prices, TURN};
use super::split::{Split, Splitter};
use crate::holding::Holding;

/// A play that isn't in the plan still keeps it, if the best plan that has it is no worse than this.
const TOLERANCE: i32 = TURN / 3;
/// How many choices of kickers or wilds get a full search for each reading, in a hand of up to [`MANY_PLAYS`].
const SHORTLIST: usize = 4;
const MANY_PLAYS: usize = 100;
/// Wild cards make one reading in up to thousands of ways. Of more than this, only those with the fewest wilds count.
const MANY_ALIKE: usize = 12;

/// Whether a [`Plan`] may be broken up to find a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Force {
    /// Offer only plays that keep the plan.
    No,
    /// Offer the plays that break it too, after those that keep it.
    Yes,
}

/// A play that a [`Plan`] offers, and what it does to that plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    play: Play,
    cost: i32,
    keeps_plan: bool,
}

impl Choice {
    /// The play, with its cheapest kickers.
    pub const fn play(self) -> Play {
        self.play
    }

    /// How much the play adds to [`Plan::cost`]: less than nothing for a weak play that the hand is well rid of.
    pub const fn cost(self) -> i32 {
        self.cost
    }

    /// Whether the play belongs to the plan, or to one that is about as good.
    pub const fn keeps_plan(self) -> bool {
        self.keeps_plan
    }
}

/// A hand split into the set of plays that empties it most cheaply (拆牌).
///
/// Costs are in hundredths of a lead. A low play needs a lead, and costs about 100; a play that nothing beats wins one,
/// and costs about -100. Their exact values may change between releases.
///
/// Every set of chains is tried in a hand of up to 20 cards without wilds. In other hands, the search is bounded.
///
/// ```
/// use paizhuo_doudizhu::{Kind, PlayRules, Rank, Reading};
/// use paizhuo_doudizhu_ai::{Force, Plan};
///
/// let plan = Plan::new(PlayRules::default(), "345678TTT4K".parse()?);
/// let plays: Vec<_> = plan.plays().iter().map(|play| play.to_string()).collect();
/// assert_eq!(plays, ["345678", "4TTT", "K"]);
///
/// // Only breaking up the triple beats a pair of nines.
/// let nines = Reading::new(Kind::Pair, Rank::Nine, 1).unwrap();
/// assert!(plan.follows(nines, Force::No).is_empty());
/// assert_eq!(plan.follows(nines, Force::Yes)[0].play().to_string(), "TT");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    splitter: Splitter,
    hand: Hand,
    split: Split,
}

impl Plan {
    /// The plan for `hand` while every other card may still be against it.
    pub fn new(rules: PlayRules, hand: Hand) -> Self {
        Self::against(rules, hand, rules.table().deck().saturating_sub(hand))
    }

    /// The plan for `hand` when the other seats hold `unseen`. Cards beyond what the table's decks hold are ignored.
    pub fn against(rules: PlayRules, hand: Hand, unseen: Hand) -> Self {
        Self::sparing(rules, hand, unseen, 0)
    }

    /// The plan of a seat that wins with up to `spare` cards still in hand.
    pub(super) fn sparing(rules: PlayRules, hand: Hand, unseen: Hand, spare: u8) -> Self {
        let prices = Prices::new(unseen);
        Self::with(
            Splitter {
                rules,
                prices,
                spare,
            },
            rules.table().deck().intersection(hand),
        )
    }

    /// The plan for the viewer's hand, against the cards that it hasn't seen. It has no bombs once their quota is spent, so
    /// whatever it offers against the play that stands is legal.
    pub fn of(view: &View) -> Self {
        let rules = (view.seat()).map_or(view.plays(), |seat| Holding::of(view, seat).rules);
        Self::against(rules, view.hand(), view.unseen())
    }

    fn with(splitter: Splitter, hand: Hand) -> Self {
        let split = splitter.best(hand);
        Self {
            splitter,
            hand,
            split,
        }
    }

    /// Its plays, lowest first and bombs last. They use every card, unless the rules have switched singles off.
    pub fn plays(&self) -> Vec<Play> {
        self.splitter.plays(self.hand, &self.split)
    }

    /// What it costs to empty the hand. The lower, the stronger the hand.
    pub const fn cost(&self) -> i32 {
        self.split.cost
    }

    /// What to lead, of one kind or of any, best first. Each reading comes once.
    ///
    /// To lead something no lower than a given play, imagine that play and ask for its [`follows`](Self::follows).
    pub fn leads(&self, kind: Option<Kind>, force: Force) -> Vec<Choice> {
        let mut plays = self.splitter.rules.plays(self.hand, None);
        plays.retain(|play| kind.is_none_or(|kind| play.kind() == kind));
        self.rank(plays, force)
    }

    /// What beats a play, real or imagined, best first. Each reading comes once.
    pub fn follows(&self, to_beat: Reading, force: Force) -> Vec<Choice> {
        self.rank(self.splitter.rules.plays(self.hand, Some(to_beat)), force)
    }

    /// The cards that make a play with that very reading at the least cost, or `None` if the hand has none.
    ///
    /// ```
    /// use paizhuo_doudizhu::{Kind, PlayRules, Rank, Reading};
    /// use paizhuo_doudizhu_ai::Plan;
    ///
    /// let plan = Plan::new(PlayRules::default(), "345679QQQ".parse()?);
    /// let queens = Reading::new(Kind::TripleSingle, Rank::Queen, 1).unwrap();
    /// assert_eq!(plan.materialise(queens).unwrap().to_string(), "9QQQ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn materialise(&self, reading: Reading) -> Option<Play> {
        let mut plays = Vec::new();
        let rules = self.splitter.rules;
        rules.for_each_play_of(self.hand, reading, |play| plays.push(play));
        self.cheapest(&plays, SHORTLIST).map(Choice::play)
    }

    /// The plan for the cards that `play` leaves.
    pub(crate) fn after(&self, play: Play) -> Self {
        Self::with(self.splitter, self.rest(play))
    }

    fn rank(&self, mut plays: Vec<Play>, force: Force) -> Vec<Choice> {
        let shortlist = if plays.len() > MANY_PLAYS {
            1
        } else {
            SHORTLIST
        };
        plays.sort_by_key(|play| play.reading());
        let mut choices: Vec<Choice> = plays
            .chunk_by(|a, b| a.reading() == b.reading())
            .filter_map(|alike| self.cheapest(alike, shortlist))
            .filter(|choice| choice.keeps_plan || force == Force::Yes)
            .collect();
        choices.sort_by_key(|choice| (!choice.keeps_plan, choice.cost));
        choices
    }

    /// The best of several plays that share a reading.
    fn cheapest(&self, alike: &[Play], shortlist: usize) -> Option<Choice> {
        let weigh = |play: &Play| self.weigh(*play);
        if alike.len() <= shortlist {
            return alike.iter().map(weigh).min_by_key(|choice| choice.cost);
        }
        let mut alike = alike.to_vec();
        if alike.len() > MANY_ALIKE {
            let wilds = |play: &Play| play.cards().only(self.splitter.rules.wild_ranks()).len();
            let fewest = alike.iter().map(wilds).min()?;
            alike.retain(|play| wilds(play) == fewest);
        }
        alike.sort_by_cached_key(|&play| self.splitter.estimate(self.rest(play), &self.split));
        (alike.iter().take(shortlist).map(weigh)).min_by_key(|choice| choice.cost)
    }

    fn weigh(&self, play: Play) -> Choice {
        let cost = self.splitter.best(self.rest(play)).cost - self.split.cost;
        Choice {
            play,
            cost,
            keeps_plan: cost + self.splitter.prices.of(play.reading()) <= TOLERANCE,
        }
    }

    fn rest(&self, play: Play) -> Hand {
        self.hand.saturating_sub(play.cards())
    }
}
