//! Reads boards as people save and paste them: in UTF-8, UTF-16 or CP949, with any separators,
//! among titles, in comments or code literals, after a count of boards, before a recorded answer.
//! Where two readings are possible, it refuses.
//!
//! ```
//! use castle_defense::read::{Fault, Reader};
//!
//! let text = "// 반례\n2 3 1\n[[1, 0, 1], [0, 1, 1]]\n정답: 4\n\n2 3 1\n1 0 1\n0 1";
//! let mut reader = Reader::new(text.as_bytes());
//!
//! let first = reader.next().unwrap()?;
//! assert_eq!((first.board.enemy_count(), first.recorded), (4, Some(4)));
//!
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.line, 8);
//! assert!(matches!(error.fault, Fault::RowLength { row: 2, found: 2, columns: 3 }));
//! # Ok::<(), castle_defense::read::ReadError>(())
//! ```

mod between;
mod error;
mod grid;
mod lines;
mod phrase;
mod plain;
mod prose;
mod reader;
mod text;
mod tokens;

pub use error::{Fault, ReadError};
pub use reader::{Reader, Record};
pub use text::{Decoded, decode};
