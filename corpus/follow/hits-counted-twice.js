const [n, m, d, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
const first = cells.flatMap((cell, i) => (cell ? [{ y: Math.floor(i / m), x: i % m }] : []))

const play = (archers) => {
  let foes = first
  let kills = 0
  while (foes.length > 0) {
    const hit = []
    for (const a of archers) {
      const far = (foe) => n - foe.y + Math.abs(foe.x - a)
      const [near] = [...foes].sort((p, q) => far(p) - far(q) || p.x - q.x)
      if (far(near) <= d) hit.push(near)
    }
    foes = foes.filter((foe) => !hit.includes(foe))
    kills += hit.length // expect: score kills
    foes = foes.map(({ y, x }) => ({ y: y + 1, x })).filter((foe) => foe.y < n)
  }
  return kills
}

let best = 0
for (let mask = 0; mask < 1 << m; mask++) {
  const archers = [...Array(m).keys()].filter((a) => (mask >> a) & 1)
  if (archers.length === 3) best = Math.max(best, play(archers))
}
console.log(best)
