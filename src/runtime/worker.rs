//! The thread that answers questions, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::{Event, today};
use crate::app::{Action, Screen};
use crate::journal::Records;
use crate::play::{Question, Sources};
use crate::store::DataFolder;

/// A question, and the flag that cancels it.
type Order = (Question<Screen>, Arc<AtomicBool>);

pub struct Worker {
    events: SyncSender<Event>,
    folder: DataFolder,
    /// The thread starts with the first question.
    orders: Option<Sender<Order>>,
    /// The question that is asked and not yet started.
    waiting: Option<Question<Screen>>,
    /// Cancels the last question.
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn new(events: SyncSender<Event>, folder: DataFolder) -> Self {
        Self { events, folder, orders: None, waiting: None, cancelled: Arc::default() }
    }

    /// Cancels the work on the last question, and holds this one until [`Self::start`].
    pub fn ask(&mut self, question: Option<Question<Screen>>) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.cancelled = Arc::default();
        self.waiting = question;
    }

    pub fn start(&mut self) {
        if let Some(question) = self.waiting.take() {
            let orders =
                self.orders.get_or_insert_with(|| spawn(self.events.clone(), self.folder.clone()));
            let _ = orders.send((question, Arc::clone(&self.cancelled)));
        }
    }
}

fn spawn(events: SyncSender<Event>, folder: DataFolder) -> Sender<Order> {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::spawn(move || {
        for (question, cancelled) in orders {
            if cancelled.load(Ordering::Relaxed) {
                continue;
            }
            let read_records = || read_records(&folder, &cancelled);
            let answer =
                question.answer(&Sources { cancelled: &cancelled, read_records: &read_records });
            // Work that was cut short gives a wrong answer.
            if cancelled.load(Ordering::Relaxed) {
                continue;
            }
            if events.send(Event::Action(Action::Answered(answer))).is_err() {
                break;
            }
        }
    });
    sender
}

fn read_records(folder: &DataFolder, cancelled: &AtomicBool) -> Records {
    folder.records(today(), cancelled).unwrap_or_else(|error| Records {
        warnings: vec![format!("No statistics: {error:#}")],
        today: today(),
        ..Records::default()
    })
}
