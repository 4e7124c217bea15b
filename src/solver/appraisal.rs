//! What several games say of a player.

use std::mem::discriminant;
use std::sync::atomic::AtomicBool;

use super::review::{Flaw, Verdict, skill};
use super::situation::Situation;

/// A finished game at a glance.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Appraisal {
    pub skill: usize,
    /// The guesses over par, if the game was won.
    pub over_par: Option<isize>,
    pub lapses: Vec<Lapse>,
}

/// A weak guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lapse {
    pub flaw: Flaw,
    /// In hundredths of a guess.
    pub cost: usize,
    pub before: Situation,
}

/// Only so many guesses of a game are looked at, however long it was.
const LONGEST: usize = 30;

impl Appraisal {
    pub fn of(whole: &Situation, cancelled: &AtomicBool) -> Self {
        let situation = whole.after(whole.clues.len().min(LONGEST));
        let turns = situation.review(cancelled);
        let weak = turns.iter().enumerate().filter(|(_, turn)| turn.verdict() > Verdict::Good);
        Self {
            skill: skill(&turns),
            over_par: whole.clues.last().filter(|clue| clue.is_win()).map(|win| {
                whole.clues.len().cast_signed()
                    - situation.par(win.guess(), cancelled).cast_signed()
            }),
            lapses: weak
                .map(|(index, turn)| Lapse {
                    flaw: turn.flaw,
                    cost: turn.cost,
                    before: situation.after(index),
                })
                .collect(),
        }
    }

    /// The worst lapse of the kind that has cost most in `games`, and what that kind has cost.
    pub fn weakness(games: &[Self]) -> Option<(&Lapse, usize)> {
        let lapses = || games.iter().flat_map(|game| &game.lapses);
        let of_its_kind = |lapse: &Lapse| {
            lapses()
                .filter(|other| discriminant(&other.flaw) == discriminant(&lapse.flaw))
                .map(|other| other.cost)
                .sum()
        };
        lapses()
            .map(|lapse| (lapse, of_its_kind(lapse)))
            .max_by_key(|&(lapse, total)| (total, lapse.cost))
    }
}
