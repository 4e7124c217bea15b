use std::str::FromStr;

use crate::engine::{GameId, IdError, retyped};

/// A game's id by itself, or a friend's whole challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    pub id: GameId,
    /// Whether the challenge's command asks for hard mode.
    pub is_hard: bool,
}

impl FromStr for Invitation {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        const FLAG: &str = " --hard";
        let text = retyped(text);
        Ok(Self { id: text.replace(FLAG, "").parse()?, is_hard: text.contains(FLAG) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_keeps_its_game_and_mode_when_a_messenger_changes_its_dashes() {
        let meant = Invitation { id: "5TXV1AW2GV".parse().unwrap(), is_hard: true };
        assert_eq!("mastermind —game 5TXV1AW2GV —hard".parse(), Ok(meant));
    }
}
