//! A set of lanes, one bit each. A lane is one placement's game.

use fearless_simd::{prelude::*, u64x4};

/// The bit operations of the kernel, at one width.
pub(super) trait Word: Copy {
    const LANES: usize;
    const NONE: Self;

    /// The low lanes of a wide word.
    fn narrow(wide: &Wide) -> Self;
    fn widen(self) -> Wide;
    fn and(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn is_empty(self, simd: impl Simd) -> bool;
}

macro_rules! scalar_word {
    ($type:ty) => {
        impl Word for $type {
            const LANES: usize = <$type>::BITS as usize;
            const NONE: Self = 0;

            #[inline(always)]
            fn narrow(wide: &Wide) -> Self {
                wide.0[0] as Self
            }
            #[inline(always)]
            fn widen(self) -> Wide {
                Wide([self.into(), 0, 0, 0, 0, 0, 0, 0])
            }
            #[inline(always)]
            fn and(self, other: Self) -> Self {
                self & other
            }
            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }
            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                self ^ other
            }
            #[inline(always)]
            fn is_empty(self, _: impl Simd) -> bool {
                self == 0
            }
        }
    };
}
scalar_word!(u8);
scalar_word!(u64);

/// 512 lanes. The loops over it compile to whichever vector instructions the caller enables.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Wide([u64; 8]);

impl Wide {
    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % 8] |= 1 << (lane % 64);
    }

    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    /// Lanes `0..count`.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|i| !u64::MAX.unbounded_shl(count.saturating_sub(64 * i) as u32)))
    }

    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..8).flat_map(move |i| crate::board::set_bits(self.0[i]).map(move |bit| 64 * i + bit))
    }

    #[inline(always)]
    fn zip(mut self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        for i in 0..8 {
            self.0[i] = op(self.0[i], other.0[i]);
        }
        self
    }
}

impl Word for Wide {
    const LANES: usize = 512;
    const NONE: Self = Self([0; 8]);

    #[inline(always)]
    fn narrow(wide: &Wide) -> Self {
        *wide
    }
    #[inline(always)]
    fn widen(self) -> Wide {
        self
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
    #[inline(always)]
    fn is_empty(self, simd: impl Simd) -> bool {
        // Left to itself the compiler folds the words one by one, in the hottest loop there is.
        let any = u64x4::from_slice(simd, &self.0[..4]) | u64x4::from_slice(simd, &self.0[4..]);
        any.simd_eq(0).all_true()
    }
}
