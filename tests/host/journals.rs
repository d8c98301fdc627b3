//! Journals that were cut short or damaged.

use paizhuo_cards::host::{Entry, Start};
use paizhuo_cards::{GameError, journal};

use crate::games::{Dice, Tested, any_action, usual};

/// A journal of a few steps, and its length and the match after each line.
fn written<M: Tested>() -> (String, Vec<(usize, M)>) {
    let (mut table, mut dice) = (usual::<M>(3), Dice::new(3));
    let mut file = journal::begin(&table);
    let mut states = vec![(file.len(), table.clone())];
    for step in 0..6 {
        let entry = match any_action(&table, &mut dice) {
            _ if step == 3 => Entry::Tag {
                name: "名字".into(),
                text: "东家".into(),
            },
            Some(_) if step == 5 => Entry::Void,
            Some((seat, action)) => Entry::Act { seat, action },
            None => Entry::Start(Start::new()),
        };
        let line = journal::line(&table.enter(entry).unwrap());
        assert!(line.len() < 120, "{line}");
        file += &line;
        states.push((file.len(), table.clone()));
    }
    (file, states)
}

fn a_torn_last_entry_loses_only_itself<M: Tested>() {
    let (file, states) = written::<M>();
    for len in states[0].0..=file.len() {
        // An entry that lacks only its line break is whole.
        let (end, table) = states.iter().rfind(|(end, _)| end - 1 <= len).unwrap();
        let read = journal::read::<M>(&file.as_bytes()[..len]).unwrap();
        assert_eq!((&read.table, read.is_torn), (table, *end != len), "{len}");
    }
    let zeroed = journal::read::<M>(format!("{file}\0\0\0\0}}\n").as_bytes()).unwrap();
    assert_eq!((&zeroed.table, zeroed.is_torn), (&states[6].1, true));
}

fn any_other_damage_is_refused_by_its_line<M: Tested>() {
    let (file, states) = written::<M>();
    let (head, tail) = file.split_at(states[1].0);
    for (damaged, code, line) in [
        (String::new(), "journal-unreadable", "line 1 of"),
        (file[..40].to_owned(), "journal-unreadable", "line 1 of"),
        (
            format!("{head}{{\"act\n{tail}"),
            "journal-unreadable",
            "line 3 of",
        ),
        (
            format!("{file}{{\"novelty\":1}}\n"),
            "journal-unreadable",
            "line 8 of",
        ),
        (
            format!("{head}{{\"forfeit\":9}}\n"),
            "journal-entry",
            "line 3 of",
        ),
    ] {
        let error = journal::read::<M>(damaged.as_bytes()).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().starts_with(line), "{error}");
    }
}

crate::for_every_game!(a_torn_last_entry_loses_only_itself);
crate::for_every_game!(any_other_damage_is_refused_by_its_line);
