//! Seeds, and the frozen sampler that they feed.

use core::fmt::{self, Formatter};
use core::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Lang, Localize, hex};

/// Derived seeds come from halfway along a stream, further than any [`Stream`] can be read.
const DERIVED_SEED_WORD: u128 = 1 << 67;

/// The 32 bytes that all chance in a game comes from.
///
/// A seed is a ChaCha8 key. It yields the same numbers in every release and on every platform. Its text form is a
/// decimal number if it could have come from [`Seed::from_u64`], and 64 hexadecimal digits otherwise. `Debug`
/// leaves it out, so that a log can't give later deals away.
///
/// ```
/// use paizhuo_cards::Seed;
///
/// let seed = Seed::from_u64(42);
/// assert_eq!(seed.stream(0).next_u64(), seed.stream(0).next_u64());
/// assert_ne!(seed.stream(0).next_u64(), seed.stream(1).next_u64());
/// assert_eq!("42".parse(), Ok(seed));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A seed for tests and simulations: the number in little-endian order, then zeros.
    ///
    /// A player can guess it from a few cards. For real play, fill [`Seed::from_bytes`] from a secure generator.
    pub fn from_u64(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }

    /// The seed with these bytes.
    pub const fn from_bytes(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// The seed's bytes.
    pub const fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// Child seed number `n`. It gives away nothing about this seed, its streams or its other children.
    #[must_use]
    pub fn derive(self, n: u64) -> Seed {
        let Stream(mut chacha) = self.stream(n);
        chacha.set_word_pos(DERIVED_SEED_WORD);
        let mut bytes = [0; 32];
        chacha.fill_bytes(&mut bytes);
        Seed(bytes)
    }

    /// Stream number `n`, from its start. Take one for each shuffle, decision or unit of parallel work.
    #[inline]
    pub fn stream(self, n: u64) -> Stream {
        let mut chacha = ChaCha8Rng::from_seed(self.0);
        chacha.set_stream(n);
        Stream(chacha)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Seed {
        Seed::from_u64(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.split_first_chunk() {
            Some((number, rest)) if rest == [0; 24] => u64::from_le_bytes(*number).fmt(f),
            _ => hex::write(&self.0, f),
        }
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Some text isn't a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub struct ParseSeedError;

impl ParseSeedError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        "bad-seed"
    }
}

impl Localize for ParseSeedError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick(
            "a seed is a whole number below 2^64, or 64 hexadecimal digits",
            "种子应为小于 2^64 的整数，或 64 位十六进制数字",
        ))
    }
}

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Seed, ParseSeedError> {
        let seed = match text.len() {
            64 => hex::read(text).map(Seed),
            _ => text.parse().ok().map(Seed::from_u64),
        };
        seed.ok_or(ParseSeedError)
    }
}

/// An endless run of random numbers, made by [`Seed::stream`].
///
/// The algorithms here are frozen, which those of the `rand` crate are not.
#[derive(Clone)]
pub struct Stream(ChaCha8Rng);

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Stream(..)")
    }
}

impl Stream {
    /// The next word of the ChaCha8 keystream.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// The next two words, the low half first.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        let low = self.next_u32();
        u64::from(self.next_u32()) << 32 | u64::from(low)
    }

    /// A number below `n`, each equally likely; 0 if `n` is 0.
    ///
    /// It is the high half of a word times `n`, drawn again while the low half is under 2³² mod `n`.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(n);
            let low = product as u32;
            // The first test nearly always spares the division, and always does when `n` is 0.
            if low >= n || low >= n.wrapping_neg() % n {
                return (product >> 32) as u32;
            }
        }
    }

    /// Shuffles by Fisher-Yates: from the front, each item swaps with itself or a later one.
    ///
    /// Items past the first `u32::MAX` stay where they are.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let len = u32::try_from(items.len()).unwrap_or(u32::MAX);
        for place in 0..len.saturating_sub(1) {
            let other = place + self.below(len - place);
            items.swap(place as usize, other as usize);
        }
    }
}
