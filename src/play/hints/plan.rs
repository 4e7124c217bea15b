//! Chooses the next hint. Each plan has a list of sources, which are tried in order.

use std::sync::atomic::AtomicBool;

use super::step::{HintContent, HintStep};
use crate::engine::{Code, Pattern};
use crate::solver::{AnswerTable, Opening, OpeningRule, Situation};
use crate::tutor::{Facts, Repair, Step, Tutor, Walk, WrongNote};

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

pub(super) type HintSource = fn(&HintContext) -> Option<Vec<HintStep>>;

impl HintPlan {
    pub(super) fn sources(self) -> &'static [HintSource] {
        match self {
            Self::Guess => &[key_deduction, good_guess, table, coachs_guess],
            Self::Fit => &[deduction, any_code],
            Self::Opening => &[any_opening],
            Self::Proof => &[where_to_look, puzzle_step],
        }
    }

    /// The index of the source to go back to when the player types: the first that looks at the draft.
    pub(super) fn source_after_typing(self) -> Option<usize> {
        match self {
            Self::Guess | Self::Fit => Some(1),
            Self::Opening => Some(0),
            Self::Proof => None,
        }
    }

    /// The index of the source to try after the one at `index`. A proof goes round and round.
    fn source_after(self, index: usize) -> usize {
        if self == Self::Proof { (index + 1) % self.sources().len() } else { index + 1 }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// Never empty.
    pub steps: Vec<HintStep>,
    /// The index of the source to try first for the next hint.
    pub next_source: usize,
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
    /// Whether the player has had no hint in this position.
    pub is_the_first: bool,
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
        let aside = |steps| Some(Hint { steps, next_source: self.first_source });
        match (self.request, tutor.wrong_note(self.notes)) {
            (_, Some(wrong)) => aside(correction(&wrong, tutor)),
            (HintRequest::ProofStep, None) => {
                aside(proof_step(context, tutor.next_step(context.known)))
            }
            (HintRequest::Hint, None) => {
                let sources = self.hint_plan.sources();
                let hint_from = |index: usize| {
                    let steps = self.beginning_with_a_nudge(sources[index](context)?);
                    Some(Hint { steps, next_source: self.hint_plan.source_after(index) })
                };
                (self.first_source.min(sources.len() - 1)..sources.len()).find_map(hint_from)
            }
        }
    }

    /// The first step in a position never types, as a nudge may be all that the player wants.
    fn beginning_with_a_nudge(&self, mut steps: Vec<HintStep>) -> Vec<HintStep> {
        let begins_a_walk = matches!(steps[0].content, HintContent::Walk(..));
        if self.is_the_first && (begins_a_walk || steps[0].types_over(self.draft)) {
            let clues = self.situation.clues.iter().enumerate().rev();
            let most_pegs =
                clues.max_by_key(|(_, clue)| (clue.feedback().correct(), clue.feedback().exact()));
            let guess = steps.iter().find_map(|step| step.typed?.code());
            let nudge = most_pegs
                .map(|(row, _)| HintContent::StartFrom(row))
                .or(guess.map(HintContent::OpenLike));
            steps.splice(..0, nudge.map(HintStep::from));
        }
        steps
    }
}

fn correction(wrong: &WrongNote, tutor: &Tutor) -> Vec<HintStep> {
    let doubt = HintStep { erased: Some(wrong.note), ..HintContent::WrongNote(wrong.note).into() };
    let reasons = wrong.reason.iter().flat_map(|step| HintStep::of_deduction(step, tutor));
    [doubt].into_iter().chain(reasons).collect()
}

fn proof_step(context: &HintContext, step: Option<Step>) -> Vec<HintStep> {
    let &HintContext { tutor, known, .. } = context;
    match (known.code(tutor.rules), step) {
        (None, Some(step)) => {
            let mut steps = HintStep::of_deduction(&step, tutor);
            let conclusion = steps.pop().map(|last| last.noting(tutor.known(known | step.finds)));
            steps.extend(conclusion);
            steps
        }
        (code, _) => vec![HintStep::from(HintContent::Complete(code)).noting(known)],
    }
}

fn next_puzzle_step(context: &HintContext) -> Option<Step> {
    context.lead.cloned().or_else(|| context.tutor.next_puzzle_step(context.known))
}

/// Points out the rows of the next step but not the step, because finding it is the fun.
fn where_to_look(context: &HintContext) -> Option<Vec<HintStep>> {
    let step =
        next_puzzle_step(context).filter(|_| context.known.code(context.tutor.rules).is_none())?;
    Some(vec![HintContent::WhereToLook(step).into()])
}

#[expect(clippy::unnecessary_wraps, reason = "it must be a HintSource")]
fn puzzle_step(context: &HintContext) -> Option<Vec<HintStep>> {
    Some(proof_step(context, next_puzzle_step(context)))
}

fn key_deduction(context: &HintContext) -> Option<Vec<HintStep>> {
    if context.is_a_handful { None } else { deduction(context) }
}

fn deduction(context: &HintContext) -> Option<Vec<HintStep>> {
    if let Some(step) = context.tutor.key_step(context.known) {
        return Some(proof_step(context, Some(step)));
    }
    let group = context.tutor.key_group(context.known)?.clone();
    Some(vec![HintContent::Group(group).into()])
}

fn good_guess(context: &HintContext) -> Option<Vec<HintStep>> {
    good_opening(context).or_else(|| good_code(context))
}

/// Completes the draft by the rule of the opening, if that gives a good guess here.
fn good_opening(context: &HintContext) -> Option<Vec<HintStep>> {
    let &HintContext { situation, draft, cancelled, .. } = context;
    let opening = situation.advised_opening()?;
    let mut tried = opening.guesses().filter(|&guess| draft.matches(guess)).peekable();
    // Setting up the coach takes time, which a draft that breaks the rule should not cost.
    tried.peek()?;
    let guess = situation.cheapest(tried, cancelled)?;
    Some(by_the_rule(context, opening, guess))
}

/// Completes the draft by the rule of the opening, or else starts afresh.
fn any_opening(context: &HintContext) -> Option<Vec<HintStep>> {
    let opening = context.situation.opening()?;
    let like_the_draft = opening.guesses().find(|&guess| context.draft.matches(guess));
    let guess = like_the_draft.or_else(|| opening.guesses().next())?;
    Some(by_the_rule(context, opening, guess))
}

fn by_the_rule(context: &HintContext, opening: Opening, guess: Code) -> Vec<HintStep> {
    let &HintContext { tutor, known, draft, .. } = context;
    let mut steps = vec![HintContent::Rule(opening.rule).into()];
    if matches!(opening.rule, OpeningRule::Fit { .. })
        && draft.matches(guess)
        && let Some(walk) = tutor.walk_to(guess, known, draft)
    {
        steps.extend(HintStep::of_walk(&walk, known, tutor));
    } else {
        steps
            .push(HintStep::from(HintContent::Opening(opening, guess)).noting(known).typing(guess));
    }
    steps
}

/// Walks to a good code that fits, or repairs the draft into one. Else it gives the coach's guess.
fn good_code(context: &HintContext) -> Option<Vec<HintStep>> {
    let &HintContext { situation, tutor, known, draft, cancelled, .. } = context;
    let walked = |walk: Walk| HintStep::of_walk(&walk, known, tutor);
    let found = if tutor.fitting_like(draft).is_empty() {
        good_repair(context)
    } else if context.is_a_handful || draft.code().is_some() || situation.clues.is_empty() {
        return None;
    } else {
        good_walk(situation, tutor, known, draft, cancelled).map(walked)
    };
    found.or_else(|| {
        let advice = situation.advise(cancelled).ok()?;
        let guess = advice.guess();
        if advice.could_win() && draft.matches(guess) {
            return tutor.walk_to(guess, known, draft).map(walked);
        }
        Some(vec![HintStep::from(HintContent::FallbackGuess(draft, advice.into())).typing(guess)])
    })
}

/// The nearest good code that fits, unless the player's own draft is clearly better.
fn good_repair(context: &HintContext) -> Option<Vec<HintStep>> {
    let &HintContext { situation, tutor, draft, cancelled, .. } = context;
    let mut repairs = tutor.repairs(draft);
    let good = situation.first_good(repairs.clone().map(|repair| repair.code), cancelled);
    if let Some(own) = draft.code().filter(|&own| situation.check(own).is_ok()) {
        let guesses: Vec<Code> = [own].into_iter().chain(good).collect();
        let is_clearly_better = match situation.quick_costs(&guesses, cancelled)?[..] {
            [of_own, of_the_repair] => of_the_repair.beyond(of_own).is_notable(),
            [of_own, ..] => !of_own.is_notable(),
            [] => false,
        };
        if is_clearly_better {
            return Some(vec![HintContent::GoodProbe(own).into()]);
        }
    }
    repairs.find(|repair| Some(repair.code) == good).map(repaired)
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

fn any_code(context: &HintContext) -> Option<Vec<HintStep>> {
    let &HintContext { tutor, known, draft, .. } = context;
    match tutor.walk(known, draft) {
        Some(walk) => Some(HintStep::of_walk(&walk, known, tutor)),
        None => tutor.repairs(draft).next().map(repaired),
    }
}

fn repaired(repair: Repair) -> Vec<HintStep> {
    let clash = HintStep { typed: Some(repair.draft), ..HintContent::Clash(repair).into() };
    vec![clash, HintStep::from(HintContent::Repair(repair)).typing(repair.code)]
}

fn table(context: &HintContext) -> Option<Vec<HintStep>> {
    let table = AnswerTable::new(context.situation, context.draft.code(), context.cancelled)?;
    Some(vec![HintContent::Table(table).into()])
}

fn coachs_guess(context: &HintContext) -> Option<Vec<HintStep>> {
    let advice = context.situation.advise(context.cancelled).ok()?;
    let guess = advice.guess();
    Some(vec![HintStep::from(HintContent::Guess(advice.into())).typing(guess)])
}
