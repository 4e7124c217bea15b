use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{generate, skill_for};
use crate::engine::Rules;
use crate::journal::{LessonAnswer, Records, Skill};
use crate::play::{Exercise, Goal, HasWorkbench, Task};
use crate::solver::{Depth, Mistake, Situation};

/// The player's mistakes are taken from so many of the latest games.
const RECENT_GAMES: usize = 10;
/// The rest of a lesson is new positions, so that it teaches more than a few answers.
const MOST_OWN_MISTAKES: usize = 2;

/// A worked example of one skill, and then exercises until three in a row are right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    pub skill: Skill,
    rules: Rules,
    /// The seed of the next exercise.
    seed: u64,
    pub streak: usize,
    stage: LessonStage,
    exercise: Exercise,
    /// Those that are still to come, the next one last.
    own_mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LessonStage {
    /// The exercise is the worked example.
    Reading,
    /// The next exercise is on its way.
    Waiting,
    Working,
    /// The answer is judged and counted.
    Answered,
}

impl Lesson {
    /// It goes on from the progress in the `records`, and takes the player's mistakes from them.
    pub fn new(
        skill: Skill,
        rules: Rules,
        seed: u64,
        records: &Records,
        cancelled: &AtomicBool,
    ) -> Self {
        let history = &records.stats.history;
        let mut own_mistakes = Vec::new();
        for record in history.records().iter().rev().take(RECENT_GAMES) {
            let game = Situation::of(&history.playthrough(record).game);
            own_mistakes.extend(Mistake::among(&game, &game.review(Depth::Glance, cancelled)));
        }
        own_mistakes.retain(|mistake| {
            skill_for(mistake) == skill && !records.course.is_mended(&position_of(&mistake.before))
        });
        let mut own_mistakes = own_mistakes
            .into_iter()
            .unique_by(|mistake| position_of(&mistake.before))
            .take(MOST_OWN_MISTAKES)
            .collect_vec();
        own_mistakes.reverse();
        Self {
            skill,
            rules,
            seed: seed.wrapping_add(1),
            streak: records.course.streak(skill),
            stage: LessonStage::Reading,
            exercise: generate::exercise(skill, rules, 0, &mut SmallRng::seed_from_u64(seed)),
            own_mistakes,
        }
    }

    pub fn stage(&self) -> LessonStage {
        self.stage
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The exercise, while it takes work and an answer.
    pub fn open_exercise(&mut self) -> Option<&mut Exercise> {
        (self.stage == LessonStage::Working).then_some(&mut self.exercise)
    }

    pub fn is_complete(&self) -> bool {
        self.streak >= Skill::IN_A_ROW
    }

    /// Goes on to the next exercise. The player's own mistakes come first.
    pub fn advance(&mut self) {
        if let Some(mistake) = self.own_mistakes.pop() {
            self.begin(Exercise::retry(mistake));
        } else {
            self.stage = LessonStage::Waiting;
        }
    }

    /// Counts the answer once it is judged, and gives it to be recorded. A right answer after a
    /// hint neither counts nor ends the streak.
    pub fn take_answer(&mut self) -> Option<LessonAnswer> {
        if self.stage != LessonStage::Working {
            return None;
        }
        let is_right = self.exercise.is_right()?;
        self.stage = LessonStage::Answered;
        if is_right && self.exercise.bench().helped_from.is_some() {
            return None;
        }
        self.streak = if is_right { self.streak + 1 } else { 0 };
        let is_own = matches!(self.exercise.goal(), Goal::Beat(_));
        let own_position = is_own.then(|| position_of(&self.exercise.bench().situation));
        Some(LessonAnswer { skill: self.skill, is_right, own_position })
    }

    pub fn task(&self) -> Option<Task<Self>> {
        match self.stage {
            LessonStage::Waiting => Some(Task::new(
                (self.skill, self.rules, self.streak, self.seed),
                |&(skill, rules, level, seed), _| {
                    generate::exercise(skill, rules, level, &mut SmallRng::seed_from_u64(seed))
                },
                Self::begin,
            )),
            LessonStage::Working => Some(self.exercise.task()?.within(Self::open_exercise)),
            LessonStage::Reading | LessonStage::Answered => None,
        }
    }

    fn begin(&mut self, exercise: Exercise) {
        self.exercise = exercise;
        self.seed = self.seed.wrapping_add(1);
        self.stage = LessonStage::Working;
    }
}

fn position_of(situation: &Situation) -> String {
    let Situation { rules, clues, .. } = situation;
    let duplicates = if rules.duplicates() { "-duplicates" } else { "" };
    let codes = format!("{}x{}{duplicates}", rules.length(), rules.symbols());
    [codes].into_iter().chain(clues.iter().map(|clue| clue.notation())).join(" ")
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use strum::VariantArray;

    use super::*;
    use crate::engine::testing::rules;
    use crate::play::{BenchAction, finish_tasks};
    use crate::solver::NEVER;
    use crate::tutor::{Fact, Tutor};

    fn begun(skill: Skill, rules: Rules, seed: u64) -> Lesson {
        let mut lesson = Lesson::new(skill, rules, seed, &Records::default(), &NEVER);
        lesson.advance();
        finish_tasks(&mut lesson, Lesson::task);
        lesson
    }

    /// Answers as the lesson's own solution does.
    fn solve(lesson: &mut Lesson) -> Option<LessonAnswer> {
        let exercise = lesson.open_exercise().unwrap();
        match exercise.goal().clone() {
            Goal::Pegs { secret, guess } => exercise.answer_pegs(secret.score(guess)),
            Goal::Mark(marks) => exercise.answer_marks(marks.wanted),
            Goal::AnyFit(walk) => exercise.answer(walk.code).unwrap(),
            Goal::Open(_, example) => exercise.answer(example).unwrap(),
            Goal::Split(table) => exercise.answer(table.guesses[1]).unwrap(),
            goal => panic!("{goal:?}"),
        }
        finish_tasks(lesson, Lesson::task);
        lesson.take_answer()
    }

    #[test]
    fn under_all_rules_every_skill_has_exercises_and_three_right_answers_complete_it() {
        for (rules, &skill) in iproduct!(Rules::all(), Skill::VARIANTS) {
            let mut lesson = begun(skill, rules, 1);
            for _ in 0..Skill::IN_A_ROW {
                assert!(!lesson.is_complete());
                assert!(
                    solve(&mut lesson).is_some_and(|answer| answer.is_right),
                    "{rules} {skill:?}"
                );
                lesson.advance();
                finish_tasks(&mut lesson, Lesson::task);
            }
            assert!(lesson.is_complete());
        }
    }

    #[test]
    fn exercises_differ_and_keep_to_the_players_rules() {
        let classic = rules(4, 6, true).with_unlimited_attempts();
        for &skill in Skill::VARIANTS {
            let exercises = [1, 20, 300].map(|seed| begun(skill, classic, seed).exercise);
            assert!(
                exercises.iter().all(|exercise| exercise.bench().rules() == classic),
                "{skill:?}"
            );
            assert!(!exercises.iter().all_equal(), "{skill:?}");
        }
    }

    #[test]
    fn every_code_that_fits_is_right_and_no_other() {
        let rules = rules(3, 6, false);
        let exercise = begun(Skill::Fitting, rules, 2).exercise;
        for code in rules.codes() {
            let mut answered = exercise.clone();
            answered.answer(code).unwrap();
            assert_eq!(
                answered.is_right(),
                Some(exercise.bench().clues().iter().all(|clue| clue.allows(code)))
            );
        }
    }

    #[test]
    fn marks_are_wrong_if_one_is_missing_or_not_proven_and_a_further_true_one_does_no_harm() {
        let exercise = begun(Skill::OneClue, Rules::default(), 3).exercise;
        let Goal::Mark(marks) = exercise.goal() else { panic!("{exercise:?}") };
        let provable = Tutor::new(Rules::default(), exercise.bench().clues()).unwrap().provable;
        let is_right = |facts| {
            let mut answered = exercise.clone();
            answered.answer_marks(facts);
            answered.is_right()
        };
        let open = (0..10)
            .map(Fact::present)
            .find(|&fact| !provable.contains(fact) && !provable.contains(!fact));
        let answers =
            [provable, marks.wanted.iter().skip(1).collect(), marks.wanted | open.unwrap().into()];
        assert_eq!(answers.map(is_right), [true, false, false].map(Some));
    }

    #[test]
    fn a_wrong_answer_ends_the_streak_and_one_after_a_hint_does_not_count() {
        let mut lesson = Lesson { streak: 2, ..begun(Skill::Fitting, Rules::default(), 4) };
        let mut helped = lesson.clone();
        helped.open_exercise().unwrap().perform_at_once(BenchAction::Hint).unwrap();
        assert_eq!((solve(&mut helped), helped.streak), (None, 2));

        let played = lesson.exercise.bench().clues()[0].guess();
        lesson.open_exercise().unwrap().answer(played).unwrap();
        assert_eq!(
            (lesson.take_answer().map(|answer| answer.is_right), lesson.streak),
            (Some(false), 0)
        );
    }
}
