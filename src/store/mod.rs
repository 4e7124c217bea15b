//! Where files live, and how they are read and written.

mod archive;
mod config_file;
mod entry;
mod file;
mod history;
mod lines;
mod puzzles;
mod save;

use std::path::PathBuf;

pub use archive::Archive;
pub use config_file::ConfigFile;
use etcetera::BaseStrategy;

/// The game's folder among the user's config files, if the user has a home.
pub fn config_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("mastermind"))
}

/// The game's folder among the user's data files, if the user has a home.
pub fn data_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("mastermind"))
}
