//! A run's whole state as a file.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use paizhuo_cards::Seed;
use paizhuo_doudizhu_ai::training::{Variant, checksum, dequantise, shapes};

use crate::files::{self, Kind};
use crate::network::{Network, Pair};
use crate::trainer::State;

pub(crate) const MAGIC: &[u8; 8] = b"PZTRAIN1";

/// The networks in a checkpoint or a file of weights.
pub(crate) fn networks_in(bytes: &[u8]) -> Result<Pair<Network>> {
    if State::is_checkpoint(bytes) {
        return State::from_bytes(bytes).map(|state| state.networks);
    }
    let (_, networks) = dequantise(bytes)?;
    Ok(networks.map(Network::from_weights).into())
}

impl State {
    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let mut bytes = [
            &MAGIC[..],
            &[self.variant.code()],
            &self.seed.to_bytes(),
            &self.batches.to_le_bytes(),
        ]
        .concat();
        bytes.extend(
            self.clone()
                .numbers()
                .flat_map(|number| number.to_le_bytes()),
        );
        bytes.extend(checksum(&bytes));
        files::write(path, Kind::Checkpoint, &bytes)
    }

    pub(crate) fn is_checkpoint(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(Self::is_checkpoint(bytes), "it is no checkpoint");
        let parts = || {
            let (content, stated) = bytes.split_last_chunk()?;
            let (code, rest) = content.strip_prefix(MAGIC)?.split_first()?;
            let (seed, rest) = rest.split_first_chunk()?;
            let (batches, numbers) = rest.split_first_chunk()?;
            let variant = Variant::from_code(*code)?;
            (checksum(content) == *stated).then_some((variant, *seed, *batches, numbers))
        };
        let Some((variant, seed, batches, numbers)) = parts() else {
            bail!("the checkpoint is cut short or damaged")
        };
        let mut state = Self::starting_from(
            shapes(variant).map(Network::zeroed).into(),
            variant,
            Seed::from_bytes(seed),
        );
        ensure!(
            numbers.len() == 4 * state.numbers().count(),
            "the checkpoint is of a network with other features"
        );
        state.batches = u64::from_le_bytes(batches);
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
            &mut networks.player.vectors,
            &mut optimisers.player.means,
            &mut optimisers.player.squares,
        ];
        let critic = [
            &mut networks.critic.vectors,
            &mut optimisers.critic.means,
            &mut optimisers.critic.squares,
        ];
        player
            .into_iter()
            .chain(critic)
            .flatten()
            .flat_map(|vector| &mut vector.0)
    }
}
