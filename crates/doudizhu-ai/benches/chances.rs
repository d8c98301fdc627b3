//! How often a chance of winning comes true: `cargo bench -p paizhuo-doudizhu-ai --bench chances -- [GAMES [TABLE]...]`.
//!
//! `neural` takes every seat and every decision, the auction too. At each turn of the play, the mover is told its chance.

use std::error::Error;

use paizhuo_cards::{Seat, Seed};
use paizhuo_doudizhu::{Action, Game, Phase, Rules};
use paizhuo_doudizhu_ai::{Bot, Neural};

const TABLES: [(&str, Rules); 6] = [
    ("three-player", Rules::competitive()),
    ("four-player", Rules::four_player()),
    ("wild", Rules::competitive().with_wilds(true)),
    ("double-wild", Rules::double_wild()),
    ("two-player", Rules::two_player()),
    ("phone", Rules::phone()),
];
const SEED: u64 = 2029;
const BANDS: usize = 5;

/// Some turns, the sum of the chances shown at them, and how many were in games that the mover's side won.
#[derive(Clone, Copy, Default)]
struct Band {
    turns: u32,
    chances: f64,
    wins: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, arguments): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word == "--bench");
    // Cargo leaves the flag out when it only tests the benchmarks.
    if flags.is_empty() {
        return Ok(());
    }
    let games = arguments.first().map_or(Ok(2000), |games| games.parse())?;
    let names = arguments.get(1..).unwrap_or_default();
    if let Some(name) = names
        .iter()
        .find(|name| TABLES.iter().all(|(known, _)| known != name))
    {
        return Err(format!("there is no table {name:?}").into());
    }
    println!("table         turn         range        turns  shown    won    gap");
    for (name, rules) in TABLES {
        if names.is_empty() || names.iter().any(|asked| asked == name) {
            report(name, &Neural::new(), rules, games)?;
        }
    }
    Ok(())
}

pub(crate) fn report(
    name: &str,
    bot: &Neural,
    rules: Rules,
    games: u64,
) -> Result<(), Box<dyn Error>> {
    let mut bands = [[Band::default(); BANDS]; 2];
    for number in 0..games {
        let seed = Seed::from_u64(SEED).derive(number);
        let mut game = Game::new(rules, Seat::new(0), seed.derive(0))?;
        let mut shown = Vec::new();
        while let Some(seat) = game.to_act().first() {
            let view = game.view(seat);
            if view.phase() == Phase::Playing {
                let chance = bot
                    .win_chance(&view, seed.derive(1))
                    .ok_or("the table has no network")?;
                shown.push((
                    view.side(seat),
                    view.legal_actions() == [Action::Pass],
                    chance,
                ));
            }
            game.apply(
                seat,
                bot.act(&view, seed.derive(1))
                    .ok_or("the bot has no action")?,
            )?;
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        for (side, is_forced, chance) in shown {
            let band = &mut bands[usize::from(is_forced)]
                [((chance * BANDS as f32) as usize).min(BANDS - 1)];
            band.turns += 1;
            band.chances += f64::from(chance);
            band.wins += u32::from(side == winner);
        }
    }
    for (turn, bands) in ["real choice", "forced pass"].into_iter().zip(bands) {
        for (
            number,
            Band {
                turns,
                chances,
                wins,
            },
        ) in bands.into_iter().enumerate()
        {
            let [from, to] = [number, number + 1].map(|edge| 100 * edge / BANDS);
            let [shown, won] = [chances, wins.into()].map(|sum| sum / f64::from(turns));
            println!(
                "{name:12}  {turn}  {from:2} to {to:3}%  {turns:6}  {shown:.3}  {won:.3}  {:+.3}",
                shown - won
            );
        }
    }
    Ok(())
}
