use super::ExerciseScreen;
use crate::app::Next;
use crate::engine::Game;
use crate::play::{Exercise, Question, Refusal, Review};
use crate::solver::Situation;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewScreen {
    pub game: Game,
    pub review: Review,
    pub shows_proof: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Turn(isize),
    Show(usize),
    Why,
    TryAgain,
}

impl ReviewScreen {
    /// The review of a finished game.
    pub(super) fn of(game: &Game) -> Result<Self, Refusal> {
        let review = Review::new(Situation::of(game), Some(game.secret()))?;
        Ok(Self { game: game.clone(), review, shows_proof: false })
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Turn(_) | Command::Show(_) => true,
            Command::Why => self.review.proof.as_ref().is_some_and(|proof| !proof.is_empty()),
            Command::TryAgain => self.review.retried().is_some(),
        }
    }

    pub(super) fn update(&mut self, command: Command) -> Next {
        let page = self.review.page;
        match command {
            Command::Turn(pages) => self.review.turn_by(pages),
            Command::Show(guess) => self.review.turn_to(Some(guess)),
            Command::Why => self.shows_proof = !self.shows_proof,
            Command::TryAgain => {
                if let Some(guess) = self.review.retried() {
                    let retry = Exercise::retry(self.review.situation.after(guess));
                    return Next::open(ExerciseScreen::from(retry));
                }
            }
        }
        if self.review.page != page {
            self.shows_proof = false;
        }
        Next::Stay
    }

    pub(super) fn question(&self) -> Option<Question<Self>> {
        Some(self.review.question()?.within(|screen| Some(&mut screen.review)))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::engine::testing::code;
    use crate::testing::Player;

    fn reviewing() -> Player {
        Player::at_board("758").press("012 Enter 034 Enter 758 Enter Enter")
    }

    #[test]
    fn a_page_says_what_could_be_known_and_why_and_what_the_guess_cost() {
        let mut page = reviewing().press("Right Right");
        let text = page.shot((160, 45)).text();
        for sentence in [
            "210 codes fitted. You could know that 0, 1 and 2 are out.",
            "Inaccurate: it cost 0.",
            "0 was already out",
        ] {
            assert!(text.contains(sentence), "{text}");
        }
        assert!(page.press("w").text().contains("012 earned no pegs"));
        assert!(reviewing().text().contains("Par is 6:"));
    }

    #[test]
    fn a_retry_keeps_the_clues_is_judged_and_leaves_the_finished_board_as_it_was() {
        let retry = reviewing().press("Enter");
        assert_eq!(retry.guesses(), [code("012")]);
        let mut judged = retry.press("345 Enter");
        assert!(judged.text().contains("Best: no guess does better"), "{}", judged.text());
        let back = judged.press("Esc");
        assert_eq!(back.state.mode(), Mode::Review);
        let board = back.press("Esc");
        assert_eq!(board.board(), reviewing().press("Esc").board());
        assert_eq!(board.stored(), reviewing().stored());
    }
}
