//! A player's odds, against a banker who has yet to draw.

use alloc::vec::Vec;

use paizhuo_cards::Seat;

use super::Policy;
use super::hands::{Counts, Hand, Value};
use super::reply::Reply;
use super::rival::{Contender, Rival};
use super::search::Opposition;
use super::shoe::Shoe;
use crate::outcome::{Strength, Wager};
use crate::{Rules, Showdown, View};

pub(super) struct AgainstBanker<'a> {
    rules: &'a Rules,
    wager: Wager,
    /// By hand.
    strengths: Vec<Option<Strength>>,
    /// By hand.
    banker_hits: Vec<bool>,
    /// Takes the place of `banker_hits` where the banker goes by the odds.
    reply: Option<Reply<'a>>,
    rivals: Vec<Rival>,
    /// The cards unseen when the question was asked.
    unseen: Counts,
    /// The highest value that each rival's face-down card may have, lowest first.
    ceilings: Vec<Value>,
}

impl<'a> AgainstBanker<'a> {
    /// With no other player at the table.
    pub(super) fn alone(rules: &'a Rules, wager: Wager, policy: &dyn Policy) -> AgainstBanker<'a> {
        let scores = || Hand::EMPTY.onwards().map(Hand::score);
        AgainstBanker {
            rules,
            wager,
            strengths: scores().map(|score| Strength::of(score, rules)).collect(),
            banker_hits: scores()
                .map(|score| score.cards() == 0 || (!rules.must_stop(score) && policy.hits(score)))
                .collect(),
            reply: None,
            rivals: Vec::new(),
            unseen: Counts::default(),
            ceilings: Vec::new(),
        }
    }

    /// A rival's face-down card either has one possible value, and is taken out of `shoe`, or is anything up to a ceiling.
    pub(super) fn seen_from(
        view: &'a View,
        seat: Seat,
        shoe: &mut Shoe,
        policy: &dyn Policy,
        is_shrewd: bool,
    ) -> Option<AgainstBanker<'a>> {
        let (rivals, unseen) = (Rival::all(view, &|_, _| None), shoe.unseen);
        let mut ceilings = Vec::new();
        for rival in &rivals {
            let (highest, _) = rival.possible().next_back()?;
            match rival.possible().count() {
                1 if shoe.unseen.get(highest) == 0 => return None,
                1 => shoe.unseen = shoe.unseen.without(highest),
                Value::COUNT => {}
                _ => ceilings.push(highest),
            }
        }
        ceilings.sort_unstable();
        Some(AgainstBanker {
            reply: is_shrewd.then(|| Reply::to(view, seat, unseen)).flatten(),
            rivals,
            unseen,
            ceilings,
            ..AgainstBanker::alone(view.rules(), view.wager(seat)?, policy)
        })
    }

    /// Each ceiling admits all that the lower ones do, so the cards that those took simply come off its count.
    fn evidence_from(&self, unseen: Counts) -> f64 {
        let (mut fitting, mut all) = (1.0, 1.0);
        for (taken, &ceiling) in (0..).zip(&self.ceilings) {
            fitting *= f64::from(unseen.up_to(ceiling).saturating_sub(taken));
            all *= f64::from(unseen.len().saturating_sub(taken).max(1));
        }
        fitting / all
    }

    /// Tells each live hand that the banker may end on, with its chance times that of the evidence.
    fn banker_ends(&self, hits: &[bool], shoe: Shoe, mut tell: impl FnMut(Hand, f64)) {
        // The banker's face-down card is one more draw from the unseen cards.
        self.banker_draws(
            hits,
            Hand::EMPTY,
            shoe.unseen,
            1 + shoe.deck_len,
            |hand, chance| {
                let chance = chance * self.evidence_from(shoe.unseen.minus(hand.counts()));
                if hits[hand.index()] {
                    self.banker_draws(
                        hits,
                        hand,
                        shoe.discards,
                        shoe.discards.len(),
                        |end, further| tell(end, chance * further),
                    );
                } else {
                    tell(hand, chance);
                }
            },
        );
    }

    /// Draws to `start` from `pile` until the banker stops or has taken `limit` cards, and tells each live result.
    fn banker_draws(
        &self,
        hits: &[bool],
        start: Hand,
        pile: Counts,
        limit: u8,
        mut tell: impl FnMut(Hand, f64),
    ) {
        let mut chances = [0.0; Hand::COUNT];
        chances[start.index()] = 1.0;
        for hand in start.onwards() {
            let chance = chances[hand.index()];
            if chance == 0.0 {
                continue;
            }
            let drawn = hand.counts().minus(start.counts());
            if !hits[hand.index()] || drawn.len() == limit {
                tell(hand, chance);
                continue;
            }
            let left = pile.minus(drawn);
            let per_card = chance / f64::from(left.len().max(1));
            for (value, next) in hand.draws() {
                chances[next.index()] += per_card * f64::from(left.get(value));
            }
        }
    }
}

impl Opposition for AgainstBanker<'_> {
    fn evidence(&self, shoe: Shoe) -> f64 {
        self.evidence_from(shoe.unseen)
    }

    fn bust_value(&self, shoe: Shoe) -> f64 {
        -self.evidence(shoe)
    }

    fn standing_gain(&self, hand: Hand, shoe: Shoe) -> f64 {
        let Some(strength) = self.strengths[hand.index()] else {
            return 0.0;
        };
        let player = Contender::new(self.wager, strength, &self.rivals, self.unseen, self.rules);
        // Start from a banker who always busts, and correct for each way in which they don't.
        let if_bust = player.expects(None, self.rules);
        let stake = self.wager.stake.get() as f64;
        let mut gain = self.evidence(shoe) * (if_bust + stake);
        if strength.is_paid_at_once(self.rules) {
            return gain / stake;
        }
        let reply = (self.reply.as_ref()).map(|reply| reply.hits(hand, &self.strengths));
        let hits = reply.as_ref().unwrap_or(&self.banker_hits);
        self.banker_ends(hits, shoe, |end, chance| {
            gain += chance * (player.expects(self.strengths[end.index()], self.rules) - if_bust)
        });
        gain / stake
    }

    fn is_exact(&self) -> bool {
        self.rules.showdown() == Showdown::AgainstBanker || self.rivals.is_empty()
    }
}
