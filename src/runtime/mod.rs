//! The event loop: it feeds the reducer, carries out its effects and draws.

mod clicks;
mod clock;
mod effects;
mod input;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod platform;
mod reader;
mod terminal;
mod worker;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::layout::Position;

use self::clicks::Clicks;
pub use self::clock::{now, time_zone_warning};
use self::platform::Job;
use self::reader::Reader;
use self::terminal::Terminal;
use self::worker::Worker;
use crate::app::{self, Action, Common, Key, State};
use crate::store::{Archive, ConfigFile};
use crate::ui::{self, Drawn};

/// The most events that wait at once. A flood of input then waits in the terminal, not in memory.
const BACKLOG: usize = 64;
const LONGEST_CLICK: Duration = Duration::from_secs(2);

/// What wakes the event loop.
#[derive(Debug)]
enum Event {
    Action(Action),
    Click(Position),
    /// A mouse button is let go.
    Released,
    Resized,
    /// The first reading of the records is done.
    RecordsReady,
    /// The process goes on after being stopped.
    #[cfg(unix)]
    Continued,
}

impl Event {
    /// Whether the player asks for something, other than to leave or to repaint.
    fn is_a_move(&self) -> bool {
        match self {
            Self::Action(Action::Key(key)) => !matches!(key, Key::Ctrl(_)),
            other => matches!(other, Self::Click(_) | Self::Action(Action::Paste(_))),
        }
    }
}

impl From<Common> for Event {
    fn from(command: Common) -> Self {
        Self::Action(Action::Command(command.into()))
    }
}

struct Runtime {
    state: State,
    terminal: Terminal,
    config_file: ConfigFile,
    archive: Archive,
    worker: Worker,
    reader: Reader,
    job: Job,
    clicks: Clicks,
    /// The last frame, while it still shows the state.
    drawn: Option<Drawn>,
    tick_due: Option<Instant>,
    running: bool,
}

/// Runs the full-screen game until the player leaves, and gives back its last state.
pub fn run(state: State, config_file: ConfigFile, archive: Archive) -> Result<State> {
    let (sender, events) = mpsc::sync_channel(BACKLOG);
    let job = Job::catch_signals().context("can't watch for signals")?;
    let terminal = Terminal::take_over().context("can't set up the terminal")?;
    let worker = Worker::new(sender.clone());
    let mut runtime = Runtime {
        state,
        terminal,
        config_file,
        reader: Reader::new(archive.folder.clone()),
        archive,
        worker,
        job,
        clicks: Clicks::default(),
        drawn: None,
        tick_due: None,
        running: true,
    };
    // The first frame does not wait for any thread to start. Early keys wait in the terminal.
    runtime.draw();
    // The channel is still empty, so this cannot block.
    let _ = sender.send(Event::Action(Action::Started));
    runtime.job.watch(&sender);
    runtime.reader.start(sender.clone());
    input::watch(sender);
    loop {
        // One frame for all that is waiting, so that a burst of keys costs one repaint.
        let first = runtime.wait(&events);
        for event in [first].into_iter().chain(events.try_iter()) {
            let is_click = matches!(event, Event::Click(_));
            runtime.handle(event);
            if !runtime.running {
                if is_click {
                    wait_for_the_release(&events);
                }
                return Ok(runtime.state);
            }
        }
        runtime.catch_up();
        runtime.draw();
    }
}

/// Waits for the mouse button's release after a click on "quit", or the shell would print its code.
fn wait_for_the_release(events: &Receiver<Event>) {
    let deadline = Instant::now() + LONGEST_CLICK;
    while let Ok(event) = events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        if matches!(event, Event::Released) {
            break;
        }
    }
}

impl Runtime {
    /// Sleeps until an event comes, or the tick that the reducer has asked for.
    fn wait(&mut self, events: &Receiver<Event>) -> Event {
        self.tick_due =
            self.state.next_tick().map(|delay| self.tick_due.unwrap_or(Instant::now() + delay));
        let Some(due) = self.tick_due else { return events.recv().unwrap_or(Common::Exit.into()) };
        events.recv_timeout(due.saturating_duration_since(Instant::now())).unwrap_or_else(|_| {
            self.tick_due = None;
            Event::Action(Action::Tick)
        })
    }

    fn draw(&mut self) {
        let could_scroll = self.can_scroll();
        self.draw_once();
        // Only drawing shows whether there is anything to scroll, and the footer must follow that.
        if self.can_scroll() != could_scroll {
            self.draw_once();
        }
        // Start the task after drawing, or the worker could take this core and delay the frame.
        self.worker.start();
    }

    fn can_scroll(&self) -> bool {
        self.state.page.scroll.overflow() > 0
    }

    fn draw_once(&mut self) {
        let paint = |buffer: &mut _| ui::draw(&self.state, buffer);
        // A terminal that takes no output has gone, and the hang-up is on its way.
        if let Ok(drawn) = self.terminal.draw(self.state.services.preferences.config().mouse, paint)
        {
            self.dispatch(Action::Drawn(drawn.scroll));
            self.drawn = Some(drawn);
        }
    }

    fn take_the_first_reading(&mut self) {
        if let Some(records) = self.reader.first_reading() {
            self.dispatch(records);
        }
    }

    /// Takes in what other windows have written, if the screen in view depends on it.
    fn catch_up(&mut self) {
        if self.state.needs_records()
            && let Some(records) = self.reader.changes()
        {
            self.dispatch(records);
        }
    }

    fn handle(&mut self, event: Event) {
        // A key must not act on records that are missing or old.
        if event.is_a_move() && self.state.needs_records() {
            self.take_the_first_reading();
            self.catch_up();
        }
        match event {
            Event::Action(action) => self.dispatch(action),
            Event::Click(position) => {
                if self.drawn.is_none() {
                    self.draw();
                }
                let button = self.drawn.as_ref().and_then(|drawn| drawn.command_at(position));
                if let Some(command) = self.clicks.aimed(Instant::now(), position, button) {
                    self.dispatch(Action::Command(command));
                }
            }
            Event::RecordsReady => self.take_the_first_reading(),
            Event::Released => {}
            Event::Resized => {
                self.terminal.repaint();
                self.drawn = None;
            }
            #[cfg(unix)]
            Event::Continued => self.terminal.resume(),
        }
    }

    fn dispatch(&mut self, action: Action) {
        self.drawn = None;
        // Run all effects before dispatching any result, or a later one could undo a result's work.
        let effects = app::update(&mut self.state, action, now());
        let results: Vec<Action> =
            effects.into_iter().flat_map(|effect| self.perform(effect)).collect();
        for result in results {
            self.dispatch(result);
        }
    }
}
