//! Starts the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::anyhow;
use jiff::civil::Date;

use super::failure::{Failure, OrUsage, complain};
use super::flags::{GameFlags, HardFlags, RuleFlags};
use crate::app::screens::{Codebreaker, Course, ExerciseScreen};
use crate::app::{Notice, Preferences, State};
use crate::config::Config;
use crate::engine::{Game, GameId};
use crate::journal::{Invitation, Origin, Query, Skill};
use crate::play::Exercise;
use crate::store::{self, Archive, ConfigFile, Tidied};
use crate::tutor::Puzzle;
use crate::{runtime, ui};

pub fn play(
    flags: &GameFlags,
    id: Option<Invitation>,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    config.rules = flags.rules_over(config.rules).or_usage()?;
    config.hard = flags.mode.over(config.hard);
    config.reveal_secret |= flags.reveal;
    let rules = config.rules;
    let is_bare = *flags == GameFlags::default();
    run(config, file, |state, archive, tidied| {
        if is_bare
            && id.is_none()
            && let Some(puzzle) = tidied.puzzle.as_ref().and_then(Exercise::resumed)
        {
            state.open(ExerciseScreen::from(puzzle));
            state.notice = Some(Notice::Resumed);
            return Ok(());
        }
        let saved = if is_bare && id.is_none() { archive.latest_of(tidied) } else { None };
        match (id, flags.code, saved) {
            (Some(id), ..) => {
                let game =
                    archive.open(Query::Invited(id), runtime::today(), runtime::new_key())?;
                state.resume(game, flags.reveal);
            }
            (_, Some(code), _) => {
                state.start(GameId::of(&Game::new(rules, code)?, rand::random()), Origin::Chosen);
            }
            (.., Some(saved)) => state.resume(saved, false),
            _ if is_bare && state.preferences.config.ask_at_start => {}
            _ => state.start_random(rules),
        }
        Ok(())
    })
}

pub fn daily(
    date: Option<Date>,
    mode: &HardFlags,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    config.hard = mode.over(config.hard);
    let today = runtime::today();
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Failure::Usage(anyhow!(
            "the daily of {date} is not out yet: today is {today}"
        )));
    }
    run(config, file, |state, archive, _| {
        state.resume(archive.open(Query::Daily(date), today, runtime::new_key())?, false);
        Ok(())
    })
}

pub fn learn(
    skill: Option<Skill>,
    flags: &RuleFlags,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    config.rules = flags.over(config.rules).or_usage()?;
    let rules = config.rules;
    run(config, file, |state, _, _| {
        state.open(Course::default());
        if let Some(skill) = skill {
            state.open(ExerciseScreen::Preparing(skill, rules, rand::random()));
        }
        Ok(())
    })
}

pub fn solve(flags: &RuleFlags, (file, mut config): (ConfigFile, Config)) -> Result<(), Failure> {
    let rules = flags.over(config.rules.with_unlimited_attempts()).or_usage()?;
    config.rules = flags.over(config.rules).or_usage()?;
    run(config, file, |state, _, _| {
        state.open(Codebreaker::new(rules));
        Ok(())
    })
}

pub fn puzzle(puzzle: Puzzle, config: Config, file: ConfigFile) -> Result<(), Failure> {
    run(config, file, |state, archive, _| {
        state.open(ExerciseScreen::from(super::puzzle::as_left(puzzle, archive)));
        Ok(())
    })
}

/// Runs the game from the screen that `open` leads to.
fn run(
    config: Config,
    file: ConfigFile,
    open: impl FnOnce(&mut State, &mut Archive, &Tidied) -> anyhow::Result<()>,
) -> Result<(), Failure> {
    let palettes = file.palettes(&config).or_usage()?;
    require_terminal()?;
    let preferences = Preferences { config, source: file.source(), palettes };
    let mut state = State::new(preferences, rand::random(), runtime::new_key());
    let mut archive = Archive::new(store::data_folder());
    let tidied = archive.folder.tidy();
    open(&mut state, &mut archive, &tidied)?;
    for warning in tidied.warnings {
        state.warnings.add(warning);
    }

    let state = runtime::run(state, file, archive)?;
    for warning in state.warnings.unseen() {
        complain(&format!("warning: {}", ui::warning_text(warning)));
    }
    if let Some(farewell) = ui::farewell(&state) {
        // After a hang-up there is nobody to read it.
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(())
}

fn require_terminal() -> Result<(), Failure> {
    let problem = if !io::stdin().is_terminal() {
        "the input is not a terminal"
    } else if !io::stdout().is_terminal() {
        "the output is not a terminal"
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        "TERM is dumb"
    } else {
        return Ok(());
    };
    Err(Failure::Usage(anyhow!("can't use the full screen, as {problem}: try `mastermind plain`")))
}
