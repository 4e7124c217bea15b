//! The reducer. What concerns one screen only is in that screen's file.

use super::screens::{Help, Settings, StatsScreen};
use super::{
    Action, Command, Common, Effect, Key, Next, Notice, PASTE_LIMIT, Prompt, Screen, State,
};
use crate::engine::Alphabet;
use crate::journal::{Entry, Moment, Query, RecordKey};
use crate::play::{Codebreaker, Refusal, Task, TaskResult};

pub fn update(state: &mut State, action: Action, now: Moment) -> Vec<Effect> {
    state.now = now;
    if let Err(refusal) = state.react(action) {
        state.notice = Some(refusal);
    }
    // What is to be stored, let go of and worked out follows from the state, so no key can forget it.
    let (screen, mut services) = state.screen_and_services();
    let effect = screen.take_effect(&mut services);
    services.effects.extend(effect);
    state.release_closed_entries();
    let task = state.page.screen.task(&state.preferences.config, now.date);
    let id = task.as_ref().map(Task::id);
    if id != state.running.map(|(running, _)| running) {
        state.running = id.map(|id| (id, 0));
        state.effects.push(Effect::Run(task));
    }
    std::mem::take(&mut state.effects)
}

impl State {
    fn react(&mut self, action: Action) -> Result<(), Notice> {
        match action {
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
            Action::DefaultsSaved(source) => {
                self.preferences.source = source;
                self.notice = Some(Notice::DefaultsSaved);
            }
            Action::Stored(outcome) => {
                self.notice.take_if(|notice| *notice == Notice::SavedForLater && outcome.is_err());
                self.warnings.note_saving(outcome);
            }
            Action::Loaded(entry) => self.open_loaded(*entry),
            Action::Failed(cause) => return Err(Notice::Failed(cause)),
            // A damaged line stays in its file, and would otherwise be warned of at every start.
            Action::RecordsSkipped(_)
                if matches!(self.page.screen, Screen::Home(_) | Screen::Board(_)) => {}
            Action::RecordsSkipped(text) => self.warnings.add(text),
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<(), Notice> {
        let command = self.command_for(key).ok_or(Notice::UnusedKey(key))?;
        let may_scroll =
            matches!(command, Command::Common(Common::Scroll(_))) && !self.page.is_drawn;
        if self.can_use(command) || may_scroll {
            self.run(command)
        } else {
            Err(Notice::UnusedKey(key))
        }
    }

    fn paste(&mut self, text: &str) -> Result<(), Notice> {
        if self.prompt.is_some() {
            return Err(Notice::PasteUnused);
        }
        if text.len() > PASTE_LIMIT {
            return Err(Notice::PasteOverLimit);
        }
        self.notice = None;
        let text = &match self.page.screen.typed_pieces() {
            Some((_, alphabet)) => alphabet.read(text).or(Err(Refusal::PasteNotDigits))?,
            None => text.to_owned(),
        };
        let (screen, mut services) = self.screen_and_services();
        let next = screen.paste(text, &mut services)?;
        self.go(next);
        Ok(())
    }

    fn tick(&mut self) {
        if let Some((_, ticks)) = &mut self.running {
            *ticks = ticks.saturating_add(1);
        }
        if let Screen::Board(board) = &mut self.page.screen {
            board.tick();
        }
    }

    /// The result of a task that was replaced is dropped.
    fn receive(&mut self, answer: &TaskResult<Screen>) {
        if self.running.is_some_and(|(running, _)| running == answer.id()) {
            self.running = None;
            answer.deliver_to(&mut self.page.screen);
        }
    }

    /// Shows a stored entry, which this window holds from here on.
    pub fn open_loaded(&mut self, entry: Entry) {
        let key = entry.key();
        self.held.push(key);
        let open = self.screens().position(|screen| screen.record_key() == Some(key));
        if let Some(index) = open {
            self.bring_to_front(index);
        } else if let Some(screen) = self.services().screen_of(entry) {
            self.go(Next::open(screen));
        }
    }

    fn release_closed_entries(&mut self) {
        let on_its_way = match &self.prompt {
            Some(Prompt::Leaving(Next::Open(screen))) => Some(&**screen),
            _ => None,
        };
        let open: Vec<RecordKey> =
            self.screens().chain(on_its_way).filter_map(Screen::record_key).collect();
        let closed = self.held.drain(..).filter(|key| !open.contains(key));
        self.effects.extend(closed.map(Effect::Release));
        self.held = open;
    }

    pub fn run(&mut self, command: Command) -> Result<(), Notice> {
        self.notice = None;
        if self.prompt.is_none() {
            self.farewell = None;
        }
        let outcome = match command {
            Command::Prompt(choice) => return self.choose(choice),
            Command::Common(command) => return self.run_common(command),
            _ => {
                self.page.scroll.follow_focus();
                let (screen, mut services) = self.screen_and_services();
                screen.update(command, &mut services)
            }
        };
        match outcome {
            Err(Notice::Refused(Refusal::NeedsConsent(loss))) => {
                self.prompt = Some(Prompt::Helping(loss, command));
            }
            outcome => self.go(outcome?),
        }
        Ok(())
    }

    fn run_common(&mut self, command: Common) -> Result<(), Notice> {
        match command {
            Common::Home => self.go(Next::Home),
            Common::Back => self.go(Next::Back),
            Common::Quit => self.go(Next::Quit),
            Common::Exit => self.go_unasked(Next::Quit),
            Common::Daily => self.effects.push(Effect::Load(Query::TodaysDaily)),
            Common::Settings => self.go(Next::open(Settings::default())),
            Common::Stats => self.go(Next::open(StatsScreen::default())),
            Common::Codebreaker => self.open_codebreaker(),
            Common::Help => self.go(Next::open(Help { explained: self.mode() })),
            Common::BackAndPress(key) => {
                self.go(Next::Back);
                self.press(key)?;
            }
            Common::Scroll(amount) => self.page.scroll.by(amount),
            Common::Repaint => self.effects.push(Effect::Repaint),
            Common::Suspend => self.effects.push(Effect::Suspend),
        }
        Ok(())
    }

    /// Lets the computer guess, from where it left off if it was under way.
    fn open_codebreaker(&mut self) {
        let is_under_way =
            |screen: &Screen| matches!(screen, Screen::Codebreaker(game) if game.is_under_way());
        let open = self.screens().position(is_under_way);
        match open {
            Some(index) => self.bring_to_front(index),
            None => self.go(Next::open(Codebreaker::new(
                self.preferences.config.rules.with_unlimited_attempts(),
                Alphabet::DIGITS,
            ))),
        }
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
        assert!(player.state.is_thinking());

        player = player.press("Enter");
        let before = player.board().clone();
        player.run_task(&task);
        assert_eq!((player.board(), player.state.is_thinking()), (&before, false));
    }

    proptest! {
        #![proptest_config(seeded(96))]

        #[test]
        fn no_keys_lose_a_guess_or_give_a_game_up_unasked(keys in prop::collection::vec(any_key(), 0..200)) {
            let mut player = Player::at_board("7582");
            for key in keys {
                let stored = player.stored().len();
                let was_asked = player.state.prompt.is_some();
                player.act(Action::Key(key));
                let gave_up = player.stored()[stored..].iter().any(|new| new.game.status() == Status::GaveUp && !new.game.clues().is_empty());
                prop_assert!(was_asked || !gave_up);
                if let Some(board) = player.state.page.screen.board().filter(|board| board.active.is_under_way()) {
                    prop_assert!(player.stored().contains(&&board.active.playthrough()));
                }
            }
        }
    }
}
