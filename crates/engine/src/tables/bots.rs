//! What a bot at a table is given.

use paizhuo_blackjack::casino::{BasicBot, Rules};
use paizhuo_cards::{GameMatch, GameRound, Seat, Seed};

use super::games::{Hosted, no_use_in};
use crate::error::Error;
use crate::fields::Fields;

/// The bots' own seed, unless a request gives one. It has nothing to do with any deal.
const BOTS_SEED: Seed = Seed::from_bytes(*b"paizhuo: the seed of table bots.");
const MAX_CHARTS: usize = 64;

/// A decision for a bot: a seat's view, never the round.
pub(super) struct Asking<'a, M: GameMatch> {
    pub(super) request: &'a Fields<'a>,
    pub(super) view: M::View,
    pub(super) seed: Seed,
    legal: Box<dyn Fn() -> Vec<M::Action> + 'a>,
    /// Tells this decision from the round's others.
    decision: u64,
}

impl<'a, M: Hosted> Asking<'a, M> {
    pub(super) fn new(
        request: &'a Fields<'a>,
        round: &'a M::Round,
        seat: Seat,
        round_number: usize,
    ) -> Result<Self, Error> {
        let seed = request.seed("seed")?;
        Ok(Self {
            request,
            view: round.view(seat),
            seed: seed.unwrap_or_else(|| BOTS_SEED.derive(round_number as u64)),
            legal: Box::new(move || round.legal_actions(seat)),
            decision: round.events(seat, 0).len() as u64,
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
        let legal = (self.legal)();
        let place = self.seed.stream(self.decision).below(legal.len() as u32);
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
