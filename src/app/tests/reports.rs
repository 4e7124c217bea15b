//! What the end of a game says.

use jiff::ToSpan;

use crate::app::screens::home::MenuItem;
use crate::records::Opponent;
use crate::testing::Player;

fn after_games(count: usize) -> Player {
    (0..count)
        .fold(Player::at_home(), |player, _| player.starting("201").press("012 Enter 201 Enter"))
        .at_rest()
}

#[test]
fn what_a_rating_is_gets_explained_only_until_the_player_has_one() {
    let explains = |count| after_games(count).prose().contains("Lower is better");
    assert_eq!([1, 2, 3, 4].map(explains), [true, true, false, false]);
}

#[test]
fn the_ratings_are_figures_and_luck_is_left_to_the_review() {
    let text =
        after_games(3).starting("201").press("012 Enter 345 Enter 201 Enter").at_rest().prose();
    assert!(text.contains("This game rates 5.97 Your rating 5.22 was 4.97"), "{text}");
    assert!(!text.contains("luck"), "{text}");
}

#[test]
fn the_daily_tells_the_coachs_count_the_streak_and_the_last_seven_days() {
    let mut player = Player::at_home().press("Daily 0123 Enter 7145 Enter Home");
    player.now.time += 48.hours();
    player.now.date += 2.days();
    player = player.press("Daily");
    let secret = player.board().game().secret();
    let text = player.press(&format!("{secret} Enter")).at_rest().prose();

    let mut coachs = crate::Game::new(crate::Rules::default(), secret).unwrap();
    while !coachs.is_over() {
        coachs.guess(crate::advise(coachs.rules(), coachs.clues()).unwrap().guess()).unwrap();
    }
    assert!(text.contains(&format!("The coach found it in {}.", coachs.clues().len())), "{text}");
    assert!(text.contains("Streak 1 day Last seven days · · · · 2 · 1"), "{text}");
}

#[test]
fn the_last_seven_days_mark_an_open_day_and_a_win_that_does_not_count() {
    let mut player = Player::at_home().press("Daily 0123 Enter Home");
    player.now.date += 2.days();
    for way in ["Left Enter", "Right Enter"] {
        player = player.press("Home").pick(MenuItem::Daily).press(way);
        let secret = player.board().game().secret();
        player = player.press(&format!("{secret} Enter")).at_rest();
    }
    assert!(
        player.prose().contains("Streak 1 day Last seven days · · · · ? (1) 1"),
        "{}",
        player.prose()
    );
}

#[test]
fn a_won_match_comes_first_and_has_room_around_it() {
    let text = Player::at_home().winning(Opponent::Novice, 3).text();
    let panel: Vec<String> = text.lines().map(|line| line.chars().skip(41).collect()).collect();
    let line_of = |words| panel.iter().position(|line| line.contains(words)).expect(words);
    assert!(
        line_of("M  A  T  C  H") < line_of("You beat")
            && line_of("You beat") < line_of("This game")
    );
    assert!(
        panel[line_of("You beat") - 1].is_empty() && panel[line_of("This game") - 1].is_empty()
    );
}
