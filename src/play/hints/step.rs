//! A hint is a few steps. Each says one thing, and may change the notes or the draft as it does.

use crate::engine::{Code, Pattern};
use crate::solver::{Advice, AnswerTable, Opening, OpeningRule};
use crate::text_style::TextStyle;
use crate::tutor::{Fact, Facts, Group, Repair, Step, Tutor, Walk};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HintStep {
    pub content: HintContent,
    /// The facts that it adds to the notes.
    pub(super) noted: Facts,
    pub(super) erased: Option<Fact>,
    /// What it puts in the draft.
    pub typed: Option<Pattern>,
}

/// What a step says. `wording::hint` has its words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HintContent {
    WrongNote(Fact),
    /// Points out only the step's rows, so that the player can find the step.
    WhereToLook(Step),
    /// Points out the row from which to build a guess.
    StartFrom(usize),
    /// Says what is good about this first guess, without naming it.
    OpenLike(Code),
    /// The beat of a deduction that has this index. Every style of text has the same beats.
    Step(Step, usize),
    Group(Group),
    /// The beat of a walk that has this index.
    Walk(Walk, usize),
    /// Why the draft can't be the secret.
    Clash(Repair),
    Repair(Repair),
    /// The draft can't be the secret, and is clearly better than its repair.
    GoodProbe(Code),
    Rule(OpeningRule),
    /// A guess that keeps the rule of the opening.
    Opening(Opening, Code),
    /// The coach's guess, given when no good code that fits was found from this draft.
    FallbackGuess(Pattern, Box<Advice>),
    Table(AnswerTable),
    Guess(Box<Advice>),
    /// The notes hold all that can be proven, which may be the code.
    Complete(Option<Code>),
}

impl From<HintContent> for HintStep {
    fn from(content: HintContent) -> Self {
        Self { content, noted: Facts::default(), erased: None, typed: None }
    }
}

impl HintStep {
    pub(super) fn noting(self, facts: Facts) -> Self {
        Self { noted: self.noted | facts, ..self }
    }

    pub(super) fn typing(self, code: Code) -> Self {
        Self { typed: Some(code.into()), ..self }
    }

    /// A step for each beat of a deduction.
    pub(super) fn of_deduction(step: &Step, tutor: &Tutor) -> Vec<Self> {
        let beats = step.beats(tutor.rules, tutor.clues, TextStyle::SHAPES).into_iter().enumerate();
        beats
            .map(|(index, beat)| {
                Self::from(HintContent::Step(step.clone(), index)).noting(beat.finds)
            })
            .collect()
    }

    /// A step for each beat of a walk, which rests on the `known` facts.
    pub(super) fn of_walk(walk: &Walk, known: Facts, tutor: &Tutor) -> Vec<Self> {
        let beats = walk.beats(tutor.clues, TextStyle::SHAPES).into_iter().enumerate();
        beats
            .map(|(index, beat)| Self {
                typed: beat.draft,
                noted: known,
                ..HintContent::Walk(walk.clone(), index).into()
            })
            .collect()
    }

    /// Whether it would change the `draft`.
    pub fn types_over(&self, draft: Pattern) -> bool {
        self.typed.is_some_and(|typed| typed != draft)
    }

    pub(super) fn is_the_last(&self) -> bool {
        matches!(
            self.content,
            HintContent::FallbackGuess(..) | HintContent::Guess(_) | HintContent::Complete(_)
        )
    }
}
