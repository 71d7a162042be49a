const fs = require('fs');
const tokens = fs.readFileSync(0).toString().trim().split(/\s+/);
let p = 0;
const N = +tokens[p++], M = +tokens[p++], D = +tokens[p++];

const MAX_ENEMY = 200;
const ey = new Int32Array(MAX_ENEMY);
const ex = new Int32Array(MAX_ENEMY);
let total = 0;
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (tokens[p++] === '1') {
      ey[total] = i;
      ex[total] = j;
      total++;
    }
  }
}

function simulate(archers) {
  const dead = new Array(total).fill(false);
  for (let turn = 0; turn < N; turn++) {
    const targets = [];
    for (const a of archers) {
      let idx = -1, min = Infinity;
      for (let e = 0; e < total; e++) {
        const y = ey[e] + turn;
        if (dead[e] || y >= N) continue;
        const dist = N - y + Math.abs(ex[e] - a);
        if (dist <= D && (dist < min || (dist === min && ex[e] < ex[idx]))) {
          min = dist;
          idx = e;
        }
      }
      if (idx !== -1) targets.push(idx);
    }
    for (const t of targets) dead[t] = true;
  }
  return dead.filter((v) => v).length;
}

let result = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) result = Math.max(result, simulate([a, b, c]));
console.log(result);
