use std::collections::BTreeSet;
use std::io::stdin;

fn read_row() -> Vec<usize> {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|t| t.parse().unwrap()).collect()
}

fn main() {
    let head = read_row();
    let (n, m, _d) = (head[0], head[1], head[2]);
    let grid: Vec<Vec<usize>> = (0..n).map(|_| read_row()).collect();
    let mut answer = 0;
    for i in 0..m {
        for j in i + 1..m {
            for k in j + 1..m {
                let mut g = grid.clone();
                let mut count = 0;
                while !g.is_empty() {
                    let mut marked = BTreeSet::new();
                    for a in [i, j, k] {
                        let mut best = (usize::MAX, 0, 0);
                        for (r, row) in g.iter().enumerate() {
                            for c in (0..m).filter(|&c| row[c] == 1) {
                                best = best.min((g.len() - r + a.abs_diff(c), c, r));
                            }
                        }
                        if best.0 != usize::MAX {
                            marked.insert((best.2, best.1));
                        }
                    }
                    count += marked.len();
                    for (r, c) in marked {
                        g[r][c] = 0;
                    }
                    g.pop();
                }
                answer = answer.max(count);
            }
        }
    }
    println!("{}", answer);
}
