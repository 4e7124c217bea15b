use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

const WIDTH: usize = 40;

/// A bar on stderr, if that is a terminal. It never goes back, and is wiped when dropped.
///
/// A library's would link the maths library, whose pages every game would then hold in memory.
pub struct ProgressBar {
    percent: Option<AtomicUsize>,
}

impl ProgressBar {
    pub fn new() -> Self {
        Self { percent: io::stderr().is_terminal().then(AtomicUsize::default) }
    }

    pub fn set(&self, done: usize, all: usize) {
        let percent = 100 * done / all;
        if self
            .percent
            .as_ref()
            .is_some_and(|shown| shown.fetch_max(percent, Ordering::Relaxed) < percent)
        {
            let _ = io::stderr().write_all(
                format!("\r[{:-<WIDTH$}] {percent:3}%", "#".repeat(percent * WIDTH / 100))
                    .as_bytes(),
            );
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.percent.is_some() {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", WIDTH + "[] 100%".len());
        }
    }
}
