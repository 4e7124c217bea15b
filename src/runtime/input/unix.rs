use std::os::fd::AsRawFd;
use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::{Errno, read};

use super::decoder::Decoder;
use crate::app::Global;
use crate::runtime::Event;

/// How long the rest of a sequence may take after its ESC, before that counts as the Esc key.
const ESCAPE_DELAY: Duration = Duration::from_millis(40);

/// Starts the thread that reads the terminal. When the terminal closes, it ends the game.
pub fn watch(events: SyncSender<Event>) {
    thread::spawn(move || {
        let (stdin, mut decoder, mut chunk) = (io::stdin(), Decoder::default(), [0; 4096]);
        loop {
            // Waiting in a read would stop the whole process whenever it is in the background.
            let mut input = [pollfd { fd: stdin.as_raw_fd(), events: POLLIN, revents: 0 }];
            let arrived = match poll(&mut input, decoder.may_hold_escape().then_some(ESCAPE_DELAY))
            {
                Ok(0) => decoder.pause(),
                Ok(_) => match read(&stdin, &mut chunk) {
                    Ok(count @ 1..) => decoder.feed(&chunk[..count]),
                    Err(Errno::INTR | Errno::AGAIN) => continue,
                    Ok(0) | Err(_) => break,
                },
                Err(filedescriptor::Error::Poll(error))
                    if error.kind() == io::ErrorKind::Interrupted =>
                {
                    continue;
                }
                Err(_) => break,
            };
            arrived.into_iter().try_for_each(|event| events.send(event))?;
        }
        events.send(Global::Exit.into())
    });
}
