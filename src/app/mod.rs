//! The state of the full-screen game and the reducer that changes it, with no I/O.

mod action;
mod answers;
mod board;
mod draft;
mod form;
mod hints;
mod keymap;
mod leave;
mod message;
mod pencil;
mod review;
mod share;
mod solve;
mod state;
mod stats;
mod update;
mod warnings;

#[cfg(test)]
pub mod testing;

pub use action::{Action, Command, Effect};
pub use board::Board;
pub use draft::Draft;
pub use form::Form;
pub use keymap::{Binding, Key, Mode, Shown};
pub use leave::Wish;
pub use message::{Message, Tone};
pub use review::verdict;
pub use share::share_text;
pub use solve::Solve;
pub use state::{Screen, Setup, State};
pub use update::update;
