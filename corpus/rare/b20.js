const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = input[0].trim().split(' ').map((v) => +v);
const MAX_N = 15;
const LIMIT = 3 * (MAX_N - 1);
const map = input.slice(1).map((s) => s.trim().split(' ').map((v) => +v));

function bfs(board, sy, sx) {
  const seen = new Set([sy * M + sx]);
  const queue = [[sy, sx, 1]];
  for (const [y, x, len] of queue) {
    if (board[y][x]) return [y, x];
    if (len >= D) continue;
    for (const [ny, nx] of [[y, x - 1], [y - 1, x], [y, x + 1]]) {
      if (ny < 0 || nx < 0 || nx >= M || seen.has(ny * M + nx)) continue;
      seen.add(ny * M + nx);
      queue.push([ny, nx, len + 1]);
    }
  }
  return undefined;
}

function* placements() {
  for (let a = 0; a < M; a++)
    for (let b = a + 1; b < M; b++)
      for (let c = b + 1; c < M; c++) yield [a, b, c];
}

let result = 0;
for (const archers of placements()) {
  const board = JSON.parse(JSON.stringify(map));
  let count = 0;
  for (let y = N - 1; y >= 0; y--) {
    archers
      .map((x) => bfs(board, y, x))
      .forEach((t) => {
        if (t && board[t[0]][t[1]]) {
          board[t[0]][t[1]] = 0;
          count++;
        }
      });
  }
  result = Math.max(result, count);
  if (result >= LIMIT) break;
}
console.log(result);
