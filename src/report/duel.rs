//! Where a duel stands.

use crate::engine::{Rules, Status};
use crate::english::counted;
use crate::journal::{Duel, Opponent, Outcome};
use crate::play::{ActiveGame, HasWorkbench};

/// What there is to say of a duel, and how much it matters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct News {
    pub text: String,
    pub outcome: Option<Outcome>,
    pub is_last_chance: bool,
}

pub fn news(active: &ActiveGame) -> Option<News> {
    let duel = active.duel()?;
    let outcome = duel.outcome(active.game());
    let (text, is_last_chance) = match outcome {
        Some(outcome) => (result(active, duel, outcome), false),
        None => progress(active, duel),
    };
    Some(News { text, outcome, is_last_chance })
}

/// It also says whether the next guess is the player's last chance.
fn progress(active: &ActiveGame, Duel { opponent, game }: &Duel) -> (String, bool) {
    let name = opponent.name();
    let played = active.clues().len();
    let Some(round) = played.checked_sub(1) else {
        return (introduction(*opponent, game.rules(), game.is_hard()), false);
    };
    let is_last_attempt = game.rules().attempts() == Some(played + 1);
    match active.opponents_codes_left.get(round) {
        None => (format!("The {name} is thinking…"), false),
        Some(1) if opponent.never_misses(game.is_hard()) => (
            format!(
                "The {name} knows your code. This guess is your last chance, and it can only draw."
            ),
            true,
        ),
        Some(&codes) if is_last_attempt => (
            format!(
                "The {name} has {} left. This guess is your last chance.",
                counted(codes, "code")
            ),
            true,
        ),
        Some(1) => (
            format!(
                "Only your code fits the {name}'s rows. If it sees that, this guess is your last chance."
            ),
            true,
        ),
        Some(codes) => (format!("The {name} has {codes} codes left."), false),
    }
}

fn result(active: &ActiveGame, Duel { opponent, game }: &Duel, outcome: Outcome) -> String {
    let name = opponent.name();
    let theirs = game.clues().len();
    let has_found_it = game.status() == Status::Won;
    let text = match outcome {
        Outcome::Won => format!("You beat the {name}!"),
        Outcome::Drawn if has_found_it => {
            format!("A draw: the {name} found your code in the same round.")
        }
        Outcome::Drawn => format!("A draw: neither you nor the {name} found the code."),
        Outcome::Lost if !has_found_it => format!("You gave up, so the {name} wins."),
        Outcome::Lost if active.game().is_over() => {
            format!("The {name} wins, with {}.", counted(theirs, "guess"))
        }
        Outcome::Lost => format!(
            "The {name} found your code in {theirs}, and wins. You may finish all the same."
        ),
    };
    if active.counts_as_a_duel() { text } else { text + " This duel does not count." }
}

/// How the opponent plays, and how well.
pub fn introduction(opponent: Opponent, rules: Rules, is_hard: bool) -> String {
    let way = match opponent {
        Opponent::Coach => "plays as well as the computer can",
        _ if opponent.never_misses(is_hard) => "plays any code that fits every row",
        Opponent::Novice => "checks a guess against only its last three rows",
        Opponent::Apprentice | Opponent::Adept => {
            "notes which digits are in or out, but checks only its last three rows"
        }
    };
    let strength = opponent.strength(rules, is_hard);
    format!(
        "You take turns, and fewer guesses win. The {} {way}, and takes {strength} guesses on average.",
        opponent.name()
    )
}
