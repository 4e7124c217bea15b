use super::{Runtime, now, terminal, time_zone_warning};
use crate::app::{Action, Common, Effect};
use crate::records::Query;
use crate::solver::NEVER;

impl Runtime {
    /// Carries out an effect, and returns the actions that report its result to the reducer.
    pub(super) fn perform(&mut self, effect: Effect) -> Vec<Action> {
        match effect {
            Effect::SaveSettings(config, settings) => {
                return vec![match self.config_file.save(&config, &settings) {
                    Ok(()) => Action::SettingsSaved(settings, self.config_file.source()),
                    Err(cause) => Action::SettingsNotSaved(format!("{cause:#}")),
                }];
            }
            Effect::Store(record) => {
                let stored = self.archive.store(*record, now());
                if let Ok(stored) = &stored {
                    self.reader.note_stored(&stored.record);
                }
                return vec![Action::Stored(stored.map_err(|error| format!("{error:#}")))];
            }
            Effect::Load(query) => return self.load(query),
            Effect::Release(key) => self.archive.release(key),
            Effect::Run(task) => self.worker.replace_task(task),
            Effect::RunFirst(task, command) => {
                return vec![Action::TaskDone(task.run(&NEVER)), Action::Command(command)];
            }
            Effect::CacheRatings(judged) => self.archive.folder.cache_ratings(&judged),
            Effect::Copy(text) => terminal::copy(&text),
            Effect::Repaint => self.terminal.repaint(),
            Effect::Suspend => {
                let goes_on = self.job.suspend(&mut self.terminal);
                if !goes_on {
                    return vec![Action::Command(Common::Exit.into())];
                }
            }
            Effect::Exit => self.running = false,
        }
        Vec::new()
    }

    fn load(&mut self, query: Query) -> Vec<Action> {
        let is_a_daily = matches!(&query, Query::Start(game) if game.daily_date().is_some());
        let warning = is_a_daily.then(time_zone_warning).flatten();
        let outcome = match self.archive.open(query) {
            Ok(record) => Action::Loaded(record.into()),
            Err(cause) => Action::Failed(format!("Not opened: {cause:#}")),
        };
        warning.map(Action::Warning).into_iter().chain([outcome]).collect()
    }
}
