//! Files of one JSON object a line, which are only ever added to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The most bytes in a line. The longest game, with every code as a guess, takes 0.8 MB.
pub const LINE_LIMIT: u64 = 1 << 20;

/// Gives `visit` each line that is not blank, with its number; or none in place of one that is
/// over the limit or not text. A missing file has no lines.
pub fn read(path: &Path, mut visit: impl FnMut(usize, Option<&str>)) -> io::Result<()> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(());
        }
        file => file?,
    };
    let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, file), Vec::new());
    for number in 1.. {
        line.clear();
        match reader.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LINE_LIMIT if !line.ends_with(b"\n") => {
                reader.skip_until(b'\n')?;
                visit(number, None);
            }
            _ if line.trim_ascii().is_empty() => {}
            _ => visit(number, str::from_utf8(&line).ok()),
        }
    }
    Ok(())
}

/// Adds `line`, which ends in a newline, and waits until it is on the disk.
pub fn append(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn last line must not swallow this one.
    let gap = if last == [b'\n'] { "" } else { "\n" };
    file.write_all([gap, line].concat().as_bytes())?;
    file.sync_data()
}
