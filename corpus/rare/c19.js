const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m, d] = input;
const cells = input.slice(3);
const LIMIT = 1 << 14;

function nearest(grid, wall, col) {
  for (let k = 1; k <= d; k++) {
    for (let x = Math.max(0, col - k + 1); x < Math.min(m, col + k); x++) {
      const y = wall - k + Math.abs(x - col);
      if (y >= 0 && grid[y * m + x]) return y * m + x;
    }
  }
  return -1;
}

let best = 0;
for (let mask = 7; mask < LIMIT; mask++) {
  if (mask >> m) break;
  const cols = [];
  for (let i = 0; i < m; i++) if (mask & (1 << i)) cols.push(i);
  if (cols.length !== 3) continue;
  const grid = cells.slice();
  let count = 0;
  for (let wall = n; wall > 0; wall--) {
    const hit = new Set(cols.map((c) => nearest(grid, wall, c)));
    hit.delete(-1);
    for (const h of hit) grid[h] = 0;
    count += hit.size;
  }
  if (count > best) best = count;
}
console.log(best);
