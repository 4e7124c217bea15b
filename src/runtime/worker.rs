//! The thread that runs tasks, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::Event;
use crate::app::{Action, State};
use crate::play::Task;

/// A task, and the flag that cancels it.
type Order = (Task<State>, Arc<AtomicBool>);

pub struct Worker {
    events: SyncSender<Event>,
    /// The thread starts with the first task.
    orders: Option<Sender<Order>>,
    /// The task that waits for [`Self::start`].
    waiting: Option<Task<State>>,
    /// Cancels the last task.
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn new(events: SyncSender<Event>) -> Self {
        Self { events, orders: None, waiting: None, cancelled: Arc::default() }
    }

    /// Cancels the work on the last task, and holds this one until [`Self::start`].
    pub fn replace_task(&mut self, task: Option<Task<State>>) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.cancelled = Arc::default();
        self.waiting = task;
    }

    pub fn start(&mut self) {
        if let Some(task) = self.waiting.take() {
            let orders = self.orders.get_or_insert_with(|| spawn(self.events.clone()));
            let _ = orders.send((task, Arc::clone(&self.cancelled)));
        }
    }
}

fn spawn(events: SyncSender<Event>) -> Sender<Order> {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::spawn(move || {
        for (task, cancelled) in orders {
            if cancelled.load(Ordering::Relaxed) {
                continue;
            }
            let result = task.run(&cancelled);
            // Work that was cut short gives a wrong result.
            if cancelled.load(Ordering::Relaxed) {
                continue;
            }
            if events.send(Event::Action(Action::TaskDone(result))).is_err() {
                break;
            }
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_task_cancels_the_one_before_it_and_only_its_own_result_comes_back() {
        let (events, received) = mpsc::sync_channel(8);
        let (has_started, started) = mpsc::sync_channel(1);
        let endless = Task::new(
            (),
            move |(), cancelled| {
                has_started.send(()).unwrap();
                while !cancelled.load(Ordering::Relaxed) {
                    thread::yield_now();
                }
            },
            |_, ()| {},
        );
        let quick = Task::new((), |(), _| (), |_, ()| {});
        let mut worker = Worker::new(events);
        worker.replace_task(Some(endless));
        worker.start();
        started.recv().unwrap();
        worker.replace_task(Some(quick.clone()));
        worker.start();
        assert!(
            matches!(received.recv(), Ok(Event::Action(Action::TaskDone(result))) if result.id() == quick.id())
        );
    }
}
