//! Best paths between any two cells, against exact searches.
