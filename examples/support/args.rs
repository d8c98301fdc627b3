//! The flags that the examples have in common.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::{Args, ValueEnum};
use paizhuo_cards::{Lang, Seed};

use crate::{Console, Failure, tr};

const AUTO_ROUNDS: usize = 3;

/// Short enough to be typed back in.
static FRESH_SEED: LazyLock<Seed> =
    LazyLock::new(|| Seed::from_u64(RandomState::new().hash_one(()) % 1_000_000_000));

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LangCode {
    En,
    Zh,
}

// Doc comments on these structs would replace the `--help` summary of each program that flattens them.
#[cfg_attr(doc, doc = "The `--lang` flag, for `#[command(flatten)]`.")]
#[allow(missing_docs)]
#[derive(Args, Clone, Debug)]
pub struct LangArg {
    /// Language 语言 [default: the system's] | 语言 Language [默认：跟随系统]
    #[arg(
        long,
        value_name = "en|zh",
        ignore_case = true,
        hide_possible_values = true
    )]
    lang: Option<LangCode>,
}

impl LangArg {
    /// The language asked for, or else the system's.
    pub fn get(&self) -> Lang {
        match self.lang {
            Some(LangCode::En) => Lang::English,
            Some(LangCode::Zh) => Lang::Chinese,
            None => system_lang(),
        }
    }
}

pub(crate) fn system_lang() -> Lang {
    match sys_locale::get_locale() {
        Some(locale) if locale.to_ascii_lowercase().starts_with("zh") => Lang::Chinese,
        _ => Lang::English,
    }
}

#[cfg_attr(
    doc,
    doc = "The flags `--lang` and `--ascii`, for `#[command(flatten)]`."
)]
#[allow(missing_docs)]
#[derive(Args, Clone, Debug)]
pub struct ConsoleArgs {
    #[command(flatten)]
    lang: LangArg,
    /// Draw in ASCII, for a terminal in which the frames don't line up | 只用 ASCII 字符画牌，适用于边框对不齐的终端
    #[arg(long)]
    ascii: bool,
}

impl ConsoleArgs {
    /// The console that they ask for.
    pub fn get(&self) -> Console {
        Console::new(self.lang.get()).with_ascii(self.ascii)
    }
}

#[cfg_attr(doc, doc = "The flags of every game, for `#[command(flatten)]`.")]
#[allow(missing_docs)]
#[derive(Args, Clone, Debug)]
pub struct CommonArgs {
    /// Deal the same cards as the game that printed this seed | 用同一个种子，重发同样的牌
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    console: ConsoleArgs,
    /// Stop when the match has had this many rounds | 整场打满这么多局就结束
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=u32::MAX.into()))]
    rounds: Option<usize>,
    /// Let bots fill every seat, for 3 rounds by default | 所有座位都由电脑来玩，默认 3 局
    #[arg(long)]
    auto: bool,
    /// Save the match to this file as it goes | 随时把牌局存入这个文件
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Go on with a saved match; add --save to keep saving | 接着存档打；加上 --save 可继续保存
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Show a saved match again, move by move | 逐步回放存档
    #[arg(long, value_name = "FILE", conflicts_with_all = ["save", "resume"])]
    pub(crate) replay: Option<PathBuf>,
}

impl CommonArgs {
    /// The language asked for, or else the system's.
    pub fn lang(&self) -> Lang {
        self.console().lang()
    }

    /// The console that the flags ask for.
    pub fn console(&self) -> Console {
        self.console.get()
    }

    /// The seed asked for, or else a fresh one that stays the same while the program runs.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or(*FRESH_SEED)
    }

    /// Refuses a `--seed` that contradicts the seed of a loaded match.
    pub(crate) fn check_seed(&self, saved: Option<Seed>) -> Result<(), Failure> {
        check_seed(self.seed, saved, self.lang())
    }

    /// How many rounds the whole match may have, resumed ones included. `None` lets the people decide.
    pub fn rounds(&self) -> Option<usize> {
        self.rounds.or(self.auto.then_some(AUTO_ROUNDS))
    }

    /// Whether bots fill every seat.
    pub fn auto(&self) -> bool {
        self.auto
    }

    /// The file that `--resume` or `--replay` names.
    pub fn saved(&self) -> Option<&Path> {
        self.resume.as_deref().or(self.replay.as_deref())
    }
}

/// Refuses a `--seed` that isn't a saved match's own. It doesn't tell that one, which may be a server's secret.
///
/// # Errors
///
/// If they differ.
pub fn check_seed(given: Option<Seed>, saved: Option<Seed>, lang: Lang) -> Result<(), Failure> {
    match given {
        Some(seed) if given != saved => Err(Failure::new(tr!(
            lang,
            "the saved match's seed is not {seed}; leave --seed out",
            "存档的种子不是 {seed}；请去掉 --seed"
        ))),
        _ => Ok(()),
    }
}
