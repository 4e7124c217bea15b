use super::challenge::Shared;
use super::{Next, Outcome, Review};
use crate::app::{Destination, Effect, Global, Mode, Prompt, Question};
use crate::config::Config;
use crate::engine::{Game, GuessError, Status};
use crate::journal::{Origin, Playthrough};
use crate::play::Refusal;
use crate::play::draft::{Draft, Edit};
use crate::play::hints::{Hint, Hints};
use crate::play::note_cursor::{self, NoteCursor};
use crate::solver::Situation;
use crate::tutor::Deduction;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub playthrough: Playthrough,
    pub draft: Draft,
    pub note_cursor: NoteCursor,
    pub hints: Hints,
    /// After each guess, as far as they have been counted.
    pub codes_left: Vec<usize>,
    /// While the secret turns over after a win: the frames so far. Each tile takes two.
    pub flip: Option<usize>,
    pub par: Option<usize>,
    /// If this is practice, which is never stored: how many guesses it was given.
    pub practice_from: Option<usize>,
    /// The game as it was last handed over to be stored.
    stored: Option<Playthrough>,
    is_revealed: bool,
    /// How many guesses back the last [`Command::Previous`] reached.
    recalled: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Edit(Edit),
    Note(note_cursor::Command),
    Guess,
    Previous,
    Hint,
    BestGuess,
    Reveal,
    NewGame,
    Review,
    Share,
}

impl Board {
    pub fn new(mut playthrough: Playthrough, is_revealed: bool) -> Self {
        let stored = Some(playthrough.clone());
        playthrough.assisted |= is_revealed && !playthrough.game.is_over();
        Self {
            draft: Draft::new(playthrough.game.rules()),
            playthrough,
            note_cursor: NoteCursor::default(),
            hints: Hints::default(),
            codes_left: Vec::new(),
            flip: None,
            par: None,
            practice_from: None,
            stored,
            is_revealed,
            recalled: 0,
        }
    }

    pub fn for_practice(playthrough: Playthrough) -> Self {
        Self {
            practice_from: Some(playthrough.game.clues().len()),
            ..Self::new(playthrough, false)
        }
    }

    pub fn game(&self) -> &Game {
        &self.playthrough.game
    }

    pub fn shows_secret(&self) -> bool {
        self.is_revealed || self.game().is_over()
    }

    /// Whether it is a real game that has guesses and goes on.
    pub fn is_under_way(&self) -> bool {
        self.practice_from.is_none() && !self.game().is_over() && !self.game().clues().is_empty()
    }

    /// The rows that rule the draft out as the secret, if it could be played.
    pub fn clashes(&self) -> Vec<usize> {
        let legal = self.draft.code().filter(|&code| self.game().check(code).is_ok());
        legal.map_or(Vec::new(), |code| code.broken_clues(self.game().clues()).collect())
    }

    pub(super) fn mode(&self) -> Mode {
        match (self.game().is_over(), self.note_cursor.is_active) {
            (true, _) => Mode::Finished,
            (false, true) => Mode::Noting,
            (false, false) => Mode::Playing,
        }
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        command != Command::Share || self.practice_from.is_none()
    }

    pub(super) fn update(&mut self, command: Command, config: &Config) -> Outcome {
        let rules = self.game().rules();
        let recalled = std::mem::take(&mut self.recalled);
        self.note_cursor.is_active &= matches!(command, Command::Note(_) | Command::Hint);
        let is_help = matches!(command, Command::Hint | Command::BestGuess | Command::Reveal);
        if is_help && self.playthrough.counts_for_the_streak() {
            return Ok(Next::Prompt(Prompt::Helping(command)));
        }
        self.playthrough.assisted |= is_help;
        match command {
            Command::Edit(Edit::Clear)
                if self.practice_from.is_some() && self.draft == Draft::new(rules) =>
            {
                return Ok(Next::Run(Global::Back));
            }
            Command::Edit(edit) => self.draft.edit(edit)?,
            Command::Note(command) => {
                self.note_cursor.update(command, &mut self.playthrough.notes, rules)?;
            }
            Command::Guess => return self.guess(),
            Command::Previous => {
                let clue = self.game().clues().iter().rev().cycle().nth(recalled);
                self.draft.fill(clue.ok_or(Refusal::NoPreviousGuess)?.guess());
                self.recalled = recalled + 1;
            }
            Command::Hint => self.hints.request(),
            Command::BestGuess => match &self.hints.shown {
                Some(Hint::Guess(advice)) => self.draft.fill(advice.guess()),
                Some(Hint::Lesson(..)) | None => self.hints.request_guess(),
            },
            Command::Reveal => self.is_revealed = !self.is_revealed,
            Command::NewGame => {
                // The daily's rules are not the player's choice.
                let rules = self.playthrough.origin.daily_date().map_or(rules, |_| config.rules);
                return Ok(Next::Leave(Destination::NewGame(rules)));
            }
            Command::Review => return Ok(Next::open(Review::of(self.game()))),
            Command::Share => {
                return Ok(Next::Share(Shared::Game(self.playthrough.clone().into())));
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn question(&self, config: &Config) -> Option<Question> {
        let game = self.game();
        if config.show_codes_left && self.codes_left.len() < game.clues().len() {
            return Some(Question::CodesLeft(Situation::of(game)));
        }
        if game.is_over() {
            return self.par.is_none().then(|| Question::Par(game.clone()));
        }
        self.hints.question(|| Situation::of(game), self.playthrough.notes)
    }

    /// When nothing more follows, the hint is the best guess.
    pub(super) fn teach(&mut self, lesson: Deduction) {
        let rules = self.game().rules();
        match lesson {
            Deduction::Complete => self.hints.request_guess(),
            lesson => self.hints.teach(lesson, &mut self.playthrough.notes, rules),
        }
    }

    pub(in crate::app) fn tick(&mut self) {
        let frames = 2 * self.game().rules().length();
        self.flip = self.flip.map(|frame| frame + 1).filter(|&frame| frame < frames);
    }

    /// Asks for the game to be saved or recorded, if it has changed since it last was.
    pub(in crate::app) fn store(&mut self) -> Option<Effect> {
        let is_due = self.practice_from.is_none()
            && self.playthrough.is_worth_keeping()
            && self.stored.as_ref() != Some(&self.playthrough);
        is_due.then(|| Effect::Store(self.stored.insert(self.playthrough.clone()).clone().into()))
    }

    /// Ends a game without a guess, which tells its secret. But the daily can wait, and a friend's
    /// game keeps its secret unless the help that was taken must go on record.
    pub(in crate::app) fn close(&mut self, saving_fails: bool) {
        let can_wait = match self.playthrough.origin {
            Origin::Daily { .. } => true,
            Origin::Shared => !self.playthrough.assisted,
            Origin::Random | Origin::Chosen => false,
        };
        if self.game().clues().is_empty() && !can_wait {
            self.playthrough.game.give_up();
        } else if !self.game().is_over() || saving_fails {
            // Saved once more, it becomes the latest, and a save that failed is tried again.
            self.stored = None;
        }
    }

    fn guess(&mut self) -> Outcome {
        let guess = self.draft.complete_code()?;
        self.playthrough.game.guess(guess).map_err(|error| match error {
            GuessError::BreaksClue(number) => {
                Refusal::BreaksClue(guess, number - 1, self.game().clues()[number - 1])
            }
            error => Refusal::Unplayable(guess, error),
        })?;
        self.draft = Draft::new(self.game().rules());
        self.hints = Hints::default();
        self.flip = (self.game().status() == Status::Won && !self.is_revealed).then_some(0);
        Ok(Next::Guessed)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::app::{Action, Mode};
    use crate::testing::Player;

    #[test]
    fn a_refused_guess_gets_its_reason_keeps_the_draft_and_costs_nothing() {
        for (draft, reason) in [
            ("1123", "1123 can't be played: 1 is repeated, and duplicates are off."),
            ("0123", "0123 can't be played: it was already guess 1."),
            ("45", "The guess is too short: it needs 4 digits."),
        ] {
            let typed = Player::at_board("7582").press("0123 Enter").press(draft);
            let refused = typed.clone().press("Enter");
            assert_eq!((&*refused.notice(), refused.board()), (reason, typed.board()));
        }
    }

    #[test]
    fn hard_mode_holds_for_any_new_game_and_names_the_clue_that_a_guess_breaks() {
        let hard = || Player::at_home().press("s Down Down Down Down Down Right");
        assert!(
            hard().press("Enter").board().game().is_hard()
                && hard().press("Esc d").board().game().is_hard()
        );
        let mut player = hard().press("Esc");
        player.act(Action::Paste("5TXV1AW2GV".into()));
        let refused = player.press("0123 Enter 4567 Enter");
        assert_eq!(
            refused.notice(),
            "4567 can't be the secret: guess 1 would have scored no pegs. Hard mode allows only guesses that could be."
        );
        assert_eq!(refused.guesses().len(), 1);
        assert!(
            refused.press("Esc 7582 Enter c").text().contains("Found in 2 guesses in hard mode")
        );
    }

    #[test]
    fn a_finished_game_is_not_marked_by_a_later_look_but_is_stored_again_if_that_failed() {
        let mut won = Player::at_board("7582").press("7582 Enter");
        assert!(!super::Board::new(won.board().playthrough.clone(), true).playthrough.assisted);
        won.act(Action::Stored(Err("full".into())));
        assert_eq!(won.press("q").stored().len(), 2);
    }

    #[test]
    fn a_clash_names_its_guess_and_never_blocks() {
        let player = Player::at_board("7582").press("0123 Enter 4567 Enter 7531");
        assert_eq!(player.board().clashes(), [0]);
        let player = player.press("Enter p");
        assert_eq!((player.guesses().len(), player.board().clashes()), (3, vec![]));
    }

    #[test]
    fn a_hint_or_a_look_at_the_secret_marks_the_game_for_good() {
        let assisted = |keys| Player::at_board("7582").press(keys).board().playthrough.assisted;
        assert_eq!(["0123 Enter p Tab x Tab", "h", "rr"].map(assisted), [false, true, true]);
    }

    #[test]
    fn every_change_but_the_draft_is_stored_once() {
        let stored = |keys| Player::at_board("7582").press(keys).stored().len();
        let keys = [
            "0123",
            "0123 Enter 45",
            "0123 Enter Tab x",
            "0123 Enter hh",
            "7582 Enter Enter Esc q",
        ];
        assert_eq!(keys.map(stored), [0, 1, 2, 2, 1]);
    }

    #[test]
    fn previous_steps_back_through_the_guesses() {
        let draft = |keys| {
            let player = Player::at_board("7582").press("0123 Enter 4567 Enter").press(keys);
            player.board().draft.code().unwrap().to_string()
        };
        assert_eq!(["p", "pp", "ppp", "p Left p"].map(draft), ["4567", "0123", "4567", "4567"]);
        assert_eq!(Player::at_board("7582").press("p").notice(), "There is no previous guess yet.");
    }

    #[test]
    fn the_secret_turns_over_in_under_a_second_and_holds_up_no_key() {
        let mut player = Player::at_board("00742").press("00742 Enter");
        assert_eq!(player.clone().press("Enter").state.mode(), Mode::Review);
        let mut elapsed = Duration::ZERO;
        while let Some(tick) = player.state.next_tick() {
            elapsed += tick;
            player.act(Action::Tick);
        }
        assert!((300..1000).contains(&elapsed.as_millis()), "{elapsed:?}");
    }

    #[test]
    fn the_keys_of_the_draft_and_the_notes_reach_them() {
        let typed = Player::at_board("7582").press("9 Esc 8 Ctrl-U 129 Del Up Right Down Left 5");
        assert_eq!(typed.board().draft.code(), "1259".parse().ok());
        let mut noted = Player::at_board("7582").press("0134 Enter Tab 5 Down y 6 Del");
        assert_eq!(noted.notice(), "That follows from your note that 5 is first.");
        assert!(noted.text().contains("in?  ·  ·  ·  ·  ·  ✓  ·"), "the clues write no note");
    }
}
