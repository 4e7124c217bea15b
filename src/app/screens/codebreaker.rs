use super::{CommandResult, ScreenLogic, for_the_screen};
use crate::app::{Mode, Next, Notice, Services, State};
use crate::engine::Alphabet;
use crate::play::draft::{Draft, Edit};
use crate::play::{BenchAction, Codebreaker, Refusal, Task};
use crate::records::Record;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Moves the cursor from the pegs into the guess.
    EditGuess,
    CorrectPrevious,
    Correct(usize),
    CancelCorrection,
    Restart,
}

impl Codebreaker {
    pub(super) fn update(&mut self, command: Command) -> CommandResult {
        match command {
            Command::EditGuess => self.draft.edit(Edit::Slot(0))?,
            Command::CorrectPrevious => {
                self.go_to(self.row.checked_sub(1).unwrap_or(self.clues.len()));
            }
            Command::Correct(row) => self.go_to(row),
            Command::CancelCorrection => self.go_to(self.clues.len()),
            Command::Restart => *self = Self::new(self.rules, self.alphabet),
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Restart => !self.clues.is_empty(),
            _ if self.secret().is_some() => false,
            Command::CorrectPrevious | Command::Correct(_) => !self.clues.is_empty(),
            Command::EditGuess => self.draft.symbols_at_the_cursor().is_none(),
            Command::CancelCorrection => self.is_correcting(),
        }
    }

    /// The game, if it still takes answers.
    fn unfinished(&mut self) -> Result<&mut Self, Refusal> {
        if self.secret().is_some() { Err(Refusal::AlreadyOver) } else { Ok(self) }
    }
}

impl ScreenLogic for Codebreaker {
    fn mode(&self) -> Mode {
        Mode::Scoring
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        Self::task(self).map(for_the_screen)
    }

    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        match action {
            BenchAction::Edit(edit) => Ok(self.unfinished()?.draft.edit(edit)?),
            BenchAction::Submit => Ok(self.unfinished()?.submit()?),
            _ => Err(Notice::NotForThisScreen),
        }
    }

    fn offers(&self, _: BenchAction) -> bool {
        self.secret().is_none()
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.draft)
    }

    fn alphabet(&self) -> Alphabet {
        self.alphabet
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Screen;
    use crate::engine::testing::{clues, code};
    use crate::play::codebreaker::Phase;
    use crate::testing::Player;

    fn after(keys: &str) -> Codebreaker {
        let player = Player::at_home().press("Codebreaker").press(keys);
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
        assert_eq!(game.phase, Phase::Found(secret));
    }

    #[test]
    fn the_proposed_guess_can_be_overwritten() {
        let game = after("01 Enter e 4567 11 Enter");
        assert_eq!((game.clues, game.codes_left), (clues("0123=0,1 4567=1,1"), vec![1440, 288]));
    }

    #[test]
    fn impossible_pegs_are_refused_and_asked_again() {
        assert_eq!(
            Player::at_home().press("Codebreaker 31 Enter").notice(),
            "No code gives ●●●○ to 0123."
        );
        for keys in ["31 Enter 30 Enter", "31 Enter Backspace Backspace Backspace 30 Enter"] {
            assert_eq!(after(keys).clues, clues("0123=3,0"));
        }
        assert_eq!(Player::at_home().press("Codebreaker 5").notice(), "There are only 4 pegs.");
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
        let mut asking = Player::at_home().press("Codebreaker 04 Enter e 4567 01 Enter");
        assert!(asking.prose().contains("Type your code"));
        assert!(
            asking
                .press("1234 Enter")
                .prose()
                .contains("Answer 1 was wrong: against 1234, 0123 earns ○○○.")
        );
    }

    #[test]
    fn escape_calls_a_correction_off() {
        assert_eq!(after("01 Enter p 2 Esc"), after("01 Enter"));
    }

    #[test]
    fn the_key_that_edits_the_guess_is_in_the_footer_while_it_is_needed() {
        let has_it = |keys| Player::at_home().press(keys).text().contains("e edit guess");
        assert_eq!(
            ["Codebreaker", "Codebreaker 01 Enter", "Codebreaker e"].map(has_it),
            [true, true, false]
        );
    }
}
