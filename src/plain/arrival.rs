//! Starts the dialogue of whatever has opened.

use std::io;

use super::game::{self, Secret};
use super::{Session, puzzle};
use crate::config::Config;
use crate::play::arrival::Arrival;
use crate::play::{ActiveGame, ActivePuzzle};
use crate::records::Record;
use crate::wording::arrival::greeting;

/// What the command line says of how a game is to start.
#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub secret: Secret,
    /// Whether the player is asked for the code that the opponent of a new duel is to find.
    pub asks_for_own_code: bool,
}

pub fn arrive(
    session: &mut Session,
    arrival: Arrival,
    config: &Config,
    entry: Entry,
) -> io::Result<()> {
    let greeting = arrival.greeting().map(greeting);
    let record = match arrival {
        Arrival::Begin(Record::Game(duel), _)
            if entry.asks_for_own_code && duel.duel().is_some() =>
        {
            game::ask_for_own_code(session, &duel)?.map(Record::from)
        }
        Arrival::Begin(record, _) | Arrival::Resume(record, _) => Some(record),
        Arrival::Over(game) => Some(game.into()),
        Arrival::MakePuzzle(..) => None,
    };
    match record {
        Some(Record::Game(record)) => {
            game::play(session, ActiveGame::open_under(record, config), entry.secret, greeting)
        }
        Some(Record::Puzzle(record)) => ActivePuzzle::resumed(&record)
            .map_or(Ok(()), |active| puzzle::play(session, active, greeting)),
        Some(Record::Answer(_)) | None => Ok(()),
    }
}
