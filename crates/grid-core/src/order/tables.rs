//! Writing out an order's tables, at run time and at compile time.

use core::ops::Range;

use num_traits::PrimInt;

use super::existing;
use crate::error::check_len;
use crate::{GridError, ScanOrder, Shape};

/// Runs [`ScanOrder::positions_by_rank`].
pub(super) fn fill_positions<T: PrimInt>(
    order: impl ScanOrder,
    table: &mut [T],
) -> Result<(), GridError> {
    check_table(order.shape(), table)?;
    for_each_segment(order, |ranks, first, step| {
        // Adding in `T` lets the compiler use vectors, where converting each entry would not.
        let mut position: T = entry(first);
        let distance: T = entry(step.unsigned_abs());
        table[ranks.start] = position;
        for slot in &mut table[ranks.start + 1..ranks.end] {
            position = if step < 0 { position - distance } else { position + distance };
            *slot = position;
        }
    });
    Ok(())
}

/// Runs [`ScanOrder::ranks_by_position`].
pub(super) fn fill_ranks<T: PrimInt>(
    order: impl ScanOrder,
    table: &mut [T],
) -> Result<(), GridError> {
    check_table(order.shape(), table)?;
    for_each_segment(order, |ranks, mut position, step| {
        let mut rank: T = entry(ranks.start);
        table[position] = rank;
        for _ in 1..ranks.len() {
            position = position.wrapping_add_signed(step);
            rank = rank + T::one();
            table[position] = rank;
        }
    });
    Ok(())
}

fn check_table<T: PrimInt>(shape: Shape, table: &[T]) -> Result<(), GridError> {
    check_len(shape.area(), table.len())?;
    let greatest = shape.area() - 1;
    T::from(greatest).map(drop).ok_or(GridError::EntryTooSmall { greatest })
}

/// Converts `number` to a table entry. It is below the area, so [`check_table`] has shown that it fits.
#[inline(always)]
fn entry<T: PrimInt>(number: usize) -> T {
    let entry = T::from(number);
    debug_assert!(entry.is_some());
    entry.unwrap_or_else(T::zero)
}

/// Calls `visit` with each segment's ranks, its first position, and the step between its positions.
#[inline(always)]
fn for_each_segment(order: impl ScanOrder, mut visit: impl FnMut(Range<usize>, usize, isize)) {
    let shape = order.shape();
    let mut cells = order.cells();
    let mut rank = 0;
    while let Some((first, (rows, cols), len)) = cells.next_segment() {
        // The step from a single cell may lead off the grid.
        let step = if len > 1 { rows as isize * shape.cols() as isize + cols as isize } else { 0 };
        let end = rank + len as usize;
        visit(rank..end, existing(shape.position(first)) as usize, step);
        rank = end;
    }
}

/// [`ScanOrder::positions_by_rank`] at compile time: an array of the position of each rank.
///
/// It takes the same arguments as [`ranks_by_position!`](crate::ranks_by_position).
///
/// ```
/// use grid_core::{Axis, Corner, RasterOrder, Shape, positions_by_rank};
///
/// const ORDER: RasterOrder = RasterOrder::new(Shape::fixed::<2, 3>(), Corner::TopLeft, Axis::Columns);
/// const POSITIONS: [u8; 6] = positions_by_rank!(u8, ORDER);
/// assert_eq!(POSITIONS, [0, 3, 1, 4, 2, 5]);
/// ```
#[macro_export]
macro_rules! positions_by_rank {
    ($entry:ty, $($order:expr),+ $(,)?) => { $crate::__table!(true, $entry, $($order),+) };
}

/// [`ScanOrder::ranks_by_position`] at compile time: an array of the rank of each position.
///
/// It takes an integer type and a constant order, whose type has `shape` and `cell` as `const fn`s.
/// For a [`TiledOrder`](crate::TiledOrder) it takes the order across the tiles, the order within
/// one and a [`Turn`](crate::Turn). Compile time is linear in the area. Tens of thousands of
/// cells take many seconds and draw a compiler warning, so fill such tables at run time.
///
/// ```
/// use grid_core::{Axis, Corner, RasterOrder, Shape, Turn, ranks_by_position};
///
/// const PAIR: RasterOrder = RasterOrder::new(Shape::fixed::<2, 1>(), Corner::TopLeft, Axis::Rows);
/// const TILE: RasterOrder = RasterOrder::new(Shape::fixed::<1, 3>(), Corner::TopLeft, Axis::Rows);
/// assert_eq!(ranks_by_position!(u8, TILE), [0, 1, 2]);
/// assert_eq!(ranks_by_position!(u8, PAIR, TILE, Turn::OddRows), [0, 1, 2, 5, 4, 3]);
/// ```
///
/// An entry type that is too small does not compile:
///
/// ```compile_fail,E0080
/// use grid_core::{Axis, Corner, RasterOrder, Shape, ranks_by_position};
///
/// const ORDER: RasterOrder = RasterOrder::new(Shape::fixed::<257, 256>(), Corner::TopLeft, Axis::Rows);
/// let table = ranks_by_position!(u16, ORDER);
/// ```
#[macro_export]
macro_rules! ranks_by_position {
    ($entry:ty, $($order:expr),+ $(,)?) => { $crate::__table!(false, $entry, $($order),+) };
}

/// The body of both macros. An order that is not tiled is taken as a grid of one tile.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    ($by_rank:literal, $entry:ty, $order:expr) => {
        $crate::__table!(
            $by_rank,
            $entry,
            $crate::RasterOrder::new(
                $crate::Shape::fixed::<1, 1>(),
                $crate::Corner::TopLeft,
                $crate::Axis::Rows
            ),
            $order,
            $crate::Turn::Upright
        )
    };
    ($by_rank:literal, $entry:ty, $across:expr, $within:expr, $turn:expr) => {{
        const __TILING: $crate::internal::Tiling =
            match $crate::internal::Tiling::new($across.shape(), $within.shape(), $turn) {
                ::core::result::Result::Ok(tiling) => tiling,
                ::core::result::Result::Err(_) => panic!("a side of the tiled grid reaches 2^32"),
            };
        #[allow(long_running_const_eval, clippy::large_const_arrays)]
        const __TABLE: [$entry; __TILING.shape().area() as usize] = {
            let (across, within, shape) = ($across, $within, __TILING.shape());
            let fits = (shape.area() - 1) as u128 <= <$entry>::MAX as u128;
            assert!(fits, "the table's entry type is too small");
            let mut table = [0; __TILING.shape().area() as usize];
            let tile_area = within.shape().area();
            let mut rank = 0;
            while rank < shape.area() {
                let tile = across.cell(rank / tile_area).unwrap();
                let cell = __TILING.join(tile, within.cell(rank % tile_area).unwrap());
                let position = shape.position(cell).unwrap();
                let (index, entry) = if $by_rank { (rank, position) } else { (position, rank) };
                table[index as usize] = entry as $entry;
                rank += 1;
            }
            table
        };
        __TABLE
    }};
}
