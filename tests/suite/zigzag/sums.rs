//! Sums of ranks over blocks, runs and walks, against filled tables and big integers.

use crate::support::{any_shape, cell_in, check, shape, shapes_up_to};
use naive_twins::zigzag::{block_sum, filled};
use num_bigint::BigInt;
use zigzag_diagonal::{
    Cell, DiagonalOrder, Direction, GridError, Pattern, Run, Shape, Walk, WalkError,
};

fn check_blocks(order: DiagonalOrder, corners: impl Iterator<Item = (Cell, Cell)>) {
    let table = filled(order.shape(), order.pattern());
    for (from, to) in corners.filter(|(from, to)| from.row <= to.row && from.col <= to.col) {
        let sum = block_sum(&table, from, to);
        let block = shape(to.row - from.row + 1, to.col - from.col + 1);
        assert_eq!(order.rank_sum(from, block), Ok(sum), "{order:?} {from} {to}");
    }
}

#[test]
fn every_block_of_small_shapes() {
    // The last three have pieces long enough to be summed by differences.
    for shape in shapes_up_to(7).chain([shape(24, 24), shape(13, 37), shape(36, 12)]) {
        let cells = Vec::from_iter(shape.cells());
        for pattern in Pattern::ALL {
            let corners = cells.iter().flat_map(|&from| cells.iter().map(move |&to| (from, to)));
            check_blocks(DiagonalOrder::new(shape, pattern), corners);
        }
    }
}

#[test]
fn every_run_of_small_shapes() {
    for (shape, pattern) in
        shapes_up_to(6).chain([shape(14, 25)]).flat_map(|shape| Pattern::ALL.map(|p| (shape, p)))
    {
        let table = filled(shape, pattern);
        for (start, direction) in shape.cells().flat_map(|cell| Direction::ALL.map(|d| (cell, d))) {
            let fresh = Walk::new(DiagonalOrder::new(shape, pattern), start).unwrap();
            let (mut row, mut col, mut sum) = (start.row as usize, start.col as usize, 0);
            let mut len = 0;
            while let Some(rank) = table.get(row).and_then(|line| line.get(col)) {
                sum += rank;
                let (mut run, mut steps) = (fresh.clone(), fresh.clone());
                run.run(Run::new(direction, len)).unwrap();
                steps.follow(&vec![direction; len as usize]).unwrap();
                assert_eq!(
                    (run.rank_sum(), run.cell(), run.move_count()),
                    (sum, Cell::new(row as u32, col as u32), len.into())
                );
                assert_eq!(run, steps);
                row = row.wrapping_add_signed(direction.row_step() as isize);
                col = col.wrapping_add_signed(direction.col_step() as isize);
                len += 1;
            }
            let (mut run, mut steps) = (fresh.clone(), fresh);
            let off_grid = Err(WalkError::OffGrid { index: (len - 1).into(), direction });
            assert_eq!(
                (run.run(Run::new(direction, u32::MAX)), steps.follow(&[direction; 30])),
                (off_grid, off_grid)
            );
            assert_eq!((run.rank_sum(), run), (sum, steps));
        }
    }
}

#[test]
fn walks_in_any_pieces_match_the_table() {
    fn property(rows: u8, cols: u8, pattern: u8, seed: u64, piece: u16) {
        let (shape, pattern) = (
            shape(u32::from(rows) + 2, u32::from(cols) + 1),
            Pattern::ALL[usize::from(pattern % 4)],
        );
        let (table, mut random) = (filled(shape, pattern), fastrand::Rng::with_seed(seed));
        let start = cell_in(shape, (random.u32(..), random.u32(..)));
        let (mut cell, mut moves, mut sum) =
            (start, Vec::new(), table[start.row as usize][start.col as usize]);
        for direction in (0..3000).map(|_| Direction::ALL[random.usize(..4)]) {
            if let Some(next) = shape.travel(cell, direction.into()) {
                moves.push(direction);
                (cell, sum) = (next, sum + table[next.row as usize][next.col as usize]);
            }
        }
        let mut walk = Walk::new(DiagonalOrder::new(shape, pattern), start).unwrap();
        moves.chunks(usize::from(piece % 1500) + 1).for_each(|piece| walk.follow(piece).unwrap());
        assert_eq!(
            (walk.rank_sum(), walk.cell(), walk.move_count()),
            (sum, cell, moves.len() as u64)
        );
    }
    check(200, property as fn(_, _, _, _, _));
}

#[test]
fn the_largest_sides_match_big_integer_formulas() {
    for side in [u32::MAX, u32::MAX - 1] {
        let (n, origin) = (BigInt::from(side), Cell::new(0, 0));
        let sum = |pattern, block| {
            BigInt::from(
                DiagonalOrder::new(shape(side, side), pattern).rank_sum(origin, block).unwrap(),
            )
        };
        // The top row starts each downward diagonal d, at d(d + 1)/2, and ends each upward one, d later.
        let triangles: BigInt = (&n - 1) * &n * (&n + 1) / 6;
        let (all, odd): (BigInt, BigInt) = (&n * (&n - 1) / 2, (&n / 2) * (&n / 2));
        for (pattern, upward) in Pattern::ALL.into_iter().zip([&all - &odd, odd, all, 0.into()]) {
            assert_eq!(sum(pattern, shape(1, side)), &triangles + upward);
            assert_eq!(sum(pattern, shape(side, side)), n.pow(2) * (n.pow(2) - 1) / 2);
        }
    }
}

#[test]
fn blocks_of_any_size_add_up() {
    fn property(sides: (u32, u32, u8, u8), cut: (u32, u32), pattern: u8) {
        let whole = any_shape(sides);
        let (order, cut) = (
            DiagonalOrder::new(whole, Pattern::ALL[usize::from(pattern % 4)]),
            cell_in(whole, cut),
        );
        let sum = |row, col, rows, cols| {
            Shape::new(rows, cols)
                .map_or(0, |block| order.rank_sum(Cell::new(row, col), block).unwrap())
        };
        let (below, beside) = (whole.rows() - cut.row, whole.cols() - cut.col);
        let upper = sum(0, 0, cut.row, cut.col) + sum(0, cut.col, cut.row, beside);
        let lower = sum(cut.row, 0, below, cut.col) + sum(cut.row, cut.col, below, beside);
        let area = BigInt::from(whole.area());
        assert_eq!(BigInt::from(upper) + lower, &area * (&area - 1) / 2);

        let small = shape(below.min(23), beside.min(31));
        let ranks =
            small.cells().map(|cell| order.rank(Cell::new(cut.row + cell.row, cut.col + cell.col)));
        assert_eq!(
            BigInt::from(order.rank_sum(cut, small).unwrap()),
            ranks.map(Option::unwrap).sum()
        );
    }
    check(2000, property as fn(_, _, _));
}

#[test]
fn what_lies_outside_is_refused() {
    let (order, cell) = (DiagonalOrder::new(shape(3, 3), Pattern::Up), Cell::new(3, 0));
    assert_eq!(Walk::new(order, cell), Err(GridError::CellOutside { cell, shape: shape(3, 3) }));
    assert!(matches!(
        order.rank_sum(Cell::new(1, 1), shape(1, 3)),
        Err(GridError::BlockOutside { .. })
    ));
}
