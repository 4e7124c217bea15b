//! Where files live, and how they are read and written.

mod archive;
mod config_file;
mod file;
mod folder;
mod format;
mod list;
mod rating_cache;
mod save;
#[cfg(test)]
mod tests;
mod tidy;

use std::path::PathBuf;

pub use archive::Archive;
pub use config_file::ConfigFile;
use etcetera::BaseStrategy;
pub use file::{read_limited, write_atomically};
pub use folder::{DataFolder, FolderStamp};

/// The game's folder among the user's config files, if the user has a home.
pub fn config_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("mastermind"))
}

/// The game's folder among the user's data files.
pub fn data_folder() -> DataFolder {
    DataFolder(
        etcetera::choose_base_strategy().ok().map(|folders| folders.data_dir().join("mastermind")),
    )
}
