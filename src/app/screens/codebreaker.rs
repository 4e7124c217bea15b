use super::Outcome;
use crate::app::{Mode, Next, Services};
use crate::engine::Alphabet;
use crate::play::draft::Edit;
use crate::play::{BenchAction, Codebreaker, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Moves the cursor from the pegs into the guess.
    EditGuess,
    CorrectPrevious,
    Correct(usize),
    /// Calls a correction off, or else leaves.
    Back,
    Restart,
}

pub(super) fn mode(game: &Codebreaker) -> Mode {
    if game.secret().is_some() { Mode::Found } else { Mode::Scoring }
}

pub(super) fn can_use(game: &Codebreaker, command: Command) -> bool {
    match command {
        Command::CorrectPrevious | Command::Restart => !game.clues.is_empty(),
        Command::EditGuess => game.draft.cursor() > 0,
        Command::Correct(_) | Command::Back => true,
    }
}

pub(super) fn update(game: &mut Codebreaker, command: Command, services: &Services) -> Outcome {
    match command {
        Command::EditGuess => game.draft.edit(Edit::Slot(0))?,
        Command::CorrectPrevious => game.go_to(game.row.checked_sub(1).unwrap_or(game.clues.len())),
        Command::Correct(row) => game.go_to(row),
        Command::Back if game.is_correcting() => game.go_to(game.clues.len()),
        Command::Back => return Ok(Next::Back),
        Command::Restart => {
            // Other pieces belong to a board, which stays the same.
            let codes = if game.alphabet == Alphabet::DIGITS {
                services.preferences.config.rules
            } else {
                game.rules
            };
            let limited = game.rules.attempts().and_then(|limit| codes.with_attempts(limit).ok());
            return Ok(Next::open(Codebreaker::new(
                limited.unwrap_or(codes.with_unlimited_attempts()),
                game.alphabet,
            )));
        }
    }
    Ok(Next::Stay)
}

/// Of a workbench, this game has only the draft.
pub(super) fn perform(game: &mut Codebreaker, action: BenchAction) -> Result<(), Refusal> {
    match action {
        BenchAction::Edit(edit) => game.draft.edit(edit),
        BenchAction::Submit => game.submit(),
        _ => Ok(()),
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
        assert_eq!(game.phase, Phase::Found(secret));
    }

    #[test]
    fn the_proposed_guess_can_be_overwritten() {
        let game = after("01 Enter e 4567 11 Enter");
        assert_eq!((game.clues, game.codes_left), (clues("0123=0,1 4567=1,1"), vec![1440, 288]));
    }

    #[test]
    fn impossible_pegs_are_refused_and_asked_again() {
        assert_eq!(Player::at_home().press("b 31 Enter").notice(), "No code gives ●●●○ to 0123.");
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
    fn the_answers_outlast_a_visit_to_the_settings_and_go_only_after_a_task() {
        assert_eq!(after("01 Enter Esc Esc n Esc q Esc m Esc s Right b"), after("01 Enter"));
        let restarted = after("01 Enter s Right b n q");
        assert_eq!((restarted.clues.len(), restarted.rules.length()), (0, 5));
    }

    #[test]
    fn the_key_that_edits_the_guess_is_in_the_footer_while_it_is_needed() {
        let has_it = |keys| Player::at_home().press(keys).text().contains("e edit guess");
        assert_eq!(["b", "b 01 Enter", "b e"].map(has_it), [true, true, false]);
    }
}
