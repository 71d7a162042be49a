//! Ways along the wall, from one window to the next: the heaviest, some that come near it, and all
//! that reach a given weight.

use std::ops::ControlFlow;

use super::{Column, EMPTY, END, START_AND_ARCHER, Table};
use crate::generate::Generator;

const IMPOSSIBLE: i32 = i32::MIN / 2;
/// A list is given up after this many archers have been tried: some tens of milliseconds.
const MAX_STEPS: usize = 500_000;

impl Table {
    /// The most that any number of archers weigh, less `price` for each.
    pub fn heaviest(&mut self, price: i32) -> i32 {
        let gap = self.gap;
        self.price = price;
        // For each node of one column and each step, the gain from taking it.
        let mut gains = Vec::new();
        for column in (0..self.columns.len()).rev() {
            let nodes = &mut self.columns[column].nodes;
            for index in 1..nodes.len() {
                nodes[index].total =
                    nodes[index].weight + nodes[nodes[index].shorter as usize].total;
            }
            gains.clear();
            gains.resize(gap, IMPOSSIBLE);
            for index in 1..self.columns[column].nodes.len() {
                let shorter = self.columns[column].nodes[index].shorter as usize;
                let mut future = IMPOSSIBLE;
                for step in 0..gap {
                    let gain = match self.columns[column].longer[index * gap + step] {
                        EMPTY => gains[shorter * gap + step],
                        longer => self.gain(column, step, longer),
                    };
                    gains.push(gain);
                    future = future.max(gain);
                }
                self.columns[column].nodes[index].future = future;
            }
            self.from[column] = self.from[column + 1].max(self.gain_of_start(column));
        }
        self.from[0]
    }

    #[inline]
    fn gain(&self, column: usize, step: usize, longer: u32) -> i32 {
        let node = &self.columns[column + step].nodes[longer as usize];
        node.total
            + if step == END { self.from[column + self.gap] } else { node.future - self.price }
    }

    fn gain_of_start(&self, column: usize) -> i32 {
        let node = &self.columns[column].nodes[START_AND_ARCHER as usize];
        node.total + node.future - self.price
    }

    /// Archers that come near the last result of [`heaviest`](Self::heaviest): each choice may lose
    /// up to `noise`.
    pub fn walk(&self, noise: usize, random: &mut Generator) -> Vec<usize> {
        let mut blur = |gain: i32| gain + random.pick(0..=noise) as i32;
        let (mut archers, mut free) = (Vec::new(), 0);
        while self.from[free] > 0 {
            let is_near = |&column: &usize| self.from[column] + noise as i32 >= self.from[free];
            let starts = (free..self.columns.len()).take_while(is_near);
            let mut column = starts
                .max_by_key(|&column| blur(self.gain_of_start(column)))
                .expect("`free` is near");
            let mut index = START_AND_ARCHER;
            loop {
                archers.push(column);
                let steps = (0..self.gap)
                    .filter_map(|step| Some((step, self.follow(column, index, step)?)));
                let best =
                    steps.max_by_key(|&(step, longer)| blur(self.gain(column, step, longer)));
                match best.expect("a group can end anywhere") {
                    (END, _) => break,
                    (step, longer) => (column, index) = (column + step, longer),
                }
            }
            free = column + self.gap;
        }
        archers
    }

    /// The first placements of `archers`, in lexicographic order, that weigh at least `least`; and
    /// whether those are all. It goes by the last result of [`heaviest`](Self::heaviest).
    pub fn list(&self, archers: usize, least: i32, most: usize) -> (Vec<Vec<usize>>, bool) {
        let (chosen, found) = Default::default();
        let mut list = List { table: self, archers, most, steps: MAX_STEPS, chosen, found };
        let is_whole = list.start_group(0, least - archers as i32 * self.price).is_continue();
        (list.found, is_whole)
    }

    /// The longest window in the table after one more step.
    fn follow(&self, column: usize, mut index: u32, step: usize) -> Option<u32> {
        let Column { nodes, longer } = &self.columns[column];
        while index != EMPTY {
            match longer[index as usize * self.gap + step] {
                EMPTY => index = nodes[index as usize].shorter,
                found => return Some(found),
            }
        }
        None
    }
}

struct List<'a> {
    table: &'a Table,
    archers: usize,
    most: usize,
    steps: usize,
    chosen: Vec<usize>,
    found: Vec<Vec<usize>>,
}

/// `need` is how much the rest of the walk must gain.
impl List<'_> {
    fn start_group(&mut self, free: usize, need: i32) -> ControlFlow<()> {
        if self.chosen.len() == self.archers {
            if need <= 0 {
                self.found.push(self.chosen.clone());
            }
            return ControlFlow::Continue(());
        }
        let table = self.table;
        for column in (free..table.columns.len()).take_while(|&column| table.from[column] >= need) {
            self.place(column, START_AND_ARCHER, need)?;
        }
        ControlFlow::Continue(())
    }

    fn place(&mut self, column: usize, index: u32, need: i32) -> ControlFlow<()> {
        if self.steps == 0 || self.found.len() == self.most {
            return ControlFlow::Break(());
        }
        self.steps -= 1;
        let table = self.table;
        let node = |column: usize, index: u32| table.columns[column].nodes[index as usize];
        let need = need - (node(column, index).total - table.price);
        if node(column, index).future < need {
            return ControlFlow::Continue(());
        }
        self.chosen.push(column);
        let steps = if self.chosen.len() < self.archers { 1..table.gap } else { 0..0 };
        for step in steps {
            if let Some(longer) = table.follow(column, index, step) {
                self.place(column + step, longer, need)?;
            }
        }
        let end = table.follow(column, index, END).expect("a group can end anywhere");
        self.start_group(column + table.gap, need - node(column, end).total)?;
        self.chosen.pop();
        ControlFlow::Continue(())
    }
}
