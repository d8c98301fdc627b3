//! The command line.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use paizhuo_blackjack::casino::{Double, HoleCard, Preset, Ratio, Rules, Soft17, Surrender};
use paizhuo_blackjack::{Composition, Value};
use paizhuo_cards::{Card, Seed, Suit, TypedCard, read_typed};
use paizhuo_examples::LangArg;

/// A parser that lists a rule's choices in `--help`.
macro_rules! choices {
    ($type:ty) => {
        PossibleValuesParser::new(<$type>::ALL.iter().map(|choice| choice.name()))
            .try_map(|name| name.parse::<$type>())
    };
}

/// Exact odds and the basic-strategy chart for casino blackjack (21点), or a simulation of it
#[derive(Parser)]
#[command(name = "blackjack-odds")]
pub(crate) struct Args {
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) lang: LangArg,
    /// Value the moves of these cards, such as "T 6"
    #[arg(long, value_name = "CARDS", requires = "up", conflicts_with = "simulate", value_parser = read_values)]
    pub(crate) hand: Option<Cards>,
    /// The dealer's up card, for --hand
    #[arg(long, value_name = "CARD", requires = "hand", value_parser = read_value)]
    pub(crate) up: Option<Value>,

    /// The rules that the flags below change
    #[arg(long, help_heading = "Rules", value_name = "PRESET", default_value = "standard", value_parser = choices!(Preset))]
    rules: Preset,
    /// The number of decks, 1 to 8
    #[arg(long, help_heading = "Rules", value_name = "N")]
    decks: Option<u8>,
    /// The aces, 2s to 9s and ten-values left; one deck is 4,4,4,4,4,4,4,4,4,16
    #[arg(
        long,
        help_heading = "Rules",
        value_name = "COUNTS",
        conflicts_with = "decks"
    )]
    shoe: Option<Composition>,
    /// What the dealer does on a soft 17
    #[arg(long, help_heading = "Rules", value_parser = choices!(Soft17))]
    soft17: Option<Soft17>,
    /// Which two cards may double
    #[arg(long, help_heading = "Rules", value_parser = choices!(Double))]
    double: Option<Double>,
    /// Whether a split hand may double
    #[arg(long, help_heading = "Rules", value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    das: Option<bool>,
    /// The most hands after splitting, 1 to 4
    #[arg(long, help_heading = "Rules", value_name = "N")]
    max_hands: Option<u8>,
    /// Whether split aces may be split again
    #[arg(long, help_heading = "Rules", value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    resplit_aces: Option<bool>,
    /// Whether split aces may draw
    #[arg(long, help_heading = "Rules", value_name = "yes|no", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    hit_split_aces: Option<bool>,
    /// When a hand may surrender
    #[arg(long, help_heading = "Rules", value_parser = choices!(Surrender))]
    surrender: Option<Surrender>,
    /// Whether the dealer takes a hole card and peeks
    #[arg(long, help_heading = "Rules", value_parser = choices!(HoleCard))]
    hole_card: Option<HoleCard>,
    /// What a natural pays, such as 3:2
    #[arg(long, help_heading = "Rules", value_name = "RATIO")]
    blackjack_pays: Option<Ratio>,

    /// Play this many rounds of basic strategy, dealt to the cut card
    #[arg(long, help_heading = "Simulation", value_name = "ROUNDS")]
    pub(crate) simulate: Option<u64>,
    /// The seed of the shuffles
    #[arg(
        long,
        help_heading = "Simulation",
        value_name = "N",
        default_value = "0"
    )]
    pub(crate) seed: Seed,
    /// How many threads; the result is the same [default: one for each core]
    #[arg(long, help_heading = "Simulation", value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How much of the shoe is dealt before a shuffle, 0 to 100
    #[arg(
        long,
        help_heading = "Simulation",
        value_name = "PERCENT",
        requires = "simulate"
    )]
    cut_card: Option<u8>,
    /// Count cards, and bet by the count
    #[arg(
        long,
        help_heading = "Simulation",
        value_name = "SYSTEM",
        requires = "simulate"
    )]
    pub(crate) count: Option<Counting>,
    /// The bets at true counts of 0 or less, +1, +2 and so on [default: 1,1,2,4,6,8]
    #[arg(
        long,
        help_heading = "Simulation",
        value_name = "UNITS",
        value_delimiter = ',',
        requires = "count"
    )]
    pub(crate) ramp: Vec<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Counting {
    HiLo,
}

#[derive(Clone)]
pub(crate) struct Cards(pub(crate) Vec<Value>);

fn read_values(text: &str) -> Result<Cards, String> {
    let value = |typed| match typed {
        TypedCard::Rank(rank, _) => Value::of(Card::new(rank, Suit::Spades)),
        _ => None,
    };
    let typed = read_typed(text).map_err(|error| error.to_string())?;
    typed
        .into_iter()
        .map(value)
        .collect::<Option<_>>()
        .map(Cards)
        .ok_or_else(|| "blackjack has no jokers".to_owned())
}

fn read_value(text: &str) -> Result<Value, String> {
    match read_values(text)?.0[..] {
        [value] => Ok(value),
        _ => Err("expected one card".to_owned()),
    }
}

impl Args {
    pub(crate) fn rules(&self) -> Rules {
        fn set<T>(rules: &mut Rules, flag: Option<T>, with: fn(Rules, T) -> Rules) {
            *rules = flag.into_iter().fold(*rules, with);
        }
        let mut rules = self.rules.rules();
        set(&mut rules, self.decks, Rules::with_decks);
        set(&mut rules, self.shoe, Rules::with_composition);
        set(&mut rules, self.soft17, Rules::with_soft17);
        set(&mut rules, self.double, Rules::with_double);
        set(&mut rules, self.das, Rules::with_double_after_split);
        set(&mut rules, self.max_hands, Rules::with_max_hands);
        set(&mut rules, self.resplit_aces, Rules::with_resplit_aces);
        set(&mut rules, self.hit_split_aces, Rules::with_hit_split_aces);
        set(&mut rules, self.surrender, Rules::with_surrender);
        set(&mut rules, self.hole_card, Rules::with_hole_card);
        set(&mut rules, self.blackjack_pays, Rules::with_natural_pays);
        set(&mut rules, self.cut_card, Rules::with_cut_card);
        rules
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
            .or_else(|| available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
    }
}
