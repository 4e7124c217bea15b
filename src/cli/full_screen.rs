//! Starts the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::anyhow;

use super::failure::{Failure, OrUsage};
use super::flags::{GameFlags, RuleFlags};
use crate::app::{Setup, State};
use crate::config::Config;
use crate::engine::Game;
use crate::runtime;
use crate::store::ConfigFile;

pub fn play(flags: &GameFlags, mut config: Config, file: ConfigFile) -> Result<(), Failure> {
    config.rules = flags.rules_over(config.rules).or_usage()?;
    config.reveal_secret |= flags.reveal;
    let (rules, asks) = (config.rules, config.ask_at_start && *flags == GameFlags::default());
    let mut state = welcome(config, &file)?;
    match flags.code {
        Some(code) => state.play(Game::new(rules, code)?),
        None if asks => {}
        None => state.deal(rules),
    }
    run(state, file)
}

pub fn solve(flags: &RuleFlags, mut config: Config, file: ConfigFile) -> Result<(), Failure> {
    config.rules = flags.over(config.rules).or_usage()?;
    let mut state = welcome(config, &file)?;
    state.open_solve();
    run(state, file)
}

fn run(state: State, file: ConfigFile) -> Result<(), Failure> {
    if let Some(ending) = runtime::run(state, file)?.ending() {
        // After a hang-up there is nobody to read it.
        let _ = writeln!(io::stdout(), "{ending}");
    }
    Ok(())
}

fn welcome(config: Config, file: &ConfigFile) -> Result<State, Failure> {
    let palettes = file.palettes(&config).or_usage()?;
    require_terminal()?;
    let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(State::new(Setup {
        config,
        source: file.source(),
        palettes,
        no_color,
        seed: rand::random(),
    }))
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
