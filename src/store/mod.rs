//! Where files live, and how they are read and written.

mod config_file;
mod file;

use std::path::PathBuf;

pub use config_file::ConfigFile;
use etcetera::BaseStrategy;

/// The game's folder among the user's config files, if the user has a home.
pub fn config_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("mastermind"))
}
