//! The table with which a match ends.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::english::capitalised;
use crate::play::{DuelColumn, MatchTable, Tries};
use crate::records::{DuelOutcome, Match};
use crate::text_style::TextStyle;

pub struct MatchWords {
    /// The player's, and then the opponent's.
    pub sides: [Side; 2],
    /// What the two ratings say of the result.
    pub verdict: Option<String>,
}

pub struct Side {
    pub name: String,
    /// The guesses in each duel, and whether this side won it.
    pub duels: Vec<(String, bool)>,
    /// Empty until the duels are judged.
    pub rating: String,
}

impl MatchWords {
    pub fn of(table: &MatchTable, ended: Match, style: TextStyle) -> Self {
        let side = |tries: fn(&DuelColumn) -> Tries, win| {
            table
                .duels
                .iter()
                .map(|duel| (guesses(tries(duel), style), duel.outcome == win))
                .collect()
        };
        let own = Side {
            name: "You".to_owned(),
            duels: side(|duel| duel.own, DuelOutcome::Won),
            rating: table.rating.map_or(String::new(), |rating| rating.to_string()),
        };
        let opponent = Side {
            name: capitalised(ended.opponent.name()),
            duels: side(|duel| duel.opponents, DuelOutcome::Lost),
            rating: table.opponents_average.to_string(),
        };
        Self { sides: [own, opponent], verdict: verdict(table, ended) }
    }

    /// For a screen reader: a line for each duel, and one for the ratings.
    pub fn spoken(&self) -> Vec<String> {
        let [own, opponent] = &self.sides;
        let name = opponent.name.to_lowercase();
        let duels = own.duels.iter().zip(&opponent.duels).enumerate();
        let mut lines = duels
            .map(|(index, ((yours, _), (theirs, _)))| {
                format!("Duel {}: you {yours}, the {name} {theirs}.", index + 1)
            })
            .collect_vec();
        lines.push(format!(
            "Your rating in this match: {}. The {name}'s average: {}.",
            own.rating, opponent.rating
        ));
        lines.extend(self.verdict.clone());
        lines
    }
}

/// A side that had not found the code when the duel ended would have needed more guesses.
fn guesses(tries: Tries, style: TextStyle) -> String {
    match tries {
        Tries::FoundIn(guesses) => guesses.to_string(),
        Tries::NotFoundIn(guesses) if style.is_spoken() => format!("more than {guesses}"),
        Tries::NotFoundIn(guesses) => format!(">{guesses}"),
    }
}

fn verdict(table: &MatchTable, ended: Match) -> Option<String> {
    let rating = table.rating.filter(|_| table.is_played_out)?;
    let name = ended.opponent.name();
    Some(match (rating.rounded().cmp(&table.opponents_average.rounded()), ended.score.is_won()) {
        (Ordering::Less, false) => {
            format!("You played better than the {name} does, and were unlucky.")
        }
        (Ordering::Equal, false) => {
            format!("You played as well as the {name} does, and were unlucky.")
        }
        (Ordering::Less, true) => format!("You played better than the {name} does."),
        (Ordering::Equal | Ordering::Greater, _) => return None,
    })
}
