//! The routes of `snake-path`. The first two modules serve the others, which each test one of its rooms.

mod exhaustive;
mod views;

mod best_path;
mod best_route;
mod cover;
mod plan;
mod straight;
mod verify;
mod weight;
