//! Each crate's `text` module.

mod answers;
mod limits;
mod readers;
mod titles;
