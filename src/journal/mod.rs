//! What is remembered about a game besides its moves. It knows no clock and no file.

mod notes;
mod play;

pub use notes::{Mark, Notes};
pub use play::Play;
