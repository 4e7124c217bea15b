//! The reducer. What concerns one screen only is in that screen's file.

use super::screens::{Codebreaker, Help, Settings, StatsScreen};
use super::{
    Action, Command, Common, Effect, Key, Next, Notice, PASTE_LIMIT, Prompt, Screen, State,
};
use crate::journal::{Playthrough, Query};
use crate::play::{Refusal, Task, TaskResult};

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    if let Err(refusal) = state.react(action) {
        state.notice = Some(refusal);
    }
    // What is to be stored and worked out follows from the state, so no key can forget it.
    state.effects.extend(state.page.screen.take_effect());
    let task = state.page.screen.task(&state.preferences.config);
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
            Action::Key(key) => self.press(key)?,
            Action::Command(command) => self.run(command)?,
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
            Action::Stored(outcome) => self.warnings.note_saving(outcome),
            Action::Loaded(playthrough) => self.open_loaded(*playthrough),
            Action::Failed(cause) => return Err(Notice::Failed(cause)),
            Action::Warning(text) => self.warnings.add(text),
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<(), Notice> {
        let command = self.mode().command(key).ok_or(Notice::UnusedKey(key))?;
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

    fn open_loaded(&mut self, playthrough: Playthrough) {
        let is_its_board = |screen: &Screen| {
            screen.board().is_some_and(|board| board.active.playthrough().key == playthrough.key)
        };
        let open = self.screens().position(is_its_board);
        if let Some(index) = open {
            return self.bring_to_front(index);
        }
        let board = self.services().board(playthrough, false);
        self.go(Next::open(board));
    }

    pub(super) fn run(&mut self, command: Command) -> Result<(), Notice> {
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
        let effects = update(&mut player.state, Action::Key(Key::Char('h')));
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
        #![proptest_config(seeded(256))]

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
