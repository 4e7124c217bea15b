use std::collections::HashSet;

/// Trouble with files. A warning stays on screen until the next key after it was drawn.
#[derive(Debug, Clone, Default)]
pub struct Warnings {
    all: Vec<Warning>,
    drawn: usize,
    /// Each text is warned of once.
    said: HashSet<String>,
    /// Whether the last attempt to store something failed.
    saving_fails: bool,
}

/// Each holds its cause, in the words of the store.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    SavingFails(String),
    Other(String),
}

impl Warnings {
    pub fn all(&self) -> &[Warning] {
        &self.all
    }

    /// Those that no frame has shown yet.
    pub fn unseen(&self) -> &[Warning] {
        &self.all[self.drawn..]
    }

    pub fn saving_fails(&self) -> bool {
        self.saving_fails
    }

    pub fn add(&mut self, text: String) {
        if self.said.insert(text.clone()) {
            self.all.push(Warning::Other(text));
        }
    }

    pub(super) fn note_saved(&mut self, warning: Option<String>) {
        self.saving_fails = false;
        if let Some(warning) = warning {
            self.add(warning);
        }
    }

    /// Warns of the first failure in a row only.
    pub(super) fn note_not_saved(&mut self, cause: String) {
        if !self.saving_fails {
            self.all.push(Warning::SavingFails(cause));
        }
        self.saving_fails = true;
    }

    pub(super) fn note_drawn(&mut self) {
        self.drawn = self.all.len();
    }

    pub(super) fn dismiss(&mut self) {
        self.all.drain(..std::mem::take(&mut self.drawn));
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{Action, Scroll};
    use crate::testing::{Disk, Player};

    #[test]
    fn a_disk_that_stays_full_is_warned_of_once_and_the_game_plays_on() {
        let mut player = Player::at_board("7582");
        player.disk = Disk::Full;
        let mut shown = Vec::new();
        for keys in ["0123 Enter", "45", "67 Enter", "1548 Enter"] {
            player = player.press(keys);
            player.act(Action::Drawn(Scroll::default()));
            shown.push(player.state.warnings.all().len());
        }
        assert_eq!((shown, player.guesses().len()), (vec![1, 0, 0, 0], 3));
        let farewell = player.press("qq").farewell();
        assert_eq!(farewell.unwrap(), "The game could not be saved.");
    }

    #[test]
    fn a_warning_stands_beside_the_task_and_goes_with_the_next_key() {
        for (mut player, task) in [
            (Player::at_home().press("Learn Down Down Down Down Down Enter Tab"), "Which of these"),
            (Player::at_the_lock().press("042 Enter"), "Solved"),
        ] {
            player.state.warnings.add("Skipped a line. ".repeat(8));
            assert!(
                ["Skipped", task].iter().all(|text| player.text().contains(text)),
                "{}",
                player.text()
            );
            assert!(!player.press("z").text().contains("Skipped"));
        }
    }

    #[test]
    fn a_puzzle_is_not_said_to_be_saved_once_that_has_failed() {
        let mut player = Player::at_the_lock().press("h Home");
        assert!(player.notice().contains("saved"));
        player.act(Action::Stored(Err("full".into())));
        assert_eq!(player.notice(), "");
    }
}
