//! What the rules allow and pay. The table, the analysis and the simulator all ask here.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use super::{HoleCard, Move, Moves, Rules, Soft17, Surrender};
use crate::{Score, Value, Verdict};

/// All that the rules need to know of a hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub(crate) score: Score,
    /// Whether it is two cards of one value.
    pub(crate) pair: bool,
    pub(crate) split_from: Option<Value>,
}

impl Holding {
    /// A seat's first two cards.
    #[inline]
    pub(crate) fn dealt(first: Value, second: Value) -> Holding {
        Holding {
            score: Score::EMPTY.with(first).with(second),
            pair: first == second,
            split_from: None,
        }
    }

    #[inline]
    pub(crate) fn is_natural(self) -> bool {
        self.score.is_natural() & self.split_from.is_none()
    }
}

/// How a hand was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Fate {
    /// It lost to the dealer's hand.
    Loss,
    /// It tied, and the stake goes back.
    Push,
    /// It won its stake.
    Win,
    /// It went over 21.
    Bust,
    /// It won as a natural.
    Natural,
    /// It was a natural, and took 1:1 without waiting for the dealer.
    EvenMoney,
    /// It gave up half its bet.
    Surrendered,
    /// The host called the round off, or its cards ran out, and the stake goes back.
    Void,
    /// It won its stake by its number of cards.
    Charlie,
    /// It came from a split and met a natural that takes original bets only, so the stake goes back.
    Returned,
    /// Its seat gave the round up, and the stake is lost.
    Forfeited,
}

impl Localize for Fate {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Fate::Loss => lang.pick("loss", "输"),
            Fate::Push => lang.pick("push", "平"),
            Fate::Win => lang.pick("win", "赢"),
            Fate::Bust => lang.pick("bust", "爆牌"),
            Fate::Natural => lang.pick("blackjack", "黑杰克"),
            Fate::EvenMoney => lang.pick("even money", "一赔一"),
            Fate::Surrendered => lang.pick("surrendered", "投降"),
            Fate::Void => lang.pick("void", "作废"),
            Fate::Charlie => lang.pick("Charlie", "查理"),
            Fate::Forfeited => lang.pick("forfeited", "弃局"),
            Fate::Returned => lang.pick("returned", "退回"),
        })
    }
}

impl Rules {
    pub(crate) const DEALER_STANDS: u8 = 17;

    #[inline]
    pub(crate) fn dealer_peeks(&self) -> bool {
        self.hole_card() == HoleCard::Peek
    }

    #[inline]
    pub(crate) fn dealer_draws(&self, score: Score) -> bool {
        let hits_soft = (self.soft17() == Soft17::Hit) & score.is_soft();
        score.total() < Rules::DEALER_STANDS + u8::from(hits_soft)
    }

    #[inline]
    pub(crate) fn offers_insurance(&self, up: Value) -> bool {
        self.insurance() && up == Value::Ace
    }

    /// Whether surrender has to be offered ahead of a peek.
    #[inline]
    pub(crate) fn offers_surrender(&self, up: Value) -> bool {
        self.surrenders_early()
            && self.may_surrender_against(up)
            && self.dealer_peeks()
            && up.natural_partner().is_some()
    }

    /// Whether a surrender keeps its half against a natural.
    #[inline]
    pub(crate) fn surrenders_early(&self) -> bool {
        matches!(self.surrender(), Surrender::Early | Surrender::EarlyTen)
    }

    #[inline]
    pub(crate) fn may_surrender_against(&self, up: Value) -> bool {
        match self.surrender() {
            Surrender::None => false,
            Surrender::Late | Surrender::Early => true,
            Surrender::EarlyTen => up != Value::Ace,
        }
    }

    #[inline]
    pub(crate) fn is_charlie(&self, score: Score) -> bool {
        self.charlie().is_some_and(|cards| score.cards() >= cards) & !score.is_bust()
    }

    /// Whether the dealer has to play against a hand, if it wasn't surrendered.
    #[inline]
    pub(crate) fn is_live(&self, hand: Holding) -> bool {
        !hand.score.is_bust() & !hand.is_natural() & !self.is_charlie(hand.score)
    }

    /// Whether all that a seat has put on its hands goes back but its first bet.
    #[inline]
    pub(crate) fn spares_later_bets(&self, dealer: Score) -> bool {
        self.original_bets_only() & dealer.is_natural()
    }

    /// The most hands that a pair of this value may become.
    #[inline]
    pub(crate) fn most_hands(&self, pair: Value) -> u8 {
        if pair == Value::Ace && !self.resplit_aces() {
            self.max_hands().min(2)
        } else {
            self.max_hands()
        }
    }

    /// The moves of a hand whose seat has `hands` hands. A hand that can only stand isn't asked.
    #[inline]
    pub(crate) fn moves(&self, hand: Holding, hands: u8, up: Value) -> Moves {
        let unsplit = hand.split_from.is_none();
        let open = hand.score.is_open() & !self.is_charlie(hand.score);
        let draws = open & (hand.split_from != Some(Value::Ace) || self.hit_split_aces());
        let doubles =
            draws & self.double().allows(hand.score) & (unsplit | self.double_after_split());
        let splits = hand.pair
            & (hands
                < hand
                    .split_from
                    .map_or(self.max_hands(), |pair| self.most_hands(pair)));
        let surrenders =
            open & unsplit & (hand.score.cards() == 2) & self.may_surrender_against(up);
        Moves::STAND
            .with_if(Move::Hit, draws)
            .with_if(Move::Double, doubles)
            .with_if(Move::Split, splits)
            .with_if(Move::Surrender, surrenders)
    }

    /// Judges a hand that was played to the end.
    #[inline]
    pub(crate) fn judge(&self, hand: Holding, dealer: Score) -> Fate {
        // A natural ranks above any 21, and a bust below everything.
        let rank = |score: Score, natural| {
            u8::from(!score.is_bust()) * score.total().saturating_add(u8::from(natural))
        };
        match Verdict::of_totals(
            rank(hand.score, hand.is_natural()),
            rank(dealer, dealer.is_natural()),
        ) {
            _ if hand.score.is_bust() => Fate::Bust,
            _ if self.is_charlie(hand.score) && !dealer.is_natural() => Fate::Charlie,
            Verdict::Win if hand.is_natural() => Fate::Natural,
            Verdict::Win => Fate::Win,
            Verdict::Tie => Fate::Push,
            Verdict::Loss => Fate::Loss,
        }
    }

    /// Judges a surrender. With no hole card, a late one can still meet a natural.
    #[inline]
    pub(crate) fn judge_surrender(&self, dealer: Score) -> Fate {
        if !self.surrenders_early() && dealer.is_natural() {
            Fate::Loss
        } else {
            Fate::Surrendered
        }
    }

    /// What a stake gains or loses. Any fraction of a chip stays with the house.
    #[inline]
    pub(crate) fn gain(&self, fate: Fate, stake: i64) -> i64 {
        let pays = self.natural_pays();
        match fate {
            Fate::Natural => stake * i64::from(pays.win()) / i64::from(pays.bet()),
            Fate::Forfeited => -stake,
            Fate::Surrendered => stake / 2 - stake,
            _ => {
                stake
                    * (i64::from(matches!(fate, Fate::Win | Fate::EvenMoney | Fate::Charlie))
                        - i64::from(matches!(fate, Fate::Loss | Fate::Bust)))
            }
        }
    }

    #[inline]
    pub(crate) fn insurance_cost(bet: i64) -> i64 {
        bet / 2
    }

    #[inline]
    pub(crate) fn insurance_gain(cost: i64, dealer: Score) -> i64 {
        if dealer.is_natural() { 2 * cost } else { -cost }
    }

    /// How many cards of a shoe of `cards` come before the cut card.
    pub(crate) fn cards_before_cut(&self, cards: usize) -> usize {
        (cards * usize::from(self.cut_card())).div_ceil(100)
    }
}
