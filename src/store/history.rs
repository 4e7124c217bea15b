//! The finished games, a line each. Lines are only ever added.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::civil::Date;

use super::entry::{self, Entry, Unreadable};
use crate::journal::Record;

#[derive(Debug, Default)]
pub struct History {
    pub records: Vec<Record>,
    /// The numbers of the lines that were skipped, and why.
    pub skipped: Vec<(usize, Unreadable)>,
}

pub fn read(path: &Path) -> io::Result<History> {
    open(path)?.map_or(Ok(History::default()), |file| scan(&file, ""))
}

/// The record of the puzzle of `date`. Only the games since that day are looked at.
pub fn daily(path: &Path, date: Date) -> io::Result<Option<Record>> {
    let Some(mut file) = open(path)? else { return Ok(None) };
    let (mut start, mut step) = (file.metadata()?.len(), 1 << 12);
    while start > 0 && first_day_after(&file, start)?.is_none_or(|day| day >= date) {
        start = start.saturating_sub(step);
        step *= 2;
    }
    file.seek(SeekFrom::Start(start))?;
    let records = scan(&file, &date.to_string())?.records;
    Ok(records.into_iter().find(|record| record.play.daily_date() == Some(date)))
}

/// Adds a finished game, unless it or the same day's puzzle is there already.
pub fn append(path: &Path, entry: &Entry) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    let (play, date) = (&entry.play, entry.play.daily_date());
    let known = scan(&file, &date.map_or_else(|| entry::key_text(play), |date| date.to_string()))?;
    if known.skipped.first() == Some(&(1, Unreadable::Newer)) {
        return Err(io::Error::other("it is from a newer version of mastermind"));
    }
    let is_same = |known: &Record| {
        known.play.key == play.key || date.is_some() && known.play.daily_date() == date
    };
    if known.records.iter().any(is_same) {
        return Ok(());
    }
    // A torn last line must not swallow this one.
    let gap = if ends_a_line(&file)? { "" } else { "\n" };
    file.write_all((gap.to_owned() + &entry.to_line()?).as_bytes())?;
    file.sync_data()
}

fn open(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Ok(file) => file.lock_shared().map(|()| Some(file)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// The day of the first whole line past `offset`, if that line can be read.
fn first_day_after(mut file: &File, offset: u64) -> io::Result<Option<Date>> {
    file.seek(SeekFrom::Start(offset))?;
    let line = BufReader::new(file).lines().nth(1).and_then(Result::ok);
    Ok(line.and_then(|line| Entry::parse(&line).ok()?.finished))
}

/// Parses the lines that hold `needle`, which is far quicker than parsing them all, and the
/// first line, which tells what version made the file.
fn scan(file: &File, needle: &str) -> io::Result<History> {
    let mut history = History::default();
    for (number, line) in (1..).zip(BufReader::with_capacity(1 << 16, file).split(b'\n')) {
        let line = line?;
        let line = str::from_utf8(&line).map_err(|_| Unreadable::Damaged);
        if line.is_ok_and(|line| line.trim().is_empty() || number > 1 && !line.contains(needle)) {
            continue;
        }
        match line.and_then(Entry::parse) {
            Ok(Entry { play, finished: Some(finished) }) => {
                history.records.push(Record { play, finished });
            }
            Ok(_) => history.skipped.push((number, Unreadable::Damaged)),
            Err(cause) => history.skipped.push((number, cause)),
        }
    }
    Ok(history)
}

fn ends_a_line(mut file: &File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last == [b'\n'])
}
