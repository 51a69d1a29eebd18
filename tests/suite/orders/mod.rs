//! Scan orders, tables and their stored form.

mod contract;
mod copies;
mod definitions;
mod naive;
mod other_tools;
mod outward;
mod scan_tables;
mod settings;
mod table_orders;
