//! Goes from screen to screen. Every game is saved as it goes, so leaving one loses nothing.

use super::state::Page;
use super::{Effect, Notice, Screen, State};
use crate::config::Change;
use crate::engine::{GameResult, Status};
use crate::play::arrival::{Arrival, Request};
use crate::records::{GameRecord, GameStage, LastStored, Record};
use crate::wording::challenge::Challenge;

/// Where to go after a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Next {
    Stay,
    /// Stays, and copies this challenge for a friend.
    Copy(Challenge),
    /// Shows a screen, from which going back leads to this one.
    Open(Box<Screen>),
    /// Shows a screen in place of all that are open, so that going back leads home.
    Replace(Box<Screen>),
    /// Goes home, and asks for a game or a puzzle. It is shown when it arrives.
    Play(Request),
    Back,
    Quit,
}

/// What became of the game that was open when the player quit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LastGame {
    Ended(GameResult),
    /// The player gave it up on the way out, and so has seen no report of it.
    GivenUp(Box<GameRecord>),
    Saved,
}

impl Next {
    pub fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(Box::new(screen.into()))
    }

    pub fn replace_with(screen: impl Into<Screen>) -> Self {
        Self::Replace(Box::new(screen.into()))
    }
}

impl LastGame {
    fn of(record: &Record) -> Option<Self> {
        match record {
            _ if record.is_under_way() => Some(Self::Saved),
            Record::Game(game)
                if game.game.status() == Status::GaveUp && game.stage() == GameStage::Over =>
            {
                Some(Self::GivenUp(game.clone().into()))
            }
            // Nobody can play an untouched random game again, so its secret may as well be told.
            Record::Game(game_record)
                if game_record.game.is_over() || !game_record.kind.is_opened_by_id() =>
            {
                let mut game = game_record.game.clone();
                game.give_up();
                game.result().map(Self::Ended)
            }
            _ => None,
        }
    }
}

impl State {
    pub fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Copy(challenge) => self.copy(challenge),
            Next::Open(screen) => self.show(*screen),
            Next::Replace(screen) => {
                self.go_home();
                self.show(*screen);
            }
            Next::Play(request) => {
                self.go_home();
                let deal = self.services.deal();
                self.services.effects.push(Effect::Open(request, deal));
            }
            Next::Back => {
                let changes = self.close();
                let next = self.page.screen.take_changes(&changes, &self.services);
                self.go(next);
            }
            Next::Quit => {
                self.last_game = None;
                self.go_home();
                self.services.effects.push(Effect::Exit);
            }
        }
    }

    /// Shows a game or a puzzle, which the store has locked against other windows.
    pub fn arrive(&mut self, arrival: Arrival) {
        let greeting = arrival.greeting().map(Notice::Arrived);
        if let Some(screen) = self.services.screen_for(arrival) {
            self.go(Next::replace_with(screen));
            self.notice = greeting.or(self.notice.take());
        }
    }

    fn copy(&mut self, Challenge { text, command }: Challenge) {
        self.notice = Some(Notice::Copied(command));
        self.services.effects.push(Effect::Copy(text.clone()));
        self.challenge = Some(text);
    }

    fn show(&mut self, screen: Screen) {
        // A damaged line stays in its file, so it is told of only where the figures are shown.
        if screen.shows_figures()
            && let Some(records) = &self.services.records
        {
            records.warnings.iter().cloned().for_each(|text| self.warnings.add(text));
        }
        self.behind.push(std::mem::replace(&mut self.page, Page::new(screen)));
    }

    fn go_home(&mut self) {
        while !self.behind.is_empty() {
            self.close();
        }
    }

    /// Closes the screen in view, unless that is home. Saves and returns the settings that were
    /// changed on it.
    fn close(&mut self) -> Vec<Change> {
        let Some(below) = self.behind.pop() else { return Vec::new() };
        let Page { mut screen, stored, .. } = std::mem::replace(&mut self.page, below);
        screen.close(&mut self.services);
        if let Some(record) = screen.record() {
            self.put_away(record, stored);
        }
        let changes = self.services.preferences.take_unsaved();
        if !changes.is_empty() {
            self.services.effects.push(Effect::SaveSettings(changes.clone()));
        }
        changes
    }

    /// Stores the record of a screen that has closed, and lets other windows have it.
    fn put_away(&mut self, record: Record, mut stored: LastStored) {
        self.last_game = LastGame::of(&record);
        self.page.screen.come_back_from(&record);
        match &record {
            _ if record.is_under_way() => self.notice = Some(Notice::SavedForLater),
            Record::Game(GameRecord { game, .. }) if game.status() == Status::GaveUp => {
                self.notice = game.result().map(Notice::Ended);
            }
            _ => {}
        }

        // This is the last chance for a save that failed. And on Windows our own lock has kept
        // an open game out of the records, so it is handed to them again.
        if self.warnings.saving_fails() || record.is_under_way() {
            stored = LastStored::default();
        }
        let key = record.key();
        self.services.effects.extend(stored.changed(Some(record)).map(Effect::store));
        self.services.effects.push(Effect::Release(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, Key, Mode};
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
    fn quitting_a_game_asks_once_and_only_g_gives_it_up() {
        assert!(!under_way().press("q").has_left());
        assert_eq!(outcome(&under_way().press("qq")), (Some(Status::Playing), Some(SAVED.into())));
        let told = Some("The secret number was 7582. You made 1 guess.".into());
        assert_eq!(outcome(&under_way().press("qg")), (Some(Status::GaveUp), told));
    }

    #[test]
    fn escape_clears_the_row_and_then_goes_home_where_the_game_can_be_resumed() {
        let cleared = under_way().press("Esc");
        assert_eq!(
            (cleared.state.mode(), cleared.bench().draft.can_clear()),
            (Mode::Playing, false)
        );
        let at_home = cleared.press("Esc");
        assert_eq!(
            (at_home.state.mode(), &at_home.state.notice),
            (Mode::Home, &Some(Notice::SavedForLater))
        );
        assert_eq!(at_home.press("Enter").guesses().len(), 1);
    }

    #[test]
    fn no_key_gives_up_a_game_that_is_out_of_view() {
        for keys in ["s q", "? q"] {
            let saved = (Some(Status::Playing), Some(SAVED.into()));
            assert_eq!(outcome(&under_way().press(keys)), saved, "{keys}");
        }
        assert_eq!(
            under_way().press("s Enter").stored().last().unwrap().game.status(),
            Status::Playing
        );
    }

    #[test]
    fn control_c_saves_and_leaves_from_any_screen() {
        for detour in ["", "q", "n", "?", "s", "Tab", "Home"] {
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
        assert_eq!(outcome(&Player::at_home().press("Enter Home q")), (None, None));

        assert_eq!(outcome(&Player::at_home().press("Daily q")), (None, None));
        assert_eq!(outcome(&Player::at_home().press("Daily r y qq")).0, Some(Status::Playing));
    }

    #[test]
    fn a_friends_game_keeps_its_secret_or_leaves_a_trace_of_the_look() {
        let left = |keys| {
            let mut player = Player::at_home();
            player.act(Action::Paste("5TXV1AW2GV".into()));
            outcome(&player.press(keys))
        };
        assert_eq!(left("q"), (None, None));
        assert_eq!(["r y qq", "h qq"].map(|keys| left(keys).0), [Some(Status::Playing); 2]);
        assert_eq!(left("r y n y q").0, Some(Status::GaveUp));
    }

    #[test]
    fn a_new_game_keeps_the_rules_and_gives_the_old_one_up_after_a_question() {
        let player = Player::at_board("007").press("123 Enter n y");
        assert_eq!(player.notice(), "The secret number was 007. You made 1 guess.");
        assert_eq!((player.guesses().len(), player.rules().length()), (0, 3));
        assert_eq!(player.stored().last().unwrap().game.status(), Status::GaveUp);
    }

    #[test]
    fn going_back_destroys_nothing() {
        for detour in
            ["q Esc", "n Esc", "? Esc", "s Right Down Right Esc", "s Up Right Esc", "Tab Esc"]
        {
            let player = under_way().press(detour);
            assert_eq!(
                (player.state.mode(), player.board()),
                (Mode::Playing, under_way().board()),
                "{detour}"
            );
        }
    }
}
