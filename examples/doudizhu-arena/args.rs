//! The command line.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::{Parser, value_parser};
use paizhuo_cards::{Localize, Seed};
use paizhuo_doudizhu::{Auction, BombClass, Kind, Preset, Rules};
use paizhuo_doudizhu_ai::{Bot, BotKind, Expert, Neural, Weights};
use paizhuo_examples::{Failure, LangArg};

/// Far more than weights take, so that reading an endless file stops.
const MAX_WEIGHTS_BYTES: u64 = 64 << 20;

/// Plays two Dou Dizhu bots against each other on duplicate deals, and reports the
/// first one's win rate and points, with 95% margins.
#[derive(Parser)]
#[command(name = "doudizhu-arena")]
pub(crate) struct Args {
    /// The bot to measure, and its opponent
    #[arg(long, value_name = "BOT,BOT", default_value = "heuristic,random", value_parser = two_bots)]
    pub(crate) bots: [BotKind; 2],
    /// competitive, strict, casual or four-player
    #[arg(long, value_name = "PRESET", default_value_t)]
    pub(crate) rules: Preset,
    /// How many deals; each is played from both sides
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub(crate) deals: u64,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) seed: Seed,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give the first bot, neural or expert, these weights instead of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Weaken the first bot, which must be neural
    #[arg(long, value_name = "T")]
    temperature: Option<f32>,
    /// Set how many runs of a network the first bot, which must be expert, may spend on a move
    #[arg(long, value_name = "N")]
    budget: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) lang: LangArg,
    /// Let the bots bid, the first against the rest in each seat in turn: points
    /// (if no kind is given), open-points or call-and-rob
    #[arg(long, value_name = "KIND", num_args = 0..=1, default_missing_value = "points")]
    auction: Option<Auction>,
    /// Let the peasants double, and the landlord redouble
    #[arg(long, requires = "auction")]
    doubling: bool,
    /// Cap each peasant's multiplier
    #[arg(long, value_name = "N", requires = "auction")]
    cap: Option<u32>,
    /// Draw a wild rank for each deal
    #[arg(long)]
    wilds: bool,
    /// What each class of bomb multiplies by, at three players [default: 2,2,2]
    #[arg(long, value_name = "SOFT,HARD,WILD", value_parser = three_multipliers)]
    bomb_multipliers: Option<[u8; 3]>,
    /// Let a peasant play only as many bombs as they bid, or one
    #[arg(long)]
    bomb_quota: bool,
    /// Make the pairs on a plane run in a row
    #[arg(long)]
    consecutive_pairs: bool,
    /// Switch kinds of play off, such as four-singles,four-pairs
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = kind)]
    without: Vec<Kind>,
}

impl Args {
    /// Rules by which a game can be played.
    pub(crate) fn rules(&self) -> Result<Rules, Failure> {
        let plays = self
            .rules
            .rules()
            .plays()
            .with_consecutive_pairs(self.consecutive_pairs);
        let plays = self
            .without
            .iter()
            .fold(plays, |plays, &kind| plays.without_kind(kind));
        let mut rules = Rules::new(plays)
            .with_auction(self.auction.unwrap_or(Auction::None))
            .with_doubling(self.doubling)
            .with_cap(self.cap)
            .with_wilds(self.wilds)
            .with_bomb_quota(self.bomb_quota);
        for (&class, &multiplier) in BombClass::ALL
            .iter()
            .zip(self.bomb_multipliers.iter().flatten())
        {
            rules = rules.with_bomb_multiplier(class, multiplier);
        }
        let checked = rules.check().map(|()| rules);
        checked.map_err(|error| Failure::new(error.in_lang(self.lang.get())))
    }

    /// The bot to measure, with its settings.
    pub(crate) fn first_bot(&self) -> Result<Box<dyn Bot + Send + Sync>, Failure> {
        let neural = self
            .own_weights()?
            .into_iter()
            .fold(Neural::new(), Neural::with_weights);
        match (self.bots[0], self.temperature, self.budget) {
            (BotKind::Neural, temperature, None) => Ok(Box::new(neural.with_temperature(temperature.unwrap_or(0.0)))),
            (BotKind::Expert, None, None) => Ok(Box::new(Expert::from(neural))),
            (BotKind::Expert, None, Some(budget)) => Ok(Box::new(Expert::from(neural).with_budget(budget))),
            (kind, None, None) if self.weights.is_none() => Ok(kind.bot()),
            _ => Err(Failure::new(self.lang.get().pick(
                "the first bot must be neural for --temperature, expert for --budget, and either for --weights",
                "--temperature 要求第一个电脑玩家是 neural，--budget 要求是 expert，--weights 要求是二者之一",
            ))),
        }
    }

    fn own_weights(&self) -> Result<Option<Weights>, Failure> {
        let (Some(path), lang) = (&self.weights, self.lang.get()) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_WEIGHTS_BYTES).read_to_end(&mut bytes))
            .map_err(|error| Failure::in_file(path, error))?;
        let weights = Weights::from_bytes(&bytes)
            .map_err(|error| Failure::in_file(path, error.in_lang(lang)))?;
        if weights.table() != self.rules.rules().table() {
            return Err(Failure::in_file(
                path,
                lang.pick(
                    "the weights are for the other table",
                    "这是另一种人数的权重",
                ),
            ));
        }
        Ok(Some(weights))
    }

    pub(crate) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

fn two_bots(text: &str) -> Result<[BotKind; 2], String> {
    let bots: Result<Vec<BotKind>, _> = text.split(',').map(|name| name.trim().parse()).collect();
    let bots = bots.map_err(|error| error.to_string())?;
    (bots.try_into()).map_err(|_| "name two bots, such as heuristic,random".to_owned())
}

fn three_multipliers(text: &str) -> Result<[u8; 3], &'static str> {
    let numbers: Option<Vec<u8>> = text.split(',').map(|number| number.parse().ok()).collect();
    (numbers.and_then(|numbers| numbers.try_into().ok())).ok_or("give three numbers, such as 2,4,4")
}

fn kind(name: &str) -> Result<Kind, String> {
    let named = Kind::ALL.iter().find(|kind| kind.name() == name);
    named.copied().ok_or_else(|| {
        let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
        format!("choose from {}", names.join(", "))
    })
}
