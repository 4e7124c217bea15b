//! Starts the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::anyhow;

use super::failure::{Failure, OrUsage, warn};
use super::launch::{Asked, Launch, Start};
use super::plain_store::PlainStore;
use crate::app::screens::{Course, board};
use crate::app::{Services, State};
use crate::config::{Config, Preferences};
use crate::plain::game::Secret;
use crate::play::ActiveGame;
use crate::records::GameRecord;
use crate::store::{self, Archive, ConfigFile};
use crate::{plain, runtime, ui};

pub fn play(asked: Asked, (file, config): (ConfigFile, Config)) -> Result<(), Failure> {
    let palettes = file.palettes(&config).or_usage()?;
    let saved = config.clone();
    let mut launch = Launch::new(config);
    let start = launch.start(asked)?;
    require_terminal()?;

    let Launch { config, archive, keys, warnings } = launch;
    let preferences = Preferences::new(saved, config, file.source(), palettes);
    let mut state = State::new(Services::new(preferences, rand::random(), keys, runtime::now()));
    for warning in warnings.into_iter().chain(file.source().warning()) {
        state.warnings.add(warning);
    }
    open(start, &mut state);
    if asked.secret() == Secret::Shown {
        state.notice = state.run(board::Command::ShowSecret.into()).err();
    }

    let state = runtime::run(state, file, archive)?;
    warn(state.warnings.unseen().iter().map(ui::warning_text));
    if let Some(farewell) = ui::farewell(&state, report) {
        // After a hang-up there is nobody to read it.
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(())
}

fn report(given_up: &GameRecord) -> String {
    let game = ActiveGame::open(given_up.clone());
    let mut records = PlainStore::new(Archive::new(store::data_folder()));
    plain::game::report(game, &mut records).join("\n")
}

fn open(start: Start, state: &mut State) {
    match start {
        Start::Home => {}
        Start::Arrival(arrival) => state.arrive(arrival),
        Start::Codebreaker(game) => state.open(game),
        Start::Course(topic) => {
            state.open(Course::default());
            if let Some(topic) = topic {
                let lesson = state.services.learn(topic);
                state.open(lesson);
            }
        }
    }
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
