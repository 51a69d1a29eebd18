//! The routes of `snake-path`. `views` serves the other modules.

mod views;

mod best_path;
mod best_route;
mod cover;
mod plan;
mod straight;
mod tours;
mod verify;
mod weight;
