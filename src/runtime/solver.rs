use std::sync::mpsc::{self, Sender};
use std::thread;

use super::Event;
use crate::app::Action;
use crate::solver::Question;

/// Starts the thread that answers the questions sent to it, skipping those overtaken by newer.
pub fn spawn(events: Sender<Event>) -> Sender<Question> {
    let (sender, questions) = mpsc::channel::<Question>();
    thread::spawn(move || {
        questions.iter().try_for_each(|first| {
            let question = questions.try_iter().last().unwrap_or(first);
            let answer = question.answer();
            events.send(Event::Action(Action::Answered(question, answer))).ok()
        })
    });
    sender
}
