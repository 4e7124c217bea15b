use super::course::topic_for;
use super::opponents::coachs_clues;
use super::{
    Exercise, HelpTaken, JudgedGame, Mistake, RatingBreakdown, Refusal, Task, finish_tasks,
};
use crate::engine::{Clue, Code};
use crate::records::{GameRecord, Topic};
use crate::solver::{Depth, JudgedGuess, Situation, Totals};

/// The review of a game: its judged guesses, and the row that is selected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// Its `guesses` are empty until the first task has finished.
    pub judged_game: JudgedGame,
    /// None while the game goes on.
    pub secret: Option<Code>,
    depth: Depth,
    /// `None` until the player chooses a row.
    chosen: Option<usize>,
    /// It is kept back at first, so that the player can look for it.
    pub shows_the_better_guess: bool,
    pub shows_the_coachs_game: bool,
    /// Empty until it has been asked for, and a task has played it.
    coachs_clues: Vec<Clue>,
}

impl Review {
    /// Reviews any list of clues, which need not come from a stored game.
    pub fn new(situation: Situation) -> Result<Self, Refusal> {
        let last = situation.clues.last().ok_or(Refusal::NothingToReview)?;
        Ok(Self {
            secret: last.is_win().then_some(last.guess()),
            judged_game: JudgedGame { situation, guesses: Vec::new(), help: HelpTaken::default() },
            depth: Depth::Glance,
            chosen: None,
            shows_the_better_guess: false,
            shows_the_coachs_game: false,
            coachs_clues: Vec::new(),
        })
    }

    pub fn of(record: &GameRecord) -> Result<Self, Refusal> {
        let mut review = Self::new(Situation::of(&record.game))?;
        review.secret = record.game.result().map(|result| result.secret);
        review.judged_game.help = HelpTaken::of(record);
        Ok(review)
    }

    /// Finishes the review on this thread, so that its figures are final.
    pub fn settled(mut self) -> Self {
        finish_tasks(&mut self, Self::task);
        self
    }

    /// Whether the figures are final.
    pub fn is_settled(&self) -> bool {
        let guesses = &self.judged_game.guesses;
        !guesses.is_empty()
            && (self.depth == Depth::Full || guesses.iter().all(|guess| guess.is_exact))
    }

    /// None until the figures are final, because a game has only one rating.
    pub fn breakdown(&self) -> Option<RatingBreakdown> {
        self.is_settled().then(|| self.judged_game.breakdown())
    }

    /// The selected row. At first it is the one that cost most, or else the last.
    pub fn chosen(&self) -> Option<(usize, &JudgedGuess)> {
        let last = self.judged_game.guesses.len().checked_sub(1)?;
        let row = self.chosen.or_else(|| self.judged_game.costliest()).unwrap_or(last);
        Some((row, self.judged_game.guesses.get(row)?))
    }

    pub fn move_by(&mut self, rows: isize) {
        if let Some((row, _)) = self.chosen() {
            self.choose(row.saturating_add_signed(rows));
        }
    }

    pub fn choose(&mut self, row: usize) {
        self.chosen = Some(row.min(self.judged_game.situation.clues.len() - 1));
        self.shows_the_coachs_game = false;
        self.shows_the_better_guess = false;
    }

    pub fn toggle_the_better_guess(&mut self) {
        let was_shown = self.shows_the_better_guess;
        // This pins the row, which could otherwise change when the exact figures come.
        self.move_by(0);
        self.shows_the_better_guess = !was_shown;
    }

    /// The coach can play only against a secret that is known.
    pub fn toggle_the_coachs_game(&mut self) {
        self.shows_the_coachs_game = !self.shows_the_coachs_game && self.secret.is_some();
    }

    /// The coach's game against the same secret, if it is shown and has been played.
    pub fn coachs_game(&self) -> Option<&[Clue]> {
        Some(&self.coachs_clues[..]).filter(|clues| self.shows_the_coachs_game && !clues.is_empty())
    }

    /// The chosen row, if another guess would have done better.
    pub fn mistake(&self) -> Option<Mistake> {
        let (row, judged) = self.chosen()?;
        judged.better().map(|_| self.judged_game.mistake(row))
    }

    /// The row of the course that would have helped with the chosen row.
    pub fn topic(&self) -> Option<Topic> {
        topic_for(&self.mistake()?)
    }

    /// Another try at the chosen row.
    pub fn retry(&mut self) -> Option<Exercise> {
        let mistake = self.mistake()?;
        // This pins the row, and hides the better guess.
        self.move_by(0);
        Some(Exercise::retry(mistake))
    }

    /// Where the exact figures take long, quick estimates come first.
    pub fn task(&self) -> Option<Task<Self>> {
        let JudgedGame { situation, guesses, .. } = &self.judged_game;
        if let Some(secret) =
            self.secret.filter(|_| self.shows_the_coachs_game && self.coachs_clues.is_empty())
        {
            return Some(Task::new(
                (situation.rules, secret),
                |&(rules, secret), cancelled| coachs_clues(rules, secret, cancelled),
                |review, clues| review.coachs_clues = clues,
            ));
        }
        let needs_estimates = guesses.is_empty() && !Totals::exist_for(situation.rules);
        let depth = if needs_estimates { Depth::Glance } else { Depth::Full };
        (!self.is_settled()).then(|| self.judge(depth))
    }

    fn judge(&self, depth: Depth) -> Task<Self> {
        Task::new(
            (self.judged_game.situation.clone(), self.judged_game.help.clone(), depth),
            |(situation, help, depth), cancelled| {
                (JudgedGame::new(situation.clone(), help, *depth, cancelled), *depth)
            },
            |review, (judged_game, depth)| {
                review.judged_game = judged_game;
                review.depth = depth;
            },
        )
    }
}
