//! The terminal's modes on Windows, where there are no signals and no jobs.
#![expect(
    clippy::unnecessary_wraps,
    clippy::unused_self,
    reason = "the signatures are those on Unix"
)]

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
pub use crossterm::terminal::size;

use super::Event;
use super::terminal::Terminal;

pub struct Job;

impl Job {
    pub fn catch_signals() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn watch(&mut self, _: &SyncSender<Event>) {}

    pub fn suspend(&self, _: &mut Terminal) -> bool {
        true
    }
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn capture_mouse(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// The console has no paste events: a paste arrives as keys.
pub fn bracket_pastes(_: bool) -> io::Result<()> {
    Ok(())
}
