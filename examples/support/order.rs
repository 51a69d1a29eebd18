//! The arguments `ORDER ROWS COLS`.

use std::ffi::OsStr;
use std::str::FromStr;

use grid_core::{ScanOrder, Shape};
use snake_path::SnakeOrder;
use zigzag_diagonal::DiagonalOrder;

use super::{Outcome, unexpected};

/// The order that the three arguments name.
pub(crate) fn order(name: &OsStr, rows: &OsStr, cols: &OsStr) -> Outcome<Box<dyn ScanOrder>> {
    let shape = Shape::new(number("ROWS below 2^32", rows)?, number("COLS below 2^32", cols)?)?;
    named(&name.to_string_lossy().to_ascii_lowercase(), shape)
        .ok_or_else(|| unexpected("an ORDER such as zigzag", name))
}

/// `argument` as a number, or an error that says what was `expected`.
pub(crate) fn number<T: FromStr>(expected: &str, argument: &OsStr) -> Outcome<T> {
    argument.to_string_lossy().parse().map_err(|_| unexpected(expected, argument))
}

fn named(name: &str, shape: Shape) -> Option<Box<dyn ScanOrder>> {
    let Some(snake) = name.strip_prefix("snake-") else {
        return Some(Box::new(DiagonalOrder::new(shape, name.parse().ok()?)));
    };
    let (corner, axis) = snake.rsplit_once('-')?;
    Some(Box::new(SnakeOrder::new(shape, corner.parse().ok()?, axis.parse().ok()?)))
}
