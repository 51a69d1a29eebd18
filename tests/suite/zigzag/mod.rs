//! What `zigzag-diagonal` has beside its orders.

mod sums;
