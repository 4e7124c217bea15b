//! Which hint comes next. A ladder is a list of rungs, and each rung may have a hint to give.

use std::sync::atomic::AtomicBool;

use crate::engine::{Code, Pattern};
use crate::solver::{Advice, AnswerTable, Situation};
use crate::tutor::{Fact, Facts, Group, Repair, Step, Tutor, Walk, WrongNote};

/// With this few codes left, the question is which to play, so the ladder starts at the table.
const HANDFUL: usize = 4;

/// What hints lead to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ladder {
    /// A guess that the review would not flag.
    Guess,
    /// Any code that fits.
    Fit,
    /// The next step of a proof, and never the answer at once.
    Proof,
}

/// The index at which each list of [`Ladder::rungs`] starts to look at the draft. A ladder goes
/// back there once the player has typed something.
pub const AFTER_TYPING: usize = 1;

pub(super) type Rung = fn(&Climb) -> Option<Hint>;

impl Ladder {
    pub(super) fn rungs(self) -> &'static [Rung] {
        match self {
            Self::Guess => &[key_deduction, good_code, table, coachs_guess],
            Self::Fit => &[deduction, any_code],
            Self::Proof => &[where_to_look, puzzle_step],
        }
    }
}

/// What a hint says. `wording::hint` has its words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    WrongNote(WrongNote),
    /// Only the rows of the step, so that the player can find it.
    WhereToLook(Step),
    Step(Step),
    Group(Group),
    Walk(Walk),
    Repair(Repair),
    /// The coach's guess, where no good code that fits was found like this draft.
    Probe(Pattern, Box<Advice>),
    Table(AnswerTable),
    Guess(Box<Advice>),
    /// The notes hold all that can be proven, which may be the code.
    Complete(Option<Code>),
}

impl Content {
    pub(super) fn ends_a_ladder(&self) -> bool {
        match self {
            Self::Probe(..) | Self::Guess(_) | Self::Complete(_) => true,
            Self::WrongNote(_)
            | Self::WhereToLook(_)
            | Self::Step(_)
            | Self::Group(_)
            | Self::Walk(_)
            | Self::Repair(_)
            | Self::Table(_) => false,
        }
    }
}

/// What a hint says, and what it does at the workbench.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub content: Content,
    /// The rows that it is about.
    pub rows: Vec<usize>,
    pub noted: Facts,
    pub erased: Option<Fact>,
    pub typed: Option<Code>,
    /// Where the ladder goes on from, if this hint has climbed it.
    pub next_rung: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Request {
    Hint,
    /// The next step of the full proof.
    ProofStep,
}

/// All that a hint is chosen from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Inquiry {
    pub situation: Situation,
    pub notes: Facts,
    pub draft: Pattern,
    pub request: Request,
    pub ladder: Ladder,
    pub first_rung: usize,
    /// The steps that an exercise is about. A proof takes them before any other.
    pub lead: Vec<Step>,
}

/// What every rung works from.
pub(super) struct Climb<'a> {
    situation: &'a Situation,
    tutor: &'a Tutor<'a>,
    known: Facts,
    draft: Pattern,
    lead: Option<&'a Step>,
    is_a_handful: bool,
    cancelled: &'a AtomicBool,
}

impl From<Content> for Hint {
    fn from(content: Content) -> Self {
        Self {
            content,
            rows: Vec::new(),
            noted: Facts::default(),
            erased: None,
            typed: None,
            next_rung: None,
        }
    }
}

impl Inquiry {
    /// None if no code fits the clues.
    pub fn hint(&self, cancelled: &AtomicBool) -> Option<Hint> {
        let Situation { rules, ref clues, .. } = self.situation;
        let tutor = &Tutor::new(rules, clues)?;
        let climb = &Climb {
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
            (Request::ProofStep, None) => Some(proof_step(climb, tutor.next_step(climb.known))),
            (Request::Hint, None) => {
                let rungs = self.ladder.rungs();
                let climbed = |index: usize| {
                    let hint = rungs[index](climb)?;
                    Some(Hint { next_rung: hint.next_rung.or(Some(index + 1)), ..hint })
                };
                (self.first_rung.min(rungs.len() - 1)..rungs.len()).find_map(climbed)
            }
        }
    }
}

fn correction(wrong: WrongNote) -> Hint {
    Hint {
        rows: wrong.reason.iter().flat_map(|step| step.clues.clone()).collect(),
        noted: wrong.reason.iter().fold(Facts::default(), |finds, step| finds | step.finds),
        erased: Some(wrong.note),
        ..Content::WrongNote(wrong).into()
    }
}

fn proof_step(climb: &Climb, step: Option<Step>) -> Hint {
    match (climb.known.code(climb.situation.rules), step) {
        (None, Some(step)) => Hint {
            rows: step.clues.clone(),
            noted: climb.tutor.known(climb.known | step.finds),
            ..Content::Step(step).into()
        },
        (code, _) => Hint { noted: climb.known, ..Content::Complete(code).into() },
    }
}

/// In a puzzle, finding the step is the fun.
fn where_to_look(climb: &Climb) -> Option<Hint> {
    let Content::Step(step) = puzzle_step(climb)?.content else { return None };
    Some(Hint { rows: step.clues.clone(), ..Content::WhereToLook(step).into() })
}

#[expect(clippy::unnecessary_wraps, reason = "it is a rung")]
fn puzzle_step(climb: &Climb) -> Option<Hint> {
    let step = climb.lead.cloned().or_else(|| climb.tutor.next_puzzle_step(climb.known));
    Some(Hint { next_rung: Some(0), ..proof_step(climb, step) })
}

fn key_deduction(climb: &Climb) -> Option<Hint> {
    if climb.is_a_handful { None } else { deduction(climb) }
}

fn deduction(climb: &Climb) -> Option<Hint> {
    if let Some(step) = climb.tutor.key_step(climb.known) {
        return Some(proof_step(climb, Some(step)));
    }
    let group = climb.tutor.key_group(climb.known)?.clone();
    Some(Hint { rows: group.clues.clone(), ..Content::Group(group).into() })
}

/// Walks to a good code that fits, or repairs the draft into one. Failing that, it gives a probe.
fn good_code(climb: &Climb) -> Option<Hint> {
    let &Climb { situation, tutor, known, draft, cancelled, .. } = climb;
    let found = if tutor.fitting_like(draft).is_empty() {
        let mut repairs = tutor.repairs(draft);
        let good = situation.first_good(repairs.clone().map(|repair| repair.code), cancelled);
        repairs.find(|repair| Some(repair.code) == good).map(repaired)
    } else if climb.is_a_handful || draft.code().is_some() || situation.clues.is_empty() {
        return None;
    } else {
        good_walk(situation, tutor, known, draft, cancelled).map(|walk| walked(climb, walk))
    };
    found.or_else(|| {
        let advice = situation.advise(cancelled).ok()?;
        if advice.could_win() && draft.matches(advice.guess()) {
            return Some(walked(climb, tutor.walk_to(advice.guess(), known, draft)?));
        }
        Some(Hint { typed: Some(advice.guess()), ..Content::Probe(draft, advice.into()).into() })
    })
}

/// The most obvious walk if the review would not flag its code, and else a walk to such a code.
pub fn good_walk(
    situation: &Situation,
    tutor: &Tutor,
    known: Facts,
    draft: Pattern,
    cancelled: &AtomicBool,
) -> Option<Walk> {
    let obvious = tutor.walk(known, draft)?;
    let preferred = [obvious.code].into_iter().chain(tutor.fitting_like(draft));
    match situation.first_good(preferred, cancelled)? {
        good if good == obvious.code => Some(obvious),
        good => tutor.walk_to(good, known, draft),
    }
}

fn any_code(climb: &Climb) -> Option<Hint> {
    match climb.tutor.walk(climb.known, climb.draft) {
        Some(walk) => Some(walked(climb, walk)),
        None => climb.tutor.repairs(climb.draft).next().map(repaired),
    }
}

fn walked(climb: &Climb, walk: Walk) -> Hint {
    Hint { noted: climb.known, typed: Some(walk.code), ..Content::Walk(walk).into() }
}

fn repaired(repair: Repair) -> Hint {
    Hint {
        rows: Vec::from_iter(repair.broken_row),
        typed: Some(repair.code),
        ..Content::Repair(repair).into()
    }
}

fn table(climb: &Climb) -> Option<Hint> {
    let table = AnswerTable::new(climb.situation, climb.draft.code(), climb.cancelled)?;
    Some(Content::Table(table).into())
}

fn coachs_guess(climb: &Climb) -> Option<Hint> {
    let advice = climb.situation.advise(climb.cancelled).ok()?;
    Some(Hint { typed: Some(advice.guess()), ..Content::Guess(advice.into()).into() })
}
