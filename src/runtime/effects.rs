use super::{Runtime, now, terminal, time_zone_warning};
use crate::app::{Action, Common, Effect};
use crate::play::arrival::{Arrival, Deal, Request};
use crate::records::Record;
use crate::solver::NEVER;

impl Runtime {
    /// Carries out an effect, and returns the actions that report its result to the reducer.
    pub(super) fn perform(&mut self, effect: Effect) -> Vec<Action> {
        match effect {
            Effect::SaveSettings(changes) => {
                return vec![match self.config_file.save(&changes) {
                    Ok(()) => Action::SettingsSaved(changes, self.config_file.source()),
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
            Effect::Open(request, deal) => return self.open(&request, deal),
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

    fn open(&mut self, request: &Request, deal: Deal) -> Vec<Action> {
        let arrival = match self.archive.open(request, deal) {
            Ok(arrival) => arrival,
            Err(cause) => return vec![Action::Failed(format!("Not opened: {cause:#}"))],
        };
        let is_a_daily = matches!(&arrival, Arrival::Begin(Record::Game(game), _) if game.daily_date().is_some());
        let warning = is_a_daily.then(time_zone_warning).flatten();
        warning.map(Action::Warning).into_iter().chain([Action::Arrived(arrival.into())]).collect()
    }
}
