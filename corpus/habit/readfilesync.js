const fs = require('fs');
const input = fs.readFileSync(__dirname + '/example.txt').toString().trim().split('\n');
const [N, M, D] = input.shift().split(' ').map(Number);
const grid = input.map((line) => line.trim().split(' ').map(Number));

function aim(dead, row, col) {
  for (let dist = 1; dist <= D; dist++) {
    for (let side = -dist + 1; side < dist; side++) {
      const r = row - dist + Math.abs(side);
      const key = `${r},${col + side}`;
      if (grid[r]?.[col + side] === 1 && !dead.has(key)) return [key];
    }
  }
  return [];
}

let max = 0;
for (let a = 0; a < M; a++) {
  for (let b = a + 1; b < M; b++) {
    for (let c = b + 1; c < M; c++) {
      const dead = new Set();
      for (let row = N; row > 0; row--) {
        [a, b, c].flatMap((col) => aim(dead, row, col)).forEach((key) => dead.add(key));
      }
      max = Math.max(max, dead.size);
    }
  }
}
console.log(max);
