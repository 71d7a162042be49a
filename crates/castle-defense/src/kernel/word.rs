//! A set of lanes, one bit each. A lane is one placement's game.
//!
//! A [`Word`] is such a set in memory, and [`Lanes`] is one in registers: a plain integer, or the
//! vectors of whichever instruction set the caller was compiled for.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{prelude::*, u64x8};

pub(super) trait Word: Copy + Default {
    const LANES: usize;
    const NONE: Self;
    type Lanes<S: Simd>: Lanes<Word = Self>;

    /// The low lanes of a wide word.
    fn narrow(wide: &Wide) -> Self;
    fn widen(self) -> Wide;
    fn load<S: Simd>(&self, simd: S) -> Self::Lanes<S>;
}

pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Word;

    fn store(self) -> Self::Word;
    fn is_empty(self) -> bool;
}

macro_rules! scalar_word {
    ($type:ty) => {
        impl Word for $type {
            const LANES: usize = <$type>::BITS as usize;
            const NONE: Self = 0;
            type Lanes<S: Simd> = Self;

            #[inline(always)]
            fn narrow(wide: &Wide) -> Self {
                wide.0[0] as Self
            }
            #[inline(always)]
            fn widen(self) -> Wide {
                Wide([self.into(), 0, 0, 0, 0, 0, 0, 0])
            }
            #[inline(always)]
            fn load<S: Simd>(&self, _: S) -> Self {
                *self
            }
        }

        impl Lanes for $type {
            type Word = Self;

            #[inline(always)]
            fn store(self) -> Self {
                self
            }
            #[inline(always)]
            fn is_empty(self) -> bool {
                self == 0
            }
        }
    };
}
scalar_word!(u8);
scalar_word!(u64);

/// 512 lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Wide(pub [u64; 8]);

impl Wide {
    pub const ALL: Self = Self([u64::MAX; 8]);

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % 8] |= 1 << (lane % 64);
    }

    /// The 64 lanes from `first` on.
    #[inline(always)]
    pub fn bits_from(&self, first: usize) -> u64 {
        let word = |index: usize| u128::from(self.0[index % 8]);
        ((word(first / 64 + 1) << 64 | word(first / 64)) >> (first % 64)) as u64
    }

    /// Inserts lane `first + i` for each bit i of `bits`.
    #[inline(always)]
    pub fn insert_from(&mut self, first: usize, bits: u64) {
        let bits = u128::from(bits) << (first % 64);
        self.0[first / 64 % 8] |= bits as u64;
        self.0[(first / 64 + 1) % 8] |= (bits >> 64) as u64;
    }

    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    /// Lanes `0..count`.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|i| !u64::MAX.unbounded_shl(count.saturating_sub(64 * i) as u32)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..8).flat_map(move |i| crate::board::set_bits(self.0[i]).map(move |bit| 64 * i + bit))
    }
}

impl Word for Wide {
    const LANES: usize = 512;
    const NONE: Self = Self([0; 8]);
    type Lanes<S: Simd> = u64x8<S>;

    #[inline(always)]
    fn narrow(wide: &Wide) -> Self {
        *wide
    }
    #[inline(always)]
    fn widen(self) -> Wide {
        self
    }
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::from_slice(simd, &self.0)
    }
}

impl<S: Simd> Lanes for u64x8<S> {
    type Word = Wide;

    #[inline(always)]
    fn store(self) -> Wide {
        Wide(self.into())
    }
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(0).all_true()
    }
}
