//! The thread that reads the player's records, so that no frame waits for them.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::Event;
use crate::app::Action;
use crate::store::DataFolder;

pub struct Reader(Sender<()>);

impl Reader {
    /// Starts the thread, and its first reading.
    pub fn start(folder: DataFolder, events: SyncSender<Event>) -> Self {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || {
            let _ = events.send(Event::Action(Action::RatingsRead(folder.cached_ratings())));
            while events
                .send(Event::Action(Action::RecordsRead(Arc::new(folder.records()))))
                .is_ok()
                && requests.recv().is_ok()
            {
                // One reading serves all the requests that are waiting.
                requests.try_iter().for_each(drop);
            }
        });
        Self(sender)
    }

    pub fn read_again(&self) {
        let _ = self.0.send(());
    }
}
