//! Decides which game opens. Every way in asks [`resolve`]: home, the flags, `plain` and `n`.
//!
//! Starting a game resumes the open one of the same kind and rules. So a bad game can't be walked
//! away from, and saves do not pile up.

mod request;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

pub use self::request::{DuelWish, Lookback, PuzzleWish, Request, Wanted};
use crate::engine::{Game, GameId, Rules, mix};
use crate::records::daily::DailyIndex;
use crate::records::{
    ChosenFor, Duel, DuelTerms, GameKind, GameRecord, History, Logbook, Opponent, PuzzleRecord,
    Record, RecordKey, RecordKind, Resumable,
};
use crate::tutor::Grade;

/// What a new game is made from. It is passed in, so that [`resolve`] needs no clock and no dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deal {
    pub seed: u64,
    pub key: RecordKey,
    pub today: Date,
}

/// What opens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrival {
    /// A game or a puzzle that has a save.
    Resume(Record, Option<Greeting>),
    Begin(Record, Option<Greeting>),
    /// A game that can only be looked at again.
    Over(GameRecord),
    /// A new puzzle, which takes a search to make.
    MakePuzzle(Rules, Grade),
}

/// What the player is told on arriving. `wording::arrival` has its words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Greeting {
    ResumedGame {
        counts_as_a_duel: bool,
        lacks_hard_mode: bool,
    },
    ResumedPuzzle,
    OverAlready,
    /// The player may have expected an earlier match to go on.
    NewMatch(Opponent),
}

/// Why nothing opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NotOpened {
    #[error("there is no open game")]
    NothingOpen,
    #[error("that game is over already")]
    NoLongerOpen,
    #[error("that {0} is open in another window")]
    InAnotherWindow(RecordKind),
    #[error("the daily of {date} is not out yet: today is {today}")]
    NotOutYet { date: Date, today: Date },
}

impl Arrival {
    pub fn greeting(&self) -> Option<Greeting> {
        match *self {
            Self::Resume(_, greeting) | Self::Begin(_, greeting) => greeting,
            Self::Over(_) => Some(Greeting::OverAlready),
            Self::MakePuzzle(..) => None,
        }
    }
}

/// Answers the `request`. The saves with the keys in `taken` are held by other windows.
pub fn resolve(
    request: &Request,
    logbook: &Logbook,
    taken: &[RecordKey],
    deal: Deal,
) -> Result<Arrival, NotOpened> {
    if let Wanted::Daily(date) = request.wanted
        && date > deal.today
    {
        return Err(NotOpened::NotOutYet { date, today: deal.today });
    }
    let wanted = settled(&request.wanted, &logbook.history, deal.today);
    if let Some(game) = finished_game(&wanted, &logbook.history) {
        return Ok(Arrival::Over(game.clone()));
    }

    let mut answering: Vec<Resumable> =
        logbook.resumable().filter(|&open| is_resumed_by(open, &wanted)).collect();
    // A duel that counts must end before the next of its match, so it goes before one that does not.
    if matches!(wanted, Wanted::Duel(_)) {
        answering
            .sort_by_key(|open| !matches!(open, Resumable::Game(game) if game.counts_as_a_duel()));
    }
    for open in answering.into_iter().map(Resumable::to_record) {
        if !taken.contains(&open.key()) {
            return Ok(resume(open, request.is_hard));
        }
        if !wanted.may_pass_over_a_taken_save() {
            return Err(NotOpened::InAnotherWindow(open.kind()));
        }
    }
    begin(wanted, request.is_hard, &logbook.history, deal)
}

/// Names what only one window may have open, if the record is such a thing. Any number of windows
/// may each play an ordinary game.
pub fn exclusive_name(record: &Record) -> Option<String> {
    match record {
        Record::Game(GameRecord { kind: GameKind::Duel(duel), game, .. }) => {
            let rules = game.rules();
            let name = format!("{} {} {}", duel.opponent.name(), rules.short_name(), rules.limit());
            (duel.terms == DuelTerms::Fair).then_some(name)
        }
        Record::Game(game) => game.kind.is_opened_by_id().then(|| game.id.to_string()),
        Record::Puzzle(puzzle) => Some(puzzle.identity()),
        Record::Answer(answer) => Some(answer.key.to_string()),
    }
}

/// Fills in what the player has left open: whether an id is a daily's, and whom to play.
fn settled(wanted: &Wanted, history: &History, today: Date) -> Wanted {
    match *wanted {
        Wanted::Challenge(id) => {
            DailyIndex::default().date_of(id, today).map_or(Wanted::Challenge(id), Wanted::Daily)
        }
        Wanted::Duel(wish) => {
            let opponent = wish.opponent.or_else(|| history.unfinished_opponent(wish.rules));
            Wanted::Duel(DuelWish { opponent: opponent.or(Some(DuelWish::USUAL_OPPONENT)), ..wish })
        }
        _ => wanted.clone(),
    }
}

/// A daily is played once, and another window may have finished the game that was to be resumed.
fn finished_game<'a>(wanted: &Wanted, history: &'a History) -> Option<&'a GameRecord> {
    let past = match *wanted {
        Wanted::Daily(date) => history.daily(date),
        Wanted::Saved(key) => history.find(key),
        _ => None,
    };
    past.map(|game| &game.record)
}

fn is_resumed_by(open: Resumable, wanted: &Wanted) -> bool {
    match (open, wanted) {
        (_, &Wanted::Saved(key)) => open.key() == key,
        (Resumable::Game(game), _) => is_game_resumed_by(game, wanted),
        (Resumable::Puzzle(puzzle), _) => is_puzzle_resumed_by(puzzle, wanted),
    }
}

fn is_game_resumed_by(open: &GameRecord, wanted: &Wanted) -> bool {
    let has = |kind, rules| open.kind == kind && open.game.rules() == rules;
    match *wanted {
        Wanted::Latest => true,
        Wanted::Game(rules) => has(GameKind::Ordinary, rules),
        Wanted::Guided(rules) => has(GameKind::Guided, rules),
        Wanted::Daily(date) => open.daily_date() == Some(date),
        Wanted::Challenge(id) => open.id == id,
        Wanted::Duel(DuelWish { rules, opponent, secret, .. }) => {
            secret.is_none()
                && open.game.rules() == rules
                && open.duel().map(|duel| duel.opponent) == opponent
        }
        Wanted::Saved(_)
        | Wanted::Revealed(_)
        | Wanted::Chosen(..)
        | Wanted::Puzzle(_)
        | Wanted::Riddle(_) => false,
    }
}

fn is_puzzle_resumed_by(open: &PuzzleRecord, wanted: &Wanted) -> bool {
    match wanted {
        // One that was only looked at must not stand between the player and home.
        Wanted::Latest => open.has_work_in_it(),
        Wanted::Puzzle(wish) => wish.is_met_by(open),
        Wanted::Riddle(riddle) => open.identity() == riddle.identity(),
        _ => false,
    }
}

fn resume(open: Record, wants_hard: bool) -> Arrival {
    let Record::Game(game) = open else {
        let greeting = open.is_under_way().then_some(Greeting::ResumedPuzzle);
        return Arrival::Resume(open, greeting);
    };
    let is_hard = game.game.is_hard() || wants_hard && game.game.clues().is_empty();
    let greeting = Greeting::ResumedGame {
        counts_as_a_duel: game.counts_as_a_duel(),
        lacks_hard_mode: wants_hard && !is_hard,
    };
    let greeting = game.is_under_way().then_some(greeting);
    Arrival::Resume(game.in_hard_mode(is_hard).into(), greeting)
}

fn begin(
    wanted: Wanted,
    is_hard: bool,
    history: &History,
    deal: Deal,
) -> Result<Arrival, NotOpened> {
    let Deal { seed, key, today } = deal;
    let random = |rules, kind| GameRecord::new(GameId::from_seed(rules, seed), kind, key);
    let game = match wanted {
        Wanted::Latest => return Err(NotOpened::NothingOpen),
        Wanted::Saved(_) => return Err(NotOpened::NoLongerOpen),
        Wanted::Puzzle(wish) => {
            return Ok(Arrival::MakePuzzle(wish.rules, wish.grade.unwrap_or(Grade::Easy)));
        }
        Wanted::Riddle(riddle) => {
            return Ok(Arrival::Begin(PuzzleRecord { key, ..*riddle }.into(), None));
        }
        Wanted::Daily(date) => GameRecord::daily(date, today, key),
        Wanted::Game(rules) | Wanted::Revealed(rules) => random(rules, GameKind::Ordinary),
        Wanted::Guided(rules) => random(rules, GameKind::Guided),
        Wanted::Chosen(id, for_whom) => GameRecord::new(id, GameKind::Chosen(for_whom), key),
        Wanted::Challenge(id) if history.is_own_code(id) => {
            GameRecord::new(id, GameKind::Chosen(ChosenFor::ThePlayer), key)
        }
        Wanted::Challenge(id) => {
            GameRecord::new(id, GameKind::Challenge { is_a_replay: history.knows(id) }, key)
        }
        Wanted::Duel(wish) => new_duel(wish, deal),
    };
    let greeting = new_match(&game, history).map(Greeting::NewMatch);
    Ok(Arrival::Begin(game.in_hard_mode(is_hard).into(), greeting))
}

fn new_duel(
    DuelWish { rules, opponent, mine, secret }: DuelWish,
    Deal { seed, key, .. }: Deal,
) -> GameRecord {
    let own_code = mine.and_then(|code| Game::new(rules, code).ok());
    let duel = Duel {
        opponent: opponent.unwrap_or(DuelWish::USUAL_OPPONENT),
        game: own_code.unwrap_or_else(|| GameId::from_seed(rules, mix(seed)).start()),
        terms: if secret.is_some() { DuelTerms::ChosenSecret } else { DuelTerms::Fair },
    };
    GameRecord::new(secret.unwrap_or(GameId::from_seed(rules, seed)), GameKind::Duel(duel), key)
}

/// The opponent, if the game begins a match and the player has had duels before.
fn new_match(game: &GameRecord, history: &History) -> Option<Opponent> {
    let in_match = history.match_of(game).filter(|in_match| in_match.first_duel == game.key)?;
    history.games.iter().any(|past| past.record.counts_as_a_duel()).then_some(in_match.opponent)
}
