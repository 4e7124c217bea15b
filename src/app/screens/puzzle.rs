use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{CommandResult, ScreenLogic, for_the_screen};
use crate::app::{self, Mode, Next, Notice, Services, State};
use crate::engine::{Alphabet, Rules};
use crate::play::draft::Draft;
use crate::play::{ActivePuzzle, BenchAction, Consequence, HasWorkbench, Refusal, Task};
use crate::records::{PuzzleRecord, Record, RecordKey};
use crate::text_style::TextStyle;
use crate::tutor::{Grade, Puzzle};
use crate::wording::challenge;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PuzzleScreen {
    Making {
        rules: Rules,
        grade: Grade,
        seed: u64,
        key: RecordKey,
    },
    /// Its clues are given, and a task is finding its answer and its proof.
    Proving(Box<PuzzleRecord>),
    /// The rules have no puzzle of the grade.
    Missing(Rules, Grade),
    Open {
        active: Box<ActivePuzzle>,
        /// How many steps of the proof are shown, once the puzzle is over.
        steps: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Step(isize),
    Another,
    Share,
}

impl From<ActivePuzzle> for PuzzleScreen {
    fn from(active: ActivePuzzle) -> Self {
        Self::Open { active: Box::new(active), steps: 0 }
    }
}

impl PuzzleScreen {
    pub fn active(&self) -> Option<&ActivePuzzle> {
        if let Self::Open { active, .. } = self { Some(active) } else { None }
    }

    pub(super) fn active_mut(&mut self) -> Option<&mut ActivePuzzle> {
        if let Self::Open { active, .. } = self { Some(active) } else { None }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        let Self::Open { active, steps } = self else { return Err(Notice::NotForThisScreen) };
        let Puzzle { rules, grade, .. } = active.puzzle;
        match command {
            Command::Another if Record::from(active.puzzle_record()).is_under_way() => {
                Err(Refusal::NeedsConsent(Consequence::GiveUp).into())
            }
            Command::Another => {
                // Even an untouched puzzle may have a save, which would otherwise stay for good.
                if !active.is_over() {
                    active.give_up();
                }
                Ok(Next::replace_with(services.new_puzzle(rules, grade)))
            }
            Command::Step(count) => {
                *steps = steps
                    .saturating_add_signed(count)
                    .min(active.puzzle.beats(TextStyle::TILES).len());
                Ok(Next::Stay)
            }
            Command::Share => Ok(Next::Copy(challenge::puzzle(&active.puzzle_record()))),
        }
    }
}

impl ScreenLogic for PuzzleScreen {
    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        Ok(self.active_mut().ok_or(Notice::NotForThisScreen)?.perform(action)?)
    }

    fn offers(&self, action: BenchAction) -> bool {
        self.active().is_some_and(|active| active.offers(action))
    }

    /// A key that comes before the puzzle is shown is meant for the puzzle.
    fn task_before(&self, _: app::Command, services: &Services) -> Option<Task<State>> {
        matches!(self, Self::Proving(_)).then(|| self.task(services))?
    }
    fn mode(&self) -> Mode {
        match self.active() {
            None if matches!(self, Self::Proving(_)) => Mode::Answering,
            None => Mode::Reading,
            Some(active) if active.is_over() => Mode::Proof,
            Some(active) if active.bench().cursor.is_active => Mode::Noting,
            Some(_) => Mode::Answering,
        }
    }

    fn record(&self) -> Option<Record> {
        match self {
            Self::Proving(record) => Some(Record::Puzzle(*record.clone())),
            _ => Some(self.active()?.puzzle_record().into()),
        }
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        let show = |screen: &mut Self, made| *screen = made;
        Some(for_the_screen(match *self {
            Self::Making { rules, grade, seed, key } => Task::new(
                (rules, grade, seed, key),
                |&(rules, grade, seed, key), _| {
                    let puzzle = Puzzle::new(rules, grade, &mut SmallRng::seed_from_u64(seed));
                    puzzle.map_or(Self::Missing(rules, grade), |puzzle| {
                        ActivePuzzle::new(puzzle, Alphabet::DIGITS, key).into()
                    })
                },
                show,
            ),
            Self::Proving(ref record) => Task::new(
                record.clone(),
                |record, _| {
                    ActivePuzzle::resumed(record)
                        .map_or(Self::Missing(record.rules, record.grade), Self::from)
                },
                show,
            ),
            Self::Missing(..) | Self::Open { .. } => {
                self.active()?.task()?.within(Self::active_mut)
            }
        }))
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.active().filter(|active| !active.is_over())?.bench().draft)
    }

    fn alphabet(&self) -> Alphabet {
        self.active().map_or(Alphabet::DIGITS, HasWorkbench::alphabet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Action;
    use crate::app::screens::home::MenuItem;
    use crate::records::PuzzleStatus;
    use crate::testing::Player;

    fn solved(player: &Player) -> usize {
        player.stored_puzzles().filter(|work| work.status == PuzzleStatus::Solved).count()
    }

    #[test]
    fn a_player_who_only_follows_the_hints_solves_a_hard_puzzle() {
        let mut player = Player::at_home().pick(MenuItem::Puzzles).press("Left Enter");
        let puzzle = player.puzzle().puzzle.clone();
        assert_eq!(puzzle.grade, Grade::Hard);
        for _ in 0..200 {
            if player.bench().notes.marked.code(Rules::default()).is_none() {
                player = player.press("h");
            }
        }
        let code = player.bench().notes.marked.code(Rules::default()).unwrap();
        assert!(player.clone().press("h").prose().contains(&format!("the code is {code}")));
        assert_eq!(solved(&player.press(&format!("{code} Enter"))), 1);
    }

    #[test]
    fn a_wrong_answer_is_told_the_clue_that_it_breaks() {
        let mut player = Player::at_the_lock().press("062 Enter");
        assert!(
            player
                .prose()
                .contains("062 can't be the secret: row 1 would earn ●○, but it earned ●.")
        );
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn the_proof_can_be_stepped_through_but_giving_up_solves_nothing() {
        let mut player = Player::at_the_lock().press("r y Right");
        assert!(player.prose().contains("Row 4 earned no pegs, so 7, 3 and 8 are out."));
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn a_puzzle_with_notes_is_kept_unless_it_is_given_up() {
        let begun = || Player::at_the_lock().press("Tab 7 Space Tab");
        assert_eq!(
            ["n", "q"].map(|key| begun().press(key).state.mode()),
            [Mode::Confirming, Mode::Quitting]
        );
        let resumed = begun().press("Esc").choose(MenuItem::Resume);
        assert_eq!(resumed.bench().notes, begun().bench().notes);
        assert!(!begun().press("n y Esc").text().contains("Resume"));
    }

    #[test]
    fn a_hint_or_the_answer_marks_a_puzzle_as_assisted() {
        let is_assisted =
            |keys| Player::at_the_lock().press(keys).stored_puzzles().last().unwrap().is_assisted;
        assert_eq!(["042 Enter", "h 042 Enter", "r y"].map(is_assisted), [false, true, true]);
    }

    #[test]
    fn a_paste_does_not_reopen_a_finished_puzzle() {
        let mut player = Player::at_the_lock().press("042 Enter");
        player.act(Action::Paste("123".into()));
        assert_eq!((player.state.mode(), player.stored_puzzles().count()), (Mode::Proof, 1));
    }

    #[test]
    fn the_check_comes_only_with_a_wrong_answer() {
        let has_a_check = |keys| Player::at_the_lock().press(keys).text().contains(['✓', '✗']);
        assert_eq!(
            ["042", "062", "062 Enter", "062 Enter Left 4"].map(has_a_check),
            [false, false, true, false]
        );
    }
}
