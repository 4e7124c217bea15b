//! The file of one unfinished game. Whoever plays the game holds a lock on the file.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::entry::{Entry, Unreadable};
use super::file::read_text;

const EXTENSION: &str = "json";

/// A save that this process holds. The lock ends with the process, however that ends.
#[derive(Debug)]
pub struct Save {
    path: PathBuf,
    /// None until the first write.
    locked: Option<Handle>,
}

impl Save {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { path: folder.join(name).with_extension(EXTENSION), locked: None }
    }

    /// Takes the save at `path`, unless another process holds it.
    pub fn claim(path: &Path) -> io::Result<Option<Self>> {
        let file = File::open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            locked => locked?,
        }
        // Its holder may have put a new file in its place since it was opened.
        let handle = Handle::from_file(file)?;
        Ok((handle == Handle::from_path(path)?)
            .then(|| Self { path: path.to_owned(), locked: Some(handle) }))
    }

    /// Replaces the file whole. The new one is locked before it takes the name.
    ///
    /// It does not wait for the disk, which would hold up every guess.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = self.path.with_extension("tmp");
        let write = || {
            let mut file = File::create(&draft)?;
            file.lock()?;
            file.write_all(entry.to_line()?.as_bytes())?;
            fs::rename(&draft, &self.path)?;
            Handle::from_file(file)
        };
        self.locked = Some(write().inspect_err(|_| _ = fs::remove_file(&draft))?);
        Ok(())
    }

    pub fn remove(self) -> io::Result<()> {
        self.locked.as_ref().map_or(Ok(()), |_| fs::remove_file(&self.path))
    }

    /// Renames the file so that it is tried no more, and gives its new path.
    pub fn set_aside(self) -> io::Result<PathBuf> {
        let aside = self.path.with_extension("damaged");
        fs::rename(&self.path, &aside).map(|()| aside)
    }
}

/// The saves in `folder`, the latest written first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == EXTENSION)).collect();
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    paths.reverse();
    paths
}

/// What is saved at `path`, or none if the file has gone.
pub fn read(path: &Path) -> Option<Result<Entry, Unreadable>> {
    match read_text(path) {
        Ok(text) => Some(Entry::parse(&text)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(_) => Some(Err(Unreadable::Damaged)),
    }
}
