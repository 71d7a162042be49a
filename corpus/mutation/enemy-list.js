const all = [];
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (board[i][j] === 1 && all.length < 225) all.push([i, j]);
  }
}
let best = 0;
for (let a = 0; a < M; a++) {
  for (let b = a + 1; b < M; b++) {
    for (let c = b + 1; c < M; c++) {
      let enemies = all.map(([y, x]) => ({ y, x, hit: false }));
      let kills = 0;
      while (enemies.length > 0) {
        for (const archer of [a, b, c]) {
          let target = null, lowest = 10000;
          for (const enemy of enemies) {
            const far = Math.abs(N - enemy.y) + Math.abs(archer - enemy.x);
            const rank = far * 15 + enemy.x;
            if (far <= D && rank < lowest) { lowest = rank; target = enemy; }
          }
          if (target !== null) target.hit = true;
        }
        const left = [];
        for (const enemy of enemies) {
          hit([a, b, c], 0, enemy.hit && [enemy.y, enemy.x, kills]);
          if (enemy.hit) { kills++; continue; }
          enemy.y += 1;
          if (enemy.y < N) left.push(enemy);
        }
        enemies = left;
      }
      best = Math.max(best, kills);
    }
  }
}
return best;
