//! Runs the Rust snippets of the README and the manual as doctests.
