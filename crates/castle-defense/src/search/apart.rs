//! The best placement whose archers share no enemy. Its score is the sum of their solo scores, and
//! on a wide wall it is often the best of all.

/// `None` if the wall is too short for `archers` to stand `gap` columns apart. O(archers × columns).
pub(super) fn best_apart(solo: &[usize], archers: usize, gap: usize) -> Option<Vec<usize>> {
    // Archer i stands `shift` columns right of column i × gap, and the shifts never fall.
    let shifts = solo.len().checked_sub((archers - 1) * gap).filter(|&shifts| shifts > 0)?;
    let mut sums = vec![0; shifts];
    let mut best_shifts: Vec<Vec<u32>> = Vec::new();
    for archer in (0..archers).rev() {
        // From here on, `sums[shift]` is the most for this archer and the later ones, from `shift` on.
        let (mut best, mut chosen) = ((0, 0), vec![0; shifts]);
        for shift in (0..shifts).rev() {
            let sum = solo[archer * gap + shift] + sums[shift];
            if sum >= best.0 {
                best = (sum, shift as u32);
            }
            (sums[shift], chosen[shift]) = best;
        }
        best_shifts.push(chosen);
    }
    let mut shift = 0;
    let column = |(archer, chosen): (usize, &Vec<u32>)| {
        shift = chosen[shift] as usize;
        archer * gap + shift
    };
    Some(best_shifts.iter().rev().enumerate().map(column).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::generate::Generator;

    #[test]
    fn it_is_the_first_best_of_the_placements_that_stand_apart() {
        let mut random = Generator::new(1);
        for _ in 0..300 {
            let solo: Vec<usize> = (0..random.pick(4..=14)).map(|_| random.pick(0..=5)).collect();
            let (archers, gap) = (random.pick(1..=4), random.pick(1..=6));
            let expected = Placement::all(solo.len(), archers)
                .map(|placement| placement.0)
                .filter(|at| at.windows(2).all(|pair| pair[1] - pair[0] >= gap))
                .min_by_key(|at| std::cmp::Reverse(at.iter().map(|&a| solo[a]).sum::<usize>()));
            assert_eq!(best_apart(&solo, archers, gap), expected, "{solo:?} {gap}");
        }
    }
}
