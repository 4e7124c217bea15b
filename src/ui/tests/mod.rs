//! What holds for every screen, at every size.

mod board;
mod gallery;
mod guide;
mod lessons;
mod shot;

use insta::assert_snapshot;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::Color;
use strum::VariantArray;

use self::gallery::{every_screen, mid_game, won};
use crate::app::screens::home::MenuItem;
use crate::app::{Action, FooterPriority, Key, Mode, Notice, update};
use crate::engine::testing::seeded;
use crate::testing::{Player, any_key};

const SIZES: [(u16, u16); 4] = [(40, 12), (80, 24), (120, 36), (160, 45)];

#[test]
fn every_mode_has_a_screen_that_looks_as_approved() {
    let mut modes = Mode::VARIANTS.to_vec();
    for (name, mut player) in every_screen() {
        modes.retain(|&mode| mode != player.state.mode());
        let sizes = [(80, 24), (40, 12)].map(|size| player.shot(size).text());
        assert_snapshot!(name, sizes.join(&format!("\n{}\n", "=".repeat(40))));
    }
    assert_eq!(modes, []);
}

#[test]
fn a_large_window_is_composed_for() {
    for (name, mut player) in every_screen() {
        if ["new_game", "notes", "review", "course", "statistics", "duel"].contains(&name) {
            assert_snapshot!(format!("large_{name}"), player.shot((120, 40)).text());
        }
    }
}

fn assert_a_way_out_is_in_view(sizes: &[(u16, u16)]) {
    for ((name, mut player), &(width, height)) in iproduct!(every_screen(), sizes) {
        let is_playable = width >= 40 && height >= 12;
        assert_eq!(
            player.shot((width, height)).shows_a_way_out(),
            is_playable,
            "{name} at {width}x{height}"
        );
    }
}

#[test]
fn every_screen_draws_in_the_smallest_and_the_largest_windows() {
    assert_a_way_out_is_in_view(&[
        (0, 0),
        (39, 12),
        (40, 11),
        (40, 12),
        (40, 60),
        (200, 12),
        (200, 60),
    ]);
}

#[test]
#[ignore = "a full sweep"]
fn every_screen_draws_at_the_sizes_where_its_layout_changes() {
    assert_a_way_out_is_in_view(
        &iproduct!([0, 39, 40, 76, 80, 120, 200], [0, 11, 12, 18, 20, 24, 30, 60]).collect_vec(),
    );
}

#[test]
#[ignore = "a full sweep"]
fn every_screen_draws_at_every_size() {
    let widths = (0..40).step_by(13).chain(40..90).chain((90..200).step_by(9));
    assert_a_way_out_is_in_view(
        &iproduct!(widths, (0..33).chain((33..60).step_by(4))).collect_vec(),
    );
}

#[test]
fn a_message_offers_only_keys_that_work_where_it_is_shown() {
    let mut retry = won().press("Enter Enter h h");
    assert!(
        retry.prose().contains("(Enter: play it)") && !retry.prose().contains("reveal"),
        "{}",
        retry.prose()
    );
    let mut noting = Player::at_board("7582").press("0134 Enter h h Tab");
    assert!(noting.prose().contains("(h: more)"), "{}", noting.prose());
}

#[test]
fn no_key_or_click_gives_a_screen_the_command_of_another() {
    for (name, mut player) in every_screen() {
        let clicks = player
            .shot((80, 24))
            .drawn
            .buttons
            .into_iter()
            .map(|(_, command)| Action::Command(command));
        let keys = player.state.mode().bindings().into_iter().flat_map(|binding| binding.keys);
        for action in keys.map(|(key, _)| Action::Key(key)).chain(clicks) {
            let mut state = player.state.clone();
            update(&mut state, action, player.now);
            assert_ne!(state.notice, Some(Notice::NotForThisScreen), "{name}");
        }
    }
}

#[test]
fn every_key_in_a_footer_does_something() {
    assert_footers_keys_do_something(&[(80, 24)]);
}

#[test]
#[ignore = "a full sweep"]
fn at_all_sizes_every_key_in_a_footer_does_something() {
    assert_footers_keys_do_something(&SIZES);
}

fn assert_footers_keys_do_something(sizes: &[(u16, u16)]) {
    for ((name, mut player), &size) in iproduct!(every_screen(), sizes) {
        let before = player.shot(size);
        for binding in
            player.state.offers().filter(|binding| binding.shown != FooterPriority::Never)
        {
            let has_effect = |&(key, _): &(Key, _)| {
                let mut after = player.clone();
                after.act(Action::Key(key));
                after.effects.len() != player.effects.len()
                    || after.shot(size).buffer != before.buffer
            };
            assert!(binding.keys.iter().any(has_effect), "{} on {name} at {size:?}", binding.label);
        }
    }
}

#[test]
fn the_terminals_cursor_stands_on_the_active_slot_or_entry() {
    for (mut player, text, offset) in [
        (mid_game(), "[1]", 0),
        (Player::at_board("7582"), "[_]", 1),
        (mid_game().press("Tab"), "[·]", 1),
        (Player::at_home().pick(MenuItem::Learn), "▸ Learn", 0),
        (Player::at_home().press("s Up"), "▸ Codes left", 0),
        (Player::at_home().press("Codebreaker"), "[_]", 1),
    ] {
        for size in &SIZES[..2] {
            let shot = player.shot(*size);
            let Position { x, y } = shot.find(text);
            assert_eq!(shot.drawn.cursor, Some(Position::new(x + offset, y)), "{text}");
        }
    }
}

#[test]
fn the_mouse_reaches_the_menus_the_notes_and_the_keys_in_the_footer() {
    let size = (80, 24);
    let settings =
        Player::at_home().click(size, "Standard").click(size, "Standard").click(size, "Settings");
    let board = settings.click(size, "‹ 4").click(size, "Enter play");
    assert_eq!(board.rules().to_string(), "3 digits from 0-5, duplicates");
    let mut noted = board.click(size, "5\n").click(size, "Tab notes").click(size, "[·]");
    assert!(noted.text().contains("in?[x]") && noted.bench().draft.slots()[0] == Some(5));

    assert_eq!(mid_game().click(size, "Esc clear").bench().draft.code(), None);
}

#[test]
fn no_color_sets_no_colour_and_ascii_has_a_stand_in_for_every_character() {
    for ((name, mut player), size) in iproduct!(every_screen(), SIZES) {
        player.state.services.preferences.for_this_run().palette = crate::config::PaletteName::Mono;
        let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
        assert!(player.shot(size).buffer.content.iter().all(is_plain), "{name}");
        player.state.services.preferences.for_this_run().ascii = true;
        let text = player.shot(size).text();
        assert!(text.is_ascii() && !text.contains(super::ascii::UNKNOWN), "{name}:\n{text}");
    }
}

#[test]
fn a_path_keeps_its_end_and_none_of_its_control_characters() {
    let mut player = Player::at_home().press("s");
    player.state.services.preferences.source.file =
        Some("設".repeat(99) + "a\x1b[31m\u{9b}\x07b.toml");
    let text = player.text().replace('\n', "");
    assert!(text.contains("b.toml") && !text.contains(char::is_control), "{text}");
}

#[derive(Debug, Clone)]
enum Input {
    Key(Key),
    /// On one of the things that can be clicked.
    Click(prop::sample::Index),
    Resize(u16, u16),
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn any_keys_clicks_and_sizes_leave_a_way_out_in_view(inputs in prop::collection::vec(prop_oneof![
        4 => any_key().prop_map(Input::Key),
        4 => any::<prop::sample::Index>().prop_map(Input::Click),
        1 => (40..170u16, 12..50u16).prop_map(|(width, height)| Input::Resize(width, height)),
    ], 40..60)) {
        for (name, mut player) in every_screen() {
            let mut size = (80, 24);
            for input in &inputs {
                let shot = player.shot(size);
                prop_assert!(shot.shows_a_way_out(), "from {}:\n{}", name, shot.text());
                prop_assert!(shot.drawn.cursor.is_none_or(|cursor| shot.buffer.area.contains(cursor)));
                match *input {
                    Input::Key(key) => player.act(Action::Key(key)),
                    Input::Click(index) => player.act(Action::Command(index.get(&shot.drawn.buttons).1)),
                    Input::Resize(width, height) => size = (width, height),
                }
            }
        }
    }
}
