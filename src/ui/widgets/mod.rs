//! The pieces that several screens are made of.

mod badge;
pub mod board_layout;
pub mod choice;
pub mod exhibit;
pub mod footer;
pub mod guess_rows;
pub mod heading;
pub mod menu;
pub mod messages;
pub mod notes_grid;
pub mod pegs;
mod stage;
pub mod tile;
pub mod title;
