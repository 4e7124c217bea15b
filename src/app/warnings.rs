/// Trouble with files. A warning stays on screen until the next guess after it was drawn.
#[derive(Debug, Default)]
pub struct Warnings {
    texts: Vec<String>,
    drawn: usize,
    /// Whether the last attempt to save or record a game failed.
    is_unkept: bool,
}

impl Warnings {
    pub fn all(&self) -> &[String] {
        &self.texts
    }

    /// Those that no frame has shown yet.
    pub fn unseen(&self) -> &[String] {
        &self.texts[self.drawn..]
    }

    pub fn is_unkept(&self) -> bool {
        self.is_unkept
    }

    pub(super) fn add(&mut self, text: String) {
        if !self.texts.contains(&text) {
            self.texts.push(text);
        }
    }

    /// Warns of the first failure in a row only.
    pub(super) fn note_keeping(&mut self, outcome: Result<(), String>) {
        let had_failed = std::mem::replace(&mut self.is_unkept, outcome.is_err());
        if let (Err(cause), false) = (outcome, had_failed) {
            self.add(format!("Games can't be saved: {cause}"));
        }
    }

    pub(super) fn note_drawn(&mut self) {
        self.drawn = self.texts.len();
    }

    pub(super) fn dismiss(&mut self) {
        self.texts.drain(..std::mem::take(&mut self.drawn));
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Action;
    use crate::app::testing::Player;

    #[test]
    fn a_game_that_cannot_be_saved_is_not_set_aside_as_if_it_were() {
        for keys in ["n s", "s d"] {
            let mut player = Player::at_board("7582").press("0123 Enter");
            player.act(Action::Kept(Err("full".into())));
            let player = player.press(keys);
            assert_eq!(
                (player.notice(), player.guesses().len()),
                ("This game can't be saved: finish it or give it up.", 1)
            );
        }
    }

    #[test]
    fn a_disk_that_stays_full_is_warned_of_once_and_the_game_plays_on() {
        let mut player = Player::at_board("7582");
        let mut shown = Vec::new();
        for keys in ["0123 Enter", "45", "67 Enter", "1548 Enter"] {
            player = player.press(keys);
            player.act(Action::Kept(Err("full".into())));
            player.act(Action::Drawn { overflow: 0 });
            shown.push(player.state.warnings.all().len());
        }
        assert_eq!((shown, player.guesses().len()), (vec![1, 1, 0, 0], 3));
        assert_eq!(player.press("qs").state.farewell().unwrap(), "The game could not be saved.");
    }
}
