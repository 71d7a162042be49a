const [first, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = first.trim().split(' ').map(Number);

const ys = [];
const xs = [];
rest.forEach((line, y) => {
  line.trim().split(' ').forEach((v, x) => {
    if (v === '1') {
      ys.push(y);
      xs.push(x);
    }
  });
});

function solve(pos) {
  const dead = new Int8Array(ys.length);
  const target = new Int8Array(3);
  let cnt = 0;
  for (let turn = 0; turn < N; turn++) {
    for (let k = 0; k < 3; k++) {
      let idx = -1;
      let near = D + 1;
      for (let i = 0; i < ys.length; i++) {
        if (dead[i] || ys[i] + turn >= N) continue;
        const dist = N - ys[i] - turn + Math.abs(xs[i] - pos[k]);
        if (dist < near || (dist === near && idx >= 0 && xs[i] < xs[idx])) {
          near = dist;
          idx = i;
        }
      }
      target[k] = idx;
    }
    for (const t of target) {
      if (t >= 0 && !dead[t]) {
        dead[t] = 1;
        cnt++;
      }
    }
  }
  return cnt;
}

let ans = 0;
for (let i = 0; i < M; i++)
  for (let j = i + 1; j < M; j++)
    for (let k = j + 1; k < M; k++) ans = Math.max(ans, solve([i, j, k]));
console.log(ans);
