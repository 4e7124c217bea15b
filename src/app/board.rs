use super::{Command, Draft, Message, counted};
use crate::engine::{CodeError, Game};

/// The game on the table, and the player's hand on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub game: Game,
    pub draft: Draft,
    revealed: bool,
    /// How many guesses back the last `p` reached.
    recalled: usize,
}

impl Board {
    pub fn new(game: Game, revealed: bool) -> Self {
        Self { draft: Draft::new(game.rules()), game, revealed, recalled: 0 }
    }

    pub fn shows_secret(&self) -> bool {
        self.revealed || self.game.is_over()
    }

    /// Whether leaving the game would discard guesses.
    pub fn is_under_way(&self) -> bool {
        !self.game.is_over() && !self.game.clues().is_empty()
    }

    pub fn update(&mut self, command: Command) -> Result<(), Message> {
        let recalled = std::mem::take(&mut self.recalled);
        match command {
            Command::Submit => return self.submit(),
            Command::Previous => return self.recall(recalled),
            Command::Reveal => self.revealed = !self.revealed,
            _ => return self.draft.edit(command),
        }
        Ok(())
    }

    /// Where the game stands, in a sentence.
    pub fn summary(&self) -> Message {
        match (self.game.ending(), self.game.clues()) {
            (Some(ending), _) if ending.won => Message::success(ending.to_string()),
            (Some(ending), _) => Message::strong(ending.to_string()),
            (None, []) => {
                let length = self.game.rules().length();
                Message::plain(format!(
                    "Type {length} digits, or pick them with the arrows, then press Enter."
                ))
            }
            (None, clues @ [.., last]) => Message::plain(format!(
                "Guess {}: {} correct, {} in the right place.",
                clues.len(),
                counted(last.feedback().correct().into(), "digit"),
                last.feedback().exact(),
            )),
        }
    }

    fn submit(&mut self) -> Result<(), Message> {
        let rules = self.game.rules();
        let too_short = CodeError::WrongLength(rules.length());
        let guess = self
            .draft
            .code()
            .ok_or_else(|| Message::warning(format!("The guess is too short: {too_short}.")))?;
        self.game
            .guess(guess)
            .map_err(|error| Message::warning(format!("{guess} can't be played: {error}.")))?;
        self.draft = Draft::new(rules);
        Ok(())
    }

    fn recall(&mut self, recalled: usize) -> Result<(), Message> {
        let mut latest_first = self.game.clues().iter().rev().cycle();
        let clue = latest_first
            .nth(recalled)
            .ok_or_else(|| Message::warning("There is no previous guess yet."))?;
        self.draft.fill(clue.guess());
        self.recalled = recalled + 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;
    use crate::engine::testing::code;

    #[test]
    fn a_played_guess_leaves_an_empty_row() {
        let player = Player::at_board("7582").press("0123 Enter 4567 Enter");
        assert_eq!(player.guesses(), [code("0123"), code("4567")]);
        assert_eq!(
            player.state.board.summary().text,
            "Guess 2: 2 digits correct, 1 in the right place."
        );
    }

    #[test]
    fn a_refused_guess_gets_its_reason_keeps_the_draft_and_costs_nothing() {
        for (draft, reason) in [
            ("1123", "1123 can't be played: 1 is repeated, and duplicates are off."),
            ("0123", "0123 can't be played: it was already guess 1."),
            ("45", "The guess is too short: it needs 4 digits."),
        ] {
            let typed = Player::at_board("7582").press("0123 Enter").press(draft);
            let board = typed.state.board.clone();
            let refused = typed.press("Enter");
            assert_eq!((refused.notice(), &refused.state.board), (reason, &board));
        }
    }

    #[test]
    fn previous_steps_back_through_the_guesses() {
        let draft = |keys| {
            let player = Player::at_board("7582").press("0123 Enter 4567 Enter").press(keys);
            player.state.board.draft.code().unwrap().to_string()
        };
        assert_eq!(["p", "pp", "ppp", "p Left p"].map(draft), ["4567", "0123", "4567", "4567"]);
        assert_eq!(Player::at_board("7582").press("p").notice(), "There is no previous guess yet.");
    }
}
