const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = lines[0].trim().split(/\s+/).map(Number);
const board = lines.slice(1, N + 1).map((l) => l.trim().split(/\s+/).map(Number));

const findTarget = (map, col) => {
  for (let d = 1; d <= D; d++) {
    for (let x = Math.max(0, col - d + 1); x < Math.min(M, col + d); x++) {
      const y = map.length - d + Math.abs(x - col);
      if (y >= 0 && map[y][x] === 1) return { y, x };
    }
  }
  return null;
};

const play = (archers) => {
  const map = board.map((row) => [...row]);
  let count = 0;
  while (map.length) {
    archers.map((col) => findTarget(map, col)).filter(Boolean).forEach(({ y, x }) => {
      count += map[y][x];
      map[y][x] = 0;
    });
    map.pop();
  }
  return count;
};

const scores = [];
for (let i = 0; i < M; i++) {
  for (let j = i + 1; j < M; j++) {
    for (let k = j + 1; k < M; k++) scores.push(play([i, j, k]));
  }
}
console.log(scores.sort().pop());
