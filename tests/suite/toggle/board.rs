//! The toggle board against walking it day by day.

use crate::support::{cell_in, check, shape, shapes_up_to};
use grid_toggle_walk::{
    Arrow, Board, BoardError, Cell, Count, Exit, ExitStream, GridError, GridView, GridViewMut,
    exit_after, period_exponent,
};
use naive_twins::toggle::Naive;
use num_bigint::BigUint;

type Day = (Vec<Cell>, Exit);
type Seed = (u8, u8, u64);

fn random((rows, cols, seed): Seed) -> Naive {
    let mut random = fastrand::Rng::with_seed(seed);
    Naive::new(shape(u32::from(rows % 150) + 1, u32::from(cols % 150) + 1), || random.bool())
}

fn streamed(board: &Board, walks: impl Count) -> Exit {
    let mut stream = ExitStream::new(board.shape(), walks);
    let arrows: Vec<Arrow> = board.shape().cells().map(|cell| board.arrow(cell).unwrap()).collect();
    arrows.chunks(board.shape().cols() as usize).for_each(|row| stream.push_row(row).unwrap());
    stream.finish().unwrap()
}

/// Walks `days` days, and asks every question on each day that `asked` picks.
fn agrees_with_walking(mut naive: Naive, days: u32, asked: impl Fn(u32) -> bool) {
    let (start, mut walked) = (naive.board(), naive.board());
    let (shape, mut history, own) = (start.shape(), Vec::new(), naive.0.concat());
    let mut visits = vec![0; shape.area() as usize];
    let (mut right, mut bottom) = (vec![0; shape.rows() as usize], vec![0; shape.cols() as usize]);
    for walks in 0..days {
        let before = asked(walks).then(|| naive.board());
        let (cells, exit) = naive.walk();
        if let Some(before) = before {
            let (mut moved, path) = (start.clone(), start.path_after(walks));
            assert!(path.cells().eq(cells.iter().copied()));
            for cell in cells.iter().step_by(1 + cells.len() / 8).chain(cells.last()) {
                for (down, right) in [(0, 0), (0, 1), (1, 0)] {
                    let probe = Cell::new(cell.row + down, cell.col + right);
                    assert_eq!(path.contains(probe), cells.contains(&probe));
                }
            }
            assert_eq!(path.to_string(), String::from_iter(path.moves().map(|step| step.letter())));
            assert_eq!(walked.clone().walk(), path);
            assert_eq!([path.exit(), start.exit_after(walks), streamed(&start, walks)], [exit; 3]);
            assert_eq!(exit_after(GridView::new(&own, shape).unwrap(), |&it| it, walks), exit);
            moved.advance(walks);
            assert_eq!((&moved, &walked), (&before, &before));
            moved.rewind(walks);
            assert_eq!(moved, start);
            assert_eq!(start.visit_counts(walks).unwrap().into_vec(), visits);
            let counts = start.exit_counts(walks).unwrap();
            assert_eq!((&counts.right, &counts.bottom), (&right, &bottom));
        }
        assert_eq!(walked.walk().exit(), exit);
        cells.iter().for_each(|&cell| visits[shape.position(cell).unwrap() as usize] += 1);
        match exit {
            Exit::Right { row } => right[row as usize] += 1,
            Exit::Bottom { col } => bottom[col as usize] += 1,
        }
        history.push((cells, exit));
    }
    let first =
        |reached: &dyn Fn(&Day) -> bool| Ok(history.iter().position(reached).map(|day| day as u32));
    for cell in (0..7).map(|n| cell_in(shape, (n * days / 3, n * days / 5))) {
        assert_eq!(start.first_visit(cell, days), first(&|(cells, _)| cells.contains(&cell)));
        for exit in [Exit::Right { row: cell.row }, Exit::Bottom { col: cell.col }] {
            assert_eq!(start.first_exit(exit, days), first(&|(_, left)| *left == exit));
        }
    }
}

#[test]
fn every_small_board() {
    for shape in shapes_up_to(9).filter(|shape| shape.area() <= 9) {
        for pattern in 0..1_u32 << shape.area() {
            let mut bits = 0..;
            agrees_with_walking(
                Naive::new(shape, || pattern >> bits.next().unwrap() & 1 == 1),
                19,
                |_| true,
            );
        }
    }
}

#[test]
fn random_boards() {
    fn property(seed: Seed, days: u16) {
        agrees_with_walking(random(seed), u32::from(days % 700), |walks| {
            walks % 97 == 0 || walks < 3
        });
    }
    check(60, property as fn(_, _));
}

#[test]
fn time_adds_up_and_runs_back() {
    fn property(seed: Seed, first: u64, second: u128, shift: u8) {
        let (start, first) = (random(seed).board(), first >> (shift % 64));
        let both = BigUint::from(first) + second;
        let (mut stepwise, mut at_once) = (start.clone(), start.clone());
        stepwise.advance(first);
        assert_eq!(stepwise.path_after(second), start.path_after(both.clone()));
        assert_eq!(stepwise.exit_after(second), streamed(&start, both.clone()));
        stepwise.advance(second);
        at_once.advance(both.clone());
        assert_eq!(stepwise, at_once);
        at_once.rewind(second);
        at_once.rewind(first);
        assert_eq!(at_once, start);
        let counts = start.exit_counts(both.clone()).unwrap();
        assert_eq!(counts.right.iter().chain(&counts.bottom).sum::<BigUint>(), both);
    }
    check(60, property as fn(_, _, _, _));
}

#[test]
fn the_greatest_count_of_each_type_is_exact() {
    fn same_as_big<C: Count + Into<BigUint>>(greatest: C) {
        for board in [random((69, 89, 1)).board(), Naive::new(shape(70, 70), || true).board()] {
            let big = |counts: Vec<C>| counts.into_iter().map(Into::into).collect::<Vec<BigUint>>();
            let visits = board.visit_counts(greatest.clone().into()).unwrap().into_vec();
            assert_eq!(big(board.visit_counts(greatest.clone()).unwrap().into_vec()), visits);
            let counts = board.exit_counts(greatest.clone()).unwrap();
            assert_eq!(
                big(counts.right).iter().chain(&big(counts.bottom)).sum::<BigUint>(),
                greatest.clone().into()
            );

            let (mut whole, mut one_by_one) = (board.clone(), board.clone());
            whole.advance(greatest.clone());
            one_by_one.advance(greatest.clone() - C::one());
            one_by_one.walk();
            assert_eq!(whole, one_by_one);
            assert_eq!(board.path_after(greatest.clone()), one_by_one.walk());
        }
    }
    same_as_big(u8::MAX);
    same_as_big(u16::MAX);
    same_as_big(u32::MAX);
    same_as_big(u64::MAX);
    same_as_big(u128::MAX);
}

#[test]
fn the_period_is_the_first_return() {
    for shape in shapes_up_to(7) {
        let mut random = fastrand::Rng::with_seed(shape.area());
        let start = Naive::new(shape, || random.bool());
        let mut naive = start.clone();
        let first_return = (1_u64..).find(|_| (naive.walk(), naive == start).1);
        assert_eq!(first_return, Some(1 << period_exponent(shape)), "{shape}");
    }
    assert!((1..=8).map(|side| period_exponent(shape(side, side))).eq([1, 2, 4, 5, 8, 9, 11, 12]));
    assert_eq!(period_exponent(shape(1, u32::MAX)), u64::from(u32::MAX));

    fn property(seed: Seed) {
        let start = random(seed).board();
        let (mut board, half) =
            (start.clone(), BigUint::from(1_u8) << (period_exponent(start.shape()) - 1));
        board.advance(half.clone());
        assert_ne!(board, start);
        board.advance(half);
        assert_eq!(board, start);
    }
    check(40, property as fn(_));
}

#[test]
fn counts_of_many_words_agree_with_the_visits() {
    fn property(seed: Seed, digits: Vec<u32>) {
        let (start, walks) =
            (random(seed).board(), BigUint::new(digits.into_iter().take(12).collect()));
        // These are counted cell by cell, and share no code with the sweep.
        let visits = start.visit_counts(walks.clone()).unwrap();
        let (shape, visits) = (start.shape(), |cell| visits.view().get(cell).unwrap().clone());
        let is_right = |cell| start.arrow(cell) == Some(Arrow::Right);
        let later = Board::from_fn(shape, |cell| (is_right(cell) ^ visits(cell).bit(0)).into());
        let mut advanced = start.clone();
        advanced.advance(walks.clone());
        assert_eq!(Ok(&advanced), later.as_ref());
        assert_eq!(streamed(&start, walks.clone()), advanced.exit_after(0_u8));
        assert_eq!(start.path_after(walks.clone()), advanced.walk());

        let sent = |cell, right| (visits(cell) + u8::from(is_right(cell) == right)) / 2_u8;
        let (rows, cols, counts) = (shape.rows(), shape.cols(), start.exit_counts(walks).unwrap());
        assert!((0..rows).map(|row| sent(Cell::new(row, cols - 1), true)).eq(counts.right));
        assert!((0..cols).map(|col| sent(Cell::new(rows - 1, col), false)).eq(counts.bottom));
    }
    check(60, property as fn(_, _));
    for line in [(0, 149, 1), (149, 0, 2), (0, 55, 3), (56, 0, 4)] {
        property(line, vec![u32::MAX; 4]);
        property(line, vec![7, 0, 0, 0, 0, 0, 1]);
    }
}

#[test]
fn a_vast_flat_board() {
    // Walkers run far along rows that seldom point down.
    let mut random = fastrand::Rng::with_seed(5);
    let mut naive = Naive::new(shape(3, 1_100_000), || random.u32(..400_000) > 0);
    let (start, mut advanced) = (naive.board(), naive.board());
    for walks in 0..4_u8 {
        let (cells, exit) = naive.walk();
        assert!(start.path_after(walks).cells().eq(cells));
        assert_eq!(start.exit_after(walks), exit);
    }
    assert_eq!(streamed(&start, 4_u8), naive.clone().walk().1);
    advanced.advance(4_u8);
    assert!(advanced == naive.board());
}

#[test]
fn a_path_knows_its_length_and_shows_its_moves() {
    let path = Naive::new(shape(2, 2), || true).board().path_after(2_u8);
    assert_eq!((path.moves().len(), path.moves().skip(1).len()), (3, 2));
    assert_eq!(format!("{path:?}"), "Path { moves: RDD, exit: Bottom { col: 1 } }");
    assert_eq!(
        format!("{}, {}", path.exit(), Exit::Right { row: 0 }),
        "below column 1, right of row 0"
    );
}

/// The cells have no size, so that the grid can be far too large to read whole.
#[test]
#[cfg(target_pointer_width = "64")]
fn an_own_grid_is_read_only_near_its_walkers() {
    let (side, reads) = (1 << 20, std::cell::Cell::new(0_u64));
    let arrows = GridView::new(&[(); 1 << 40], shape(side, side)).unwrap();
    let points_down = |_: &()| {
        reads.set(reads.get() + 1);
        false
    };
    // The first walker turns column 0 to the right. The second takes one such arrow, and goes down.
    assert_eq!(exit_after(arrows, points_down, 1_u8), Exit::Bottom { col: 1 });
    assert!(reads.get() < 200 * u64::from(side), "{reads:?}");
}

#[test]
fn boards_come_from_views_and_go_back() {
    fn property(seed: Seed, padding: u8) {
        let (naive, board) = (random(seed), random(seed).board());
        let flags = naive.0.concat();
        assert_eq!(
            Board::from_view(GridView::new(&flags, board.shape()).unwrap()).as_ref(),
            Ok(&board)
        );
        let stride = board.shape().cols() as usize + usize::from(padding % 3);
        let padded = |row: &Vec<bool>| {
            let numbers = row.iter().map(|&right| i32::from(right));
            numbers.chain(std::iter::repeat(7)).take(stride).collect::<Vec<_>>()
        };
        // What follows the last row is no part of the view.
        let numbers: Vec<i32> =
            naive.0.iter().flat_map(padded).chain(vec![7; flags.len()]).collect();
        let view = GridView::with_stride(&numbers, board.shape(), stride).unwrap();
        assert_eq!(Board::from_view(view).as_ref(), Ok(&board));

        let mut copy = vec![7; numbers.len()];
        board.copy_to(GridViewMut::with_stride(&mut copy, board.shape(), stride).unwrap()).unwrap();
        assert_eq!(copy, numbers);
    }
    check(80, property as fn(_, _));
}

#[test]
fn the_first_value_that_is_no_arrow_is_named() {
    let shape = shape(3, 70);
    for stride in [70, 71] {
        for cell in shape.cells() {
            let mut values = [1_u8; 213];
            values[cell.row as usize * stride + cell.col as usize..].fill(2);
            let view = GridView::with_stride(&values, shape, stride).unwrap();
            assert_eq!(Board::from_view(view), Err(BoardError::NotAnArrow { cell }));
        }
    }
}

#[test]
fn a_board_prints_and_is_edited_like_a_plain_table() {
    let mut random = fastrand::Rng::with_seed(2);
    for cols in [1, 7, 64, 65, 511, 512, 513, 1100] {
        let mut naive = Naive::new(shape(3, cols), || random.bool());
        let mut board = naive.board();
        for _ in 0..50 {
            let (cell, right) = (Cell::new(random.u32(..3), random.u32(..cols)), random.bool());
            board.set(cell, !Arrow::from(!right)).unwrap();
            naive.0[cell.row as usize][cell.col as usize] = right;
        }
        let digit = |&right: &bool| if right { "1" } else { "0" };
        let lines =
            naive.0.iter().map(|row| Vec::from_iter(row.iter().map(digit)).join(" ") + "\n");
        assert_eq!(board.to_string(), lines.collect::<String>());
    }
}

#[test]
fn long_runs_and_thin_boards_are_walked() {
    let mut random = fastrand::Rng::with_seed(3);
    for (rows, cols) in [(1, 300), (300, 1), (400, 9), (9, 400), (130, 130)] {
        for rights in [0, 1, 50, 99, 100] {
            let naive = Naive::new(shape(rows, cols), || random.u8(..100) < rights);
            agrees_with_walking(naive, 9, |_| true);
        }
    }
}

#[cfg(feature = "std")]
#[test]
fn boards_come_from_text() {
    fn property(seed: Seed) {
        let board = random(seed).board();
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
    check(50, property as fn(_));
    assert_eq!(
        "10\n1".parse::<Board>().unwrap_err().to_string(),
        "line 2: expected 2 values, found 1"
    );
    assert!("".parse::<Board>().is_err());
}

#[cfg(feature = "std")]
#[test]
fn no_error_hides_behind_the_end_mark() {
    use std::io::{self, Read};

    use grid_toggle_walk::text::{TextErrorKind, read_case};

    /// Fails once, and is then empty.
    struct Hiccup(bool);

    impl Read for Hiccup {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::Error::other("hiccup")) } else { Ok(0) }
        }
    }

    let fault = |text: &str| read_case::<u8>(text.as_bytes(), 9).err().map(|error| error.kind);
    let text = "1 1 1\n1\n\n0 0 0\n";
    assert!(fault(text).is_none());
    assert!(matches!(fault("1 1 1\n1\n,0 0 0\n"), Some(TextErrorKind::EmptyCell)));
    for extra in ["0 0", "0 0 1", "0 0 0 0"] {
        let fault = fault(&format!("1 1 1\n1\n{extra}\n"));
        assert!(matches!(fault, Some(TextErrorKind::Unexpected { .. })), "{extra}");
    }
    for cut in 0..text.len() {
        let (before, after) = text.as_bytes().split_at(cut);
        let error = read_case::<u8>(before.chain(Hiccup(true)).chain(after), 9).unwrap_err();
        assert!(matches!(error.kind, TextErrorKind::Io(_)), "{cut}: {error}");
    }
}

#[test]
fn misfits_are_refused() {
    let mut stream = ExitStream::new(shape(2, 2), 0_u8);
    assert_eq!(
        stream.push_row(&[Arrow::Down]),
        Err(GridError::WrongLength { expected: 2, found: 1 })
    );
    stream.push_row(&[Arrow::Down; 2]).unwrap();
    assert_eq!(stream.clone().finish(), Err(GridError::WrongRowCount { expected: 2, found: 1 }));
    stream.push_row(&[Arrow::Right; 2]).unwrap();
    assert_eq!(
        stream.push_row(&[Arrow::Down; 2]),
        Err(GridError::WrongRowCount { expected: 2, found: 3 })
    );
    assert_eq!(stream.finish(), Ok(Exit::Right { row: 1 }));

    let mut board = Naive::new(shape(2, 2), || true).board();
    assert!(matches!(board.set(Cell::new(0, 2), Arrow::Down), Err(GridError::CellOutside { .. })));
    assert_eq!(
        board.copy_to(GridViewMut::new(&mut [0; 4], shape(1, 4)).unwrap()),
        Err(GridError::WrongShape { expected: shape(2, 2), found: shape(1, 4) })
    );
    assert!(matches!(
        board.first_visit(Cell::new(0, u32::MAX), 9_u8),
        Err(GridError::CellOutside { .. })
    ));
    assert!(matches!(
        board.first_exit(Exit::Right { row: 2 }, 9_u8),
        Err(GridError::CellOutside { .. })
    ));
    let vast = Board::from_fn(shape(u32::MAX, u32::MAX), |_| Arrow::Down);
    assert!(matches!(vast, Err(GridError::OutOfMemory { .. })));
}

#[test]
fn an_arrow_converts_to_and_from_a_bool() {
    assert_eq!([Arrow::Down, Arrow::Right].map(bool::from), [false, true]);
    assert_eq!([false, true].map(Arrow::from), [Arrow::Down, Arrow::Right]);
}
