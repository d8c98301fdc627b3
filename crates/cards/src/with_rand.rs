//! Seeds from the `rand` crate's generators, and streams as one of them.

use core::convert::Infallible;

use rand::distr::{Distribution, StandardUniform};
use rand::{Rng, TryRng};

use crate::{Seed, Stream};

impl Seed {
    /// The next 32 bytes of any generator (feature `rand`). `rng.random::<Seed>()` does the same.
    ///
    /// For real stakes, pass a secure one, such as `rand::rng()`.
    ///
    /// ```
    /// use paizhuo_cards::Seed;
    /// use rand::RngExt;
    ///
    /// // A stream is a generator too.
    /// let mut rng = Seed::from_u64(1).stream(0);
    /// assert_ne!(Seed::from_rng(&mut rng), rng.random());
    /// assert!((1..=6).contains(&rng.random_range(1..=6)));
    /// ```
    pub fn from_rng<R: Rng + ?Sized>(rng: &mut R) -> Seed {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Seed::from_bytes(bytes)
    }
}

impl Distribution<Seed> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Seed {
        Seed::from_rng(rng)
    }
}

/// The words are frozen, but what `rand` makes of them may change with its releases.
impl TryRng for Stream {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(Stream::next_u32(self))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(Stream::next_u64(self))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(4) {
            chunk.copy_from_slice(&Stream::next_u32(self).to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}
