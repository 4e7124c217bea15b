use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::testing::{careless_game, code, pattern, rules};
use crate::engine::{Code, Rules};
use crate::play::note_cursor::Command::CycleAt;
use crate::play::{ActiveGame, BenchAction, HasWorkbench, HintContent};
use crate::solver::{Depth, GuessCost, NEVER, Situation};
use crate::tutor::Fact;

fn game(rules: Rules, secret: &str, guesses: &str) -> ActiveGame {
    let mut game = ActiveGame::with_secret(rules, code(secret), false).unwrap();
    for guess in guesses.split(' ') {
        game.guess(code(guess)).unwrap();
    }
    game
}

/// Eight codes fit.
fn late_game() -> ActiveGame {
    game(Rules::default(), "2513", "9230 0698 2753")
}

fn hint(game: &mut ActiveGame) -> HintContent {
    game.perform_at_once(BenchAction::HINT).unwrap();
    shown(game)
}

fn shown(game: &ActiveGame) -> HintContent {
    game.bench().hints.shown().unwrap().content.clone()
}

/// Asks for hints until one has typed a guess, and has been heard to its end.
fn hinted_guess(game: &mut ActiveGame) -> Code {
    loop {
        hint(game);
        if let (Some(guess), None) = (game.bench().draft.code(), game.bench().hints.upcoming()) {
            return guess;
        }
    }
}

fn follow_the_hints(games: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    for (rules, _) in iproduct!([Rules::default(), rules(4, 6, true)], 0..games) {
        let mut game = ActiveGame::with_secret(rules, rules.random_code(&mut rng), false).unwrap();
        while !game.game().is_over() {
            hinted_guess(&mut game);
            game.perform(BenchAction::Submit).unwrap();
        }
        let judged = Situation::of(game.game()).review(Depth::Full, &NEVER);
        assert!(judged.iter().all(|guess| guess.flaw.is_none()), "{:?}", game.game());
        assert_eq!(game.game_record().hinted.len(), judged.len());
    }
}

#[test]
fn the_review_flags_no_guess_that_the_hints_lead_to() {
    follow_the_hints(4);
}

#[test]
#[ignore = "a full sweep"]
fn the_review_flags_no_guess_that_the_hints_lead_to_in_many_games() {
    follow_the_hints(60);
}

#[test]
fn where_the_obvious_code_or_the_players_own_start_is_weak_the_hint_leads_elsewhere() {
    let classic = || game(rules(4, 6, true), "2341", "0011 2233 0423");
    let before = Situation::of(classic().game());
    assert!(before.judge(code("2042"), &NEVER).unwrap().flaw.is_some());
    let mut begun = classic();
    begun.perform(BenchAction::Type(pattern("204_"))).unwrap();
    for game in [&mut classic(), &mut begun] {
        assert_eq!(before.judge(hinted_guess(game), &NEVER).unwrap().flaw, None);
    }
    assert!(matches!(shown(&begun), HintContent::FallbackGuess(..)));
}

#[test]
fn the_ladder_is_a_deduction_the_walk_the_table_and_the_coachs_guess() {
    let mut game = game(Rules::default(), "2357", "9230 0698");
    assert!(matches!(hint(&mut game), HintContent::Step(..)));
    assert!(game.bench().notes.marked.contains(!Fact::present(6)));
    let HintContent::Walk(walk, _) = hint_that_types(&mut game) else { panic!("no walk") };
    assert_eq!(game.bench().draft.code(), Some(walk.code));

    let mut game = late_game();
    let guess = hinted_guess(&mut game);
    let HintContent::Table(table) = hint(&mut game) else { panic!("no table") };
    assert_eq!(table.guesses[0], guess);
    let HintContent::Guess(advice) = hint(&mut game) else { panic!("no guess") };
    assert_eq!(game.bench().draft.code(), Some(advice.guess()));
}

#[test]
fn with_four_codes_left_the_first_hint_is_the_table() {
    let hint = hint(&mut game(Rules::default(), "7582", "0123 4567 1548 5297"));
    assert!(matches!(hint, HintContent::Table(table) if table.codes.len() == 4));
}

#[test]
fn a_draft_that_breaks_a_row_is_repaired_and_undo_brings_it_back() {
    let mut game = game(Rules::default(), "7582", "0123 4567");
    game.perform(BenchAction::Type(pattern("5782"))).unwrap();
    assert!(matches!(hint(&mut game), HintContent::Group(group) if group.digits() == [8, 9]));

    assert!(matches!(hint(&mut game), HintContent::Clash(repair) if repair.broken_row == Some(1)));
    assert!(matches!(hint(&mut game), HintContent::Repair(_)));
    assert_eq!(game.bench().draft.code(), Some(code("4782")));
    game.perform(BenchAction::Undo).unwrap();
    assert_eq!(game.bench().draft.code(), Some(code("5782")));
}

#[test]
fn a_mark_that_may_be_true_stays_through_every_hint_and_a_refuted_one_is_questioned() {
    let mut game = late_game();
    for note in [7, 7, 6, 6].map(|digit| CycleAt(digit, None)) {
        game.perform(BenchAction::Note(note)).unwrap();
    }
    assert!(matches!(hint(&mut game), HintContent::WrongNote(note) if note == Fact::present(6)));
    for action in [[BenchAction::HINT; 6], [BenchAction::PROOF_STEP; 6]].concat() {
        game.perform_at_once(action).unwrap();
        assert!(game.bench().notes.marked.contains(Fact::present(7)));
    }
}

#[test]
fn notes_that_spell_a_code_do_not_make_it_known() {
    let mut game = game(Rules::default(), "2370", "0145");
    for ((slot, digit), _) in iproduct!([6, 7, 8, 9].into_iter().enumerate(), 0..2) {
        game.perform(BenchAction::Note(CycleAt(digit, Some(slot)))).unwrap();
    }
    game.perform_at_once(BenchAction::PROOF_STEP).unwrap();
    assert_eq!(shown(&game), HintContent::Complete(None));
}

/// Skips the deduction that may come first.
fn hint_that_types(game: &mut ActiveGame) -> HintContent {
    hinted_guess(game);
    shown(game)
}

#[test]
fn the_hint_for_a_second_guess_keeps_the_rule_of_the_opening() {
    let hint = hint_that_types(&mut game(Rules::default(), "0189", "0123"));
    assert!(matches!(hint, HintContent::Opening(opening, guess) if opening.is_kept_by(guess)));
}

#[test]
fn a_draft_that_keeps_the_rule_of_the_opening_is_not_repaired_to_fit() {
    let mut game = game(Rules::default(), "0189", "0123");
    let opening = Situation::of(game.game()).opening().unwrap();
    let draft = opening.guesses().find(|guess| !guess.fits(game.clues())).unwrap();
    game.perform(BenchAction::Type(draft.into())).unwrap();
    let hints = [hint(&mut game), hint(&mut game), hint(&mut game)];
    assert!(hints.contains(&HintContent::Opening(opening, draft)), "{hints:?}");
}

#[test]
fn where_a_code_that_fits_is_best_the_hint_types_one_as_good() {
    let mut game = game(Rules::default(), "5103", "1234 5678");
    let guess = hinted_guess(&mut game);
    assert_eq!(
        Situation::of(game.game()).judge(guess, &NEVER).unwrap().cost.rounded(),
        GuessCost::NONE
    );
}

#[test]
fn hints_do_not_advise_the_opening_where_it_does_not_help() {
    let hint = hint_that_types(&mut game(rules(5, 10, false), "01789", "01234"));
    assert!(matches!(hint, HintContent::Walk(..)));
}

/// Each position of a few careless games, as a game in which no hint has been asked for.
fn positions() -> Vec<ActiveGame> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(46);
    let mut positions = Vec::new();
    for (rules, _) in iproduct!([Rules::default(), rules(4, 6, true)], 0..5) {
        let clues = careless_game(rules, &mut rng);
        let mut game =
            ActiveGame::with_secret(rules, clues.last().unwrap().guess(), false).unwrap();
        for clue in clues {
            positions.push(game.clone());
            game.guess(clue.guess()).unwrap();
        }
    }
    positions
}

#[test]
fn the_first_hint_in_a_position_never_types() {
    for mut game in positions() {
        hint(&mut game);
        assert!(game.bench().draft.pattern().is_empty(), "{:?}", game.clues());
        assert!(game.bench().hints.has_more());
    }
}

#[test]
fn a_walk_fills_the_row_one_clue_at_a_time_and_can_be_stepped_back() {
    let mut game = late_game();
    let mut drafts = Vec::new();
    while game.bench().draft.code().is_none() {
        hint(&mut game);
        drafts.push(game.bench().draft.pattern());
    }
    assert!(drafts.iter().any(|draft| !draft.is_empty() && draft.code().is_none()), "{drafts:?}");
    game.perform(BenchAction::StepBack).unwrap();
    assert_eq!(game.bench().draft.pattern(), drafts[drafts.len() - 2]);
}

#[test]
fn a_walk_does_not_go_on_over_what_the_player_has_typed_since() {
    let mut game = late_game();
    while game.bench().draft.pattern().is_empty() {
        hint(&mut game);
    }
    game.perform(BenchAction::Type(pattern("2513"))).unwrap();
    assert!(!game.bench().hints.is_lit && game.bench().hints.upcoming().is_none());
}

#[test]
fn a_draft_that_is_clearly_better_than_its_repair_is_left_alone() {
    let mut game = game(Rules::default(), "0276", "0123 0245");
    let probe = Situation::of(game.game()).advise(&NEVER).unwrap();
    assert!(!probe.could_win());
    game.perform(BenchAction::Type(probe.guess().into())).unwrap();
    let before = Situation::of(game.game());
    for _ in 0..8 {
        hint(&mut game);
        assert!(
            !before.judge(game.bench().draft.code().unwrap(), &NEVER).unwrap().cost.is_notable()
        );
    }
}

#[test]
fn the_best_probe_is_left_alone_where_every_code_that_fits_is_weak() {
    let mut game = game(rules(3, 10, false), "019", "012 013");
    let probe = Situation::of(game.game()).advise(&NEVER).unwrap().guess();
    game.perform(BenchAction::Type(probe.into())).unwrap();
    let hints = [(); 6].map(|()| hint(&mut game));
    assert!(hints.contains(&HintContent::GoodProbe(probe)), "{hints:?}");
}

#[test]
fn the_players_own_draft_is_still_their_own_after_stepping_back_to_it() {
    let mut game = game(Rules::default(), "7582", "0123 4567");
    game.perform(BenchAction::Type(pattern("5782"))).unwrap();
    while !matches!(hint(&mut game), HintContent::Repair(_)) {}
    game.perform(BenchAction::StepBack).unwrap();
    game.perform(BenchAction::Submit).unwrap();
    assert_eq!((game.clues()[2].guess(), &game.game_record().hinted), (code("5782"), &vec![]));
}
