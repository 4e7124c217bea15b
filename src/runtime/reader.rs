//! Reads the player's records: once at the start, and again only if another window has written.

use std::sync::mpsc::SyncSender;
use std::thread::{self, JoinHandle};

use super::Event;
use crate::app::Action;
use crate::records::Record;
use crate::store::{DataFolder, FolderStamp};

pub struct Reader {
    folder: DataFolder,
    /// The thread of the first reading, until its result is taken.
    first: Option<JoinHandle<Reading>>,
    /// The files as the reducer knows them.
    known: Option<FolderStamp>,
}

struct Reading {
    stamp: FolderStamp,
    records: Action,
}

impl Reading {
    fn of(folder: &DataFolder) -> Self {
        // The stamp is taken first, so that a write during the reading is not missed.
        let stamp = folder.stamp();
        let records = folder.records();
        let ratings = folder.cached_ratings(&records.history);
        Self { stamp, records: Action::RecordsRead(records.into(), ratings) }
    }
}

impl Reader {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, first: None, known: None }
    }

    /// Starts the first reading on a thread of its own, so that no game waits for it.
    pub fn start(&mut self, events: SyncSender<Event>) {
        let folder = self.folder.clone();
        self.first = Some(thread::spawn(move || {
            let reading = Reading::of(&folder);
            // The main thread may be waiting for this one, so another must do the waking.
            thread::spawn(move || events.send(Event::RecordsReady));
            reading
        }));
    }

    /// Waits for the first reading, unless it has been taken already.
    pub fn first_reading(&mut self) -> Option<Action> {
        let reading = self.first.take()?.join().ok()?;
        Some(self.keep(reading))
    }

    /// Reads the records again if they have been read before, and have changed since.
    pub fn changes(&mut self) -> Option<Action> {
        let has_changed = *self.known.as_ref()? != self.folder.stamp();
        has_changed.then(|| self.keep(Reading::of(&self.folder)))
    }

    /// Notes a write of our own, of which the reducer learns without a reading. If another window
    /// has written too, even in the same instant, the records are still read again.
    pub fn note_stored(&mut self, record: &Record) {
        let now = self.folder.stamp();
        if self.known.as_ref().is_some_and(|known| now.follows_from(known, record)) {
            self.known = Some(now);
        }
    }

    fn keep(&mut self, Reading { stamp, records }: Reading) -> Action {
        self.known = Some(stamp);
        records
    }
}

#[cfg(test)]
mod tests {

    use std::sync::mpsc;

    use jiff::civil::Date;

    use super::*;
    use crate::records::{GameRecord, Moment, RecordKey};
    use crate::store::Archive;

    #[test]
    fn only_the_write_of_another_window_leads_to_a_reading() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataFolder(Some(folder.path().to_owned()));
        let finish_a_game = |key| {
            let mut game = GameRecord::daily(Date::MAX, Date::MAX, RecordKey(key));
            game.game.give_up();
            Archive::new(data.clone()).store(game.into(), Moment::default()).unwrap().record
        };
        let mut reader = Reader::new(data.clone());
        reader.start(mpsc::sync_channel(1).0);
        assert!(reader.first_reading().is_some());

        reader.note_stored(&finish_a_game(1));
        assert!(reader.changes().is_none());

        let [ours, _theirs] = [2, 3].map(finish_a_game);
        reader.note_stored(&ours);
        assert!(reader.changes().is_some() && reader.changes().is_none());
    }
}
