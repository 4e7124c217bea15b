//! The state of the full-screen game and the reducer that changes it, with no I/O.

mod action;
mod keymap;
mod navigation;
mod notice;
mod prompt;
pub mod screens;
mod scroll;
mod services;
mod state;
#[cfg(test)]
mod tests;
mod update;
mod warnings;

pub use action::{Action, Command, Common, Effect, PASTE_LIMIT};
pub use keymap::{Binding, FooterPriority, Key, Mode};
pub use navigation::{LastGame, Next};
pub use notice::Notice;
pub use prompt::Prompt;
pub use screens::Screen;
pub use scroll::{Scroll, ScrollBy};
pub use services::Services;
pub use state::State;
pub use update::update;
pub use warnings::Warning;
