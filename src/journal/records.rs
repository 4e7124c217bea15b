use foldhash::HashSet;
use jiff::civil::Date;

use super::{
    CourseProgress, Entry, History, LessonAnswer, Playthrough, PuzzleWork, RecordKey, SolvedPuzzle,
    Stats,
};

/// What all the stored entries add up to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records {
    pub today: Date,
    pub stats: Stats,
    /// The unfinished games, the latest first.
    pub saved: Vec<Playthrough>,
    pub puzzles: Vec<SolvedPuzzle>,
    /// The latest unfinished puzzle.
    pub saved_puzzle: Option<PuzzleWork>,
    pub course: CourseProgress,
    /// What could not be read.
    pub warnings: Vec<String>,
}

/// Gathers entries. Neither the order of the finished ones nor a repeat makes any difference.
#[derive(Debug, Default)]
pub struct Ledger {
    open: Vec<Entry>,
    games: History,
    puzzles: Vec<PuzzleWork>,
    answers: Vec<LessonAnswer>,
}

impl Ledger {
    /// The open entries must come the latest first.
    pub fn add(&mut self, entry: Entry) {
        match entry {
            _ if !entry.is_finished() => self.open.push(entry),
            Entry::Game(game) => self.games.add(&game),
            Entry::Puzzle(puzzle) => self.puzzles.push(puzzle),
            Entry::Answer(answer) => self.answers.push(answer),
        }
    }

    pub fn into_records(mut self, today: Date) -> Records {
        let mut saved = Vec::new();
        let mut saved_puzzle = None;
        for entry in self.take_still_open() {
            match entry {
                Entry::Game(game) => saved.push(game),
                Entry::Puzzle(puzzle) => saved_puzzle = saved_puzzle.or(Some(puzzle)),
                Entry::Answer(answer) => self.answers.push(answer),
            }
        }
        Records {
            today,
            stats: Stats::new(self.games, &saved, today),
            saved,
            puzzles: SolvedPuzzle::among(self.puzzles),
            saved_puzzle,
            course: CourseProgress::of(self.answers),
            warnings: Vec::new(),
        }
    }

    /// A save can outlast its entry, if it could not be removed or was copied here.
    fn take_still_open(&mut self) -> Vec<Entry> {
        let mut keys: HashSet<RecordKey> = self.open.iter().map(Entry::key).collect();
        let games = self.games.records().iter().map(|game| game.key);
        let puzzles = self.puzzles.iter().map(|puzzle| puzzle.key);
        for key in games.chain(puzzles).chain(self.answers.iter().map(|answer| answer.key)) {
            keys.remove(&key);
        }
        self.open.drain(..).filter(|entry| keys.contains(&entry.key())).collect()
    }
}
