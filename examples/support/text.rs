//! Laying out text by the columns that it takes: two for a Chinese character, none for a colour code.

use anstream::adapter::strip_str;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Chinese punctuation that never starts a line.
const CLOSERS: &str = "，。、；：！？）”";

/// The columns that a line takes.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// The text, then spaces up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Spaces, then the text, up to `columns`.
pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Plain text, cut with `…` if it takes over `columns`.
pub fn truncate(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut kept = String::new();
    for c in text.chars() {
        kept.push(c);
        if kept.width() >= columns {
            kept.pop();
            break;
        }
    }
    kept + "…"
}

/// Text that is safe to print: no control characters, and none that hide or reverse text. Tabs become spaces.
pub fn clean(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    text.chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| !is_unsafe(c))
        .collect()
}

/// The text with the full-width forms of a Chinese keyboard turned into ASCII.
pub fn half_width(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// Breaks text into lines of at most `columns`, at spaces or between Chinese characters, keeping each line's indent.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let body = paragraph.trim_start_matches(' ');
        let indent = " ".repeat((paragraph.len() - body.len()).min(columns / 2));
        let room = columns - indent.len();
        let mut line = String::new();
        for word in words(body, room) {
            if !line.is_empty() && width(&line) + width(word.trim_end()) > room {
                lines.push(format!("{indent}{}", line.trim_end()));
                line.clear();
            }
            line.push_str(word);
        }
        lines.push(format!("{indent}{}", line.trim_end()));
    }
    lines
}

/// Cuts text wherever a line may break, and inside any word that is wider than `room`.
fn words(text: &str, room: usize) -> Vec<&str> {
    let mut words = Vec::new();
    let (mut start, mut taken, mut after_break, mut in_colour_code) = (0, 0, false, false);
    for (at, c) in text.char_indices() {
        if in_colour_code || c == '\x1b' {
            in_colour_code = c != 'm';
            continue;
        }
        let columns = c.width().unwrap_or(0);
        let may_break = (after_break || columns == 2) && !CLOSERS.contains(c);
        if c != ' ' && taken > 0 && (may_break || taken + columns > room) {
            words.push(&text[start..at]);
            (start, taken) = (at, 0);
        }
        taken += columns;
        after_break = c == ' ' || CLOSERS.contains(c);
    }
    words.push(&text[start..]);
    words
}

/// Puts blocks of lines side by side, `gap` columns apart.
pub fn beside(blocks: &[Vec<String>], gap: usize) -> Vec<String> {
    let mut lines = vec![String::new(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
    for block in blocks {
        let columns = block.iter().map(|line| width(line)).max().unwrap_or(0) + gap;
        for (row, line) in lines.iter_mut().enumerate() {
            line.push_str(&pad(block.get(row).map_or("", String::as_str), columns));
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::style::{BAD, paint};

    #[test]
    fn colour_takes_no_room_and_chinese_takes_double() {
        assert_eq!(width(&paint(BAD, "红桃A")), 5);
        assert_eq!(pad("庄", 4), "庄  ");
        assert_eq!(pad_left("庄", 4), "  庄");
        assert_eq!(truncate("一二三四", 6), "一二…");
    }

    #[test]
    fn lines_break_at_spaces_and_between_chinese_characters() {
        assert_eq!(
            wrap("  one two three\n\nfour", 10),
            ["  one two", "  three", "", "four"]
        );
        assert_eq!(wrap("一二三，四五", 6), ["一二", "三，四", "五"]);
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
        assert_eq!(wrap(&paint(BAD, "one two"), 7).len(), 1);
    }

    #[test]
    fn cleaning_disarms_escape_sequences() {
        assert_eq!(clean("A\x1b[2J\u{9b}n\u{202e}n\x07\n"), "A[2Jnn");
    }

    #[test]
    fn blocks_line_up() {
        let blocks = [vec!["庄".to_owned()], vec!["a".to_owned(), "b".to_owned()]];
        assert_eq!(beside(&blocks, 1), ["庄 a", "   b"]);
    }
}
