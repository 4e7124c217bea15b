//! The rows of the home screen.

use crate::app::screens::home::MenuItem;
use crate::app::{Action, Mode};
use crate::engine::testing::{code, rules};
use crate::solver::{NEVER, Situation};
use crate::testing::Player;

#[test]
fn one_enter_starts_a_game() {
    assert_eq!(Player::at_home().press("Enter").rules(), rules(4, 10, false));
}

#[test]
fn the_arrows_go_through_the_presets_and_the_players_own_rules() {
    let start = |keys| Player::at_home().press(keys).press("Enter").rules();
    assert_eq!(
        ["Left", "Right", "Right Right", "Left Left", "s 5 Esc Right", "s 5 Esc Right Left"]
            .map(start),
        [
            rules(3, 10, false),
            rules(4, 6, true),
            rules(5, 10, true),
            rules(5, 10, true),
            rules(3, 10, false),
            rules(5, 10, false)
        ]
    );
}

#[test]
fn a_friends_id_is_typed_or_pasted() {
    let typed = Player::at_home().choose(MenuItem::Friend).press("5txv1aw2gq Enter");
    assert_eq!(typed.state.mode(), Mode::TypingId);
    assert!(typed.notice().contains("mistyped"));
    assert_eq!(typed.press("Backspace v Enter").board().game().secret(), code("7582"));

    let mut pasted = Player::at_home();
    pasted.act(Action::Paste("5TXV1AW2GV\n".into()));
    assert_eq!(pasted.board().game().secret(), code("7582"));
}

#[test]
fn a_game_that_was_left_for_home_can_be_resumed_there() {
    let player = Player::at_board("7582").press("0123 Enter Resume");
    assert_eq!(player.guesses(), [code("0123")]);
}

#[test]
fn a_question_mark_in_an_id_opens_the_help_and_the_field_keeps_what_was_typed() {
    let typing = Player::at_home().choose(MenuItem::Friend).press("5txv1 ?");
    assert_eq!(typing.state.mode(), Mode::Help);
    assert_eq!(typing.press("? aw2gv Enter").board().game().secret(), code("7582"));
}

#[test]
fn the_count_of_solved_puzzles_is_of_the_grade_beside_it() {
    let mut home = Player::at_the_lock().press("042 Enter Home").pick(MenuItem::Puzzles);
    assert!(home.prose().contains("‹ Easy › 1 solved"), "{}", home.text());
    assert!(home.press("Right").prose().contains("‹ Medium › 0 solved"));
}

#[test]
fn only_the_picked_row_shows_its_arrows() {
    assert_eq!(Player::at_home().press("Down").text().matches('‹').count(), 1);
}

#[test]
fn a_newcomer_starts_on_the_guided_game_which_is_offered_until_one_is_played_to_its_end() {
    assert!(Player::at_home().text().contains("▸ Guided game"));
    assert!(Player::with_history().restarted().text().contains("▸ Play"));
    assert!(!Player::at_home().press("Down Enter").text().contains("The goal"));
    let mut guided = Player::at_home().press("Enter");
    assert!(guided.prose().contains("The goal: find a secret number"));
    guided = guided.press("0123 Enter");
    assert!(guided.prose().contains("never tell which digit"), "{}", guided.text());
    assert!(guided.clone().press("Home").choose(MenuItem::Resume).prose().contains("never tell"));
    assert!(guided.press("n y Home").text().contains("Guided"));
    assert!(!Player::at_board("758").press("758 Enter Home").text().contains("Guided"));
}

#[test]
fn the_guided_game_advises_a_second_guess_that_the_review_finds_good_and_explains_its_words() {
    let first = Player::at_home().press("Enter 1234 Enter");
    let before = Situation::of(first.board().game());
    let opening = before.advised_opening().unwrap();
    assert!(first.clone().prose().contains("Rule for the second guess: keep"));
    assert!(!before.cost_of_opening(&opening, &NEVER).unwrap().is_notable());
    assert!(first.clone().prose().contains("counts the codes that could still be the secret"));
}

#[test]
fn home_shows_the_rating() {
    let text = Player::with_history().text();
    assert!(text.contains("rating 5."), "{text}");
}

#[test]
fn the_arrows_pick_an_earlier_daily_but_no_future_one() {
    let day = |keys| {
        let player = Player::at_home().pick(MenuItem::Daily).press(keys).press("Enter");
        player.board().active.game_record().daily_date().unwrap().day()
    };
    assert_eq!(["", "Right", "Left Left", "Left Left Right"].map(day), [25, 25, 23, 24]);
}

#[test]
fn only_todays_daily_promises_a_day_for_the_streak() {
    let promises =
        |keys| Player::at_home().pick(MenuItem::Daily).press(keys).prose().contains("add a day");
    assert_eq!(["", "Left", "Enter 7145 Enter Esc"].map(promises), [true, false, false]);
}

#[test]
fn help_in_a_daily_that_still_counts_asks_first() {
    let assisted =
        |keys| Player::at_home().pick(MenuItem::Daily).press(keys).board().active.is_assisted();
    assert_eq!(
        ["Enter hh", "Enter r Esc", "Enter r y", "Left Enter h"].map(assisted),
        [false, false, true, true]
    );
}
