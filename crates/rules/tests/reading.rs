//! Input as people type it, and input that must fail.

use mankala_rules::{
    MoveError, Position, PositionError, Reason, Record, RecordError, RecordProblem, Rules, Side,
    parse_moves, read_records,
};

fn read(file: &[u8]) -> Vec<Result<Record, RecordError>> {
    read_records(file, &Position::standard(Rules::Mankala))
}

#[test]
fn other_spellings_of_a_position() {
    let cases = [
        ("<3,1,0,4,0,5,4,4,4>", "4,0,5/4,4,4 1 0 S"),
        (" 4 0 5 / 4 4 4 ", "4,0,5/4,4,4 0 0 S"),
        ("\"4;0;5/4;4;4 1 0 n\";;", "4,0,5/4,4,4 1 0 N"),
        ("4,0,5/4,4,4 N", "4,0,5/4,4,4 0 0 N"),
        ("4,0,5/4,4,4 1,0 N", "4,0,5/4,4,4 1 0 N"),
        ("0,0,0/4,4,4 1 0 S", "0,0,0/0,0,0 1 12 -"),
    ];
    for (typed, clean) in cases {
        assert_eq!(Position::parse(Rules::Mankala, typed).unwrap().to_string(), clean);
    }
}

#[test]
fn positions_that_must_fail() {
    let uneven = |south, north| PositionError::UnevenRows { south, north };
    let cases = [
        ("4,4,4", PositionError::NotTwoRows),
        ("4,4,4,4/4,4 0 0", uneven(4, 2)),
        ("4,4,4/4,4 0 0 S", uneven(3, 2)),
        ("4,4,4/4,4,4,4 0 S", uneven(3, 4)),
        ("4,4,4/4,4,4,4", uneven(3, 4)),
        ("4,4,4/4,4,4 1 0", PositionError::IncompleteTail),
        ("4,-4/4,4", PositionError::NotACount("-4".into())),
        ("4,4/4,4 0 0 X", PositionError::NotASide("X".into())),
        ("4,4/4,4 0 0 -", PositionError::NotOver),
        ("1000,4/4,4 13 0 S", PositionError::TooManyStones),
        ("99999999999999999999/1", PositionError::TooManyStones),
        ("<3,0,0,1,1>", PositionError::BadKgpLiteral),
        ("<17,0,0>", PositionError::PitCount(17)),
    ];
    for (text, error) in cases {
        assert_eq!(Position::parse(Rules::Mankala, text), Err(error), "{text}");
    }
}

#[test]
fn move_numbers_are_passed_over_but_never_hide_a_move() {
    assert_eq!(parse_moves("1. 3–6, 2-1;\r\n2.5 3... 4").unwrap(), [3, 6, 2, 1, 5, 4]);
    let fault = parse_moves("3-6 2 5.").unwrap_err();
    assert_eq!((fault.number, fault.error), (4, MoveError::DanglingMoveNumber("5".into())));
}

#[test]
fn a_record_of_format_1_opens_whole() {
    let file = include_str!("cases/format-1.mankala");
    let record = read(file.as_bytes()).remove(0).unwrap();
    assert_eq!(record.game().moves(), [2, 4, 3]);
    assert_eq!(record.tag("south"), Some("Żaneta \"Z\""));
    assert_eq!(record.comment(1), Some("a good start"));
    let outcome = record.game().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::North), Reason::Resigned));
    assert_eq!(record.to_string(), file);
}

#[test]
fn a_bad_game_is_named_by_its_line_and_spoils_no_other() {
    let games = read(b"3 6\n[Rules \"kalah\"]\n3\n3\n[South \"x\"]\n1 {oops\n[South \"y\"]\n2");
    let lines: Vec<_> = games.iter().map(|game| game.as_ref().err().map(|e| e.line)).collect();
    assert_eq!(lines, [None, Some(4), Some(6), None]);
}

#[test]
fn a_newer_format_is_refused() {
    let error = read(b"[Format \"2\"]\n3").remove(0).unwrap_err();
    assert_eq!(error.problem, RecordProblem::NewerFormat("2".into()));
}
