//! The arguments `ORDER ROWS COLS`.

use std::ffi::OsStr;

use grid_core::{ScanOrder, Shape};
use snake_path::{OutwardOrder, SnakeOrder, SpiralOrder};
use zigzag_diagonal::DiagonalOrder;

use super::{Outcome, number, unexpected};

/// The order that the three arguments name.
pub fn order(name: &OsStr, rows: &OsStr, cols: &OsStr) -> Outcome<Box<dyn ScanOrder>> {
    let shape = Shape::new(number("ROWS below 2^32", rows)?, number("COLS below 2^32", cols)?)?;
    named(&name.to_string_lossy().to_ascii_lowercase(), shape)
        .ok_or_else(|| unexpected("an ORDER such as zigzag", name))
}

fn named(name: &str, shape: Shape) -> Option<Box<dyn ScanOrder>> {
    Some(match (name, name.strip_prefix("snake-")) {
        ("spiral", _) => Box::new(SpiralOrder::new(shape)),
        ("outward", _) => Box::new(OutwardOrder::centred(shape)),
        (_, Some(snake)) => {
            let (corner, axis) = snake.rsplit_once('-')?;
            Box::new(SnakeOrder::new(shape, corner.parse().ok()?, axis.parse().ok()?))
        }
        (pattern, None) => Box::new(DiagonalOrder::new(shape, pattern.parse().ok()?)),
    })
}
