const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = lines[0].trim().split(' ').map(Number);
const board = lines.slice(1, N + 1).map((l) => l.trim().split(' ').map(Number));

function choose(map, archer) {
  for (let dist = 1; dist <= D; dist++) {
    const found = [];
    for (let up = 1; up <= dist && up <= map.length; up++) {
      const r = map.length - up;
      for (const c of [archer - (dist - up), archer + (dist - up)]) {
        if (map[r][c] === 1) found.push([c, r]);
      }
    }
    if (found.length) return found.sort()[0];
  }
  return null;
}

function play(archers) {
  const map = board.map((row) => [...row]);
  let kills = 0;
  while (map.length) {
    archers.map((a) => choose(map, a)).filter(Boolean).forEach(([c, r]) => {
      kills += map[r][c];
      map[r][c] = 0;
    });
    map.pop();
  }
  return kills;
}

let answer = 0;
(function pick(from, chosen) {
  if (chosen.length === 3) {
    answer = Math.max(answer, play(chosen));
    return;
  }
  for (let i = from; i < M; i++) pick(i + 1, [...chosen, i]);
})(0, []);
console.log(answer);
