use crate::app::{Mode, Next};
use crate::journal::{Playthrough, PuzzleWork, Rating};
use crate::play::{Review, Task};

/// Text to send to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    subject: Subject,
    is_copied: bool,
    /// Whether the mouse is left to the terminal, so that the text can be selected.
    is_selecting: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Subject {
    /// With the review that gives its rating, unless it has no guess or had help.
    Game(Box<Playthrough>, Option<Box<Review>>),
    Puzzle(PuzzleWork),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shared {
    /// With the game's rating.
    Game(Box<Playthrough>, Option<Rating>),
    Puzzle(PuzzleWork),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select,
}

impl Challenge {
    pub(super) fn to_game(playthrough: Playthrough) -> Self {
        let review =
            Review::of(&playthrough).ok().filter(|_| !playthrough.is_assisted()).map(Box::new);
        Self {
            subject: Subject::Game(playthrough.into(), review),
            is_copied: false,
            is_selecting: false,
        }
    }

    pub(super) fn to_puzzle(puzzle: PuzzleWork) -> Self {
        Self { subject: Subject::Puzzle(puzzle), is_copied: false, is_selecting: false }
    }

    pub fn shared(&self) -> Shared {
        match &self.subject {
            Subject::Game(game, review) => Shared::Game(
                game.clone(),
                review
                    .as_deref()
                    .filter(|review| review.is_settled())
                    .map(|review| review.judgement.account().rating().into()),
            ),
            Subject::Puzzle(puzzle) => Shared::Puzzle(puzzle.clone()),
        }
    }

    pub fn is_copied(&self) -> bool {
        self.is_copied
    }

    /// The text to copy: once, as soon as it is whole.
    pub(in crate::app) fn take_copy(&mut self) -> Option<Shared> {
        if self.is_copied || self.task().is_some() {
            return None;
        }
        self.is_copied = true;
        Some(self.shared())
    }

    pub(super) fn mode(&self) -> Mode {
        if self.is_selecting { Mode::Selecting } else { Mode::Challenge }
    }

    pub(super) fn update(&mut self, Command::Select: Command) -> Next {
        self.is_selecting = true;
        Next::Stay
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        let Subject::Game(_, Some(review)) = &self.subject else { return None };
        Some(review.task()?.within(|challenge: &mut Self| match &mut challenge.subject {
            Subject::Game(_, review) => review.as_deref_mut(),
            Subject::Puzzle(_) => None,
        }))
    }
}
