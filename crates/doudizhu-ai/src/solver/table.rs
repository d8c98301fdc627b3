//! What has been proved: for each shape, the standings at which it is known to be won or lost.

use std::mem;
use std::num::NonZeroU32;

use paizhuo_doudizhu::Side;

use super::key::{Key, Shape, Standing};

// Memory is reckoned by these sizes, which no platform exceeds, so that a cap acts alike on all of them.
const ENTRY_BYTES: usize = 112;
const VERDICT_BYTES: usize = 20;
/// What an allocator keeps beside a list.
const LIST_BYTES: usize = 24;
const _: () = assert!(size_of::<Entry>() + 2 * size_of::<Option<Slot>>() <= ENTRY_BYTES);
const _: () = assert!(size_of::<Verdict>() <= VERDICT_BYTES);

const FIRST_ROOM: usize = 32;
const MOST_ROOM: usize = 1 << 23;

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

struct Entry {
    shape: Shape,
    /// Most shapes never get a second verdict, so the first needs no list.
    latest: Verdict,
    earlier: Vec<Verdict>,
    /// The logarithm of the most nodes that one of its proofs took.
    work: u8,
}

/// Points to an entry. With the hash beside it, a search for another shape seldom has to fetch that entry.
#[derive(Clone, Copy)]
struct Slot {
    hash: NonZeroU32,
    entry: u32,
}

/// A hash table that grows on demand, up to a cap. Entries lie in the order of their proofs, which keeps those that are
/// used together close.
pub(super) struct Table {
    /// Twice as many as there is room for entries.
    slots: Vec<Option<Slot>>,
    entries: Vec<Entry>,
    list_bytes: usize,
    most_bytes: usize,
}

impl Table {
    pub(super) const fn new(most_bytes: usize) -> Self {
        Self {
            slots: Vec::new(),
            entries: Vec::new(),
            list_bytes: 0,
            most_bytes,
        }
    }

    pub(super) const fn bytes(&self) -> usize {
        self.room() * ENTRY_BYTES + self.list_bytes
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.most_bytes);
    }

    /// The winner, if it follows from what has been proved.
    #[inline]
    pub(super) fn get(&self, key: &Key) -> Option<Side> {
        let entry = &self.entries[self.find(&key.shape)?];
        let covers = |verdict: &&Verdict| verdict.covers(&key.standing);
        (Some(&entry.latest).filter(covers))
            .or_else(|| entry.earlier.iter().rfind(covers))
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
        let keep = |table: &mut Self| match table.find(&key.shape) {
            Some(index) => table.extend_entry(index, verdict, work),
            None => table.add_entry(key.shape, verdict, work),
        };
        if keep(self).is_none() {
            self.forget_cheapest();
            keep(self);
        }
    }

    const fn room(&self) -> usize {
        self.slots.len() / 2
    }

    const fn free_bytes(&self) -> usize {
        self.most_bytes - self.bytes()
    }

    #[inline]
    fn find(&self, shape: &Shape) -> Option<usize> {
        let hash = shape.hash();
        let mask = self.slots.len().checked_sub(1)?;
        let mut place = hash.get() as usize & mask;
        loop {
            let slot = self.slots[place]?;
            if slot.hash == hash && self.entries[slot.entry as usize].shape == *shape {
                return Some(slot.entry as usize);
            }
            place = (place + 1) & mask;
        }
    }

    #[inline]
    fn extend_entry(&mut self, index: usize, verdict: Verdict, work: u8) -> Option<()> {
        let free_bytes = self.free_bytes();
        let entry = &mut self.entries[index];
        entry.work = entry.work.max(work);
        entry.earlier.retain(|old| !verdict.covers(&old.standing));
        if !verdict.covers(&entry.latest.standing) {
            let room = entry.earlier.capacity();
            if entry.earlier.len() == room {
                let more = room.max(2);
                (list_bytes(room + more) <= free_bytes).then_some(())?;
                entry.earlier.try_reserve_exact(more).ok()?;
                self.list_bytes += list_bytes(room + more) - list_bytes(room);
            }
            entry.earlier.push(entry.latest);
        }
        entry.latest = verdict;
        Some(())
    }

    #[inline]
    fn add_entry(&mut self, shape: Shape, verdict: Verdict, work: u8) -> Option<()> {
        if self.entries.len() == self.room() {
            self.grow()?;
        }
        self.entries.push(Entry {
            shape,
            latest: verdict,
            earlier: Vec::new(),
            work,
        });
        self.point_to(self.entries.len() - 1);
        Some(())
    }

    #[inline]
    fn point_to(&mut self, index: usize) {
        self.place(Slot {
            hash: self.entries[index].shape.hash(),
            entry: index as u32,
        });
    }

    #[inline]
    fn place(&mut self, slot: Slot) {
        let mask = self.slots.len() - 1;
        let mut place = slot.hash.get() as usize & mask;
        while self.slots[place].is_some() {
            place = (place + 1) & mask;
        }
        self.slots[place] = Some(slot);
    }

    /// Doubles the room for entries, if the new room fits beside the old.
    fn grow(&mut self) -> Option<()> {
        let room = FIRST_ROOM.max(2 * self.room());
        (room <= MOST_ROOM.min(self.free_bytes() / ENTRY_BYTES)).then_some(())?;
        let mut slots = Vec::new();
        slots.try_reserve_exact(2 * room).ok()?;
        self.entries.try_reserve_exact(room - self.room()).ok()?;
        slots.resize(2 * room, None);
        for slot in mem::replace(&mut self.slots, slots).into_iter().flatten() {
            self.place(slot);
        }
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
        let lists = self.entries.iter().map(|entry| entry.earlier.capacity());
        self.list_bytes = lists.map(list_bytes).sum();
        self.slots.fill(None);
        (0..self.entries.len()).for_each(|index| self.point_to(index));
    }
}

const fn list_bytes(room: usize) -> usize {
    match room {
        0 => 0,
        _ => LIST_BYTES + room * VERDICT_BYTES,
    }
}
