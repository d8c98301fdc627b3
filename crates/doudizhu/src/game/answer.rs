//! From what a person typed at a prompt to an action.

use alloc::string::String;

use super::{Phase, View};
use crate::notation::{Typed, check_length};
use crate::{Action, Auction, Bid, ParseError};

const PASS: &[&str] = &["p", "pass", "不要", "不出", "过", "過"];
const YES: &[&str] = &["y", "yes", "是", "要"];
const NO: &[&str] = &["n", "no", "否", "不"];
const BIDS: &[(Bid, &[&str])] = &[
    (Bid::Pass, &["0", "不叫", "不抢"]),
    (Bid::One, &["1", "1分", "一分"]),
    (Bid::Two, &["2", "2分", "二分", "两分"]),
    (Bid::Three, &["3", "3分", "三分"]),
    (Bid::Call, &["call", "叫", "叫地主"]),
    (Bid::Rob, &["rob", "抢", "抢地主"]),
];
const DOUBLE: &[&str] = &["double", "redouble", "加倍", "再加倍"];
const NO_DOUBLE: &[&str] = &["不加倍", "不加"];

impl View {
    /// The action that a person means by this text, in the phase at hand. Whether it is legal is the game's to say.
    ///
    /// | Phase | Text |
    /// | --- | --- |
    /// | any | a pass: `p`, `pass`, `不要`, `不出`, `过` |
    /// | auction | `1`, `2`, `3`; `call`, `叫地主`; `rob`, `抢地主`; `0`, `不叫`, `不抢`; yes or no |
    /// | doubling | `double`, `redouble`, `加倍`; `不加倍`; yes or no |
    /// | play | cards in the [standard notation](crate::Notation::Standard), any of them with suits |
    ///
    /// ```
    /// use paizhuo_cards::Seat;
    /// use paizhuo_doudizhu::{Game, Rules};
    ///
    /// let seat = Seat::new(0);
    /// let mut game = Game::from_hands(Rules::default(), seat, &["TTTK".parse()?, "3".parse()?])?;
    /// game.apply(seat, game.view(seat).read_action("梅花10 10")?)?;
    /// assert_eq!(game.view(seat).cards().to_string(), "Th Ks");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is none of these.
    pub fn read_action(&self, text: &str) -> Result<Action, ParseError> {
        check_length(text)?;
        let word = fold(text);
        let is = |words: &[&str]| words.contains(&word.as_str());
        match self.phase() {
            Phase::Auction if is(PASS) || is(NO) => Ok(Bid::Pass.into()),
            Phase::Auction if is(YES) && self.rules().auction() == Auction::CallAndRob => {
                Ok(if self.base() == 0 {
                    Bid::Call
                } else {
                    Bid::Rob
                }
                .into())
            }
            Phase::Auction => (BIDS.iter().find(|(_, words)| is(words)))
                .map(|&(bid, _)| bid.into())
                .ok_or(ParseError::NotABid),
            Phase::Doubling | Phase::Redoubling if is(YES) || is(DOUBLE) => {
                Ok(Action::Double(true))
            }
            Phase::Doubling | Phase::Redoubling if is(PASS) || is(NO) || is(NO_DOUBLE) => {
                Ok(Action::Double(false))
            }
            Phase::Doubling | Phase::Redoubling => Err(ParseError::NotADouble),
            Phase::Playing | Phase::Over if is(PASS) => Ok(Action::Pass),
            Phase::Playing | Phase::Over => self.read_cards(text),
        }
    }

    fn read_cards(&self, text: &str) -> Result<Action, ParseError> {
        let Typed { ranks, suited } = Typed::read(text, self.rules().table())?;
        if suited.is_empty() || !self.hand().contains(ranks) {
            return Ok(ranks.into());
        }
        let others = (self.cards().saturating_sub(suited)).pick(ranks.minus(suited.hand()));
        Ok(suited.plus(others).into())
    }
}

/// Lower case, without white space or full-width forms.
fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    };
    (text.chars().filter(|c| !c.is_whitespace()))
        .map(|c| narrow(c).to_ascii_lowercase())
        .collect()
}
