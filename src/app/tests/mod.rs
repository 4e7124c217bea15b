//! What spans several screens, played by real keys.

mod counting;
mod duels;
mod home;
mod open_games;
mod reports;
mod settings;
