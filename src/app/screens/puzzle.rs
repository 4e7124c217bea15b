use super::challenge::Shared;
use super::{Next, Outcome};
use crate::app::{Destination, Mode, Question};
use crate::engine::Rules;
use crate::journal::Notes;
use crate::play::Refusal;
use crate::play::draft::{Draft, Edit};
use crate::play::hints::Hints;
use crate::play::note_cursor::{self, NoteCursor};
use crate::solver::Situation;
use crate::tutor::{self, Grade};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Puzzle {
    /// With the seed to make it from.
    Making(Rules, Grade, u64),
    /// The rules have no puzzle of the grade.
    Missing(Rules, Grade),
    Open(Box<Attempt>),
}

/// A puzzle and the player's work on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: tutor::Puzzle,
    pub draft: Draft,
    pub notes: Notes,
    pub note_cursor: NoteCursor,
    pub hints: Hints,
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Working,
    /// The answer in the row was given, and breaks this clue.
    Wrong(usize),
    /// With this many steps of the proof shown.
    Over {
        is_solved: bool,
        steps: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Edit(Edit),
    Note(note_cursor::Command),
    Answer,
    Hint,
    GiveUp,
    Step(isize),
    Another,
    Share,
}

impl From<tutor::Puzzle> for Puzzle {
    fn from(puzzle: tutor::Puzzle) -> Self {
        Self::Open(Box::new(Attempt {
            draft: Draft::new(puzzle.rules),
            puzzle,
            notes: Notes::default(),
            note_cursor: NoteCursor::default(),
            hints: Hints::default(),
            progress: Progress::Working,
        }))
    }
}

impl Puzzle {
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Self::Open(attempt) = self { Some(attempt) } else { None }
    }

    /// Whether leaving would discard notes.
    pub fn is_under_way(&self) -> bool {
        self.mode() != Mode::Proof
            && self.attempt().is_some_and(|attempt| !attempt.notes.marked.is_empty())
    }

    pub(super) fn mode(&self) -> Mode {
        match self.attempt() {
            None => Mode::Waiting,
            Some(Attempt { progress: Progress::Over { .. }, .. }) => Mode::Proof,
            Some(attempt) if attempt.note_cursor.is_active => Mode::PuzzleNoting,
            Some(_) => Mode::Puzzling,
        }
    }

    pub(super) fn update(&mut self, command: Command) -> Outcome {
        if let Self::Open(attempt) = self { attempt.update(command) } else { Ok(Next::Stay) }
    }

    pub(super) fn question(&self) -> Option<Question> {
        match self {
            &Self::Making(rules, grade, seed) => Some(Question::Puzzle(rules, grade, seed)),
            Self::Missing(..) => None,
            Self::Open(attempt) => attempt.hints.question(
                || Situation::unlimited(attempt.puzzle.rules, false, &attempt.puzzle.clues),
                attempt.notes,
            ),
        }
    }

    pub(super) fn receive(&mut self, made: Option<tutor::Puzzle>) {
        if let Self::Making(rules, grade, _) = *self {
            *self = made.map_or(Self::Missing(rules, grade), Self::from);
        }
    }
}

impl Attempt {
    fn update(&mut self, command: Command) -> Outcome {
        let rules = self.puzzle.rules;
        self.note_cursor.is_active &= matches!(command, Command::Note(_) | Command::Hint);
        if let Progress::Wrong(_) = self.progress {
            self.progress = Progress::Working;
        }
        match command {
            Command::Edit(edit) => self.draft.edit(edit)?,
            Command::Note(command) => self.note_cursor.update(command, &mut self.notes, rules)?,
            Command::Answer => return self.answer(),
            Command::Hint => self.hints.request(),
            Command::GiveUp => self.finish(false),
            Command::Step(by) => {
                if let Progress::Over { steps, .. } = &mut self.progress {
                    *steps = steps.saturating_add_signed(by).min(self.puzzle.proof.len());
                }
            }
            Command::Another => {
                return Ok(Next::Leave(Destination::NewPuzzle(rules, self.puzzle.grade)));
            }
            Command::Share => return Ok(Next::Share(Shared::Puzzle((&self.puzzle).into()))),
        }
        Ok(Next::Stay)
    }

    fn answer(&mut self) -> Outcome {
        let code = self.draft.complete_code()?;
        self.puzzle.rules.check(code).map_err(|error| Refusal::Unplayable(code, error.into()))?;
        if let Some(row) = { code.broken_clues(&self.puzzle.clues).next() } {
            self.progress = Progress::Wrong(row);
            self.hints = Hints::default();
            return Ok(Next::Stay);
        }
        self.finish(true);
        Ok(Next::Solved((&self.puzzle).into()))
    }

    fn finish(&mut self, is_solved: bool) {
        self.progress = Progress::Over { is_solved, steps: 0 };
        self.hints = Hints::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Effect, Screen};
    use crate::testing::Player;

    fn attempt(player: &Player) -> &Attempt {
        let Screen::Puzzle(Puzzle::Open(attempt)) = &player.state.page.screen else {
            panic!("no puzzle")
        };
        attempt
    }

    fn solved(player: &Player) -> usize {
        player.effects.iter().filter(|effect| matches!(effect, Effect::RecordPuzzle(_))).count()
    }

    #[test]
    fn a_player_who_only_follows_the_hints_solves_a_hard_puzzle() {
        let mut player = Player::at_home().press("Down Down Left Enter");
        assert_eq!(attempt(&player).puzzle.grade, Grade::Hard);
        for _ in 0..attempt(&player).puzzle.proof.len() {
            player = player.press("hhh");
        }
        let code = attempt(&player).notes.marked.code(Rules::default()).unwrap();
        assert!(player.clone().press("h").text().contains(&format!("Your notes spell {code}")));
        assert_eq!(solved(&player.press(&format!("{code} Enter"))), 1);
    }

    #[test]
    fn a_wrong_answer_is_told_the_clue_that_it_breaks() {
        let mut player = Player::at_the_lock().press("062 Enter");
        assert!(player.text().contains("062 can't be the secret: guess 1 would have scored ●○."));
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn the_proof_can_be_stepped_through_but_giving_up_solves_nothing() {
        let mut player = Player::at_the_lock().press("r Right");
        assert!(player.text().contains("738 earned no pegs, so 7, 3 and 8 are out."));
        assert_eq!(solved(&player), 0);
    }

    #[test]
    fn notes_are_discarded_only_after_a_question() {
        for keys in ["m", "n", "q"] {
            assert_eq!(
                Player::at_the_lock().press("hhh").press(keys).state.mode(),
                Mode::Discarding
            );
        }
    }
}
