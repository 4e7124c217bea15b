use anyhow::Result;

use super::{Runtime, terminal, today};
use crate::app::{Action, Effect, Form};

impl Runtime {
    /// Carries an effect out, and gives what the reducer is to hear of it.
    pub(super) fn perform(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::SaveDefaults(config) => {
                let saved = self.config_file.save(&config, &Form::ROWS);
                return Some(report(
                    "Not saved",
                    saved.map(|()| Action::DefaultsSaved(self.config_file.source())),
                ));
            }
            Effect::Keep(play) => {
                let kept = if play.game.is_over() {
                    self.archive.record(*play, today())
                } else {
                    self.archive.save(*play)
                };
                return Some(Action::Kept(kept.map_err(|error| format!("{error:#}"))));
            }
            Effect::OpenDaily => {
                let today = today();
                let play = self.archive.daily(today, today);
                return Some(report("Not opened", play.map(|play| Action::Opened(play.into()))));
            }
            Effect::LoadStats => {
                return Some(report(
                    "No statistics",
                    self.archive.stats(today()).map(Action::StatsLoaded),
                ));
            }
            Effect::Release(key) => self.archive.release(key),
            Effect::Solve(question) => _ = self.solver.send(question),
            Effect::Copy(text) => terminal::copy(&text),
            Effect::Suspend => {
                #[cfg(unix)]
                super::unix::suspend(&mut self.terminal);
            }
            Effect::Exit => self.running = false,
        }
        None
    }
}

fn report(failure: &str, outcome: Result<Action>) -> Action {
    outcome.unwrap_or_else(|cause| Action::Failed(format!("{failure}: {cause:#}")))
}
