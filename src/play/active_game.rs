use super::review::ask_par;
use super::{BenchAction, HasWorkbench, Loss, Refusal, Review, Task, Workbench};
use crate::engine::{Clue, Code, Feedback, Game};
use crate::journal::{Origin, Playthrough};
use crate::solver::{Par, Situation};

/// A game that is open: a workbench with a secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ActiveGame {
    /// Without its notes and its mark of help, which are on the workbench.
    playthrough: Playthrough,
    bench: Workbench,
    is_revealed: bool,
    is_resumed: bool,
    /// The game as it was last handed over to be stored.
    stored: Option<Playthrough>,
    /// After each guess, as far as they have been counted.
    pub codes_left: Vec<usize>,
    pub par: Option<Par>,
}

/// The player's choices for any game, wherever it is opened.
#[derive(Debug, Clone, Copy, Default)]
pub struct Setup {
    /// It holds for a game that has no guess yet.
    pub is_hard: bool,
    /// It holds for a game that is begun afresh, but never for the daily.
    pub reveals_new_games: bool,
    /// It holds for this game, whatever it is.
    pub reveals_this_game: bool,
}

impl ActiveGame {
    pub fn open(playthrough: Playthrough, setup: Setup) -> Self {
        let mut playthrough = playthrough.in_mode(setup.is_hard);
        let stored = Some(playthrough.clone());
        let is_resumed = playthrough.is_worth_keeping();
        let is_daily = playthrough.origin.daily_date().is_some();
        let is_revealed =
            setup.reveals_this_game || (setup.reveals_new_games && !is_resumed && !is_daily);
        let mut bench = Workbench::new(Situation::of(&playthrough.game));
        bench.notes = std::mem::take(&mut playthrough.notes);
        bench.helped_from = playthrough.helped_from.take();

        let codes_left = Vec::new();
        let mut game =
            Self { playthrough, bench, is_revealed, is_resumed, stored, codes_left, par: None };
        if is_revealed {
            game.accept_help();
        }
        game
    }

    pub fn game(&self) -> &Game {
        &self.playthrough.game
    }

    pub fn origin(&self) -> Origin {
        self.playthrough.origin
    }

    pub fn is_assisted(&self) -> bool {
        self.bench.helped_from.is_some()
    }

    /// Whether it was begun before it was opened this time.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Whether it has guesses and goes on.
    pub fn is_under_way(&self) -> bool {
        !self.game().is_over() && !self.game().clues().is_empty()
    }

    pub fn shows_secret(&self) -> bool {
        self.is_revealed || self.game().is_over()
    }

    /// The game as it would be stored.
    pub fn playthrough(&self) -> Playthrough {
        Playthrough {
            notes: self.bench.notes,
            helped_from: self.bench.helped_from,
            ..self.playthrough.clone()
        }
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        self.bench.paste(text)
    }

    pub fn guess(&mut self, guess: Code) -> Result<Feedback, Refusal> {
        let game = &mut self.playthrough.game;
        let pegs = game.guess(guess).map_err(|error| self.bench.refusal(guess, error))?;
        self.bench.add_clue(Clue::new(guess, pegs));
        Ok(pegs)
    }

    /// One key must not spoil a game that counts. One with a chosen secret never does.
    pub fn toggle_secret(&mut self) -> Result<(), Refusal> {
        let still_counts = !self.is_assisted() && self.origin() != Origin::Chosen;
        if still_counts && !self.playthrough().counts_for_the_streak() {
            return Err(Refusal::NeedsConsent(Loss::Game));
        }
        self.take_help()?;
        self.is_revealed = !self.is_revealed;
        Ok(())
    }

    /// A review of a game that goes on tells what follows from its clues, so it is help.
    pub fn review(&mut self) -> Result<Review, Refusal> {
        let secret = self.game().ending().map(|ending| ending.secret);
        let review = Review::new(self.bench.situation.clone(), secret, self.bench.helped_from)?;
        self.take_help()?;
        Ok(review)
    }

    /// Marks the game as assisted. This is also the player's yes to [`Refusal::NeedsConsent`].
    pub fn accept_help(&mut self) {
        if !self.game().is_over() {
            self.bench.note_help();
        }
    }

    /// Marks the game as assisted, unless the player must be asked first.
    pub fn take_help(&mut self) -> Result<(), Refusal> {
        if self.playthrough().counts_for_the_streak() && !self.game().is_over() {
            return Err(Refusal::NeedsConsent(Loss::Streak));
        }
        self.accept_help();
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.playthrough.game.give_up();
    }

    /// The game to save or record, if it has changed since this was last called.
    pub fn take_changes(&mut self) -> Option<Playthrough> {
        let playthrough = self.playthrough();
        if !playthrough.is_worth_keeping() || self.stored.as_ref() == Some(&playthrough) {
            return None;
        }
        self.stored = Some(playthrough.clone());
        Some(playthrough)
    }

    /// Ends a game without a guess, which tells its secret. But the daily can wait, and a friend's
    /// game keeps its secret unless the help that was taken must go on record.
    pub fn close(&mut self, saving_fails: bool) {
        let can_wait = match self.origin() {
            Origin::Daily { .. } => true,
            Origin::Shared => !self.is_assisted(),
            Origin::Random | Origin::Chosen => false,
        };
        if self.game().clues().is_empty() && !can_wait {
            self.give_up();
        } else if !self.game().is_over() || saving_fails {
            // Saved once more, it becomes the latest, and a save that failed is tried again.
            self.stored = None;
        }
    }

    /// Asks for the [`Self::codes_left`] that are missing.
    pub fn count_codes(&self) -> Option<Task<Self>> {
        if self.codes_left.len() == self.game().clues().len() {
            return None;
        }
        Some(Task::new(
            self.bench.situation.clone(),
            |situation, _| situation.codes_left(),
            |game, counts| game.codes_left = counts,
        ))
    }
}

impl HasWorkbench for ActiveGame {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        if action.is_help() {
            self.take_help()?;
        }
        self.bench.perform(action)
    }

    fn task(&self) -> Option<Task<Self>> {
        if !self.game().is_over() {
            return Some(self.bench.task()?.within(|game| Some(&mut game.bench)));
        }
        if self.par.is_some() {
            return None;
        }
        Some(ask_par(self.bench.situation.clone(), self.game().secret(), |game, par| {
            game.par = Some(par);
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::code;
    use crate::journal::RecordKey;
    use jiff::civil::date;

    fn daily() -> Playthrough {
        Playthrough::daily(date(2026, 12, 25), date(2026, 12, 25), RecordKey(1))
    }

    fn with_origin(origin: Origin) -> Playthrough {
        Playthrough { origin, ..daily() }
    }

    #[test]
    fn help_in_a_daily_that_counts_waits_for_a_yes_and_an_empty_review_is_no_help() {
        let mut game = ActiveGame::open(daily(), Setup::default());
        assert_eq!(game.review(), Err(Refusal::NothingToReview));
        game.guess(code("0123")).unwrap();
        for refusal in
            [game.perform(BenchAction::Hint).err(), game.toggle_secret().err(), game.review().err()]
        {
            assert_eq!(refusal, Some(Refusal::NeedsConsent(Loss::Streak)));
        }
        assert!(!game.is_assisted());
        game.accept_help();
        assert_eq!(game.perform(BenchAction::Hint), Ok(()));
    }

    #[test]
    fn the_setting_reveals_any_game_that_is_begun_afresh_but_the_daily() {
        let setup = Setup { reveals_new_games: true, ..Setup::default() };
        let is_revealed = |playthrough| ActiveGame::open(playthrough, setup).shows_secret();
        let fresh = [Origin::Random, Origin::Chosen, Origin::Shared].map(with_origin);
        assert_eq!(fresh.map(is_revealed), [true; 3]);
        let mut begun = with_origin(Origin::Shared);
        begun.game.guess(code("0123")).unwrap();
        assert_eq!([daily(), begun].map(is_revealed), [false; 2]);
    }

    #[test]
    fn a_finished_game_is_not_marked_by_a_later_look() {
        let mut won = daily();
        won.game.guess(won.game.secret()).unwrap();
        let mut game = ActiveGame::open(won, Setup { reveals_this_game: true, ..Setup::default() });
        assert!(game.review().is_ok() && !game.is_assisted());
    }
}
