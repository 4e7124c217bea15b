//! Runs the real programs, through pipes and in a terminal.

mod arguments;
#[cfg(unix)]
mod full_screen;
mod home;
#[cfg(unix)]
mod terminal;
