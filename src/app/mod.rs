//! The state of the full-screen game and the reducer that changes it, with no I/O.

mod action;
mod keymap;
mod leaving;
mod notice;
mod prompt;
mod question;
pub mod screens;
mod scroll;
mod state;
mod update;
mod warnings;

pub use action::{Action, Command, Effect, Global, PASTE_LIMIT};
pub use keymap::{Binding, Key, Mode, Shown};
pub use leaving::{Destination, Farewell};
pub use notice::Notice;
pub use prompt::Prompt;
pub use question::{Answer, Question};
pub use screens::Screen;
pub use scroll::{Scroll, ScrollBy};
pub use state::{Preferences, State};
pub use update::update;
pub use warnings::Warning;
