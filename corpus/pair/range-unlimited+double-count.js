const [first, ...rest] = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n');
const [N, M, D] = first.split(' ').map(Number);
const config = { rows: N, cols: M, range: D };

const findEnemy = (map, archer) => {
  let best;
  for (let c = 0; c < config.cols; c++) {
    for (let r = 0; r < map.length; r++) {
      const dist = map.length - r + Math.abs(archer - c);
      if (map[r][c] !== '1' || dist > config.distance) continue;
      if (!best || dist < best[0]) best = [dist, r, c];
    }
  }
  return best;
};

let answer = 0;
for (let i = 0; i < M; i++) {
  for (let j = i + 1; j < M; j++) {
    for (let k = j + 1; k < M; k++) {
      let score = 0;
      for (const map = rest.map((s) => s.trim().split(' ')); map.length; map.pop()) {
        const targets = new Set();
        for (const archer of [i, j, k]) {
          const e = findEnemy(map, archer);
          if (e) targets.add([e[1], e[2]]);
        }
        for (const [r, c] of targets) map[r][c] = '0';
        score += targets.size;
      }
      answer = Math.max(answer, score);
    }
  }
}
console.log(answer);
