//! Reads the keyboard and the mouse.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod unix;
#[cfg(any(not(unix), test))]
mod windows;

#[cfg(unix)]
pub use unix::watch;
#[cfg(not(unix))]
pub use windows::watch;

use super::Event;
use crate::app::{Action, Global, Key, ScrollBy};

fn key(key: Key) -> Event {
    Event::Action(Action::Key(key))
}

fn wheel(rows: isize) -> Event {
    Global::Scroll(ScrollBy::Rows(rows)).into()
}
