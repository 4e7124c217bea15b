use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

const WIDEST_BAR: usize = 40;
/// What stands around the bar, with a column to spare so that the cursor does not wrap.
const MARGIN: usize = "[] 100% ".len();

/// A bar on stderr, if that is a terminal. It never goes back, and is wiped when dropped.
///
/// A library's would link the maths library, whose pages every game would then hold in memory.
pub struct ProgressBar {
    percent: Option<AtomicUsize>,
    width: usize,
}

impl ProgressBar {
    pub fn new() -> Self {
        let columns = crossterm::terminal::window_size().map(|size| usize::from(size.columns));
        let room = columns
            .ok()
            .filter(|&columns| columns > 0)
            .map(|columns| columns.saturating_sub(MARGIN));
        let width = room.unwrap_or(WIDEST_BAR).min(WIDEST_BAR);
        Self { percent: io::stderr().is_terminal().then(AtomicUsize::default), width }
    }

    pub fn set(&self, done: usize, all: usize) {
        let Some(shown) = &self.percent else { return };
        let percent = 100 * done / all;
        if shown.fetch_max(percent, Ordering::Relaxed) < percent {
            let bar = "#".repeat(percent * self.width / 100);
            let _ = io::stderr()
                .write_all(format!("\r[{bar:-<0$}] {percent:3}%", self.width).as_bytes());
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.percent.is_some() {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + MARGIN - 1);
        }
    }
}
