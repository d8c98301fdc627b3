//! A dense layer, in portable code, in AVX2 and in WebAssembly's vectors.

use std::array;

#[cfg(target_arch = "x86_64")]
use pulp::x86::V3;

use super::layout::{Vector, WEIGHT_BITS, WIDTH};

/// The instructions that networks run on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    /// Plain loops, which the compiler vectorises for the target's baseline, such as NEON or SSE2.
    #[cfg_attr(
        all(target_arch = "wasm32", target_feature = "simd128"),
        allow(dead_code)
    )]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(V3),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    /// The fastest that this processor has.
    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = V3::try_new() {
            return Self::Avx2(simd);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Self::Simd128;
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        Self::Portable
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    #[inline(always)]
    pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.vectorize(work),
            _ => work(),
        }
    }
}

/// For each output, its weights for two neighbouring inputs: the order in which one instruction multiplies and adds them.
#[repr(align(64))]
struct PairWeights([[i16; 2]; WIDTH]);

/// A rectified layer with one vector of outputs. Most of its inputs are zero, and cost nothing.
pub(super) struct Dense {
    weights: Vec<PairWeights>,
    biases: [i32; WIDTH],
}

impl Dense {
    pub(super) fn new(weights: &[Vector], biases: [i32; WIDTH]) -> Self {
        let pairs = weights.as_chunks().0.iter();
        let weights =
            pairs.map(|[even, odd]| PairWeights(array::from_fn(|unit| [even[unit], odd[unit]])));
        Self {
            weights: weights.collect(),
            biases,
        }
    }

    /// `inputs` must not be negative.
    #[inline(always)]
    pub(super) fn apply(&self, kernel: Kernel, inputs: &[Vector]) -> Vector {
        let sums = match kernel {
            Kernel::Portable => self.sums(inputs),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(simd) => self.sums_in_avx2(simd, inputs),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kernel::Simd128 => self.sums_in_simd128(inputs),
        };
        let mut outputs = [0; WIDTH];
        for unit in 0..WIDTH {
            outputs[unit] = (sums[unit] >> WEIGHT_BITS).clamp(0, i16::MAX.into()) as i16;
        }
        outputs
    }

    fn sums(&self, inputs: &[Vector]) -> [i32; WIDTH] {
        let mut sums = self.biases;
        let pairs = inputs
            .as_flattened()
            .as_chunks::<2>()
            .0
            .iter()
            .zip(&self.weights);
        for (pair, weights) in pairs.filter(|(pair, _)| **pair != [0, 0]) {
            for (sum, weight) in sums.iter_mut().zip(&weights.0) {
                let products = i32::from(pair[0]) * i32::from(weight[0])
                    + i32::from(pair[1]) * i32::from(weight[1]);
                *sum = sum.wrapping_add(products);
            }
        }
        sums
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn sums_in_avx2(&self, simd: V3, inputs: &[Vector]) -> [i32; WIDTH] {
        use std::arch::x86_64::__m256i;

        use pulp::bytemuck::{cast, cast_ref};

        let V3 { avx, avx2, .. } = simd;
        let mut sums: [__m256i; 8] = cast(self.biases);
        for (inputs, weights) in inputs.chunks(2).zip(self.weights.chunks(WIDTH)) {
            let pairs = inputs.as_flattened().as_chunks::<2>().0;
            let mut active = 0_u64;
            for (group, &eight) in pairs.as_chunks::<8>().0.iter().enumerate() {
                let nonzero = avx2._mm256_cmpgt_epi32(cast(eight), avx._mm256_setzero_si256());
                active |= (avx._mm256_movemask_ps(cast(nonzero)) as u64) << (8 * group);
            }
            while active != 0 {
                let pair = active.trailing_zeros() as usize;
                active &= active - 1;
                let both = avx._mm256_set1_epi32(cast(pairs[pair]));
                let weights: &[__m256i; 8] = cast_ref(&weights[pair].0);
                for group in 0..8 {
                    sums[group] = avx2._mm256_add_epi32(
                        sums[group],
                        avx2._mm256_madd_epi16(both, weights[group]),
                    );
                }
            }
        }
        cast(sums)
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn sums_in_simd128(&self, inputs: &[Vector]) -> [i32; WIDTH] {
        use std::arch::wasm32::{
            i32x4_add, i32x4_bitmask, i32x4_dot_i16x8, i32x4_ne, i32x4_splat, v128,
        };

        use pulp::bytemuck::{cast, cast_ref};

        // Half of the sums at a time is what fits into the registers of the processors that run it.
        let mut sums: [[v128; 8]; 2] = cast(self.biases);
        for (inputs, weights) in inputs.chunks(2).zip(self.weights.chunks(WIDTH)) {
            let pairs = inputs.as_flattened().as_chunks::<2>().0;
            let mut nonzero = 0_u64;
            for (group, &four) in pairs.as_chunks::<4>().0.iter().enumerate() {
                nonzero |=
                    u64::from(i32x4_bitmask(i32x4_ne(cast(four), i32x4_splat(0)))) << (4 * group);
            }
            for (half, sums) in sums.iter_mut().enumerate() {
                let (mut held, mut active) = (*sums, nonzero);
                while active != 0 {
                    let pair = active.trailing_zeros() as usize;
                    active &= active - 1;
                    let both = i32x4_splat(cast(pairs[pair]));
                    let weights: &[[v128; 8]; 2] = cast_ref(&weights[pair].0);
                    for group in 0..8 {
                        held[group] =
                            i32x4_add(held[group], i32x4_dot_i16x8(both, weights[half][group]));
                    }
                }
                *sums = held;
            }
        }
        cast(sums)
    }
}
