//! A run of rounds, with a running score.

use alloc::vec;
use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Opening, Standing, Start};
use paizhuo_cards::{Chips, GameMatch, GameRound, MatchRules, Seat, Seed, declare_match, forward};

use crate::{
    Action, ActionError, Cards, Deal, Event, Events, Game, Preset, Rules, SetupError, View, coins,
};

/// No round is worth half of [`Chips::MAX`], so one that starts within this bound is settled in full.
const SCORE_BOUND: i64 = Chips::MAX.get() / 2;

declare_match! {
    /// A run of rounds with a running score. Each deal's first bidder is the next seat, and a deal that all pass is dealt anew.
    ///
    /// Deal number `n`, from 0, comes from `seed.derive(n)`. [Opened](GameMatch::open) with chips, it settles in coins. It is
    /// over after [`Match::MAX_DEALS`], with a score past half of [`Chips::MAX`], or with a seat out of coins.
    ///
    /// ```
    /// use paizhuo_cards::Seed;
    /// use paizhuo_doudizhu::{Match, Rules};
    ///
    /// let mut series = Match::new(Rules::four_player(), Seed::from_u64(3))?;
    /// while series.rounds_played() < 2 {
    ///     series.start_round()?;
    ///     while let Some(seat) = series.to_act().first() {
    ///         let legal = series.round().unwrap().legal_actions(seat);
    ///         series.apply(seat, legal[legal.len() / 2])?;
    ///     }
    /// }
    /// assert_eq!(series.chips().iter().map(|score| score.get()).sum::<i64>(), 0);
    /// assert_eq!(Match::from_record(&series.record())?, series);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct Match;
}

/// A saved [`Match`]. It shows every card, so it is not for clients.
pub type Record = paizhuo_cards::host::Record<Match>;

/// What one step of a [replay](Record::replay) did.
pub type Step = paizhuo_cards::Step<Action>;

/// Why a [`Record`] doesn't replay. Its rounds are counted by deals, those that all passed included.
pub type RecordError = paizhuo_cards::RecordError<SetupError, ActionError>;

impl Match {
    /// The most deals in a match, those that all passed included.
    pub const MAX_DEALS: usize = 100_000;

    /// A match with every score at zero, before its first round.
    ///
    /// # Errors
    ///
    /// If the rules are impossible.
    pub fn new(rules: Rules, seed: Seed) -> Result<Self, SetupError> {
        Match::open(rules, &Opening::new(), seed)
    }

    /// The running score, or the coins, by seat.
    pub fn scores(&self) -> &[Chips] {
        &self.standing().seating
    }
}

impl MatchRules for Match {
    const NAME: &'static str = "doudizhu";
    const CHOICES: &'static [Choice] = Choice::ALL;

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Seating = Vec<Chips>;
    type Carry = ();
    type Deal = Deal;
    type Cards = Deal;

    forward!(presets of Preset);

    fn seating(rules: &Rules) -> Vec<Chips> {
        vec![Chips::ZERO; rules.table().seat_count().into()]
    }

    fn check(standing: &Standing<Match>) -> Result<(), SetupError> {
        let (rules, scores) = (&standing.rules, &standing.seating);
        rules.check()?;
        if scores.len() != usize::from(rules.table().seat_count()) {
            return Err(SetupError::SeatCount(scores.len()));
        }
        (standing.coins).map_or(Ok(()), |_| coins::check_holdings(scores))
    }

    fn ending(standing: &Standing<Match>) -> Option<SetupError> {
        let scores = &standing.seating;
        let is_over = standing.round >= Match::MAX_DEALS
            || (scores.iter()).any(|score| score.get().abs() > SCORE_BOUND)
            || (standing.coins.is_some() && scores.contains(&Chips::ZERO));
        is_over.then_some(SetupError::MatchOver)
    }

    fn deal(standing: &Standing<Match>, start: &Start<Deal>) -> Result<Game, SetupError> {
        let (rules, seats) = (standing.rules, standing.seating.len());
        let deal = match (&start.deal, &start.deck) {
            (Some(deal), _) if deal.hands().len() == seats => deal.clone(),
            (Some(deal), _) => return Err(SetupError::SeatCount(deal.hands().len())),
            (_, Some(deck)) => Deal::stacked(&rules, deck)?,
            _ => Deal::shuffled(&rules, standing.round_seed(start)),
        };
        let first = (start.first).unwrap_or(Seat::new((standing.round % seats) as u8));
        Game::start(
            rules,
            first,
            deal,
            start.multiplier.unwrap_or(1),
            &start.shown,
        )
    }

    fn settle(standing: &mut Standing<Match>, game: &Game, _: &Start<Deal>) -> Vec<Chips> {
        let outcome = game.outcome();
        let net = match (standing.coins).zip(outcome.as_ref().and_then(|it| it.score())) {
            Some((worth, score)) => coins::settle(worth, score, &standing.seating),
            None => game.net().unwrap_or_default(),
        };
        standing.pay(net)
    }

    fn counts(game: &Game) -> bool {
        game.outcome().is_some_and(|it| it.score().is_some())
    }

    fn cards(game: &Game) -> Option<Deal> {
        Some(game.deal().clone())
    }

    /// A play is kept as its very cards, with a reading if they have several.
    fn as_recorded(action: Action, events: &Events, game: &Game) -> Action {
        match events.first().map(|numbered| numbered.event()) {
            Some(&Event::Played { seat, play, cards }) => {
                let readings = game.view(seat).plays().classify(play.cards());
                Action::PlayCards(cards, (readings.len() > 1).then_some(play.reading()))
            }
            _ => action,
        }
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> Option<bool> {
        let deal = Deal::shuffled(rules, seed);
        let mut held = deal.hands().to_vec();
        let mut wilds = deal.wild().into_iter().chain(deal.second_wild());
        Some(events.iter().all(|event| {
            let (Event::Dealt { seat, .. }
            | Event::Kitty { seat, .. }
            | Event::Shown { seat, .. }
            | Event::Played { seat, .. }) = *event
            else {
                return !matches!(*event, Event::Wild { rank } if wilds.next() != Some(rank));
            };
            let Some(hand) = held.get_mut(seat.index()) else {
                return false;
            };
            match *event {
                Event::Kitty { cards, .. } => {
                    let with_kitty = Cards::new(hand.iter().chain(deal.kitty().iter()));
                    with_kitty.map(|all| *hand = all).is_some()
                        && cards.is_none_or(|cards| cards == deal.kitty())
                }
                Event::Played { cards, .. } => {
                    core::mem::replace(hand, hand.saturating_sub(cards)).contains(cards)
                }
                Event::Dealt {
                    cards: Some(cards), ..
                }
                | Event::Shown { cards, .. } => cards == *hand,
                _ => true,
            }
        }))
    }
}
