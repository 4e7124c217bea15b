//! What a player may do, with no keys and no words. Both front ends play through it.

pub mod draft;
pub mod hints;
pub mod note_cursor;
mod refusal;

pub use refusal::Refusal;
