const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m, d] = input;
const OUT = 20;

const enemies = [];
for (let i = 0; i < n * m; i++) {
  if (input[3 + i] === 1) enemies.push({ y: Math.floor(i / m), x: i % m });
}

const battle = (archers) => {
  let list = enemies.map((e) => ({ ...e }));
  let count = 0;
  while (list.length > 0) {
    const targets = new Set();
    archers.forEach((a) => {
      let target = null;
      let min = Infinity;
      for (const e of list) {
        const dist = n - e.y + Math.abs(a - e.x);
        if (dist > d) continue;
        if (dist < min || (dist === min && e.x < target.x)) {
          min = dist;
          target = e;
        }
      }
      if (target) targets.add(target);
    });
    count += targets.size;
    targets.forEach((e) => (e.x = OUT));
    list = list.filter((e) => ++e.y < n);
  }
  return count;
};

let max = 0;
for (let a = 0; a < m - 2; a++) {
  for (let b = a + 1; b < m - 1; b++) {
    for (let c = b + 1; c < m; c++) {
      max = Math.max(max, battle([a, b, c]));
    }
  }
}
console.log(max);
