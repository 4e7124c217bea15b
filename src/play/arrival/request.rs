//! What a player can ask to open.

use jiff::civil::Date;

use crate::engine::{Alphabet, Code, GameId, Rules};
use crate::records::{ChosenFor, Opponent, PuzzleRecord, RecordKey};
use crate::tutor::Grade;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub wanted: Wanted,
    /// A game without a guess is put in hard mode if this is set.
    pub is_hard: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    /// Whatever the player left last.
    Latest,
    Saved(RecordKey),
    Game(Rules),
    Guided(Rules),
    /// A game whose secret is to be shown, and which is therefore always a new one.
    Revealed(Rules),
    Chosen(GameId, ChosenFor),
    Daily(Date),
    /// The game with this id, which may turn out to be a daily or the player's own code.
    Challenge(GameId),
    Duel(DuelWish),
    Puzzle(PuzzleWish),
    /// The puzzle with just these clues.
    Riddle(Box<PuzzleRecord>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DuelWish {
    pub rules: Rules,
    /// None stands for the opponent of an unfinished match.
    pub opponent: Option<Opponent>,
    /// The code for the opponent to find, if the duel is a new one.
    pub mine: Option<Code>,
    /// A chosen secret always makes a new duel, and one that does not count.
    pub secret: Option<GameId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PuzzleWish {
    pub rules: Rules,
    /// Whether an open puzzle under other rules will do, as the player has named none.
    pub takes_any_rules: bool,
    pub grade: Option<Grade>,
    pub alphabet: Alphabet,
}

/// Which finished games bear on a request. A long history need not be read whole for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lookback {
    None,
    WithId(GameId),
    WithKey(RecordKey),
    Duels,
}

impl Wanted {
    pub fn lookback(&self) -> Lookback {
        match *self {
            Self::Saved(key) => Lookback::WithKey(key),
            Self::Daily(date) => Lookback::WithId(crate::records::daily::id(date)),
            Self::Challenge(id) => Lookback::WithId(id),
            Self::Duel(_) => Lookback::Duels,
            Self::Latest
            | Self::Game(_)
            | Self::Guided(_)
            | Self::Revealed(_)
            | Self::Chosen(..)
            | Self::Puzzle(_)
            | Self::Riddle(_) => Lookback::None,
        }
    }

    /// Whether another game will do, if the open one is being played in another window.
    pub(super) fn may_pass_over_a_taken_save(&self) -> bool {
        matches!(self, Self::Latest | Self::Game(_) | Self::Guided(_) | Self::Puzzle(_))
    }
}

impl DuelWish {
    pub(super) const USUAL_OPPONENT: Opponent = Opponent::Adept;

    pub fn against(opponent: Opponent, rules: Rules) -> Self {
        Self { rules, opponent: Some(opponent), mine: None, secret: None }
    }
}

impl PuzzleWish {
    pub fn of_grade(grade: Grade, rules: Rules) -> Self {
        Self { rules, takes_any_rules: false, grade: Some(grade), alphabet: Alphabet::DIGITS }
    }

    pub(super) fn is_met_by(self, open: &PuzzleRecord) -> bool {
        let has_the_codes = open.rules.short_name() == self.rules.short_name();
        (has_the_codes || self.takes_any_rules)
            && open.alphabet == self.alphabet
            && self.grade.is_none_or(|grade| grade == open.grade)
    }
}
