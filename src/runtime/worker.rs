use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::{Event, today};
use crate::app::{Action, Question};
use crate::journal::Records;
use crate::store::Archive;

/// Starts the thread that answers the questions sent to it, skipping those overtaken by newer.
pub fn spawn(events: SyncSender<Event>, archive: Archive) -> Sender<Question> {
    let (sender, questions) = mpsc::channel::<Question>();
    let read_records = move || {
        let unread = |error| Records {
            warnings: vec![format!("No statistics: {error:#}")],
            ..Records::default()
        };
        archive.records(today()).unwrap_or_else(unread)
    };
    thread::spawn(move || {
        questions.iter().try_for_each(|first| {
            let question = questions.try_iter().last().unwrap_or(first);
            let answer = question.answer(&read_records);
            events.send(Event::Action(Action::Answered(question, answer))).ok()
        })
    });
    sender
}
