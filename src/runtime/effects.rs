use super::{Runtime, now, terminal, time_zone_warning};
use crate::app::{Action, Common, Effect};
use crate::records::Query;

impl Runtime {
    /// Carries out an effect, and returns any action that reports its result to the reducer.
    pub(super) fn perform(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::SaveSettings(config, settings) => {
                return Some(match self.config_file.save(&config, &settings) {
                    Ok(()) => Action::SettingsSaved(settings, self.config_file.source()),
                    Err(cause) => Action::SettingsNotSaved(format!("{cause:#}")),
                });
            }
            Effect::Store(record) => {
                let stored = self.archive.store(*record, now());
                if let Some(reader) = &self.reader {
                    reader.read_again();
                }
                return Some(Action::Stored(stored.map_err(|error| format!("{error:#}"))));
            }
            Effect::Load(query) => {
                if matches!(query, Query::Daily(_))
                    && let Some(warning) = time_zone_warning()
                {
                    self.state.warnings.add(warning);
                }
                let opened = self.archive.open(query, now().date, self.state.services.new_key());
                return Some(match opened {
                    Ok(record) => Action::Loaded(record.into()),
                    Err(cause) => Action::Failed(format!("Not opened: {cause:#}")),
                });
            }
            Effect::Release(key) => self.archive.release(key),
            Effect::Run(task) => self.worker.replace_task(task),
            Effect::CacheRatings(judged) => self.archive.folder.cache_ratings(&judged),
            Effect::Copy(text) => terminal::copy(&text),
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
