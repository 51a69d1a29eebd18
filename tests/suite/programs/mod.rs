//! The examples, as processes.

mod contests;
mod examples;
mod launch;
