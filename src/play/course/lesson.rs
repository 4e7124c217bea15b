use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{generate, skill_for};
use crate::engine::Rules;
use crate::play::{Exercise, HasWorkbench, JudgedGame, Mistake, Task};
use crate::records::{AnswerRecord, AnswerStatus, Logbook, RecordKey, Skill};
use crate::solver::Situation;

/// The most exercises that a lesson takes from the player's own mistakes. The rest are random.
const MOST_OWN_MISTAKES: usize = 2;

/// A worked example of one skill, and then exercises until three in a row are right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    pub skill: Skill,
    rules: Rules,
    /// The seed of the next exercise.
    seed: u64,
    /// The right answers in a row before this exercise.
    earlier_streak: usize,
    phase: Phase,
    /// The key for the record of this exercise's answer.
    key: RecordKey,
    current: Turn,
    /// The opening has two rules, and so a second worked example.
    next_example: Option<Exercise>,
    /// The exercises still to come from the player's own mistakes, the next one last.
    from_mistakes: Vec<Turn>,
}

/// An exercise, with the details needed to record its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Turn {
    exercise: Exercise,
    own_position: Option<String>,
    /// The key of its save, if a hint was taken in it before.
    saved_as: Option<RecordKey>,
}

/// What the current exercise is for. Whether it is answered, it knows itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Example,
    Generating,
    Exercise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LessonStage {
    /// The exercise is the worked example.
    Reading,
    /// A task is generating the next exercise.
    Waiting,
    Working,
    /// The answer is judged and counted.
    Answered,
}

impl From<Exercise> for Turn {
    fn from(exercise: Exercise) -> Self {
        Self { exercise, own_position: None, saved_as: None }
    }
}

impl Lesson {
    /// Starts a lesson. The `records` supply the player's progress and recent mistakes.
    pub fn new(
        skill: Skill,
        rules: Rules,
        seed: u64,
        records: &Logbook,
        cancelled: &AtomicBool,
    ) -> Self {
        let mut from_mistakes = from_mistakes(skill, records, cancelled);
        from_mistakes.reverse();
        let rng = &mut SmallRng::seed_from_u64(seed);
        let example = generate::exercise(skill, rules, 0, rng);
        let next_example =
            (skill == Skill::Opening).then(|| generate::exercise(skill, rules, 1, rng));
        Self {
            skill,
            rules,
            seed: seed.wrapping_add(1),
            earlier_streak: records.course.streak(skill),
            key: RecordKey::default(),
            phase: Phase::Example,
            // With few digits there may be no position for the second rule.
            next_example: next_example.filter(|next| next.clues().len() > example.clues().len()),
            current: example.into(),
            from_mistakes,
        }
    }

    pub fn stage(&self) -> LessonStage {
        match self.phase {
            Phase::Example => LessonStage::Reading,
            Phase::Generating => LessonStage::Waiting,
            Phase::Exercise if self.exercise().is_right().is_some() => LessonStage::Answered,
            Phase::Exercise => LessonStage::Working,
        }
    }

    /// The right answers in a row, this exercise's included.
    pub fn streak(&self) -> usize {
        self.answer().map_or(self.earlier_streak, |answer| answer.streak_after(self.earlier_streak))
    }

    pub fn exercise(&self) -> &Exercise {
        &self.current.exercise
    }

    /// The exercise, if the player is still working on it.
    pub fn open_exercise(&mut self) -> Option<&mut Exercise> {
        (self.stage() == LessonStage::Working).then_some(&mut self.current.exercise)
    }

    /// Whether the player's own rules have no exercise of this skill, so that it uses the default.
    pub fn uses_other_rules(&self) -> bool {
        self.exercise().bench().rules != self.rules.with_unlimited_attempts()
    }

    /// Whether the exercise is a position from one of the player's games.
    pub fn is_own_position(&self) -> bool {
        self.current.own_position.is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.streak() >= Skill::IN_A_ROW
    }

    pub fn has_another_example(&self) -> bool {
        self.phase == Phase::Example && self.next_example.is_some()
    }

    pub fn show_the_next_example(&mut self) {
        if let Some(example) = self.next_example.take() {
            self.current = example.into();
        }
    }

    /// Goes on to the next exercise. The player's own mistakes come first.
    pub fn advance(&mut self, key: RecordKey) {
        self.earlier_streak = self.streak();
        self.key = key;
        match self.from_mistakes.pop() {
            Some(turn) => self.begin(turn),
            None => self.phase = Phase::Generating,
        }
    }

    /// The record of the current exercise. `None` during the example and between exercises.
    pub fn answer(&self) -> Option<AnswerRecord> {
        let Turn { exercise, own_position, saved_as } = &self.current;
        (self.phase == Phase::Exercise).then(|| AnswerRecord {
            key: saved_as.unwrap_or(self.key),
            skill: self.skill,
            status: match exercise.is_right() {
                Some(true) => AnswerStatus::Right,
                Some(false) => AnswerStatus::Wrong,
                None => AnswerStatus::Open,
            },
            is_assisted: exercise.is_assisted,
            own_position: own_position.clone(),
        })
    }

    pub fn task(&self) -> Option<Task<Self>> {
        match self.stage() {
            LessonStage::Waiting => Some(Task::new(
                (self.skill, self.rules, self.earlier_streak, self.seed),
                |&(skill, rules, level, seed), _| {
                    generate::exercise(skill, rules, level, &mut SmallRng::seed_from_u64(seed))
                        .into()
                },
                Self::begin,
            )),
            LessonStage::Working => Some(self.exercise().task()?.within(Self::open_exercise)),
            LessonStage::Reading | LessonStage::Answered => None,
        }
    }

    fn begin(&mut self, turn: Turn) {
        self.current = turn;
        self.current.exercise.is_a_test = self.earlier_streak + 1 == Skill::IN_A_ROW;
        self.seed = self.seed.wrapping_add(1);
        self.phase = Phase::Exercise;
    }
}

/// Exercises from the player's latest mistakes that the `skill` would have avoided.
fn from_mistakes(skill: Skill, records: &Logbook, cancelled: &AtomicBool) -> Vec<Turn> {
    let turn = |mistake: Mistake| {
        let position = position_of(&mistake.before);
        let key = records.course.hinted_in(&position);
        let mut exercise = generate::from_mistake(skill, mistake.confirmed(cancelled)?, cancelled)?;
        exercise.is_assisted = key.is_some();
        Some(Turn { exercise, own_position: Some(position), saved_as: key })
    };
    let games = records.history.recent_games();
    games
        .flat_map(|game| JudgedGame::at_a_glance(game, cancelled).mistakes())
        .filter(|mistake| {
            skill_for(mistake) == Some(skill)
                && !records.course.is_mended(&position_of(&mistake.before))
        })
        .unique_by(|mistake| position_of(&mistake.before))
        .filter_map(turn)
        .take(MOST_OWN_MISTAKES)
        .collect()
}

fn position_of(situation: &Situation) -> String {
    let clues = situation.clues.iter().map(|clue| clue.notation());
    [situation.rules.short_name()].into_iter().chain(clues).join(" ")
}
