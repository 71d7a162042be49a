//! The catalogue of mistakes. To add one, add an entry: the suite, the diagnosis, the `mistakes`
//! command and the tests all read this list.

use super::Text;
use crate::mistake::rules::{
    Aim, Countdown, Escaped, Forget, Leftovers, Part, Reach, Skip, Turns, Volley,
};
use crate::mistake::{Form, Mistake};

pub static CATALOGUE: &[Mistake] = &[
    Mistake {
        id: "tie-lowest-row",
        forms: &[Form {
            part: Some(Part::Aim(Aim::NearestThenLowest)),
            board: "3 4 2 0000/1100/0111",
            behaviour: Text::new(
                "a tie in distance goes to the enemy in the row nearest the wall",
                "거리가 같으면 성에 가까운 행의 적을 공격합니다",
            ),
        }],
        cause: Text::new(
            "Rows are scanned from the wall up and the first nearest enemy is kept, or the search tries left, right, up.",
            "성에 가까운 행부터 훑으며 처음 찾은 적을 그대로 쓰거나, BFS 방향 순서가 왼쪽, 오른쪽, 위입니다.",
        ),
        fix: Text::new(
            "Among equally near enemies take the smallest column, whatever its row. In a BFS, try left, up, right.",
            "거리가 같으면 행과 상관없이 열 번호가 가장 작은 적을 고르세요. BFS라면 왼쪽, 위, 오른쪽 순서로 탐색하세요.",
        ),
    },
    Mistake {
        id: "tie-highest-row",
        forms: &[Form {
            part: Some(Part::Aim(Aim::NearestThenHighest)),
            board: "3 4 2 0000/1101/0110",
            behaviour: Text::new(
                "a tie in distance goes to the enemy in the row farthest from the wall",
                "거리가 같으면 성에서 먼 행의 적을 공격합니다",
            ),
        }],
        cause: Text::new(
            "Candidates are sorted as (distance, row, column), or scanned from the top row with no test of the column.",
            "후보를 (거리, 행, 열) 순으로 정렬하거나, 열을 비교하지 않고 맨 윗줄부터 훑습니다.",
        ),
        fix: Text::new(
            "Compare by distance, then by column.",
            "거리를 먼저, 그다음 열 번호를 비교하세요.",
        ),
    },
    Mistake {
        id: "tie-rightmost",
        forms: &[Form {
            part: Some(Part::Aim(Aim::NearestThenRight)),
            board: "3 4 2 0000/0011/1110",
            behaviour: Text::new(
                "a tie in distance goes to the rightmost enemy",
                "거리가 같으면 가장 오른쪽 적을 공격합니다",
            ),
        }],
        cause: Text::new(
            "`<=` lets a later column replace an equally near one, or the comparison of columns is reversed.",
            "`<=`로 비교해서 거리가 같은 뒤쪽 열이 앞의 것을 덮어쓰거나, 열 비교의 방향이 반대입니다.",
        ),
        fix: Text::new(
            "On equal distance, replace the target only if the new column is smaller.",
            "거리가 같을 때는 열 번호가 더 작은 경우에만 표적을 바꾸세요.",
        ),
    },
    Mistake {
        id: "tie-right-side-reversed",
        forms: &[Form {
            part: Some(Part::Aim(Aim::NearestRightSideReversed)),
            board: "3 4 3 0100/0011/1110",
            behaviour: Text::new(
                "among tied enemies on an archer's right, the rightmost is shot",
                "궁수의 오른쪽에서 거리가 같은 적들 중에는 가장 오른쪽을 공격합니다",
            ),
        }],
        cause: Text::new(
            "The cells at one distance are walked with one loop for each side, and both loops start at the wall.",
            "거리가 같은 칸을 왼쪽과 오른쪽 반복문으로 나누어 도는데, 둘 다 성 쪽에서 시작합니다.",
        ),
        fix: Text::new(
            "Walk them left to right in one loop: up the left side, then down the right side.",
            "반복문 하나로 왼쪽에서 오른쪽으로 도세요. 왼쪽은 올라가고 오른쪽은 내려오는 순서입니다.",
        ),
    },
    Mistake {
        id: "row-before-distance",
        forms: &[
            Form {
                part: Some(Part::Aim(Aim::LowestThenNearest)),
                board: "3 4 2 0000/1100/0111",
                behaviour: Text::new(
                    "an archer takes the lowest row in range, and only then the nearest enemy in it",
                    "공격 범위 안에서 가장 아래 행을 먼저 고른 뒤, 그 행에서 가장 가까운 적을 공격합니다",
                ),
            },
            Form {
                part: Some(Part::Aim(Aim::LowestThenLeft)),
                board: "3 3 2 000/000/011",
                behaviour: Text::new(
                    "an archer takes the lowest row in range, and the leftmost enemy in it",
                    "공격 범위 안에서 가장 아래 행의 가장 왼쪽 적을 공격합니다",
                ),
            },
        ],
        cause: Text::new(
            "The scan from the wall up stops at the first row that has an enemy in range.",
            "아래 행부터 훑다가 범위 안의 적이 있는 첫 행에서 멈춥니다.",
        ),
        fix: Text::new(
            "Look at every row in range: an enemy straight ahead can be nearer than one far along a lower row.",
            "범위 안의 모든 행을 보세요. 바로 위의 적이 아래 행의 먼 적보다 가까울 수 있습니다.",
        ),
    },
    Mistake {
        id: "leftmost-before-distance",
        forms: &[
            Form {
                part: Some(Part::Aim(Aim::LeftThenLowest)),
                board: "3 3 2 000/000/011",
                behaviour: Text::new(
                    "an archer shoots the leftmost enemy in range, even when another is nearer",
                    "더 가까운 적이 있어도 공격 범위 안에서 가장 왼쪽 적을 공격합니다",
                ),
            },
            Form {
                part: Some(Part::Aim(Aim::LeftThenHighest)),
                board: "3 3 2 000/000/011",
                behaviour: Text::new(
                    "an archer takes the leftmost column in range, and the farthest enemy in it",
                    "공격 범위 안에서 가장 왼쪽 열을 고른 뒤, 그 열에서 가장 먼 적을 공격합니다",
                ),
            },
        ],
        cause: Text::new(
            "Candidates are sorted by column first, or the scan by columns stops at the first enemy in range.",
            "후보를 열 번호부터 정렬하거나, 열 순서로 훑다가 범위 안의 첫 적에서 멈춥니다.",
        ),
        fix: Text::new(
            "Compare by distance, then by column.",
            "거리를 먼저, 그다음 열 번호를 비교하세요.",
        ),
    },
    Mistake {
        id: "range-short",
        forms: &[Form {
            part: Some(Part::Reach(Reach::OneShort)),
            board: "3 3 1 100/000/000",
            behaviour: Text::new("the range is D − 1", "공격 거리가 D − 1입니다"),
        }],
        cause: Text::new(
            "The test is `distance < D`, or the archers stand one row too far back.",
            "`거리 < D`로 비교하거나, 궁수가 한 행 더 뒤에 서 있습니다.",
        ),
        fix: Text::new(
            "An enemy is in range when distance <= D; the cell in front of an archer is at distance 1.",
            "거리 <= D이면 공격할 수 있습니다. 궁수 바로 앞 칸의 거리는 1입니다.",
        ),
    },
    Mistake {
        id: "range-long",
        forms: &[Form {
            part: Some(Part::Reach(Reach::OneLong)),
            board: "3 4 1 1111/0000/0000",
            behaviour: Text::new("the range is D + 1", "공격 거리가 D + 1입니다"),
        }],
        cause: Text::new(
            "Distance is measured from the last row, not from the wall, or a search starts its count at 0.",
            "성이 아니라 마지막 행에서 거리를 재거나, 탐색을 거리 0에서 시작합니다.",
        ),
        fix: Text::new(
            "The archers stand in row N + 1, so the cell in front of one is at distance 1.",
            "궁수는 N + 1행에 있으므로 바로 앞 칸의 거리는 1입니다.",
        ),
    },
    Mistake {
        id: "range-one",
        forms: &[Form {
            part: Some(Part::Reach(Reach::One)),
            board: "3 4 2 1111/0000/0000",
            behaviour: Text::new("the range is always 1", "공격 거리가 항상 1입니다"),
        }],
        cause: Text::new(
            "Only the cell in front is looked at, or the search never queues its neighbours.",
            "바로 앞 칸만 보거나, 탐색에서 이웃 칸을 큐에 넣지 않습니다.",
        ),
        fix: Text::new(
            "Look at every cell within distance D.",
            "거리가 D 이하인 모든 칸을 살펴보세요.",
        ),
    },
    Mistake {
        id: "range-unlimited",
        forms: &[Form {
            part: Some(Part::Reach(Reach::Unlimited)),
            board: "3 4 1 1111/0000/0000",
            behaviour: Text::new(
                "archers can shoot at any distance",
                "공격 거리에 제한이 없습니다",
            ),
        }],
        cause: Text::new(
            "D is read but never compared, or another variable hides it.",
            "D를 읽기만 하고 비교하지 않거나, 같은 이름의 다른 변수가 D를 가립니다.",
        ),
        fix: Text::new("Skip every enemy farther than D.", "거리가 D보다 먼 적은 건너뛰세요."),
    },
    Mistake {
        id: "range-box",
        forms: &[
            Form {
                part: Some(Part::Reach(Reach::Box)),
                board: "3 4 2 1100/1000/0111",
                behaviour: Text::new(
                    "the range is a box, D rows up and D − 1 columns to each side",
                    "공격 범위가 위로 D행, 양옆으로 D − 1열인 직사각형입니다",
                ),
            },
            Form {
                part: Some(Part::Reach(Reach::WideBox)),
                board: "3 4 1 0111/1000/0000",
                behaviour: Text::new(
                    "the range is a box, D rows up and D columns to each side",
                    "공격 범위가 위로 D행, 양옆으로 D열인 직사각형입니다",
                ),
            },
        ],
        cause: Text::new(
            "The loops' bounds are taken for the range, and the distance itself is never tested.",
            "반복문의 범위만 제한하고 거리 자체는 검사하지 않습니다.",
        ),
        fix: Text::new(
            "Also require rows apart + columns apart <= D.",
            "행 차이 + 열 차이 <= D인지도 검사하세요.",
        ),
    },
    Mistake {
        id: "instant-kill",
        forms: &[
            Form {
                part: Some(Part::Volley(Volley::LeftToRight)),
                board: "3 4 3 0000/1100/0111",
                behaviour: Text::new(
                    "an enemy vanishes the moment it is hit, before the next archer aims",
                    "적이 맞는 즉시 사라져서 다음 궁수는 다른 적을 노립니다",
                ),
            },
            Form {
                part: Some(Part::Volley(Volley::RightToLeft)),
                board: "3 4 2 0000/1100/0111",
                behaviour: Text::new(
                    "archers shoot from right to left, and an enemy vanishes the moment it is hit",
                    "궁수가 오른쪽부터 차례로 쏘고, 적은 맞는 즉시 사라집니다",
                ),
            },
        ],
        cause: Text::new(
            "The cell is cleared inside the loop over archers.",
            "궁수를 도는 반복문 안에서 바로 칸을 0으로 만듭니다.",
        ),
        fix: Text::new(
            "All archers aim first; remove the victims afterwards.",
            "모든 궁수의 표적을 먼저 정한 다음에 한꺼번에 제거하세요.",
        ),
    },
    Mistake {
        id: "double-count",
        forms: &[Form {
            part: Some(Part::CountArrows(true)),
            board: "3 3 2 000/000/100",
            behaviour: Text::new(
                "every arrow that hits counts as a kill, even on the same enemy",
                "같은 적을 맞혀도 화살마다 제거한 것으로 셉니다",
            ),
        }],
        cause: Text::new(
            "The length of the list of targets is added to the score.",
            "표적 목록의 길이를 그대로 점수에 더합니다.",
        ),
        fix: Text::new(
            "Keep the targets in a set, or count one only if its cell still holds an enemy.",
            "표적을 집합에 담거나, 칸에 아직 적이 있을 때만 세세요.",
        ),
    },
    Mistake {
        id: "kill-per-distance",
        forms: &[Form {
            part: Some(Part::ArrowPerDistance(true)),
            board: "3 4 2 0000/0000/1111",
            behaviour: Text::new(
                "an archer shoots one enemy at every distance from 1 to D",
                "궁수가 1부터 D까지 거리마다 적을 하나씩 공격합니다",
            ),
        }],
        cause: Text::new(
            "`break` leaves only the inner loop, and the loop over distances goes on.",
            "`break`가 안쪽 반복문만 빠져나가서 거리 반복문이 계속 돕니다.",
        ),
        fix: Text::new(
            "Stop at the first target: put the search in a function and return from it.",
            "첫 표적에서 멈추세요. 탐색을 함수로 빼고 return하면 됩니다.",
        ),
    },
    Mistake {
        id: "dead-stay-targets",
        forms: &[
            Form {
                part: Some(Part::Forget(Forget::NoOne)),
                board: "3 4 2 1111/0000/0000",
                behaviour: Text::new(
                    "the dead remain targets and absorb later shots",
                    "죽은 적이 표적으로 남아 이후의 화살을 대신 맞습니다",
                ),
            },
            Form {
                part: Some(Part::Forget(Forget::Killers)),
                board: "3 4 2 1011/1110/0100",
                behaviour: Text::new(
                    "the dead leave only their killers' lists, and absorb the other archers' shots",
                    "죽은 적이 자기를 맞힌 궁수의 목록에서만 빠져서 다른 궁수의 화살을 대신 맞습니다",
                ),
            },
            Form {
                part: Some(Part::Forget(Forget::FirstKiller)),
                board: "3 4 2 1011/1110/0100",
                behaviour: Text::new(
                    "the dead leave only their first killer's list, and absorb the other archers' shots",
                    "죽은 적이 처음 맞힌 궁수의 목록에서만 빠져서 다른 궁수의 화살을 대신 맞습니다",
                ),
            },
        ],
        cause: Text::new(
            "A victim is marked dead, but the choice of target does not look at the mark.",
            "죽었다고 표시는 하지만, 표적을 고를 때 그 표시를 보지 않습니다.",
        ),
        fix: Text::new(
            "Remove the dead from every archer's list, or skip them when aiming.",
            "죽은 적을 모든 궁수의 목록에서 빼거나, 표적을 고를 때 건너뛰세요.",
        ),
    },
    Mistake {
        id: "independent-archers",
        forms: &[Form {
            part: Some(Part::Forget(Forget::EachShooter)),
            board: "3 4 2 1011/1110/0100",
            behaviour: Text::new(
                "each archer plays alone, and their victims are united at the end",
                "궁수마다 따로 게임을 진행한 뒤 제거한 적을 합칩니다",
            ),
        }],
        cause: Text::new(
            "Each archer has its own board or queue, and never learns of the others' kills.",
            "궁수마다 격자판이나 큐를 따로 가지고 있어서 다른 궁수가 제거한 적을 모릅니다.",
        ),
        fix: Text::new(
            "Play all three on one board, turn by turn.",
            "세 궁수가 같은 격자판에서 턴마다 함께 공격하게 하세요.",
        ),
    },
    Mistake {
        id: "escaped-stay-targets",
        forms: &[
            Form {
                part: Some(Part::Escaped(Escaped::Stay)),
                board: "3 4 1 0011/1100/0000",
                behaviour: Text::new(
                    "enemies that have reached the wall can still be shot",
                    "이미 성에 도달한 적도 공격할 수 있습니다",
                ),
            },
            Form {
                part: Some(Part::Escaped(Escaped::StayAndWinTies)),
                board: "3 4 1 0011/1100/0000",
                behaviour: Text::new(
                    "enemies that have reached the wall can still be shot, and win a tie within a column",
                    "이미 성에 도달한 적도 공격할 수 있고, 같은 열에서 거리가 같으면 그쪽을 고릅니다",
                ),
            },
            Form {
                part: Some(Part::Escaped(Escaped::StayNegative)),
                board: "3 4 1 0011/1100/0000",
                behaviour: Text::new(
                    "enemies that have reached the wall can still be shot, and count as nearer the farther they go",
                    "이미 성에 도달한 적도 공격할 수 있고, 멀리 지나갈수록 더 가깝게 계산됩니다",
                ),
            },
            Form {
                part: Some(Part::Escaped(Escaped::StayOneTurn)),
                board: "3 4 1 0011/1100/0000",
                behaviour: Text::new(
                    "enemies can still be shot in the turn after they reach the wall",
                    "성에 도달한 적을 그다음 턴까지 공격할 수 있습니다",
                ),
            },
        ],
        cause: Text::new(
            "The archers advance in place of the enemies, and the rows that they pass are still searched.",
            "적 대신 궁수를 전진시키면서, 이미 지나온 행도 계속 탐색합니다.",
        ),
        fix: Text::new(
            "Aim only at rows strictly above the archers.",
            "궁수보다 위에 있는 행만 살펴보세요.",
        ),
    },
    Mistake {
        id: "move-before-shot",
        forms: &[Form {
            part: Some(Part::StepFirst(true)),
            board: "3 3 1 000/000/100",
            behaviour: Text::new(
                "the enemies step down before the first volley",
                "첫 공격 전에 적이 먼저 한 칸 내려옵니다",
            ),
        }],
        cause: Text::new(
            "The loop moves first and shoots second, or the archers start in the last row.",
            "반복문에서 이동을 공격보다 먼저 하거나, 궁수가 마지막 행에서 시작합니다.",
        ),
        fix: Text::new(
            "In each turn shoot first, then move.",
            "매 턴 공격을 먼저 하고 그다음에 이동하세요.",
        ),
    },
    Mistake {
        id: "double-move",
        forms: &[Form {
            part: Some(Part::DoubleStep(true)),
            board: "3 3 1 000/100/000",
            behaviour: Text::new(
                "the enemies come two rows nearer each turn",
                "적이 한 턴에 두 칸씩 가까워집니다",
            ),
        }],
        cause: Text::new(
            "The archers advance, and the enemies step down too.",
            "궁수도 전진하고 적도 내려옵니다.",
        ),
        fix: Text::new("Move one side only.", "둘 중 한쪽만 움직이세요."),
    },
    Mistake {
        id: "turns-from-columns",
        forms: &[
            Form {
                part: Some(Part::Turns(Turns::Columns)),
                board: "4 3 1 100/000/000/000",
                behaviour: Text::new("the game lasts M turns", "게임이 M턴 동안만 진행됩니다"),
            },
            Form {
                part: Some(Part::Turns(Turns::Five)),
                board: "6 3 1 100/000/000/000/000/000",
                behaviour: Text::new("the game lasts 5 turns", "게임이 5턴 동안만 진행됩니다"),
            },
        ],
        cause: Text::new(
            "The loop over turns runs to M, or to a number from the samples.",
            "턴 반복문이 M번, 또는 예제에 맞춘 횟수만큼 돕니다.",
        ),
        fix: Text::new(
            "Play N turns: the top row needs that many to reach the wall.",
            "N턴 동안 진행하세요. 맨 윗줄의 적이 성에 닿는 데 N턴이 걸립니다.",
        ),
    },
    Mistake {
        id: "columns-from-rows",
        forms: &[Form {
            part: Some(Part::WallFromRows(true)),
            board: "3 4 1 0001/0000/0000",
            behaviour: Text::new(
                "the archers' columns run to N, not M",
                "궁수가 설 열을 M이 아니라 N까지에서 고릅니다",
            ),
        }],
        cause: Text::new(
            "The placements are made from range(N). Square boards hide it; with N > M it may crash.",
            "배치를 range(N)에서 뽑습니다. 정사각형에서는 드러나지 않고, N > M이면 런타임 에러가 날 수도 있습니다.",
        ),
        fix: Text::new("Choose the three columns from all M.", "M개의 열 중에서 세 개를 고르세요."),
    },
    Mistake {
        id: "placement-skipped",
        forms: &[
            Form {
                part: Some(Part::Skip(Skip::LastPlacement)),
                board: "3 4 1 0111/0000/0000",
                behaviour: Text::new(
                    "the last placement is never tried",
                    "마지막 배치를 시도하지 않습니다",
                ),
            },
            Form {
                part: Some(Part::Skip(Skip::FirstPlacement)),
                board: "3 4 1 1110/0000/0000",
                behaviour: Text::new(
                    "the first placement is never tried",
                    "첫 배치를 시도하지 않습니다",
                ),
            },
            Form {
                part: Some(Part::Skip(Skip::LastColumn)),
                board: "3 4 1 0001/0000/0000",
                behaviour: Text::new(
                    "no archer ever stands in the last column",
                    "마지막 열에는 궁수를 놓지 않습니다",
                ),
            },
            Form {
                part: Some(Part::Skip(Skip::FirstColumn)),
                board: "3 4 1 1000/0000/0000",
                behaviour: Text::new(
                    "no archer ever stands in the first column",
                    "첫 열에는 궁수를 놓지 않습니다",
                ),
            },
            Form {
                part: Some(Part::Skip(Skip::LastOfSeveral)),
                board: "3 4 1 0111/0000/0000",
                behaviour: Text::new(
                    "the last placement is never tried, unless it is the only one",
                    "배치가 둘 이상이면 마지막 배치를 시도하지 않습니다",
                ),
            },
        ],
        cause: Text::new(
            "A loop's bound is off by one, or `next_permutation` drives a `while` in place of a `do … while`.",
            "반복 범위가 하나 어긋났거나, `next_permutation`을 `do … while`이 아닌 `while`로 돌립니다.",
        ),
        fix: Text::new(
            "Count the placements: there must be M(M − 1)(M − 2)/6.",
            "시도한 배치의 수를 세어 보세요. M(M − 1)(M − 2)/6가지여야 합니다.",
        ),
    },
    Mistake {
        id: "board-not-restored",
        forms: &[
            Form {
                part: Some(Part::Leftovers(Leftovers::Survivors)),
                board: "3 4 1 1001/0000/0000",
                behaviour: Text::new(
                    "enemies killed under one placement stay dead for the later ones",
                    "앞선 배치에서 죽은 적이 다음 배치에서도 죽은 채로 남습니다",
                ),
            },
            Form {
                part: Some(Part::Leftovers(Leftovers::NoOne)),
                board: "3 4 1 0001/0000/0000",
                behaviour: Text::new(
                    "the first placement's game empties the board, so later placements meet no enemy",
                    "첫 배치의 게임이 격자판을 비워 버려서 다음 배치에는 적이 없습니다",
                ),
            },
        ],
        cause: Text::new(
            "The game is played on the original board, or on a shallow copy that shares its rows.",
            "원본 격자판에서 바로 진행하거나, 행을 공유하는 얕은 복사본을 씁니다.",
        ),
        fix: Text::new(
            "Start each placement from a deep copy of the board.",
            "배치마다 격자판을 깊은 복사로 새로 만들어 시작하세요.",
        ),
    },
    Mistake {
        id: "counter-not-reset",
        forms: &[
            Form {
                part: Some(Part::Countdown(Countdown::Escapes)),
                board: "3 4 1 0001/0000/0000",
                behaviour: Text::new(
                    "one count of the enemies left, lowered by escapes, serves all placements and ends a game at 0",
                    "남은 적의 수를 배치마다 되돌리지 않은 채 적이 성에 닿을 때 줄이고, 0이 되면 게임을 끝냅니다",
                ),
            },
            Form {
                part: Some(Part::Countdown(Countdown::EscapesAndKills)),
                board: "3 4 1 0001/0000/0000",
                behaviour: Text::new(
                    "one count of the enemies left, lowered by kills and escapes, serves all placements and ends a game at 0",
                    "남은 적의 수를 배치마다 되돌리지 않은 채 적이 죽거나 성에 닿을 때 줄이고, 0이 되면 게임을 끝냅니다",
                ),
            },
            Form {
                part: Some(Part::Countdown(Countdown::TestedFirst)),
                board: "3 4 1 0001/0000/0000",
                behaviour: Text::new(
                    "the count of enemies left stays at 0 after the first placement, so later games never start",
                    "첫 배치가 끝난 뒤 남은 적의 수가 0인 채로 있어서 다음 게임이 시작되지 않습니다",
                ),
            },
        ],
        cause: Text::new(
            "The board is copied for each placement, but the count of enemies is a global.",
            "격자판은 배치마다 복사하지만 적의 수는 전역 변수 하나를 그대로 씁니다.",
        ),
        fix: Text::new(
            "Reset the count with the board, or simply play N turns.",
            "격자판과 함께 적의 수도 되돌리거나, 그냥 N턴을 진행하세요.",
        ),
    },
    Mistake {
        id: "search-revisits",
        forms: &[Form {
            part: None,
            board: "15 15 10 \
                    100000000000000/000000000000000/000000000000000/000000000000000/000000000000000 \
                    000000000000000/000000000000000/000000000000000/000000000000000/000000000000000 \
                    000000000000000/000000000000000/000000000000000/000000000000000/000000000000000",
            behaviour: Text::new(
                "the search for a target visits the same cells again and again",
                "표적을 찾는 탐색이 같은 칸을 계속 다시 방문합니다",
            ),
        }],
        cause: Text::new(
            "A BFS has no visited mark, or sets it but never tests it, so its queue triples at each step.",
            "BFS에 방문 표시가 없거나 표시만 하고 검사하지 않아서, 큐가 단계마다 세 배로 늘어납니다.",
        ),
        fix: Text::new(
            "Mark a cell when it is queued, and never queue a marked cell.",
            "칸을 큐에 넣을 때 방문 표시를 하고, 표시된 칸은 다시 넣지 마세요.",
        ),
    },
];
