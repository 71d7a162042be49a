const fs = require("fs");
const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [n, m, d, ...cells] = fs.readFileSync(filePath, "utf8").trim().split(/\s+/).map(Number);

const combine = (from, left) => {
  if (left === 0) return [[]];
  const out = [];
  for (let i = from; i < m; i++) for (const rest of combine(i + 1, left - 1)) out.push([i, ...rest]);
  return out;
};

const simulate = (archers) => {
  let enemies = [];
  cells.forEach((v, i) => v && enemies.push({ h: n - Math.floor(i / m), x: i % m }));
  let total = 0;
  while (enemies.length > 0) {
    const hit = new Set();
    for (const a of archers) {
      const dist = (e) => e.h + Math.abs(e.x - a);
      const near = enemies.filter((e) => dist(e) <= d);
      if (near.length) hit.add(near.reduce((p, q) => ((dist(p) - dist(q) || p.x - q.x) < 0 ? p : q)));
    }
    total += hit.size;
    // 살아남은 적은 한 칸 전진
    enemies = enemies.filter((e) => !hit.has(e) && --e.h > 0);
  }
  return total;
};

console.log(Math.max(...combine(0, 3).map(simulate)));
