use jiff::civil::Date;

use super::Duel;

/// What kind of game a record is, with all that only games of that kind have.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum GameKind {
    /// Its secret is random.
    Ordinary,
    /// An ordinary game that a guide explains as it goes.
    Guided,
    /// It is `late` if it was begun after its day.
    Daily {
        date: Date,
        late: bool,
    },
    Duel(Duel),
    /// The player chose its secret.
    Chosen(ChosenFor),
    /// It was opened by its id. It is a replay if the history had that id already.
    Challenge {
        is_a_replay: bool,
    },
}

/// Who is to find a secret that the player has chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChosenFor {
    ThePlayer,
    AFriendAtTheKeyboard,
    /// The id was sent as a challenge. The record only says that this id is the player's own.
    AFriendElsewhere,
}

impl GameKind {
    /// Whether the setting may show the secret from the start. Others measure themselves against
    /// a daily or a duel, and a friend at the keyboard is not to see the code.
    pub fn may_start_revealed(&self) -> bool {
        match self {
            Self::Daily { .. } | Self::Duel(_) => false,
            Self::Chosen(for_whom) => *for_whom != ChosenFor::AFriendAtTheKeyboard,
            Self::Ordinary | Self::Guided | Self::Challenge { .. } => true,
        }
    }

    /// Whether the game is one that is found by its id, and so can be opened again.
    pub fn is_opened_by_id(&self) -> bool {
        match self {
            Self::Daily { .. } | Self::Challenge { .. } => true,
            Self::Ordinary | Self::Guided | Self::Duel(_) | Self::Chosen(_) => false,
        }
    }

    pub fn has_a_chosen_secret(&self) -> bool {
        match self {
            Self::Chosen(_) => true,
            Self::Duel(duel) => duel.terms == super::DuelTerms::ChosenSecret,
            Self::Ordinary | Self::Guided | Self::Daily { .. } | Self::Challenge { .. } => false,
        }
    }
}
