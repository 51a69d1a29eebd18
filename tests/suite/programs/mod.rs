//! The examples, as processes.

mod checkers;
mod examples;
#[cfg(unix)]
mod icpc;
mod launch;
mod limits;
mod setting;
mod standalone;
#[cfg(unix)]
mod stress_loop;
