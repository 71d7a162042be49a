//! The windows that have a weight.
//!
//! A group of archers is written as marks: a start, each archer, an end. A *window* is two or more
//! marks in a row, and a placement weighs the sum of all the windows in it. With every window the
//! table holds all its shorter parts, so a walk from left to right need only remember the longest
//! window that ends at the last archer, as in the Aho–Corasick search for many words at once.

mod walks;

/// A window, by the column of its last archer and its place among the windows that end there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    column: u32,
    index: u32,
}

// The places that every column has.
const EMPTY: u32 = 0;
const ARCHER: u32 = 1;
const START_AND_ARCHER: u32 = 2;

/// The step to the end of a group. The other steps are the distances to a next archer in it.
const END: usize = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    /// The same window without its first mark. It is always older.
    shorter: u32,
    weight: i32,
    /// The weight of all the windows that end with this one's last mark.
    total: i32,
    /// The most that a walk can gain after it.
    future: i32,
    /// The newest of its entries in [`Table::bounds`], or 0.
    bound: u32,
}

/// What a window says of one of its stretches. Only at a group's ends does it speak of several.
#[derive(Clone, Copy, Default)]
struct Bound {
    stretch: u32,
    kills: Option<u32>,
    older: u32,
}

#[derive(Clone, Default)]
struct Column {
    nodes: Vec<Node>,
    /// For each node and step, the window with one more mark, or `EMPTY`.
    longer: Vec<u32>,
}

pub(super) struct Table {
    columns: Vec<Column>,
    /// The least distance between groups, which is also how many steps there are.
    gap: usize,
    /// What each archer costs, and at that price the most that the groups from each column on weigh.
    price: i32,
    from: Vec<i32>,
    /// Entry 0 is unused.
    bounds: Vec<Bound>,
}

impl Table {
    pub fn new(columns: usize, gap: usize) -> Self {
        let nodes = [EMPTY, EMPTY, ARCHER].map(|shorter| Node { shorter, ..Node::default() });
        let column = Column { nodes: nodes.to_vec(), longer: vec![EMPTY; nodes.len() * gap] };
        Self {
            columns: vec![column; columns],
            gap,
            price: 0,
            from: vec![0; columns + gap],
            bounds: vec![Bound::default()],
        }
    }

    /// The size of a table that holds every window of two marks.
    pub fn least_bytes(columns: usize, gap: usize) -> usize {
        columns * (gap + 3) * (size_of::<Node>() + gap * size_of::<u32>())
    }

    pub fn bytes(&self) -> usize {
        let nodes: usize = self.columns.iter().map(|column| column.nodes.len()).sum();
        nodes * (size_of::<Node>() + self.gap * size_of::<u32>()) + size_of_val(&self.bounds[..])
    }

    /// Marks `first..=last` of `group`, where mark 0 is its start. It is added if it is new.
    pub fn window(&mut self, group: &[usize], first: usize, last: usize) -> Window {
        let begin = first.max(1);
        let index = if first == 0 { START_AND_ARCHER } else { ARCHER };
        let mut window = Window { column: group[begin - 1] as u32, index };
        for mark in begin..last {
            window =
                self.lengthen(window, group.get(mark).map_or(END, |next| next - group[mark - 1]));
        }
        window
    }

    fn lengthen(&mut self, Window { column, index }: Window, step: usize) -> Window {
        let (here, there, at) =
            (column as usize, column as usize + step, index as usize * self.gap + step);
        if self.columns[here].longer[at] == EMPTY {
            let shorter = match self.columns[here].nodes[index as usize].shorter {
                EMPTY if step == END => EMPTY,
                EMPTY => ARCHER,
                index => self.lengthen(Window { column, index }, step).index,
            };
            self.columns[here].longer[at] = self.columns[there].nodes.len() as u32;
            self.columns[there].nodes.push(Node { shorter, ..Node::default() });
            self.columns[there].longer.extend(std::iter::repeat_n(EMPTY, self.gap));
        }
        Window { column: there as u32, index: self.columns[here].longer[at] }
    }

    /// The bound on a stretch of `window`, and whether it is asked for for the first time.
    pub fn bound(&mut self, window: Window, stretch: u32) -> (&mut Option<u32>, bool) {
        let newest = &mut self.columns[window.column as usize].nodes[window.index as usize].bound;
        let mut at = *newest as usize;
        while at != 0 && self.bounds[at].stretch != stretch {
            at = self.bounds[at].older as usize;
        }
        let is_new = at == 0;
        if is_new {
            at = self.bounds.len();
            self.bounds.push(Bound { stretch, kills: None, older: *newest });
            *newest = at as u32;
        }
        (&mut self.bounds[at].kills, is_new)
    }

    pub fn add_weight(&mut self, window: Window, weight: i32) {
        self.columns[window.column as usize].nodes[window.index as usize].weight += weight;
    }
}
