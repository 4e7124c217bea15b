use super::course::skill_for;
use super::{
    Exercise, HelpTaken, JudgedGame, Mistake, RatingBreakdown, Refusal, Task, finish_tasks,
};
use crate::engine::Code;
use crate::records::{GameRecord, Skill};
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
        self.shows_the_better_guess = false;
    }

    pub fn toggle_the_better_guess(&mut self) {
        let was_shown = self.shows_the_better_guess;
        // This pins the row, which could otherwise change when the exact figures come.
        self.move_by(0);
        self.shows_the_better_guess = !was_shown;
    }

    /// The chosen row, if another guess would have done better.
    pub fn mistake(&self) -> Option<Mistake> {
        let (row, judged) = self.chosen()?;
        judged.better().map(|_| self.judged_game.mistake(row))
    }

    /// The lesson that would have helped with the chosen row.
    pub fn lesson(&self) -> Option<Skill> {
        skill_for(&self.mistake()?)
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
