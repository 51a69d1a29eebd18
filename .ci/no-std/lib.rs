//! `std` would clash with this panic handler, and `alloc` would ask for an allocator.
#![no_std]

use snake_path::{
    Axis, Corner, GridError, GridView, GridViewMut, OrientedOrder, ScanOrder, Shape, SnakeOrder,
    TiledOrder,
};
use zigzag_diagonal::{DiagonalOrder, Pattern, ranks_by_position};

const BLOCK: DiagonalOrder = DiagonalOrder::new(Shape::fixed::<8, 8>(), Pattern::Zigzag);
const CHAIN: SnakeOrder = SnakeOrder::new(Shape::fixed::<2, 2>(), Corner::TopLeft, Axis::Rows);

pub static RANKS: [u8; 64] = ranks_by_position!(u8, BLOCK);

pub fn round_trip(image: &mut [i16; 256], table: &mut [u8; 256]) -> Result<u64, GridError> {
    let (order, mut scanned) = (TiledOrder::new(CHAIN, BLOCK)?, [0; 256]);
    OrientedOrder::new(order).turned(1).backward().positions_by_rank(table)?;
    order.gather(GridView::new(image, order.shape())?, .., &mut scanned)?;
    CHAIN.straighten(&mut scanned[..4])?;
    order.scatter(&scanned, .., GridViewMut::new(image, order.shape())?)?;
    Ok(order.cells().rev().count() as u64 + grid_toggle_walk::period_exponent(order.shape()))
}

pub fn first_coefficients(block: &[i32; 64], scanned: &mut [i32]) -> Result<(), GridError> {
    BLOCK.gather(GridView::new(block, BLOCK.shape())?, ..scanned.len() as u64, scanned)
}

#[cfg(feature = "run-time-order")]
pub fn any_block(shape: Shape) -> DiagonalOrder {
    DiagonalOrder::new(shape, Pattern::Zigzag)
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
