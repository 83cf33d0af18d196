//! What the benchmarks share.

pub mod clock;
pub mod contest;
pub mod report;
