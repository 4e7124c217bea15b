//! Draws positions from sensible play in which the choice of a guess matters, and can be found.

use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::engine::{Clue, Code, Rules};
use crate::play::{Exercise, Goal, Pupil, Yardstick};
use crate::records::{GuessKind, Skill};
use crate::solver::{AnswerTable, GuessCost, Situation};

/// It plays as the whole course teaches.
const PUPIL: Pupil = Pupil { learnt: Skill::Splitting };
/// The share of the positions that are of the kind which goes worst, besides its fair share of the rest.
const EXTRA_FOR_THE_WORST: f64 = 0.5;
/// How many games are played in search of one kind, before the next is tried.
const GAMES_FOR_A_KIND: usize = 80;
/// Second guesses come up less, as there are only a few that differ.
const MIX: [GuessKind; 5] =
    [GuessKind::Second, GuessKind::Third, GuessKind::Third, GuessKind::Later, GuessKind::Later];
/// So many of the codes that fit are priced, and so many of the guesses that the course teaches.
const FITTING_PRICED: usize = 9;
const TAUGHT_PRICED: usize = 8;
/// None of the latter may cost more, so that the others which the rule allows are good too.
const SAFELY_GOOD: GuessCost = GuessCost::hundredths(7);

/// None only if it is cancelled. Some rules have no positions of some kinds.
pub fn position(
    rules: Rules,
    worst: Option<GuessKind>,
    rng: &mut impl Rng,
    cancelled: &AtomicBool,
) -> Option<Exercise> {
    let mut kinds = MIX.to_vec();
    kinds.shuffle(rng);
    kinds.splice(..0, worst.filter(|_| rng.random_bool(EXTRA_FOR_THE_WORST)));
    let tries =
        kinds.into_iter().cycle().flat_map(|kind| std::iter::repeat_n(kind, GAMES_FOR_A_KIND));
    tries.take_while(|_| !cancelled.load(Ordering::Relaxed)).find_map(|kind| {
        let situation = sensible_play(rules, kind, rng)?;
        let taught = taught_guess_that_matters(&situation, rng, cancelled)?;
        let judged =
            situation.judge(taught, cancelled).filter(|judged| !judged.cost.is_notable())?;
        Some(Exercise::new(situation, Goal::Choose(Yardstick::Taught(judged).into())))
    })
}

/// A game up to a guess of the `kind`. For a later guess, it goes on until the codes can be listed.
fn sensible_play(rules: Rules, kind: GuessKind, rng: &mut impl Rng) -> Option<Situation> {
    let secret = rules.random_code(rng);
    let mut situation = Situation::unlimited(rules, false, &[]);
    let has_arrived = |situation: &Situation| {
        GuessKind::after(situation.clues.len()) == Some(kind)
            && (kind != GuessKind::Later
                || situation.codes_left().last() <= Some(&AnswerTable::MOST_CODES))
    };
    while !has_arrived(&situation) {
        let guess = Some(PUPIL.guess(&situation, rng)).filter(|&guess| guess != secret)?;
        situation.clues.push(Clue::new(guess, secret.score(guess)));
    }
    Some(situation)
}

/// A good guess by a rule of the course. None unless following that rule is reliably good here, and
/// a third or more of the codes that fit are not.
fn taught_guess_that_matters(
    situation: &Situation,
    rng: &mut impl Rng,
    cancelled: &AtomicBool,
) -> Option<Code> {
    let codes = situation.position().ok()?.candidates;
    let has_a_rule = (3..=AnswerTable::MOST_CODES).contains(&codes.len())
        || situation.advised_opening().is_some();
    if !has_a_rule {
        return None;
    }
    let taught: [Code; TAUGHT_PRICED] = std::array::from_fn(|_| PUPIL.guess(situation, rng));
    let fitting = codes.sample(rng, FITTING_PRICED).copied();
    let costs =
        situation.quick_costs(&taught.into_iter().chain(fitting).collect_vec(), cancelled)?;
    let (of_the_taught, of_the_fitting) = costs.split_at(TAUGHT_PRICED);
    let not_good = of_the_fitting.iter().filter(|cost| cost.is_notable()).count();
    (of_the_taught.iter().all(|&cost| cost <= SAFELY_GOOD) && 3 * not_good >= of_the_fitting.len())
        .then_some(taught[0])
}
