//! Takes the terminal over and gives it back, whatever happens.
//!
//! Errors in giving it back are ignored: they mean that it has gone, and nobody is left to tell.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// Makes the keypad send digits, in case an earlier program left it sending commands.
const NUMERIC_KEYPAD: &str = "\x1b>";
const PANICKED: i32 = 101;

/// The terminal in full-screen mode, until this is dropped.
pub struct Terminal(
    /// Never dropped, since ratatui's drop prints, which aborts on a dead terminal.
    ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
);

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // After a panic in another thread the interface must not run on.
            process::exit(PANICKED);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 15, io::stdout()));
        let guard = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        enter()?;
        Ok(guard)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Sets the terminal up again after the shell has had it, and forgets what was on it.
    #[cfg(unix)]
    pub fn resume(&mut self) {
        // crossterm skips the switch to raw mode while it believes that mode to be on.
        let _ = terminal::disable_raw_mode();
        // `clear` would ask where the cursor is, and the input thread would get the answer.
        let _ = enter().and_then(|()| self.0.size()).and_then(|size| self.0.resize(size.into()));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Asks the terminal to put `text` on the clipboard. It never says whether it did.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste, Print(NUMERIC_KEYPAD), Hide)
}

pub fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}
