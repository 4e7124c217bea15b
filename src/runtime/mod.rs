//! The event loop: it feeds the reducer, carries out its effects and draws.

mod clock;
mod effects;
mod input;
mod solver;
mod terminal;
#[cfg(unix)]
mod unix;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};

pub use self::clock::today;
use self::terminal::Terminal;
use crate::app::{self, Action, Command, Key, State};
use crate::solver::Question;
use crate::store::{Archive, ConfigFile};
use crate::ui;

/// How long the solver may take before the screen says that it is thinking.
const PATIENCE: Duration = Duration::from_millis(150);

/// What wakes the event loop.
#[derive(Debug, PartialEq, Eq)]
enum Event {
    Key(Key),
    Action(Action),
    Resized,
    /// The process goes on after being stopped.
    #[cfg(unix)]
    Continued,
}

impl From<Command> for Event {
    fn from(command: Command) -> Self {
        Self::Action(Action::Command(command))
    }
}

struct Runtime {
    state: State,
    terminal: Terminal,
    config_file: ConfigFile,
    archive: Archive,
    solver: Sender<Question>,
    running: bool,
}

/// Runs the full-screen game until the player leaves, and gives back its last state.
pub fn run(state: State, config_file: ConfigFile, archive: Archive) -> Result<State> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    unix::watch(&sender).context("can't watch for signals")?;
    let terminal = Terminal::take_over().context("can't set up the terminal")?;
    let solver = solver::spawn(sender.clone());
    input::watch(sender).context("can't read the keyboard")?;

    let mut runtime = Runtime { state, terminal, config_file, archive, solver, running: true };
    runtime.pass_on_warnings();
    while runtime.running {
        runtime.draw();
        // One frame for all that is waiting, so that a burst of keys costs one repaint.
        let mut batch = [runtime.wait(&events)].into_iter().chain(events.try_iter());
        while runtime.running
            && let Some(event) = batch.next()
        {
            runtime.handle(event);
        }
    }
    Ok(runtime.state)
}

impl Runtime {
    fn wait(&self, events: &Receiver<Event>) -> Event {
        if self.state.answers.is_pending() && !self.state.answers.is_slow() {
            events.recv_timeout(PATIENCE).unwrap_or(Event::Action(Action::StillThinking))
        } else {
            events.recv().unwrap_or(Command::Exit.into())
        }
    }

    fn draw(&mut self) {
        let mut overflow = 0;
        let drawn = self.terminal.draw(|buffer| overflow = ui::draw(&self.state, buffer));
        // A terminal that takes no output has gone, and the hang-up is on its way.
        if drawn.is_ok() {
            self.dispatch(Action::Drawn { overflow });
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => {
                if let Some(command) = self.state.mode().command(key) {
                    self.dispatch(Action::Command(command));
                }
            }
            Event::Action(action) => self.dispatch(action),
            Event::Resized => {}
            #[cfg(unix)]
            Event::Continued => self.terminal.resume(),
        }
    }

    fn dispatch(&mut self, action: Action) {
        for effect in app::update(&mut self.state, action) {
            if let Some(result) = self.perform(effect) {
                self.dispatch(result);
                self.pass_on_warnings();
            }
        }
    }

    fn pass_on_warnings(&mut self) {
        for warning in self.archive.take_warnings() {
            self.dispatch(Action::Warning(warning));
        }
    }
}
