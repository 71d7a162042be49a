let best = 0;
for (let a = 0; a < M - 2; a++) {
  for (let b = a + 1; b < M - 1; b++) {
    for (let c = b + 1; c < M; c++) {
      const map = board.map((row) => row.slice());
      let kills = 0;
      for (let turn = 0; turn < N; turn++) {
        const hits = [];
        for (const archer of [a, b, c]) {
          let near = 99, y = -1, x = -1;
          for (let i = N - 1; i >= 0; i--) {
            for (let j = 0; j < M; j++) {
              if (map[i][j] === 0) continue;
              const far = N - i + Math.abs(j - archer);
              if (far > D) continue;
              if (far < near || (far === near && j < x)) { near = far; y = i; x = j; }
            }
          }
          if (y >= 0) hits.push([y, x]);
        }
        for (const [y, x] of hits) {
          hit([a, b, c], turn, map[y][x] === 1 && [y, x]);
          if (map[y][x] === 1) { map[y][x] = 0; kills++; }
        }
        for (let i = N - 1; i > 0; i--) {
          for (let j = 0; j < M; j++) {
            map[i][j] = map[i - 1][j];
          }
        }
        for (let j = 0; j < M; j++) {
          map[0][j] = 0;
        }
      }
      if (kills > best) best = kills;
    }
  }
}
return best;
