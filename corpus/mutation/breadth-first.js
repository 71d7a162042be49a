const dy = [0, -1, 0], dx = [-1, 0, 1];
function aim(map, wall, column) {
  const seen = new Uint8Array(15 * 15);
  const queue = [[wall - 1, column, 1]];
  for (let head = 0; head < queue.length; head++) {
    const [y, x, far] = queue[head];
    if (far > D) break;
    if (map[y][x] > 0) return y * 15 + x;
    for (let k = 0; k < 3; k++) {
      const ny = y + dy[k], nx = x + dx[k];
      if (ny >= 0 && nx >= 0 && nx < M && seen[ny * 15 + nx] === 0) {
        seen[ny * 15 + nx] = 1;
        queue.push([ny, nx, far + 1]);
      }
    }
  }
  return -1;
}
let best = 0;
function choose(start, team) {
  if (team.length === 3) {
    const map = board.map((row) => row.slice());
    let kills = 0;
    for (let wall = N; wall > 0; wall--) {
      for (const key of team.map((column) => aim(map, wall, column))) {
        if (key < 0) continue;
        hit(team, wall, key);
        kills += map[Math.floor(key / 15)][key % 15];
        map[Math.floor(key / 15)][key % 15] = 0;
      }
    }
    best = Math.max(best, kills);
    return;
  }
  for (let column = start; column < M; column++) {
    choose(column + 1, [...team, column]);
  }
}
choose(0, []);
return best;
