//! Placements turned on their side: for each column, the lanes that have an archer there.
//!
//! ```text
//!   lane 0: {0, 1}          column 0: lanes 0 1 ·
//!   lane 1: {0, 2}    →     column 1: lanes 0 · 2
//!   lane 2: {1, 2}          column 2: lanes · 1 2
//! ```

use super::word::{Wide, Word};

pub(super) struct Post {
    pub column: usize,
    pub lanes: Wide,
}

pub(crate) struct Batch {
    len: usize,
    pub(super) posts: Vec<Post>,
    /// For each column of the board: its index in `posts` plus 1, or 0.
    post_of: Vec<u32>,
}

impl Batch {
    /// The most placements in a batch; [`Field::lanes`](super::Field::lanes) may allow fewer.
    pub const MAX_LANES: usize = Wide::LANES;

    pub fn new(columns: usize) -> Self {
        Self { len: 0, posts: Vec::new(), post_of: vec![0; columns] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How many columns are in use. A game costs about this many walks a turn.
    pub fn width(&self) -> usize {
        self.posts.len()
    }

    #[inline]
    pub fn push(&mut self, archers: &[usize]) {
        debug_assert!(self.len < Self::MAX_LANES);
        for &column in archers {
            if self.post_of[column] == 0 {
                self.posts.push(Post { column, lanes: Wide::NONE });
                self.post_of[column] = self.posts.len() as u32;
            }
            self.posts[self.post_of[column] as usize - 1].lanes.insert(self.len);
        }
        self.len += 1;
    }

    /// The columns of one lane, ascending.
    pub fn archers(&self, lane: usize) -> Vec<usize> {
        let posts = self.posts.iter().filter(|post| post.lanes.contains(lane));
        let mut columns: Vec<usize> = posts.map(|post| post.column).collect();
        columns.sort_unstable();
        columns
    }

    pub fn clear(&mut self) {
        for post in self.posts.drain(..) {
            self.post_of[post.column] = 0;
        }
        self.len = 0;
    }
}
