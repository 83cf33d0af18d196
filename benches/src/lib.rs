//! What the benchmarks share.

pub mod contest;
pub mod report;
