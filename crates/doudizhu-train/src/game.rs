//! Random deals.

use paizhuo_cards::{Seat, Stream};
use paizhuo_doudizhu::{Hand, Position, Rules, Table};
use paizhuo_doudizhu_ai::unstable::{Memory, Playout};

/// A deal with no auction, and the landlord in seat 0.
pub(crate) fn deal(rules: &Rules, stream: &mut Stream) -> Playout {
    let table = rules.table();
    let mut cards: Vec<_> = table.deck().iter().collect();
    stream.shuffle(&mut cards);
    let pile = |cards: &[_]| {
        Hand::from_ranks(cards.iter().copied()).expect("the cards come from the deck")
    };
    let (landlord, peasants) = cards.split_at(table.landlord_hand_size());
    let hands: Vec<_> = [landlord]
        .into_iter()
        .chain(peasants.chunks(table.hand_size()))
        .map(pile)
        .collect();
    let kitty = if table == Table::ThreePlayer {
        pile(&landlord[..table.kitty_size()])
    } else {
        Hand::EMPTY
    };
    let position =
        Position::new(rules.plays(), &hands, Seat::new(0)).expect("the hands come from the deck");
    Playout {
        position,
        memory: Memory::new(Seat::new(0), kitty),
    }
}

/// The rules that a table's networks are trained under.
pub(crate) fn rules_of(table: Table) -> Rules {
    if table == Table::FourPlayer {
        Rules::four_player()
    } else {
        Rules::competitive()
    }
}
