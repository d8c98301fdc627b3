//! A run's whole state as a file.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use paizhuo_cards::Seed;
use paizhuo_doudizhu::Table;
use paizhuo_doudizhu_ai::unstable::{checksum, dequantise};

use crate::network::{Network, Pair};
use crate::trainer::State;

const MAGIC: &[u8; 8] = b"PZTRAIN1";

/// Replaces the file whole or not at all, whenever the program is killed.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let partial = path.with_extension("partial");
        let mut file = fs::File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(partial, path)
    };
    write().with_context(|| format!("can't write {}", path.display()))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

/// The networks in a checkpoint or a file of weights.
pub(crate) fn load_networks(path: &Path) -> Result<Pair<Network>> {
    networks_in(&read(path)?).with_context(|| format!("can't load {}", path.display()))
}

pub(crate) fn networks_in(bytes: &[u8]) -> Result<Pair<Network>> {
    if State::is_checkpoint(bytes) {
        return Ok(State::from_bytes(bytes)?.networks);
    }
    let [player, critic] = dequantise(bytes)?.map(|weights| Network::from_weights(&weights));
    Ok(Pair { player, critic })
}

impl State {
    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let mut bytes = [
            &MAGIC[..],
            &[self.table.seat_count()],
            &self.seed.to_bytes(),
            &self.steps.to_le_bytes(),
        ]
        .concat();
        bytes.extend(
            self.clone()
                .numbers()
                .flat_map(|number| number.to_le_bytes()),
        );
        bytes.extend(checksum(&bytes));
        write_atomically(path, &bytes)
    }

    pub(crate) fn load(path: &Path) -> Result<Self> {
        Self::from_bytes(&read(path)?).with_context(|| format!("can't load {}", path.display()))
    }

    pub(crate) fn is_checkpoint(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(Self::is_checkpoint(bytes), "it is no checkpoint");
        let parts = || {
            let (content, stated) = bytes.split_last_chunk()?;
            let (seats, rest) = content.strip_prefix(MAGIC)?.split_first()?;
            let (seed, rest) = rest.split_first_chunk()?;
            let (steps, numbers) = rest.split_first_chunk()?;
            (checksum(content) == *stated).then_some((*seats, *seed, *steps, numbers))
        };
        let Some((seats, seed, steps, numbers)) = parts() else {
            bail!("the checkpoint is cut short or damaged")
        };
        let table = if seats == 4 {
            Table::FourPlayer
        } else {
            Table::ThreePlayer
        };
        let mut state = Self::starting_from(
            Self::ROWS.map(|&rows| Network::zeroed(rows)),
            table,
            Seed::from_bytes(seed),
        );
        ensure!(
            numbers.len() == 4 * state.numbers().count(),
            "the checkpoint is of a network with other features"
        );
        state.steps = u64::from_le_bytes(steps);
        state
            .numbers()
            .zip(numbers.as_chunks().0)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        state.networks.player.transpose();
        state.networks.critic.transpose();
        Ok(state)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let (networks, optimisers) = (&mut self.networks, &mut self.optimisers);
        let player = [
            &mut networks.player.lanes,
            &mut optimisers.player.means,
            &mut optimisers.player.squares,
        ];
        let critic = [
            &mut networks.critic.lanes,
            &mut optimisers.critic.means,
            &mut optimisers.critic.squares,
        ];
        player
            .into_iter()
            .chain(critic)
            .flatten()
            .flat_map(|lane| &mut lane.0)
    }
}
