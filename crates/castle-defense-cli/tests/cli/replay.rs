use serde_json::json;

use crate::support::*;

#[test]
fn piped_frames_show_everything_without_escape_codes() {
    let expected = "\
3×4, range 2, archers in columns 1, 2, 3: 4 kills
[1] shot  {1} shared  1! escapes  (row,column)

Turn 1 of 2   Score 3 (+3)
      1   2   3   4    reach (columns)
   1  0   0   0   0
   2 [1]  1   0   0    A:1   B:2   C:3
   3  0  [1] [1]  1!   A:1-2 B:1-3 C:2-4
wall =A===B===C======
  A shoots (2,1): 2 enemies at distance 2; the leftmost
  B shoots (3,2): the nearest, at distance 1
  C shoots (3,3): the nearest, at distance 1
  Escaping: (3,4)

Turn 2 of 2   Score 4 (+1)
      1   2   3   4    reach (columns)
   1  0   0   0   0
   2  0   0   0   0    A:1   B:2   C:3
   3  0  {1}  0   0    A:1-2 B:1-3 C:2-4
wall =A===B===C======
  A shoots (3,2): the nearest, at distance 2
  B shoots (3,2): the nearest, at distance 1
  C shoots (3,2): the nearest, at distance 2
  A, B, C share the target (3,2); it counts once
";
    assert_eq!(run(&["replay"], BOARD).exits(0).stdout, expected);
    run(&["replay", "--lang", "ko"], BOARD).says("\n  성 =A===B===C======\n");
    run(&["replay"], "1 3 1\n0 0 0").exits(0).says("no enemies");
}

#[test]
fn the_trace_gives_each_shots_reason() {
    let trace = run(&words("replay --json --at 4,1,3"), BOARD).json();
    assert_eq!((&trace["archers"], &trace["kills"]), (&json!([1, 3, 4]), &json!(4)));
    let first = json!({"archer": 1, "target": [2, 1], "distance": 2, "reason": "leftmost", "tied": [[3, 2]], "shared": false});
    assert_eq!(trace["turns"][0]["shots"][0], first);
    assert_eq!(trace["turns"][0]["escaped"], json!([[3, 2]]));
    assert_eq!(trace["turns"][1]["shots"][0]["shared"], true);
    assert_eq!(trace["turns"][1]["shots"][2]["reason"], "none-in-range");
}

#[test]
fn what_cannot_be_replayed_is_refused() {
    for (at, why) in [
        ("1,2,5", "no column 5"),
        ("1,2,2", "column 2 is given twice"),
        ("0,1,2", "from 1 to"),
        ("1,2", "--at lists 2"),
    ] {
        run(&["replay", "--at", at], BOARD).refuses(why);
    }
    run(&["replay"], hard_board()).refuses("too large to replay");
    run(&["replay"], BOARD.repeat(2)).refuses("expected one board");
}

#[test]
fn a_page_replaces_a_file_only_when_forced_and_never_its_input() {
    let home = Home::new().with("board", BOARD).with("game.html", "mine");
    home.run(&words("replay board --html game.html")).refuses("already exists");
    home.run(&words("replay board --html ./board --force")).refuses("one of the inputs");
    home.run(&words("replay board --html nowhere/game.html")).refuses("cannot write");
    assert_eq!((home.read("game.html").as_str(), home.read("board").as_str()), ("mine", BOARD));
    home.run(&words("replay board --html game.html --force")).exits(0);
    assert!(home.read("game.html").contains("2 enemies at distance 2; the leftmost"));
}
