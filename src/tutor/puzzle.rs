use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::effort::SENTENCE_EFFORT;
use super::fitting::fitting;
use super::tier::Tier;
use super::{Beat, Facts, Step, Tutor};
use crate::engine::{Clue, Code, Rules};
use crate::text_style::TextStyle;

/// How many sets of clues to try before giving up on making a puzzle of the wanted grade.
const TRIES: usize = 4000;
/// The most suppositions that a new puzzle may need, and the most effort that one step may take.
const MOST_SUPPOSITIONS: usize = 3;
const MOST_EFFORT: usize = 3 * SENTENCE_EFFORT;
/// The most codes that [`PuzzleError::FewAnswers`] lists. More than this are only counted.
const MOST_NAMED: usize = 6;

/// The hardest kind of step that a puzzle needs. Its serde form is stored and printed.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    VariantArray,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// Clues that exactly one code fits, and the proof of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub answer: Code,
    pub grade: Grade,
    pub proof: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PuzzleError {
    NoAnswer,
    FewAnswers(Vec<Code>),
    ManyAnswers(usize),
}

impl Grade {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn hardest_tier(self) -> Tier {
        match self {
            Self::Easy => Tier::OneClueIndirectly,
            Self::Medium => Tier::ThreeClues,
            Self::Hard => Tier::Supposition,
        }
    }
}

impl Puzzle {
    /// Generates a puzzle of `grade` in which every clue is needed. `None` if it finds none.
    pub fn new(rules: Rules, grade: Grade, rng: &mut impl Rng) -> Option<Self> {
        (0..TRIES).find_map(|_| {
            let answer = rules.random_code(rng);
            let clues = just_enough_clues(rules, answer, grade, rng);
            Self::proven(rules, clues, answer, grade.hardest_tier())
                .filter(|puzzle| puzzle.grade == grade)
        })
    }

    /// Makes a puzzle from given clues, if exactly one code fits them. Every guess must be legal.
    pub fn from_clues(rules: Rules, clues: Vec<Clue>) -> Result<Self, PuzzleError> {
        let codes = fitting(rules, &clues, Facts::default(), usize::MAX);
        match codes[..] {
            [] => Err(PuzzleError::NoAnswer),
            [answer] => {
                Self::proven(rules, clues, answer, Tier::Search).ok_or(PuzzleError::NoAnswer)
            }
            _ if codes.len() <= MOST_NAMED => Err(PuzzleError::FewAnswers(codes)),
            _ => Err(PuzzleError::ManyAnswers(codes.len())),
        }
    }

    /// The proof, a sentence at a time.
    pub fn beats(&self, style: TextStyle) -> Vec<Beat> {
        self.proof.iter().flat_map(|step| step.beats(self.rules, &self.clues, style)).collect()
    }

    /// Proves and grades a puzzle. `None` if that takes a step harder than `hardest`.
    fn proven(rules: Rules, clues: Vec<Clue>, answer: Code, hardest: Tier) -> Option<Self> {
        let mut known = Facts::default();
        let mut proof = Vec::new();
        let mut suppositions = 0;
        let tutor = Tutor::new(rules, &clues)?;
        let mut steps = tutor.steps_from(known, hardest);
        while known.code(rules).is_none() {
            let step = steps.next()?;
            suppositions += usize::from(step.tier() == Tier::Supposition);
            if hardest != Tier::Search
                && (suppositions > MOST_SUPPOSITIONS || step.effort() > MOST_EFFORT)
            {
                return None;
            }
            known |= step.finds;
            proof.push(step);
        }
        drop(steps);
        let suffices = |grade: &Grade| proof.iter().all(|step| step.tier() <= grade.hardest_tier());
        let grade = Grade::VARIANTS.iter().copied().find(suffices).unwrap_or(Grade::Hard);
        Some(Self { rules: rules.with_unlimited_attempts(), clues, answer, grade, proof })
    }
}

/// Random clues that only `answer` fits, less those that can be spared.
fn just_enough_clues(rules: Rules, answer: Code, grade: Grade, rng: &mut impl Rng) -> Vec<Clue> {
    let is_settled = |clues: &[Clue]| fitting(rules, clues, Facts::default(), 2).len() == 1;
    // A clue with very few or very many pegs says most by itself, so easy puzzles favour those.
    let draws = match grade {
        Grade::Easy => 4,
        Grade::Medium | Grade::Hard => 2,
    };
    let mut clues = Vec::new();
    while !is_settled(&clues) {
        let guesses =
            std::iter::repeat_with(|| rules.random_code(rng)).filter(|&guess| guess != answer);
        let offered = guesses.take(draws).map(|guess| Clue::new(guess, answer.score(guess)));
        clues.extend(offered.max_by_key(|clue| plainness(*clue, rules)));
    }
    for index in (0..clues.len()).rev() {
        let spare = clues.remove(index);
        if !is_settled(&clues) {
            clues.push(spare);
        }
    }
    clues.shuffle(rng);
    clues
}

/// How much a clue says by itself.
fn plainness(clue: Clue, rules: Rules) -> (bool, bool, u8) {
    let pegs = clue.feedback();
    (
        pegs.correct() == 0 || usize::from(pegs.correct()) == rules.length(),
        pegs.exact() == 0 || pegs.misplaced() == 0,
        pegs.correct(),
    )
}
