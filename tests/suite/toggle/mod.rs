//! The toggle board.

mod board;
