//! What has been proved: for each shape, the standings at which it is known to be won or lost.

use paizhuo_doudizhu::Side;

use super::key::{Key, Shape, Standing};

// Memory is reckoned by these sizes, which no platform exceeds, so that a cap acts alike on all of them.
const ENTRY_BYTES: usize = 96;
const VERDICT_BYTES: usize = 20;
/// What an allocator keeps beside each list of verdicts.
const LIST_BYTES: usize = 24;
const _: () = assert!(size_of::<Entry>() + size_of::<Link>() <= ENTRY_BYTES);
const _: () = assert!(size_of::<Verdict>() <= VERDICT_BYTES);

const FIRST_ROOM: usize = 32;
const MOST_ROOM: usize = 1 << 30;

/// The index of an entry.
type Link = Option<u32>;

#[derive(Clone, Copy)]
struct Verdict {
    standing: Standing,
    winner: Side,
}

impl Verdict {
    /// Whether the same side wins at `standing` too.
    #[inline]
    fn covers(&self, standing: &Standing) -> bool {
        match self.winner {
            Side::Landlord => standing.is_at_least(&self.standing),
            Side::Peasants => self.standing.is_at_least(standing),
        }
    }
}

#[derive(Clone)]
struct Entry {
    shape: Shape,
    /// The entry before it with the same place in the hash table.
    earlier: Link,
    verdicts: Vec<Verdict>,
    /// How many verdicts the list has room for.
    room: u32,
    /// The logarithm of the most nodes that one of its proofs took.
    work: u8,
}

impl Entry {
    fn list_bytes(&self) -> usize {
        LIST_BYTES + self.room as usize * VERDICT_BYTES
    }
}

/// A chained hash table, which grows on demand up to a cap. Entries lie in the order of their proofs, which keeps those
/// that are used together close.
#[derive(Clone)]
pub(super) struct Table {
    /// The latest entry for each place. There are as many places as there is room for entries.
    latest: Vec<Link>,
    entries: Vec<Entry>,
    list_bytes: usize,
    most_bytes: usize,
}

impl Table {
    pub(super) const fn new(most_bytes: usize) -> Self {
        Self {
            latest: Vec::new(),
            entries: Vec::new(),
            list_bytes: 0,
            most_bytes,
        }
    }

    pub(super) const fn bytes(&self) -> usize {
        self.latest.len() * ENTRY_BYTES + self.list_bytes
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.most_bytes);
    }

    /// The winner, if it follows from what has been proved.
    #[inline]
    pub(super) fn get(&self, key: &Key) -> Option<Side> {
        let verdicts = &self.entries[self.find(&key.shape)?].verdicts;
        (verdicts.iter().rev())
            .find(|verdict| verdict.covers(&key.standing))
            .map(|verdict| verdict.winner)
    }

    /// Keeps a verdict that took `nodes` to prove, if room can be made.
    #[inline]
    pub(super) fn insert(&mut self, key: &Key, winner: Side, nodes: u64) {
        let verdict = Verdict {
            standing: key.standing,
            winner,
        };
        let work = nodes.max(1).ilog2() as u8;
        if self.try_insert(&key.shape, verdict, work).is_none() {
            self.forget_cheapest();
            self.try_insert(&key.shape, verdict, work);
        }
    }

    #[inline]
    fn try_insert(&mut self, shape: &Shape, verdict: Verdict, work: u8) -> Option<()> {
        let index = self.find(shape).or_else(|| self.add(shape))?;
        let free_bytes = self.most_bytes - self.bytes();
        let entry = &mut self.entries[index];
        entry.work = entry.work.max(work);
        entry.verdicts.retain(|old| !verdict.covers(&old.standing));
        if entry.verdicts.len() == entry.room as usize {
            let more = entry.room.max(1) as usize;
            // A list that moves is held twice for a moment.
            (2 * more * VERDICT_BYTES <= free_bytes).then_some(())?;
            entry.verdicts.try_reserve_exact(more).ok()?;
            entry.room += more as u32;
            self.list_bytes += more * VERDICT_BYTES;
        }
        entry.verdicts.push(verdict);
        Some(())
    }

    #[inline]
    fn place(&self, shape: &Shape) -> usize {
        shape.hash() as usize & self.latest.len().wrapping_sub(1)
    }

    #[inline]
    fn find(&self, shape: &Shape) -> Option<usize> {
        let mut index = (*self.latest.get(self.place(shape))?)? as usize;
        while self.entries[index].shape != *shape {
            index = self.entries[index].earlier? as usize;
        }
        Some(index)
    }

    #[inline]
    fn add(&mut self, shape: &Shape) -> Option<usize> {
        if self.entries.len() == self.latest.len() {
            self.grow()?;
        }
        (LIST_BYTES <= self.most_bytes - self.bytes()).then_some(())?;
        self.list_bytes += LIST_BYTES;
        let index = self.entries.len();
        self.entries.push(Entry {
            shape: *shape,
            earlier: None,
            verdicts: Vec::new(),
            room: 0,
            work: 0,
        });
        self.link(index);
        Some(index)
    }

    #[inline]
    fn link(&mut self, index: usize) {
        let place = self.place(&self.entries[index].shape);
        self.entries[index].earlier = self.latest[place].replace(index as u32);
    }

    /// Doubles the room for entries, if the new room fits beside the old.
    fn grow(&mut self) -> Option<()> {
        let room = FIRST_ROOM.max(2 * self.latest.len());
        let fits = room <= MOST_ROOM && room <= (self.most_bytes - self.bytes()) / ENTRY_BYTES;
        fits.then_some(())?;
        let more = room - self.latest.len();
        self.entries.try_reserve_exact(more).ok()?;
        self.latest.try_reserve_exact(more).ok()?;
        self.latest.resize(room, None);
        self.relink();
        Some(())
    }

    /// Forgets at least half of the entries: those whose proofs were cheapest.
    fn forget_cheapest(&mut self) {
        let most = self.entries.len() / 2;
        let mut least_work = 0;
        while self.entries.len() > most {
            least_work += 1;
            self.entries.retain(|entry| entry.work >= least_work);
        }
        self.list_bytes = self.entries.iter().map(Entry::list_bytes).sum();
        self.relink();
    }

    fn relink(&mut self) {
        self.latest.fill(None);
        (0..self.entries.len()).for_each(|index| self.link(index));
    }
}
