//! Every reader of typed text either refuses it, or yields what can be written and read back.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use paizhuo_blackjack as blackjack;
use paizhuo_cards::{Card, Deck, Notation, ParseCardError, Seat, Seed, read_cards, read_typed};
use paizhuo_doudizhu::{self as doudizhu, Auction, Game, Rules, Table};
use paizhuo_fuzz::check_message;

/// Games in which seat 0 is to bid or to lead.
static GAMES: LazyLock<[Game; 3]> = LazyLock::new(|| {
    [
        Rules::default(),
        Rules::default()
            .with_auction(Auction::None)
            .with_wilds(true),
        Rules::four_player().with_auction(Auction::None),
    ]
    .map(|rules| Game::new(rules, Seat::new(0), Seed::from_u64(1)).unwrap())
});

fuzz_target!(|data: &[u8]| {
    let text = &*String::from_utf8_lossy(data);
    suited_cards(text);
    ranks(text);
    answers(text);
    reads_back::<Card>(text);
    reads_back::<Deck>(text);
    reads_back::<Seed>(text);
    reads_back::<doudizhu::Cards>(text);
    reads_back::<doudizhu::Hand>(text);
    reads_back::<doudizhu::Rank>(text);
    reads_back::<blackjack::casino::Ratio>(text);
    reads_back::<blackjack::Composition>(text);
    reads_back::<paizhuo_ten_half::Points>(text);
});

fn reads_back<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

fn suited_cards(text: &str) {
    let cards = match read_cards(text) {
        Ok(cards) => cards,
        Err(error) => return check_message(&error),
    };
    let typed = read_typed(text).unwrap();
    assert!(
        typed.len() == cards.len()
            && typed
                .iter()
                .zip(&cards)
                .all(|(typed, &card)| typed.matches(card))
    );
    for notation in [Notation::Ascii, Notation::Symbols, Notation::Chinese] {
        match read_cards(&notation.write(&cards).to_string()) {
            Err(ParseCardError::TooLong) => assert!(cards.len() > Deck::with_jokers(8).len()),
            again => assert_eq!(again.as_ref(), Ok(&cards)),
        }
    }
}

fn ranks(text: &str) {
    for table in [Table::ThreePlayer, Table::FourPlayer] {
        for notation in doudizhu::Notation::ALL {
            match notation.read(text, table) {
                Ok(hand) => assert_eq!(
                    notation.read(&notation.write(hand).to_string(), table),
                    Ok(hand)
                ),
                Err(error) => check_message(&error),
            }
        }
    }
}

fn answers(text: &str) {
    for game in &*GAMES {
        match game.view(Seat::new(0)).read_action(text) {
            Ok(action) => {
                let mut after = game.clone();
                if let Err(error) = after.apply(Seat::new(0), action) {
                    check_message(&error);
                    assert_eq!(&after, game);
                }
            }
            Err(error) => check_message(&error),
        }
    }
}
