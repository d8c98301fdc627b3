//! A chart as deviations change it, laid out for every count.

use alloc::vec::Vec;

use super::{Deviation, MAX_COUNT, PLACES, count_at};
use crate::analysis::{Cell, Chart, Choices, QUESTIONS, Row};
use crate::casino::{Move, Moves, Rules};
use crate::{Score, Value};

pub(crate) struct Playbook {
    /// One below every index, and one from each index up.
    pages: Vec<Choices>,
    page_at: [u16; PLACES],
    /// For each up card, unless some hand against it stands below a count and hits above.
    stands: [Option<Stands>; Value::COUNT],
}

/// The count from which a hand stands, by the cards that it has drawn, less one, and by its class.
pub(crate) type Stands = [[i32; Score::CLASSES]; Playbook::DRAWS];

impl Playbook {
    /// The most draws that [`Stands`] covers.
    pub(crate) const DRAWS: usize = 3;

    pub(crate) fn new(rules: &Rules, chart: &Chart, deviations: &[Deviation]) -> Playbook {
        let mut turns: Vec<Turn> = deviations
            .iter()
            .filter_map(|play| Turn::new(play, chart))
            .collect();
        turns.sort_by_key(|turn| turn.index);
        let mut page = Choices::clone(&chart.choices);
        let rewrite = |page: &mut Choices, changed: &[Turn], count: i16| {
            for (row, up) in Row::all().flat_map(|row| Value::ALL.map(|up| (row, up))) {
                let bears =
                    |turn: &&Turn| turn.up == up && [row, row.unsplit()].contains(&turn.row);
                if let (Some(&cell), Some(_)) = (chart.cell(row, up), changed.iter().find(bears)) {
                    let turns = turns.iter().filter(bears).collect();
                    let spot = Spot {
                        row,
                        cell,
                        turns,
                        count,
                    };
                    page.set(row, up, rules.plays_by_total(), |moves| spot.choose(moves));
                }
            }
        };
        rewrite(&mut page, &turns, i16::MIN);
        let (mut pages, mut indices) = (alloc::vec![page.clone()], Vec::new());
        for changed in turns.chunk_by(|one, other| one.index == other.index) {
            rewrite(&mut page, changed, changed[0].index);
            pages.push(page.clone());
            indices.push(changed[0].index);
        }
        let page_at = |place| indices.partition_point(|&index| index <= count_at(place)) as u16;
        Playbook {
            stands: Value::ALL.map(|up| stands(&pages, &indices, up)),
            pages,
            page_at: core::array::from_fn(page_at),
        }
    }

    #[inline]
    pub(crate) fn at(&self, place: usize) -> &Choices {
        &self.pages[usize::from(self.page_at[place])]
    }

    #[inline]
    pub(crate) fn stands(&self, up: Value) -> Option<&Stands> {
        self.stands[up.index()].as_ref()
    }
}

fn stands(pages: &[Choices], indices: &[i16], up: Value) -> Option<Stands> {
    // No count is below the lowest, so the first page may never be reached.
    let start = |page: usize| match page.checked_sub(1).map(|page| indices.get(page)) {
        Some(Some(&index)) if index > -MAX_COUNT => index.into(),
        Some(None) => i32::MAX,
        _ => i32::MIN,
    };
    let mut stands = [[0; Score::CLASSES]; Playbook::DRAWS];
    for (cards, by_class) in (3..).zip(&mut stands) {
        for (class, stands) in by_class.iter_mut().enumerate() {
            let hits = |page: &Choices| page.hits_again(class, cards, up);
            let hitting = pages.iter().take_while(|page| hits(page)).count();
            if pages[hitting..].iter().any(hits) {
                return None;
            }
            *stands = start(hitting);
        }
    }
    Some(stands)
}

/// A count at which the answer to a question turns.
struct Turn {
    row: Row,
    up: Value,
    question: Move,
    index: i16,
    /// The move from there up: the question's for a yes, and another for a no.
    action: Move,
}

impl Turn {
    fn new(deviation: &Deviation, chart: &Chart) -> Option<Turn> {
        let ((row, action), up) = (deviation.play?, deviation.up);
        let cell = chart.cell(row, up)?;
        let usual = match action {
            Move::Hit => cell.best(),
            _ => cell.among(Moves::ALL.without(Move::Surrender)),
        };
        let moves = [action, deviation.below.unwrap_or(usual)];
        let question = QUESTIONS
            .into_iter()
            .find(|question| moves.contains(question));
        Some(Turn {
            row,
            up,
            question: question.unwrap_or(Move::Stand),
            index: deviation.index,
            action,
        })
    }
}

/// A cell at one count, with the turns of its row and of its total, in ascending order.
struct Spot<'a> {
    row: Row,
    cell: Cell,
    turns: Vec<&'a Turn>,
    count: i16,
}

impl Spot<'_> {
    fn choose(&self, moves: Moves) -> Move {
        let (mut left, mut wanted) = (moves, None);
        for question in QUESTIONS
            .into_iter()
            .filter(|&question| moves.contains(question))
        {
            // A pair surrenders as a total only if it wouldn't split.
            let as_pair = question == Move::Split
                || question == Move::Surrender
                    && self.choose(moves.without(question)) == Move::Split;
            let total = (!as_pair).then(|| self.row.unsplit());
            let answer = self
                .answer(self.row, question)
                .or_else(|| self.answer(total?, question));
            let usual = self.cell.among(if as_pair {
                left
            } else {
                left.without(Move::Split)
            });
            let choice = answer.unwrap_or(
                wanted
                    .filter(|&wanted| left.contains(wanted))
                    .or(Some(usual)),
            );
            if choice == Some(question) {
                return question;
            }
            (left, wanted) = (left.without(question), answer.flatten().or(wanted));
        }
        if moves.contains(Move::Hit) {
            Move::Hit
        } else {
            Move::Stand
        }
    }

    /// What a row's turns say, if it has any: the move to make, or a bare no.
    fn answer(&self, row: Row, question: Move) -> Option<Option<Move>> {
        let turns = || {
            self.turns
                .iter()
                .filter(|turn| (turn.row, turn.question) == (row, question))
        };
        match turns().rfind(|turn| turn.index <= self.count) {
            Some(reached) => Some(Some(reached.action)),
            None => Some((turns().next()?.action != question).then_some(question)),
        }
    }
}
