//! Adding results up. The sums are integers, so a long match loses no precision.

use paizhuo_doudizhu::Side;

/// Standard errors in a 95% margin.
const Z_95: f64 = 1.96;

/// How one game went for the bot that is measured.
#[derive(Clone, Copy, Debug)]
pub(super) struct GameResult {
    /// `None` if all passed.
    pub(super) side: Option<Side>,
    pub(super) points: i64,
}

/// A mean over games, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    mean: Option<f64>,
    margin: Option<f64>,
}

impl Estimate {
    /// The mean, which takes a game.
    pub const fn mean(self) -> Option<f64> {
        self.mean
    }

    /// Its 95% margin, which takes two deals. The games of a deal share their cards, so a whole deal is one sample.
    pub const fn margin(self) -> Option<f64> {
        self.margin
    }
}

/// Sums for an amount per game. A whole deal is one sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Ratio {
    deals: i128,
    amount: i128,
    games: i128,
    amount_squared: i128,
    games_squared: i128,
    amount_by_games: i128,
}

impl Ratio {
    #[inline]
    fn add_deal(&mut self, amounts: impl Iterator<Item = i64>) {
        let (amount, games) =
            amounts.fold((0, 0), |(sum, games), it| (sum + i128::from(it), games + 1));
        self.deals += 1;
        self.amount += amount;
        self.games += games;
        self.amount_squared = (self.amount_squared).saturating_add(amount.saturating_mul(amount));
        self.games_squared += games * games;
        self.amount_by_games += amount * games;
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

/// How a match went for its first bot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    points: Ratio,
    /// Over the games that had a landlord.
    wins: Ratio,
    wins_as_landlord: Ratio,
    wins_as_peasant: Ratio,
}

impl Report {
    #[inline]
    pub(super) fn add_deal(&mut self, games: impl Iterator<Item = GameResult> + Clone) {
        let wins = |counts: fn(Side) -> bool| {
            let counted = games
                .clone()
                .filter(move |game| game.side.is_some_and(counts));
            counted.map(|game| (game.points > 0).into())
        };
        self.wins.add_deal(wins(|_| true));
        (self.wins_as_landlord).add_deal(wins(|side| side == Side::Landlord));
        (self.wins_as_peasant).add_deal(wins(|side| side == Side::Peasants));
        self.points.add_deal(games.map(|game| game.points));
    }

    /// How many games were dealt.
    pub const fn games(&self) -> u64 {
        self.points.games as u64
    }

    /// In how many of them nobody bid.
    pub const fn all_passed(&self) -> u64 {
        (self.points.games - self.wins.games) as u64
    }

    /// Its points a game, over all games.
    pub fn points(&self) -> Estimate {
        self.points.estimate()
    }

    /// The share that it won of the games that had a landlord.
    ///
    /// With an auction, judge by [`points`](Self::points): the peasants win or lose together, so the win rate of equal bots
    /// isn't one half.
    pub fn win_rate(&self) -> Estimate {
        self.wins.estimate()
    }

    /// The share that it won of its games on one side.
    pub fn win_rate_as(&self, side: Side) -> Estimate {
        match side {
            Side::Landlord => self.wins_as_landlord.estimate(),
            Side::Peasants => self.wins_as_peasant.estimate(),
        }
    }
}
