//! New files from the rows of data made elsewhere. The input is never changed.

pub(crate) mod split;
