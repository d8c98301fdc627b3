//! Values computed by Eric Farmer's analyser, version 7.6.

use std::collections::HashMap;

use paizhuo_blackjack::analysis::{Analysis, Row};
use paizhuo_blackjack::casino::{Move, Rules, Surrender};
use paizhuo_blackjack::{Composition, SetupError, Value};

use crate::{assert_close, deck, values};

type Line = HashMap<&'static str, &'static str>;

fn lines(table: &'static str) -> Vec<Line> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    let header = lines.next().unwrap();
    let lines: Vec<Line> = lines
        .map(|line| header.clone().zip(line).collect())
        .collect();
    assert!(lines.len() >= 5);
    lines
}

fn rules(line: &Line) -> Rules {
    line.iter()
        .fold(Rules::default(), |rules, (&name, &text)| match name {
            "decks" => rules.with_decks(text.parse().unwrap()),
            "shoe" => rules.with_composition(text.parse().unwrap()),
            "soft17" => rules.with_soft17(text.parse().unwrap()),
            "double" if line.contains_key("ev") => rules.with_double(text.parse().unwrap()),
            "das" => rules.with_double_after_split(text == "yes"),
            "max_hands" => rules.with_max_hands(text.parse().unwrap()),
            "resplit_aces" => rules.with_resplit_aces(text == "yes"),
            "surrender" => rules.with_surrender(text.parse().unwrap()),
            "blackjack_pays" => rules.with_natural_pays(text.parse().unwrap()),
            _ => rules,
        })
}

fn each_line(table: &'static str, check: impl Fn(&Analysis, &Line)) {
    for alike in lines(table).chunk_by(|one, other| rules(one) == rules(other)) {
        let analysis = Analysis::new(&rules(&alike[0])).unwrap();
        alike.iter().for_each(|line| check(&analysis, line));
    }
}

fn value(line: &Line, name: &str) -> Value {
    values(deck(line[name]).cards())[0]
}

#[test]
fn the_value_of_a_round() {
    for table in [
        include_str!("data/ev.tsv"),
        include_str!("data/ev-shoes.tsv"),
    ] {
        each_line(table, |analysis, line| {
            assert_close(analysis.ev(), line["ev"].parse().unwrap(), line)
        });
    }
}

#[test]
fn the_dealers_outcomes() {
    each_line(include_str!("data/dealer.tsv"), |analysis, line| {
        let dealer = analysis.dealer(&[], value(line, "up")).unwrap();
        for total in 17..=21 {
            assert_close(
                dealer.total(total),
                line[&*format!("p{total}")].parse().unwrap(),
                line,
            );
        }
        assert_close(dealer.natural(), line["blackjack"].parse().unwrap(), line);
        assert_close(dealer.bust(), line["bust"].parse().unwrap(), line);
    });
}

#[test]
fn the_values_of_two_card_hands() {
    each_line(include_str!("data/hands.tsv"), |analysis, line| {
        let values = analysis
            .hand(
                &[value(line, "card1"), value(line, "card2")],
                value(line, "up"),
            )
            .unwrap();
        for (name, choice) in [
            ("stand", Move::Stand),
            ("hit", Move::Hit),
            ("double", Move::Double),
            ("split", Move::Split),
        ] {
            match line.get(name).and_then(|text| text.parse().ok()) {
                Some(expected) => assert_close(values.of(choice).unwrap(), expected, (name, line)),
                None => assert_eq!(values.of(choice), None),
            }
        }
    });
}

#[test]
fn the_chart_is_the_well_known_one() {
    let chart = Analysis::new(&Rules::default().with_surrender(Surrender::Late))
        .unwrap()
        .chart();
    let letters = |row| {
        let ups = Value::ALL.into_iter().cycle().skip(1).take(10);
        ups.map(|up| b"SHDPR"[chart.cell(row, up).unwrap().best() as usize] as char)
            .collect::<String>()
    };
    for (row, expected) in [
        (Row::Hard(9), "HDDDDHHHHH"),
        (Row::Hard(11), "DDDDDDDDDH"),
        (Row::Hard(12), "HHSSSHHHHH"),
        (Row::Hard(15), "SSSSSHHHRH"),
        (Row::Hard(16), "SSSSSHHRRR"),
        (Row::Hard(21), "SSSSSSSSSS"),
        (Row::Soft(13), "HHHDDHHHHH"),
        (Row::Soft(18), "SDDDDSSHHH"),
        (Row::Pair(Value::Four), "HHHPPHHHHH"),
        (Row::Pair(Value::Five), "DDDDDDDDHH"),
        (Row::Pair(Value::Eight), "PPPPPPPPPP"),
        (Row::Pair(Value::Nine), "PPPPPSPPSS"),
    ] {
        assert_eq!(letters(row), expected, "{row:?}");
    }
    assert_eq!(chart.cell(Row::Hard(200), Value::Two), None);
}

#[test]
fn odd_shoes_get_an_answer_or_a_typed_error() {
    let analyse =
        |counts| Analysis::new(&Rules::default().with_composition(Composition::new(counts)));
    for counts in [
        [0; 10],
        [1, 0, 0, 0, 0, 0, 0, 0, 0, 2],
        [1, 1, 1, 1, 1, 1, 1, 1, 1, 4],
    ] {
        assert_eq!(analyse(counts).unwrap_err(), SetupError::ShoeTooSmall);
    }
    let tens = analyse([0, 0, 0, 0, 0, 0, 0, 0, 0, 20]).unwrap();
    assert_close(tens.ev(), 0.0, "twenty against twenty");
    assert_eq!(tens.hand(&[Value::Two, Value::Ten], Value::Ten), None);
    // The one ace is up, so the dealer surely has a natural and no hand gets played.
    let one_ace = analyse([1, 0, 0, 0, 0, 0, 0, 0, 0, 20]).unwrap();
    assert_eq!(one_ace.hand(&[Value::Ten, Value::Ten], Value::Ace), None);
    assert_eq!(one_ace.insurance([Value::Ten, Value::Ten]), Some(1.0));
    assert!(one_ace.ev().is_finite());
    assert!(analyse([u16::MAX; 10]).unwrap().ev().abs() < 0.1);
}
