//! Which legal moves are worth scoring. Wild cards can make a play in many ways, nearly all of them wasteful.

use paizhuo_doudizhu::{Hand, Kind, Move, Play, PlayRules, RankSet};

/// A play that is no bomb takes more wilds than this only to leave no more cards than that.
const MOST_WILDS: usize = 2;
const NEARLY_OUT: usize = 6;

/// Gives a visitor of the legal moves from `hand` that gathers those worth scoring into `moves`.
#[inline]
pub(crate) fn gather(rules: PlayRules, hand: Hand, moves: &mut Vec<Move>) -> impl FnMut(Move) {
    let wild = rules.wild_ranks();
    moves.clear();
    move |legal| match legal {
        Move::Play(play) if !play.cards().only(wild).is_empty() && wastes(play, hand, wild) => {}
        _ => moves.push(legal),
    }
}

/// Whether a play with wilds spends them where natural cards or lower wilds would do, or on kickers.
fn wastes(play: Play, hand: Hand, wild: RankSet) -> bool {
    let (spent, naturals) = (play.cards().only(wild), play.cards().except(wild));
    let (left, reading) = (hand.saturating_sub(play.cards()), play.reading());
    if left.is_empty() || naturals.is_empty() && !play.kind().is_explosive() {
        return false;
    }
    let lowest_kept = left.only(wild).ranks().lowest();
    if lowest_kept.is_some_and(|kept| Some(kept) < spent.ranks().highest()) {
        return true;
    }
    let body = naturals.only(reading.ranks());
    if play.kind().is_explosive() {
        return !(left.ranks() & body.ranks()).is_empty();
    }
    let width = play.kind().width();
    let gaps = (reading.ranks() - body.ranks_with(width)) - wild;
    let in_body = usize::from(width * reading.length()) - body.len();
    // One wild may pair off a single, so that a triple takes it along.
    let pairing = usize::from(play.kind() == Kind::TriplePair && play.length() == 1);
    !(left.ranks() & gaps).is_empty()
        || spent.len() > in_body + pairing
        || spent.len() > MOST_WILDS && left.len() > NEARLY_OUT
}
