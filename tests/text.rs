//! The text readers.
