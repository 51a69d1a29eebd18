//! The format of best paths between any two cells.
