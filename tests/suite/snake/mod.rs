//! The routes of `snake-path`.

mod best;
mod routes;
mod verify;
