const fs = require('fs');
const rows = fs.readFileSync(0).toString().trim().split('\n').map((s) => s.trim().split(' ').map(Number));
const [N, M, D] = rows.shift();
const cells = Uint8Array.from(rows.flat());

function combinations(arr, k) {
  if (k === 0) return [[]];
  return arr.flatMap((v, i) => combinations(arr.slice(i + 1), k - 1).map((rest) => [v, ...rest]));
}

function aim(grid, wall, x) {
  for (let d = 1; d <= D; d++) {
    for (let c = 0; c < M; c++) {
      const up = d - Math.abs(c - x);
      if (up >= 1 && up <= wall && grid[(wall - up) * M + c]) return (wall - up) * M + c;
    }
  }
  return -1;
}

function play(archers) {
  const grid = cells.slice();
  let kills = 0;
  for (let wall = N; wall > 0; wall--) {
    for (const t of new Set(archers.map((x) => aim(grid, wall, x)))) {
      if (t === -1) continue;
      grid[t] = 0;
      kills += 1;
    }
  }
  return kills;
}

const scores = combinations([...Array(M).keys()], 3).map(play);
const rank = Uint8Array.from(scores.keys());
rank.sort((p, q) => scores[q] - scores[p]);
console.log(scores[rank[0]]);
