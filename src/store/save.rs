//! The files in the folder of saves. Whoever uses one holds a lock on it.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use same_file::Handle;
use strum::VariantArray;

use super::file::{create_folder_of, if_supported, read_limited};
use super::format::{self, Unreadable};
use crate::records::{Record, RecordKind};

/// The extension of a save that is being written, before it is renamed.
pub const TEMPORARY: &str = "tmp";
/// The extension of a reservation: an empty file that marks a game or a puzzle as open.
pub const RESERVATION: &str = "lock";

/// How often to try creating a file, as a starting process may remove it as a leftover.
const CREATE_TRIES: usize = 3;
const CREATE_PAUSE: Duration = Duration::from_millis(5);

/// A file that this process holds. The lock ends with the process, however that ends.
#[derive(Debug)]
pub struct LockedFile {
    path: PathBuf,
    handle: Handle,
}

impl LockedFile {
    /// Locks the file at `path`. `None` if it is gone or another process holds it.
    pub fn claim(path: &Path) -> io::Result<Option<Self>> {
        // NFS gives an exclusive lock only to a writer. A read-only save can still be played.
        let opened =
            File::options().read(true).write(true).open(path).or_else(|_| File::open(path));
        match opened.and_then(|file| Self::lock(file, path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            held => held,
        }
    }

    /// Creates the file at `path` if needed, and locks it. `None` if another process holds it.
    pub fn create(path: &Path) -> io::Result<Option<Self>> {
        create_folder_of(path)?;
        for _ in 0..CREATE_TRIES {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            match Self::lock(file, path) {
                Ok(Some(held)) => return Ok(Some(held)),
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => std::thread::sleep(CREATE_PAUSE),
            }
        }
        Ok(None)
    }

    /// Replaces the save at `path`. The new file is locked before it is renamed into place.
    ///
    /// It is synced first, or a power cut could leave an empty file in place of the whole game.
    pub fn write(path: &Path, line: &str) -> io::Result<Self> {
        let temporary = path.with_extension(TEMPORARY);
        let write = || {
            let Self { handle, .. } = Self::create(&temporary)?.ok_or(ErrorKind::ResourceBusy)?;

            fill(handle.as_file(), line)?;
            fs::rename(&temporary, path)?;
            Ok(Self { path: path.to_owned(), handle })
        };
        write().inspect_err(|_| _ = fs::remove_file(&temporary))
    }

    /// The last resort on a full disk, where the file's own block may still have room for the line.
    /// If not, the save is set aside, as it must not bring a finished game back.
    pub fn overwrite_or_set_aside(self, line: &str) -> bool {
        let has_worked = fill(self.handle.as_file(), line).is_ok();
        if !has_worked {
            let _ = self.set_aside();
        }
        has_worked
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads through the handle that holds the lock, because Windows blocks any other handle.
    pub fn read(&self) -> io::Result<Result<Record, Unreadable>> {
        parse(self.handle.as_file(), &self.path)
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }

    /// Renames the file to `.damaged`, so that it is not read again, and returns its new path.
    pub fn set_aside(self) -> io::Result<PathBuf> {
        let aside = self.path.with_extension("damaged");
        fs::rename(&self.path, &aside).map(|()| aside)
    }

    fn lock(file: File, path: &Path) -> io::Result<Option<Self>> {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            locked => if_supported(locked.map_err(io::Error::from))?,
        }
        // Its holder may have put a new file in its place since it was opened.
        let handle = Handle::from_file(file)?;
        Ok((handle == Handle::from_path(path)?).then(|| Self { path: path.to_owned(), handle }))
    }
}

fn fill(mut file: &File, line: &str) -> io::Result<()> {
    io::Seek::rewind(&mut file)?;
    file.write_all(line.as_bytes())?;
    file.set_len(line.len() as u64)?;
    if_supported(file.sync_data())
}

pub fn extension(kind: RecordKind) -> &'static str {
    match kind {
        RecordKind::Game => "json",
        RecordKind::Puzzle => "puzzle",
        RecordKind::Answer => "answer",
    }
}

/// What the file is a save of, going by its name.
pub fn kind_of(path: &Path) -> Option<RecordKind> {
    RecordKind::VARIANTS
        .iter()
        .copied()
        .find(|&kind| path.extension() == Some(extension(kind).as_ref()))
}

/// The files in `folder`, the latest written first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|record| record.path());
    let written = |path: &PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
    paths.sorted_by_cached_key(|path| Reverse((written(path), path.clone()))).collect()
}

/// Reads the save at `path` without locking it.
pub fn peek(path: &Path) -> io::Result<Result<Record, Unreadable>> {
    parse(&File::open(path)?, path)
}

/// Bad content gives `Unreadable`. An I/O error stays an error, as the file itself may be sound.
fn parse(mut file: &File, path: &Path) -> io::Result<Result<Record, Unreadable>> {
    let kind = kind_of(path).ok_or(ErrorKind::InvalidFilename)?;
    io::Seek::rewind(&mut file)?;
    let mut parsed = match read_limited(file) {
        Ok(text) => format::parse(kind, &text),
        Err(error) if error.kind() == ErrorKind::InvalidData => Err(Unreadable::Damaged),
        Err(error) => return Err(error),
    };
    if let Ok(record) = &mut parsed
        && format::old::lacks_a_key(record)
    {
        format::old::give_keys(std::slice::from_mut(record));
    }
    Ok(parsed)
}
