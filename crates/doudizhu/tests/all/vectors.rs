//! Counts that other engines agree on.

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, PlayRules, Position};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn preset(name: &str) -> PlayRules {
    match name {
        "competitive" => PlayRules::competitive(),
        "strict" => PlayRules::strict(),
        "casual" => PlayRules::casual(),
        "four-player" => PlayRules::four_player(),
        _ => panic!("no preset {name}"),
    }
}

#[test]
fn plays_in_the_whole_game() {
    for row in rows(include_str!("data/play-counts.tsv")) {
        let rules = preset(row[0]);
        let plays = rules.plays(rules.table().deck(), None);
        let count = plays
            .iter()
            .filter(|play| play.kind().name() == row[1])
            .count();
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn perft() {
    for row in rows(include_str!("data/perft.tsv")) {
        let hands: Vec<Hand> = row[1]
            .split(' ')
            .map(|hand| hand.parse().unwrap())
            .collect();
        let position = Position::new(preset(row[0]), &hands, Seat::new(0)).unwrap();
        assert_eq!(
            position.perft(row[2].parse().unwrap(), u64::MAX),
            row[3].parse().ok(),
            "{row:?}"
        );
    }
}
