//! What the games share in reading a typed action.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Chips, MAX_TEXT_LEN, ParseActionError};

/// Agreement, with whatever was asked.
pub const YES: &str = "y|yes|是|要|好";
/// Refusal of whatever was asked.
pub const NO: &str = "n|no|否|不|不要";
/// Asking for a card.
pub const HIT: &str = "h|hit|hitme|要|要牌|拿牌|补牌|補牌|再来一张|再要一张";
/// Taking no more cards.
pub const STAND: &str = "s|stand|stay|停|停牌|不要|不要牌|够|夠";
/// Making no bet this round.
pub const SIT_OUT: &str = "sitout|nobet|轮空|輪空|不下注|旁观|旁觀";

const BET: &str = "bet|下注|押注|下|押|压|壓";
const CHIPS: &str = "chips|chip|个筹码|個籌碼|筹码|籌碼";

/// A short answer, without what makes no difference to it: letter case, width, gaps, punctuation and courtesy.
#[derive(Debug)]
pub struct Answer(String);

impl Answer {
    /// `None` if the text is over [`MAX_TEXT_LEN`] bytes.
    pub fn new(text: &str) -> Option<Answer> {
        if text.len() > MAX_TEXT_LEN {
            return None;
        }
        let text: String = visible(text)
            .map(|c| narrow(c).to_ascii_lowercase())
            .collect();
        let text = text
            .trim_start_matches(|c: char| c.is_whitespace() || is_quote(c))
            .trim_end_matches(|c: char| c.is_whitespace() || is_quote(c) || ends_sentence(c))
            .trim_start_matches('我')
            .trim_end_matches(is_particle);
        let words: Vec<&str> = text.split_whitespace().collect();
        let words = match &words[..] {
            ["i" | "i'll" | "please", rest @ ..] | [rest @ .., "please"] if !rest.is_empty() => {
                rest
            }
            all => all,
        };
        Some(Answer(join(words)))
    }

    /// Whether it is one of these words: bars part them, and they have no capitals, spaces or hyphens.
    pub fn is(&self, words: &str) -> bool {
        words.split('|').any(|word| word == self.0)
    }

    /// The first meaning that has it among its words.
    pub fn among<T: Copy>(&self, meanings: &[(T, &str)]) -> Option<T> {
        let found = meanings.iter().find(|(_, words)| self.is(words));
        found.map(|&(meaning, _)| meaning)
    }

    /// What follows the first of these words that it starts with.
    pub fn after(&self, words: &str) -> Option<Answer> {
        let rest = words
            .split('|')
            .find_map(|word| self.0.strip_prefix(word))?;
        Some(Answer(rest.trim_start_matches([' ', ':']).into()))
    }

    /// The amount of `10`, `bet 10` or `下注10`. An amount past the limit is the limit, which no table allows.
    ///
    /// # Errors
    ///
    /// `NotABet` if a bet is due or was begun, and otherwise `Unknown`.
    pub fn bet(&self, is_due: bool) -> Result<Chips, ParseActionError> {
        let after_verb = self.after(BET);
        let amount = after_verb.as_ref().unwrap_or(self).0.as_str();
        let amount =
            (CHIPS.split('|').find_map(|unit| amount.strip_suffix(unit))).unwrap_or(amount);
        whole_number(amount)
            .map(Chips::saturating_from)
            .ok_or(if is_due || after_verb.is_some() {
                ParseActionError::NotABet
            } else {
                ParseActionError::Unknown
            })
    }
}

/// Joins words, and the parts of `sit-out`. Two numbers stay apart, and a minus sign stays.
fn join(words: &[&str]) -> String {
    let mut joined = String::new();
    for word in words {
        let is_digit = |c: char| c.is_ascii_digit();
        if joined.ends_with(is_digit) && word.starts_with(is_digit) {
            joined.push(' ');
        }
        let has_number = word.contains(is_digit);
        joined.extend((word.chars()).filter(|c| has_number || !matches!(c, '-' | '_' | ',')));
    }
    joined
}

/// Digits with an optional sign, and with commas only between thousands.
fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_grouped = |(place, group): (usize, &str)| match place {
        0 => !group.is_empty() && (group.len() <= 3 || group == digits),
        _ => group.len() == 3,
    };
    if !digits.split(',').enumerate().all(is_grouped) {
        return None;
    }
    let size = digits.replace(',', "").chars().try_fold(0i64, |size, c| {
        Some(
            size.saturating_mul(10)
                .saturating_add(c.to_digit(10)?.into()),
        )
    })?;
    Some(if text.starts_with('-') { -size } else { size })
}

/// The characters but for variation selectors, and the zero-width marks that pasted text brings along.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(
        |c| !matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'),
    )
}

/// Turns a full-width form into ASCII.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    }
}

/// Whether this is a quotation mark or a bracket, once narrow.
pub fn is_quote(c: char) -> bool {
    "\"'`“”‘’「」『』()[]【】".contains(c)
}

/// Whether this is punctuation that may end a message, once narrow.
pub fn ends_sentence(c: char) -> bool {
    ".,;!?~。｡、…〜".contains(c)
}

/// Whether this is a Chinese particle that only sets the tone, as in 不要了.
pub fn is_particle(c: char) -> bool {
    "了吧啊呀啦哦".contains(c)
}
