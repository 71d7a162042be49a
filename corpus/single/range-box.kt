import java.util.Scanner

fun main() {
    val sc = Scanner(System.`in`)
    val n = sc.nextInt()
    val m = sc.nextInt()
    val d = sc.nextInt()
    val board = Array(n) { IntArray(m) { sc.nextInt() } }

    fun search(map: Array<IntArray>, line: Int, pos: Int): Pair<Int, Int>? {
        var best: Pair<Int, Int>? = null
        var min = Int.MAX_VALUE
        for (x in maxOf(0, pos - d + 1)..minOf(m - 1, pos + d - 1)) {
            for (y in maxOf(0, line - d) until line) {
                val dist = line - y + Math.abs(pos - x)
                if (map[y][x] == 1 && dist < min) {
                    min = dist
                    best = y to x
                }
            }
        }
        return best
    }

    fun place(from: Int, picked: List<Int>): Int {
        if (picked.size < 3) return (from until m).maxOfOrNull { place(it + 1, picked + it) } ?: 0
        val map = Array(n) { board[it].clone() }
        var count = 0
        for (line in n downTo 1) {
            for ((y, x) in picked.mapNotNull { search(map, line, it) }.distinct()) {
                map[y][x] = 0
                count++
            }
        }
        return count
    }

    println(place(0, emptyList()))
}
