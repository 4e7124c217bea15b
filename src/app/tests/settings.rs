//! The settings screen saves what it shows.

use proptest::prelude::*;

use crate::app::screens::Settings;
use crate::app::{Action, Key, Mode, Screen};
use crate::config::{self, Config, PaletteName, Setting};
use crate::engine::Rules;
use crate::engine::testing::{code, rules, seeded};
use crate::records::Opponent;
use crate::testing::Player;

const NEXT_GAME: &str = "This game keeps its rules. The change holds from the next one.";

const TO_SYMBOLS: &str = "s Down Down Down";
const TO_ATTEMPTS: &str = "s Down Down Down Down";
const TO_HARD_MODE: &str = "s Down Down Down Down Down";
const TO_PALETTE: &str = "s Down Down Down Down Down Down";

/// The settings of the next start, without flags.
fn restarted(player: &Player) -> Config {
    config::parse(&player.config_file, &Config::default()).unwrap()
}

/// At home, as if flags had given these rules.
fn with_flags(rules: Rules) -> Player {
    let mut player = Player::at_home();
    player.state.services.preferences.for_this_run().rules = rules;
    player
}

#[test]
fn arrows_reach_every_setting() {
    let player = Player::at_home()
        .press("s Left Down Right Down Left Down Right Down Right Down Down Left Enter");
    assert_eq!(player.rules(), rules(3, 6, true).with_attempts(11).unwrap());
    assert!(player.board().active.shows_secret());
    assert_eq!(player.state.services.preferences.config().palette, PaletteName::Mono);
}

#[test]
fn a_number_is_typed_whole_and_takes_effect_however_the_row_is_left() {
    for (keys, attempts) in [("12 Esc", 12), ("10 Enter", 10), ("125 Up Esc", 125), ("007 q", 7)] {
        let player = Player::at_home().press(TO_ATTEMPTS).press(keys);
        assert_eq!(restarted(&player).rules.attempts(), Some(attempts), "{keys}");
    }
    assert_eq!(
        Player::at_home().press(TO_SYMBOLS).press("7 Up Down 10 Enter").rules().symbols(),
        10
    );
}

#[test]
fn backspace_corrects_what_was_typed_or_what_the_row_shows() {
    let attempts =
        |keys| Player::at_home().press(TO_ATTEMPTS).press(keys).press("Enter").rules().attempts();
    assert_eq!(["125 Backspace", "Backspace 5", "Del Del"].map(attempts), [12, 15, 10].map(Some));
}

#[test]
fn a_number_can_be_pasted() {
    let mut player = Player::at_home().press(TO_ATTEMPTS).press("3");
    player.act(Action::Paste(" 25\r\n".into()));
    assert_eq!(player.press("Enter").rules().attempts(), Some(25));
}

#[test]
fn what_is_not_just_a_number_never_saves_another_number() {
    for typed in ["-1", "-", "1.5", "1,5", "(1)", "1e2", "1 Space 2", "_5", "0.5", "'7"] {
        let refused = Player::at_home().press(TO_ATTEMPTS).press(typed).press("Esc");
        assert!(refused.notice().ends_with("It stays 10."), "{typed}");
        assert_eq!(refused.press("Esc").config_file, config::TEMPLATE, "{typed}");
    }
}

#[test]
fn the_word_unlimited_can_be_typed_or_pasted() {
    let mut pasted = Player::at_home().press(TO_ATTEMPTS);
    let typed = pasted.clone().press("unlimited");
    pasted.act(Action::Paste("Unlimited\n".into()));
    assert_eq!([typed, pasted].map(|player| player.press("Enter").rules().attempts()), [None; 2]);
}

#[test]
fn a_value_that_a_row_cannot_take_is_refused_in_its_own_words_and_the_old_one_stays() {
    for (row, keys, refusal) in [
        ("s", "6 Enter", "Length (n) can be 3, 4 or 5. It stays 4."),
        (TO_SYMBOLS, "1 Esc", "Digits in play can be 6 to 10. It stays 10."),
        (TO_ATTEMPTS, "10000005 Down", "Attempts can be 1 to 999, or unlimited. It stays 10."),
        ("s Down Down", "1", "Reveal the secret can be on or off. It stays off."),
    ] {
        let refused = Player::at_home().press(row).press(keys);
        assert_eq!((&*refused.notice(), refused.state.mode()), (refusal, Mode::Settings));
        assert_eq!(refused.press("Esc").config_file, config::TEMPLATE);
    }
}

#[test]
fn length_duplicates_and_the_digits_in_play_are_saved_together() {
    let player = Player::at_home().press("Right").press(TO_SYMBOLS).press("8 Esc");
    assert_eq!(restarted(&player).rules, rules(4, 8, true));
    assert_eq!(player.notice(), "Saved: Length (n) 4, Duplicates on and Digits in play 8.");
}

#[test]
fn a_value_from_a_flag_says_so_until_it_is_set_by_hand() {
    let mut player = with_flags(rules(5, 10, false)).press("s");
    assert_eq!(player.text().matches("for this run only").count(), 1);
    assert_eq!(restarted(&player.clone().press("Esc")).rules.length(), 4);

    let mut by_hand = player.press("5 Esc s");
    assert!(!by_hand.text().contains("this run"));
    assert_eq!(restarted(&by_hand).rules.length(), 5);
}

#[test]
fn an_open_palette_is_called_auto_and_can_be_picked_again() {
    let mut player = Player::at_home().press(TO_PALETTE);
    assert!(player.text().contains("auto"));
    player = player.press("Left Esc");
    assert_eq!(restarted(&player).palette, PaletteName::Mono);
    assert_eq!(restarted(&player.press(TO_PALETTE).press("Right Esc")).palette, PaletteName::Auto);
}

#[test]
fn a_changed_rule_reaches_a_game_without_guesses() {
    assert_eq!(Player::at_home().press("Play s 5 Esc").rules().length(), 5);
    assert!(Player::at_home().press("Play s Down Down Right Esc").board().active.shows_secret());

    let duel = Player::at_home().press("Duel s 3 Esc");
    assert_eq!(duel.board().active.duel().unwrap().game.rules().length(), 3);

    let daily = Player::at_home().press("Daily").press(TO_HARD_MODE).press("Right Esc");
    assert!(daily.board().game().is_hard() && daily.board().game().secret() == code("7145"));
    assert!(!daily.press(TO_HARD_MODE).press("Right Esc").board().game().is_hard());
}

#[test]
fn a_rule_that_comes_too_late_is_said_to_hold_from_the_next_game_and_does() {
    for (start, next) in [("Play 0123 Enter", "n y"), ("Daily", "n")] {
        let mut player = Player::at_home().press(start).press("s Right");
        assert!(player.prose().contains(NEXT_GAME), "{start}");
        player = player.press("Esc");
        assert!(player.notice().ends_with(NEXT_GAME) && player.rules().length() == 4);
        assert_eq!(player.press(next).rules().length(), 5);
    }
}

#[test]
fn the_next_game_has_a_change_even_if_this_one_was_left_and_resumed_in_between() {
    let player = Player::at_home().press("Play 0123 Enter s 5 Esc Resume n y");
    assert_eq!(player.rules().length(), 5);

    let hard = Player::at_home().press(TO_HARD_MODE).press("Right Enter 0123 Enter");
    assert!(!hard.press(TO_HARD_MODE).press("Right Enter n y").board().game().is_hard());
}

#[test]
fn a_game_takes_just_what_was_set_even_if_its_rules_were_not_those_of_the_settings() {
    let rules_after = |keys: &str| Player::at_board("758").press(keys).rules();
    assert_eq!(rules_after("s 4 Esc"), Rules::default());
    assert_eq!(
        rules_after(&format!("{TO_ATTEMPTS} 12 Esc")),
        rules(3, 10, false).with_attempts(12).unwrap()
    );
}

#[test]
fn a_look_at_a_secret_does_not_mark_the_game_that_new_rules_deal() {
    assert!(!Player::at_home().press("Play r y s 5 Esc").board().active.is_assisted());
}

#[test]
fn a_reveal_that_comes_too_late_says_so_even_after_a_hint() {
    let player = Player::at_board("7582").press("h Ctrl-U 0123 Enter s Down Down Right Esc");
    assert!(player.notice().ends_with(NEXT_GAME) && !player.board().active.shows_secret());
}

#[test]
fn a_match_goes_on_under_its_rules_whenever_they_are_changed() {
    for (before, after) in [("", "0123 Enter"), ("0123 Enter", "")] {
        let leading =
            Player::at_home().winning(Opponent::Novice, 1).starting_a_duel(Opponent::Novice);
        let changed = leading.press(before).press(TO_ATTEMPTS).press("12 Esc");
        assert!(changed.notice().contains("This match keeps its rules."));
        assert!(changed.press(after).press("7582 Enter n").text().contains("you lead 2-0"));
    }
}

#[test]
fn rules_with_other_attempts_do_not_go_by_the_name_of_a_preset() {
    let text = Player::at_home().press(TO_ATTEMPTS).press("11 Esc").text();
    assert!(!text.contains("Standard") && text.contains("11 attempts"), "{text}");
}

fn any_settings_key() -> impl Strategy<Value = Key> {
    let moves = &[Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Backspace][..];
    prop_oneof![2 => prop::sample::select(moves), 1 => prop::char::range('0', '9').prop_map(Key::Char)]
}

fn screen(player: &Player) -> &Settings {
    let Screen::Settings(screen) = &player.state.page.screen else { panic!("no settings in view") };
    screen
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_restart_shows_every_value_that_was_set_by_hand_under_the_rules_that_were_shown(
        flags in prop::sample::select(Rules::all().collect::<Vec<_>>()),
        attempts in 8..12,
        presets in 0..4usize,
        keys in prop::collection::vec(any_settings_key(), 0..30),
    ) {
        let mut player = with_flags(flags.with_attempts(attempts).unwrap());
        player = player.press(&"Right ".repeat(presets)).press("s");
        let mut by_hand = Vec::new();
        for key in keys.into_iter().chain([Key::Down]) {
            let Settings { picked, typed, .. } = screen(&player).clone();
            player.act(Action::Key(key));
            let has_left_a_number = typed.is_some_and(|digits| !digits.is_empty()) && screen(&player).typed.is_none();
            if player.state.notice.is_none() && (has_left_a_number || matches!(key, Key::Left | Key::Right)) {
                by_hand.push(picked);
            }
        }
        if by_hand.iter().any(|setting| Setting::OF_THE_CODES.contains(setting)) {
            by_hand.extend(Setting::OF_THE_CODES);
        }

        let preferences = &player.state.services.preferences;
        let next_start = restarted(&player.clone().press("Esc"));
        for setting in Settings::rows() {
            let expected = if by_hand.contains(&setting) { preferences.config() } else { &Config::default() };
            prop_assert_eq!(next_start.get(setting), expected.get(setting));
            let is_lost = next_start.get(setting) != preferences.config().get(setting);
            prop_assert_eq!(preferences.holds_for_this_run(setting), is_lost);
        }
    }
}
