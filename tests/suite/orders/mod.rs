//! Scan orders, tables and their stored form.

mod contract;
mod definitions;
mod layouts;
mod settings;
