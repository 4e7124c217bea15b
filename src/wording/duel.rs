//! Where a duel and its match stand.

use std::cmp::Ordering;

use crate::engine::Status;
use crate::english::{counted, number_word};
use crate::play::{ActiveGame, HasWorkbench};
use crate::records::{Duel, DuelOutcome, Match, MatchScore, Opponent};

/// What there is to say of a duel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct News {
    pub text: String,
    pub urgency: Urgency,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// It says only what the opponent's board shows.
    Routine,
    Notable,
    LastChance,
}

/// The `standing` is none if the duel does not count, or the records are not read yet.
pub fn news(active: &ActiveGame, standing: Option<Match>) -> Option<News> {
    let duel = active.duel()?;
    let Some(outcome) = duel.outcome(active.game()) else { return Some(progress(active, duel)) };
    let mut sentences = vec![result(duel, outcome)];
    sentences.extend(standing.map(consequence));
    if !active.counts_as_a_duel() {
        sentences.push("This duel does not count.".to_owned());
    }
    if !active.game().is_over() {
        sentences.push("You may still go on to find the secret.".to_owned());
    }
    Some(News { text: sentences.join(" "), urgency: Urgency::Notable })
}

/// A match in a few words, such as `you lead 2-1`.
pub fn score(score @ MatchScore { you, opponent }: MatchScore) -> String {
    let words = match you.cmp(&opponent) {
        _ if score.is_won() => "you won",
        _ if score.is_lost() => "you lost",
        Ordering::Greater => "you lead",
        Ordering::Equal => "level at",
        Ordering::Less => "you trail",
    };
    format!("{words} {you}-{opponent}")
}

/// What a decided duel means for its match.
fn consequence(standing: Match) -> String {
    let Match { score: now @ MatchScore { you, opponent: theirs }, .. } = standing;

    match you.cmp(&theirs) {
        _ if is_first_win_over_the_coach(standing) => format!(
            "You win the match {you}-{theirs}, and have beaten the strongest opponent there is!"
        ),
        _ if now.is_won() => format!("You win the match {you}-{theirs}!"),
        _ if now.is_lost() => format!("You lose the match {you}-{theirs}."),
        Ordering::Greater => format!("You lead the match {you}-{theirs}."),
        Ordering::Equal => format!("The match is level at {you}-{theirs}."),
        Ordering::Less => format!("You trail {you}-{theirs} in the match."),
    }
}

/// Whether it is the player's first win of a match against the coach.
pub fn is_first_win_over_the_coach(standing: Match) -> bool {
    standing.score.is_won() && standing.opponent == Opponent::Coach && !standing.is_a_rematch
}

fn progress(active: &ActiveGame, duel @ Duel { opponent, game, .. }: &Duel) -> News {
    let name = opponent.name();
    let played = active.clues().len();
    let Some(round) = played.checked_sub(1) else {
        return News { text: introduction(duel), urgency: Urgency::Notable };
    };
    let is_last_attempt = game.rules().attempts() == Some(played + 1);
    let codes_left = active.opponents_codes_left.get(round).copied();
    let text = match codes_left {
        None => format!("The {name} is thinking…"),
        Some(1) if opponent.never_misses(game.is_hard()) => {
            format!("The {name} knows your code. This guess is your last chance for a draw.")
        }
        Some(codes) if is_last_attempt => {
            format!(
                "The {name} has {} left. This guess is your last chance.",
                counted(codes, "code")
            )
        }
        Some(1) => format!("Only your code fits the {name}'s clues. This may be your last chance."),
        Some(codes) => format!("The {name} has {codes} codes left."),
    };
    let urgency = match codes_left {
        None => Urgency::Notable,
        Some(codes) if codes == 1 || is_last_attempt => Urgency::LastChance,
        Some(_) => Urgency::Routine,
    };
    News { text, urgency }
}

fn result(Duel { opponent, game, .. }: &Duel, outcome: DuelOutcome) -> String {
    let name = opponent.name();
    match (outcome, game.status() == Status::Won) {
        (DuelOutcome::Won, _) => format!("You beat the {name}."),
        (DuelOutcome::Drawn, true) => {
            format!("A draw: the {name} found your code in the same round.")
        }
        (DuelOutcome::Drawn, false) => {
            format!("A draw: neither you nor the {name} found the code.")
        }
        (DuelOutcome::Lost, true) => format!("The {name} found your code first."),
        (DuelOutcome::Lost, false) => format!("You gave up, so the {name} wins the duel."),
    }
}

/// The rules of a duel, and how the opponent plays.
fn introduction(Duel { opponent, game, .. }: &Duel) -> String {
    let way = match opponent {
        Opponent::Coach => "plays as well as the computer can",
        _ if opponent.never_misses(game.is_hard()) => "plays any code that fits every clue",
        Opponent::Novice => "remembers only its last three clues",
        Opponent::Apprentice | Opponent::Adept => "keeps notes, but checks only three clues",
    };
    format!(
        "Find the secret before the {name} finds your code. The first to win {} duels wins the \
         match. The {name} {way}, and needs {:.1} guesses on average.",
        number_word(MatchScore::WINS),
        opponent.strength(game.rules(), game.is_hard()),
        name = opponent.name(),
    )
}
