//! Duels and matches.

use jiff::ToSpan;

use crate::app::screens::home::MenuItem;
use crate::app::{Action, Key, Mode, update};
use crate::records::{DuelOutcome, Opponent};
use crate::testing::Player;

#[test]
fn a_duel_starts_at_once_is_stored_after_each_round_and_is_resumed_by_choosing_it_again() {
    let player = Player::at_home().pick(MenuItem::Duel).press("Right Enter 0123 Enter");
    let duel = player.stored().last().unwrap().duel().unwrap().clone();
    assert_eq!((duel.opponent, duel.game.clues().len()), (Opponent::Apprentice, 1));
    assert_eq!(player.clone().press("Duel").board().active.duel(), Some(&duel));
    let after_another =
        player.press("Home").starting_a_duel(Opponent::Apprentice).press("0123 Enter n y");
    assert_eq!(after_another.board().active.duel(), Some(&duel));
}

#[test]
fn the_opponents_turn_holds_up_no_key_and_is_finished_if_the_player_leaves_first() {
    let mut player = Player::in_a_duel(Opponent::Coach);
    for key in "0123\n7582\n".chars() {
        update(
            &mut player.state,
            Action::Key(if key == '\n' { Key::Enter } else { Key::Char(key) }),
            player.now,
        );
    }
    assert_eq!(
        (player.guesses().len(), player.board().active.duel().unwrap().game.clues().len()),
        (2, 0)
    );
    let left = player.press("q");
    assert_eq!(
        left.stored().last().unwrap().duel_outcome(),
        Some((Opponent::Coach, DuelOutcome::Won))
    );
}

#[test]
fn it_says_when_a_guess_is_the_last_chance_and_the_player_may_finish_after_losing() {
    let mut player = Player::in_a_duel(Opponent::Coach);
    let mut said = Vec::new();
    for guess in ["0123", "0124", "0125", "0126", "0127", "0128", "0129"] {
        player = player.press(guess).press("Enter");
        said.push((
            player.prose().contains("last chance"),
            player.prose().contains("may still go on"),
        ));
        let active = &player.board().active;
        let knows = active.opponents_codes_left.last() == Some(&1)
            && !active.duel().unwrap().game.is_over();
        assert_eq!(said.last().unwrap().0, knows);
    }
    assert!(said.contains(&(true, false)) && said.ends_with(&[(false, true)]), "{said:?}");
    assert!(player.press("7582 Enter Stats").prose().contains("you trail 0-1"));
}

#[test]
fn a_duel_has_no_help_until_it_is_decided_and_giving_up_loses_it() {
    let under_way = || Player::in_a_duel(Opponent::Novice).press("0123 Enter");
    for key in ["h", "r"] {
        let refused = under_way().press(key);
        assert_eq!(refused.notice(), "There is no help in a duel until it is decided.");
        assert!(!refused.board().active.is_assisted());
    }
    assert!(under_way().press("7582 Enter Stats").prose().contains("you lead 1-0"));
    assert!(under_way().press("n y Stats").prose().contains("you trail 0-1"));
}

#[test]
fn three_wins_take_a_match_and_home_then_offers_the_next_opponent() {
    let mut player = Player::at_home().winning(Opponent::Novice, 2);
    assert!(player.prose().contains("You beat the novice. You lead the match 2-0."));
    assert!(player.clone().press("n").text().contains("Match: you lead 2-0"));
    let home = player.clone().press("Home").pick(MenuItem::Duel).prose();
    assert!(home.contains("‹ Novice › you lead 2-0") && !home.contains("beaten"), "{home}");

    player = player.winning(Opponent::Novice, 1);
    assert!(player.prose().contains("You win the match 3-0!"));
    assert_eq!(
        player.clone().press("n").board().active.duel().unwrap().opponent,
        Opponent::Apprentice
    );
    let home = player.press("Home").pick(MenuItem::Duel).prose();
    assert!(
        home.contains("‹ Apprentice ›") && home.contains("You have beaten the novice."),
        "{home}"
    );
}

#[test]
fn home_offers_an_unfinished_match_before_the_weakest_opponent() {
    assert!(Player::at_home().winning(Opponent::Adept, 1).press("Home").text().contains("Adept"));
}

#[test]
fn only_the_first_match_won_against_the_coach_is_the_biggest_moment() {
    let crowned = |duels| {
        Player::at_home().winning(Opponent::Coach, duels).prose().contains("C H A M P I O N")
    };
    assert_eq!([2, 3, 6].map(crowned), [false, true, false]);
}

#[test]
fn a_lost_match_names_the_lesson_that_would_have_helped_most() {
    let mut player = Player::at_home().losing(Opponent::Adept, 3);
    let text = player.prose();
    assert!(text.contains("You lose the match 0-3.") && text.contains("guesses a game."), "{text}");
    assert_eq!(player.press("l").state.mode(), Mode::Reading);
}

#[test]
fn a_match_has_one_score_when_the_clock_has_gone_back() {
    let mut ahead = Player::at_home();
    ahead.now.time += 2.hours();
    let mut player = ahead.losing(Opponent::Adept, 1).restarted();
    player.now.time -= 2.hours();

    player = player.losing(Opponent::Adept, 2);
    assert!(player.prose().contains("You lose the match 0-3."), "{}", player.prose());
    player = player.losing(Opponent::Adept, 1);
    assert!(player.text().contains("you trail 0-1"), "{}", player.text());
    assert!(player.press("Stats").text().contains("you trail 0-1"));
}
