//! What an ending notices, and the table of a match.

use crate::app::screens::home::MenuItem;
use crate::records::Opponent;
use crate::testing::Player;

const PERFECT: &str = "0123 Enter 1456 Enter 7582 Enter";

fn ending(player: Player, keys: &str) -> String {
    player.press(keys).at_rest().prose()
}

/// Three games of 3 digits that each waste a guess, for a rating of 5.97.
fn rated() -> Player {
    (0..3).fold(Player::at_home(), |player, _| {
        player.starting("201").press("012 Enter 345 Enter 201 Enter")
    })
}

#[test]
fn a_perfect_game_is_noticed_but_not_after_help_or_by_a_lucky_first_guess() {
    let is_perfect = |keys| ending(Player::at_board("201"), keys).contains("A perfect game");
    assert_eq!(
        ["012 Enter 201 Enter", "h 012 Enter 201 Enter", "201 Enter"].map(is_perfect),
        [true, false, false]
    );
}

#[test]
fn a_game_that_lost_less_than_a_tenth_is_not_found_fault_with() {
    let mut player = Player::at_board("7582").press("0123 Enter 4567 Enter 7582 Enter").at_rest();
    assert!(player.prose().contains("rates 5.3") && !player.prose().contains("cost you"));
    assert!(!ending(Player::at_board("7582"), PERFECT).contains("cost you"));
}

#[test]
fn passing_an_opponent_is_noticed_once_and_outranks_a_perfect_game_which_outranks_a_best_rating() {
    let mut player = rated();
    assert!(player.clone().at_rest().prose().contains("better than the novice's average"));
    let mut praise = Vec::new();
    for _ in 0..5 {
        player = player.starting("201").press("012 Enter 201 Enter").at_rest();
        praise.push(player.prose().contains("better than the apprentice's average"));
        assert_eq!(player.prose().matches('★').count(), 1);
    }
    assert_eq!(praise, [false, false, false, true, false]);
}

#[test]
fn a_better_rating_than_ever_is_noticed_and_a_worse_one_is_not() {
    let is_the_best = |keys| ending(rated().starting("758"), keys).contains("best rating so far");
    assert_eq!(
        ["012 Enter 013 Enter 758 Enter", "012 Enter 021 Enter 013 Enter 758 Enter"]
            .map(is_the_best),
        [true, false]
    );
}

#[test]
fn beating_the_coach_on_the_daily_is_noticed() {
    let daily = Player::at_home().pick(MenuItem::Daily).press("Left Enter");
    let keys = format!("0123 Enter 0132 Enter {} Enter", daily.board().game().secret());
    assert!(ending(daily, &keys).contains("You beat the coach on this daily."));
}

#[test]
fn the_ending_offers_the_lesson_that_the_review_offers() {
    let played = Player::at_board("7582").press("0123 Enter 1235 Enter 7582 Enter");
    for way in ["l", "Enter Up Up Down l"] {
        assert!(played.clone().press(way).text().contains("Opening: "));
    }
}

#[test]
fn a_match_ends_with_a_table_of_its_duels_and_both_ratings() {
    let text = Player::at_home().losing(Opponent::Adept, 1).winning(Opponent::Adept, 3).prose();
    for part in ["Duel 1 2 3 4 rating", "You 9 2 2 2 ", " >2 >2 >2 5.47"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn the_table_is_not_skipped_when_the_last_duel_is_given_up_after_it_was_decided() {
    let mut player = Player::at_home().losing(Opponent::Adept, 2).starting_a_duel(Opponent::Adept);
    for guess in ["0134", "0143", "0314", "0341", "0413", "0431", "1034", "1043"] {
        player = player.press(guess).press("Enter");
    }
    player = player.press("n").at_rest();
    assert!(player.prose().contains("You 9 9 >8"), "{}", player.text());
    assert!(player.press("n").guesses().is_empty());
}

#[test]
fn a_late_daily_is_listed_under_its_own_day() {
    let mut player =
        Player::at_home().pick(MenuItem::Daily).press("Left Left Enter 0123 Enter n y Stats");
    assert!(player.prose().contains("23 Dec Daily"), "{}", player.text());
}
