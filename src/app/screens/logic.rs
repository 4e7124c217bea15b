//! What the reducer asks of every screen, so that it need not know any of them.

use crate::app::{Command, Mode, Next, Notice, Services, State};
use crate::config::Change;
use crate::engine::Alphabet;
use crate::play::draft::Draft;
use crate::play::{BenchAction, GameSettings, Refusal, Task};
use crate::records::Record;

/// A screen's own commands are not here, as each screen has its own kind.
pub trait ScreenLogic {
    /// Which keys are active.
    fn mode(&self) -> Mode;

    /// What is to be stored of the screen, if anything. It has no default, because a screen that
    /// forgot it would lose the player's work.
    fn record(&self) -> Option<Record>;

    /// The next slow work that the screen is waiting for.
    fn task(&self, _services: &Services) -> Option<Task<State>> {
        None
    }

    /// Whether the player has to wait for that work. If not, the screen does not mention it.
    fn is_held_up_by_its_task(&self) -> bool {
        true
    }

    /// Slow work that must end before the `command` is run.
    fn task_before(&self, _command: Command, _services: &Services) -> Option<Task<State>> {
        None
    }

    /// Makes a move at the screen's workbench, or in its draft if that is all it has.
    fn perform(&mut self, _action: BenchAction, _services: &mut Services) -> Result<(), Notice> {
        Err(Notice::NotForThisScreen)
    }

    /// Whether such a move would do anything now.
    fn offers(&self, _action: BenchAction) -> bool {
        false
    }

    /// The row that is being typed, if there is one.
    fn draft(&self) -> Option<&Draft> {
        None
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet::DIGITS
    }

    /// What a paste does. On most screens it types into the draft.
    fn commands_for_paste(&self, text: &str) -> Result<Vec<Command>, Notice> {
        let draft = self.draft().ok_or(Notice::PasteUnused)?;
        // Counts of pegs are always digits.
        let alphabet = draft.symbols_at_the_cursor().map_or(Alphabet::DIGITS, |_| self.alphabet());
        let edits = draft.edits_for(&alphabet.read(text).or(Err(Refusal::PasteNotDigits))?)?;
        Ok(edits.into_iter().map(|edit| BenchAction::Edit(edit).into()).collect())
    }

    /// Whether it has an animation that wants [`Self::tick`].
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self) {}

    /// Whether it shows the records or acts on them, so that they must be up to date.
    fn needs_records(&self) -> bool {
        self.shows_figures()
    }

    /// Whether it shows figures from which a damaged record would be missing.
    fn shows_figures(&self) -> bool {
        false
    }

    /// The settings of the unfinished game that it shows, if it shows one.
    fn game_settings(&self, _services: &Services) -> Option<GameSettings> {
        None
    }

    /// Is offered the settings that were changed on the screen above it, which has just closed.
    fn take_changes(&mut self, _changes: &[Change], _services: &Services) -> Next {
        Next::Stay
    }

    /// Is told that the screen above it has closed, with this record.
    fn come_back_from(&mut self, _record: &Record) {}

    /// It is called however the screen is left.
    fn close(&mut self, _services: &mut Services) {}
}
