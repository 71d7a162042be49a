import kotlin.math.abs

data class Enemy(val row: Int, val col: Int)

fun defend(start: List<Enemy>, archers: List<Int>, n: Int, d: Int): Int {
    var enemies = start
    var kills = 0
    while (enemies.isNotEmpty()) {
        val hit = archers.mapNotNull { a ->
            enemies.filter { n - it.row + abs(it.col - a) <= d }
                .minByOrNull { (n - it.row + abs(it.col - a)) * 100 + it.col }
        }.toSet()
        kills += hit.size
        enemies = enemies.filter { it !in hit && it.row + 1 < n }.map { Enemy(it.row + 1, it.col) }
    }
    return kills
}

fun main() {
    val (n, m, d) = readln().trim().split(" ").map { it.toInt() }
    val start = mutableListOf<Enemy>()
    for (r in 0 until n) {
        readln().trim().split(" ").forEachIndexed { c, s -> if (s == "1") start.add(Enemy(r, c)) }
    }
    var best = 0
    for (a in 0 until m) for (b in a + 1 until m) for (c in b + 1 until m) {
        best = maxOf(best, defend(start, listOf(a, b, c), n, d))
    }
    println(best)
}
