use super::ExerciseScreen;
use crate::app::{Next, Services};
use crate::engine::Game;
use crate::journal::Playthrough;
use crate::play::course::skill_for;
use crate::play::{Refusal, Review, Task};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewScreen {
    pub game: Game,
    pub review: Review,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Turn(isize),
    Show(usize),
    BetterGuess,
    Why,
    TryAgain,
    Learn,
}

impl ReviewScreen {
    /// The review of a finished game.
    pub(super) fn of(playthrough: Playthrough) -> Result<Self, Refusal> {
        Ok(Self { review: Review::of(&playthrough)?, game: playthrough.game })
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Turn(_) | Command::Show(_) => self.review.pages().next().is_some(),
            Command::BetterGuess => {
                self.review.page().is_some_and(|(_, judged)| judged.lapse.is_some())
            }
            Command::Why => self.review.page().is_some_and(|(index, _)| index > 0),
            Command::TryAgain => self.review.focus().is_some(),
            Command::Learn => {
                self.review.focus().is_some_and(|mistake| mistake.judged.lapse.is_some())
            }
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Turn(pages) => self.review.turn_by(pages),
            Command::Show(guess) => self.review.turn_to(Some(guess)),
            Command::BetterGuess => self.review.toggle_better_guess(),
            Command::Why => self.review.toggle_proof(),
            Command::Learn => {
                if let Some(mistake) = self.review.focus() {
                    return Next::open(services.lesson(skill_for(&mistake)));
                }
            }
            Command::TryAgain => {
                if let Some(retry) = self.review.retry() {
                    return Next::open(ExerciseScreen::from(retry));
                }
            }
        }
        Next::Stay
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        Some(self.review.task()?.within(|screen| Some(&mut screen.review)))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::engine::testing::code;
    use crate::testing::Player;

    fn reviewing() -> Player {
        Player::at_board("758").press("012 Enter 013 Enter 758 Enter Enter")
    }

    #[track_caller]
    fn assert_shows(player: &mut Player, sentence: &str) {
        let text = player.shot((160, 45)).text();
        assert!(text.contains(sentence), "no {sentence:?} in\n{text}");
    }

    #[test]
    fn a_page_names_the_cause_offers_its_proof_and_keeps_the_better_guess_back() {
        assert_shows(&mut reviewing(), "Par is 6:");
        let mut page = reviewing().press("Right");
        assert_shows(&mut page, "Guess 2 of 3: 013");
        assert_shows(&mut page, "210 codes fitted, and none has a 0 or a 1,");
        assert!(!page.text().contains("Better:"));
        assert_shows(&mut page.clone().press("w"), "012 earned no pegs, so 0 and 1 are out.");
        assert_shows(&mut page.clone().press("b"), "Better: change ");
        assert_shows(&mut page.press("Enter Esc"), "Better: change ");
    }

    #[test]
    fn a_retry_is_judged_against_the_guess_that_it_replaces_and_leaves_the_board_as_it_was() {
        let retry = reviewing().press("Enter");
        assert_eq!(retry.guesses(), [code("012")]);
        let mut judged = retry.press("345 Enter");
        assert_shows(&mut judged, "Stronger: 345 costs nothing, and your 013 cost 0.");
        let back = judged.press("Esc");
        assert_eq!(back.state.mode(), Mode::Review);
        let board = back.press("Esc");
        assert_eq!(board.board(), reviewing().press("Esc").board());
        assert_eq!(board.stored(), reviewing().stored());
    }

    #[test]
    fn a_retry_where_one_code_was_left_is_judged_like_any_other() {
        let game = Player::at_board("201").press("012 Enter 120 Enter 021 Enter 201 Enter");
        let mut judged = game.press("Enter Enter 201 Enter");
        assert_shows(&mut judged, "Stronger: 201 costs nothing, and your 021 cost a whole guess.");
    }

    #[test]
    fn the_review_the_challenge_and_the_statistics_give_one_skill() {
        let game = || Player::at_board("201").press("012 Enter 345 Enter 120 Enter h 201 Enter");
        assert_shows(&mut game().press("Enter"), "Skill 50%");
        assert_shows(&mut game().press("c"), "skill 50%");
        assert_shows(&mut game().press("t"), "Your skill is 50%");
    }
}
