use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Challenge, Outcome};
use crate::app::{Effect, Mode, Next, Services};
use crate::engine::Rules;
use crate::journal::Skill;
use crate::play::course::{Lesson, LessonStage};
use crate::play::{Exercise, Goal, HasWorkbench, Loss, Progress, Refusal, Task};
use crate::tutor::{Grade, Puzzle};

/// A puzzle, a retry or a lesson.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExerciseScreen {
    /// A puzzle is on its way, from this seed.
    Making(Rules, Grade, u64),
    /// The rules have no puzzle of the grade.
    Missing(Rules, Grade),
    Open(Box<Exercise>),
    /// A lesson is on its way, from this seed.
    Preparing(Skill, Rules, u64),
    Lesson(Box<Lesson>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer,
    GiveUp,
    Step(isize),
    Another,
    Share,
    /// In a lesson: to the next exercise, or to the next lesson.
    GoOn,
}

impl From<Exercise> for ExerciseScreen {
    fn from(exercise: Exercise) -> Self {
        Self::Open(Box::new(exercise))
    }
}

impl ExerciseScreen {
    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Open(exercise) => Some(exercise),
            Self::Lesson(lesson) => Some(lesson.exercise()),
            Self::Making(..) | Self::Missing(..) | Self::Preparing(..) => None,
        }
    }

    /// The exercise, while it can be worked on.
    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match self {
            Self::Open(exercise) => Some(exercise),
            Self::Lesson(lesson) => lesson.open_exercise(),
            Self::Making(..) | Self::Missing(..) | Self::Preparing(..) => None,
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_under_way)
    }

    pub(super) fn mode(&self) -> Mode {
        if let Self::Lesson(lesson) = self {
            match lesson.stage() {
                LessonStage::Reading | LessonStage::Answered => return Mode::Reading,
                LessonStage::Waiting => return Mode::Waiting,
                LessonStage::Working => {}
            }
        }
        let Some(exercise) = self.exercise() else { return Mode::Waiting };
        match exercise.goal() {
            Goal::Pegs { .. } => Mode::Pegging,
            Goal::Mark(_) => Mode::Marking,
            _ if exercise.is_over() => Mode::Proof,
            _ if exercise.bench().cursor.is_active => Mode::Noting,
            Goal::TheCode(_) => Mode::Puzzling,
            Goal::AnyFit(_) | Goal::Open(..) | Goal::Split(_) | Goal::Beat(_) => Mode::Choosing,
        }
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        let is_judged = self
            .exercise()
            .is_some_and(|exercise| matches!(exercise.progress(), Progress::Judged(_)));
        command != Command::Answer || !is_judged
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        if let (Self::Lesson(lesson), Command::GoOn) = (&mut *self, command) {
            return Ok(go_on(lesson, services));
        }
        let Some(exercise) = self.exercise_mut() else { return Ok(Next::Stay) };
        match (command, exercise.puzzle_work()) {
            (Command::Answer, _) => exercise.submit()?,
            (Command::GiveUp, _) => return Err(Refusal::NeedsConsent(Loss::Puzzle).into()),
            (Command::Step(count), _) => exercise.step_by(count),
            (Command::Another, Some(puzzle)) => {
                return Ok(Next::open(services.new_puzzle(puzzle.rules, puzzle.grade)));
            }
            (Command::Share, Some(puzzle)) => return Ok(Next::open(Challenge::to_puzzle(puzzle))),
            (Command::Another | Command::Share, None) | (Command::GoOn, _) => {}
        }
        Ok(Next::Stay)
    }

    pub(super) fn take_effect(&mut self) -> Option<Effect> {
        match self {
            Self::Lesson(lesson) => lesson.take_answer().map(Effect::RecordAnswer),
            _ => self.exercise_mut()?.take_changes().map(Effect::StorePuzzle),
        }
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        let become_made: fn(&mut Self, Self) = |screen, made| *screen = made;
        match *self {
            Self::Making(rules, grade, seed) => Some(Task::new(
                (rules, grade, seed),
                |&(rules, grade, seed), _| match Puzzle::new(
                    rules,
                    grade,
                    &mut SmallRng::seed_from_u64(seed),
                ) {
                    Some(puzzle) => Exercise::from_puzzle(puzzle).into(),
                    None => Self::Missing(rules, grade),
                },
                become_made,
            )),
            Self::Preparing(skill, rules, seed) => Some(Task::new(
                (skill, rules, seed),
                |&(skill, rules, seed), resources| {
                    let records = (resources.read_records)();
                    Self::Lesson(
                        Lesson::new(skill, rules, seed, &records, resources.cancelled).into(),
                    )
                },
                become_made,
            )),
            Self::Missing(..) => None,
            Self::Open(ref exercise) => Some(exercise.task()?.within(Self::exercise_mut)),
            Self::Lesson(ref lesson) => Some(lesson.task()?.within(Self::lesson_mut)),
        }
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }
}

fn go_on(lesson: &mut Lesson, services: &mut Services) -> Next {
    if !lesson.is_complete() {
        lesson.advance();
        return Next::Stay;
    }
    lesson.skill.next().map_or(Next::Back, |skill| Next::open(services.lesson(skill)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::screens::home::Entry;
    use crate::journal::PuzzleStatus;
    use crate::testing::Player;

    fn solved(player: &Player) -> usize {
        player.stored_puzzles().filter(|work| work.status == PuzzleStatus::Solved).count()
    }

    #[test]
    fn a_player_who_only_follows_the_hints_solves_a_hard_puzzle() {
        let mut player = Player::at_home().press("Down Down Down Left Enter");
        let puzzle = player.exercise().puzzle().unwrap().clone();
        assert_eq!(puzzle.grade, Grade::Hard);
        for _ in 0..puzzle.proof.len() {
            player = player.press("hh");
        }
        let code = player.bench().notes.marked.code(Rules::default()).unwrap();
        assert!(player.clone().press("h").text().contains(&format!("the code is {code}")));
        assert_eq!(solved(&player.press(&format!("{code} Enter"))), 1);
    }

    #[test]
    fn a_wrong_answer_is_told_the_clue_that_it_breaks() {
        let mut player = Player::at_the_lock().press("062 Enter");
        assert!(
            player
                .text()
                .contains("062 can't be the secret: guess 1 would earn ●○, but it earned ●.")
        );
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn the_proof_can_be_stepped_through_but_giving_up_solves_nothing() {
        let mut player = Player::at_the_lock().press("r y Right");
        assert!(player.text().contains("738 earned no pegs, so 7, 3 and 8 are out."));
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn a_puzzle_with_notes_is_kept_unless_it_is_given_up_after_a_task() {
        let begun = || Player::at_the_lock().press("Tab 7o Tab");
        assert_eq!(
            ["n", "q"].map(|key| begun().press(key).state.mode()),
            [Mode::Replacing, Mode::Quitting]
        );
        for way_home in ["m", "s Enter m", "n s m"] {
            let resumed = begun().press(way_home).choose(Entry::ResumePuzzle);
            assert_eq!(resumed.bench().notes, begun().bench().notes, "{way_home}");
        }
        assert!(!begun().press("n q m").text().contains("Resume"));
    }

    #[test]
    fn a_hint_or_the_answer_marks_a_puzzle_as_assisted() {
        let is_assisted =
            |keys| Player::at_the_lock().press(keys).stored_puzzles().last().unwrap().is_assisted;
        assert_eq!(["042 Enter", "h 042 Enter", "r y"].map(is_assisted), [false, true, true]);
    }
}
