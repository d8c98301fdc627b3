//! Adding results up. The sums are integers, so the order of the deals can't change them.

use paizhuo_doudizhu::Side;

/// Standard errors in a 95% margin.
const Z_95: f64 = 1.96;

/// How one game went for the bot that is measured.
#[derive(Clone, Copy)]
pub(crate) struct GameResult {
    /// `None` if all passed.
    pub(crate) side: Option<Side>,
    pub(crate) points: i64,
}

/// A mean and its 95% margin. The one needs a game, and the other two deals.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub(crate) mean: Option<f64>,
    pub(crate) margin: Option<f64>,
}

/// Sums for an amount per game. The games of a deal share their cards, so a whole deal is one sample.
#[derive(Clone, Copy, Default)]
struct Ratio {
    deals: i128,
    amount: i128,
    games: i128,
    amount_squared: i128,
    games_squared: i128,
    amount_by_games: i128,
}

impl Ratio {
    fn of_deal(amounts: impl Iterator<Item = i64>) -> Self {
        let (amount, games) =
            amounts.fold((0, 0), |(sum, games), it| (sum + i128::from(it), games + 1));
        Self {
            deals: 1,
            amount,
            games,
            amount_squared: amount * amount,
            games_squared: games * games,
            amount_by_games: amount * games,
        }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            deals: self.deals + other.deals,
            amount: self.amount + other.amount,
            games: self.games + other.games,
            amount_squared: self.amount_squared.saturating_add(other.amount_squared),
            games_squared: self.games_squared + other.games_squared,
            amount_by_games: self.amount_by_games + other.amount_by_games,
        }
    }

    fn estimate(self) -> Estimate {
        let (deals, games) = (self.deals as f64, self.games as f64);
        let mean = (self.games > 0).then(|| self.amount as f64 / games);
        let margin = mean.filter(|_| self.deals > 1).map(|mean| {
            // The sum over the deals of (amount - mean × games)².
            let residuals = self.amount_squared as f64 - 2.0 * mean * self.amount_by_games as f64
                + mean * mean * self.games_squared as f64;
            Z_95 * (residuals.max(0.0) * deals / (deals - 1.0)).sqrt() / games
        });
        Estimate { mean, margin }
    }
}

/// The results so far.
#[derive(Default)]
pub(crate) struct Tally {
    points: Ratio,
    /// Over the games that had a landlord.
    wins: Ratio,
    wins_as_landlord: Ratio,
}

impl Tally {
    pub(crate) fn add_deal(&mut self, games: &[GameResult]) {
        let wins = |counts: fn(Side) -> bool| {
            let counted = games.iter().filter(|game| game.side.is_some_and(counts));
            Ratio::of_deal(counted.map(|game| (game.points > 0).into()))
        };
        *self = self.merge(&Self {
            points: Ratio::of_deal(games.iter().map(|game| game.points)),
            wins: wins(|_| true),
            wins_as_landlord: wins(|side| side == Side::Landlord),
        });
    }

    pub(crate) fn merge(&self, other: &Self) -> Self {
        Self {
            points: self.points.merge(other.points),
            wins: self.wins.merge(other.wins),
            wins_as_landlord: self.wins_as_landlord.merge(other.wins_as_landlord),
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.points.games as u64
    }

    pub(crate) fn all_passed(&self) -> u64 {
        (self.points.games - self.wins.games) as u64
    }

    pub(crate) fn points(&self) -> Estimate {
        self.points.estimate()
    }

    pub(crate) fn win_rate(&self) -> Estimate {
        self.wins.estimate()
    }

    pub(crate) fn win_rate_as_landlord(&self) -> Option<f64> {
        self.wins_as_landlord.estimate().mean
    }

    pub(crate) fn win_rate_as_peasant(&self) -> Option<f64> {
        let games = self.wins.games - self.wins_as_landlord.games;
        (games > 0).then(|| (self.wins.amount - self.wins_as_landlord.amount) as f64 / games as f64)
    }
}
