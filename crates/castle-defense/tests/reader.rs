//! The reader, on each kind of form that it takes or refuses.

use std::io::Read;

use castle_defense::Board;
use castle_defense::generate::Generator;
use castle_defense::read::{ReadError, Reader, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "3 4 2\n0 1 1 0\n1 0 0 1\n1 1 0 1\n";

/// A source that gives one byte a read, to break every token and line ending in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, ReadError> {
    Reader::new(bytes.as_ref()).collect()
}

fn assert_clean(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    for records in [read(&bytes), Reader::new(Trickle(bytes.as_ref())).collect()] {
        let records = records.unwrap_or_else(|error| panic!("{shown:?}: {error}"));
        let boards: Vec<String> = records.iter().map(|record| record.board.to_string()).collect();
        assert_eq!(boards, [CLEAN], "{shown:?}");
    }
}

#[test]
fn a_label_of_one_syllable_is_read_in_cp949() {
    for after in ["답 7", "답: 7", "정답은 7", "출력 7", "결과\n7", "예상 7", "７"] {
        let saved = format!("{CLEAN}{after}");
        let records = read(encoding_rs::EUC_KR.encode(&saved).0).expect(after);
        assert_eq!(records[0].recorded, Some(7), "{after}");
    }
}

#[test]
fn utf16_with_no_byte_order_mark_keeps_its_line_numbers() {
    let text = "2 3 1\r\n1 0 1\r\n0 1\r\n".encode_utf16();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(text.clone().flat_map(order).collect::<Vec<u8>>()).unwrap_err().line, 3);
    }
}

#[test]
fn any_encoding_and_line_ending() {
    for ending in ["\n", "\r\n", "\r", " \n", "\n\n", "\r\r\n"] {
        let text = CLEAN.replace('\n', ending);
        let titled = format!("반례{ending}{text}");
        assert_clean(&text);
        assert_clean(text.trim_end());
        assert_clean(format!("\u{feff}{text}\u{1a}"));
        assert_clean(encoding_rs::EUC_KR.encode(&titled).0);
        // No encoding can be told from byte A0 alone, and it must not be taken for anything else.
        let spaced = text.replace(' ', "\u{a0}");
        let bytes = encoding_rs::WINDOWS_1252.encode(&spaced).0;
        assert!(Reader::new(&bytes[..]).all(|record| record.is_err()));
        for text in [format!("\u{feff}{titled}"), text] {
            assert_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
            assert_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn any_separator_and_comment_mark() {
    for separator in [
        ",", ", ", ";", "\t", "  ", " | ", "\u{a0}", "\u{3000}", "\u{2005}", "&nbsp;", ".0,",
        "E+00,",
    ] {
        assert_clean(CLEAN.replace(' ', separator));
    }
    for mark in ["// ", "//", "# ", "#", " * ", "> ", "-- ", "; ", "% ", "\u{200b}"] {
        assert_clean(CLEAN.lines().map(|line| format!("{mark}{line}\n")).collect::<String>());
    }
}

#[test]
fn titles_and_code_literals() {
    for title in [
        "Test 1",
        "#1",
        "1)",
        "Case 2:",
        "[예제 입력 3]",
        "```text",
        "2024-01-11",
        "N,M,D",
        "tc 101",
        "-----",
    ] {
        assert_clean(format!("{title}\n{CLEAN}"));
        assert_clean(format!("{CLEAN}{title}\n"));
    }
    for text in [
        "1\n3 4 2\n0110\n1001\n1101",
        "3 4 2 0110/1001/1101",
        "input 3 4 2 (N M D)\n(0,1,1,0)\n(1,0,0,1)\n1 1 0 1 (last)",
        "3 4 2 0 1 1 0 1 0 0 1 1 1 0 1",
        "3 4 2\n0 1 1 0 1 0 0 1 1 1 0 1",
        "３ ４ ２\n０ １ １ ０\n1 0 0 1\n1 1 0 1",
        "입력: 3 4 2 # N M D\n0 1 1 0 // top\n# then\n1 0 0 1\n1 1 0 1 <- 5",
        "n, m, d = 3, 4, 2\nboard = [\n  [0, 1, 1, 0],\n  [1, 0, 0, 1],\n  [1, 1, 0, 1],\n]",
        "int D = 2, N = 3, M = 4;\nint[][] map = new int[][]{{0,1,1,0},{1,0,0,1},{1,1,0,1}};",
        "3 4 2\nint a[3][4] = {{0,1,1,0},\n{1,0,0,1},{1,1,0,1}};",
        r#"{"n": 3, "m": 4, "d": 2, "board": [[0,1,1,0],[1,0,0,1],[1,1,0,1]]}"#,
        r#"String s = "3 4 2\n0 1 1 0\r\n" + "1 0 0 1\n1 1 0 1";"#,
        "const input = `3 4 2\n0 1 1 0\n1 0 0 1\n1 1 0 1`.split('\\n');",
        "3 4 2\n[\"0110\", \"1001\", \"1101\"]",
        "<pre>3 4 2<br>0 1 1 0<br>1 0 0 1<br>1 1 0 1</pre>",
        "\"3\",\"4\",\"2\",\"\"\n\"0\",\"1\",\"1\",\"0\"\n1,0,0,1\n1,1,0,1\n,,,\n",
    ] {
        assert_clean(text);
    }
}

#[test]
fn a_recorded_answer_is_kept() {
    for (after, expected) in [
        ("", None),
        ("7", Some(7)),
        ("\n10\n", Some(10)),
        ("=> 7", Some(7)),
        ("// answer: 7", Some(7)),
        ("ans=7", Some(7)),
        ("답 7", Some(7)),
        ("정답은 7", Some(7)),
        ("답 99라고 함 (link)", Some(99)),
        ("정답은 7입니다.", Some(7)),
        ("답이 7인데 제 코드는 8이 나와요", Some(7)),
        ("the answer should be 7!", Some(7)),
        ("정답 2번째 줄 참고", None),
        ("예제 출력 1\n7", Some(7)),
        ("Output 1\n7", Some(7)),
        ("output: 7", Some(7)),
        ("출력: 8\n정답: 7", Some(7)),
        ("정답: 7\n출력: 8", Some(7)),
        ("정답\n7\n출력\n8", Some(7)),
        ("내 출력: 8, 정답: 7", Some(7)),
        ("expected 7, got 8", Some(7)),
        ("wrong answer: 8", None),
        ("Output 1: 7", Some(7)),
        ("반례 2 (정답 3)", None),
        ("## 2", None),
        ("[2]", None),
        ("// 2", None),
        ("--- 2 ---", None),
    ] {
        let records = read(format!("{CLEAN}{after}\n{CLEAN}")).expect(after);
        let recorded: Vec<_> = records.iter().map(|record| record.recorded).collect();
        assert_eq!(recorded, [expected, None], "{after:?}");
    }
    assert_eq!(read("// 1 3 1\n// 1 0 1\n// 2").unwrap()[0].recorded, Some(2));
}

#[test]
fn a_refusal_names_the_cause_and_spares_only_the_earlier_boards() {
    // The input, with `/` for a line break and `B` for a good board; the boards yielded; the error.
    for (text, boards, line, marked, fault) in [
        ("", 0, 1, "", "NoBoard"),
        ("hello", 0, 1, "", "NoBoard"),
        ("a/\0\0\0\0\0\0", 0, 2, "", "NotText"),
        ("0 1 1/1 0 1", 0, 1, "0 1 1", "NoHeader"),
        ("1 1 1/1 0 1", 0, 1, "1 1 1", "NoHeader"),
        ("1001/1101", 0, 2, "1101", "NoHeader"),
        ("3 4/0 1 1 0", 0, 1, "3 4", "ShortHeader"),
        ("3 4 -1/0 1 1 0", 0, 1, "-1", "BadHeader"),
        ("3 4 0/0 1 1 0", 0, 1, "0", "BadHeader"),
        ("3 4 1.5/0 1 1 0", 0, 1, "1.5", "BadHeader"),
        ("3 4 1.000/0 1 1 0", 0, 1, "1.000", "BadHeader"),
        ("1 1 99999999999999999999/1", 0, 1, "99999999999999999999", "BadHeader"),
        ("90000 90000 1/0", 0, 1, "90000 90000 1", "BadSize"),
        ("1 3 2/0 7 1", 0, 2, "7", "BadCell"),
        ("1 3 2/0 l 1", 0, 2, "l", "BadCell"),
        ("1 3 2/0 -1 1", 0, 2, "-1", "BadCell"),
        ("1 3 2/0 10 1", 0, 2, "10", "BadCell"),
        ("1 3 2/021", 0, 2, "2", "BadCell"),
        ("2 3 2/0 1 1/0 1", 0, 3, "0 1", "RowLength { row: 2, found: 2, columns: 3 }"),
        ("2 3 2/0 1 1/0 1 1 0", 0, 3, "0 1 1 0", "RowLength { row: 2, found: 4, columns: 3 }"),
        (
            "2 3 2/0 1/1 1/1 0",
            0,
            1,
            "2 3 2",
            "WrongShape { rows: 2, columns: 3, found_rows: 3, found_columns: 2 }",
        ),
        ("2 3 2/[[0,1],[1,1],[1,0]]", 0, 1, "2 3 2", "WrongShape"),
        ("2 4 2/0 1 1 0", 0, 1, "2 4 2", "MissingRows { rows: 2, found: 1 }"),
        ("2 4 2/0 1 1 0/B", 0, 1, "2 4 2", "MissingRows"),
        ("2 1 2/0/답: 1", 0, 1, "2 1 2", "MissingRows"),
        ("B0 1 1 0", 0, 5, "0 1 1 0", "ExtraCells"),
        ("B1 1 1 1", 0, 5, "1 1 1 1", "ExtraCells"),
        ("B1 1 2 0", 0, 5, "1 1 2 0", "ExtraCells"),
        ("B1 O 1 1", 0, 5, "1 O 1 1", "ExtraCells"),
        ("B1011", 0, 5, "1011", "ExtraCells"),
        ("1 3 2/0 1 1/1 1 1", 0, 3, "1 1 1", "ExtraCells"),
        ("1 3 2 0 1 1 1", 0, 1, "1", "ExtraCells"),
        ("5 2 2/11/11/11/11/11/10", 0, 7, "10", "RowOrAnswer"),
        ("B7/8", 1, 6, "8", "StrayNumber"),
        ("B3 4 -2", 1, 5, "-2", "BadHeader"),
        ("BB2 2 2/0 1", 2, 9, "2 2 2", "MissingRows"),
        ("2/B", 1, 1, "2", "TooFewBoards { declared: 2, found: 1 }"),
        ("1/BB", 1, 6, "3 4 2", "TooManyBoards { declared: 1 }"),
    ] {
        let input = text.replace('/', "\n").replace('B', CLEAN);
        let mut results: Vec<_> = Reader::new(input.as_bytes()).collect();
        let error = results.pop().unwrap().expect_err(text);
        assert!(format!("{:?}", error.fault).starts_with(fault), "{text}: {error:?}");
        assert_eq!(
            (results.len(), error.line, &error.excerpt[error.span]),
            (boards, line, marked),
            "{text}"
        );
    }
}

#[test]
fn a_board_is_yielded_without_waiting_for_more_than_it_must() {
    struct Blocked;
    impl Read for Blocked {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("read too far")
        }
    }
    for (after, typing) in [("", true), ("3 3 1\n", false), ("정답: 7\n", false)] {
        let text = format!("{CLEAN}{after}");
        let record = Reader::new(text.as_bytes().chain(Blocked)).typing(typing).next();
        assert_eq!(record.unwrap().unwrap().board.to_string(), CLEAN);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_we_write_we_read_back(
        shapes in prop::collection::vec((1..4usize, prop_oneof![1..6usize, 60..135usize], 1..4usize), 1..5),
        seed in any::<u64>(),
    ) {
        let mut random = Generator::new(seed);
        let boards: Vec<Board> = shapes.iter().map(|&(n, m, d)| random.board(n, m, d, 0.7).unwrap()).collect();
        let text: String = boards.iter().map(Board::to_string).collect();
        for text in [text.replace(' ', ", "), text] {
            let again: Vec<Board> = read(&text).expect(&text).into_iter().map(|record| record.board).collect();
            prop_assert_eq!(&again, &boards);
        }
    }

    #[test]
    fn no_input_panics(
        noise in prop::collection::vec(any::<u8>(), 0..60),
        pieces in prop::collection::vec(prop::sample::select(vec![
            "0", "1", "1", "2", "3", " ", " ", " ", "\n", "\n", "\r", "[", "]", "\\n", "#", "\"", ":", "=",
            "-", ".", "n", "m", "d", "e+00", "정답", "출력", "\u{feff}", "１", "1 1 1\n", "2 2 2\n", CLEAN,
        ]), 0..40),
        typing in any::<bool>(),
    ) {
        let text = pieces.concat().into_bytes();
        for bytes in [[&text[..], &noise[..]].concat(), text, noise] {
            let results: Vec<_> = Reader::new(&bytes[..]).typing(typing).collect();
            prop_assert!(!results.is_empty());
            if let Some(Err(error)) = results.last() {
                prop_assert!(error.excerpt.get(error.span.clone()).is_some());
            }
        }
    }

    #[test]
    fn a_lost_or_added_cell_is_never_misread(at in 0..12usize, add in any::<bool>()) {
        let mut text = CLEAN.to_owned();
        text.replace_range(6 + 2 * at..7 + 2 * at, if add { "1 1" } else { "" });
        prop_assert!(read(&text).is_err(), "{}", text);
    }
}
