use anyhow::Result;

use super::{Runtime, new_key, terminal, today};
use crate::app::screens::Settings;
use crate::app::{Action, Common, Effect};
use crate::ui;

impl Runtime {
    /// Carries an effect out, and gives what the reducer is to hear of it.
    pub(super) fn perform(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::SaveDefaults(config) => {
                let saved = self.config_file.save(&config, Settings::ROWS);
                return Some(or_failed(
                    "Not saved",
                    saved.map(|()| Action::DefaultsSaved(self.config_file.source())),
                ));
            }
            Effect::Store(playthrough) => {
                let stored = self.archive.store(*playthrough, today());
                return Some(Action::Stored(stored.map_err(|error| format!("{error:#}"))));
            }
            Effect::Load(query) => {
                let opened = self.archive.open(query, today(), new_key());
                return Some(or_failed(
                    "Not opened",
                    opened.map(|game| Action::Loaded(game.into())),
                ));
            }
            Effect::Release(key) => self.archive.release(key),
            Effect::Run(task) => self.worker.replace_task(task),
            Effect::Copy(shared) => terminal::copy(&ui::shared_text(&shared)),
            Effect::StorePuzzle(work) => {
                let stored = self.archive.store_puzzle(&work).map(|()| None);
                return Some(Action::Stored(stored.map_err(|error| format!("{error:#}"))));
            }
            Effect::RecordAnswer(answer) => {
                let failure = self.archive.record_answer(&answer).err()?;
                return Some(Action::Warning(format!("In the course, {failure:#}")));
            }
            Effect::Repaint => self.terminal.repaint(),
            Effect::Suspend => {
                let goes_on = self.job.suspend(&mut self.terminal);
                if !goes_on {
                    return Some(Action::Command(Common::Exit.into()));
                }
            }
            Effect::Exit => self.running = false,
        }
        None
    }
}

fn or_failed(failure: &str, outcome: Result<Action>) -> Action {
    outcome.unwrap_or_else(|cause| Action::Failed(format!("{failure}: {cause:#}")))
}
