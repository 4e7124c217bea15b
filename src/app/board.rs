use super::hints::Hints;
use super::leave::Fate;
use super::pencil::Pencil;
use super::{Command, Draft, Effect, Message};
use crate::engine::Game;
use crate::english::counted;
use crate::journal::Playthrough;

/// The game on the table, and the player's hand on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub play: Playthrough,
    pub draft: Draft,
    pub pencil: Pencil,
    pub hints: Hints,
    /// The game as it was last handed over to be saved.
    kept: Option<Playthrough>,
    revealed: bool,
    /// How many guesses back the last `p` reached.
    recalled: usize,
}

impl Board {
    pub fn new(mut play: Playthrough, revealed: bool) -> Self {
        let kept = Some(play.clone());
        play.assisted |= revealed;
        let draft = Draft::new(play.game.rules());
        Self {
            play,
            draft,
            pencil: Pencil::default(),
            hints: Hints::default(),
            kept,
            revealed,
            recalled: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn shows_secret(&self) -> bool {
        self.revealed || self.game().is_over()
    }

    /// Whether leaving the game would discard guesses.
    pub fn is_under_way(&self) -> bool {
        !self.game().is_over() && !self.game().clues().is_empty()
    }

    pub fn update(&mut self, command: Command) -> Result<(), Message> {
        let recalled = std::mem::take(&mut self.recalled);
        match command {
            Command::Submit => return self.submit(),
            Command::Previous => return self.recall(recalled),
            Command::Reveal => self.revealed = !self.revealed,
            Command::Hint => self.hints.request(),
            _ => return self.draft.edit(command),
        }
        self.play.assisted = true;
        Ok(())
    }

    /// Asks for the game to be saved or recorded, if it has changed since it last was.
    pub(super) fn keep(&mut self) -> Option<Effect> {
        let is_due = self.play.is_worth_keeping() && self.kept.as_ref() != Some(&self.play);
        is_due.then(|| Effect::Keep(self.kept.insert(self.play.clone()).clone().into()))
    }

    /// An untouched game is given up whatever its fate, unless it is the daily, which can wait.
    pub(super) fn leave(&mut self, fate: Fate) {
        let can_wait = self.is_under_way() || self.play.daily_date().is_some();
        if !can_wait || fate == Fate::GiveUp && self.is_under_way() {
            self.play.game.give_up();
        } else if !self.game().is_over() {
            // Saved once more, it becomes the latest, and a save that failed is tried again.
            self.kept = None;
        }
    }

    /// Where the game stands, in a sentence.
    pub fn summary(&self) -> Message {
        match (self.game().ending(), self.game().clues()) {
            (Some(ending), _) if ending.won => Message::success(ending.to_string()),
            (Some(ending), _) => Message::strong(ending.to_string()),
            (None, []) => {
                let length = self.game().rules().length();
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

    /// The rows that rule the draft out as the secret, if it could be played.
    pub fn clashes(&self) -> Vec<usize> {
        let legal = self.draft.code().filter(|&code| self.game().check(code).is_ok());
        let rows = self.game().clues().iter().enumerate();
        rows.filter(|(_, clue)| legal.is_some_and(|code| !clue.allows(code)))
            .map(|(row, _)| row)
            .collect()
    }

    pub fn clash_warning(&self, row: usize) -> Option<Message> {
        let code = self.draft.code()?;
        let pegs = code.score(self.game().clues().get(row)?.guess());
        let (number, exact, misplaced) = (row + 1, pegs.exact(), pegs.misplaced());
        Some(Message::caution(format!(
            "{code} can't be the secret: guess {number} would have scored {exact} ● {misplaced} ○."
        )))
    }

    fn submit(&mut self) -> Result<(), Message> {
        let guess = self.draft.complete_code()?;
        self.play.game.guess(guess).map_err(|error| Message::unplayable(guess, error))?;
        self.draft = Draft::new(self.game().rules());
        self.hints.next_turn();
        Ok(())
    }

    fn recall(&mut self, recalled: usize) -> Result<(), Message> {
        let mut latest_first = self.game().clues().iter().rev().cycle();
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
    fn a_clash_names_its_guess_and_never_blocks() {
        let player = Player::at_board("7582").press("0123 Enter 4567 Enter 7531");
        let board = &player.state.board;
        assert_eq!(board.clashes(), [0]);
        assert_eq!(
            board.clash_warning(0).unwrap().text,
            "7531 can't be the secret: guess 1 would have scored 0 ● 2 ○."
        );
        let player = player.press("Enter p");
        assert_eq!((player.guesses().len(), player.state.board.clashes()), (3, vec![]));
    }

    #[test]
    fn a_hint_or_a_look_at_the_secret_marks_the_game_for_good() {
        let assisted = |keys| Player::at_board("7582").press(keys).state.board.play.assisted;
        assert_eq!(["0123 Enter p Tab x Tab", "h", "rr"].map(assisted), [false, true, true]);
    }

    #[test]
    fn every_change_but_the_draft_is_kept_once() {
        let kept = |keys| Player::at_board("7582").press(keys).kept().len();
        assert_eq!(
            [
                "0123",
                "0123 Enter 45",
                "0123 Enter Tab x",
                "0123 Enter hh",
                "7582 Enter Enter Esc q"
            ]
            .map(kept),
            [0, 1, 2, 2, 1]
        );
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
