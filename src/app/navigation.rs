//! Goes from screen to screen, and loses nothing unasked.

use super::screens::{Board, PuzzleScreen, Stake};
use super::state::Page;
use super::{Effect, Notice, Prompt, Screen, State};
use crate::engine::Ending;
use crate::play::ActiveGame;
use crate::report::challenge::command_in;

/// Where to go after a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Next {
    Stay,
    /// Shows a screen, in place of those that it [replaces](Screen::replaces).
    Open(Box<Screen>),
    /// Stays, and copies this challenge for a friend.
    Copy(String),
    Back,
    Home,
    Quit,
}

/// What became of the last game that was closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Farewell {
    Ended(Ending),
    Saved,
}

impl Next {
    pub fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(Box::new(screen.into()))
    }

    /// Whether going there closes `screen`. Home is never closed.
    fn closes(&self, screen: &Screen, is_in_view: bool) -> bool {
        match self {
            _ if matches!(screen, Screen::Home(_)) => false,
            Self::Stay | Self::Copy(_) => false,
            Self::Open(new) => new.replaces(screen),
            Self::Back => is_in_view,
            Self::Home | Self::Quit => true,
        }
    }

    /// Whether it starts a new game or puzzle in place of `screen`, which is one of the same kind.
    fn starts_afresh(&self, screen: &Screen) -> bool {
        let Self::Open(new) = self else { return false };
        match (&**new, screen) {
            (Screen::Board(board), Screen::Board(_)) => board.is_new_random_game(),
            (Screen::Puzzle(PuzzleScreen::Making { .. }), Screen::Puzzle(_)) => true,
            _ => false,
        }
    }
}

impl State {
    /// Goes on, unless that would lose something. Then that is shown and asked about first.
    pub(super) fn go(&mut self, next: Next) {
        if let Some(index) = self.screen_to_ask_about(&next) {
            self.bring_to_front(index);
            self.prompt = Some(Prompt::Leaving(next));
            self.notice = None;
        } else {
            self.go_unasked(next);
        }
    }

    /// The index of the nearest screen that would close, and should not without a question.
    fn screen_to_ask_about(&self, next: &Next) -> Option<usize> {
        let needs_a_question = |index: usize, screen: &Screen| {
            let is_in_view = index == self.behind.len();
            match screen.stake() {
                _ if !next.closes(screen, is_in_view) => false,
                None => false,
                Some(Stake::UnsavedWork) => true,
                Some(Stake::Resumable) if self.warnings.saving_fails() => true,
                // Nothing would be lost, but the player may mean to be done with the game.
                Some(Stake::Resumable) => {
                    next.starts_afresh(screen) || (*next == Next::Quit && is_in_view)
                }
            }
        };
        let screens = self.screens().enumerate();
        screens
            .filter(|&(index, screen)| needs_a_question(index, screen))
            .map(|(index, _)| index)
            .last()
    }

    pub(super) fn go_unasked(&mut self, next: Next) {
        let closed: Vec<Page> =
            self.behind.extract_if(.., |page| next.closes(&page.screen, false)).collect();
        for page in closed {
            self.put_away(page.screen);
        }
        if next.closes(&self.page.screen, true)
            && let Some(below) = self.behind.pop()
        {
            let closed = std::mem::replace(&mut self.page, below);
            self.put_away(closed.screen);
            self.page.screen.refresh();
        }
        match next {
            Next::Open(screen) => {
                if let Some(greeting) = screen.board().and_then(Board::greeting) {
                    self.notice = Some(greeting);
                }
                self.show(Page::new(*screen));
            }
            Next::Copy(challenge) => self.copy(challenge),
            Next::Quit => self.effects.push(Effect::Exit),
            Next::Stay | Next::Back | Next::Home => {}
        }
    }

    /// The open screens, from home to the one in view.
    pub(super) fn screens(&self) -> impl Iterator<Item = &Screen> {
        self.behind.iter().chain([&self.page]).map(|page| &page.screen)
    }

    /// Shows the screen that has this index among [`Self::screens`].
    pub(super) fn bring_to_front(&mut self, index: usize) {
        if index < self.behind.len() {
            let page = self.behind.remove(index);
            self.show(page);
        }
    }

    fn copy(&mut self, challenge: String) {
        self.notice = Some(Notice::Copied(command_in(&challenge).to_owned()));
        self.effects.push(Effect::Copy(challenge.clone()));
        self.challenge = Some(challenge);
    }

    fn show(&mut self, page: Page) {
        self.behind.push(std::mem::replace(&mut self.page, page));
    }

    fn put_away(&mut self, screen: Screen) {
        match screen {
            Screen::Board(board) => self.put_game_away(*board.active),
            Screen::Puzzle(PuzzleScreen::Open { mut active, .. }) => {
                if active.is_under_way() {
                    self.notice = Some(Notice::SavedForLater);
                    self.farewell = Some(Farewell::Saved);
                }
                // Saved once more, it becomes the latest, and a save that failed is tried again.
                if active.is_under_way() || active.is_over() && self.warnings.saving_fails() {
                    active.mark_unsaved();
                }
                self.effects.extend(active.take_changes().map(Effect::store));
            }

            _ => {}
        }
    }

    fn put_game_away(&mut self, mut active: ActiveGame) {
        if active.is_under_way() {
            self.notice = Some(Notice::SavedForLater);
        }
        active.close(self.warnings.saving_fails());
        let playthrough = active.playthrough();
        self.farewell = match playthrough.game.ending() {
            Some(ending) => Some(Farewell::Ended(ending)),
            None if playthrough.is_worth_keeping() => Some(Farewell::Saved),
            None => None,
        };
        if let Some(changed) = active.take_changes() {
            self.effects.push(Effect::store(changed));
        }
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
        (player.stored().last().map(|last| last.game.status()), player.farewell())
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
        assert_eq!(["r y q", "h q", "r y n q"].map(|keys| left(keys).0), [Some(Status::GaveUp); 3]);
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
        for keys in ["n", "s d", "m"] {
            let mut player = under_way();
            player.act(Action::Stored(Err("full".into())));
            let refused = player.press(keys).press("s");
            assert_eq!(refused.state.notice, Some(Notice::CannotBeSaved), "{keys}");
            assert_eq!(refused.guesses().len(), 1);
        }
    }

    #[test]
    fn a_side_trip_to_a_new_game_asks_before_it_discards_work() {
        let asked = Player::at_home().press("b 01 Enter s Enter");
        assert_eq!(asked.state.mode(), Mode::Discarding);
        assert_eq!(asked.press("Esc").state.mode(), Mode::Scoring);
    }
}
