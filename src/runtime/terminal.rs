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

use crate::ui::Drawn;

/// Makes the keypad send digits, in case an earlier program left it sending commands.
const NUMERIC_KEYPAD: &str = "\x1b>";
const PANICKED: i32 = 101;

/// The terminal in full-screen mode, until this is dropped.
pub struct Terminal {
    /// Never dropped, since ratatui's drop prints, which aborts on a dead terminal.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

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
        let guard =
            Self { screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?), has_mouse: false };
        enter()?;
        Ok(guard)
    }

    pub fn draw(
        &mut self,
        wants_mouse: bool,
        paint: impl FnOnce(&mut Buffer) -> Drawn,
    ) -> io::Result<Drawn> {
        if std::mem::replace(&mut self.has_mouse, wants_mouse) != wants_mouse {
            capture_mouse(wants_mouse)?;
        }
        let mut drawn = Drawn::default();
        self.screen.draw(|frame| {
            drawn = paint(frame.buffer_mut());
            drawn.cursor.inspect(|&cursor| frame.set_cursor_position(cursor));
        })?;
        Ok(drawn)
    }

    /// Sets the terminal up again after the shell has had it, and forgets what was on it.
    #[cfg(unix)]
    pub fn resume(&mut self) {
        // crossterm skips the switch to raw mode while it believes that mode to be on.
        let _ = terminal::disable_raw_mode();
        // `clear` would ask where the cursor is, and the input thread would get the answer.
        let _ = enter()
            .and_then(|()| self.screen.size())
            .and_then(|size| self.screen.resize(size.into()));
        self.has_mouse = false;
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

/// Asks for presses and the wheel only. crossterm's command would also report every movement.
#[cfg(unix)]
fn capture_mouse(on: bool) -> io::Result<()> {
    execute!(
        io::stdout(),
        Print(if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" })
    )
}

#[cfg(not(unix))]
fn capture_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

pub fn restore() {
    let _ = capture_mouse(false);
    let _ = execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}
