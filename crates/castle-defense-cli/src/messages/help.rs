//! `--help`, and mistakes in the arguments.

messages! {
    heading_usage => "Usage", "사용법";
    heading_commands => "Commands", "명령";
    heading_arguments => "Arguments", "인자";
    heading_options => "Options", "옵션";
    heading_examples => "Examples", "예시";
    default_is(value) => "[default: {value}]", "[기본값: {value}]";
    values_are(values) => "[values: {values}]", "[가능한 값: {values}]";

    unknown_argument(word) => "unexpected argument {word}", "알 수 없는 인자입니다: {word}";
    unknown_command(word) => "there is no command {word}", "그런 명령은 없습니다: {word}";
    did_you_mean(word) => "Did you mean {word}?", "비슷한 이름: {word}";
    bad_value(value, option) => "invalid value \"{value}\" for {option}", "{option}에 쓸 수 없는 값입니다: \"{value}\"";
    missing_value(option) => "{option} needs a value", "{option} 옵션에는 값이 필요합니다";
    missing_argument(option) => "{option} is required", "필요한 인자가 없습니다: {option}";
    conflict(first, second) => "{first} cannot be used with {second}", "함께 쓸 수 없습니다: {first}, {second}";
    repeated(option) => "{option} is given twice", "두 번 지정했습니다: {option}";
    bad_usage => "the arguments are not valid", "인자가 올바르지 않습니다";
    try_help => "See --help for more.", "자세한 내용은 --help를 보세요.";
    expected_whole(least, most) => "expected a whole number from {least} to {most}", "{least} 이상 {most} 이하의 정수여야 합니다";
    expected_number(least, most) => "expected a number from {least} to {most}", "{least} 이상 {most} 이하의 수여야 합니다";

    about => "Solver, offline judge and tutor for Castle Defense (Baekjoon 17135).\nWith no command, it reads a board from standard input and prints the answer.",
        "캐슬 디펜스(백준 17135번) 풀이기이자 오프라인 채점기입니다.\n명령 없이 실행하면 표준 입력에서 격자판을 읽고 정답을 출력합니다.";
    about_examples => "castle-defense < board.txt         the answer\ncastle-defense check my.py         judge it, find a counterexample, name the mistake\ncastle-defense replay board.txt    the best game, turn by turn",
        "castle-defense < board.txt         정답 출력\ncastle-defense check my.py         채점하고, 반례를 찾고, 실수를 알려 줌\ncastle-defense replay board.txt    최적의 게임을 턴마다 보기";
    exit_statuses => "Exit status: 0 done, 1 not accepted or not valid, 2 bad usage or input, 3 stopped unproved",
        "종료 코드: 0 완료, 1 오답 또는 올바르지 않은 입력, 2 사용법이나 입력 오류, 3 증명 전 중단";
    help_help => "Show help", "도움말 보기";
    help_version => "Show the version", "버전 보기";
    help_lang => "The language of messages; by default the system's", "메시지 언어. 기본은 시스템 언어";
    help_json => "Print one JSON object a line", "한 줄에 JSON 객체 하나씩 출력";
    help_force => "Replace files that already exist", "이미 있는 파일을 덮어씀";
    help_archers => "How many archers", "궁수의 수";
    help_threads => "How many threads; by default one a core", "스레드 수. 기본은 코어 수";
    help_seed => "The same seed gives the same boards", "시드가 같으면 같은 격자판이 나옴";
    help_files => "Files of boards; none, or -, for standard input", "격자판 파일. 없거나 -이면 표준 입력";

    about_solve => "Print the answer to each board", "격자판마다 정답을 출력";
    solve_examples => "castle-defense solve boards.txt\ncastle-defense solve --placement --archers 5 board.txt\ncastle-defense solve --stop-after 10 --json huge.txt    # the best found in 10 s",
        "castle-defense solve boards.txt\ncastle-defense solve --placement --archers 5 board.txt\ncastle-defense solve --stop-after 10 --json huge.txt    # 10초 동안 찾은 최선";
    help_strategy => "The method", "풀이 방식";
    help_placement => "Show the best placement too", "최적 배치도 함께 출력";
    help_stop_after => "Stop this long after starting, with the best found so far", "시작 후 이 시간이 지나면 그때까지의 최선을 출력하고 멈춤";

    about_check => "Judge a solution, shrink a counterexample and name the mistake", "풀이를 채점하고, 가장 작은 반례와 실수를 알려 줌";
    check_examples => "castle-defense check my.py\ncastle-defense check Main.java --save bad.txt --html report.html\ncastle-defense check a.py b.cpp study/    # one table\ncastle-defense check -- ruby my.rb        # any other language\n\nIt is not a sandbox: check only code that you would run yourself.",
        "castle-defense check my.py\ncastle-defense check Main.java --save bad.txt --html report.html\ncastle-defense check a.py b.cpp study/    # 표 하나로 정리\ncastle-defense check -- ruby my.rb        # 그 밖의 언어\n\n샌드박스가 아닙니다. 직접 실행해도 괜찮은 코드만 채점하세요.";
    help_solutions => "Source files, or folders of them", "소스 파일 또는 폴더";
    help_command => "A command to judge, in place of a file", "파일 대신 채점할 명령";
    help_runtime => "The programming language; by default from the extension", "프로그래밍 언어. 기본은 확장자로 판단";
    help_time_limit => "Replaces the judge's time limit, with no multiplier", "시간 제한을 바꿈(언어별 추가 시간 없음)";
    help_memory_limit => "Replaces the judge's memory limit, with no multiplier", "메모리 제한을 바꿈(언어별 추가 메모리 없음)";
    help_budget(seconds, boards) => "Time for random boards, after the fixed ones; by default {seconds} s or {boards} boards", "고정 격자판 다음에 무작위 격자판에 쓸 시간. 기본은 {seconds}초 또는 {boards}개";
    help_cases => "Your own boards, run first: a file, or a folder of .in and .txt files", "먼저 실행할 내 격자판: 파일, 또는 .in과 .txt 파일이 든 폴더";
    help_save => "Write the counterexample to this file", "반례를 이 파일에 저장";
    help_strict => "Fail a right solution that the judge would reject as saved", "풀이가 맞아도 그대로 제출할 수 없으면 실패로 처리";
    help_report_html => "Write the report as a web page too", "결과를 웹 페이지로도 저장";

    about_replay => "Show a game turn by turn", "게임을 턴마다 보여 줌";
    replay_examples => "castle-defense replay board.txt                    # the best placement\ncastle-defense replay board.txt --at 1,3,5\ncastle-defense replay board.txt --html game.html",
        "castle-defense replay board.txt                    # 최적 배치\ncastle-defense replay board.txt --at 1,3,5\ncastle-defense replay board.txt --html game.html";
    help_board => "A file with one board; none, or -, for standard input", "격자판 하나가 든 파일. 없거나 -이면 표준 입력";
    help_at => "The archers' columns, from 1; by default the best", "궁수가 설 열(1부터). 기본은 최적 배치";
    help_replay_html => "Write the replay as a web page", "웹 페이지로 저장";
    help_plain => "Print all the frames, even on a terminal", "터미널에서도 모든 턴을 한꺼번에 출력";

    about_mistakes => "List the known mistakes, or explain one", "알려진 실수의 목록이나 설명을 보여 줌";
    mistakes_examples => "castle-defense mistakes                 # the list\ncastle-defense mistakes instant-kill",
        "castle-defense mistakes                 # 목록\ncastle-defense mistakes instant-kill";
    help_mistake_id => "The mistake to explain", "설명을 볼 실수";

    about_gen => "Make boards, or a test suite with answers", "격자판이나 정답이 딸린 테스트 데이터를 만듦";
    gen_examples => "castle-defense gen --family ties --count 5 --seed 7\ncastle-defense gen --rows 1000 --columns 1000 --range 10 --density 0.03\ncastle-defense gen --suite test    # NAME.in and NAME.out pairs",
        "castle-defense gen --family ties --count 5 --seed 7\ncastle-defense gen --rows 1000 --columns 1000 --range 10 --density 0.03\ncastle-defense gen --suite test    # NAME.in, NAME.out 쌍";
    help_rows => "N; by default the family chooses", "행의 수 N. 기본은 유형에 따라 정함";
    help_columns => "M; by default the family chooses", "열의 수 M. 기본은 유형에 따라 정함";
    help_range => "D; by default the family chooses", "공격 거리 D. 기본은 유형에 따라 정함";
    help_density => "The chance, 0 to 1, that a cell holds an enemy", "한 칸에 적이 있을 확률(0에서 1)";
    help_family => "The kind of board", "격자판의 유형";
    help_count => "How many boards; by default 1, or 100 random ones after a suite's fixed ones", "격자판의 수. 기본은 1개, --suite에서는 고정 격자판 뒤에 무작위 100개";
    help_suite => "Write the boards that `check` runs to this folder", "`check`가 쓰는 격자판을 이 폴더에 저장";

    about_validate => "Say whether a file is exactly what the judge would supply", "파일이 실제 채점 입력과 똑같은 형식인지 검사";
    validate_examples => "castle-defense validate board.txt    # exit status 1 and the reason, if not",
        "castle-defense validate board.txt    # 아니면 이유와 함께 종료 코드 1";

    about_completions => "Print a shell's completion script", "셸 자동 완성 스크립트를 출력";
    completions_examples => "source <(castle-defense completions bash)    # or save it where your shell looks",
        "source <(castle-defense completions bash)    # 또는 셸의 자동 완성 폴더에 저장";
    help_shell => "The shell", "셸 종류";
    about_man => "Print the manual page", "매뉴얼 페이지를 출력";
    man_examples => "castle-defense man > castle-defense.1 && man ./castle-defense.1    # read it",
        "castle-defense man > castle-defense.1 && man ./castle-defense.1    # 읽기";
    help_topic => "The command to explain", "도움말을 볼 명령";
}
