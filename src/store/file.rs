use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

const MEBIBYTE: u64 = 1 << 20;

pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let size = File::open(path)?.take(MEBIBYTE + 1).read_to_end(&mut bytes)?;
    if size as u64 > MEBIBYTE {
        return Err(io::Error::other("it is over the limit of 1 MiB"));
    }
    String::from_utf8(bytes)
        .map_err(|_| io::Error::other("it is in UTF-16 or another encoding: save it as UTF-8"))
}

/// Replaces the file whole or not at all, and makes its folder if need be.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Dotfile managers link config files, and the link must stay one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// A path as the player would write it, with `~` for the home folder.
pub fn shown(path: &Path) -> String {
    let home = etcetera::home_dir().ok().filter(|home| home.parent().is_some());
    match home.and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => Path::new("~").join(rest).display().to_string(),
        None => path.display().to_string(),
    }
}
