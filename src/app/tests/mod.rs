//! What spans several screens, played by real keys.

mod counting;
mod duels;
mod endings;
mod home;
mod open_games;
mod practice;
mod reports;
mod settings;
