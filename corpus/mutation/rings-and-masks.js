function aim(died, wall, column) {
  for (let far = 1; far <= D && far <= 10; far++) {
    for (let side = 1 - far; side < far; side++) {
      const y = wall - far + Math.abs(side), x = column + side;
      if (y < 0 || x < 0 || x >= M) continue;
      if (board[y][x] === 1 && died[y * 15 + x] <= wall) return y * 15 + x;
    }
  }
  return -1;
}
const teams = [];
for (let mask = 7; mask < 2 ** M && teams.length < 455; mask++) {
  const one = mask & (mask - 1), two = one & (one - 1);
  if (two > 0 && (two & (two - 1)) === 0) teams.push(mask);
}
let best = 0;
for (const mask of teams) {
  const died = new Uint8Array(225);
  let kills = 0;
  for (let wall = N; wall >= 1; wall--) {
    for (let column = 0; column < 15; column++) {
      if ((mask >> column) % 2 === 0) continue;
      const key = aim(died, wall, column);
      hit([...Array(M).keys()].filter((at) => (mask >> at) & 1), wall, key >= 0 && key);
      if (key >= 0 && died[key] === 0) { died[key] = wall; kills++; }
    }
  }
  if (kills > best) best = kills;
}
return best;
