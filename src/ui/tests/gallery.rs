//! A player at every screen.

use std::sync::LazyLock;

use crate::app::screens::PuzzleScreen;
use crate::app::screens::home::MenuItem;
use crate::engine::Rules;
use crate::engine::testing::rules;
use crate::records::Opponent;
use crate::testing::Player;
use crate::tutor::Grade;

const OPENING: &str = "0123 Enter 4567 Enter 1548 Enter 5297 Enter";

pub fn mid_game() -> Player {
    Player::at_board("7582").press(OPENING).press("7531")
}

pub fn won() -> Player {
    Player::at_rest(Player::at_board("7582").press(OPENING).press("7531 Enter 7582 Enter"))
}

fn lesson(index: usize, keys: &str) -> Player {
    Player::at_home().press("Learn").press(&"Down ".repeat(index)).press("Enter").press(keys)
}

fn no_puzzle() -> Player {
    let mut player = Player::at_home();
    player.state.open(PuzzleScreen::Missing(Rules::default(), Grade::Hard));
    player
}

/// A game without a limit, after this many wrong guesses.
pub fn long_game(guesses: usize) -> Player {
    let rules = Rules::default().with_unlimited_attempts();
    let play = |player: Player, guess| player.press(&format!("{guess} Enter"));
    let mut player = Player::under(rules, "7582");
    player.state.services.preferences.for_this_run().show_codes_left = false;
    rules.codes().take(guesses).fold(player, play)
}

/// Some of them take a search to reach, so they are made once for all the tests.
pub fn every_screen() -> Vec<(&'static str, Player)> {
    static SCREENS: LazyLock<Vec<(&str, Player)>> = LazyLock::new(reach_every_screen);
    SCREENS.clone()
}

fn reach_every_screen() -> Vec<(&'static str, Player)> {
    let review = won().press("Enter");
    vec![
        ("home", Player::at_home()),
        ("friends_game", mid_game().press("Home").choose(MenuItem::Friend).press("5tx")),
        ("settings", Player::at_home().press("s")),
        ("board", mid_game()),
        ("five_digits", Player::at_board("00742").press("r y 01234 Enter 00")),
        ("won", won()),
        ("quitting", mid_game().press("q")),
        ("replacing", mid_game().press("n")),
        (
            "notes",
            mid_game().press(
                "Tab 0 Space 3 Space 5 Down Down Space Space Up Up 7 Space Space 2 Down Space",
            ),
        ),
        ("hint", Player::at_board("7582").press("0123 Enter 4567 Enter h")),
        ("walk", Player::at_board("7582").press("0123 Enter 4567 Enter 1548 Enter hhh")),
        ("repair", Player::at_board("7582").press("0123 Enter 4567 Enter 5782 hhh")),
        ("table", Player::at_board("7582").press(OPENING).press("h")),
        ("coachs_guess", Player::at_board("7582").press(OPENING).press("h h Left")),
        ("puzzle", Player::at_the_lock().press("hh hh hh h")),
        ("puzzle_notes", Player::at_the_lock().press("Tab 7 Space Space h")),
        ("solved", Player::at_the_lock().press("042 Enter")),
        ("proof", Player::at_the_lock().press("042 Enter Right Right")),
        ("no_puzzle", no_puzzle()),
        ("review", review.clone()),
        ("review_of_a_good_guess", review.clone().press("Up")),
        ("review_better_guess", review.clone().press("b")),
        ("retry", review.press("Enter 7592 Enter")),
        ("course", Player::at_home().press("Learn")),
        ("lesson", lesson(3, "Enter Enter")),
        ("lesson_scoring", lesson(0, "Enter Enter")),
        ("lesson_pegs", lesson(0, "Tab 1")),
        ("lesson_marks", lesson(1, "Tab 5 Space")),
        ("lesson_comparing", lesson(2, "Enter Enter")),
        ("lesson_wrong", lesson(3, "Tab 0123 Enter")),
        ("lesson_second_guess", lesson(4, "Enter Enter Enter Enter")),
        ("lesson_third_guess", lesson(4, &"Enter ".repeat(7))),
        ("lesson_splitting", lesson(5, "Tab 0123 Enter")),
        ("lesson_supposing", lesson(6, "Enter Enter Enter")),
        ("practice", won().press("Learn Up Enter")),
        ("practice_missed", won().press("Learn Up Enter 7531 Enter")),
        ("practice_mended", won().press("Learn Up Enter 7582 Enter Enter 6591 Enter")),
        ("review_of_the_coach", won().press("Enter c")),
        ("guided", Player::at_home().press("Guided 0123 Enter")),
        ("codebreaker", Player::at_home().press("Codebreaker 01 Enter 1")),
        ("contradiction", Player::at_home().press("Codebreaker 04 Enter e 4567 01 Enter")),
        ("found", Player::at_home().press("Codebreaker 4 Enter")),
        ("no_statistics", Player::at_home().press("Stats")),
        ("statistics_of_one_game", won().press("Stats")),
        ("statistics", Player::with_history().press("Stats")),
        ("earlier_daily", Player::at_home().pick(MenuItem::Daily).press("Left Left")),
        ("new_duel", Player::at_home().choose(MenuItem::Duel)),
        ("duel", Player::in_a_duel(Opponent::Adept).press("0123 Enter 4567 Enter 1548 Enter 52")),
        ("duel_notes", Player::in_a_duel(Opponent::Adept).press("0123 Enter Tab 0 Space")),
        (
            "duel_won",
            Player::at_rest(
                Player::in_a_duel(Opponent::Novice).press("0123 Enter 0124 Enter 7582 Enter"),
            ),
        ),
        ("match_won", Player::at_home().winning(Opponent::Coach, 3)),
        ("match_lost", Player::at_home().losing(Opponent::Adept, 3)),
        (
            "home_in_a_match",
            Player::at_home()
                .winning(Opponent::Novice, 3)
                .winning(Opponent::Adept, 1)
                .press("Home"),
        ),
        ("hiding", Player::at_home().pick(MenuItem::Friend).press("Right Enter 75")),
        ("handing_over", Player::at_home().pick(MenuItem::Friend).press("Right Enter 7582 Enter")),
        ("new_game", Player::at_board("7582")),
        ("classic", Player::under(rules(4, 6, true), "5032").press("0011 Enter 23")),
        ("daily_won", Player::at_rest(Player::at_home().press("Daily 7145 Enter"))),
        (
            "lost",
            Player::at_rest(
                Player::under(Rules::default().with_attempts(2).unwrap(), "7582")
                    .press("0123 Enter 0124 Enter"),
            ),
        ),
        ("helping", Player::at_home().press("Daily h")),
        ("copied", won().press("c")),
        ("help", mid_game().press("?")),
    ]
}
