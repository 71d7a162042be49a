//! Short right solutions, for tests to add a habit or a fault to.

pub const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int n, m, d, board[15][15], best;
void play(int *team) {
    int died[15][15] = {{0}}, kills = 0;
    for (int wall = n; wall > 0; wall--)
        for (int k = 0; k < 3; k++) {
            int near = d + 1, *target = 0;
            for (int x = 0; x < m; x++)
                for (int y = 0; y < wall; y++)
                    if (board[y][x] && died[y][x] <= wall && wall - y + abs(x - team[k]) < near)
                        near = wall - y + abs(x - team[k]), target = &died[y][x];
            if (target && !*target) *target = wall, kills++;
        }
    if (kills > best) best = kills;
}
int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &board[i / m][i % m]);
    int team[3];
    for (team[0] = 0; team[0] < m; team[0]++)
        for (team[1] = team[0] + 1; team[1] < m; team[1]++)
            for (team[2] = team[1] + 1; team[2] < m; team[2]++) play(team);
    printf("%d\n", best);
    return 0;
}
"#;

pub const PYTHON: &str = r#"import sys
from itertools import combinations
n, m, d, *cells = map(int, sys.stdin.read().split())
enemies = [divmod(i, m) for i in range(n * m) if cells[i]]
best = 0
ranked = {(w, a): sorted((w - y + abs(x - a), x, y) for y, x in enemies if y < w and w - y + abs(x - a) <= d) for w in range(n + 1) for a in range(m)}
for team in combinations(range(m), 3):
    dead = set()
    for wall in range(n, 0, -1):
        dead |= {next((e[1:] for e in ranked[wall, a] if e[1:] not in dead), None) for a in team}
    best = max(best, len(dead - {None}))
print(best)
"#;

pub const JAVA: &str = r#"import java.io.*;
import java.util.*;
public class Main {
    static int best;
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), d = in.nextInt();
        int[] board = new int[n * m];
        for (int i = 0; i < n * m; i++) board[i] = in.nextInt();
        for (int team = 0; team < 1 << m; team++) {
            if (Integer.bitCount(team) != 3) continue;
            int kills = 0, died[] = new int[n * m];
            for (int wall = n; wall > 0; wall--)
                for (int a = 0; a < m; a++) {
                    int near = d + 1, target = -1;
                    for (int x = 0; x < m && (team >> a & 1) == 1; x++)
                        for (int y = 0; y < wall; y++)
                            if (board[y * m + x] == 1 && died[y * m + x] <= wall && wall - y + Math.abs(x - a) < near) {
                                near = wall - y + Math.abs(x - a);
                                target = y * m + x;
                            }
                    if (target >= 0 && died[target] == 0) { died[target] = wall; kills++; }
                }
            best = Math.max(best, kills);
        }
        System.out.println(best);
    }
}
"#;

pub const JAVASCRIPT: &str = r#"const fs = require('fs');
const [n, m, d, ...board] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
let best = 0;
for (let a = 0; a < m; a++) for (let b = 0; b < a; b++) for (let c = 0; c < b; c++) {
  const died = board.map(() => 0);
  for (let wall = n; wall > 0; wall--) for (const archer of [a, b, c]) {
    let near = d + 1, target = -1;
    for (let x = 0; x < m; x++) for (let y = 0; y < wall; y++) {
      const far = wall - y + Math.abs(x - archer);
      if (board[y * m + x] && died[y * m + x] <= wall && far < near) [near, target] = [far, y * m + x];
    }
    if (target >= 0) died[target] = wall;
  }
  best = Math.max(best, died.filter(Boolean).length);
}
console.log(best);
"#;

/// `source` with each text replaced, which must be there.
#[track_caller]
pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "no {old:?} to replace");
        text.replace(old, new)
    })
}
