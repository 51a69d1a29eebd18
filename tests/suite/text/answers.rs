//! Contestants' answers.

use std::io::{self, Read};

use snake_path::Direction;
use snake_path::text::{self, AnswerReader, TextErrorKind};

#[test]
fn only_the_first_moves_are_read_and_judged() {
    let read = |text: &str, most: u64| text::read_first_moves(text.as_bytes(), most).ok();
    let moves = [Direction::Right, Direction::Down, Direction::Left];
    for most in 0..=3 {
        assert_eq!(read("RD\nLx", most).unwrap(), moves[..most as usize]);
    }
    assert_eq!(read("RD\nL\n", 4).unwrap(), moves);
    assert_eq!((read("RD\nLx", 4), read("RD\nL\n7", 4)), (None, None));
    assert_eq!(text::read_first_moves(io::repeat(b'u'), 100_000).unwrap().len(), 100_000);
}

#[test]
fn answers_are_read_one_after_another() {
    use Direction::{Down, Right};

    let text = format!("{}\nR d\nR\n0\n\n7 DDD", u128::MAX);
    let mut answers = AnswerReader::new(text.as_bytes());
    assert_eq!(answers.best_path(9).unwrap(), (u128::MAX, vec![Right, Down, Right]));
    assert_eq!(answers.best_path(9).unwrap(), (0, vec![]));
    assert_eq!(answers.best_path(2).unwrap(), (7, vec![Down, Down]));
    assert!(answers.finish().is_err());

    let missing = AnswerReader::new(" \n".as_bytes()).covering_path(9).unwrap_err();
    assert_eq!(missing.to_string(), "line 2: expected YES or NO, found the end of the input");
    let too_large = "340282366920938463463374607431768211456";
    assert!(AnswerReader::new(too_large.as_bytes()).best_path(9).is_err());
}

#[test]
fn each_move_allows_more_text() {
    let text = |len: u64| "RD".as_bytes().chain(io::repeat(b' ')).take(len);
    let most = (1 << 24) + 2 * 64;
    assert_eq!(text::read_first_moves(text(most), 9).unwrap().len(), 2);
    let error = text::read_first_moves(text(most + 1), 9).unwrap_err();
    assert!(matches!(error.kind, TextErrorKind::TooLong { .. }), "{error}");
    assert_eq!(text::read_moves(text(most + 1)).unwrap().len(), 2);
}
