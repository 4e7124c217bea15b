//! `mastermind books`: makes the opening books, or improves those in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use crate::engine::Rules;
use crate::solver::{Book, ProofAttempt, SearchEvent, Totals, compile};
use crate::store::write_atomically;

/// About how many units of the solver's work one core does in a minute.
const MINUTE: u64 = 60_000_000_000;

#[derive(Debug, Args)]
pub struct BooksArgs {
    folder: PathBuf,

    // With any rule flag, only the book for those rules is made.
    #[command(flatten)]
    rules: RuleFlags,

    /// About how long to work on each proof. A later run goes on from there
    #[arg(long, default_value = "1")]
    minutes: u16,
}

pub fn run(args: &BooksArgs) -> Result<(), Failure> {
    let chosen = args.rules.over(Rules::default()).or_usage()?;
    let all: Vec<Rules> =
        if args.rules == RuleFlags::default() { Rules::all().collect() } else { vec![chosen] };
    fs::create_dir_all(&args.folder).with_context(|| args.folder.display().to_string())?;
    for rules in all {
        let path = args.folder.join(Book::file_name(rules));
        for is_hard in [false, true] {
            let total = improve(&path, rules, is_hard, u64::from(args.minutes) * MINUTE)
                .with_context(|| path.display().to_string())?;
            let outcome =
                total.map_or("not proven".to_owned(), |total| format!("{total} guesses, proven"));
            writeln!(io::stdout(), "{rules}{}: {outcome}", if is_hard { ", hard" } else { "" })?;
        }
        if Totals::exist_for(rules) {
            let path = args.folder.join(Totals::file_name(rules));
            write_atomically(&path, &Totals::work_out(rules).to_string())
                .with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}

/// Until a proof is complete, its lemmas are kept beside the book as they come.
fn improve(path: &Path, rules: Rules, is_hard: bool, work: u64) -> Result<Option<u64>> {
    let log_path = path.with_extension(if is_hard { "hard-lemmas" } else { "lemmas" });
    let lemmas: Vec<_> =
        read_or_empty(&log_path)?.lines().filter_map(|line| line.parse().ok()).collect();
    let log = File::options().append(true).create(true).open(&log_path)?;
    let on_event = |event| {
        if let SearchEvent::Proved(lemma) = event {
            // A lemma that is not written is merely proven again.
            let _ = (&log).write_all(format!("\n{lemma}").as_bytes());
        }
    };
    let (book, total) = compile(
        rules,
        is_hard,
        read_or_empty(path)?.parse()?,
        &ProofAttempt { work, lemmas: &lemmas, on_event: &on_event },
    );
    write_atomically(path, &book.to_string())?;
    if total.is_some() || log.metadata()?.len() == 0 {
        fs::remove_file(log_path)?;
    }
    Ok(total)
}

fn read_or_empty(path: &Path) -> io::Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text,
    }
}
