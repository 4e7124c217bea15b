//! Closes screens, without losing a guess unasked.

use rand::RngExt;

use super::screens::{Board, Codebreaker, Puzzle};
use super::{Effect, Notice, Prompt, Screen, State};
use crate::engine::{Ending, Rules};
use crate::tutor::Grade;

/// Where the player is going from the screen in view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Back,
    Home,
    NewGame(Rules),
    NewPuzzle(Rules, Grade),
    NewCodebreaker,
    Shell,
}

/// What became of the last game that was closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Farewell {
    Ended(Ending),
    Saved,
}

impl State {
    /// Goes to `destination`, unless a game is at stake: that is shown and asked about first.
    pub(super) fn leave(&mut self, destination: Destination) -> Result<(), Notice> {
        let board = |screen: &Screen| screen.board().is_some_and(Board::is_under_way);
        let unsaved = Screen::holds_unsaved_work;
        let in_view = &self.page.screen;
        let must_ask = match destination {
            Destination::Back | Destination::NewCodebreaker => {
                board(in_view).then(|| self.require_saving()).transpose()?;
                unsaved(in_view)
            }
            Destination::Home => self.require_saving().map(|()| self.raise(unsaved))?,
            Destination::NewPuzzle(..) => self
                .raise(|screen| matches!(screen, Screen::Puzzle(puzzle) if puzzle.is_under_way())),
            Destination::NewGame(_) => {
                self.raise(|screen| board(screen) || screen.board().is_some() && unsaved(screen))
            }
            // A saved game that is out of view is left alone: it resumes at the next start.
            Destination::Shell => {
                board(in_view)
                    || self.raise(unsaved)
                    || self.warnings.saving_fails() && self.raise(board)
            }
        };
        if must_ask {
            self.prompt = Some(Prompt::Leaving(destination));
            self.notice = None;
        } else {
            self.go(destination);
        }
        Ok(())
    }

    pub(super) fn go(&mut self, destination: Destination) {
        match destination {
            Destination::Back => {
                if let Some(below) = self.behind.pop() {
                    let closed = std::mem::replace(&mut self.page, below);
                    self.put_away(closed.screen);
                    self.page.screen.refresh();
                }
            }
            Destination::Home => self.close(|_| true),
            Destination::NewGame(rules) => self.start_random(rules),
            Destination::NewPuzzle(rules, grade) => {
                let seed = self.rng.random();
                self.open(Puzzle::Making(rules, grade, seed));
            }
            Destination::NewCodebreaker => {
                self.open(Codebreaker::new(self.preferences.config.rules));
            }
            Destination::Shell => {
                self.close(|_| true);
                self.effects.push(Effect::Exit);
            }
        }
    }

    /// Refuses to set a game aside that could not be resumed.
    pub(super) fn require_saving(&self) -> Result<(), Notice> {
        let is_under_way = self.screens().filter_map(Screen::board).any(Board::is_under_way);
        if is_under_way && self.warnings.saving_fails() {
            Err(Notice::CannotBeSaved)
        } else {
            Ok(())
        }
    }

    /// Refuses another game if the board could not be taken up again afterwards.
    pub(super) fn require_a_free_board(&self) -> Result<(), Notice> {
        let is_practising =
            self.screens().any(|screen| screen.board().is_some() && screen.holds_unsaved_work());
        if is_practising { Err(Notice::PracticeUnfinished) } else { self.require_saving() }
    }

    /// Makes way for another game. The calendar stays, to go back to.
    pub(super) fn close_games(&mut self) {
        self.close(|screen| !screen.holds_unsaved_work() && !matches!(screen, Screen::Daily(_)));
    }

    /// Closes the `unwanted` screens, but never home.
    pub(super) fn close(&mut self, unwanted: impl Fn(&Screen) -> bool) {
        let above_home = self.behind.len().min(1)..;
        let closed: Vec<_> =
            self.behind.extract_if(above_home, |page| unwanted(&page.screen)).collect();
        for page in closed {
            self.put_away(page.screen);
        }
        if unwanted(&self.page.screen) {
            self.go(Destination::Back);
        }
    }

    fn put_away(&mut self, screen: Screen) {
        let Screen::Board(mut board @ Board { practice_from: None, .. }) = screen else { return };
        if board.is_under_way() {
            self.notice = Some(Notice::SavedForLater);
        }
        board.close(self.warnings.saving_fails());
        let is_saved = board.playthrough.is_worth_keeping().then_some(Farewell::Saved);
        self.farewell = board.game().ending().map(Farewell::Ended).or(is_saved);
        self.effects
            .extend(board.store().into_iter().chain([Effect::Release(board.playthrough.key)]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, Key, Mode};
    use crate::engine::Status;
    use crate::testing::Player;

    const SAVED: &str = "The game is saved. Run mastermind to resume it.";

    fn under_way() -> Player {
        Player::at_board("7582").press("0123 Enter 45")
    }

    /// The status of the game last stored, and the line left on the normal screen.
    fn outcome(player: &Player) -> (Option<Status>, Option<String>) {
        assert!(player.has_left());
        (player.stored().last().map(|last| last.game.status()), crate::ui::farewell(&player.state))
    }

    #[test]
    fn quitting_a_game_under_way_asks_whether_to_give_up_or_save() {
        assert!(!under_way().press("q").has_left());
        let told = Some("The secret number was 7582. You made 1 guess.".into());
        assert_eq!(outcome(&under_way().press("qq")), (Some(Status::GaveUp), told));
        assert_eq!(outcome(&under_way().press("qs")), (Some(Status::Playing), Some(SAVED.into())));
    }

    #[test]
    fn no_key_gives_up_a_game_that_is_out_of_view() {
        for keys in ["s b 01 Enter qq", "s q", "? q", "s t q"] {
            let saved = (Some(Status::Playing), Some(SAVED.into()));
            assert_eq!(outcome(&under_way().press(keys)), saved, "{keys}");
        }
        assert_eq!(under_way().press("s Enter").board().game().clues().len(), 1);
    }

    #[test]
    fn control_c_saves_and_leaves_from_any_screen() {
        for detour in ["", "q", "n", "?", "s", "Tab", "s b", "s t", "m"] {
            let mut player = under_way().press(detour);
            player.act(Action::Key(Key::Ctrl('c')));
            assert_eq!(outcome(&player).0, Some(Status::Playing), "{detour}");
        }
    }

    #[test]
    fn an_untouched_game_is_left_at_once_unrecorded_and_tells_its_secret_unless_it_is_the_daily() {
        let told = Some("The secret number was 7582. You made 0 guesses.".into());
        assert_eq!(outcome(&Player::at_board("7582").press("q")), (None, told));
        assert_eq!(outcome(&Player::at_home().press("q")), (None, None));
        assert_eq!(outcome(&Player::at_home().press("Enter m q")), (None, None));

        assert_eq!(outcome(&Player::at_home().press("d q")), (None, None));
        assert_eq!(outcome(&Player::at_home().press("d r y q")).0, Some(Status::Playing));
    }

    #[test]
    fn a_friends_game_keeps_its_secret_or_leaves_a_trace_of_the_look() {
        let left = |keys| {
            let mut player = Player::at_home();
            player.act(Action::Paste("5TXV1AW2GV".into()));
            outcome(&player.press(keys))
        };
        assert_eq!(left("q"), (None, None));
        assert_eq!(["r q", "h q", "r n q"].map(|keys| left(keys).0), [Some(Status::GaveUp); 3]);
    }

    #[test]
    fn a_new_game_keeps_the_rules_and_the_old_one_is_recorded_or_saved() {
        let player = Player::at_board("007").press("123 Enter n q");
        assert_eq!(player.notice(), "The secret number was 007. You made 1 guess.");
        assert_eq!((player.guesses().len(), player.rules().length()), (0, 3));
        assert_eq!(player.stored().last().unwrap().game.status(), Status::GaveUp);
        assert_eq!(
            under_way().press("n s").stored().last().unwrap().game.status(),
            Status::Playing
        );
    }

    #[test]
    fn going_back_destroys_nothing() {
        for detour in
            ["q Esc", "n Esc", "? Esc", "s Right Down Right Esc", "s Enter Esc", "Tab Esc"]
        {
            let player = under_way().press(detour);
            assert_eq!(
                (player.state.mode(), player.board()),
                (Mode::Playing, under_way().board()),
                "{detour}"
            );
        }
    }

    #[test]
    fn a_game_that_cannot_be_saved_is_not_set_aside_as_if_it_were() {
        for keys in ["n s", "s d Esc", "m"] {
            let mut player = under_way();
            player.act(Action::Stored(Err("full".into())));
            let refused = player.clone().press(keys.trim_end_matches(" Esc"));
            assert_eq!(refused.state.notice, Some(Notice::CannotBeSaved), "{keys}");
            assert_eq!(player.press(keys).guesses().len(), 1);
        }
    }
}
