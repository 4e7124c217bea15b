//! Practice: one position after another, in each of which the player chooses a guess.

mod draw;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::turn::{Turn, position_of};
use crate::engine::{Code, Rules};
use crate::play::arrival::Deal;
use crate::play::{Exercise, Goal, HasWorkbench, JudgedGame, Task, Yardstick};
use crate::records::{
    AnswerRecord, CourseProgress, GameRecord, GuessKind, Logbook, PracticeScore, RecordKey, Subject,
};
use crate::solver::{Opening, Situation};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    rules: Rules,
    /// The seed of the next position to be drawn.
    seed: u64,
    today: Date,
    /// The key for the record of this position's answer.
    key: RecordKey,
    /// As it stood before this position.
    course: CourseProgress,
    /// None while the player waits for it.
    current: Option<Dealt>,
    /// It is made ahead, so that the player never waits for it.
    next: Option<Dealt>,
    /// The player's own guesses that seem not to have been good, the latest first.
    own: VecDeque<OwnGuess>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Dealt {
    turn: Turn,
    /// The day of the player's game that it is from, if it is from one.
    played_on: Option<Date>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct OwnGuess {
    before: Situation,
    guess: Code,
    played_on: Date,
}

impl Practice {
    /// The `records` supply the score so far, and the player's recent games.
    pub fn new(
        rules: Rules,
        Deal { seed, key, today }: Deal,
        records: &Logbook,
        cancelled: &AtomicBool,
    ) -> Self {
        let course = records.course.clone();
        let recent =
            records.history.recent_games().flat_map(|game| costly_guesses(game, cancelled));
        let recent = recent.filter(|own| course.practice.is_due(&position_of(&own.before), today));
        let own = recent.chain(missed_guesses(records, today, cancelled));
        let own = own.unique_by(|own| position_of(&own.before)).collect();
        Self { rules, seed, today, key, course, current: None, next: None, own }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        Some(&self.current.as_ref()?.turn.exercise)
    }

    /// The exercise, if the player is still working on it.
    pub fn open_exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.current.as_mut()?.turn.exercise)
            .filter(|exercise| exercise.is_right().is_none())
    }

    pub fn is_answered(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.is_right().is_some())
    }

    pub fn played_on(&self) -> Option<Date> {
        self.current.as_ref()?.played_on
    }

    /// The score, this position's answer included.
    pub fn score(&self) -> PracticeScore {
        let mut score = self.course.practice.score.clone();
        if let (Some(kind), Some(is_good)) =
            (self.kind(), self.answer().and_then(|answer| answer.is_right_unaided()))
        {
            score.add(kind, is_good);
        }
        score
    }

    /// The kind of which most positions will now be drawn, if there is one. The player's own positions
    /// come first, and early guesses are drawn only where the opening has rules for them.
    pub fn favoured(&self) -> Option<GuessKind> {
        let has_own_left =
            !self.own.is_empty() || self.next.as_ref().is_some_and(|next| next.played_on.is_some());
        let can_be_drawn =
            |&kind: &GuessKind| kind == GuessKind::Later || Opening::helps_under(self.rules);
        self.score().worst().filter(can_be_drawn).filter(|_| !has_own_left)
    }

    pub fn answer(&self) -> Option<AnswerRecord> {
        let subject = Subject::Practice { kind: self.kind()?, day: self.today };
        Some(self.current.as_ref()?.turn.answer(self.key, subject))
    }

    /// Goes on to the next position.
    pub fn advance(&mut self, key: RecordKey, today: Date) {
        self.course.practice.score = self.score();
        self.key = key;
        self.today = today;
        self.current = self.next.take();
    }

    /// The work that the player is waiting for.
    pub fn urgent_task(&self) -> Option<Task<Self>> {
        match self.exercise() {
            None => Some(self.deal()),
            Some(exercise) => Some(exercise.task()?.within(Self::open_exercise)),
        }
    }

    /// That work, or else the next position.
    pub fn task(&self) -> Option<Task<Self>> {
        self.urgent_task().or_else(|| self.next.is_none().then(|| self.deal()))
    }

    fn kind(&self) -> Option<GuessKind> {
        GuessKind::after(self.exercise()?.clues().len())
    }

    fn deal(&self) -> Task<Self> {
        if let Some(own) = self.own.front() {
            return Task::new(own.clone(), OwnGuess::exercise, Self::receive_own);
        }
        Task::new(
            (self.rules, self.course.practice.score.worst(), self.seed),
            |&(rules, worst, seed), cancelled| {
                draw::position(rules, worst, &mut SmallRng::seed_from_u64(seed), cancelled)
            },
            |practice, drawn| {
                practice.seed = practice.seed.wrapping_add(1);
                practice.receive(
                    drawn.map(|exercise| Dealt { turn: exercise.into(), played_on: None }),
                );
            },
        )
    }

    fn receive_own(&mut self, exercise: Option<Exercise>) {
        let played_on = self.own.pop_front().map(|own| own.played_on);
        self.receive(exercise.map(|exercise| Dealt {
            turn: Turn::in_own_position(exercise, &self.course),
            played_on,
        }));
    }

    fn receive(&mut self, dealt: Option<Dealt>) {
        if self.current.is_none() {
            self.current = dealt;
        } else {
            self.next = dealt;
        }
    }
}

impl OwnGuess {
    /// None if a closer look finds that the guess was good after all.
    fn exercise(&self, cancelled: &AtomicBool) -> Option<Exercise> {
        let judged =
            self.before.judge(self.guess, cancelled).filter(|judged| judged.cost.is_notable())?;
        Some(Exercise::new(self.before.clone(), Goal::Choose(Yardstick::Played(judged).into())))
    }
}

/// The guesses of a game that were not good at a glance, the latest first.
fn costly_guesses(game: &GameRecord, cancelled: &AtomicBool) -> Vec<OwnGuess> {
    let played_on = game.recorded_at.unwrap_or_default().date;
    let mistakes = JudgedGame::at_a_glance(game, cancelled).mistakes().into_iter().rev();
    let practised =
        mistakes.filter(|mistake| GuessKind::after(mistake.before.clues.len()).is_some());
    practised
        .map(|mistake| OwnGuess {
            guess: mistake.judged.guess(),
            before: mistake.before,
            played_on,
        })
        .collect()
}

/// The guesses that were missed in Practice on an earlier day, however old their games are.
fn missed_guesses(records: &Logbook, today: Date, cancelled: &AtomicBool) -> Vec<OwnGuess> {
    let missed = records.course.practice.missed_before(today);
    let is_missed = |before: &Situation| missed.contains(position_of(before).as_str());
    let has_one = |game: &&GameRecord| {
        let whole = Situation::of(&game.game);
        (1..whole.clues.len()).any(|row| is_missed(&whole.after(row)))
    };
    let games = records.history.games.iter().rev().map(|game| &game.record).filter(has_one);
    games
        .take(missed.len())
        .flat_map(|game| costly_guesses(game, cancelled))
        .filter(|own| is_missed(&own.before))
        .collect()
}
