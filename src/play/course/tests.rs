use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use strum::VariantArray;

use super::{Idea, Lesson, LessonStage, generate, saving_for};
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Clue, Rules};
use crate::play::{BenchAction, Exercise, Goal, HasWorkbench, Mistake, Refusal, finish_tasks};
use crate::records::{AnswerStatus, Logbook, RecordKey, Skill};
use crate::solver::{NEVER, OpeningRule, Situation};
use crate::text_style::TextStyle;
use crate::tutor::{Fact, Facts, Tutor};

fn begun(skill: Skill, rules: Rules, seed: u64) -> Lesson {
    let mut lesson = Lesson::new(skill, rules, seed, &Logbook::default(), &NEVER).unwrap();
    lesson.advance(RecordKey(1));
    finish_tasks(&mut lesson, Lesson::task);
    lesson
}

fn drawn(idea: Idea, rules: Rules, seed: u64) -> Exercise {
    generate::exercise(idea, rules, 0, &mut SmallRng::seed_from_u64(seed), &NEVER).unwrap()
}

/// Answers as the lesson's own solution does.
fn solve(lesson: &mut Lesson) -> Option<AnswerStatus> {
    let exercise = lesson.open_exercise().unwrap();
    match exercise.goal().clone() {
        Goal::Pegs { secret, guess } => exercise.answer_pegs(secret.score(guess)),
        Goal::Mark(marks) => exercise.answer_marks(marks.wanted).unwrap(),
        Goal::AnyFit(walk) => exercise.answer(walk.code).unwrap(),
        Goal::Opening(contrast) => exercise.answer(contrast.with.guess).unwrap(),
        Goal::Split(table) => exercise.answer(table.guesses[1]).unwrap(),
        goal @ (Goal::Beat(_) | Goal::Choose(_)) => panic!("{goal:?}"),
    }
    finish_tasks(lesson, Lesson::task);
    recorded(lesson)
}

fn recorded(lesson: &Lesson) -> Option<AnswerStatus> {
    lesson.answer().map(|answer| answer.status).filter(|&status| status != AnswerStatus::Open)
}

#[test]
fn every_skill_has_exercises_and_three_right_answers_complete_it() {
    complete_every_lesson([rules(3, 6, true)].into_iter());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_every_skill_has_exercises_and_three_right_answers_complete_it() {
    complete_every_lesson(Rules::all());
}

fn complete_every_lesson(rule_sets: impl Iterator<Item = Rules>) {
    for (rules, &skill) in iproduct!(rule_sets, Skill::VARIANTS) {
        let mut lesson = begun(skill, rules, 1);
        for _ in 0..Skill::IN_A_ROW {
            assert!(!lesson.is_complete());
            assert_eq!(solve(&mut lesson), Some(AnswerStatus::Right), "{rules} {skill:?}");
            lesson.advance(RecordKey(1));
            finish_tasks(&mut lesson, Lesson::task);
        }
        assert!(lesson.is_complete());
    }
}

#[test]
fn exercises_differ_and_keep_to_the_players_rules() {
    let classic = rules(4, 6, true).with_unlimited_attempts();
    for &skill in Skill::VARIANTS {
        let exercises = [1, 20, 300].map(|seed| begun(skill, classic, seed).exercise().clone());
        assert!(exercises.iter().all(|exercise| exercise.bench().rules == classic), "{skill:?}");
        assert!(!exercises.iter().all_equal(), "{skill:?}");
    }
}

#[test]
fn every_code_that_fits_is_right_and_no_other() {
    let rules = rules(3, 6, false);
    let exercise = begun(Skill::Fitting, rules, 2).exercise().clone();
    for code in rules.codes() {
        let mut answered = exercise.clone();
        answered.answer(code).unwrap();
        assert_eq!(
            answered.is_right(),
            Some(exercise.clues().iter().all(|clue| clue.allows(code)))
        );
    }
}

#[test]
fn marks_are_wrong_if_one_is_missing_or_not_proven_and_a_further_true_one_does_no_harm() {
    let exercise = begun(Skill::OneClue, Rules::default(), 3).exercise().clone();
    let Goal::Mark(marks) = exercise.goal() else { panic!("{exercise:?}") };
    let provable = Tutor::new(Rules::default(), exercise.clues()).unwrap().provable;
    let is_right = |facts| {
        let mut answered = exercise.clone();
        answered.answer_marks(facts).unwrap();
        answered.is_right()
    };
    let open = (0..10)
        .map(Fact::present)
        .find(|&fact| !provable.contains(fact) && !provable.contains(!fact));
    let answers =
        [provable, marks.wanted.iter().skip(1).collect(), marks.wanted | open.unwrap().into()];
    assert_eq!(answers.map(is_right), [true, false, false].map(Some));
}

#[test]
fn a_wrong_answer_ends_the_streak_and_one_after_a_hint_leaves_it_as_it_is() {
    let streak_after = |takes_a_hint: bool, is_right: bool| {
        let mut lesson = begun(Skill::Fitting, Rules::default(), 4);
        solve(&mut lesson);
        lesson.advance(RecordKey(2));
        finish_tasks(&mut lesson, Lesson::task);
        let exercise = lesson.open_exercise().unwrap();
        let Goal::AnyFit(walk) = exercise.goal().clone() else { panic!("{exercise:?}") };
        if takes_a_hint {
            exercise.perform_at_once(BenchAction::HINT).unwrap();
        }
        exercise.answer(if is_right { walk.code } else { exercise.clues()[0].guess() }).unwrap();
        recorded(&lesson).unwrap();
        lesson.streak()
    };
    let cases = [(false, true), (false, false), (true, true), (true, false)];
    assert_eq!(cases.map(|(hint, right)| streak_after(hint, right)), [2, 0, 1, 1]);
}

#[test]
fn no_marks_are_no_answer() {
    let mut lesson = begun(Skill::OneClue, Rules::default(), 1);
    assert_eq!(lesson.open_exercise().unwrap().perform(BenchAction::Submit), Err(Refusal::NoMarks));
    assert_eq!(recorded(&lesson), None);
}

#[test]
fn only_the_last_exercise_holds_the_check_back() {
    let mut lesson = begun(Skill::Fitting, Rules::default(), 1);
    for has_the_check in [true, true, false] {
        assert_eq!(lesson.exercise().shows_would_earn(code("0123").into()), has_the_check);
        solve(&mut lesson);
        assert!(lesson.exercise().shows_would_earn(code("0123").into()));
        lesson.advance(RecordKey(1));
        finish_tasks(&mut lesson, Lesson::task);
    }
}

/// Whether `answer` is right in an exercise that was made of a weak guess after these clues.
fn is_a_right_opening(text: &str, weak: &str, answer: &str) -> Option<bool> {
    let (_, mut exercise) =
        generate::from_mistake(Skill::Opening, mistake(text, weak), &NEVER).unwrap();
    exercise.answer(code(answer)).unwrap();
    finish_tasks(&mut exercise, Exercise::task);
    exercise.is_right()
}

fn mistake(text: &str, guess: &str) -> Mistake {
    let before = Situation::unlimited(Rules::default(), false, &clues(text));
    Mistake { judged: before.judge(code(guess), &NEVER).unwrap(), before }
}

#[test]
fn an_opening_that_keeps_no_digit_is_wrong_although_the_review_does_not_call_it_weak() {
    assert_eq!(mistake("0123=0,1", "4567").judged.flaw, None);
    assert_eq!(is_a_right_opening("0123=0,1", "0124", "4567"), Some(false));
    assert_eq!(is_a_right_opening("0123=0,1", "0124", "4560"), Some(true));
}

#[test]
fn an_opening_that_breaks_the_rule_is_right_if_the_coach_finds_it_as_good() {
    let text = "0123=1,0 0456=2,0";
    let Mistake { before, judged } = mistake(text, "8901");
    let answer = judged.coach.guess;
    assert!(!before.opening().unwrap().is_kept_by(answer));
    assert_eq!(is_a_right_opening(text, "8901", &answer.to_string()), Some(true));
}

#[test]
fn the_lesson_on_the_opening_has_an_exercise_for_each_rule_in_which_the_difference_is_plain() {
    let rule = |idea| {
        let exercise = drawn(idea, rules(4, 6, true), 1);
        let Goal::Opening(contrast) = exercise.goal() else { panic!("{exercise:?}") };
        assert!(contrast.without.average_left() >= 1.2 * contrast.with.average_left());
        contrast.opening.rule
    };
    assert!(matches!(
        Idea::tested_by(Skill::Opening, rules(4, 6, true)).map(rule),
        [OpeningRule::OpenLike(_), OpeningRule::Keep { .. }, OpeningRule::Fit { .. }]
    ));
}

/// The three exercises that complete a lesson, with their ideas.
fn three_in_a_row(skill: Skill, rules: Rules, seed: u64) -> [(Idea, Exercise); 3] {
    let mut lesson = begun(skill, rules, seed);
    std::array::from_fn(|_| {
        let dealt = (lesson.idea(), lesson.exercise().clone());
        solve(&mut lesson);
        lesson.advance(RecordKey(1));
        assert_eq!(lesson.stage(), LessonStage::Working, "the next exercise is ready");
        finish_tasks(&mut lesson, Lesson::task);
        dealt
    })
}

#[test]
fn the_three_exercises_on_pegs_have_three_answers_and_those_on_counting_both_compare_and_add() {
    for (rules, seed) in iproduct!([Rules::default(), rules(4, 6, true)], 0..4) {
        let answers = three_in_a_row(Skill::Pegs, rules, seed).map(|(_, exercise)| {
            let &Goal::Pegs { secret, guess } = exercise.goal() else { panic!("{exercise:?}") };
            secret.score(guess)
        });
        assert!(answers.iter().all_unique(), "{answers:?}");
        let shared = three_in_a_row(Skill::Counting, rules, seed).map(|(_, exercise)| {
            exercise.clues()[0].guess().score(exercise.clues()[1].guess()).correct()
        });
        assert_eq!(shared, [3, 0, 3]);
    }
}

#[test]
fn the_hint_in_an_exercise_on_the_opening_replaces_a_draft_that_breaks_the_rule() {
    let (_, mut exercise) =
        generate::from_mistake(Skill::Opening, mistake("0123=0,1", "0124"), &NEVER).unwrap();
    exercise.perform(BenchAction::Type(code("4567").into())).unwrap();
    // The first step is the rule, and the second a guess that keeps it.
    exercise.perform_at_once(BenchAction::HINT).unwrap();
    exercise.perform_at_once(BenchAction::HINT).unwrap();
    exercise.perform_at_once(BenchAction::Submit).unwrap();
    assert_eq!(exercise.is_right(), Some(true));
}

#[test]
fn the_opening_is_taught_in_the_standard_game_where_it_does_not_help() {
    assert!(begun(Skill::Opening, rules(5, 10, false), 1).uses_other_rules());
}

#[test]
fn the_opening_is_credited_only_with_what_its_rule_would_have_saved() {
    let mistake = mistake("8549=0,2 4972=0,2", "7825");
    let (skill, saving) = saving_for(&mistake).unwrap();
    assert_eq!(skill, Skill::Opening);
    assert!(saving < mistake.judged.cost);
}

#[test]
fn the_opening_is_advised_for_a_weak_first_guess() {
    let before = Situation::unlimited(rules(4, 6, true), false, &[]);
    let judged = before.judge(code("0000"), &NEVER).unwrap();
    assert!(judged.flaw.is_some());
    assert!(matches!(saving_for(&Mistake { before, judged }), Some((Skill::Opening, _))));
}

/// What the sentences of the lesson on one clue settle, taken to the letter.
fn by_single_rows(clues: &[Clue]) -> Facts {
    let mut known = Facts::default();
    for clue in clues.iter().cycle().take(3 * clues.len()) {
        let (guess, pegs) = (clue.guess(), usize::from(clue.feedback().correct()));
        let not_out =
            guess.digits().iter().filter(|&&digit| !known.contains(!Fact::present(digit)));
        let (inside, open): (Vec<Fact>, Vec<Fact>) = guess
            .different_digits()
            .map(Fact::present)
            .filter(|&fact| !known.contains(!fact))
            .partition(|&fact| known.contains(fact));
        if inside.len() == pegs {
            known |= open.into_iter().map(|fact| !fact).collect();
        } else {
            // A digit is in if the others are too few for the pegs.
            let without =
                |fact: &Fact| not_out.clone().filter(|&&digit| digit != fact.digit).count();
            known |= open.into_iter().filter(|fact| without(fact) < pegs).collect();
        }
    }
    known
}

/// The same for the lesson on counting.
fn by_two_rows(rules: Rules, clues: &[Clue]) -> Facts {
    let (fewer, more) =
        clues.iter().sorted_by_key(|clue| clue.feedback().correct()).collect_tuple().unwrap();
    let copies = |clue: &Clue, digit: u8| {
        clue.guess().digits().iter().positions(|&own| own == digit).count()
    };
    let pegs = [fewer, more].map(|clue| usize::from(clue.feedback().correct()));
    let shared = usize::from(fewer.guess().score(more.guess()).correct());
    let fact = |digit| match (copies(fewer, digit), copies(more, digit)) {
        (0, 0) if shared == 0 && pegs[0] + pegs[1] == rules.length() => Some(!Fact::present(digit)),
        _ if shared + 1 != rules.length() || pegs[0] + 1 != pegs[1] => None,
        (1, 0) => Some(!Fact::present(digit)),
        (old, new) => (new > old).then_some(Fact::present(digit)),
    };
    rules.digits().filter_map(fact).collect()
}

#[test]
fn an_exercise_asks_only_for_what_its_lesson_teaches() {
    for (rules, seed) in iproduct!([Rules::default(), rules(4, 6, true), rules(3, 8, false)], 0..12)
    {
        let drawn = |idea| drawn(idea, rules, seed);
        for idea in [Idea::Blank, Idea::Needed, Idea::Explained, Idea::Comparing, Idea::Adding] {
            let exercise = drawn(idea);
            let Goal::Mark(marks) = exercise.goal() else { panic!("{exercise:?}") };
            let clues = exercise.clues();
            let taught = if Idea::tested_by(Skill::OneClue, rules).contains(&idea) {
                by_single_rows(clues)
            } else {
                by_two_rows(exercise.bench().rules, clues)
            };
            assert!((marks.wanted - taught).is_empty(), "{idea:?} {clues:?}");
        }
        let exercise = drawn(Idea::Supposing);
        let Goal::Mark(marks) = exercise.goal() else { panic!("{exercise:?}") };
        let pairs = exercise.clues().iter().copied().tuple_combinations();
        let without_supposing = pairs
            .fold(by_single_rows(exercise.clues()), |known, (one, other)| {
                known | by_two_rows(exercise.bench().rules, &[one, other])
            });
        assert_eq!(marks.wanted - without_supposing, marks.wanted, "{exercise:?}");
        assert_eq!(marks.reason.len(), 1, "one supposition is enough: {exercise:?}");

        let exercise = drawn(Idea::Sharpest);
        let Goal::Split(table) = exercise.goal() else { panic!("{exercise:?}") };
        for &guess in &table.codes {
            let mut answered = exercise.clone();
            answered.answer(guess).unwrap();
            finish_tasks(&mut answered, Exercise::task);
            assert_eq!(answered.is_right(), Some(table.split(guess).largest() == 1), "{table:?}");
        }
    }
}

#[test]
fn the_hints_of_an_exercise_lead_to_its_marks_by_its_own_steps() {
    for (idea, seed) in iproduct!(
        [Idea::Needed, Idea::Explained, Idea::Comparing, Idea::Adding, Idea::Supposing],
        0..6
    ) {
        let mut exercise = drawn(idea, Rules::default(), seed);
        let Goal::Mark(marks) = exercise.goal().clone() else { panic!("{exercise:?}") };
        let beats = marks.reason[0].beats(Rules::default(), exercise.clues(), TextStyle::TILES);
        // One says where to look, and the others what follows.
        for _ in 0..=beats.len() {
            exercise.perform_at_once(BenchAction::HINT).unwrap();
        }
        exercise.perform(BenchAction::Submit).unwrap();
        assert_eq!(exercise.is_right(), Some(true), "{idea:?} {seed}");
    }
}

#[test]
fn where_a_probe_is_taught_no_code_that_fits_is_right() {
    for rules in [Rules::default(), rules(4, 6, true)] {
        let exercise = drawn(Idea::Probe, rules, 1);
        let Goal::Split(table) = exercise.goal() else { panic!("{exercise:?}") };
        for &guess in table.codes.iter().chain(&table.guesses) {
            let mut answered = exercise.clone();
            answered.answer(guess).unwrap();
            finish_tasks(&mut answered, Exercise::task);
            assert_eq!(answered.is_right(), Some(!table.codes.contains(&guess)), "{table:?}");
        }
    }
}
