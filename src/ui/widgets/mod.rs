//! The pieces that several screens are made of.

pub mod footer;
pub mod guess_rows;
pub mod menu;
pub mod messages;
pub mod notes_grid;
pub mod pegs;
pub mod play_area;
pub mod rows_and_page;
pub mod tile;
pub mod title;
