//! The reasons that the heuristic bot gives for its decisions.

use std::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

/// Why [`Heuristic`](crate::Heuristic) decided as it did. [`Localize`] tells it to a player.
///
/// ```
/// use paizhuo_cards::{Lang, Localize};
/// use paizhuo_doudizhu_ai::Tactic;
///
/// assert_eq!(Tactic::GoOut.in_lang(Lang::Chinese).to_string(), "一手出完");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tactic {
    /// Bid, call, rob, double or show on a strong hand.
    StrongHand,
    /// Decline to, on a hand that isn't strong enough.
    WeakHand,
    /// Play the last cards, or enough of them for a handicap.
    GoOut,
    /// Start on plays that should all hold but the last.
    RunOut,
    /// Get rid of the play that the hand can best spare, on a lead or a follow.
    Shed,
    /// Pass on a partner's play.
    Cover,
    /// Lead what a partner who is nearly out can follow.
    Feed,
    /// Fight the other side for the lead.
    Attack,
    /// Lead so that an opponent who is nearly out can't go out.
    Starve,
    /// Play high from the seat before the landlord (扛牌).
    Block,
    /// Overtake a partner, with a hand that can finish (接牌).
    TakeOver,
    /// Pass, though the play could be beaten.
    Save,
    /// Pass, since nothing beats the play.
    CannotBeat,
}

impl Localize for Tactic {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (english, chinese) = match self {
            Self::StrongHand => ("the hand is strong enough", "牌力够强"),
            Self::WeakHand => ("the hand isn't strong enough", "牌力不够"),
            Self::GoOut => ("it wins the round", "一手出完"),
            Self::RunOut => ("you should keep the lead until you are out", "有望一路出完"),
            Self::Shed => ("your hand can best spare it", "这手牌最不可惜"),
            Self::Cover => ("let your partner's play stand", "让队友的牌过"),
            Self::Feed => (
                "your partner is nearly out, and may follow it",
                "队友快出完了，送牌",
            ),
            Self::Attack => ("it fights for the lead", "压住对手，争取出牌权"),
            Self::Starve => (
                "it makes it hard for an opponent to go out",
                "对手快出完了，不能放走",
            ),
            Self::Block => (
                "it stops the landlord from shedding low cards",
                "扛牌，不让地主过小牌",
            ),
            Self::TakeOver => (
                "take over from your partner: you can finish",
                "接牌，自己能出完",
            ),
            Self::Save => ("beating it would cost too much", "压牌代价太大，先留着"),
            Self::CannotBeat => ("you have no play that may beat it", "要不起"),
        };
        f.write_str(lang.pick(english, chinese))
    }
}
