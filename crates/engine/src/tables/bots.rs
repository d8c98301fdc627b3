//! What a bot at a table is given.

use paizhuo_blackjack::casino::{BasicBot, Rules};
use paizhuo_cards::{GameMatch, GameRound, Seat, Seed};

use super::games::{Hosted, no_use_in};
use crate::error::Error;
use crate::fields::Fields;

/// No round has this number, so the bots' seeds deal no cards even if a request gives them the match's own.
const BOTS_BRANCH: u64 = u64::MAX;
const MAX_CHARTS: usize = 64;

/// A decision for a bot, which gets the seat's view and never the round.
pub(super) struct Asking<'a, M: GameMatch> {
    pub(super) request: &'a Fields<'a>,
    pub(super) view: M::View,
    pub(super) seed: Seed,
    round: &'a M::Round,
    seat: Seat,
}

impl<'a, M: Hosted> Asking<'a, M> {
    pub(super) fn new(
        request: &'a Fields<'a>,
        round: &'a M::Round,
        seat: Seat,
        round_number: usize,
    ) -> Result<Self, Error> {
        let seed = request.seed("seed")?.unwrap_or(Seed::from_u64(0));
        Ok(Self {
            request,
            view: round.view(seat),
            seed: seed.derive(BOTS_BRANCH).derive(round_number as u64),
            round,
            seat,
        })
    }

    /// Which of the game's own bots is asked, by default the first; `None` for `random`. None of them has settings.
    pub(super) fn name(&self, own: &[&'static str]) -> Result<Option<&'static str>, Error> {
        self.request.forbid("temperature", no_use_in::<M>)?;
        self.request.forbid("budget", no_use_in::<M>)?;
        let names = [own, &["random", "default"]].concat();
        Ok(match self.request.choice("bot", &names, |name| name)? {
            Some("random") => None,
            None | Some("default") => own.first().copied(),
            name => name,
        })
    }

    pub(super) fn random_action(&self) -> Option<M::Action> {
        // A random bet would stake every chip half the time, and end the match.
        if self.round.bet_range(self.seat).is_some() {
            return self.round.default_action(self.seat);
        }
        let legal = self.round.legal_actions(self.seat);
        let decision = self.round.events(self.seat, 0).len() as u64;
        let place = self.seed.stream(decision).below(legal.len() as u32);
        legal.get(place as usize).copied()
    }
}

/// Basic strategy for the casino rules that were played last. A chart takes milliseconds to work out, so tables share it.
#[derive(Default)]
pub(super) struct Charts(Vec<(Rules, BasicBot)>);

impl Charts {
    pub(super) fn bot(&mut self, rules: &Rules) -> Result<&BasicBot, Error> {
        let chart = match self.0.iter().position(|(known, _)| known == rules) {
            Some(place) => self.0.remove(place),
            None => (*rules, BasicBot::new(rules)?),
        };
        self.0.truncate(MAX_CHARTS - 1);
        self.0.insert(0, chart);
        Ok(&self.0[0].1)
    }
}
