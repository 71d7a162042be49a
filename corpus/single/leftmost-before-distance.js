const data = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((s) => s.trim().split(' ').map(Number));
const [N, M, D] = data.shift();

const monsters = [];
data.forEach((row, r) => row.forEach((v, c) => { if (v === 1) monsters.push([r, c]); }));
monsters.sort((p, q) => p[1] - q[1] || q[0] - p[0]);

function play(team) {
  let list = monsters;
  let count = 0;
  for (let wall = N; wall > 0; wall--) {
    list = list.filter(([r]) => r < wall);
    const shot = team.map((a) => list.find(([r, c]) => wall - r + Math.abs(c - a) <= D));
    const left = list.filter((e) => !shot.includes(e));
    count += list.length - left.length;
    list = left;
  }
  return count;
}

let best = 0;
(function choose(team, from) {
  if (team.length === 3) {
    best = Math.max(best, play(team));
    return;
  }
  for (let i = from; i < M; i++) choose(team.concat(i), i + 1);
})([], 0);
console.log(String(best));
