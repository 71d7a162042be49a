const rl = require("readline").createInterface({ input: process.stdin });
const input = [];
rl.on("line", (line) => input.push(line.trim().split(" ").map(Number))).on("close", () => {
  const [n, m, d] = input[0];

  function step(map) {
    map.pop();
    map.unshift(new Array(m).fill(0));
  }

  function nearest(map, x) {
    for (let k = 1; k <= d; k++) {
      for (let c = x - k + 1; c < x + k; c++) {
        const r = n - k + Math.abs(c - x);
        if (r >= 0 && map[r][c] === 1) return r * m + c;
      }
    }
    return -1;
  }

  function attack(map, archers) {
    const set = new Set(archers.map((x) => nearest(map, x)));
    set.delete(-1);
    set.forEach((p) => (map[Math.floor(p / m)][p % m] = 0));
    return set.size;
  }

  let max = 0;
  for (let i = 0; i < m - 2; i++)
    for (let j = i + 1; j < m - 1; j++)
      for (let k = j + 1; k < m; k++) {
        const map = input.slice(1, n + 1).map((row) => row.slice());
        let sum = 0;
        while (map.some((row) => row.includes(1))) {
          step(map);
          sum += attack(map, [i, j, k]);
        }
        if (sum > max) max = sum;
      }
  console.log(max);
});
