//! Runs the real programs, through pipes and in a terminal.

mod arguments;
mod classic;
mod clues;
mod coach;
#[cfg(unix)]
mod duel;
#[cfg(unix)]
mod full_screen;
mod home;
#[cfg(unix)]
mod lasting;
#[cfg(unix)]
#[cfg(unix)]
mod opening;
mod pieces;
mod plain;
#[cfg(unix)]
mod terminal;
