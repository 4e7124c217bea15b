//! Starting a game resumes the open one of the same kind and rules.

use crate::app::Action;
use crate::app::screens::home::MenuItem;
use crate::engine::testing::code;
use crate::play::arrival::Wanted;
use crate::records::{ChosenFor, GameKind};
use crate::testing::Player;

fn with_a_bad_game_open() -> Player {
    Player::at_board("7582").press("0134 Enter 0143 Enter Home")
}

#[test]
fn every_way_to_start_a_game_leads_back_to_the_open_one() {
    for way in ["Play", "s Enter", "Daily n", "Down Left Enter s 4 Esc", "Play s Enter"] {
        assert_eq!(with_a_bad_game_open().press(way).guesses().len(), 2, "{way}");
    }
    assert_eq!(
        with_a_bad_game_open().press("Play").notice(),
        "Resumed your open game. (n: give it up)"
    );
}

#[test]
fn only_giving_it_up_starts_another() {
    let player = with_a_bad_game_open().press("Play n y");
    assert!(player.guesses().is_empty());
    assert_eq!(player.state.services.history().unwrap().games.len(), 1);
}

#[test]
fn other_rules_and_other_kinds_of_game_start_afresh() {
    for way in ["s 5 Enter", "Duel", "Daily"] {
        assert!(with_a_bad_game_open().press(way).guesses().is_empty(), "{way}");
    }
}

#[test]
fn the_resume_row_names_each_open_game_and_reaches_them_all_even_two_of_one_kind() {
    let left = |player: Player, (secret, guess): (&str, &str)| {
        player.starting(secret).press(guess).press("Enter Home")
    };
    let games = [("758", "012"), ("7582", "0123"), ("7583", "4567"), ("75821", "01234")];
    let mut home = games.into_iter().fold(Player::at_home(), left).pick(MenuItem::Resume);
    for (place, (_, guess)) in (1..).zip(games.into_iter().rev()) {
        assert!(home.text().contains(&format!("{place} of 4")), "{}", home.text());
        assert_eq!(home.clone().press("Enter").guesses(), [code(guess)]);
        home = home.press("Right");
    }
    assert!(home.text().contains("5 digits, no duplicates"), "{}", home.text());
}

#[test]
fn the_puzzles_row_resumes_the_open_puzzle_of_its_grade() {
    let begun = Player::at_home().press("Puzzles h");
    assert_eq!(begun.clone().press("Puzzles").puzzle().key, begun.puzzle().key);
}

#[test]
fn a_resumed_game_says_so_if_it_lacks_the_hard_mode_that_was_asked_for() {
    let mut player = with_a_bad_game_open();
    player.state.services.preferences.for_this_run().hard = true;
    assert!(player.press("Play").notice().contains("not begun in hard mode"));
}

#[test]
fn a_game_with_ones_own_code_stays_ones_own_when_it_is_resumed() {
    let mut player = Player::at_home();
    let own = Wanted::Chosen("5TXV1AW2GV".parse().unwrap(), ChosenFor::ThePlayer);
    player.state.go(player.state.services.play(own));
    player.act(Action::Tick);
    let next = player.press("0123 Enter Home").restarted().press("Resume 7582 Enter n");
    assert_eq!(*next.board().active.kind(), GameKind::Ordinary);
}

#[test]
fn resume_says_so_if_another_window_has_finished_its_game() {
    let mut first = with_a_bad_game_open();
    first.effects = first.clone().press("Enter 7582 Enter").effects;
    first.read_records();
    assert_eq!(first.press("Enter").notice(), "This game is over already.");
}

#[test]
fn two_games_of_friends_are_named_apart() {
    let left = |mut player: Player, id: &str| {
        player.act(Action::Paste(id.into()));
        player.press("0123 Enter Home")
    };
    let mut home = ["5TXV1AW2GV", "V0ZQC3HSJE"].into_iter().fold(Player::at_home(), left);
    assert!(
        home.text().contains("V0ZQC3HSJE") && home.press("Right").text().contains("5TXV1AW2GV")
    );
}
