//! Shapes, views and owned grids.

use crate::support::{shape, shapes_up_to};
use grid_core::{Cell, Direction, Grid, GridError, GridView, GridViewMut, Run, Shape};

#[test]
fn travel_never_wraps() {
    let (vast, last) = (shape(u32::MAX, u32::MAX), u32::MAX - 1);
    assert_eq!(
        vast.travel(Cell::new(0, 5), Run::new(Direction::Down, last)),
        Some(Cell::new(last, 5))
    );
    assert_eq!(
        vast.travel(Cell::new(5, last), Run::new(Direction::Left, last)),
        Some(Cell::new(5, 0))
    );
    for direction in Direction::ALL {
        assert_eq!(vast.travel(Cell::new(7, 7), Run::new(direction, u32::MAX)), None);
        assert_eq!(shape(1, 1).travel(Cell::new(0, 0), direction.into()), None);
    }
    assert_eq!(shape(2, 2).travel(Cell::new(2, 0), Direction::Up.into()), None);
    assert_eq!(vast.position(Cell::new(last, last)), Some(vast.area() - 1));
    assert_eq!(vast.position(Cell::new(0, u32::MAX)), None);
}

#[test]
fn views_refuse_slices_that_do_not_hold_the_grid() {
    let (values, grid) = ([0; 10], shape(3, 2));
    let wrong = |expected, found| GridError::WrongLength { expected, found };
    assert_eq!(GridView::new(&values, grid).unwrap_err(), wrong(6, 10));
    assert!(GridView::with_stride(&values, grid, 4).is_ok());
    assert_eq!(GridView::with_stride(&values[..9], grid, 4).unwrap_err(), wrong(10, 9));
    let needed = (usize::MAX as u64).saturating_mul(2).saturating_add(2);
    assert_eq!(GridView::with_stride(&values, grid, usize::MAX).unwrap_err(), wrong(needed, 10));
    assert_eq!(
        GridView::with_stride(&values, grid, 1).unwrap_err(),
        GridError::StrideTooSmall { stride: 1, cols: 2 }
    );
    assert!(GridView::with_stride(&values, shape(1, 10), usize::MAX).unwrap().rows().eq([values]));
    assert_eq!(Grid::new(vec![0; 5], grid), Err(wrong(6, 5)));
}

#[test]
fn blocks_reach_their_own_cells_only() {
    let mut values: Vec<u32> = (0..14).collect();
    let mut view = GridViewMut::with_stride(&mut values, shape(3, 4), 5).unwrap();
    let (top_left, block) = (Cell::new(1, 2), shape(2, 2));
    let mut part = view.block_mut(top_left, block).unwrap();
    *part.get_mut(Cell::new(1, 0)).unwrap() = 99;
    assert_eq!(part.get_mut(Cell::new(0, 2)), None);
    assert!(view.view().block(top_left, block).unwrap().rows().eq([[7, 8], [99, 13]]));
    for block in [shape(3, 2), shape(2, 3), shape(u32::MAX, u32::MAX)] {
        let outside = GridError::BlockOutside { top_left, block, shape: shape(3, 4) };
        assert_eq!(view.view().block(top_left, block).unwrap_err(), outside);
    }
}

#[test]
fn a_slice_ends_at_the_padding_or_at_the_last_cell() {
    let values = [0, 1, 2, 3, 4, 5];
    let slices = |stride| {
        let view = GridView::with_stride(&values, shape(2, 2), stride).unwrap();
        [0, 1, 3, 4, u64::MAX].map(|position| view.slice_from(position))
    };
    assert_eq!(slices(2), [&[0, 1, 2, 3][..], &[1, 2, 3], &[3], &[], &[]]);
    assert_eq!(slices(3), [&[0, 1][..], &[1], &[4], &[], &[]]);
}

#[test]
fn nothing_outside_a_shape_has_a_position_or_room() {
    let grid = shape(2, 3);
    assert_eq!([5, 6].map(|position| grid.cell(position)), [Some(Cell::new(1, 2)), None]);
    assert_eq!(Direction::ALL.map(|way| grid.room(Cell::new(1, 0), way)), [1, 0, 0, 2]);
    assert_eq!(Direction::ALL.map(|way| grid.room(Cell::new(2, 9), way)), [0; 4]);
}

#[test]
fn a_grid_too_large_for_memory_is_refused_at_once() {
    let vast = shape(u32::MAX, u32::MAX);
    let refused = Grid::<u16>::from_fn(vast, |_| panic!("asked for a value"));
    assert_eq!(refused, Err(GridError::OutOfMemory { bytes: 2 * u128::from(vast.area()) }));
}

#[test]
fn shapes_print_rows_first() {
    assert_eq!(format!("{0} {0:?}", shape(2, 3)), "2x3 Shape(2x3)");
}

#[test]
fn shapes_are_read_as_they_print() {
    for shape in [shape(2, 3), shape(1, u32::MAX)] {
        assert_eq!(shape.to_string().parse(), Ok(shape));
    }
    assert_eq!(" 2 X 3\r\n".parse(), Ok(shape(2, 3)));
    for (text, rows, cols) in [("2x0", 2, 0), ("4294967297x1", (1 << 32) + 1, 1)] {
        assert_eq!(text.parse::<Shape>(), Err(GridError::SideOutOfRange { rows, cols }));
    }
    for text in ["", "2", "x", "2x", "2x3x4", "-2x3", "2 2x3", "2.0x3", "1x99999999999999999999"] {
        assert_eq!(text.parse::<Shape>(), Err(GridError::NotAShape), "{text}");
    }
}

#[test]
fn shapes_from_lengths_never_wrap() {
    assert_eq!(Shape::from_usize(2, u32::MAX as usize), Ok(shape(2, u32::MAX)));
    assert_eq!(Shape::from_usize(0, 3), Err(GridError::SideOutOfRange { rows: 0, cols: 3 }));
    if let Ok(long) = usize::try_from((1_u64 << 32) + 1) {
        let refusal = GridError::SideOutOfRange { rows: 1, cols: long as u64 };
        assert_eq!(Shape::from_usize(1, long), Err(refusal));
    }
}

#[test]
fn grids_are_indexed_by_cell() {
    let mut grid = Grid::new(vec![0; 6], shape(2, 3)).unwrap();
    grid[Cell::new(1, 0)] = 7;
    grid.as_mut_slice()[2] = 8;
    assert_eq!((grid.as_slice(), grid[Cell::new(0, 2)]), (&[0, 0, 8, 7, 0, 0][..], 8));
    assert_eq!(grid.get(Cell::new(0, 3)), None);
    assert_eq!(grid.get_mut(Cell::new(0, 3)), None);
}

#[test]
#[should_panic = "cell (0, 3) is outside the 2x3 grid"]
fn indexing_does_not_run_into_the_next_row() {
    let _ = Grid::new(vec![0; 6], shape(2, 3)).unwrap()[Cell::new(0, 3)];
}

#[test]
fn views_are_indexed_by_cell() {
    let mut values = [1, 2, 0, 3, 4];
    let mut view = GridViewMut::with_stride(&mut values, shape(2, 2), 3).unwrap();
    view[Cell::new(1, 0)] = view[Cell::new(0, 1)] + view.view()[Cell::new(1, 1)];
    assert_eq!(values, [1, 2, 0, 6, 4]);
}

#[test]
fn indexing_a_view_does_not_reach_its_padding() {
    let uses: [fn(GridViewMut<'_, u8>, Cell); 3] = [
        |view, cell| _ = view.view()[cell],
        |view, cell| _ = view[cell],
        |mut view, cell| view[cell] = 1,
    ];
    for index in uses {
        let panic = std::panic::catch_unwind(|| {
            index(GridViewMut::with_stride(&mut [0; 5], shape(2, 2), 3).unwrap(), Cell::new(0, 2));
        });
        let message = panic.unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, "cell (0, 2) is outside the 2x2 grid");
    }
}

#[test]
fn mutable_rows_leave_the_padding_alone() {
    for len in [5, 6, 10] {
        let mut values = vec![0; len];
        let mut view = GridViewMut::with_stride(&mut values, shape(2, 2), 3).unwrap();
        view.reborrow().rows_mut().rev().zip(1..).for_each(|(row, value)| row.fill(value));
        assert_eq!(view.rows_mut().len(), 2);
        assert_eq!(values, [2, 2, 0, 1, 1, 0, 0, 0, 0, 0][..len]);
    }
}

#[test]
fn a_shape_lists_its_cells_row_by_row() {
    for shape in shapes_up_to(6) {
        let (rows, cols) = (shape.rows() as usize, shape.cols() as usize);
        let nested = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        assert!(shape.cells().map(Cell::indices).eq(nested));
    }
}

#[test]
fn a_cell_parses_with_or_without_its_brackets() {
    let cell = Cell::new(7, u32::MAX);
    for text in [&cell.to_string(), "7,4294967295", " ( 7 , 4294967295 )\r\n"] {
        assert_eq!(text.parse(), Ok(cell), "{text}");
    }
    for text in ["", "7", "7 9", "7,9,1", "-1,0", "0,4294967296", "(7, 9", "7, 9)", "((7, 9))"] {
        assert_eq!(text.parse::<Cell>(), Err(GridError::NotACell), "{text}");
    }
}
