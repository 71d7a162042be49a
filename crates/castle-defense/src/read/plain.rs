//! Rows in the judge's own format, read eight bytes at a time.
//!
//! ```text
//!   "1 0 1 1 "  xor  "0 0 0 0 "  =  bytes 1 0 0 0 1 0 1 0  →  one multiplication  →  bits 1 0 1 1
//! ```
//!
//! Any other bit left by the xor means that the row is not plain.

const ZEROS: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
const CELL_BITS: u64 = 0x0001_0001_0001_0001;
/// Moves bits 0, 16, 32 and 48 to bits 60 to 63.
const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;

/// Fills `words` from `line` if that is exactly `columns` cells with one space between them.
/// Otherwise it returns false and leaves them zero.
#[inline]
pub(super) fn read_row(line: &[u8], columns: usize, words: &mut [u64]) -> bool {
    let line = line.strip_suffix(b" ").unwrap_or(line);
    if line.len() != 2 * columns - 1 {
        return false;
    }
    let mut stray = 0;
    for (word, text) in words.iter_mut().zip(line.chunks(128)) {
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
        *word = cells;
    }
    let is_plain = stray & !CELL_BITS == 0;
    if !is_plain {
        words.fill(0);
    }
    is_plain
}
