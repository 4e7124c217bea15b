//! Signals, job control and the terminal's modes on Unix.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::Print;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Event;
use super::terminal::{self, Terminal};
use crate::app::Common;

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// `kill` signals a stopped job and then wakes it. Another thread may receive that signal, so
/// `suspend` waits this long for it before stopping the job again.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// Handles signals and the shell's job control for this process.
pub struct Job {
    is_ending: Arc<AtomicBool>,
    signals: Option<Signals>,
}

impl Job {
    /// From here on, signals wait for [`Self::watch`] instead of ending the process.
    pub fn catch_signals() -> io::Result<Self> {
        // A background job stops here, while signals can still end the process as usual.
        let _ = retry_on_intr(|| tcdrain(io::stdin()));
        let is_ending = Arc::default();
        for signal in ENDING {
            signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        }
        let signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        Ok(Self { is_ending, signals: Some(signals) })
    }

    /// Turns signals and the closing of the terminal into events.
    pub fn watch(&mut self, events: &SyncSender<Event>) {
        if let Some(signals) = self.signals.take() {
            watch_signals(signals, events.clone());
            watch_for_a_hang_up(events.clone());
        }
    }

    /// Stops the whole job, `cargo run` included, until the shell brings it back or ends it.
    /// It says whether the game goes on.
    pub fn suspend(&self, terminal: &mut Terminal) -> bool {
        // With no shell above the job, nothing would ever wake it.
        if getsid(None).is_ok_and(|session| session != getpgrp()) {
            terminal::restore();
            while kill_current_process_group(Signal::STOP).is_ok() && !is_in_foreground() {
                thread::sleep(SIGNAL_DELAY);
                if self.is_ending.load(Ordering::SeqCst) {
                    return false;
                }
            }
            terminal.resume();
        }
        true
    }
}

fn watch_signals(mut signals: Signals, events: SyncSender<Event>) {
    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGTSTP => Common::Suspend.into(),
                SIGCONT => Event::Continued,
                SIGWINCH => Event::Resized,
                _ => Common::Exit.into(),
            };
            if events.send(event).is_err() {
                break;
            }
        }
    });
}

/// Ends the game when the terminal closes. No signal may come, and crossterm would spin for ever.
fn watch_for_a_hang_up(events: SyncSender<Event>) {
    thread::spawn(move || {
        let stdin = io::stdin();
        // Linux reports a hang-up unasked, but macOS only if it is asked for.
        let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
        // On macOS a key press can cancel the poll's watch, so poll again every second.
        let second = Timespec { tv_sec: 1, tv_nsec: 0 };
        let timeout = cfg!(target_os = "macos").then_some(&second);
        while retry_on_intr(|| poll(&mut terminal, timeout)) == Ok(0) {}
        if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = events.send(Common::Exit.into());
        }
    });
}

pub fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

pub fn size() -> io::Result<(u16, u16)> {
    Ok(tcgetwinsize(io::stdout()).map(|size| (size.ws_col, size.ws_row))?)
}

/// Asks for presses and the wheel only. crossterm's command would also report every movement.
pub fn capture_mouse(on: bool) -> io::Result<()> {
    execute!(
        io::stdout(),
        Print(if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" })
    )
}

pub fn bracket_pastes(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), EnableBracketedPaste)
    } else {
        execute!(io::stdout(), DisableBracketedPaste)
    }
}
