//! What holds for every step of every lesson's examples, and for the steps of a hint.

use itertools::{Itertools, iproduct};
use ratatui::style::Color;
use strum::VariantArray;

use crate::app::screens::LessonScreen;
use crate::app::screens::lesson::scenes;
use crate::app::{Mode, Screen};
use crate::records::Skill;
use crate::testing::Player;
use crate::wording::scene::{Role, Scene};

/// The player at each step of a lesson's examples. The `keys` choose the rules.
fn steps(keys: &str, lesson: usize) -> Vec<(Player, Scene)> {
    let first =
        Player::at_home().press(keys).press("Learn").press(&"Down ".repeat(lesson)).press("Enter");
    let players = std::iter::successors(Some(first), |player| Some(player.clone().press("Enter")));
    let with_its_scene = |player: Player| {
        let Screen::Lesson(LessonScreen::Open { lesson, step }) = &player.state.page.screen else {
            panic!("no lesson")
        };
        let scene = scenes(lesson).swap_remove(*step);
        (player, scene)
    };
    players.take_while(|player| player.state.mode() == Mode::Reading).map(with_its_scene).collect()
}

#[test]
fn every_example_goes_in_short_steps_ends_in_its_rule_and_keeps_the_rule_in_view() {
    let mut lengths = Vec::new();
    for (rules, lesson) in iproduct!(["", "Right"], 0..Skill::VARIANTS.len()) {
        let mut steps = steps(rules, lesson);
        assert!(steps.len() >= 3);
        lengths.extend(steps.iter().map(|(_, scene)| scene.beat.text.split(' ').count()));
        assert!(steps.iter_mut().all(|(player, _)| player.shot((40, 12)).shows_a_way_out()));
        let (last, rule) = steps.pop().unwrap();
        assert_eq!((rule.role, rule.beat.text.matches(". ").count()), (Role::Rule, 0));
        assert!(last.press("Enter").text().contains("Rule: "));
    }
    assert!(lengths.iter().all(|&words| words <= 28), "{lengths:?}");
    assert!(10 * lengths.iter().filter(|&&words| words > 25).count() < lengths.len());
}

#[test]
fn the_player_can_step_back_also_into_the_example_before() {
    for ((mut earlier, _), (later, _)) in steps("", 2).into_iter().tuple_windows() {
        assert_eq!(later.press("Left").text(), earlier.text());
    }
}

#[test]
fn a_supposition_is_shown_apart_from_what_is_known_and_ends_on_the_row_that_breaks() {
    let mut steps = steps("", 6);
    let supposing =
        steps.iter().position(|(_, scene)| scene.beat.text.starts_with("Suppose")).unwrap();
    let is_supposing = |(player, _): &mut (Player, Scene)| {
        ["✓?", "x?"].iter().any(|mark| player.text().contains(mark))
    };
    assert!(!is_supposing(&mut steps[supposing - 1]) && is_supposing(&mut steps[supposing]));
    let last = steps.last_mut().unwrap();
    assert!(!is_supposing(last) && last.0.text().contains("✗ "));
}

#[test]
fn a_hint_leaves_their_colour_only_to_the_tiles_that_it_is_about() {
    let mut player = Player::at_board("7582").press("0123 Enter 4567 Enter 1548 Enter");
    let lit_rows = |player: &mut Player| {
        let shot = player.shot((80, 24));
        ["0   1   2", "4   5   6", "1   5   4"]
            .map(|row| shot.buffer[shot.find(row)].bg != Color::Reset)
    };
    assert_eq!(lit_rows(&mut player), [true; 3]);
    player = player.press("h");
    assert_eq!(lit_rows(&mut player).iter().filter(|&&is_lit| is_lit).count(), 1);
    assert_eq!(lit_rows(&mut player.press("9")), [true; 3]);
}

#[test]
fn the_board_says_that_a_hint_is_help_until_one_is_taken_and_gives_its_two_numbers_in_words() {
    let mut player = Player::at_board("7582").press("5713 Enter");
    let numbers = "Guess 1: two digits correct, none in the right place.";
    assert!(player.prose().contains("A hint counts as help.") && player.prose().contains(numbers));
    player = player.press("h");
    assert!(!player.prose().contains("counts as help") && player.prose().contains(numbers));
}

#[test]
fn in_the_smallest_window_the_marks_the_task_and_the_rule_are_all_in_view() {
    let text = Player::at_home().press("Learn Down Enter Tab").shot((40, 12)).text();
    assert!(
        ["in?[·]", "Mark every digit", "digits are out."].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_stray_key_does_not_hide_the_step() {
    for (player, scene) in steps("", 4).into_iter().filter(|(_, scene)| scene.role == Role::Rule) {
        let text = player.press("z").text();
        assert!(text.contains("z does nothing") && text.contains(&scene.beat.text[..20]), "{text}");
    }
}
