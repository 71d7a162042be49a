use std::io::{self, Read};

fn play(mut enemies: Vec<(i32, i32)>, archers: [i32; 3], range: i32) -> usize {
    let mut kills = 0;
    while !enemies.is_empty() {
        let hit: Vec<(i32, i32)> = archers
            .iter()
            .filter_map(|&a| {
                enemies.iter().copied()
                    .filter(|&(h, c)| h + (c - a).abs() <= range)
                    .min_by_key(|&(h, c)| (h + (c - a).abs(), c))
            })
            .collect();
        let before = enemies.len();
        enemies.retain(|e| !hit.contains(e));
        kills += before - enemies.len();
        enemies = enemies.into_iter().filter(|e| e.0 > 1).map(|(h, c)| (h - 1, c)).collect();
    }
    kills
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let (n, m, d) = (v[0], v[1], v[2]);
    let enemies: Vec<_> = (0..n * m).filter(|&i| v[3 + i as usize] == 1).map(|i| (n - i / m, i % m)).collect();
    let mut best = 0;
    for a in 0..m {
        for b in a + 1..m {
            for c in b + 1..m {
                best = best.max(play(enemies.clone(), [a, b, c], d));
            }
        }
    }
    println!("{best}");
}
