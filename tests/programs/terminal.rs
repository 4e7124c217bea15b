use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{Home, MASTERMIND};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A program in a pseudo-terminal, and the screen that it draws.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Option<Box<dyn Write + Send>>,
    /// The reader reads only when asked, so that it holds the terminal open no longer than this.
    ask: Sender<()>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    pub bytes: Vec<u8>,
}

impl Terminal {
    /// Starts `mastermind` with `args` and waits for its first frame.
    pub fn start(home: &Home, args: &str) -> Self {
        Self::start_build(MASTERMIND, home, args)
    }

    /// The same with another build of `mastermind`.
    pub fn start_build(program: &str, home: &Home, args: &str) -> Self {
        let mut terminal = Self::spawn(home, program, args.split_whitespace());
        terminal.wait_for("q quit");
        terminal
    }

    /// Runs a shell script, in which `$0` is `mastermind`.
    pub fn shell(home: &Home, script: &str) -> Self {
        Self::spawn(home, "/bin/sh", ["-c", script, MASTERMIND])
    }

    fn spawn<'a>(home: &Home, program: &str, args: impl IntoIterator<Item = &'a str>) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("HOME", home.root());
        command.env("TERM", "xterm-256color");
        command.cwd(home.root());
        let child = pair.slave.spawn_command(command).unwrap();

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (ask, asked) = mpsc::channel();
        let (answer, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while asked.recv().is_ok()
                && let Ok(count @ 1..) = reader.read(&mut chunk)
                && answer.send(chunk[..count].to_vec()).is_ok()
            {}
        });
        let parser = vt100::Parser::default();
        let master = pair.master;
        Self {
            child,
            master,
            keyboard: None,
            ask,
            output,
            parser,
            modes_at_start,
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        let keyboard = self.keyboard.get_or_insert_with(|| self.master.take_writer().unwrap());
        keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first character of `text`, once that is on the screen.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (press, release) = self.press_and_release(text);
        self.send(&(press + &release))
    }

    #[track_caller]
    pub fn double_click(&mut self, text: &str) -> &mut Self {
        let (press, release) = self.press_and_release(text);
        self.send(&(press + &release).repeat(2))
    }

    #[track_caller]
    pub fn press_and_release(&mut self, text: &str) -> (String, String) {
        self.wait_for(text);
        let place = |(y, row): (usize, String)| Some((row[..row.find(text)?].chars().count(), y));
        let (x, y) = self.parser.screen().rows(0, u16::MAX).enumerate().find_map(place).unwrap();
        let report = |end| format!("\x1b[<0;{};{}{end}", x + 1, y + 1);
        (report("M"), report("m"))
    }

    /// Changes the screen behind the program's back.
    pub fn scribble(&mut self, bytes: &str) -> &mut Self {
        self.parser.process(bytes.as_bytes());
        self
    }

    pub fn has_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn pid(&self) -> i32 {
        self.child.process_id().unwrap().cast_signed()
    }

    pub fn signal(&mut self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid()).unwrap(), signal).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| {
            screen.contains(text) || beside_the_board(screen).contains(text)
        })
    }

    /// The `goal` says in words what `holds` looks for.
    #[track_caller]
    pub fn wait_until(&mut self, goal: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        while !holds(&self.text()) {
            assert!(self.read(), "no {goal:?} on this screen:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn assert_usable_by_a_shell(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(!self.has_mouse());
        assert_eq!(modes(&*self.master), self.modes_at_start);
    }

    /// Says whether the program ended well.
    pub fn wait_for_the_end(&mut self) -> bool {
        while self.read() {}
        self.child.wait().unwrap().success()
    }

    /// Waits for the program to end well, and gives what it left on the normal screen.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        assert!(self.wait_for_the_end(), "{}", self.text());
        self.assert_usable_by_a_shell();
        self.text().trim().to_owned()
    }

    /// Closes the terminal under the program, and says whether that then ended well.
    pub fn hang_up(self) -> bool {
        let Self { mut child, master, keyboard, ask, .. } = self;
        drop((master, keyboard, ask));
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait().unwrap().success()));
        ended.recv_timeout(PATIENCE).unwrap()
    }

    /// Takes in more output, unless the program has ended.
    #[track_caller]
    fn read(&mut self) -> bool {
        let _ = self.ask.send(());
        let chunk = self.output.recv_timeout(PATIENCE);
        assert_ne!(chunk, Err(mpsc::RecvTimeoutError::Timeout), "stuck at:\n{}", self.text());
        chunk.is_ok_and(|chunk| {
            self.parser.process(&chunk);
            self.bytes.extend(chunk);
            true
        })
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().map(|modes| (modes.local_flags, modes.output_flags)))
}

/// The sentences to the right of a board, which are wrapped, as one line.
fn beside_the_board(screen: &str) -> String {
    let ends = screen.lines().filter_map(|line| line.rsplit(['│', '╮', '╯']).next());
    ends.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
