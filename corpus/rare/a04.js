const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = lines[0].trim().split(' ').map(Number);
const origin = lines.slice(1, N + 1).map((l) => l.trim().split(' ').map(Number));

function findTarget(map, x) {
  const h = map.length;
  for (let dist = 1; dist <= D; dist++) {
    const cols = [];
    for (let up = 1; up <= dist && up <= h; up++) {
      const side = dist - up;
      if (map[h - up][x + side] === 1) cols.push(x + side);
      if (side > 0 && map[h - up][x - side] === 1) cols.push(x - side);
    }
    if (cols.length > 0) {
      const c = cols.sort()[0];
      return [h - (dist - Math.abs(c - x)), c];
    }
  }
  return null;
}

function simulate(archers) {
  const map = origin.map((row) => [...row]);
  let kill = 0;
  while (map.length) {
    const targets = archers.map((x) => findTarget(map, x)).filter(Boolean);
    for (const [r, c] of targets) {
      kill += map[r][c];
      map[r][c] = 0;
    }
    map.pop();
  }
  return kill;
}

let answer = 0;
(function pick(start, chosen) {
  if (chosen.length === 3) {
    answer = Math.max(answer, simulate(chosen));
    return;
  }
  for (let i = start; i < M; i++) pick(i + 1, [...chosen, i]);
})(0, []);
console.log(answer);
