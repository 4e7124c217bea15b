//! The reducer: what concerns several screens is here, the rest in each screen's file.

use super::{Action, Command, Effect, Message, Mode, Prompt, Screen, Solve, State, answers};

/// How many rows a page key scrolls: few enough to skip none in the smallest window.
const PAGE: usize = 4;

/// What a command leads to, or why it was refused.
type Outcome = Result<Vec<Effect>, Message>;

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    let mut effects = react(state, action).unwrap_or_else(|refusal| {
        state.notice = Some(refusal);
        Vec::new()
    });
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
        Action::Drawn { overflow } => state.scroll = state.scroll.min(overflow),
        Action::DefaultsSaved(source) => {
            state.source =
                source.map_err(|cause| Message::warning(format!("Not saved: {cause}")))?;
            state.notice = Some(Message::success("Saved as the defaults."));
        }
        Action::Answered(question, answer) => state.answers.receive(question, answer),
        Action::StillThinking => state.answers.note_slowness(),
    }
    Ok(Vec::new())
}

fn obey(state: &mut State, command: Command) -> Outcome {
    match command {
        Command::Exit => return Ok(proceed(state, Prompt::Quit)),
        Command::Suspend => return Ok(vec![Effect::Suspend]),
        Command::Quit => return Ok(ask(state, Prompt::Quit)),
        Command::NewGame if state.screen() == Screen::Solve => {
            return Ok(ask(state, Prompt::NewSolve));
        }
        Command::NewGame => return Ok(ask(state, Prompt::NewGame(state.board.game().rules()))),
        Command::GiveUp => {
            return Ok(state.prompt.map(|wish| proceed(state, wish)).unwrap_or_default());
        }
        Command::Back if state.prompt.is_some() => state.prompt = None,
        Command::Help if state.screen() != Screen::Help => state.open(Screen::Help),
        Command::Back | Command::Help => {
            state.form.drop_typing();
            state.go_back();
        }
        Command::Settings => state.open(Screen::Settings),
        Command::Notes => state.open(Screen::Notes),
        Command::Solve => state.open_solve(),
        Command::Review => {
            state.reviewed = state.board.game().clone();
            state.open(Screen::Review);
        }
        _ => match state.screen() {
            Screen::Settings => return on_settings(state, command),
            Screen::Board => {
                scroll_guesses(state, command);
                state.board.update(command)?;
            }
            Screen::Solve => {
                scroll_guesses(state, command);
                state.solve.update(command)?;
            }
            Screen::Notes => {
                let play = &mut state.board.play;
                state.board.pencil.update(command, &mut play.notes, play.game.rules());
            }
            Screen::Help | Screen::Review => scroll_page(state, command),
        },
    }
    Ok(Vec::new())
}

fn on_settings(state: &mut State, command: Command) -> Outcome {
    let palettes: Vec<_> = state.palettes.iter().map(|(name, _)| name.clone()).collect();
    state.form.update(command, &mut state.config, &palettes)?;
    Ok(match command {
        Command::Submit => ask(state, Prompt::NewGame(state.config.rules)),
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

/// Grants a wish at once, unless it would discard guesses.
fn ask(state: &mut State, wish: Prompt) -> Vec<Effect> {
    let discards = match wish {
        Prompt::Quit => state.board.is_under_way() || state.solve.is_under_way(),
        Prompt::NewGame(_) => state.board.is_under_way(),
        Prompt::NewSolve => state.solve.is_under_way(),
    };
    if discards {
        state.prompt = Some(wish);
        return Vec::new();
    }
    proceed(state, wish)
}

fn proceed(state: &mut State, wish: Prompt) -> Vec<Effect> {
    let was_under_way = state.board.is_under_way();
    state.prompt = None;
    match wish {
        Prompt::Quit => {
            state.board.play.game.give_up();
            return vec![Effect::Exit];
        }
        Prompt::NewGame(rules) => {
            state.board.play.game.give_up();
            let ending = state.ending().filter(|_| was_under_way);
            state.notice = ending.map(|ending| Message::strong(ending.to_string()));
            state.deal(rules);
        }
        Prompt::NewSolve => state.solve = Solve::new(state.config.rules),
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::testing::{Player, any_keys};
    use crate::engine::testing::{code, seeded};

    fn under_way() -> Player {
        Player::at_board("7582").press("0123 Enter 45")
    }

    #[test]
    fn quitting_a_game_under_way_asks_first() {
        let asked = under_way().press("q");
        assert_eq!((asked.state.prompt, asked.has_left()), (Some(Prompt::Quit), false));
        let gone = asked.press("q");
        assert!(gone.has_left());
        assert_eq!(
            gone.state.ending().unwrap().to_string(),
            "The secret number was 7582. You made 1 guess."
        );
    }

    #[test]
    fn an_untouched_game_is_left_at_once_and_tells_its_secret() {
        let gone = Player::at_board("7582").press("q");
        assert!(gone.has_left());
        assert_eq!(gone.state.ending().unwrap().secret, code("7582"));
        assert_eq!(Player::at_welcome().press("q").state.ending(), None);
    }

    #[test]
    fn escape_destroys_nothing() {
        for detour in
            ["q Esc", "n Esc", "? Esc", "s Right Down Right Esc", "s Enter Esc Esc", "Esc"]
        {
            let player = under_way().press(detour);
            assert_eq!(
                (player.state.mode(), player.state.board),
                (Mode::Playing, under_way().state.board),
                "{detour}"
            );
        }
    }

    #[test]
    fn a_new_game_keeps_the_rules_and_tells_the_secret_that_was_given_up() {
        let player = Player::at_board("007").press("123 Enter n q");
        assert_eq!(player.notice(), "The secret number was 007. You made 1 guess.");
        assert_eq!((player.guesses().len(), player.rules().length()), (0, 3));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn no_keys_lose_a_guess_without_a_question(keys in any_keys(200)) {
            let mut player = Player::at_board("7582");
            for key in keys {
                let (before, asked) = (player.state.board.clone(), player.state.prompt.is_some());
                player.press_key(key);
                let (old, new) = (before.game().clues(), player.state.board.game().clues());
                prop_assert!(new.starts_with(old) || asked || !before.is_under_way());
                prop_assert!(new.len() <= old.len() || key == crate::app::Key::Enter);
                prop_assert_eq!(player.state.board.draft.slots().len(), player.rules().length());
            }
        }
    }
}
