## These take the place of sentences that name a flag, a limit of the command, or something to install or run.
conditions = { $runtime }, 격자판마다 제한 시간 { $time }
warning-try-pypy = 브라우저에서는 PyPy로 실행해 볼 수 없습니다. PyPy는 훨씬 빨라서 PyPy3로 제출하면 통과할 수도 있습니다.
warning-missing-package = import에서 멈춰서 풀이가 맞는지는 확인하지 못했습니다. 채점 서버에도 없는 패키지이니 쓰지 말고 작성하세요.
next-held-back = 채점 서버에서도 필요 없는 코드이니 지우고 다시 채점하세요.
next-counterexample = 이 격자판을 실험 탭에서 열고, 턴마다 코드가 어떻게 동작하는지 따라가 보세요.
next-failure = 이 격자판에서 코드가 어디서 멈추거나 오래 걸릴지 따라가 보세요.
fix-out-of-time = { $time } 동안 { $tried }가지 수정을 시도해 봤지만 통과하지 못했습니다. 틀린 곳이 여러 군데이거나 더 크게 고쳐야 할 수 있습니다.
fault-bad-header = N, M과 공격 거리 D는 1 이상의 정수여야 하고, N과 M은 64 이하여야 합니다
fault-second-board = 격자판이 하나만 있어야 하는데 여기에 또 있습니다
solver-wall-too-narrow = 궁수 { $archers }명을 놓으려면 열이 { $archers }개 필요한데 격자판은 { $width }입니다
solver-board-too-large = { $rows }×{ $columns } 격자판은 너무 커서 그릴 수 없습니다. 64행 64열까지 가능합니다
too-large-to-draw = { $rows }×{ $columns } 격자판은 너무 커서 그릴 수 없습니다. { $most }행 { $most }열까지 가능합니다
