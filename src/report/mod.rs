//! Results in words, for the screens and the command line alike.

mod challenge;
pub mod review;
pub mod stats;

pub use challenge::challenge;
