const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim().split(" ").map(Number)))
  .on("close", () => console.log(solve(lines)));

function solve(lines) {
  const [N, M, D] = lines[0];
  const start = lines.slice(1, N + 1);
  const find = (board, wall, archer) => {
    let target = null;
    let nearest = D + 1;
    for (let x = 0; x < M; x++) {
      for (let y = 0; y < wall; y++) {
        const far = wall - y + Math.abs(archer - x);
        if (board[y][x] === 1 && far < nearest) {
          nearest = far;
          target = [y, x];
        }
      }
    }
    return target;
  };
  let best = 0;
  for (let a = 0; a < M; a++) {
    for (let b = a + 1; b < M; b++) {
      for (let c = b + 1; c < M; c++) {
        const board = start.map((row) => [...row]);
        let kills = 0;
        for (let wall = N; wall > 0; wall--) {
          const targets = [a, b, c].map((archer) => find(board, wall, archer));
          for (const [y, x] of targets.filter(Boolean)) {
            kills += board[y][x];
            board[y][x] = 0;
          }
        }
        best = Math.max(best, kills);
      }
    }
  }
  return best;
}
