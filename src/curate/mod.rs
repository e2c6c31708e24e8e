//! New files from the rows of data made elsewhere. The input is never changed.

mod faults;
pub(crate) mod filter;
mod predictability;
pub(crate) mod split;
