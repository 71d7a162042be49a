const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(Boolean).map(Number);
let p = 0;
const n = tokens[p++];
const m = tokens[p++];
const d = tokens[p++];
const base = Array.from({ length: n }, () => Array.from({ length: m }, () => tokens[p++]));

function bestKey(board, a) {
  let best = Infinity;
  for (let up = 1; up <= n; up++) {
    for (let x = 0; x < m; x++) {
      const dist = up + Math.abs(x - a);
      if (dist <= d && board[n - up][x]) best = Math.min(best, (dist << 7) | (x << 3) | up);
    }
  }
  return best;
}

function defense(archers) {
  const board = base.map((r) => r.slice());
  let score = 0;
  for (let t = 0; t < n; t++) {
    const keys = archers.map((a) => bestKey(board, a)).filter(Number.isFinite);
    for (const key of keys) {
      const y = n - (key & 7);
      const x = (key >> 3) & 15;
      if (board[y] && board[y][x]) {
        board[y][x] = 0;
        score++;
      }
    }
    board.pop();
    board.unshift(new Array(m).fill(0));
  }
  return score;
}

const picked = [];
function dfs(from) {
  if (picked.length === 3) return defense(picked);
  let res = 0;
  for (let i = from; i < m; i++) {
    picked.push(i);
    res = Math.max(res, dfs(i + 1));
    picked.pop();
  }
  return res;
}
console.log(dfs(0));
