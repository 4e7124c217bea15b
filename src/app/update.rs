//! The reducer. What concerns one screen only is in that screen's file.

use super::screens::{Challenge, Help, Next, Settings, StatsScreen};
use super::{Action, Command, Destination, Effect, Global, Notice, PASTE_LIMIT, Screen, State};
use crate::journal::GameQuery;

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    if let Err(refusal) = state.react(action) {
        state.notice = Some(refusal);
    }
    // What is to be stored and asked follows from the state, so no key can forget it.
    if let Screen::Board(board) = &mut state.page.screen {
        state.effects.extend(board.store());
    }
    let question = state.page.screen.question(&state.preferences.config);
    if question.as_ref() != state.asked.as_ref().map(|(asked, _)| asked) {
        state.asked = question.clone().map(|question| (question, 0));
        state.effects.push(Effect::Ask(question));
    }
    std::mem::take(&mut state.effects)
}

impl State {
    fn react(&mut self, action: Action) -> Result<(), Notice> {
        match action {
            Action::Key(key) => {
                let command = self.mode().command(key).filter(|&command| {
                    self.can_use(command)
                        || !self.page.is_drawn
                            && matches!(command, Command::Global(Global::Scroll(_)))
                });
                return self.run(command.ok_or(Notice::UnusedKey(key))?);
            }
            Action::Command(command) => return self.run(command),
            Action::Paste(_) if self.prompt.is_some() => return Err(Notice::PasteUnused),
            Action::Paste(text) if text.len() > PASTE_LIMIT => return Err(Notice::PasteOverLimit),
            Action::Paste(text) => {
                self.notice = None;
                let next = self.page.screen.paste(&text)?;
                return self.follow(next);
            }
            Action::Drawn(scroll) => {
                self.page.scroll = scroll;
                self.page.is_drawn = true;
                self.warnings.note_drawn();
            }
            Action::Tick => {
                if let Some((_, ticks)) = &mut self.asked {
                    *ticks = ticks.saturating_add(1);
                }
                if let Screen::Board(board) = &mut self.page.screen {
                    board.tick();
                }
            }
            Action::Answered(answered) => {
                let (question, answer) = *answered;
                if self.asked.take_if(|(asked, _)| *asked == question).is_some() {
                    self.page.screen.receive(answer);
                }
            }
            Action::DefaultsSaved(source) => {
                self.preferences.source = source;
                self.notice = Some(Notice::DefaultsSaved);
            }
            Action::Stored(outcome) => self.warnings.note_saving(outcome),
            Action::Opened(playthrough) => self.resume(*playthrough, false),
            Action::Failed(cause) => return Err(Notice::Failed(cause)),
            Action::Warning(text) => self.warnings.add(text),
        }
        Ok(())
    }

    pub(super) fn run(&mut self, command: Command) -> Result<(), Notice> {
        self.notice = None;
        self.farewell = self.farewell.filter(|_| self.prompt.is_some());
        if let Command::Global(command) = command {
            self.run_global(command)
        } else if let Command::Prompt(choice) = command {
            self.choose(choice)
        } else {
            self.page.scroll.follow_focus();
            let next = self.page.screen.update(command, &mut self.preferences)?;
            self.follow(next)
        }
    }

    fn run_global(&mut self, command: Global) -> Result<(), Notice> {
        match command {
            Global::Home => return self.leave(Destination::Home),
            Global::Back => return self.leave(Destination::Back),
            Global::Quit => return self.leave(Destination::Shell),
            Global::Daily => return self.follow(Next::Play(GameQuery::TodaysDaily)),
            Global::Settings => self.open(Settings::default()),
            Global::Stats => self.open(StatsScreen::default()),
            Global::Codebreaker => self.open_codebreaker(),
            Global::Help => self.open(Help { explained: self.mode() }),
            Global::Scroll(amount) => self.page.scroll.by(amount),
            Global::Exit => self.go(Destination::Shell),
            Global::Repaint => self.effects.push(Effect::Repaint),
            Global::Suspend => self.effects.push(Effect::Suspend),
        }
        Ok(())
    }

    fn follow(&mut self, next: Next) -> Result<(), Notice> {
        match next {
            Next::Stay => {}
            Next::Prompt(prompt) => self.prompt = Some(prompt),
            Next::Guessed => self.warnings.dismiss(),
            Next::Open(screen) => self.open(*screen),
            Next::Leave(destination) => return self.leave(destination),
            Next::Run(command) => return self.run_global(command),
            Next::Play(wanted) => {
                self.require_a_free_board()?;
                self.effects.push(Effect::Open(wanted));
            }
            Next::Practise(situation) => {
                self.require_a_free_board()?;
                self.practise(&situation);
            }
            Next::BackAndPress(key) => {
                self.go(Destination::Back);
                return self.react(Action::Key(key));
            }
            Next::SaveDefaults => {
                self.effects.push(Effect::SaveDefaults(self.preferences.config.clone()));
            }
            Next::Solved(puzzle) => self.effects.push(Effect::RecordPuzzle(puzzle)),
            Next::Share(shared) => {
                self.effects.push(Effect::Copy(shared.clone()));
                self.shared = Some(shared.clone());
                self.open(Challenge { shared, is_selecting: false });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::Key;
    use crate::engine::Status;
    use crate::engine::testing::seeded;
    use crate::testing::{Player, any_key};

    #[test]
    fn a_slow_answer_is_announced_and_one_that_comes_after_the_next_guess_is_dropped() {
        let mut player = Player::at_board("7582").press("0123");
        let effects = update(&mut player.state, Action::Key(Key::Char('h')));
        let Some(Effect::Ask(Some(question))) = effects.last().cloned() else {
            panic!("{effects:?}")
        };
        while player.state.next_tick().is_some() {
            player.act(Action::Tick);
        }
        assert!(player.state.is_thinking());

        player = player.press("Enter");
        let before = player.board().clone();
        let answer = question.answer(&crate::solver::NEVER, || unreachable!());
        player.act(Action::Answered((question, answer).into()));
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
                if let Some(board) = player.state.page.screen.board().filter(|board| board.is_under_way()) {
                    prop_assert!(player.stored().contains(&&board.playthrough));
                }
            }
        }
    }
}
