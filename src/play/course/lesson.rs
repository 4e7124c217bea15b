use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::turn::{Turn, position_of};
use super::{Idea, generate, skill_for};
use crate::engine::Rules;
use crate::play::{Exercise, HasWorkbench, JudgedGame, Mistake, Task};
use crate::records::{AnswerRecord, Logbook, RecordKey, Skill, Subject};

/// The most exercises that a lesson takes from the player's own mistakes. The rest are random.
const MOST_OWN_MISTAKES: usize = 2;

/// A worked example of each idea of one skill, and then exercises until three in a row are right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    pub skill: Skill,
    rules: Rules,
    /// The seed of the next exercise to be generated.
    seed: u64,
    /// The right answers in a row before this exercise. That is also its level.
    earlier_streak: usize,
    phase: Phase,
    /// The key for the record of this exercise's answer.
    key: RecordKey,
    current: Turn,
    examples: Vec<(Idea, Exercise)>,
    /// An exercise for each level, made ahead so that the player never waits for it.
    ready: [Option<Exercise>; Skill::IN_A_ROW],
    /// The exercises still to come from the player's own mistakes.
    from_mistakes: Vec<(Idea, Turn)>,
}

/// What the current exercise is for. Whether it is answered, it knows itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It is the example with this index.
    Example(usize),
    Generating,
    Exercise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LessonStage {
    /// The exercise is a worked example.
    Reading,
    /// A task is generating the next exercise.
    Waiting,
    Working,
    /// The answer is judged and counted.
    Answered,
}

impl Lesson {
    /// Starts a lesson. The `records` supply the player's progress and recent mistakes. None only if
    /// it is cancelled.
    pub fn new(
        skill: Skill,
        rules: Rules,
        seed: u64,
        records: &Logbook,
        cancelled: &AtomicBool,
    ) -> Option<Self> {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let ideas =
            Idea::tested_by(skill, rules).into_iter().enumerate().unique_by(|&(_, idea)| idea);
        let example =
            |(level, idea)| Some((idea, generate::exercise(idea, rules, level, rng, cancelled)?));
        let examples: Vec<(Idea, Exercise)> = ideas.map(example).collect::<Option<_>>()?;
        Some(Self {
            skill,
            rules,
            seed: seed.wrapping_add(1),
            earlier_streak: records.course.streak(skill),
            key: RecordKey::default(),
            phase: Phase::Example(0),
            current: examples[0].1.clone().into(),
            examples,
            ready: Default::default(),
            from_mistakes: from_mistakes(skill, records, cancelled),
        })
    }

    pub fn stage(&self) -> LessonStage {
        match self.phase {
            Phase::Example(_) => LessonStage::Reading,
            Phase::Generating => LessonStage::Waiting,
            Phase::Exercise if self.exercise().is_right().is_some() => LessonStage::Answered,
            Phase::Exercise => LessonStage::Working,
        }
    }

    /// What the current example shows, or what the current exercise tests.
    pub fn idea(&self) -> Idea {
        match self.phase {
            Phase::Example(index) => self.examples[index].0,
            Phase::Generating | Phase::Exercise => {
                Idea::tested_by(self.skill, self.rules)[self.level()]
            }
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

    /// Whether the player's own rules have no exercise of this idea, so that it uses others.
    pub fn uses_other_rules(&self) -> bool {
        !self.is_own_position()
            && self.exercise().bench().rules != self.rules.with_unlimited_attempts()
    }

    /// Whether the exercise is a position from one of the player's games.
    pub fn is_own_position(&self) -> bool {
        self.current.own_position.is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.streak() >= Skill::IN_A_ROW
    }

    /// The index of the example that is so many `steps` from the current one, if there is one.
    pub fn example_at(&self, steps: isize) -> Option<usize> {
        let Phase::Example(index) = self.phase else { return None };
        index.checked_add_signed(steps).filter(|&other| other < self.examples.len())
    }

    pub fn show_example(&mut self, index: usize) {
        self.phase = Phase::Example(index);
        self.current = self.examples[index].1.clone().into();
    }

    /// Goes on to the next exercise.
    pub fn advance(&mut self, key: RecordKey) {
        self.earlier_streak = self.streak();
        self.key = key;
        self.phase = Phase::Generating;
        self.begin_if_ready();
    }

    /// The record of the current exercise. `None` during an example and between exercises.
    pub fn answer(&self) -> Option<AnswerRecord> {
        (self.phase == Phase::Exercise)
            .then(|| self.current.answer(self.key, Subject::Lesson(self.skill)))
    }

    /// The work that the player is waiting for.
    pub fn urgent_task(&self) -> Option<Task<Self>> {
        match self.stage() {
            LessonStage::Waiting => Some(self.generate(self.level())),
            LessonStage::Working => Some(self.exercise().task()?.within(Self::open_exercise)),
            LessonStage::Reading | LessonStage::Answered => None,
        }
    }

    /// That work, or else an exercise that may be wanted next.
    pub fn task(&self) -> Option<Task<Self>> {
        let next = self.level() + usize::from(self.phase == Phase::Exercise);
        let mut levels = [next % Skill::IN_A_ROW, 0, self.level()].into_iter();
        self.urgent_task()
            .or_else(|| Some(self.generate(levels.find(|&level| self.ready[level].is_none())?)))
    }

    fn level(&self) -> usize {
        self.earlier_streak % Skill::IN_A_ROW
    }

    fn generate(&self, level: usize) -> Task<Self> {
        Task::new(
            (Idea::tested_by(self.skill, self.rules)[level], self.rules, level, self.seed),
            |&(idea, rules, level, seed), cancelled| {
                (
                    level,
                    generate::exercise(
                        idea,
                        rules,
                        level,
                        &mut SmallRng::seed_from_u64(seed),
                        cancelled,
                    ),
                )
            },
            |lesson, (level, exercise)| {
                lesson.ready[level] = exercise;
                lesson.seed = lesson.seed.wrapping_add(1);
                lesson.begin_if_ready();
            },
        )
    }

    /// One of the player's own mistakes comes first, if it tests the idea that is due.
    fn begin_if_ready(&mut self) {
        if self.phase != Phase::Generating {
            return;
        }
        let own = self.from_mistakes.iter().position(|&(idea, _)| idea == self.idea());
        let own = own.map(|index| self.from_mistakes.remove(index).1);
        if let Some(turn) = own.or_else(|| self.ready[self.level()].take().map(Turn::from)) {
            self.current = turn;
            self.current.exercise.is_a_test = self.level() + 1 == Skill::IN_A_ROW;
            self.phase = Phase::Exercise;
        }
    }
}

/// Exercises from the player's latest mistakes that the `skill` would have avoided.
fn from_mistakes(skill: Skill, records: &Logbook, cancelled: &AtomicBool) -> Vec<(Idea, Turn)> {
    let is_due = |mistake: &Mistake| {
        skill_for(mistake) == Some(skill)
            && !records.course.is_mended(&position_of(&mistake.before))
    };
    let turn = |mistake: Mistake| {
        let confirmed = mistake.confirmed(cancelled).filter(is_due)?;
        let (idea, exercise) = generate::from_mistake(skill, confirmed, cancelled)?;
        Some((idea, Turn::in_own_position(exercise, &records.course)))
    };
    let games = records.history.recent_games();
    games
        .flat_map(|game| JudgedGame::at_a_glance(game, cancelled).mistakes())
        .filter(is_due)
        .unique_by(|mistake| position_of(&mistake.before))
        .filter_map(turn)
        .take(MOST_OWN_MISTAKES)
        .collect()
}
