use super::Outcome;
use crate::app::{Mode, Next, Notice, Services};
use crate::engine::{Clue, Code, Rules};
use crate::play::draft::{Draft, Edit};
use crate::play::{Refusal, Task};
use crate::solver::{Advice, ClueError, Situation};

/// A game in which the player holds the secret, and the computer guesses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Codebreaker {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub codes_left: Vec<usize>,
    pub draft: Draft,
    /// The row that the draft stands in: an earlier one while it is corrected, else the next.
    pub row: usize,
    pub phase: Phase,
}

/// What the solver makes of the clues.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    Thinking,
    Proposing(Code),
    Found,
    /// No code fits, so the next row asks for the code. Each of these rows could be the one wrong
    /// answer.
    Contradicted(Vec<usize>),
    /// The player has told the code.
    Told(Code),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Moves the cursor from the pegs into the guess.
    EditGuess,
    Answer,
    CorrectPrevious,
    Correct(usize),
    /// Calls a correction off, or else leaves.
    Back,
    Restart,
}

impl Codebreaker {
    pub fn new(rules: Rules) -> Self {
        let draft = Draft::with_pegs(rules);
        Self {
            rules,
            clues: Vec::new(),
            codes_left: Vec::new(),
            draft,
            row: 0,
            phase: Phase::Thinking,
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.mode() == Mode::Scoring && !self.clues.is_empty()
    }

    pub(super) fn mode(&self) -> Mode {
        if matches!(self.phase, Phase::Found | Phase::Told(_)) {
            Mode::Found
        } else {
            Mode::Scoring
        }
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::CorrectPrevious | Command::Restart => !self.clues.is_empty(),
            Command::EditGuess => self.draft.cursor() > 0,
            Command::Answer | Command::Correct(_) | Command::Back => true,
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &Services) -> Outcome {
        match command {
            Command::EditGuess => self.draft.edit(Edit::Slot(0))?,
            Command::Answer => self.answer()?,
            Command::CorrectPrevious => {
                self.go_to(self.row.checked_sub(1).unwrap_or(self.clues.len()));
            }
            Command::Correct(row) => self.go_to(row),
            Command::Back if self.row < self.clues.len() => self.go_to(self.clues.len()),
            Command::Back => return Ok(Next::Back),
            Command::Restart => {
                let codes = services.preferences.config.rules;
                let limit = self.rules.attempts().and_then(|limit| codes.with_attempts(limit).ok());
                return Ok(Next::open(Self::new(limit.unwrap_or(codes.with_unlimited_attempts()))));
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        let situation = Situation { rules: self.rules, is_hard: false, clues: self.clues.clone() };
        if self.phase == Phase::Thinking {
            return Some(Task::new(
                situation,
                |situation, resources| situation.advise(resources.cancelled),
                Self::receive,
            ));
        }
        if self.codes_left.len() == self.clues.len() {
            return None;
        }
        Some(Task::new(
            situation,
            |situation, _| situation.codes_left(),
            |game, counts| game.codes_left = counts,
        ))
    }

    fn receive(&mut self, advice: Result<Advice, ClueError>) {
        self.phase = match advice {
            Ok(_) if self.clues.last().is_some_and(|clue| clue.is_win()) => Phase::Found,
            Ok(advice) => Phase::Proposing(advice.guess()),
            Err(ClueError::Contradiction(conflict)) => Phase::Contradicted(conflict.suspects),
            Err(ClueError::Illegal(row, _) | ClueError::Impossible(row)) => {
                Phase::Contradicted(vec![row])
            }
        };
        match self.phase {
            Phase::Proposing(guess) => self.draft.suggest(guess),
            _ => self.go_to(self.clues.len()),
        }
    }

    fn is_contradicted(&self) -> bool {
        matches!(self.phase, Phase::Contradicted(_))
    }

    fn go_to(&mut self, row: usize) {
        self.row = row;
        self.draft = Draft::with_pegs(self.rules);
        if let Some(&clue) = self.clues.get(row) {
            self.draft.fill_clue(clue);
        } else if let Phase::Proposing(guess) = self.phase {
            self.draft.suggest(guess);
        } else if self.is_contradicted() {
            self.draft = Draft::new(self.rules);
        }
    }

    fn answer(&mut self) -> Result<(), Notice> {
        let guess = self.draft.complete_code()?;
        let length = self.rules.length();
        self.rules.check(guess).map_err(|error| Refusal::Unplayable(guess, error.into()))?;
        if self.draft.slots().len() == length {
            self.phase = Phase::Told(guess);
            return Ok(());
        }
        let clue = Clue::new(guess, self.draft.pegs()?);
        if !self.rules.can_give(clue) {
            self.draft.edit(Edit::Slot(length))?;
            return Err(Notice::ImpossiblePegs(clue));
        }
        if self.is_contradicted() && self.clues.get(self.row) == Some(&clue) {
            return Err(Notice::SameAnswer);
        }
        match self.clues.get_mut(self.row) {
            Some(corrected) => *corrected = clue,
            None => self.clues.push(clue),
        }
        self.codes_left.truncate(self.row);
        self.phase = Phase::Thinking;
        self.go_to(self.clues.len());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Screen;
    use crate::engine::testing::{clues, code};
    use crate::testing::Player;

    fn after(keys: &str) -> Codebreaker {
        let player = Player::at_home().press("b").press(keys);
        let Screen::Codebreaker(game) = player.state.page.screen else { panic!("{keys}") };
        game
    }

    #[test]
    fn the_computer_finds_a_code_from_true_answers() {
        let secret = code("9058");
        let mut keys = Vec::new();
        while let Phase::Proposing(guess) = after(&keys.join(" ")).phase {
            let pegs = secret.score(guess);
            keys.push(format!("{}{} Enter", pegs.exact(), pegs.misplaced()));
            assert!(keys.len() <= 7);
        }
        let game = after(&keys.join(" "));
        assert_eq!((game.phase, game.clues.last().unwrap().guess()), (Phase::Found, secret));
    }

    #[test]
    fn the_proposed_guess_can_be_overwritten() {
        let game = after("01 Enter e 4567 11 Enter");
        assert_eq!((game.clues, game.codes_left), (clues("0123=0,1 4567=1,1"), vec![1440, 288]));
    }

    #[test]
    fn impossible_pegs_are_refused_and_asked_again() {
        assert_eq!(
            Player::at_home().press("b 31 Enter").notice(),
            "No code gives 3 ● 1 ○ to 0123."
        );
        for keys in ["31 Enter 30 Enter", "31 Enter Backspace Backspace Backspace 30 Enter"] {
            assert_eq!(after(keys).clues, clues("0123=3,0"));
        }
        assert_eq!(Player::at_home().press("b 5").notice(), "There are only 4 pegs.");
    }

    #[test]
    fn a_contradiction_names_the_suspects_and_can_be_corrected() {
        let stuck = after("00 Enter e 4567 11 Enter e 0124 02 Enter");
        assert_eq!(stuck.phase, Phase::Contradicted(vec![0, 2]));
        let mended = after("04 Enter e 4567 01 Enter pp 03 Enter");
        assert_eq!(mended.clues, clues("0123=0,3 4567=0,1"));
        assert!(matches!(mended.phase, Phase::Proposing(_)));
    }

    #[test]
    fn after_a_contradiction_it_asks_for_the_code_and_shows_the_wrong_answer() {
        let mut asking = Player::at_home().press("b 04 Enter e 4567 01 Enter");
        assert!(asking.text().contains("Type your code"));
        assert!(
            asking
                .press("1234 Enter")
                .text()
                .contains("Answer 1 was wrong: against 1234, 0123 earns 0 ● 3 ○.")
        );
    }

    #[test]
    fn escape_calls_a_correction_off() {
        assert_eq!(after("01 Enter p 2 Esc"), after("01 Enter"));
    }

    #[test]
    fn the_answers_outlast_a_visit_to_the_settings_and_go_only_after_a_task() {
        assert_eq!(after("01 Enter Esc Esc n Esc q Esc m Esc s Right b"), after("01 Enter"));
        let restarted = after("01 Enter s Right b n q");
        assert_eq!((restarted.clues.len(), restarted.rules.length()), (0, 5));
    }
}
