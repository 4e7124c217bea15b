//! Slow work, such as a search, together with the function that receives its result.
//!
//! A task holds its input, the function that does the work and the function that receives the
//! result, so a result of the wrong type does not compile. The full-screen front end runs tasks on
//! a worker thread, and `plain` runs them on its own thread.

use std::any::TypeId;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use derive_more::Debug;

use crate::solver::NEVER;

/// Identifies a task. Tasks with the same work and the same input have the same id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TaskId(u64);

/// Work that an `Owner` waits for. No input holds the secret of a game that goes on.
#[derive(Clone, Debug)]
pub struct Task<Owner> {
    id: TaskId,
    #[debug(skip)]
    work: Arc<Work<Owner>>,
}

/// A result, on its way to the `Owner` that asked for it.
#[derive(Clone, Debug)]
pub struct TaskResult<Owner> {
    id: TaskId,
    #[debug(skip)]
    delivery: Delivery<Owner>,
}

type Work<Owner> = dyn Fn(&AtomicBool) -> Delivery<Owner> + Send + Sync;
type Delivery<Owner> = Arc<dyn Fn(&mut Owner) + Send + Sync>;

impl TaskId {
    fn of(value: &impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl<Owner: 'static> Task<Owner> {
    /// `solve` also gets a cancellation flag. Once that is set, it may stop with any result.
    pub fn new<Input, Output, Solve>(
        input: Input,
        solve: Solve,
        receive: fn(&mut Owner, Output),
    ) -> Self
    where
        Input: Hash + Send + Sync + 'static,
        Output: Clone + Send + Sync + 'static,
        Solve: Fn(&Input, &AtomicBool) -> Output + Send + Sync + 'static,
    {
        // Every closure has a type of its own, which tells apart two tasks about one input.
        let id = TaskId::of(&(TypeId::of::<Solve>(), &input));
        let work = move |cancelled: &AtomicBool| -> Delivery<Owner> {
            let output = solve(&input, cancelled);
            Arc::new(move |owner| receive(owner, output.clone()))
        };
        Self { id, work: Arc::new(work) }
    }

    /// Turns this into a task for a `Whole` that contains the owner. `part` finds the owner in it.
    pub fn within<Whole: 'static>(self, part: fn(&mut Whole) -> Option<&mut Owner>) -> Task<Whole> {
        let Self { id, work } = self;
        let id = TaskId::of(&(id, TypeId::of::<Whole>()));
        let work = move |cancelled: &AtomicBool| -> Delivery<Whole> {
            let delivery = work(cancelled);
            Arc::new(move |whole| {
                if let Some(owner) = part(whole) {
                    delivery(owner);
                }
            })
        };
        Task { id, work: Arc::new(work) }
    }

    /// The same task, with `afterwards` called once its result is delivered.
    pub fn then(self, afterwards: fn(&mut Owner)) -> Self {
        let Self { id, work } = self;
        let work = move |cancelled: &AtomicBool| -> Delivery<Owner> {
            let delivery = work(cancelled);
            Arc::new(move |owner| {
                delivery(owner);
                afterwards(owner);
            })
        };
        Self { id, work: Arc::new(work) }
    }

    pub fn id(&self) -> TaskId {
        self.id
    }

    pub fn run(&self, cancelled: &AtomicBool) -> TaskResult<Owner> {
        TaskResult { id: self.id, delivery: (self.work)(cancelled) }
    }
}

impl<Owner> TaskResult<Owner> {
    pub fn id(&self) -> TaskId {
        self.id
    }

    pub fn deliver_to(&self, owner: &mut Owner) {
        (self.delivery)(owner);
    }
}

/// Runs the `owner`'s tasks on this thread until it has none left.
pub fn finish_tasks<Owner: 'static>(
    owner: &mut Owner,
    task: impl Fn(&Owner) -> Option<Task<Owner>>,
) {
    while let Some(next) = task(owner) {
        next.run(&NEVER).deliver_to(owner);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubling(number: u32) -> Task<Vec<u32>> {
        Task::new(number, |number, _| 2 * number, Vec::push)
    }

    #[test]
    fn a_task_is_known_by_its_work_and_its_input() {
        let squaring = Task::new(3_u32, |number, _| number * number, Vec::<u32>::push);
        assert_eq!(doubling(3).id(), doubling(3).id());
        assert_ne!(doubling(3).id(), doubling(4).id());
        assert_ne!(doubling(3).id(), squaring.id());
    }

    #[test]
    fn a_result_reaches_the_part_that_asked() {
        let mut whole = (vec![1], vec![5]);
        finish_tasks(&mut whole, |(_, numbers)| {
            let last = *numbers.last().filter(|&&last| last < 20)?;
            Some(doubling(last).within(|(_, numbers)| Some(numbers)))
        });
        assert_eq!(whole, (vec![1], vec![5, 10, 20]));
    }
}
