//! Routes that need no weights: Hamiltonian paths and cycles, and those that skip one given cell.
//!
//! | Module | Answers |
//! |---|---|
//! | `block` | how to cover a rectangle from a corner |
//! | `corners` | how to go from corner to corner, or round a tour |
//! | `task`, `strip`, `split`, `solve` | how to reduce any two ends to corners |
//! | `tours` | how to start a tour from any cell |
//! | `straight` | how to do with few turns |

mod block;
mod corners;
#[cfg(all(test, feature = "proof"))]
mod proof;
mod routes;
mod solve;
mod split;
mod straight;
mod strip;
mod task;
#[cfg(test)]
mod tests;
mod tours;

pub(crate) use routes::on_course;
pub use routes::{avoiding_route, covering_path, covering_tour};
pub use straight::straight_path;
pub(crate) use tours::open_tour;
