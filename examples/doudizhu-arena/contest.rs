//! Playing the deals.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use paizhuo_cards::{Seat, Seats, Seed, Stream};
use paizhuo_doudizhu::{Auction, Game, Move, Rules, Side};
use paizhuo_doudizhu_ai::{Bot, BotKind, Random};
use paizhuo_examples::Failure;

use crate::tally::{GameResult, Tally};

const LANDLORD: Seat = Seat::new(0);

/// Two bots, the first of which is measured.
pub(crate) struct Contest {
    rules: Rules,
    kinds: [BotKind; 2],
    bots: [Box<dyn Bot + Send + Sync>; 2],
    seed: Seed,
}

impl Contest {
    pub(crate) fn new(
        rules: Rules,
        kinds: [BotKind; 2],
        first: Box<dyn Bot + Send + Sync>,
        seed: Seed,
    ) -> Self {
        let bots = [first, kinds[1].bot()];
        Self {
            rules,
            kinds,
            bots,
            seed,
        }
    }

    /// Plays that many deals. Each depends on its number alone, so the threads never change the result.
    pub(crate) fn run(
        &self,
        deals: u64,
        threads: usize,
        on_deal: impl Fn() + Sync,
    ) -> Result<Tally, Failure> {
        let next = AtomicU64::new(0);
        let work = || {
            let mut tally = Tally::default();
            while let Some(number) =
                Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it < deals)
            {
                self.play_deal(number, &mut tally)?;
                on_deal();
            }
            Ok(tally)
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            others.into_iter().try_fold(work()?, |all, other| {
                let part: Result<Tally, Failure> =
                    other.join().map_err(|_| Failure::new("a thread failed"))?;
                Ok(all.merge(&part?))
            })
        })
    }

    fn play_deal(&self, number: u64, tally: &mut Tally) -> Result<(), Failure> {
        // One seed shuffles, and each game's bots get another.
        let mut stream = self.seed.stream(number);
        let mut seed = || draw_seed(&mut stream);
        let seats = self.rules.table().seat_count();
        if self.rules.auction() == Auction::None {
            let game = Game::new(self.rules, LANDLORD, seed()).map_err(Failure::new)?;
            let as_landlord = self.play_side(&game, Side::Landlord, seed())?;
            tally.add_deal(&[as_landlord, self.play_side(&game, Side::Peasants, seed())?]);
        } else {
            let first = Seat::new((number % u64::from(seats)) as u8);
            let game = Game::new(self.rules, first, seed()).map_err(Failure::new)?;
            let play = |seat: Seat| self.play_seat(&game, seat, seed());
            tally.add_deal(
                &Seats::all(seats)
                    .iter()
                    .map(play)
                    .collect::<Result<Vec<_>, _>>()?,
            );
        }
        Ok(())
    }

    /// A game with no auction, scored as the literature does: by its bombs alone.
    fn play_side(&self, start: &Game, side: Side, seed: Seed) -> Result<GameResult, Failure> {
        let seats = self.rules.table().seat_count();
        let mut stake = i64::from(seats - 1);
        let count_bombs = |made: Move| {
            stake *= made
                .play()
                .map_or(1, |play| self.rules.multiplier(play.reading()).into());
        };
        let winner = match (self.kinds, start.position()) {
            // The same moves as below, several times as fast.
            ([BotKind::Random, BotKind::Random], Some(&position)) => {
                Some(Random.play_out(position, seed, count_bombs))
            }
            _ => {
                let ours = match side {
                    Side::Landlord => Seats::only(LANDLORD),
                    Side::Peasants => Seats::all(seats).without(LANDLORD),
                };
                let end = self.play_to_end(start, ours, seed)?;
                end.view(LANDLORD)
                    .history()
                    .map(|(_, made)| made)
                    .for_each(count_bombs);
                end.outcome().and_then(|outcome| outcome.winner())
            }
        };
        let points = if winner == Some(side) { stake } else { -stake };
        Ok(GameResult {
            side: Some(side),
            points,
        })
    }

    /// A game with an auction, at its real score.
    fn play_seat(&self, start: &Game, seat: Seat, seed: Seed) -> Result<GameResult, Failure> {
        let end = self.play_to_end(start, seat.into(), seed)?;
        Ok(GameResult {
            side: end.view(seat).side(seat),
            points: end.outcome().map_or(0, |outcome| outcome.points(seat)),
        })
    }

    fn play_to_end(&self, start: &Game, ours: Seats, seed: Seed) -> Result<Game, Failure> {
        let mut game = start.clone();
        while let Some(seat) = game.to_act().first() {
            let player = usize::from(!ours.contains(seat));
            let fault = |what: &dyn std::fmt::Display| {
                Failure::new(format_args!("{}: {what}", self.kinds[player]))
            };
            let action = self.bots[player].act(&game.view(seat), seed);
            let action = action.ok_or_else(|| fault(&"it took no action"))?;
            game.apply(seat, action).map_err(|error| fault(&error))?;
        }
        Ok(game)
    }
}

fn draw_seed(stream: &mut Stream) -> Seed {
    let mut bytes = [0; 32];
    for word in bytes.chunks_exact_mut(4) {
        word.copy_from_slice(&stream.next_u32().to_le_bytes());
    }
    Seed::from_bytes(bytes)
}
