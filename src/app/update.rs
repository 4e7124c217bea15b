//! The reducer: what concerns several screens is here, the rest in each screen's file.

use super::leave::{Fate, ask, grant};
use super::stats::StatsPage;
use super::{Action, Command, Effect, Message, Mode, Screen, State, Wish, answers, share_text};

/// How many rows a page key scrolls: few enough to skip none in the smallest window.
pub const PAGE: usize = 4;

/// What a command leads to, or why it was refused.
type Outcome = Result<Vec<Effect>, Message>;

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    let mut effects = react(state, action).unwrap_or_else(|refusal| {
        state.notice = Some(refusal);
        Vec::new()
    });
    // What is to be saved and asked follows from the state, so no path can forget it.
    if let Some(mut board) = state.replaced.take() {
        effects.extend(board.keep().into_iter().chain([Effect::Release(board.play.key)]));
    }
    effects.extend(state.board.keep());
    effects.extend(answers::consult(state));
    effects
}

fn react(state: &mut State, action: Action) -> Outcome {
    match action {
        Action::Command(command) => {
            state.notice = None;
            return obey(state, command);
        }
        Action::Paste(text) => {
            state.notice = None;
            match state.mode() {
                Mode::Playing => state.board.draft.paste(&text)?,
                Mode::Solving => state.solve.draft.paste(&text)?,
                _ => {}
            }
        }
        Action::Drawn { overflow } => {
            state.scroll = state.scroll.min(overflow);
            state.warnings.note_drawn();
        }
        Action::DefaultsSaved(source) => {
            state.source = source;
            state.notice = Some(Message::success("Saved as the defaults."));
        }
        Action::Kept(outcome) => state.warnings.note_keeping(outcome),
        Action::Opened(play) => state.resume(*play, false),
        Action::StatsLoaded(loaded) => {
            state.stats = StatsPage { stats: loaded, ..StatsPage::default() };
            state.open(Screen::Stats);
        }
        Action::Failed(cause) => return Err(Message::warning(cause)),
        Action::Warning(text) => state.warnings.add(text),
        Action::Answered(question, answer) => state.answers.receive(question, answer),
        Action::StillThinking => state.answers.note_slowness(),
    }
    Ok(Vec::new())
}

fn obey(state: &mut State, command: Command) -> Outcome {
    match command {
        Command::Exit => return Ok(grant(state, Wish::Quit, Fate::Save)),
        Command::Quit => return Ok(ask(state, Wish::Quit)),
        Command::NewGame => return Ok(ask(state, another_like_this(state))),
        Command::Daily | Command::Decide(Fate::Save) if would_lose_the_game(state) => {
            state.wish = None;
            return Err(Message::warning("This game can't be saved: finish it or give it up."));
        }
        Command::Decide(fate) => {
            return Ok(state.wish.map(|wish| grant(state, wish, fate)).unwrap_or_default());
        }
        Command::Suspend => return Ok(vec![Effect::Suspend]),
        Command::Daily => return Ok(vec![Effect::OpenDaily]),
        Command::Stats => return Ok(vec![Effect::LoadStats]),
        Command::Share => {
            state.open(Screen::Share);
            return Ok(vec![Effect::Copy(share_text(&state.board.play))]);
        }
        Command::Back if state.wish.is_some() => state.wish = None,
        Command::Back if state.screen() == Screen::Solve && state.solve.is_correcting() => {
            state.solve.update(command)?;
        }
        Command::Help if state.screen() != Screen::Help => state.open(Screen::Help),
        Command::Back | Command::Help => state.go_back(),
        Command::Settings => state.open(Screen::Settings),
        Command::Notes => state.open(Screen::Notes),
        Command::Solve => {
            state.open_solve();
            if state.solve.rules() != state.config.rules {
                return Ok(ask(state, Wish::NewSolve));
            }
        }
        Command::Review => review(state),
        _ => return on_screen(state, command),
    }
    Ok(Vec::new())
}

fn on_screen(state: &mut State, command: Command) -> Outcome {
    match state.screen() {
        Screen::Settings => return on_settings(state, command),
        Screen::Board => {
            scroll_guesses(state, command);
            state.board.update(command)?;
            if command == Command::Submit {
                state.warnings.dismiss();
            }
        }
        Screen::Solve => {
            scroll_guesses(state, command);
            state.solve.update(command)?;
        }
        Screen::Notes => {
            let play = &mut state.board.play;
            state.board.pencil.update(command, &mut play.notes, play.game.rules());
        }
        Screen::Stats => state.stats.update(command),
        Screen::Help | Screen::Review | Screen::Share => scroll_page(state, command),
    }
    Ok(Vec::new())
}

/// Whether the game can't be set aside for another, because saving it has failed.
fn would_lose_the_game(state: &State) -> bool {
    state.warnings.is_unkept() && state.board.is_under_way() && state.wish != Some(Wish::Quit)
}

/// The daily's rules are not the player's choice, so after it the settings hold again.
fn another_like_this(state: &State) -> Wish {
    match (state.screen(), state.board.play.daily_date()) {
        (Screen::Solve, _) => Wish::NewSolve,
        (_, Some(_)) => Wish::NewGame(state.config.rules),
        (_, None) => Wish::NewGame(state.board.game().rules()),
    }
}

fn review(state: &mut State) {
    let play = match state.screen() {
        Screen::Stats => state.stats.record().map(|record| &record.play),
        _ => Some(&state.board.play),
    };
    if let Some(play) = play {
        state.reviewed = play.game.clone();
        state.open(Screen::Review);
    }
}

fn on_settings(state: &mut State, command: Command) -> Outcome {
    let palettes: Vec<_> = state.palettes.iter().map(|(name, _)| name.clone()).collect();
    state.form.update(command, &mut state.config, &palettes)?;
    Ok(match command {
        Command::Submit => ask(state, Wish::NewGame(state.config.rules)),
        Command::SaveDefaults => vec![Effect::SaveDefaults(state.config.clone())],
        _ => Vec::new(),
    })
}

/// The guesses rest at the active row, and scroll up from there.
fn scroll_guesses(state: &mut State, command: Command) {
    match command {
        Command::PageUp => state.scroll += PAGE,
        Command::PageDown => state.scroll = state.scroll.saturating_sub(PAGE),
        Command::Submit => state.scroll = 0,
        _ => {}
    }
}

fn scroll_page(state: &mut State, command: Command) {
    state.scroll = match command {
        Command::Up => state.scroll.saturating_sub(1),
        Command::Down => state.scroll + 1,
        Command::PageUp => state.scroll.saturating_sub(PAGE),
        Command::PageDown => state.scroll + PAGE,
        _ => state.scroll,
    };
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::app::testing::{Player, any_keys};
    use crate::engine::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn no_keys_lose_a_guess_without_a_question(keys in any_keys(200)) {
            let mut player = Player::at_board("7582");
            for key in keys {
                let (before, asked) = (player.state.board.clone(), player.state.wish.is_some());
                player.press_key(key);
                let (old, new) = (before.game().clues(), player.state.board.game().clues());
                prop_assert!(new.starts_with(old) || asked || !before.is_under_way());
                prop_assert!(new.len() <= old.len() || key == crate::app::Key::Enter);
                if !new.is_empty() {
                    prop_assert_eq!(player.kept().pop(), Some(&player.state.board.play));
                }
                prop_assert_eq!(player.state.board.draft.slots().len(), player.rules().length());
            }
        }
    }
}
