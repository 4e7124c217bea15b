//! The reducer. What concerns one screen only is in that screen's file.

use super::state::RunningTask;
use super::{
    Action, Command, Common, Effect, Key, Next, Notice, PASTE_LIMIT, Prompt, Screen, State,
};
use crate::play::{Refusal, Task, TaskResult};
use crate::records::{Moment, Stored};

pub fn update(state: &mut State, action: Action, now: Moment) -> Vec<Effect> {
    state.services.now = now;
    // Drawing changes nothing that is stored or searched, and it happens at every frame.
    let is_only_a_frame = matches!(action, Action::Drawn(_));
    if let Err(refusal) = state.react(action) {
        state.notice = Some(refusal);
    }
    if is_only_a_frame {
        return Vec::new();
    }
    // Saves and tasks are derived from the state, so no command can forget to ask for them.
    let unsaved = state.page.stored.changed(state.page.screen.record());
    state.services.effects.extend(unsaved.map(Effect::store));
    let judged = state.services.ratings.take_unsaved();
    if !judged.is_empty() {
        state.services.effects.push(Effect::CacheRatings(judged));
    }
    let task = state.page.screen.task(&state.services);
    let id = task.as_ref().map(Task::id);
    if id != state.running.map(|running| running.id) {
        state.running = id.map(|id| RunningTask { id, ticks: 0 });
        state.services.effects.push(Effect::Run(task));
    }
    std::mem::take(&mut state.services.effects)
}

impl State {
    fn react(&mut self, action: Action) -> Result<(), Notice> {
        match action {
            Action::Started => {}
            Action::Key(key) => {
                self.warnings.dismiss();
                self.press(key)?;
            }
            Action::Command(command) => {
                self.warnings.dismiss();
                self.run(command)?;
            }
            Action::Paste(text) => self.paste(&text)?,
            Action::Drawn(scroll) => {
                self.page.scroll = scroll;
                self.page.is_drawn = true;
                self.warnings.note_drawn();
            }
            Action::Tick => self.tick(),
            Action::TaskDone(answer) => self.receive(&answer),
            Action::SettingsSaved(changes, source) => {
                self.services.preferences.note_saved(&changes, source);
                self.notice = Some(Notice::SettingsSaved(changes));
            }
            Action::SettingsNotSaved(cause) => self.warnings.add(format!(
                "Your settings hold only until you quit, as they can't be saved: {cause}"
            )),
            Action::Stored(Ok(Stored { record, warning })) => {
                self.warnings.note_saved(warning);
                self.services.apply(*record);
            }
            Action::Stored(Err(cause)) => {
                self.notice.take_if(|notice| *notice == Notice::SavedForLater);
                self.warnings.note_not_saved(cause);
            }
            Action::Arrived(arrival) => self.arrive(*arrival),

            Action::Warning(text) => self.warnings.add(text),
            Action::Failed(cause) => return Err(Notice::Failed(cause)),
            Action::RecordsRead(records, ratings) => self.services.receive(*records, ratings),
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<(), Notice> {
        let command = self.command_for(key).ok_or(Notice::UnusedKey(key))?;
        self.run(command)
    }

    fn paste(&mut self, text: &str) -> Result<(), Notice> {
        if self.prompt.is_some() {
            return Err(Notice::PasteUnused);
        }
        if text.len() > PASTE_LIMIT {
            return Err(Notice::PasteOverLimit);
        }
        self.notice = None;
        self.page
            .screen
            .commands_for_paste(text)?
            .into_iter()
            .try_for_each(|command| self.run(command))
    }

    fn tick(&mut self) {
        if let Some(task) = &mut self.running {
            task.ticks = task.ticks.saturating_add(1);
        }
        self.page.screen.tick();
    }

    /// The result of a task that was replaced is dropped.
    fn receive(&mut self, answer: &TaskResult<Self>) {
        if self.running.is_some_and(|running| running.id == answer.id()) {
            self.running = None;
            answer.deliver_to(self);
        }
    }

    pub fn run(&mut self, command: Command) -> Result<(), Notice> {
        self.notice = None;
        if let Some(turn) = self.page.screen.task_before(command, &self.services) {
            self.services.effects.push(Effect::RunFirst(turn, command));
            return Ok(());
        }
        let outcome = match command {
            Command::Prompt(choice) => return self.choose(choice),
            Command::Common(command) => Ok(self.run_common(command)),
            _ => {
                self.page.scroll.follow_focus();
                self.page.screen.update(command, &mut self.services)
            }
        };
        match outcome {
            Err(Notice::Refused(Refusal::NeedsConsent(loss))) => {
                self.prompt = Some(Prompt::Confirm(loss, command));
            }
            outcome => self.go(outcome?),
        }
        Ok(())
    }

    fn is_in_a_game(&self) -> bool {
        self.page.screen.record().is_some_and(|record| record.is_under_way())
    }

    fn run_common(&mut self, command: Common) -> Next {
        match command {
            Common::Back => return Next::Back,
            Common::Quit if self.is_in_a_game() => self.prompt = Some(Prompt::Quit),
            Common::Quit | Common::Exit => return Next::Quit,
            Common::Settings => return Next::open(self.page.screen.settings(&self.services)),
            Common::Help => return Next::open(Screen::help(self.offers().collect())),
            Common::Scroll(amount) => self.page.scroll.by(amount),
            Common::Repaint => self.services.effects.push(Effect::Repaint),
            Common::Suspend => self.services.effects.push(Effect::Suspend),
        }
        Next::Stay
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Status;
    use crate::engine::testing::seeded;
    use crate::testing::{Player, any_key};

    #[test]
    fn a_slow_answer_is_announced_and_one_that_comes_after_the_next_guess_is_dropped() {
        let mut player = Player::at_board("7582").press("0123");
        let effects = update(&mut player.state, Action::Key(Key::Char('h')), player.now);
        let Some(Effect::Run(Some(task))) = effects.last().cloned() else { panic!("{effects:?}") };
        while player.state.next_tick().is_some() {
            player.act(Action::Tick);
        }
        assert!(player.state.is_task_slow());

        player = player.press("Enter");
        let before = player.board().clone();
        player.run_task(&task);
        assert_eq!((player.board(), player.state.is_task_slow()), (&before, false));
    }

    proptest! {
        #![proptest_config(seeded(96))]

        #[test]
        fn guesses_are_always_saved_and_giving_up_needs_a_yes(keys in prop::collection::vec(any_key(), 0..200)) {
            let mut player = Player::at_board("7582");
            for key in keys {
                let stored = player.stored().len();
                let was_asked = player.state.prompt.is_some();
                player.act(Action::Key(key));
                let gave_up = player.stored()[stored..].iter().any(|new| new.game.status() == Status::GaveUp && !new.game.clues().is_empty());
                prop_assert!(was_asked || !gave_up);
                if let Some(board) = player.state.page.screen.board().filter(|board| board.active.is_under_way()) {
                    prop_assert!(player.stored().contains(&board.active.game_record()));
                }
            }
        }
    }
}
