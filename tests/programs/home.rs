use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

pub const MASTERMIND: &str = env!("CARGO_BIN_EXE_mastermind");
pub const HISTORY: &str = ".local/share/mastermind/history.jsonl";

/// An empty home folder, which is also the working folder, so that no test sees real files.
pub struct Home(TempDir);

/// What a program wrote, and its exit code.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `mastermind` with `args`, which are split at spaces.
    pub fn run(&self, args: &str) -> Run {
        self.pipe(MASTERMIND, args, "")
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> serde_json::Value {
        let run = self.run(args);
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"))
    }

    pub fn pipe(&self, program: &str, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = Command::new(program);
        command.args(args.split_terminator(' ')).env_clear().env("HOME", self.root());
        command.env("USERPROFILE", self.root()).env("APPDATA", self.root());
        let output = command.current_dir(self.root()).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn assert_refused(&self, code: i32, cause: &str) {
        assert!(self.code == Some(code) && self.stderr.contains(cause), "no {cause:?} in {self:?}");
        assert_eq!(self.stdout, "");
    }
}
