//! Rows in the judge's own format, read many bytes at a time.
//!
//! ```text
//!   "1 0 1 1 "  xor  "0 0 0 0 "  =  bytes 1 0 0 0 1 0 1 0  →  one multiplication  →  bits 1 0 1 1
//! ```
//!
//! Any other bit left by the xor means that the row is not plain. Long rows go through vectors in
//! the same way, 64 cells at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u16x32};

const ZEROS: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
const CELL_BITS: u64 = 0x0001_0001_0001_0001;
/// Moves bits 0, 16, 32 and 48 to bits 60 to 63.
const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;

/// Fills `words` from `line` if that is exactly `columns` cells with one space between them.
/// Otherwise it returns false and leaves them zero.
#[inline]
pub(super) fn read_row(line: &[u8], columns: usize, words: &mut [u64]) -> bool {
    let line = if let [rest @ .., b' '] = line { rest } else { line };
    if line.len() != 2 * columns - 1 {
        return false;
    }
    // The line has an odd length, so its last word is never among the whole ones.
    let (whole, text) = line.as_chunks::<128>();
    let mut stray = 0;
    if !whole.is_empty() {
        stray = dispatch!(Level::new(), simd => read_words(simd, whole, words));
    }
    let (fours, rest) = text.as_chunks::<8>();
    let mut cells = 0;
    for (i, four) in fours.iter().enumerate() {
        let bits = u64::from_le_bytes(*four) ^ ZEROS;
        stray |= bits;
        cells |= (bits.wrapping_mul(GATHER) >> 60) << (4 * i);
    }
    if !rest.is_empty() {
        // The line's last eight bytes, less those that are already read.
        let bytes = match line.last_chunk() {
            Some(&last) => u64::from_le_bytes(last) >> (64 - 8 * rest.len()),
            None => rest.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
        };
        let bits = bytes ^ ZEROS & !(u64::MAX << (8 * rest.len()));
        stray |= bits;
        cells |= (bits.wrapping_mul(GATHER) >> 60) << (4 * fours.len());
    }
    words[whole.len()] = cells;
    let is_plain = stray & !CELL_BITS == 0;
    if !is_plain {
        words.fill(0);
    }
    is_plain
}

/// Fills a word from each of `texts`, and gives the most that the xor left in any pair of bytes.
#[inline(always)]
fn read_words<S: Simd>(simd: S, texts: &[[u8; 128]], words: &mut [u64]) -> u64 {
    let mut stray = u16x32::splat(simd, 0);
    for (word, text) in words.iter_mut().zip(texts) {
        *word = 0;
        for (half, text) in text.chunks_exact(64).enumerate() {
            let bits = u8x64::from_slice(simd, text).bitcast::<u16x32<S>>() ^ ZEROS as u16;
            stray |= bits;
            *word |= bits.simd_eq(1).to_bitmask() << (32 * half);
        }
    }
    stray.reduce_max().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_row_is_read_exactly_or_not_at_all() {
        for columns in [63, 64, 65, 128, 200] {
            let cells: Vec<u8> =
                (0..columns).map(|column| u8::from(column * column % 7 < 2)).collect();
            let mut line: Vec<u8> = cells.iter().flat_map(|cell| [b'0' + cell, b' ']).collect();
            let mut words = vec![0; cells.len().div_ceil(64)];
            assert!(read_row(&line, columns, &mut words));
            assert!((0..columns).all(|at| (words[at / 64] >> (at % 64) & 1) as u8 == cells[at]));
            for at in 0..line.len() {
                for stray in [b'2', b'!', b'\n', 0, 0xb0] {
                    let right = std::mem::replace(&mut line[at], stray);
                    words.fill(0);
                    assert!(!read_row(&line, columns, &mut words), "{stray} at {at}");
                    assert!(words.iter().all(|&word| word == 0));
                    line[at] = right;
                }
            }
        }
    }
}
