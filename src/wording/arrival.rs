//! What the player is told when a game opens.

use crate::play::arrival::Greeting;

pub fn greeting(greeting: Greeting) -> String {
    match greeting {
        Greeting::ResumedGame { counts_as_a_duel, lacks_hard_mode } => {
            let resumed = if counts_as_a_duel {
                "Resumed your open duel, which must end before the next of its match."
            } else {
                "Resumed your open game."
            };
            let mode = if lacks_hard_mode { " It was not begun in hard mode." } else { "" };
            format!("{resumed}{mode}")
        }
        Greeting::ResumedPuzzle => "Resumed your open puzzle.".to_owned(),
        Greeting::OverAlready => "This game is over already.".to_owned(),
        Greeting::NewMatch(opponent) => format!("A new match with the {} begins.", opponent.name()),
    }
}
