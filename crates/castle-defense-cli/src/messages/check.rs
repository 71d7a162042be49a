//! Verdicts and reports.

use super::duration;
use crate::judge::{Note, Observation, Verdict};
use crate::language::{Habit, Runtime};
use crate::render::text::harmless;
use crate::runner::Memory;

messages! {
    stage_building => "compiling", "컴파일 중";
    stage_fixed => "rules and corners", "규칙과 경계 확인 중";
    stage_random => "random boards", "무작위 격자판 확인 중";
    stage_diagnosing => "diagnosing", "원인 분석 중";
    stage_shrinking => "shrinking", "반례 줄이는 중";
    stage_pypy => "trying PyPy", "PyPy로 실행 중";
    runs(count) => "{count} runs", "{count}회 실행";

    nothing_to_check => "give a file or folder to check, or a command after `--`",
        "채점할 파일이나 폴더, 또는 `--` 뒤에 명령을 적어 주세요";
    unknown_language(file) => "cannot tell the language of {file}; name it with --runtime, or give the command: check -- COMMAND",
        "{file} 파일의 언어를 알 수 없습니다. --runtime으로 지정하거나 check -- 명령 형태로 실행하세요";
    missing_command(name) => "cannot find the command {name}, or it is not executable", "명령을 찾을 수 없거나 실행할 수 없습니다: {name}";
    cannot_start(why) => "cannot start the program: {why}", "프로그램을 실행할 수 없습니다: {why}";
    source_too_large(file, limit) => "{file} is larger than {limit} MB, the most for a source file", "{file} 파일이 소스 크기 제한인 {limit} MB를 넘습니다";
    compiler_gave_out => "The compiler ran out of time or memory.", "컴파일러가 시간 또는 메모리 한도를 넘었습니다.";
    save_takes_one => "--save takes one solution at a time", "--save는 풀이 하나를 채점할 때만 쓸 수 있습니다";
    nothing_to_save => "there is no counterexample, so nothing was saved", "반례가 없어 저장하지 않았습니다";
    case_skipped(place) => "{place}: skipped, as the judge never gives such a board (N and M from 3 to 15, D from 1 to 10)",
        "{place}: 문제의 제한(3 ≤ N, M ≤ 15, 1 ≤ D ≤ 10)을 벗어나므로 건너뜁니다";

    logic_only => "Right logic, but the judge would reject this file as it is", "풀이는 맞지만, 이대로 제출하면 통과하지 못합니다";
    logic_only_short => "Fix before submitting", "고쳐서 제출";
    not_judged => "Not judged", "채점 불가";
    passed(boards, time, memory) => "Passed {boards}. Worst time {time}, worst memory {memory}.",
        "{boards}를 모두 통과했습니다. 최대 시간 {time}, 최대 메모리 {memory}.";
    failed_at(number) => "Failed on board {number} of the suite.", "{number}번째 격자판에서 실패했습니다.";
    conditions(runtime, time, memory, seed) => "{runtime}, limits {time} and {memory}, seed {seed}", "{runtime}, 제한 {time} / {memory}, 시드 {seed}";
    given_command => "Command", "명령";
    before_you_submit => "Before you submit", "제출하기 전에";
    counterexample => "Counterexample", "반례";
    shrunk_from(rows, columns, enemies) => "shrunk from {rows}×{columns} with {enemies}", "{rows}×{columns}, {enemies}에서 줄임";
    right_answer => "Right answer", "정답";
    your_answer => "Your answer", "내 출력";
    nothing_printed => "(nothing)", "(출력 없음)";
    killed_by(signal) => "It was killed by {signal}.", "{signal} 신호로 종료되었습니다.";
    exited_with(status) => "It exited with status {status}.", "비정상 종료했습니다(종료 코드 {status}).";
    over_time(limit) => "It was still running after {limit}.", "{limit} 안에 끝나지 않았습니다.";
    over_memory(limit) => "It needed more than {limit} of memory.", "메모리를 {limit}보다 많이 썼습니다.";
    over_output(limit) => "It printed more than {limit}.", "{limit}보다 많이 출력했습니다.";

    table_file => "File", "파일";
    table_verdict => "Verdict", "결과";
    table_boards => "Boards", "격자판";
    table_time => "Time", "시간";
    table_memory => "Memory", "메모리";
    table_remarks => "Remarks", "비고";
    table_total(accepted, total) => "{accepted} of {total} ready to submit. Check a file on its own to see its counterexample.",
        "{total}개 중 {accepted}개를 그대로 제출할 수 있습니다. 반례는 파일을 하나씩 채점하면 볼 수 있습니다.";
    report_title => "Castle Defense: check", "캐슬 디펜스 채점 결과";
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => say!("Accepted", "맞았습니다!!"),
        Verdict::WrongAnswer => say!("Wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => say!("Runtime error", "런타임 에러"),
        Verdict::TimeLimit => say!("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => say!("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => say!("Output limit exceeded", "출력 초과"),
        Verdict::CompileError => say!("Compile error", "컴파일 에러"),
    }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

pub fn memory(memory: Memory) -> String {
    let size = megabytes(memory.bytes);
    if memory.is_ceiling { say!("under {size}", "{size} 이하", size) } else { size }
}

pub fn missing_toolchain(tool: &str, runtime: Runtime) -> String {
    let (package, site) = match runtime {
        Runtime::C => ("GCC", "`apt install gcc`, `xcode-select --install`, msys2.org"),
        Runtime::Cpp => ("GCC", "`apt install g++`, `xcode-select --install`, msys2.org"),
        Runtime::Java => ("JDK", "`apt install default-jdk`, adoptium.net"),
        Runtime::Kotlin => ("Kotlin + JDK", "`brew install kotlin`, kotlinlang.org, adoptium.net"),
        Runtime::Python => ("Python 3", "`apt install python3`, python.org"),
        Runtime::Pypy => ("PyPy 3", "`apt install pypy3`, pypy.org"),
        Runtime::Javascript => ("Node.js", "`apt install nodejs`, nodejs.org"),
        Runtime::Rust => ("Rust", "rustup.rs"),
    };
    say!(
        "`{tool}` was not found. Install {package} ({site}) and put it on the PATH",
        "`{tool}` 명령을 찾을 수 없습니다. {package} 설치 후({site}) PATH에 추가하세요",
        tool,
        package,
        site
    )
}

pub fn habit(habit: &Habit) -> String {
    match habit {
        Habit::ReadsLocalFile => say!(
            "It reads a local file, which the judge does not have. Remove that line and read standard input.",
            "로컬 파일을 읽고 있는데, 채점 서버에는 그 파일이 없습니다. 그 줄을 지우고 표준 입력을 읽으세요."
        ),
        Habit::WritesLocalFile => say!(
            "It writes its answer to a file. Remove that line and print to standard output.",
            "답을 파일에 쓰고 있습니다. 그 줄을 지우고 표준 출력으로 출력하세요."
        ),
        Habit::ExpectsCaseCount => say!(
            "It expects a count of cases first. The judge gives one board, which starts with N M D.",
            "테스트 케이스 개수를 먼저 읽고 있습니다. 이 문제의 입력은 N M D로 시작하는 격자판 하나입니다."
        ),
        Habit::DebugOutput => say!(
            "It prints debug output or a label before the answer. Print the number alone.",
            "답 앞에 디버그 출력이나 다른 글자가 있습니다. 답만 출력하세요."
        ),
        Habit::PackageLine => say!("Remove the `package` line.", "`package` 줄을 지우세요."),
        Habit::ClassNotMain(name) => {
            let name = harmless(name);
            say!(
                "The class with `main` must be named Main, and no other may be public; here there is `{name}`.",
                "`main`이 있는 클래스의 이름은 Main이어야 하고, 다른 클래스는 public일 수 없습니다. 지금은 `{name}` 클래스가 있습니다.",
                name
            )
        }
        Habit::MissingInclude(header) => say!(
            "Add `#include <{header}>`; the judge's compiler does not bring it in by itself.",
            "`#include <{header}>` 줄을 추가하세요. 채점 서버의 컴파일러는 자동으로 포함해 주지 않습니다.",
            header
        ),
        Habit::SourceEncoding(encoding) => say!(
            "It is saved as {encoding}, which the judge's compiler rejects. Save it as plain UTF-8.",
            "{encoding} 인코딩으로 저장되어 있어 채점 서버에서 컴파일되지 않습니다. BOM 없는 UTF-8로 저장하세요.",
            encoding
        ),
    }
}

pub fn advice(note: &Note) -> String {
    match note {
        Note::Wavers(runs) => {
            let reply = |seen: &Observation| {
                seen.number
                    .filter(|_| seen.crash.is_none())
                    .map_or_else(|| verdict(seen.verdict), |number| number.to_string())
            };
            let (first, second) = (reply(&runs[0]), reply(&runs[1]));
            say!(
                "Its answers vary between runs: the same board gave {first}, then {second}. Look for an uninitialised variable, an index out of bounds, or the order of a set.",
                "실행할 때마다 답이 달라집니다. 같은 격자판인데 결과가 달랐습니다: {first}, {second}. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 집합의 순서를 확인하세요.",
                first,
                second
            )
        }
        Note::TrailingOutput => say!(
            "It prints the right answer and then something more. Print the number alone, and check again.",
            "정답을 출력한 뒤에 다른 내용을 더 출력합니다. 답만 출력하도록 고치고 다시 채점하세요."
        ),
        Note::ExitStatus => say!(
            "It prints the right answer, but its exit status is not 0. In C and C++, declare `int main` and return 0.",
            "정답을 출력하지만 종료 코드가 0이 아닙니다. C와 C++에서는 `int main`으로 선언하고 0을 반환하세요."
        ),
        Note::TryPypy => say!(
            "PyPy may be fast enough: install pypy3 and check again with --runtime pypy.",
            "PyPy로는 통과할 수도 있습니다. pypy3를 설치하고 --runtime pypy로 다시 채점해 보세요."
        ),
        Note::PypyPasses(time) => {
            let time = duration(*time);
            say!(
                "PyPy passes this board in {time}. Check again with --runtime pypy, and submit as PyPy3.",
                "PyPy로는 이 격자판을 {time} 만에 통과합니다. --runtime pypy로 다시 채점해 보고 PyPy3로 제출하세요.",
                time
            )
        }
        Note::PypyFailsToo => {
            say!("PyPy does not pass this board either.", "PyPy로도 이 격자판을 통과하지 못합니다.")
        }
    }
}
