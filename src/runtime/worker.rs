//! The thread that answers questions, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::{Event, today};
use crate::app::{Action, Question};
use crate::journal::Records;
use crate::store::DataFolder;

pub struct Worker {
    questions: Sender<(Question, Arc<AtomicBool>)>,
    /// Cancels the last question.
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn spawn(events: SyncSender<Event>, folder: DataFolder) -> Self {
        let (sender, questions) = mpsc::channel::<(Question, Arc<AtomicBool>)>();
        let read_records = move |cancelled: &AtomicBool| {
            let unread = |error| Records {
                warnings: vec![format!("No statistics: {error:#}")],
                today: today(),
                ..Records::default()
            };
            folder.records(today(), cancelled).unwrap_or_else(unread)
        };
        thread::spawn(move || {
            for (question, cancelled) in questions {
                let is_wanted = || !cancelled.load(Ordering::Relaxed);
                let answer = is_wanted()
                    .then(|| question.answer(&cancelled, || read_records(&cancelled)))
                    .filter(|_| is_wanted());
                if answer.is_some_and(|answer| {
                    events
                        .send(Event::Action(Action::Answered(Box::new((question, answer)))))
                        .is_err()
                }) {
                    break;
                }
            }
        });
        Self { questions: sender, cancelled: Arc::default() }
    }

    /// Cancels the work on the last question, and starts on this one.
    pub fn ask(&mut self, question: Option<Question>) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        if let Some(question) = question {
            let _ = self.questions.send((question, Arc::clone(&self.cancelled)));
        }
    }
}
