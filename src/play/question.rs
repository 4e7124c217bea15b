//! Slow work, such as a search, that something waits for.
//!
//! A question is made of its input, the function that answers it and the function that takes the
//! answer in. So an answer of the wrong type does not compile. The full screen answers questions on
//! another thread, and the line-mode games on the spot.

use std::any::TypeId;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::journal::Records;
use crate::solver::NEVER;

/// What may be used in answering, besides the question's input.
pub struct Sources<'a> {
    /// Setting it cuts the work short, and makes the answer worthless.
    pub cancelled: &'a AtomicBool,
    pub read_records: &'a dyn Fn() -> Records,
}

/// The same for the same work on the same input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct QuestionId(u64);

/// Work that an `Owner` waits for. No input holds the secret of a game that goes on.
pub struct Question<Owner> {
    id: QuestionId,
    work: Arc<Work<Owner>>,
}

/// A result, on its way to the `Owner` that asked for it.
pub struct Answer<Owner> {
    id: QuestionId,
    delivery: Delivery<Owner>,
}

type Work<Owner> = dyn Fn(&Sources) -> Delivery<Owner> + Send + Sync;
type Delivery<Owner> = Arc<dyn Fn(&mut Owner) + Send + Sync>;

impl QuestionId {
    fn of(value: &impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl<Owner: 'static> Question<Owner> {
    pub fn new<Input, Output, Solve>(
        input: Input,
        solve: Solve,
        receive: fn(&mut Owner, Output),
    ) -> Self
    where
        Input: Hash + Send + Sync + 'static,
        Output: Clone + Send + Sync + 'static,
        Solve: Fn(&Input, &Sources) -> Output + Send + Sync + 'static,
    {
        // Every closure has a type of its own, which tells apart two questions about one input.
        let id = QuestionId::of(&(TypeId::of::<Solve>(), &input));
        let work = move |sources: &Sources| -> Delivery<Owner> {
            let output = solve(&input, sources);
            Arc::new(move |owner| receive(owner, output.clone()))
        };
        Self { id, work: Arc::new(work) }
    }

    /// Asks for all that is stored of the player's games.
    pub fn records(receive: fn(&mut Owner, Arc<Records>)) -> Self {
        Self::new((), |(), sources| Arc::new((sources.read_records)()), receive)
    }

    /// The same question, asked by a `Whole` that the owner is a `part` of.
    pub fn within<Whole: 'static>(
        self,
        part: fn(&mut Whole) -> Option<&mut Owner>,
    ) -> Question<Whole> {
        let Self { id, work } = self;
        let id = QuestionId::of(&(id, TypeId::of::<Whole>()));
        let work = move |sources: &Sources| -> Delivery<Whole> {
            let delivery = work(sources);
            Arc::new(move |whole| {
                if let Some(owner) = part(whole) {
                    delivery(owner);
                }
            })
        };
        Question { id, work: Arc::new(work) }
    }

    pub fn id(&self) -> QuestionId {
        self.id
    }

    pub fn answer(&self, sources: &Sources) -> Answer<Owner> {
        Answer { id: self.id, delivery: (self.work)(sources) }
    }
}

impl<Owner> Answer<Owner> {
    pub fn id(&self) -> QuestionId {
        self.id
    }

    pub fn deliver_to(&self, owner: &mut Owner) {
        (self.delivery)(owner);
    }
}

/// Answers each `question` that the `owner` has, on this thread and without any stored records.
pub fn answer_all<Owner: 'static>(
    owner: &mut Owner,
    question: fn(&Owner) -> Option<Question<Owner>>,
) {
    let sources = Sources { cancelled: &NEVER, read_records: &Records::default };
    while let Some(question) = question(owner) {
        question.answer(&sources).deliver_to(owner);
    }
}

// These are written out because deriving them would ask the same of the `Owner`.
impl<Owner> Clone for Question<Owner> {
    fn clone(&self) -> Self {
        Self { id: self.id, work: Arc::clone(&self.work) }
    }
}

impl<Owner> Clone for Answer<Owner> {
    fn clone(&self) -> Self {
        Self { id: self.id, delivery: Arc::clone(&self.delivery) }
    }
}

impl<Owner> PartialEq for Question<Owner> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<Owner> Eq for Question<Owner> {}

impl<Owner> fmt::Debug for Question<Owner> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

impl<Owner> fmt::Debug for Answer<Owner> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubling(number: u32) -> Question<Vec<u32>> {
        Question::new(number, |number, _| 2 * number, Vec::push)
    }

    #[test]
    fn a_question_is_known_by_its_work_and_its_input() {
        let squaring = Question::new(3_u32, |number, _| number * number, Vec::<u32>::push);
        assert_eq!(doubling(3).id(), doubling(3).id());
        assert_ne!(doubling(3).id(), doubling(4).id());
        assert_ne!(doubling(3).id(), squaring.id());
    }

    #[test]
    fn an_answer_reaches_the_part_that_asked() {
        let mut whole = (vec![1], vec![5]);
        answer_all(&mut whole, |(_, numbers)| {
            let last = *numbers.last().filter(|&&last| last < 20)?;
            Some(doubling(last).within(|(_, numbers)| Some(numbers)))
        });
        assert_eq!(whole, (vec![1], vec![5, 10, 20]));
    }
}
