use foldhash::HashSet;
use itertools::Itertools;

use super::{
    AnswerRecord, CourseProgress, GameRecord, History, PuzzleRecord, Record, RecordKey,
    SolvedPuzzle,
};

/// The history, solved puzzles and course progress, built from all the stored records.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Logbook {
    pub history: History,
    pub puzzles: Vec<SolvedPuzzle>,
    /// The unfinished puzzles, the latest first.
    pub saved_puzzles: Vec<PuzzleRecord>,
    /// The keys of the open games and puzzles together, the latest first.
    saved_order: Vec<RecordKey>,
    pub course: CourseProgress,
    /// The latest key that holds a time. New keys must come after it.
    pub latest_key: Option<RecordKey>,
    /// Messages about the files and lines that could not be read.
    pub warnings: Vec<String>,
    /// What `puzzles` and `course` are worked out from.
    finished_puzzles: Vec<PuzzleRecord>,
    answers: Vec<AnswerRecord>,
}

/// A game or a puzzle that can be resumed.
#[derive(Debug, Clone, Copy)]
pub enum Resumable<'a> {
    Game(&'a GameRecord),
    Puzzle(&'a PuzzleRecord),
}

impl Resumable<'_> {
    pub fn key(self) -> RecordKey {
        match self {
            Self::Game(game) => game.key,
            Self::Puzzle(puzzle) => puzzle.key,
        }
    }

    pub fn to_record(self) -> Record {
        match self {
            Self::Game(game) => game.clone().into(),
            Self::Puzzle(puzzle) => puzzle.clone().into(),
        }
    }
}

impl Logbook {
    /// Unfinished records must be ordered latest first. Finished ones may come in any order, and
    /// may be duplicated.
    pub fn new(records: Vec<Record>) -> Self {
        let finished: HashSet<RecordKey> =
            records.iter().filter(|record| record.is_finished()).map(Record::key).collect();

        let latest_key = records.iter().map(Record::key).filter(|key| key.time().is_some()).max();
        let saved_order =
            records.iter().filter(|record| !record.is_finished()).map(Record::key).collect();
        let mut games = Vec::new();
        let mut saved_games = Vec::new();
        let mut puzzles = Vec::new();
        let mut saved_puzzles = Vec::new();
        let mut answers = Vec::new();
        for record in records {
            match (record.is_finished(), record) {
                // A save can outlast its game, if it could not be removed or was copied here.
                (false, record) if finished.contains(&record.key()) => {}
                (true, Record::Game(game)) => games.push(game),
                (false, Record::Game(game)) => saved_games.push(game),
                (true, Record::Puzzle(puzzle)) => puzzles.push(puzzle),
                (false, Record::Puzzle(puzzle)) => saved_puzzles.push(puzzle),
                (_, Record::Answer(answer)) => answers.push(answer),
            }
        }
        Self {
            history: History::new(games, saved_games),
            puzzles: SolvedPuzzle::among(&puzzles),
            saved_order,
            saved_puzzles,
            course: CourseProgress::of(&answers),
            latest_key,
            warnings: Vec::new(),
            finished_puzzles: puzzles,
            answers,
        }
    }

    /// The open games and puzzles, the latest first.
    pub fn resumable(&self) -> impl Iterator<Item = Resumable<'_>> {
        let games = self.history.saved.iter().map(Resumable::Game);
        let all = games.chain(self.saved_puzzles.iter().map(Resumable::Puzzle));
        all.sorted_by_cached_key(|open| self.saved_order.iter().position(|&key| key == open.key()))
    }

    /// Leaves out an open game or puzzle whose save has gone.
    pub fn forget(&mut self, key: RecordKey) {
        self.history.saved.retain(|saved| saved.key != key);
        self.saved_puzzles.retain(|saved| saved.key != key);
    }

    /// Takes in a record that has just been stored, so that nothing need be read again.
    pub fn apply(&mut self, record: Record) {
        let key = record.key();
        let is_finished = record.is_finished();
        self.saved_order.retain(|&other| other != key);
        if !is_finished {
            self.saved_order.insert(0, key);
        }
        match record {
            Record::Game(game) => self.history.apply(game),
            Record::Puzzle(puzzle) => {
                self.saved_puzzles.retain(|saved| saved.key != key);
                if is_finished {
                    self.finished_puzzles.push(puzzle);
                    self.puzzles = SolvedPuzzle::among(&self.finished_puzzles);
                } else {
                    self.saved_puzzles.insert(0, puzzle);
                }
            }
            Record::Answer(answer) => {
                self.answers.retain(|earlier| earlier.key != key);
                self.answers.push(answer);
                self.course = CourseProgress::of(&self.answers);
            }
        }
    }
}
