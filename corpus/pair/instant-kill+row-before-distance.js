const tokens = require('fs').readFileSync(0).toString().trim().split(/\s+/).map((t) => +t);
const [rows, cols, reach] = tokens.splice(0, 3);

function shoot(cells, wall, x) {
  for (let up = 1; up <= reach && up <= wall; up++) {
    for (let side = 0; side + up <= reach; side++) {
      for (const c of [x - side, x + side]) {
        const at = (wall - up) * cols + c;
        if (c < 0 || c >= cols || !cells[at]) continue;
        cells[at] = 0;
        return 1;
      }
    }
  }
  return 0;
}

function dfs(start, picked) {
  let result = 0;
  if (picked.length === 3) {
    const cells = tokens.slice();
    for (let wall = rows; wall >= 1; wall--) {
      picked.forEach((x) => { result += shoot(cells, wall, x); });
    }
    return result;
  }
  for (let x = start; x < cols; x++) result = Math.max(result, dfs(x + 1, [...picked, x]));
  return result;
}

console.log(dfs(0, []));
