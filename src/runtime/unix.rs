//! Signals, job control and the hang-up.

use std::sync::mpsc::SyncSender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::Event;
use super::terminal::{self, Terminal};
use crate::app::Global;

/// Turns signals and the closing of the terminal into events.
pub fn watch(events: &SyncSender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let sender = events.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGTSTP => Global::Suspend.into(),
                SIGCONT => Event::Continued,
                _ => Global::Exit.into(),
            })
        })
    });

    // No signal need come when the terminal closes, and crossterm's reader then spins for ever.
    let sender = events.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let hung_up = retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::empty())], None));
        hung_up.is_ok() && sender.send(Global::Exit.into()).is_ok()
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
