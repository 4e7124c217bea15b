//! A list: the append-only file of the finished records of one kind, one JSON object to a line.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::file::{create_folder_of, if_supported, lock_briefly, shown};
use super::format::{self, START, Unreadable};
use crate::english::counted;
use crate::records::{Record, RecordKind};
use crate::store::file::sync_folder_of;

/// The most bytes in a line. The longest game, with every code as a guess, takes 0.8 MB.
const LINE_LIMIT: u64 = 1 << 20;
/// How many bytes at each end of the file are checked for a line from a newer version.
const END_BYTES: u64 = 1 << 14;

pub struct List {
    pub kind: RecordKind,
    pub path: PathBuf,
}

impl List {
    /// Calls `visit` on each record whose line contains `needle`. Returns warnings of bad lines.
    pub fn read(&self, needle: &str, mut visit: impl FnMut(Record)) -> io::Result<Vec<String>> {
        let Some(mut reader) = self.open()? else { return Ok(Vec::new()) };
        let mut skipped: BTreeMap<Unreadable, Vec<usize>> = BTreeMap::new();
        let mut keyless = Vec::new();
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            let length = reader.by_ref().take(LINE_LIMIT + 1).read_until(b'\n', &mut line)?;
            if length == 0 {
                break;
            }
            if length as u64 > LINE_LIMIT && !line.ends_with(b"\n") {
                reader.skip_until(b'\n')?;
                skipped.entry(Unreadable::TooLong).or_default().push(number);
                continue;
            }
            let text = String::from_utf8_lossy(&line);
            for object in Some(&text)
                .filter(|text| text.contains(needle))
                .into_iter()
                .flat_map(|text| objects(text))
            {
                match format::parse(self.kind, object) {
                    Ok(record) if !record.is_finished() => {
                        skipped.entry(Unreadable::Damaged).or_default().push(number);
                    }
                    Ok(record) if format::old::lacks_a_key(&record) => keyless.push(record),
                    Ok(record) => with_keys(&mut keyless).chain([record]).for_each(&mut visit),
                    Err(cause) => skipped.entry(cause).or_default().push(number),
                }
            }
        }
        with_keys(&mut keyless).for_each(visit);
        Ok(skipped.iter().map(|(&cause, lines)| self.warning(cause, lines)).collect())
    }

    /// Appends the records and syncs the file. It refuses a file written by a newer version.
    pub fn add<'a>(&self, records: impl IntoIterator<Item = &'a Record>) -> io::Result<()> {
        create_folder_of(&self.path)?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        lock_briefly(|| file.try_lock())?;
        let head = read_from(&file, 0)?;
        let tail = read_tail(&file)?;
        let first = head.lines().flat_map(objects).next();
        let last = tail.lines().flat_map(objects).last();
        if first
            .into_iter()
            .chain(last)
            .any(|text| format::parse(self.kind, text) == Err(Unreadable::Newer))
        {
            return Err(io::Error::other("it is from a newer version of mastermind"));
        }
        // If the last line was cut short, start a new one, or the first record would be lost too.
        let gap = if tail.is_empty() || tail.ends_with('\n') { "" } else { "\n" };
        let lines: String = records.into_iter().map(format::to_line).collect();
        let length = file.metadata()?.len();
        // A full disk may take a part of the line, which would stay for good as damage.
        file.write_all([gap, &lines].concat().as_bytes())
            .inspect_err(|_| _ = file.set_len(length))?;
        unlock_early(&file);
        if_supported(file.sync_data())?;
        if length == 0 { sync_folder_of(&self.path) } else { Ok(()) }
    }

    /// Opens the file up to its present length, so that it need not stay locked during the reading.
    fn open(&self) -> io::Result<Option<impl BufRead + use<>>> {
        let file = match File::open(&self.path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            file => file?,
        };
        // If the lock can't be had soon, read without it.
        let _ = lock_briefly(|| file.try_lock_shared());
        let length = file.metadata()?.len();
        unlock_early(&file);
        Ok(Some(BufReader::new(file.take(length))))
    }

    fn warning(&self, cause: Unreadable, lines: &[usize]) -> String {
        let why = match cause {
            Unreadable::Damaged => "as damaged",
            Unreadable::Newer => "from a newer version of mastermind",
            Unreadable::TooLong => "over the limit of 1 MiB",
        };
        let count = counted(lines.len(), "line");
        format!("Skipped {count} {why}, first line {} of {}", lines[0], shown(&self.path))
    }
}

/// Splits a line into JSON objects. Concatenating two files can leave two objects on one line.
fn objects(line: &str) -> impl Iterator<Item = &str> {
    let starts = line
        .match_indices('{')
        .map(|(start, _)| start)
        .filter(|&start| line[start..].starts_with(START));
    let bounds = [0].into_iter().chain(starts).chain([line.len()]);
    let pieces = bounds.tuple_windows().map(|(start, end)| &line[start..end]);
    pieces
        .map(|piece| piece.trim_matches([' ', '\t', '\r', '\n', '\u{feff}']))
        .filter(|piece| !piece.is_empty())
}

fn with_keys(run: &mut Vec<Record>) -> impl Iterator<Item = Record> {
    format::old::give_keys(run);
    run.drain(..)
}

fn read_tail(file: &File) -> io::Result<String> {
    read_from(file, file.metadata()?.len().saturating_sub(END_BYTES))
}

fn read_from(mut file: &File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(END_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Closing the file unlocks it in any case, so a failure here is no reason to give the work up.
fn unlock_early(file: &File) {
    let _ = file.unlock();
}
