//! What a harness is told to do in one run.

#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// The program is ended after this many steps.
    pub steps: u64,
    /// It stops tracing after this many bytes, and then only counts its statements.
    pub room: usize,
    /// How many items of a container are shown.
    pub items: usize,
    /// The test that goes the other way, counted from 0 over the whole run.
    pub flip: Option<usize>,
    /// Whether each step is written at once, so that the trace ends where the program crashes.
    pub is_eager: bool,
}

impl Order {
    /// The first line of the order file. Pick 0 is the program with no edit.
    pub(super) fn line(self, pick: usize, statements: usize, variables: usize) -> String {
        let Self { steps, room, items, .. } = self;
        let (flip, eager) = (self.flip.map_or(0, |test| test + 1), u8::from(self.is_eager));
        format!("{pick} {steps} {room} {items} {flip} {eager} {statements} {variables}\n")
    }

    /// The order file for a program that is [`traced`](super::traced).
    pub fn text(self, outline: &crate::model::Outline) -> String {
        self.line(0, outline.statements.len(), outline.variables.len())
    }
}
