heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시
default-is = [기본값: { $value }]
values-are = [가능한 값: { $values }]

unknown-argument = 알 수 없는 인자입니다: { $word }
unknown-command = 알 수 없는 명령입니다: { $word }
did-you-mean = 혹시 이것을 찾으셨나요? { $word }
bad-value = { $option }에 쓸 수 없는 값입니다: "{ $value }"
missing-value = { $option } 옵션에는 값이 필요합니다
missing-argument = 필요한 인자가 없습니다: { $option }
conflict = 함께 쓸 수 없습니다: { $first }, { $second }
repeated = 두 번 지정했습니다: { $option }
bad-usage = 인자가 올바르지 않습니다
try-help = 자세한 내용은 --help를 보세요.
expected-whole = { $least } 이상 { $most } 이하의 정수여야 합니다
expected-number = { $least } 이상 { $most } 이하의 수여야 합니다

about =
    백준 17135번 캐슬 디펜스의 정답을 구하고, 내 풀이를 오프라인으로 채점합니다.
    명령 없이 실행하면 표준 입력에서 격자판을 읽고 정답을 출력합니다.
about-examples =
    castle-defense solve board.txt     정답 출력
    castle-defense check my.py         채점하고 반례와 틀린 원인 찾기
    castle-defense replay board.txt    최적 배치의 진행을 한 턴씩 보기
exit-statuses = 종료 코드: 0 성공, 1 오답 또는 형식 위반, 2 사용법이나 입력 오류, 3 최적인지 확인하기 전에 중단
help-help = 도움말 보기
help-version = 버전 보기
help-lang = 메시지 언어. 기본은 시스템 언어
help-json = 한 줄에 JSON 객체 하나씩 출력
help-force = 파일이 이미 있으면 덮어쓰기
help-archers = 궁수의 수
help-threads = 스레드 수. 기본은 코어 수
help-seed = 난수 시드. 같은 값이면 같은 격자판을 생성
help-files = 격자판 파일. 생략하거나 -를 쓰면 표준 입력

about-solve = 격자판의 정답 구하기
solve-examples =
    castle-defense solve boards.txt
    castle-defense solve --placement --archers 5 board.txt
    castle-defense solve --stop-after 10 --json huge.txt    # 10초만 탐색
help-strategy = 풀이 방식
help-placement = 최적 배치도 함께 출력
help-stop-after = 이 시간이 지나면 그때까지 찾은 가장 좋은 답을 출력하고 종료

about-check = 풀이를 채점하고 작은 반례와 틀린 원인 찾기
check-examples =
    castle-defense check my.py
    castle-defense check Main.java --save bad.txt --html report.html
    castle-defense check a.py b.cpp study/    # 표 하나로 정리
    castle-defense check class/ --csv results.csv --reports reports
    castle-defense check -- ruby my.rb        # 그 밖의 언어

    프로그램은 격리되어 내 파일, 네트워크, 다른 프로세스에 접근하지 못합니다.
help-solutions = 소스 파일, 폴더 또는 zip. -이면 표준 입력
help-command = 파일 대신 채점할 명령
help-runtime = 프로그래밍 언어. 기본은 확장자로 판단
help-time-limit = 시간 제한 지정(언어별 추가 시간 없음)
help-memory-limit = 메모리 제한 지정(언어별 추가 메모리 없음)
help-budget = 채점에 쓸 시간(고정 격자판은 항상 실행). 기본은 무작위 격자판 500~5,000개
help-cases = 먼저 채점할 격자판 파일, 또는 .in과 .txt 파일이 든 폴더
help-save = 반례를 이 파일에 저장
help-unconfined = 프로그램을 격리하지 않고 사용자의 권한 그대로 실행합니다. 격리할 수 없는 시스템에서 폴더를 채점할 때 필요합니다
help-strict = 풀이가 맞아도 그대로 제출할 수 없으면 실패로 처리
help-csv = 학생별 결과를 엑셀에서 열 수 있는 CSV로 저장하거나 갱신
help-reports = 파일별 결과 페이지와 반례, 전체 목록을 이 폴더에 저장
help-report-html = 결과를 웹 페이지로도 저장

about-replay = 게임 진행을 한 턴씩 보기
replay-examples =
    castle-defense replay board.txt                    # 최적 배치
    castle-defense replay board.txt --at "1,3,5"
    castle-defense replay board.txt --html game.html
help-board = 격자판 하나가 든 파일. 생략하거나 -를 쓰면 표준 입력
help-at = 궁수가 설 열(1부터). 기본은 최적 배치
help-replay-html = 웹 페이지로 저장
help-replay-svg = 모든 턴을 그림 한 장으로 저장
help-plain = 터미널에서도 모든 턴을 한꺼번에 출력

about-mistakes = 흔한 실수의 목록과 설명 보기
mistakes-examples =
    castle-defense mistakes                 # 목록
    castle-defense mistakes instant-kill
    castle-defense mistakes instant-kill --svg slide.svg
help-mistake-html = 설명을 웹 페이지로 저장
help-mistake-svg = 실수가 드러나는 턴을 그림으로 저장
help-mistake-id = 설명을 볼 실수의 ID

about-gen = 격자판이나 테스트 데이터 만들기
gen-examples =
    castle-defense gen --family ties --count 5 --seed 7
    castle-defense gen --rows 1000 --columns 1000 --range 10 --density 0.03
    castle-defense gen --suite test    # NAME.in, NAME.out 쌍
    castle-defense gen --suite castledefense --format kattis
help-rows = 행의 수 N. 기본은 유형에 따라 정함
help-columns = 열의 수 M. 기본은 유형에 따라 정함
help-range = 공격 거리 D. 기본은 유형에 따라 정함
help-density = 한 칸에 적이 있을 확률(0에서 1)
help-family = 격자판의 유형
help-count = 격자판의 수. 기본은 1개, --suite에서는 고정 격자판 뒤에 무작위 100개
help-format = 저장 형식: .in과 .out 쌍, 또는 DOMjudge 등에 올릴 문제 패키지
help-suite = 정답이 딸린 테스트 데이터를 이 폴더에 저장

about-validate = 입력 파일이 문제의 형식과 제한에 맞는지 검사하기
validate-examples = castle-defense validate board.txt    # 아니면 이유와 함께 종료 코드 1

about-completions = 셸 자동 완성 스크립트 출력하기
completions-examples = source <(castle-defense completions bash)    # 또는 셸의 자동 완성 폴더에 저장
help-shell = 셸 종류
about-man = man 페이지 출력하기
man-examples = castle-defense man > castle-defense.1 && man ./castle-defense.1    # 읽기
help-topic = 도움말을 볼 명령
help-watch = 파일을 저장할 때마다 다시 채점
help-patch = 수정안을 패치 파일로 저장(--fix 포함)
help-fix = 조금만 고쳐서 통과하는 방법을 탐색(기본 60초). 원본 파일은 그대로 둠
help-hint = 어디까지 알려 줄지: 틀리는 격자판(board), 어긋난 턴(turn), 고칠 줄(line, 기본값), 조언(cure)
help-verbose = 단서, 횟수, 게임 전체까지 모두 표시
help-roster = 학생의 이름이나 학번 명단. 제출하지 않은 학생도 결과에 나옵니다
