//! Starts the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::anyhow;
use jiff::civil::Date;

use super::duel::DuelFlags;
use super::failure::{Failure, OrUsage, warn};
use super::flags::{GameFlags, HardFlags, PieceFlags, RuleFlags};
use super::puzzle::PuzzleArgs;
use crate::app::screens::{Course, board};
use crate::app::{Notice, Preferences, Services, State};
use crate::config::Config;
use crate::journal::{Invitation, Kind, Playthrough, Query, RecordKeys, Skill};
use crate::play::{ActivePuzzle, Codebreaker};
use crate::store::{self, Archive, ConfigFile};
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
    run(config, file, |state, archive| {
        let key = state.services.new_key();
        if let Some(id) = id {
            state.open_loaded(archive.open(Query::Invited(id), runtime::now().date, key)?);
            if flags.reveal {
                state.notice = state.run(board::Command::ShowSecret.into()).err();
            }
        } else if is_bare && let Some(saved) = archive.latest(&[Kind::Game, Kind::Puzzle]) {
            state.open_loaded(saved);
            state.notice = Some(Notice::Resumed);
        } else if !is_bare || !state.services.preferences.config.ask_at_start {
            state.open_loaded(Playthrough::begin(rules, flags.code, rand::random(), key)?.into());
        }
        Ok(())
    })
}

pub fn duel(
    duel: &DuelFlags,
    flags: &GameFlags,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    config.rules = flags.rules_over(config.rules).or_usage()?;
    config.hard = flags.mode.over(config.hard);
    let rules = config.rules;
    if flags.reveal {
        return Err(Failure::Usage(anyhow!("--reveal does not go with a duel")));
    }
    let mine = duel.mine(rules).or_usage()?;
    run(config, file, |state, archive| {
        let game = Playthrough::begin(rules, flags.code, rand::random(), state.services.new_key())?;
        match (duel.saved(flags, rules, archive), mine) {
            (Some(saved), _) => state.open_loaded(saved),
            (None, Some(mine)) => state.open_loaded(game.against(duel.opponent(), mine)?.into()),
            (None, None) => state
                .open_loaded(game.against_a_random_code(duel.opponent(), rand::random()).into()),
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
    let today = runtime::now().date;
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Failure::Usage(anyhow!(
            "the daily of {date} is not out yet: today is {today}"
        )));
    }
    run(config, file, |state, archive| {
        let key = state.services.new_key();
        if let Some(warning) = runtime::time_zone_warning() {
            state.warnings.add(warning);
        }
        state.open_loaded(archive.open(Query::Daily(date), today, key)?);
        Ok(())
    })
}

pub fn learn(
    skill: Option<Skill>,
    flags: &RuleFlags,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    config.rules = flags.over(config.rules).or_usage()?;
    run(config, file, |state, _| {
        state.open(Course::default());
        if let Some(skill) = skill {
            let lesson = state.services.lesson(skill);
            state.open(lesson);
        }
        Ok(())
    })
}

pub fn solve(
    flags: &RuleFlags,
    pieces: &PieceFlags,
    (file, mut config): (ConfigFile, Config),
) -> Result<(), Failure> {
    let rules = pieces.rules(flags, config.rules.with_unlimited_attempts()).or_usage()?;
    config.rules = flags.over(config.rules).or_usage()?;
    run(config, file, |state, _| {
        state.open(Codebreaker::new(rules, pieces.alphabet()));
        Ok(())
    })
}

pub fn puzzle(args: &PuzzleArgs, (file, mut config): (ConfigFile, Config)) -> Result<(), Failure> {
    let puzzle = args.puzzle(config.rules)?;
    config.rules = args.rules.over(config.rules).or_usage()?;
    run(config, file, |state, archive| {
        let fresh =
            ActivePuzzle::new(puzzle, args.given.pieces.alphabet(), state.services.new_key())
                .work();
        state.open_loaded(archive.as_left(fresh.into())?);
        Ok(())
    })
}

/// Runs the game from the screen that `open` leads to.
fn run(
    config: Config,
    file: ConfigFile,
    open: impl FnOnce(&mut State, &mut Archive) -> anyhow::Result<()>,
) -> Result<(), Failure> {
    let palettes = file.palettes(&config).or_usage()?;
    require_terminal()?;
    let preferences = Preferences { config, source: file.source(), palettes };
    let mut state = State::new(Services::new(
        preferences,
        rand::random(),
        RecordKeys::new(std::process::id()),
        runtime::now(),
    ));
    let mut archive = Archive::new(store::data_folder());
    for warning in archive.folder.tidy().into_iter().chain(file.source().warning()) {
        state.warnings.add(warning);
    }
    open(&mut state, &mut archive)?;

    let state = runtime::run(state, file, archive)?;
    warn(state.warnings.unseen().iter().map(ui::warning_text));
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
