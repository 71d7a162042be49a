use crate::{Board, Error};

/// The archers' columns: distinct, ascending, counted from 0. Placements compare
/// lexicographically.
///
/// ```
/// use castle_defense::{Board, Error, Placement};
///
/// let board = Board::empty(3, 5, 1)?;
/// assert_eq!(Placement::new(&board, [4, 0, 2])?.columns(), [0, 2, 4]);
/// assert_eq!(Placement::new(&board, [1, 1]), Err(Error::ColumnRepeated { column: 1 }));
/// assert_eq!(Placement::count(&board, 3), 10);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(pub(crate) Vec<usize>);

impl Placement {
    /// The most archers.
    pub const MAX_ARCHERS: usize = 64;

    /// Archers in `columns`, given in any order.
    pub fn new(board: &Board, columns: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut columns: Vec<usize> = columns.into_iter().collect();
        columns.sort_unstable();
        if let Some(&column) = columns.iter().find(|&&column| column >= board.columns()) {
            return Err(Error::ColumnOffBoard { column, columns: board.columns() });
        }
        if let Some(pair) = columns.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::ColumnRepeated { column: pair[0] });
        }
        Self::check_fit(board, columns.len())?;
        Ok(Self(columns))
    }

    /// The columns, ascending.
    pub fn columns(&self) -> &[usize] {
        &self.0
    }

    /// How many placements of `archers` the board has, or `u64::MAX` if that is fewer.
    pub fn count(board: &Board, archers: usize) -> u64 {
        let Some(empty) = board.columns().checked_sub(archers) else { return 0 };
        let columns = board.columns() as u128;
        (0..archers.min(empty) as u128)
            .try_fold(1, |count, i| u64::try_from(u128::from(count) * (columns - i) / (i + 1)))
            .unwrap_or(u64::MAX)
    }

    pub(crate) fn check_fit(board: &Board, archers: usize) -> Result<(), Error> {
        if !(1..=Self::MAX_ARCHERS).contains(&archers) {
            Err(Error::ArcherCount { archers })
        } else if archers > board.columns() {
            Err(Error::WallTooNarrow { archers, columns: board.columns() })
        } else {
            Ok(())
        }
    }

    /// The lexicographically first placement: everyone at the left end.
    pub(crate) fn first(archers: usize) -> Self {
        Self((0..archers).collect())
    }

    /// Each archer in the middle of an equal share of the wall.
    pub(crate) fn spread(columns: usize, archers: usize) -> Self {
        Self((0..archers).map(|i| (2 * i + 1) * columns / (2 * archers)).collect())
    }

    /// Every placement, in lexicographic order.
    pub(crate) fn all(columns: usize, archers: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::first(archers)), move |Self(last)| {
            let moved = (0..archers).rfind(|&i| last[i] + archers - i < columns)?;
            let tail = last[moved] + 1..;
            Some(Self(last[..moved].iter().copied().chain(tail).take(archers).collect()))
        })
    }
}
