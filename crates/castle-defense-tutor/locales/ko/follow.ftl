found-step = 규칙과 어긋나는 곳
found-crash = 오류가 난 곳
found-undefined = 정의되지 않은 동작(UB)
found-slow = 시간이 오래 걸리는 곳

passes-by-luck = 여기서는 통과했지만, 컴파일러가 바뀌면 런타임 에러가 나거나 답이 달라질 수 있습니다.
next-line = 표시한 줄을 고치고 다시 채점하세요.
preview = 다음 격자판에서 틀립니다(정답 { $expected }).

killed-cells = 제거: { $cells }
nobody-killed = 아무도 제거하지 않음

grid-yours = 내 코드의 `{ $variable }` ([ ]는 틀린 칸)

step-input = 입력을 문제의 형식과 다르게 읽습니다.
step-sample = 입력과 상관없이 같은 값을 출력하며, 이 줄에 격자판이 직접 적혀 있습니다.
step-start = { $archers }: 게임을 시작할 때 `{ $variable }`의 내용이 입력받은 격자판과 다릅니다.
step-start-score = { $archers }: 게임을 시작할 때 `{ $variable }`의 값이 이미 { $seen }입니다.
step-volley = { $archers }: { $turn }번째 턴의 공격에서 처음 어긋납니다.
step-move = { $archers }: { $turn }번째 턴에 적이 이동할 때 처음 어긋납니다.
step-score = { $archers }: { $turn }번째 턴에 `{ $variable }`의 값이 { $kills ->
    [0] 그대로여야
   *[other] { $kills }만큼 늘어야
} 하는데 { $gain ->
    [0] 그대로입니다
   *[other] { $gain }만큼 늘어납니다
}.
step-ends-early = { $archers }: { $turn }번째 턴의 공격 전에 게임이 끝납니다. 끝까지 진행하면 { $score }명을 제거합니다.
step-never-tried = { $score }명을 제거하는 최적 배치({ $archers })를 시도하지 않습니다.
step-unlawful = 잘못된 배치({ $archers })로 답을 구합니다. 궁수 셋은 1~{ $columns }열 중 서로 다른 열에 서야 합니다.
step-answer = { $archers }: 게임은 맞게 진행해서 최댓값인 { $score }명을 제거하는데, 출력한 값은 { $answer }입니다.

shot-tie = { $archer }열 궁수가 { $target } 대신 { $cell }의 적을 쏩니다. 둘 다 거리가 { $distance }이므로 더 왼쪽을 쏴야 합니다.
shot-other = { $archer }열 궁수가 거리 { $distance }인 { $target } 대신 거리 { $far }인 { $cell }의 적을 쏩니다.
shot-range = { $archer }열 궁수의 공격 거리({ $range }) 안에는 적이 없는데, 거리 { $far }인 { $cell }의 적을 쏩니다.

miss-escaped = 이미 성에 도달한 적(처음 위치 { $cell })을 제거합니다.
miss-range = 공격 거리는 { $range }인데, 가장 가까운 궁수와의 거리가 { $distance }인 { $cell }의 적을 제거합니다.
miss-tie = { $target } 대신 { $cell }의 적을 제거합니다. 둘 다 { $archer }열 궁수와의 거리가 { $distance }이므로 더 왼쪽을 쏴야 합니다.
miss-other = { $cell }의 적을 제거하고, { $archer }열 궁수가 쏴야 할 { $target }의 적(거리 { $distance })은 남겨 둡니다.
miss-spared = { $archer }열 궁수가 쏴야 할 { $target }의 적을 남겨 둡니다(거리 { $distance }, 공격 거리 { $range }).
miss-extra = 어느 궁수의 표적도 아닌 { $cell }의 적까지 제거합니다.
miss-shared = 어느 궁수의 표적도 아닌 { $cell }의 적까지 제거합니다. 궁수는 동시에 쏘므로 { $target }에 화살이 겹쳐야 합니다.

cause-index = 인덱스가 배열이나 리스트의 범위를 벗어납니다.
cause-empty = 비어 있는 컨테이너에서 원소를 꺼냅니다.
cause-key = 컬렉션에 없는 키나 원소를 찾습니다.
cause-no-value = 없는 값(null, None, undefined 또는 빈 vector의 원소)을 사용합니다.
cause-recursion = 재귀가 너무 깊거나 끝나지 않습니다.
cause-division = 0으로 나눕니다.
cause-input = 입력을 문제의 형식과 다르게 읽습니다.
cause-changed-in-loop = 컬렉션을 순회하는 도중에 수정합니다.
cause-freed = 이미 해제되었거나 옮겨진 메모리를 사용합니다.
cause-missing-return = 값을 반환해야 하는 함수가 return 없이 끝납니다. 값을 반환하거나 `void`로 선언하세요.
cause-uninitialised = 초기화하지 않은 변수를 읽습니다.
cause-overflow = 값이 자료형의 범위를 넘습니다.
cause-unknown = 표시한 줄에서 런타임 에러가 납니다.

luck-variable = `{ $variable }` 변수에 값을 넣기 전에 읽습니다. 우연히 { $value }에서 시작하면 답이 틀립니다.
luck-memory = 초기화하지 않은 메모리에 다른 값이 들어 있도록 빌드하면 답이 틀립니다. 지역 배열과 구조체를 모두 초기화하세요.

slow-revisits = 격자판은 { $cells }칸인데 탐색 한 번에 { $visits }칸 이상을 방문합니다. 같은 칸이 큐에 여러 번 들어갑니다.
slow-endless = 이 반복문이 한 번에 { $rounds }회 이상 돕니다. 칸이나 배치의 수보다 훨씬 많습니다.
slow-repeats = { $columns }열 격자판의 배치는 { $placements }가지뿐인데 게임을 { $games }번 진행합니다.
slow-floods = 이 줄에서 { $prints }번 이상 출력합니다.
slow-copies = 이 줄에서 `deepcopy`를 { $runs }번 이상 호출합니다. 행마다 슬라이스로 복사하면 훨씬 빠릅니다.
slow-hot = 이 줄이 { $runs }번 이상 실행됩니다. 집계한 전체 실행 횟수의 { $percent }%입니다.

## 표시한 줄 아래.

test-true = 참
test-false = 거짓
label-test = { $count ->
    [0] 여기서 { $outcome }
   *[other] { $values }일 때 { $outcome }
}
label-left-number = 이 다음에도 `{ $variable }`의 값이 { $now }(처음에는 { $first })
label-left-items = 이 다음에도 `{ $variable }`에 이전 원소 { $count }개가 남아 있음
label-left-contents = 이 다음에 `{ $variable }`의 내용이 처음과 다름
label-missing = 이 줄 다음에 빠진 것이 있습니다
label-gap = 이 줄 다음도 함께
label-edit = 여기를 보세요
label-early-kill = 다음 궁수가 조준하기 전에 여기서 제거합니다
label-queue = 여기서 큐에 넣습니다
label-declared = 선언한 곳
label-seen = 여기서 일어났습니다

## 근거.

proof-flip = 그 순간 이 조건이 { $other }이었다면 이 턴은 맞게 진행됩니다.
proof-all = 복사본에서 이 부분을 조금 고쳐 보니 격자판 { $boards }개를 모두 맞혔습니다.
proof-with-others = 복사본에서 여기와 다른 { $others }곳을 고쳐 보니 격자판 { $boards }개를 모두 맞혔습니다.
proof-some = 복사본에서 이 부분을 조금 고쳐 보니 격자판 { $boards }개에서 결과가 나아졌습니다.
proof-early-kill = 두 궁수가 같은 적을 쏴야 하는 턴에 적이 너무 많이 제거되었습니다.
proof-none = 증상이 나타난 곳입니다. 고쳐야 할 줄은 찾지 못했으며, 다른 줄일 수 있습니다.
region-function = 고칠 줄은 찾지 못했습니다. `{ $name }`({ $first }~{ $last }번째 줄) 안에서 일어납니다.
region-loop = 고칠 줄은 찾지 못했습니다. { $first }~{ $last }번째 줄의 반복문 안에서 일어납니다.
region-input = 고칠 줄은 찾지 못했습니다. 입력은 { $first }~{ $last }번째 줄에서 읽습니다.
in-your-code = 내 코드에서
so-far = 지금까지
right-so-far = 맞게 동작하는 부분: { $list }.
milestone-input = 입력 읽기
milestone-placements = 모든 배치 시도
milestone-moves = 적의 이동
grid-input = 입력
grid-moved = 이동한 뒤
grid-right-hits = 맞혀야 할 적
grid-your-hits = 내 코드가 맞힌 적
label-alone = { $line }번째 줄: { $label }.
in-file = { $file } 파일에서:
