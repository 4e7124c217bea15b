//! Takes the terminal over and gives it back, whatever happens.
//!
//! Errors in giving it back are ignored: they mean that it has gone, and nobody is left to tell.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{self, Print};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::platform;
use crate::ui::Drawn;

/// Makes the keypad send digits, in case an earlier program left it sending commands.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// For a terminal that does not know its size, as on a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);
const PANICKED: i32 = 101;

/// The terminal in full-screen mode, until this is dropped.
pub struct Terminal {
    /// ratatui's own `Terminal` clears twice for a resize, and aborts if it is dropped after a hang-up.
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the screen shows. None if that is not known.
    shown: Option<Buffer>,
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
        // The palette has taken NO_COLOR into account, and the config may have overridden that.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 15, io::stdout()));
        let guard = Self { backend, shown: Some(Buffer::empty(area())), has_mouse: false };
        enter()?;
        Ok(guard)
    }

    pub fn draw(
        &mut self,
        wants_mouse: bool,
        paint: impl FnOnce(&mut Buffer) -> Drawn,
    ) -> io::Result<Drawn> {
        if std::mem::replace(&mut self.has_mouse, wants_mouse) != wants_mouse {
            platform::capture_mouse(wants_mouse)?;
        }
        let mut frame = Buffer::empty(area());
        let drawn = paint(&mut frame);
        let shown = self.shown.take().filter(|shown| shown.area == frame.area);
        if shown.is_none() {
            queue!(self.backend, Clear(ClearType::All))?;
        }
        let changes = shown.unwrap_or_else(|| Buffer::empty(frame.area)).diff(&frame);
        self.backend.draw(changes.into_iter())?;
        match drawn.cursor {
            Some(cursor) => execute!(self.backend, MoveTo(cursor.x, cursor.y), Show)?,
            None => execute!(self.backend, Hide)?,
        }
        self.shown = Some(frame);
        Ok(drawn)
    }

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub fn repaint(&mut self) {
        self.shown = None;
    }

    /// Sets the terminal up again after the shell has had it.
    #[cfg(unix)]
    pub fn resume(&mut self) {
        if platform::is_in_foreground() {
            // crossterm skips the switch to raw mode while it believes that mode to be on.
            let _ = terminal::disable_raw_mode().and_then(|()| enter());
            self.has_mouse = false;
            self.repaint();
        }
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

/// Whether the game has the screen. It stops a second `restore` from clearing the shell's screen.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub fn restore() {
    // In the background the terminal is the shell's, and a change to it would stop the process.
    if platform::is_in_foreground() && IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = platform::capture_mouse(false).and_then(|()| platform::bracket_pastes(false));
        // Clear first, so that a terminal with no alternate screen is not left showing the game.
        let _ =
            execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        Print(NUMERIC_KEYPAD),
        Hide
    )?;
    platform::bracket_pastes(true)
}

fn area() -> Rect {
    let (width, height) = platform::size()
        .ok()
        .filter(|&(width, height)| width > 0 && height > 0)
        .unwrap_or(USUAL_SIZE);
    Rect::new(0, 0, width, height)
}
