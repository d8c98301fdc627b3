//! Why a file of deviations is refused.

use alloc::string::String;
use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

/// Why a file of deviations can't be read. Its text names the line and the cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
pub struct CsvError {
    pub(super) line: Option<usize>,
    pub(super) fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLarge,
    Empty,
    NotUtf8,
    NoHeader,
    NoColumn(&'static str),
    Hand(String),
    Up(String),
    Action(String),
    Index(String),
    Below(String),
    Downwards(String),
    Insurance,
    SplitsATotal,
    /// With that line.
    Contradicts(usize),
}

impl Fault {
    /// The cell to quote.
    pub(super) fn cell(&self) -> Option<&str> {
        match self {
            Fault::Hand(cell)
            | Fault::Up(cell)
            | Fault::Action(cell)
            | Fault::Index(cell)
            | Fault::Below(cell)
            | Fault::Downwards(cell) => Some(cell),
            _ => None,
        }
    }
}

impl From<Fault> for CsvError {
    fn from(fault: Fault) -> CsvError {
        CsvError { line: None, fault }
    }
}

impl CsvError {
    /// The line at fault, counted from 1, unless it is the file as a whole.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        "bad-deviations"
    }
}

impl Localize for CsvError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(
                f,
                "{} {line}{}",
                lang.pick("line", "第"),
                lang.pick(": ", " 行：")
            )?;
        }
        if let Some(cell) = self.fault.cell() {
            // Quoting also escapes whatever a terminal would obey.
            write!(f, "{:?} ", String::from_iter(cell.chars().take(24)))?;
        }
        let (english, chinese) = match &self.fault {
            Fault::TooLarge => (
                "a file of deviations has 1 MiB at most",
                "变招文件最大 1 MiB",
            ),
            Fault::Empty => ("the file has no deviations", "文件里没有变招"),
            Fault::NotUtf8 => (
                "the text isn't UTF-8; save the file as CSV UTF-8",
                "文字不是 UTF-8 编码；请另存为 CSV UTF-8",
            ),
            Fault::NoHeader => (
                "expected CSV with the header hand,up,action,index",
                "应为 CSV，表头是 hand,up,action,index",
            ),
            Fault::NoColumn(_) => ("the header lacks the column", "表头缺少一列："),
            Fault::Hand(_) => (
                "is no hand; write hard 4 to hard 20, soft 12 to soft 20, pair 8 or insurance",
                "不是手牌；应为 硬 4 到 硬 20、软 12 到 软 20、对 8 或 保险",
            ),
            Fault::Up(_) => (
                "is no up card; write 2 to 10, T or A",
                "不是明牌；应为 2 到 10、T 或 A",
            ),
            Fault::Action(_) => (
                "is no move; write stand, hit, double, split or surrender",
                "不是打法；应为 停牌、要牌、加倍、分牌 或 投降",
            ),
            Fault::Index(_) => (
                "is no index; write a whole number from -200 to 200",
                "不是指数；应为 -200 到 200 的整数",
            ),
            Fault::Below(_) => (
                "can't be the move below this index",
                "不能是低于该指数时的打法",
            ),
            Fault::Downwards(_) => (
                "counts downwards; give the move to make from an index up",
                "是向下计的；请写从某个指数起往上的打法",
            ),
            Fault::Insurance => (
                "insurance is against an ace, and its action is insure",
                "保险只针对 A，打法应为 保险",
            ),
            Fault::SplitsATotal => (
                "only a pair splits; write it as in pair 8",
                "只有对子能分牌；应写成 对 8 这样",
            ),
            Fault::Contradicts(_) => (
                "this play has another index on line",
                "同一变招另有指数，见行",
            ),
        };
        f.write_str(lang.pick(english, chinese))?;
        match &self.fault {
            Fault::NoColumn(name) => write!(f, "{}{name}", lang.pick(" ", "")),
            Fault::Contradicts(line) => write!(f, " {line}"),
            _ => Ok(()),
        }
    }
}
