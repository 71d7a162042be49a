var input = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
var n = input[0], m = input[1], d = input[2];
var first = [];
for (var i = 0; i < n * m; i++) {
    if (input[3 + i] === 1) first.push([Math.floor(i / m), i % m]);
}

function nearest(enemies, col) {
    var best = null, bestDist = d + 1;
    enemies.forEach(function (e) {
        var dist = n - e[0] + Math.abs(e[1] - col);
        if (dist < bestDist || (best && dist === bestDist && e[1] < best[1])) {
            best = e;
            bestDist = dist;
        }
    });
    return best;
}

function battle(cols) {
    var enemies = first, total = 0;
    while (enemies.length > 0) {
        enemies = enemies
            .map(function (e) { return [e[0] + 1, e[1]]; })
            .filter(function (e) { return e[0] < n; });
        var hits = cols.map(function (c) { return nearest(enemies, c); });
        var left = enemies.filter(function (e) { return hits.indexOf(e) < 0; });
        total += enemies.length - left.length;
        enemies = left;
    }
    return total;
}

var answer = 0;
for (var a = 0; a < m; a++)
    for (var b = a + 1; b < m; b++)
        for (var c = b + 1; c < m; c++)
            answer = Math.max(answer, battle([a, b, c]));
console.log(answer);
