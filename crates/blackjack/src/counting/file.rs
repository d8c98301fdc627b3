//! Deviations from a CSV file, as a spreadsheet saves it.

mod cells;
mod error;

use alloc::string::String;
use alloc::vec::Vec;
use std::collections::HashMap;

pub use error::CsvError;
use error::Fault;

use super::Deviation;
use crate::Value;
use crate::text::plain;

/// The largest file of deviations, 1 MiB.
pub const MAX_CSV_BYTES: usize = 1 << 20;

/// The names of the columns, in the order of a file with no header. The last may be missing.
const COLUMNS: [&[&str]; 5] = [
    &["hand", "playerhand", "player", "手牌"],
    &[
        "up",
        "upcard",
        "dealerupcard",
        "dealerup",
        "dealercard",
        "dealer",
        "明牌",
        "庄家明牌",
    ],
    &["action", "play", "move", "打法"],
    &["index", "truecount", "tc", "count", "指数"],
    &["below", "insteadof"],
];

/// Reads deviations from CSV with the columns `hand`, `up`, `action` and `index`, and `below` if wanted.
///
/// The fields may be parted by commas, semicolons or tabs, and the text may be UTF-8, or UTF-16 with its mark. Titles
/// above the header, empty rows, rows that begin with `#` and other columns are passed over.
///
/// ```
/// use paizhuo_blackjack::counting::{ILLUSTRIOUS_18, deviations_from_csv};
///
/// let file = "Hand;Up;Action;Index\r\nInsurance;;;+3\r\n16;10;Stand;0\r\n";
/// assert_eq!(deviations_from_csv(file.as_bytes())?, ILLUSTRIOUS_18[..2]);
/// # Ok::<(), paizhuo_blackjack::counting::CsvError>(())
/// ```
///
/// # Errors
///
/// The file is past [`MAX_CSV_BYTES`] or has no deviations, or a line can't be read or contradicts another.
pub fn deviations_from_csv(bytes: &[u8]) -> Result<Vec<Deviation>, CsvError> {
    if bytes.len() > MAX_CSV_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let rows = table(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let header = header(&rows);
    let columns = header.map_or(
        Ok([Some(0), Some(1), Some(2), Some(3), None]),
        Line::columns,
    )?;

    let (mut deviations, mut known) = (Vec::new(), HashMap::new());
    for row in &rows {
        let play = match (row.read(columns), header) {
            (Ok(play), _) => play,
            (Err(_), Some(header)) if row.number < header.number || row.cells == header.cells => {
                continue;
            }
            (Err(_), None) if deviations.is_empty() && row.cells.len() < 4 => {
                return Err(row.error(Fault::NoHeader));
            }
            (Err(fault), _) => return Err(row.error(fault)),
        };
        match known.insert((play.play, play.up, play.below), (row.number, play.index)) {
            None => deviations.push(play),
            Some((_, index)) if index == play.index => {}
            Some((line, _)) => return Err(row.error(Fault::Contradicts(line))),
        }
    }
    if deviations.is_empty() {
        Err(Fault::Empty.into())
    } else {
        Ok(deviations)
    }
}

/// The place of each of [`COLUMNS`].
type Columns = [Option<usize>; COLUMNS.len()];

struct Line {
    number: usize,
    cells: Vec<String>,
}

/// The rows under whichever delimiter makes the most of a table.
fn table(text: &str) -> Vec<Line> {
    let fit = |rows: &Vec<Line>| {
        let full = rows.iter().filter(|row| row.cells.len() >= 4);
        (header(rows).map(Line::names), full.count())
    };
    let tables = [b'\t', b';', b','].map(|delimiter| lines(text, delimiter));
    tables.into_iter().max_by_key(fit).unwrap_or_default()
}

/// The first of the rows that name the most columns.
fn header(rows: &[Line]) -> Option<&Line> {
    let most = rows.iter().rev().max_by_key(|row| row.names());
    most.filter(|row| row.names() >= 2)
}

/// The rows that say something.
fn lines(text: &str, delimiter: u8) -> Vec<Line> {
    let mut format = csv::ReaderBuilder::new();
    let reader = format
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    // Valid text in rows of any length leaves the reader nothing to refuse.
    let lines = reader.into_records().flatten().filter_map(|record| {
        let position = record.position()?;
        let after = text.as_bytes().get(position.byte() as usize..)?;
        let empty_lines = after.iter().take_while(|&&byte| byte == b'\n').count();
        let cells: Vec<String> = record.iter().map(plain).collect();
        let first = cells.iter().find(|cell| !cell.is_empty())?;
        // A lone `#` heads a column of row numbers.
        let is_comment = first.starts_with(['#', '`']) && (first != "#" || cells.len() < 4);
        let number = position.line() as usize + empty_lines;
        (!is_comment).then_some(Line { number, cells })
    });
    lines.collect()
}

impl Line {
    fn find_columns(&self) -> Columns {
        let letters = |cell: &String| {
            cell.chars()
                .filter(|letter| letter.is_alphabetic())
                .collect()
        };
        let names: Vec<String> = self.cells.iter().map(letters).collect();
        COLUMNS.map(|known| {
            known
                .iter()
                .find_map(|known| names.iter().position(|name| name == known))
        })
    }

    fn names(&self) -> usize {
        self.find_columns().iter().flatten().count()
    }

    fn columns(&self) -> Result<Columns, CsvError> {
        let columns = self.find_columns();
        match columns[..4].iter().position(Option::is_none) {
            Some(missing) => Err(self.error(Fault::NoColumn(COLUMNS[missing][0]))),
            None => Ok(columns),
        }
    }

    fn read(&self, columns: Columns) -> Result<Deviation, Fault> {
        if let Some(cell) = self.cells.iter().find(|cell| cells::looks_down(cell)) {
            return Err(Fault::Downwards(cell.clone()));
        }
        let [hand, up, action, index, below] = columns.map(|place| {
            place
                .and_then(|place| self.cells.get(place))
                .map_or("", String::as_str)
        });
        let index_of = || cells::index(index).ok_or_else(|| Fault::Index(index.into()));
        let up_of = || up.parse::<Value>().map_err(|_| Fault::Up(up.into()));
        let move_of = |cell: &str| cells::choice(cell).ok_or_else(|| Fault::Action(cell.into()));
        if cells::is_insurance(hand) {
            let agrees = (up.is_empty() || up_of()? == Value::Ace)
                && (action.is_empty() || cells::insures(action));
            return Deviation::insurance(index_of()?)
                .filter(|_| agrees)
                .ok_or(Fault::Insurance);
        }
        let row = cells::row(hand).ok_or_else(|| Fault::Hand(hand.into()))?;
        let play = Deviation::new(row, up_of()?, move_of(action)?, index_of()?)
            .ok_or(Fault::SplitsATotal)?;
        if below.is_empty() {
            return Ok(play);
        }
        play.instead_of(move_of(below)?)
            .ok_or_else(|| Fault::Below(below.into()))
    }

    fn error(&self, fault: Fault) -> CsvError {
        let is_garbled = fault.cell().is_some_and(|cell| !cell.is_ascii())
            && self
                .cells
                .iter()
                .any(|cell| cell.contains(char::REPLACEMENT_CHARACTER));
        CsvError {
            line: Some(self.number),
            fault: if is_garbled { Fault::NotUtf8 } else { fault },
        }
    }
}
