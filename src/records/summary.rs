use foldhash::HashSet;

use super::{CourseProgress, History, PuzzleRecord, Record, RecordKey, SolvedPuzzle};

/// The history, solved puzzles and course progress, built from all the stored records.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records {
    pub history: History,
    pub puzzles: Vec<SolvedPuzzle>,
    /// The latest unfinished puzzle.
    pub saved_puzzle: Option<PuzzleRecord>,
    pub course: CourseProgress,
    /// The latest key that holds a time. New keys must come after it.
    pub latest_key: Option<RecordKey>,
    /// Messages about the files and lines that could not be read.
    pub warnings: Vec<String>,
}

impl Records {
    /// Unfinished records must be ordered latest first. Finished ones may come in any order, and
    /// may be duplicated.
    pub fn new(records: Vec<Record>) -> Self {
        let finished: HashSet<RecordKey> =
            records.iter().filter(|record| record.is_finished()).map(Record::key).collect();

        let latest_key = records.iter().map(Record::key).filter(|key| key.time().is_some()).max();
        let mut games = Vec::new();
        let mut saved_games = Vec::new();
        let mut puzzles = Vec::new();
        let mut saved_puzzle = None;
        let mut answers = Vec::new();
        for record in records {
            match (record.is_finished(), record) {
                // A save can outlast its game, if it could not be removed or was copied here.
                (false, record) if finished.contains(&record.key()) => {}
                (true, Record::Game(game)) => games.push(game),
                (false, Record::Game(game)) => saved_games.push(game),
                (true, Record::Puzzle(puzzle)) => puzzles.push(puzzle),
                (false, Record::Puzzle(puzzle)) => saved_puzzle = saved_puzzle.or(Some(puzzle)),
                (_, Record::Answer(answer)) => answers.push(answer),
            }
        }
        Self {
            history: History::new(games, saved_games),
            puzzles: SolvedPuzzle::among(puzzles),
            saved_puzzle,
            course: CourseProgress::of(answers),
            latest_key,
            warnings: Vec::new(),
        }
    }
}
