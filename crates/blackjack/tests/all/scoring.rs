use paizhuo_blackjack::casino::{Preset, Ratio};
use paizhuo_blackjack::{Composition, Score};
use paizhuo_cards::{Card, Joker, Lang, Localize};

use crate::deck;

fn score(ranks: &str) -> Score {
    Score::of(deck(ranks).cards()).unwrap()
}

#[test]
fn aces_count_eleven_once_and_only_where_they_fit() {
    for (ranks, total, soft, natural, bust) in [
        ("A K", 21, true, true, false),
        ("A A 9", 21, true, false, false),
        ("9 2 A 7 A", 20, false, false, false),
        ("5 A A 5", 12, false, false, false),
        ("2 3 A", 16, true, false, false),
        ("A A A A", 14, true, false, false),
        ("K Q 2", 22, false, false, true),
    ] {
        let score = score(ranks);
        assert_eq!(
            (
                score.total(),
                score.is_soft(),
                score.is_natural(),
                score.is_bust()
            ),
            (total, soft, natural, bust),
            "{ranks}"
        );
    }
}

#[test]
fn absurd_hands_neither_wrap_nor_panic() {
    assert_eq!(score(&"K A ".repeat(300)).total(), 255);
    assert_eq!(Score::of(&[Card::joker(Joker::Big)]), None);
}

#[test]
fn scores_read_in_both_languages() {
    let read = |ranks| Lang::ALL.map(|lang| score(ranks).in_lang(lang).to_string());
    assert_eq!(read("A 6"), ["soft 17", "软 17 点"]);
    assert_eq!(read("K Q 2"), ["22, bust", "22 点，爆牌"]);
}

#[test]
fn text_that_spells_no_rule_is_refused() {
    for text in ["", "3", "3:0", "0:1", "3:2:1", "1001:1", "-3:2", "1.5"] {
        assert_eq!(
            text.parse::<Ratio>().unwrap_err().code(),
            "bad-ratio",
            "{text}"
        );
    }
    for text in [
        "",
        "4,4",
        "4,4,4,4,4,4,4,4,4,16,",
        "4,4,4,4,4,4,4,4,4,65536",
        "4,4,4,4,4,4,4,4,-4,16",
    ] {
        assert_eq!(
            text.parse::<Composition>().unwrap_err().code(),
            "bad-composition",
            "{text}"
        );
    }
    assert!(
        "reno"
            .parse::<Preset>()
            .unwrap_err()
            .to_string()
            .contains("atlantic-city")
    );
    assert!(
        Preset::ALL
            .iter()
            .all(|preset| preset.name().parse() == Ok(*preset))
    );
}
