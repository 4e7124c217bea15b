//! Signals and job control.

use std::sync::mpsc::SyncSender;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Event;
use super::terminal::{self, Terminal};
use crate::app::Global;

/// Turns signals into events.
pub fn watch(events: &SyncSender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let sender = events.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGTSTP => Global::Suspend.into(),
                SIGWINCH => Event::Resized,
                SIGCONT => Event::Continued,
                _ => Global::Exit.into(),
            })
        })
    });
    Ok(())
}

/// Stops the whole job, `cargo run` included, until the shell brings it back.
pub fn suspend(terminal: &mut Terminal) {
    // With no shell above the job, nothing would ever wake it.
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        terminal::restore();
        let _ = kill_current_process_group(Signal::STOP);
        terminal.resume();
    }
}
