//! What the table charges for an archer.

/// It rises while the best walk has too many, and falls while it has too few.
pub(super) struct Price {
    pub value: i32,
    step: i32,
}

impl Price {
    pub fn new(kills_each: usize) -> Self {
        Self { value: kills_each as i32 / 2, step: kills_each as i32 / 64 }
    }

    /// `overrated` is how far the walk's weight lies above its score.
    pub fn adjust(&mut self, too_many: i32, overrated: i32) {
        // Narrow windows flatter archers that stand far apart. Widening them mends that, where a
        // lower price would spend the table on crowded placements that are of no interest.
        if too_many == 0 || too_many < 0 && overrated > -too_many * self.value / 8 {
            return;
        }
        let (sign, size) = (too_many.signum(), self.step.abs());
        let size = if sign == self.step.signum() { size + size / 4 + 1 } else { size / 2 };
        self.step = sign * size.max(1);
        self.value = (self.value + self.step).max(0);
    }
}
