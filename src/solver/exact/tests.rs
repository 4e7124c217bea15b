use std::collections::HashMap;
use std::sync::Mutex;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::engine::Rules;
use crate::engine::testing::{any_deal, rules, seeded};
use crate::solver::NEVER;
use crate::solver::split::divide;

static CANCELLED: AtomicBool = AtomicBool::new(true);
static ENDLESS: Budget = Budget { work: u64::MAX, cancelled: &NEVER };

/// Tries every guess on every set, with no bound and no symmetry.
struct Exhaustive {
    /// None in hard mode.
    guesses: Option<Vec<Code>>,
    solved: HashMap<(Vec<Code>, usize), Cost>,
}

impl Exhaustive {
    fn cost(&mut self, codes: &[Code], attempts: usize) -> Cost {
        let key = (codes.to_vec(), attempts.min(codes.len()));
        match (codes.len() as Cost, self.solved.get(&key)) {
            (size, _) if size == 0 || attempts == 0 => size * AttemptsLeft::LOSS,
            (1, _) => 1,
            (_, Some(&cost)) => cost,
            _ => {
                let guesses = self.guesses.clone().unwrap_or_else(|| codes.to_vec());
                let guesses = guesses.into_iter().unique_by(|&guess| {
                    codes.iter().map(|code| code.score(guess)).collect::<Vec<_>>()
                });
                let cost =
                    guesses.filter_map(|guess| self.cost_of(guess, codes, attempts)).min().unwrap();
                *self.solved.entry(key).or_insert(cost)
            }
        }
    }

    fn cost_of(&mut self, guess: Code, codes: &[Code], attempts: usize) -> Option<Cost> {
        let parts = divide(codes, guess);
        let rest = parts
            .iter()
            .filter(|part| **part != [guess])
            .map(|part| (part.len() < codes.len()).then(|| self.cost(part, attempts - 1)));
        Some(codes.len() as Cost + rest.sum::<Option<Cost>>()?)
    }
}

fn optimum(rules: Rules, is_hard: bool) -> Cost {
    let search = Search::new(rules);
    let start = Position { is_hard, ..Position::at_start(rules) };
    Exact::new(&search, &start, ENDLESS).best(&start, AttemptsLeft::UNLIMITED).unwrap().1
}

#[test]
fn the_search_finds_the_published_optima() {
    assert_eq!(
        [6, 7, 8, 9, 10].map(|symbols| optimum(rules(3, symbols, false), false)),
        [436, 836, 1449, 2337, 3575]
    );
    assert_eq!(
        [6, 7, 8, 9, 10].map(|symbols| optimum(rules(3, symbols, true), false)),
        [854, 1474, 2359, 3596, 5242]
    );
    assert_eq!(
        [optimum(rules(4, 6, false), false), optimum(rules(4, 6, true), false)],
        [1446, 5625]
    );
    assert_eq!(
        [optimum(rules(3, 10, false), true), optimum(rules(4, 6, true), true)],
        [3701, 5660]
    );
}

#[test]
fn a_search_stops_when_its_work_is_spent_or_it_is_cancelled_and_resumes_from_its_lemmas() {
    let rules = rules(3, 10, true);
    let search = Search::new(rules);
    let start = Position::at_start(rules);
    let lines = Mutex::new(Vec::new());
    let log = |event| {
        if let SearchEvent::Proved(lemma) = event {
            lines.lock().unwrap().push(lemma.to_string());
        }
    };
    let run = |budget, lemmas: &[Lemma]| {
        let mut exact = Exact::new(&search, &start, budget).resumed(lemmas, &log);
        (
            exact.best(&start, AttemptsLeft::UNLIMITED).map(|(_, cost)| cost),
            budget.work - exact.budget.work,
        )
    };
    assert_eq!(run(Budget { cancelled: &CANCELLED, ..ENDLESS }, &[]).0, Err(Stopped));
    let (_, whole) = run(ENDLESS, &[]);
    lines.lock().unwrap().clear();
    assert_eq!(run(Budget { work: whole * 3 / 4, ..ENDLESS }, &[]).0, Err(Stopped));

    let lemmas: Vec<Lemma> =
        lines.lock().unwrap().iter().map(|line| line.parse().unwrap()).collect();
    assert_eq!(run(Budget { work: whole * 3 / 4, ..ENDLESS }, &lemmas).0, Ok(5242));
    assert_eq!(lemmas[0].to_string().trim_end_matches('.').parse::<Lemma>(), Err(()));
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 100_000, ..seeded(60) })]

    #[test]
    fn the_search_agrees_with_an_exhaustive_one((rules, secret, guesses) in any_deal(6), is_hard: bool, attempts in prop::sample::select(&[1, 2, 3, 4, 99, 99, 99][..])) {
        prop_assume!(rules.code_count() <= 1300);
        let position = Position { is_hard, ..Position::played(rules, secret, &guesses) };
        prop_assume!((4..=if rules.code_count() < 400 { 22 } else { 12 }).contains(&position.candidates.len()));
        let mut plain = Exhaustive { guesses: (!is_hard).then(|| rules.codes().collect()), solved: HashMap::new() };
        let search = Search::new(rules);
        let (guess, cost) = Exact::new(&search, &position, ENDLESS).best(&position, AttemptsLeft::new(attempts)).unwrap();
        prop_assert_eq!(cost, plain.cost(&position.candidates, attempts));
        prop_assert_eq!(Some(cost), plain.cost_of(guess, &position.candidates, attempts));
        prop_assert!(!is_hard || position.candidates.contains(&guess));
    }
}
