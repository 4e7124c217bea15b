//! Chooses the next hint. Each plan has a list of sources, which are tried in order.

use std::sync::atomic::AtomicBool;

use crate::engine::{Code, Pattern};
use crate::solver::{Advice, AnswerTable, Opening, OpeningRule, Situation};
use crate::tutor::{Fact, Facts, Group, Repair, Step, Tutor, Walk, WrongNote};

/// With this few codes left, hints skip the deductions and start at the table of answers.
const HANDFUL: usize = 4;

/// What hints lead to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HintPlan {
    /// A guess that the review would not call weak.
    Guess,
    /// Any code that fits.
    Fit,
    /// Any guess that keeps the rule of the opening.
    Opening,
    /// The next step of a proof, and never the answer at once.
    Proof,
}

/// The index in [`HintPlan::sources`] of the first source that looks at the draft. Hints go back to
/// it when the player types something.
pub const AFTER_TYPING: usize = 1;

pub(super) type HintSource = fn(&HintContext) -> Option<Hint>;

impl HintPlan {
    pub(super) fn sources(self) -> &'static [HintSource] {
        match self {
            Self::Guess => &[key_deduction, good_guess, table, coachs_guess],
            Self::Fit => &[deduction, any_code],
            Self::Opening => &[any_opening],
            Self::Proof => &[where_to_look, puzzle_step],
        }
    }
}

/// What a hint says. `wording::hint` has its words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HintContent {
    WrongNote(WrongNote),
    /// Points out only the step's rows, so that the player can find the step.
    WhereToLook(Step),
    Step(Step),
    Group(Group),
    Walk(Walk),
    Repair(Repair),
    /// A rule of the opening, and a guess that keeps it.
    Opening(Opening, Code),
    /// The rule for a third guess that fits, and a walk to a code that keeps it.
    OpeningWalk(OpeningRule, Walk),
    /// The coach's guess, given when no good code that fits was found from this draft.
    FallbackGuess(Pattern, Box<Advice>),
    Table(AnswerTable),
    Guess(Box<Advice>),
    /// The notes hold all that can be proven, which may be the code.
    Complete(Option<Code>),
}

impl HintContent {
    pub(super) fn is_the_last(&self) -> bool {
        match self {
            Self::FallbackGuess(..) | Self::Guess(_) | Self::Complete(_) => true,
            Self::WrongNote(_)
            | Self::WhereToLook(_)
            | Self::Step(_)
            | Self::Group(_)
            | Self::Walk(_)
            | Self::Repair(_)
            | Self::Opening(..)
            | Self::OpeningWalk(..)
            | Self::Table(_) => false,
        }
    }
}

/// What a hint says, and what it does at the workbench.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub content: HintContent,
    /// The rows that it is about.
    pub rows: Vec<usize>,
    /// The facts that it adds to the notes.
    pub noted: Facts,
    pub erased: Option<Fact>,
    /// The code that it puts in the draft.
    pub typed: Option<Code>,
    /// The index of the source to try first for the next hint. `None` leaves it unchanged.
    pub next_source: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HintRequest {
    Hint,
    /// The next step of the full proof.
    ProofStep,
}

/// All that a hint is chosen from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct HintQuery {
    pub situation: Situation,
    pub notes: Facts,
    pub draft: Pattern,
    pub request: HintRequest,
    pub hint_plan: HintPlan,
    pub first_source: usize,
    /// The steps that an exercise teaches. Hints give these before any other step.
    pub lead: Vec<Step>,
}

/// The input to every hint source.
pub(super) struct HintContext<'a> {
    situation: &'a Situation,
    tutor: &'a Tutor<'a>,
    known: Facts,
    draft: Pattern,
    lead: Option<&'a Step>,
    is_a_handful: bool,
    cancelled: &'a AtomicBool,
}

impl From<HintContent> for Hint {
    fn from(content: HintContent) -> Self {
        Self {
            content,
            rows: Vec::new(),
            noted: Facts::default(),
            erased: None,
            typed: None,
            next_source: None,
        }
    }
}

impl HintQuery {
    /// None if no code fits the clues.
    pub fn hint(&self, cancelled: &AtomicBool) -> Option<Hint> {
        let Situation { rules, ref clues, .. } = self.situation;
        let tutor = &Tutor::new(rules, clues)?;
        let context = &HintContext {
            situation: &self.situation,
            tutor,
            known: tutor.known(self.notes),
            draft: if self.draft.is_legal(rules) { self.draft } else { Pattern::empty(rules) },
            lead: self
                .lead
                .iter()
                .find(|step| !(step.finds - self.notes.with_consequences(rules)).is_empty()),
            is_a_handful: (2..=HANDFUL).contains(&tutor.fitting_like(Pattern::empty(rules)).len()),
            cancelled,
        };
        match (self.request, tutor.wrong_note(self.notes)) {
            (_, Some(wrong)) => Some(correction(wrong)),
            (HintRequest::ProofStep, None) => {
                Some(proof_step(context, tutor.next_step(context.known)))
            }
            (HintRequest::Hint, None) => {
                let sources = self.hint_plan.sources();
                let hint_from = |index: usize| {
                    let hint = sources[index](context)?;
                    Some(Hint { next_source: hint.next_source.or(Some(index + 1)), ..hint })
                };
                (self.first_source.min(sources.len() - 1)..sources.len()).find_map(hint_from)
            }
        }
    }
}

fn correction(wrong: WrongNote) -> Hint {
    Hint {
        rows: wrong.reason.iter().flat_map(|step| step.clues.clone()).collect(),
        noted: wrong.reason.iter().fold(Facts::default(), |finds, step| finds | step.finds),
        erased: Some(wrong.note),
        ..HintContent::WrongNote(wrong).into()
    }
}

fn proof_step(context: &HintContext, step: Option<Step>) -> Hint {
    match (context.known.code(context.situation.rules), step) {
        (None, Some(step)) => Hint {
            rows: step.clues.clone(),
            noted: context.tutor.known(context.known | step.finds),
            ..HintContent::Step(step).into()
        },
        (code, _) => Hint { noted: context.known, ..HintContent::Complete(code).into() },
    }
}

/// Points out the rows of the next step but not the step, because finding it is the fun.
fn where_to_look(context: &HintContext) -> Option<Hint> {
    let HintContent::Step(step) = puzzle_step(context)?.content else { return None };
    Some(Hint { rows: step.clues.clone(), ..HintContent::WhereToLook(step).into() })
}

#[expect(clippy::unnecessary_wraps, reason = "it must be a HintSource")]
fn puzzle_step(context: &HintContext) -> Option<Hint> {
    let step = context.lead.cloned().or_else(|| context.tutor.next_puzzle_step(context.known));
    Some(Hint { next_source: Some(0), ..proof_step(context, step) })
}

fn key_deduction(context: &HintContext) -> Option<Hint> {
    if context.is_a_handful { None } else { deduction(context) }
}

fn deduction(context: &HintContext) -> Option<Hint> {
    if let Some(step) = context.tutor.key_step(context.known) {
        return Some(proof_step(context, Some(step)));
    }
    let group = context.tutor.key_group(context.known)?.clone();
    Some(Hint { rows: group.clues.clone(), ..HintContent::Group(group).into() })
}

fn good_guess(context: &HintContext) -> Option<Hint> {
    good_opening(context).or_else(|| good_code(context))
}

/// Completes the draft by the rule of the opening, if that gives a good guess here.
fn good_opening(context: &HintContext) -> Option<Hint> {
    let &HintContext { situation, draft, cancelled, .. } = context;
    let opening = situation.advised_opening()?;
    let mut tried = opening.guesses().filter(|&guess| draft.matches(guess)).peekable();
    // Setting up the coach takes time, which a draft that breaks the rule should not cost.
    tried.peek()?;
    let guess = situation.cheapest(tried, cancelled)?;
    Some(by_the_rule(context, opening, guess))
}

/// Completes the draft by the rule of the opening, or else starts afresh.
fn any_opening(context: &HintContext) -> Option<Hint> {
    let opening = context.situation.opening()?;
    let like_the_draft = opening.guesses().find(|&guess| context.draft.matches(guess));
    let guess = like_the_draft.or_else(|| opening.guesses().next())?;
    Some(by_the_rule(context, opening, guess))
}

fn by_the_rule(context: &HintContext, opening: Opening, guess: Code) -> Hint {
    let &HintContext { tutor, known, draft, .. } = context;
    let explanation = if matches!(opening.rule, OpeningRule::Fit { .. })
        && draft.matches(guess)
        && let Some(walk) = tutor.walk_to(guess, known, draft)
    {
        HintContent::OpeningWalk(opening.rule, walk)
    } else {
        HintContent::Opening(opening, guess)
    };
    Hint { noted: known, typed: Some(guess), ..explanation.into() }
}

/// Walks to a good code that fits, or repairs the draft into one. Else it gives the coach's guess.
fn good_code(context: &HintContext) -> Option<Hint> {
    let &HintContext { situation, tutor, known, draft, cancelled, .. } = context;
    let found = if tutor.fitting_like(draft).is_empty() {
        let mut repairs = tutor.repairs(draft);
        let good = situation.first_good(repairs.clone().map(|repair| repair.code), cancelled);
        repairs.find(|repair| Some(repair.code) == good).map(repaired)
    } else if context.is_a_handful || draft.code().is_some() || situation.clues.is_empty() {
        return None;
    } else {
        good_walk(situation, tutor, known, draft, cancelled).map(|walk| walked(context, walk))
    };
    found.or_else(|| {
        let advice = situation.advise(cancelled).ok()?;
        if advice.could_win() && draft.matches(advice.guess()) {
            return Some(walked(context, tutor.walk_to(advice.guess(), known, draft)?));
        }
        Some(Hint {
            typed: Some(advice.guess()),
            ..HintContent::FallbackGuess(draft, advice.into()).into()
        })
    })
}

/// A walk to the best code that fits, which is the most obvious one if that is as good as any.
pub fn good_walk(
    situation: &Situation,
    tutor: &Tutor,
    known: Facts,
    draft: Pattern,
    cancelled: &AtomicBool,
) -> Option<Walk> {
    let obvious = tutor.walk(known, draft)?;
    let preferred = [obvious.code].into_iter().chain(tutor.fitting_like(draft));
    match situation.cheapest(preferred, cancelled)? {
        good if good == obvious.code => Some(obvious),
        good => tutor.walk_to(good, known, draft),
    }
}

fn any_code(context: &HintContext) -> Option<Hint> {
    match context.tutor.walk(context.known, context.draft) {
        Some(walk) => Some(walked(context, walk)),
        None => context.tutor.repairs(context.draft).next().map(repaired),
    }
}

fn walked(context: &HintContext, walk: Walk) -> Hint {
    Hint { noted: context.known, typed: Some(walk.code), ..HintContent::Walk(walk).into() }
}

fn repaired(repair: Repair) -> Hint {
    Hint {
        rows: Vec::from_iter(repair.broken_row),
        typed: Some(repair.code),
        ..HintContent::Repair(repair).into()
    }
}

fn table(context: &HintContext) -> Option<Hint> {
    let table = AnswerTable::new(context.situation, context.draft.code(), context.cancelled)?;
    Some(HintContent::Table(table).into())
}

fn coachs_guess(context: &HintContext) -> Option<Hint> {
    let advice = context.situation.advise(context.cancelled).ok()?;
    Some(Hint { typed: Some(advice.guess()), ..HintContent::Guess(advice.into()).into() })
}
