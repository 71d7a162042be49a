from itertools import combinations


class Game:
    def __init__(self, rows, reach):
        self.reach = reach
        self.enemies = {(len(rows) - i, j) for i, row in enumerate(rows) for j, v in enumerate(row) if v}
        self.score = 0

    def aim(self, archer):
        near = [(h + abs(j - archer), j, h) for h, j in self.enemies if h + abs(j - archer) <= self.reach]
        return {(h, j) for _, j, h in sorted(near)[:1]}

    def turn(self, archers):
        hit = set().union(*map(self.aim, archers))
        self.score += len(hit)
        self.enemies = {(h - 1, j) for h, j in self.enemies - hit if h > 1}


def main():
    n, m, d = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(n)]
    scores = []
    for archers in combinations(range(m), 3):
        game = Game(rows, d)
        for _ in range(5):
            game.turn(archers)
        scores.append(game.score)
    print(max(scores))


if __name__ == "__main__":
    main()
