use std::io::Read;

struct Field { n: i32, m: i32, d: i32, cells: Vec<i32> }

impl Field {
    fn target(&self, cells: &[i32], archer: i32) -> Option<usize> {
        (0..self.n * self.m)
            .filter(|&i| cells[i as usize] == 1)
            .map(|i| (self.n - i / self.m + (i % self.m - archer).abs(), i as usize))
            .min()
            .and_then(|(dist, i)| (dist <= self.d).then_some(i))
    }

    fn score(&self, archers: [i32; 3]) -> i32 {
        let mut cells = self.cells.clone();
        let mut sum = 0;
        for _ in 0..self.m {
            for i in archers.map(|a| self.target(&cells, a)).into_iter().flatten() {
                sum += std::mem::take(&mut cells[i]);
            }
            cells.rotate_right(self.m as usize);
            cells[..self.m as usize].fill(0);
        }
        sum
    }
}

fn main() {
    let mut buf = String::new();
    std::io::stdin().read_to_string(&mut buf).unwrap();
    let mut it = buf.split_ascii_whitespace().map(|w| w.parse::<i32>().unwrap());
    let (n, m, d) = (it.next().unwrap(), it.next().unwrap(), it.next().unwrap());
    let field = Field { n, m, d, cells: it.collect() };
    let best = (0..m)
        .flat_map(|a| (a + 1..m).flat_map(move |b| (b + 1..m).map(move |c| [a, b, c])))
        .map(|team| field.score(team))
        .max();
    println!("{}", best.unwrap());
}
