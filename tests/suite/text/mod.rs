//! Each crate's `text` module.

mod readers;
