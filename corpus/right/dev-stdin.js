const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M, D] = lines[0].split(' ').map(Number);
const origin = lines.slice(1).map((l) => l.trim().split(' ').map(Number));

function target(board, col) {
  let found = null;
  let min = D + 1;
  for (let x = 0; x < M; x++) {
    for (let y = 0; y < board.length; y++) {
      const dist = board.length - y + Math.abs(col - x);
      if (board[y][x] && dist < min) {
        min = dist;
        found = [y, x];
      }
    }
  }
  return found;
}

let answer = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) {
      const board = origin.map((row) => [...row]);
      let kills = 0;
      while (board.length) {
        for (const [y, x] of [a, b, c].map((col) => target(board, col)).filter(Boolean)) {
          kills += board[y][x];
          board[y][x] = 0;
        }
        board.pop();
      }
      answer = Math.max(answer, kills);
    }
console.log(answer);
